// A box for each name, such as `STR`, that the weapons use. The boxes edit the field `set`.

import { byId, element } from "../dom.js";
import { assignments } from "../tools/fields.js";

/** @import { Question } from "../tools/fields.js" */

/** @param {Question} question */
function valuesOf({ values }) {
  const pairs = assignments(values.set).map(
    (text) => text.match(/^(.+?)\s*=\s*(.*)/) ?? ["", text, ""],
  );
  return new Map(pairs.map(([, name, value]) => [name, value]));
}

/**
 * @param {Question} question
 * @param {string} name
 */
function box(question, name) {
  const input = element("input", {
    "data-name": name,
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: "3, 1d4…",
  });
  input.addEventListener("input", () => {
    const pairs = [...valuesOf(question).set(name, input.value.trim())].filter(
      ([, value]) => value,
    );
    question.edit({ set: pairs.map((pair) => pair.join("=")).join("; ") });
  });
  return element("label", {}, [`${name} =`, input]);
}

/**
 * The boxes that are there keep their place, and new ones come after them.
 * @param {Question} question
 * @param {string[]} unset
 */
export function showNames(question, unset = []) {
  if (!("set" in question.values)) return;
  const holder = byId("names");
  const given = valuesOf(question);
  const names = [...given.keys()].filter((name) => given.get(name));
  const missing = new Map([...unset, ...names].map((name) => [name.toLowerCase(), name]));
  for (const input of holder.querySelectorAll("input")) {
    const isWanted = missing.delete(`${input.dataset.name}`.toLowerCase());
    if (!isWanted && input !== document.activeElement) input.parentElement?.remove();
  }
  for (const name of missing.values()) holder.append(box(question, name));
  for (const input of holder.querySelectorAll("input"))
    if (input !== document.activeElement) input.value = given.get(`${input.dataset.name}`) ?? "";
}
