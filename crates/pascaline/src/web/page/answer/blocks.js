// Shows an answer. Every figure and sentence comes from the engine.

import { element, prose } from "../dom.js";
import { chart } from "./chart.js";
import { note } from "./notes.js";
import { tableBlock } from "./tables.js";

/**
 * @import { Aids, Note } from "../refusal.js"
 * @import { Question } from "../tools/fields.js"
 * @import { Drawing } from "./chart.js"
 * @import { Column } from "./tables.js"
 *
 * @typedef {{notation: string, dice: {text: string, is_dropped: boolean}[]}} Term
 * @typedef {{kind: "text", role: string, text: string}
 *   | {kind: "table", role: string, columns: Column[]}
 *   | {kind: "throw", total: string, terms: Term[]}
 *   | {kind: "warning", note: Note}} Block
 * @typedef {{blocks: Block[], warnings: Note[], charts: Drawing[], chart_at: number, aids: Aids}} Page
 */

/** The tag and the class of each role. @type {Record<string, [keyof HTMLElementTagNameMap, string]>} */
const TEXTS = {
  heading: ["h3", "heading"],
  verdict: ["p", "verdict"],
  note: ["p", "faint"],
  line: ["p", "line"],
};

/** @param {{total: string, terms: Term[]}} block */
function thrown({ total, terms }) {
  const term = (/** @type {Term} */ { notation, dice }) =>
    element("span", { class: "term" }, [
      terms.length > 1 ? element("code", {}, [notation]) : "",
      ...dice.flatMap((die) => [
        element("span", { class: die.is_dropped ? "die dropped" : "die" }, [die.text]),
        " ",
      ]),
    ]);
  return element("p", { class: "throw" }, [
    element("strong", {}, [total]),
    " ",
    element("span", {}, terms.map(term)),
  ]);
}

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
function shown(block) {
  switch (block.kind) {
    case "table":
      return tableBlock(block);
    case "throw":
      return thrown(block);
    case "warning":
      return note(block.note, "warning");
    case "text": {
      const [tag, look] = TEXTS[block.role] ?? ["p", "body"];
      return element(tag, { class: look }, prose(block.text));
    }
  }
}

/**
 * @param {Page} page
 * @param {Question} question
 */
export function answer({ blocks, warnings, charts, chart_at }, question) {
  const elements = blocks.map(shown);
  elements.splice(chart_at, 0, ...charts.map(chart));
  const isProgram = question.tool.route === "run";
  const notes = warnings.map((warning) => note(warning, "warning", isProgram ? warning.line : 0));
  return [...notes, ...elements];
}
