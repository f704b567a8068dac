// Shows an answer. Every figure and sentence comes from the server.

import { chart } from "./chart.js";
import { element, prose } from "./dom.js";
import { say } from "./server.js";

/**
 * @import { Drawing } from "./chart.js"
 * @import { Note } from "./server.js"
 * @typedef {{title: string, cells: string[], is_left: boolean, bars: number[] | null}} Column
 * @typedef {{text?: string, look?: "strong" | "faint" | "plain", columns?: Column[]}} Block
 * @typedef {{blocks: Block[], warnings: Note[], chart: Drawing | null}} Page
 */

/**
 * @param {Note} note
 * @param {"error" | "warning"} kind
 * @param {boolean} hasLines Whether the note's line is one of the editor's.
 */
export function note({ message, hints = [], details = [], line, excerpt }, kind, hasLines) {
  const where = hasLines && line ? `${say("page-line")} ${line} · ` : "";
  const place = excerpt
    ? [
        element("pre", {}, [
          excerpt[0],
          element("mark", {}, [excerpt[1] || "\u00a0\u00a0"]),
          excerpt[2],
        ]),
      ]
    : [];
  const more = [...details, ...hints].map((text) => element("p", {}, prose(text)));
  return element("div", { class: `note ${kind}` }, [
    element("strong", {}, prose(where + message)),
    ...place,
    ...more,
  ]);
}

/** @param {Column[]} columns */
function table(columns) {
  /** @param {Column} column */
  const side = (column) => (column.is_left ? "left" : "");
  const bars = columns.filter((column) => column.bars);
  /**
   * @param {Column} column
   * @param {number} row
   */
  const cell = (column, row) => {
    if (column === columns[0])
      return element("th", { scope: "row", class: side(column) }, [column.cells[row]]);
    if (!column.bars) return element("td", { class: side(column) }, [column.cells[row]]);
    const [bar, holder] = [
      element("div"),
      element("td", { class: `bar series-${bars.indexOf(column) % 7}` }),
    ];
    [bar.style.width, holder.style.width] = [`${100 * column.bars[row]}%`, `${50 / bars.length}%`];
    holder.append(bar);
    return holder;
  };
  const titles = columns.map((column) =>
    column.title
      ? element("th", { scope: "col", class: side(column) }, [column.title])
      : element("td"),
  );
  const head = columns.some((column) => column.title)
    ? [element("thead", {}, [element("tr", {}, titles)])]
    : [];
  const rows = columns[0].cells.map((_, row) =>
    element(
      "tr",
      {},
      columns.map((column) => cell(column, row)),
    ),
  );
  return element("div", { class: "scroller", tabindex: "0" }, [
    element("table", {}, [...head, element("tbody", {}, rows)]),
  ]);
}

/**
 * The three chances of one roll against its target.
 * @param {Column[]} columns
 */
function cards([names, fractions, percents, odds]) {
  const card = (/** @type {string} */ name, /** @type {number} */ row) =>
    element("div", {}, [
      element("dt", {}, [name]),
      element("dd", { class: "figure" }, prose(percents.cells[row])),
      element("dd", {}, [fractions.cells[row]]),
      element("dd", {}, [odds.cells[row]]),
    ]);
  return element("dl", { class: "cards" }, names.cells.map(card));
}

/**
 * The statistics of one roll.
 * @param {Column[]} columns
 */
function facts([names, values]) {
  const fact = (/** @type {string} */ name, /** @type {number} */ row) =>
    element("div", {}, [element("dt", {}, [name]), element("dd", {}, [values.cells[row]])]);
  return element("dl", { class: "facts" }, names.cells.map(fact));
}

/**
 * The chart comes after the first table, and after any statistics that follow it.
 * @param {Page} page
 * @param {boolean} hasTarget
 */
export function answer({ blocks, chart: drawing }, hasTarget) {
  /** @param {Column[]} [columns] */
  const areFacts = (columns) => columns?.length === 2 && !columns[1].title;
  const first = blocks.findIndex((block) => block.columns);
  /** @type {HTMLElement[]} */
  const shown = blocks.map(({ text = "", look, columns }, index) => {
    if (!columns)
      return element(look === "strong" ? "h3" : "p", { class: look ?? "" }, prose(text));
    if (areFacts(columns)) return facts(columns);
    const areChances =
      hasTarget &&
      index === first &&
      columns.length === 4 &&
      columns[0].cells.length === 3 &&
      !columns[2].title;
    return areChances ? cards(columns) : table(columns);
  });
  const isLong = first >= 0 && (blocks[first].columns?.[0].cells.length ?? 0) > 12;
  if (drawing)
    shown.splice(
      isLong ? first : first + (areFacts(blocks[first + 1]?.columns) ? 2 : 1),
      0,
      chart(drawing),
    );
  return shown;
}
