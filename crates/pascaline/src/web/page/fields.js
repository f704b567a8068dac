// The form's controls. Each holds one text, which is also its value in the address.

import { element } from "./dom.js";
import { Refusal, say } from "./server.js";

/** @import { Field, Values } from "./tabs.js" */

/** With its encoding, a table must fit in an address and in a request. */
const LARGEST_TABLE = 1 << 20;

/** @param {Field} field */
export function usualValue(field) {
  return field.choices?.[0][0] ?? "";
}

/**
 * @param {HTMLTextAreaElement} area
 */
function withGutter(area) {
  const gutter = element("div", { class: "gutter", "aria-hidden": "true" });
  const follow = () => gutter.scrollTo(0, area.scrollTop);
  const number = () => {
    const count = area.value.split("\n").length;
    while (gutter.children.length > count) gutter.lastChild?.remove();
    while (gutter.children.length < count)
      gutter.append(element("div", {}, [`${gutter.children.length + 1}`]));
    follow();
  };
  area.addEventListener("input", number);
  area.addEventListener("scroll", follow);
  number();
  return element("div", { class: "editor" }, [area, gutter]);
}

/** @param {number} [line] */
export function markLine(line) {
  document
    .querySelectorAll(".gutter div")
    .forEach((number, index) => number.classList.toggle("faulty", index + 1 === line));
}

/**
 * A file as its field holds it: `name:base64`.
 * @param {File} file
 */
export async function packed(file) {
  if (file.size > LARGEST_TABLE) throw new Refusal({ message: say("page-table-too-large") });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return `${file.name}:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/**
 * @param {Field} field
 * @param {string} value
 * @param {(file?: File) => void} onFile
 */
function fileField({ name, label }, value, onFile) {
  const chooser = element("input", { id: name, type: "file", class: "unseen" });
  chooser.addEventListener("change", () => onFile(chooser.files?.[0]));
  const remove = element("button", { type: "button" }, [say("page-remove")]);
  remove.addEventListener("click", () => onFile());
  const chosen = value ? [element("p", {}, [value.slice(0, value.lastIndexOf(":")), remove])] : [];
  return element("div", { class: "field drop" }, [
    element("label", { for: name }, [say(label)]),
    chooser,
    ...chosen,
  ]);
}

/**
 * @param {Field} field
 * @param {string} value
 */
function control({ name, kind, hint = "", choices = [] }, value) {
  const common = {
    id: name,
    name,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: hint,
  };
  if (kind === "check")
    return Object.assign(element("input", { id: name, name, type: "checkbox", value: "1" }), {
      checked: Boolean(value),
    });
  const made = {
    choice: () =>
      element(
        "select",
        { id: name, name },
        choices.map(([choice, label]) => element("option", { value: choice }, [say(label)])),
      ),
    lines: () => element("textarea", { ...common, rows: "4" }),
    code: () => element("textarea", { ...common, rows: "14", wrap: "off" }),
    number: () => element("input", { ...common, type: "number" }),
    text: () => element("input", common),
  }[kind === "file" ? "text" : kind]();
  made.value = value;
  return made;
}

/**
 * @param {Field[]} fields
 * @param {Values} values
 * @param {(file?: File) => void} onFile
 */
export function build(fields, values, onFile) {
  return fields
    .filter(({ name }) => values.table || !name.endsWith("_column"))
    .map((field) => {
      if (field.kind === "file") return fileField(field, values[field.name], onFile);
      const [label, made] = [
        element("label", { for: field.name }, [say(field.label)]),
        control(field, values[field.name]),
      ];
      if (field.kind === "check") return element("div", { class: "field check" }, [made, label]);
      const shown =
        made instanceof HTMLTextAreaElement && field.kind === "code" ? withGutter(made) : made;
      return element("div", { class: `field ${field.size ?? ""}` }, [label, shown]);
    });
}
