// The form. Each field holds one text, which is also its value in the address.

import { button, byId, element, refill } from "../dom.js";
import { freshSeed, isShown, usualValue } from "../tools/fields.js";
import { say } from "../words.js";
import { CONTROLS } from "./controls.js";

/**
 * @import { Aids } from "../refusal.js"
 * @import { Control } from "./controls.js"
 * @import { Field, Question } from "../tools/fields.js"
 */

/** @type {{field: Field, control: Control}[]} */
let parts = [];

/**
 * Brings the controls up to date with values that were changed from elsewhere.
 * @param {Question} question
 */
export function showValues({ values }) {
  for (const { field, control } of parts) {
    control.holder.hidden = !isShown(field, values);
    control.show(values[field.name]);
  }
}

/** @param {Question} question */
function submitButton({ tool, edit }) {
  if (!tool.fields.some(({ name }) => name === "seed"))
    return element("button", { id: "submit", class: "main" }, [say("page-calculate")]);
  return button(say("page-throw-again"), () => edit({ seed: freshSeed() }), {
    id: "submit",
    class: "main",
  });
}

/** @param {Question} question */
export function buildForm(question) {
  const { tool, values } = question;
  parts = tool.fields
    .filter(({ kind }) => kind !== "hidden")
    .map((field) => ({ field, control: CONTROLS[field.kind](field, question) }));
  const holders = (/** @type {boolean} */ isExtra) =>
    parts
      .filter(({ field }) => Boolean(field.isExtra) === isExtra)
      .map(({ control }) => control.holder);
  const extras = element("details", { id: "extras" }, [
    element("summary", {}, [say("page-more-options")]),
    element("div", { class: "fields" }, holders(true)),
  ]);
  extras.hidden = holders(true).length === 0;
  extras.open = parts.some(
    ({ field }) =>
      field.isExtra && field.name !== "seed" && values[field.name] !== usualValue(field),
  );
  refill(byId("form"), [
    element("div", { class: "fields" }, holders(false)),
    extras,
    submitButton(question),
  ]);
  // The boxes for names come right after the weapons that use them.
  const lastEditor = parts.findLast(({ field }) => field.kind === "code");
  lastEditor?.control.holder.after(element("div", { id: "names", class: "field" }));
  showValues(question);
}

/**
 * Marks the faulty field, and the place in its editor. Gives the line of that place, if it has one.
 * @param {Aids} aids
 */
export function markFault({ field: faulty, source }) {
  let line;
  for (const { field, control } of parts) {
    /** @type {number | undefined} */
    const found = control.mark?.(line === undefined ? source : null);
    const isFaulty = found !== undefined || (field.name === faulty && line === undefined);
    line ??= found;
    control.holder
      .querySelector("input, textarea, select")
      ?.setAttribute("aria-invalid", `${isFaulty}`);
    if (isFaulty && field.isExtra) byId("extras").setAttribute("open", "");
  }
  return line;
}

byId("form").addEventListener("keydown", (event) => {
  const isEditor = event.target instanceof HTMLTextAreaElement;
  const isBox = event.target instanceof HTMLInputElement && event.target.type !== "file";
  const asks = isBox || (isEditor && (event.ctrlKey || event.metaKey || event.target.rows === 1));
  if (event.key !== "Enter" || event.isComposing || !asks) return;
  event.preventDefault();
  /** @type {HTMLFormElement} */ (byId("form")).requestSubmit();
});
