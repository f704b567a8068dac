// The fields that several tools have.

import { assignments } from "./fields.js";

/** @import { Field } from "./fields.js" */

/** @type {Field} */
export const ROLLS = {
  name: "rolls",
  label: "page-rolls",
  kind: "code",
  syntax: "roll",
  need: "page-need-roll",
  key: "list",
};

/** @type {Field} */
export const TARGET = { name: "target", label: "page-target", kind: "text", size: "half" };

/** @type {Field} */
export const VIEW = {
  name: "view",
  label: "page-view",
  kind: "choice",
  size: "half",
  choices: [
    ["normal", "page-view-normal"],
    ["at-least", "page-view-at-least"],
    ["at-most", "page-view-at-most"],
    ["summary", "page-view-summary"],
  ],
};

/** @type {Field} */
export const EXACT = { name: "exact", label: "page-exact", kind: "check" };

/** @type {Field} */
export const COUNTS = { name: "counts", label: "page-counts", kind: "check" };

/** @type {Field} */
export const ALL = { name: "all", label: "page-all", kind: "check" };

/** @type {Field} */
export const SEED = {
  name: "seed",
  label: "page-seed",
  kind: "count",
  size: "half",
  isExtra: true,
};

/** @type {Field} */
export const FOR = {
  name: "for",
  label: "page-for",
  kind: "text",
  size: "half",
  hint: "n=1..10",
  split: assignments,
};

/** @type {Field[]} */
export const TABLE_RULES = [
  {
    name: "dialect",
    label: "page-dialect",
    kind: "choice",
    size: "half",
    isExtra: true,
    choices: [
      ["pascaline", "Pascaline"],
      ["roll20", "Roll20"],
      ["foundry", "Foundry"],
      ["avrae", "Avrae"],
    ],
  },
  {
    name: "explode_depth",
    label: "page-explode-depth",
    kind: "count",
    size: "half",
    isExtra: true,
  },
];

/**
 * Folds fields away with the other options.
 * @param {Field[]} fields
 */
export function extra(...fields) {
  return fields.map((field) => ({ ...field, isExtra: true }));
}
