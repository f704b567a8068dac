// What helps to correct a question: the table as it was read, and its skipped rows.

import { ask } from "../ask.js";
import { button, byId, element, prose, refill } from "../dom.js";
import { say } from "../words.js";
import { preview } from "./preview.js";
import { scrolling } from "./tables.js";

/**
 * @import { Aids } from "../refusal.js"
 * @import { Question } from "../tools/fields.js"
 */

/**
 * @param {string[][]} rows
 * @param {number} count
 */
function skippedRows(rows, count) {
  const titles = ["page-line-number", "page-role-name", "page-reason"].map((key) =>
    element("th", { scope: "col", class: "left" }, [say(key)]),
  );
  const row = (/** @type {string[]} */ [line, name, reason]) =>
    element("tr", {}, [
      element("th", { scope: "row", class: "left" }, [line]),
      element("td", { class: "left long" }, [name]),
      element("td", { class: "left long" }, prose(reason)),
    ]);
  const title = say(count > rows.length ? "page-first-skipped" : "page-skipped", {
    count,
    shown: rows.length,
  });
  const list = element("details", { id: "skipped" }, [
    element("summary", {}, [title]),
    scrolling(
      element("table", {}, [
        element("thead", {}, [element("tr", {}, titles)]),
        element("tbody", {}, rows.map(row)),
      ]),
    ),
  ]);
  list.open = Boolean(document.querySelector("#skipped[open]"));
  return list;
}

/** @param {Question} question */
function sampleRules({ edit }) {
  const start = async () => edit({ rule_file: (await ask("page/sheet", { rules: "yams" })).text });
  return button(say("page-start-from-yams"), start);
}

/**
 * @param {Question} question
 * @param {Aids} aids
 */
export function showAids(question, { tables = [], skipped = [], skipped_count = 0 }) {
  const { values } = question;
  const parts = [
    ...preview(question, tables),
    ...(skipped.length > 0 ? [skippedRows(skipped, skipped_count)] : []),
    ...(values.rules === "house" && !values.rule_file.trim() ? [sampleRules(question)] : []),
  ];
  refill(byId("aids"), parts);
}
