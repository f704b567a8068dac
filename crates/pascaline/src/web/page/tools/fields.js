// What a tool is made of, and how the values of its fields become the keys of a request.

import { Refusal } from "../refusal.js";

/**
 * @typedef {Record<string, string>} Values
 *
 * @typedef {object} Field
 * @property {string} name It is the key in the address, and in the request unless it is local.
 * @property {string} [key] The key in the request, if that is not its name.
 * @property {string} label
 * @property {"text" | "count" | "more" | "code" | "choice" | "check" | "file" | "boxes" | "hidden"} kind
 * @property {"half" | "third"} [size]
 * @property {string} [hint]
 * @property {[string, string][]} [choices] Values and their labels; the first is the usual one.
 * @property {import("../form/syntax.js").Syntax} [syntax]
 * @property {number} [rows]
 * @property {boolean} [isExtra] Whether it is folded away with the other options.
 * @property {boolean} [isLocal] Whether the tool's own `keys` make use of it.
 * @property {string} [need] The key of what to say if it is empty.
 * @property {(values: Values) => boolean} [when] Whether it applies. By default it does.
 * @property {(text: string) => string[]} [split] Makes a list of its text.
 *
 * @typedef {{label: string, values: Values, french?: Values}} Example
 *
 * @typedef {object} Tool
 * @property {string} title
 * @property {string} route
 * @property {string} about Its heading, its lead, then a paragraph a line.
 * @property {boolean} [hasScreen] Whether it draws a screen of its own, in place of a form and an answer.
 * @property {string} [reference]
 * @property {Field[]} fields
 * @property {Example[]} examples The tool opens on the first.
 * @property {(values: Values) => Record<string, unknown>} [keys] The keys that are not just a field.
 * @property {(values: Values) => Values} [beforeFile] The values that a new file replaces.
 *
 * @typedef {object} Question
 * @property {Tool} tool
 * @property {Values} values
 * @property {(changes: Values) => void} edit
 * @property {(files: File[]) => void} openFiles
 */

/** @param {string} text */
export function lines(text) {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/**
 * Splits `STR=3; DEX=2`. A comma or a space before the next name does as well as the semicolon.
 * @param {string} text
 */
export function assignments(text) {
  return lines(text.replace(/;|(?<=[^\s,=])[,\s]+(?=[\p{L}@_][\p{L}\d_.{}]*\s*=[^=])/gu, "\n"));
}

export function freshSeed() {
  return `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
}

/** @param {Field} field */
export function usualValue(field) {
  return field.choices?.[0][0] ?? "";
}

/**
 * @param {Pick<Field, "when">} field
 * @param {Values} values
 */
export function isShown(field, values) {
  return field.when?.(values) ?? true;
}

/**
 * Gives every field a value. A tool that throws dice always has a seed, so that its link repeats them.
 * @param {Tool} tool
 * @param {Values} given
 * @returns {Values}
 */
export function completed(tool, given) {
  const values = Object.fromEntries(
    tool.fields.map((field) => [field.name, given[field.name] ?? usualValue(field)]),
  );
  return values.seed === "" ? { ...values, seed: freshSeed() } : values;
}

/**
 * @param {Example} example
 * @param {string} language
 */
export function exampleValues({ values, french }, language) {
  return language === "fr" ? { ...values, ...french } : values;
}

/**
 * Translates the texts that come from an example, and leaves what was typed.
 * @param {Tool} tool
 * @param {Values} values
 * @param {string} language
 */
export function inLanguage(tool, values, language) {
  const translated = { ...values };
  for (const example of tool.examples)
    for (const [name, french] of Object.entries(example.french ?? {}))
      if ([french, example.values[name]].includes(values[name]))
        translated[name] = exampleValues(example, language)[name];
  return translated;
}

/** @type {[string, string][]} */
export const BUILT_IN_RULES = [
  ["yams", "Yams"],
  ["yahtzee", "Yahtzee"],
  ["yatzy", "Yatzy"],
  ["pad", "page-pad"],
  ["pad4", "page-pad4"],
];

/** @type {[string, string][]} */
export const RULES = [...BUILT_IN_RULES, ["house", "page-house-rules"]];

/** @param {Values} values */
export function sheetKeys({ rules, rule_file }) {
  return rules === "house" ? { rule_file } : { rules };
}

/** @param {Question} question */
export function keysOf({ tool, values }) {
  /** @type {Record<string, unknown>} */
  const keys = {};
  for (const field of tool.fields.filter((field) => isShown(field, values))) {
    const text = values[field.name];
    if (field.need && !text.trim()) throw Refusal.ofInput(field.need, field.name);
    if (field.isLocal || !text.trim()) continue;
    keys[field.key ?? field.name] = field.kind === "check" || (field.split?.(text) ?? text);
  }
  return { ...keys, ...tool.keys?.(values) };
}
