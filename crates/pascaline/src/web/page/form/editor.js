// A text area with colours and a marked fault. A copy of its text lies under it and gives it its size.

import { element } from "../dom.js";
import { tokens } from "./syntax.js";

/** @import { Syntax } from "./syntax.js" */

/** A longer text is shown plain, so that typing stays quick. */
const LONGEST_COLOURED = 30_000;

/**
 * Finds where a faulty text starts: it is all of the value, or else a line, or the end of a clause.
 * @param {string} value
 * @param {string} text
 */
function startOf(value, text) {
  if (value === text) return 0;
  const core = text.trim();
  if (!core) return -1;
  const places = [];
  for (
    let at = value.indexOf(core);
    at >= 0 && places.length < 1000;
    at = value.indexOf(core, at + 1)
  )
    places.push(at);
  const ends = (/** @type {number} */ at) =>
    /^\s*?($|\n|;)/.test(value.slice(at + core.length, at + core.length + 80));
  const follows = (/** @type {RegExp} */ sign) => (/** @type {number} */ at) =>
    sign.test(value.slice(Math.max(0, at - 80), at)) && ends(at);
  const found = places.find(follows(/(^|\n)\s*$/)) ?? places.find(follows(/[:=;]\s*$/));
  return found === undefined ? -1 : Math.max(0, found - text.indexOf(core));
}

/**
 * @param {string} text
 * @param {Syntax} syntax
 * @param {number[]} fault Its start and end, or nothing.
 */
function painted(text, syntax, [start = -1, end = -1]) {
  const isLong = text.length > LONGEST_COLOURED;
  const lines = [element("div")];
  let offset = 0;

  function markIfEmpty() {
    if (start !== offset || end !== start) return;
    lines.at(-1)?.append(element("mark", { class: "point" }));
    lines.at(-1)?.classList.add("faulty");
    start = end = -1;
  }

  /**
   * @param {string} piece
   * @param {string} kind
   */
  function write(piece, kind) {
    markIfEmpty();
    const isMarked = start <= offset && offset < end;
    if (isMarked) lines.at(-1)?.classList.add("faulty");
    if (piece === "\n" && !isLong) lines.push(element("div"));
    else lines.at(-1)?.append(element(isMarked ? "mark" : "span", { class: kind }, [piece]));
    offset += piece.length;
  }

  for (const [token, kind] of tokens(text, isLong ? "plain" : syntax)) {
    for (const piece of isLong ? [token] : token.split(/(\n)/)) {
      const inner = [start - offset, end - offset].filter((cut) => cut > 0 && cut < piece.length);
      const cuts = [...new Set([0, ...inner, piece.length])];
      cuts.slice(1).forEach((cut, index) => write(piece.slice(cuts[index], cut), kind));
    }
  }
  markIfEmpty();
  return lines;
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {Syntax} syntax
 */
export function editor(area, syntax) {
  const copy = element("div", { class: "copy", "aria-hidden": "true" });
  const hasNumbers = area.rows > 4;
  const holder = element("div", { class: `editor${hasNumbers ? " numbered" : ""}` }, [
    element("div", {}, [copy, area]),
  ]);
  copy.style.setProperty("--rows", `${area.rows}`);
  /** The text and the fault that are painted. */
  let shown = ["", "unset"];

  /** @param {number[]} fault */
  function paint(fault) {
    if (shown[0] === area.value && shown[1] === `${fault}`) return;
    shown = [area.value, `${fault}`];
    const all = new DocumentFragment();
    for (const line of painted(area.value, syntax, fault)) all.append(line);
    copy.replaceChildren(all);
    area.scrollTop = 0;
  }

  return {
    holder,
    show(/** @type {string} */ value) {
      if (area.value !== value) area.value = value;
      paint([]);
    },
    mark(/** @type {string[] | null | undefined} */ source) {
      // A text area has no carriage returns, though a link may.
      const [before, marked, after] = (source ?? []).map((part) => part.replace(/\r\n?/g, "\n"));
      const at = source ? startOf(area.value, before + marked + after) : -1;
      if (at < 0) return void paint([]);
      const start = Math.min(at + before.length, area.value.length);
      paint([start, Math.min(start + marked.length, area.value.length)]);
      if (document.activeElement !== area)
        holder.scrollTop = (copy.querySelector("mark")?.offsetTop ?? 0) - 60;
      return area.value.includes("\n") ? area.value.slice(0, start).split("\n").length : 0;
    },
  };
}
