// A blank pad, to print and to fill in by hand.

import { ask } from "../../ask.js";
import { element, refill } from "../../dom.js";
import { Refusal } from "../../refusal.js";
import { RULES, sheetKeys } from "../../tools/fields.js";
import { say } from "../../words.js";
import { control, errorBox, field, menu, paragraph, row } from "../controls.js";

/**
 * @typedef {object} Blank
 * @property {string} title
 * @property {string[]} headings
 * @property {[string, boolean][]} rows Labels, and whether they are those of sums.
 * @property {string[]} blanks
 * @property {string[]} rules
 */

/** @param {Blank} blank */
function drawn({ title, headings, rows, blanks, rules }) {
  const heading = (/** @type {string} */ text) =>
    text ? element("th", { scope: "col" }, [text]) : element("td");
  const line = (/** @type {[string, boolean]} */ [label, isSum]) =>
    element("tr", { class: isSum ? "sum" : "" }, [
      element("th", { scope: "row" }, [label]),
      ...headings.map(() => element("td")),
    ]);
  return [
    element("table", {}, [
      element("thead", {}, [element("tr", {}, [title, ...headings].map(heading))]),
      element("tbody", {}, rows.map(line)),
    ]),
    element(
      "div",
      { class: "blanks" },
      blanks.map((label) => paragraph(label)),
    ),
    element(
      "div",
      { class: "small-print" },
      rules.map((rule) => paragraph(rule)),
    ),
  ];
}

/** @param {import("../../screens.js").Screen} screen */
export async function showBlankPad({ values, holder, signal, keep }) {
  const pad = element("div", { class: "card stack blank" });
  const choices = RULES.map(([value, key]) => /** @type {[string, string]} */ ([value, say(key)]));

  /** @param {string} rules */
  async function draw(rules) {
    keep({ rules });
    holder.setAttribute("aria-busy", "true");
    let shown;
    try {
      if (rules === "house" && !values.rule_file.trim())
        throw Refusal.ofInput("play-no-house-rules");
      shown = drawn((await ask("page/sheet", sheetKeys(values), { signal })).blank);
    } catch (error) {
      if (signal.aborted) return;
      shown = [errorBox(Refusal.from(error), () => draw(rules))];
    }
    if (rules !== values.rules) return;
    refill(pad, shown);
    holder.setAttribute("aria-busy", "false");
  }

  const controls = row([
    field("blank-rules", say("page-rules"), menu(choices, values.rules, draw)),
    control("print-pad", say("page-print"), () => print(), { isMain: true }),
  ]);
  holder.replaceChildren(element("div", { class: "stack printable" }, [controls, pad]));
  await draw(values.rules);
}
