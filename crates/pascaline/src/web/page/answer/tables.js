// A table of the answer, in the look that suits its role.

import { element, glued, prose } from "../dom.js";
import { say } from "../words.js";

/** @typedef {{title: string, cells: string[], is_left: boolean, decides: boolean, bars: number[] | null}} Column */

/** A longer cell, such as a whole fraction, is wrapped. */
const LONG_CELL = 30;

const overflows = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (!target.isConnected) overflows.unobserve(target);
    target.parentElement?.classList.toggle(
      "overflows",
      target.scrollWidth > target.clientWidth + 1,
    );
  }
});

/**
 * Lets a wide table scroll, and says so while it does.
 * @param {HTMLTableElement} table
 */
export function scrolling(table) {
  const scroller = element("div", { class: "scroller", tabindex: "0" }, [table]);
  overflows.observe(scroller);
  return element("div", { class: "table" }, [
    element("p", { class: "scroll-sign" }, [say("page-scrolls")]),
    scroller,
  ]);
}

/**
 * @param {Column} column
 * @param {string} text
 */
function look(column, text) {
  return {
    class: [
      column.is_left && "left",
      column.decides && "decides",
      text.length > LONG_CELL && "long",
    ]
      .filter(Boolean)
      .join(" "),
  };
}

/** @param {Column[]} columns */
function table(columns) {
  const bars = columns.filter((column) => column.bars);
  /**
   * @param {Column} column
   * @param {number} row
   */
  function cell(column, row) {
    if (column.bars) {
      const bar = element("div");
      const holder = element("td", { class: `bar series-${bars.indexOf(column) % 7}` }, [bar]);
      bar.style.width = `${100 * column.bars[row]}%`;
      holder.style.width = `${50 / bars.length}%`;
      return holder;
    }
    const text = glued(column.cells[row]);
    if (column === columns[0])
      return element("th", { scope: "row", ...look(column, text) }, [text]);
    return element("td", look(column, text), [text]);
  }
  const title = (/** @type {Column} */ column) =>
    column.title.trim()
      ? element("th", { scope: "col", ...look(column, "") }, [column.title])
      : element("td", { class: column.bars ? "bar" : "" });
  const rows = columns[0].cells.map((_, row) =>
    element(
      "tr",
      {},
      columns.map((column) => cell(column, row)),
    ),
  );
  const made = element("table", {}, [element("tbody", {}, rows)]);
  if (columns.some((column) => column.title))
    made.prepend(element("thead", {}, [element("tr", {}, columns.map(title))]));
  return scrolling(made);
}

/**
 * The columns that decide come right after the names, so that a phone shows them.
 * @param {Column[]} columns
 */
function ranking([names, ...others]) {
  const made = table([
    names,
    ...others.filter((column) => column.decides),
    ...others.filter((column) => !column.decides),
  ]);
  made.classList.add("ranking");
  return made;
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
  const isLong = fractions.cells.some((cell) => cell.length > 2 * LONG_CELL);
  return element("dl", { class: isLong ? "cards stacked" : "cards" }, names.cells.map(card));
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

/** @type {Record<string, (columns: Column[]) => HTMLElement>} */
const LOOKS = { target: cards, facts, ranking };

/** @param {{role: string, columns: Column[]}} block */
export function tableBlock({ role, columns }) {
  const isOneChance = role === "chances" && columns[0].cells.length === 1;
  return (isOneChance ? cards : (LOOKS[role] ?? table))(columns);
}
