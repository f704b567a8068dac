// The control for each kind of field.

import { button, element } from "../dom.js";
import { say } from "../words.js";
import { boxes } from "./boxes.js";
import { editor } from "./editor.js";

/**
 * @import { Field, Question } from "../tools/fields.js"
 *
 * @typedef {object} Control
 * @property {HTMLElement} holder
 * @property {(value: string) => void} show
 * @property {(source?: string[] | null) => number | undefined} [mark] Gives the line, if the fault is here.
 */

const MORE_THROWS = [1, 10, 100, 10_000];

/** @param {Field} field */
function plainInput({ name, hint = " " }) {
  return {
    id: name,
    name,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    placeholder: say(hint),
  };
}

/**
 * @param {Field} field
 * @param {HTMLElement} control
 */
function labelled({ name, label, size }, control) {
  return element("div", { class: `field ${size ?? ""}` }, [
    element("label", { for: name }, [say(label)]),
    control,
  ]);
}

/**
 * @param {Field} field
 * @param {Question} question
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @returns {Control}
 */
function bound(field, { edit }, input) {
  input.addEventListener("input", () => edit({ [field.name]: input.value }));
  return {
    holder: labelled(field, input),
    show: (value) => void (input.value !== value && (input.value = value)),
  };
}

/** @typedef {(field: Field, question: Question) => Control} Maker */

/** @type {Maker} */
function text(field, question) {
  // A box of the type `number` would drop the `d` of `2d6` without a word.
  const inputmode = field.kind === "count" ? "numeric" : "text";
  return bound(field, question, element("input", { ...plainInput(field), inputmode }));
}

/**
 * A number of throws, with buttons that add to it. The seed stays, so the earlier throws do too.
 * @type {Maker}
 */
function more(field, question) {
  const control = text({ ...field, kind: "count" }, question);
  const adding = (/** @type {number} */ count) => {
    const add = () => {
      const times = Number(question.values[field.name].replace(/[\s,]/g, "")) || 0;
      question.edit({ [field.name]: `${times + count}` });
    };
    return button(say("page-more-throws", { count }), add, { id: `more-${count}` });
  };
  control.holder.append(element("div", { class: "more" }, MORE_THROWS.map(adding)));
  return control;
}

/** @type {Maker} */
function choice(field, question) {
  const options = (field.choices ?? []).map(([value, label]) =>
    element("option", { value }, [say(label)]),
  );
  return bound(field, question, element("select", { id: field.name, name: field.name }, options));
}

/** @type {Maker} */
function check({ name, label }, { edit }) {
  const box = element("input", { id: name, name, type: "checkbox" });
  box.addEventListener("input", () => edit({ [name]: box.checked ? "1" : "" }));
  return {
    holder: element("label", { class: "field check" }, [box, say(label)]),
    show: (value) => void (box.checked = Boolean(value)),
  };
}

/** @type {Maker} */
function code(field, { edit }) {
  const area = element("textarea", { ...plainInput(field), rows: `${field.rows ?? 1}` });
  const { holder, show, mark } = editor(area, field.syntax ?? "plain");
  area.addEventListener("input", () => edit({ [field.name]: area.value }));
  return { holder: labelled(field, holder), show, mark };
}

/** @type {Maker} */
function file({ name, label }, { tool, values, edit, openFiles }) {
  const chooser = element("input", { id: name, type: "file", class: "unseen" });
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) openFiles([...chooser.files]);
    chooser.value = "";
  });
  const fileName = element("span");
  const remove = button(say("page-remove"), () =>
    edit({ ...tool.beforeFile?.(values), [name]: "" }),
  );
  const chosen = element("p", {}, [fileName, remove]);
  return {
    holder: element("div", { class: "field drop" }, [
      chooser,
      element("label", { for: name }, [say(label)]),
      chosen,
    ]),
    show(value) {
      chosen.hidden = !value;
      fileName.textContent = value.slice(0, value.lastIndexOf(":"));
    },
  };
}

/** @type {Record<string, Maker>} */
export const CONTROLS = { text, count: text, more, choice, check, code, file, boxes };
