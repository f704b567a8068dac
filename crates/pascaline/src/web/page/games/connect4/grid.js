// The board. It keeps its elements from move to move, so that a new disc can be seen to fall.

import { button, element } from "../../dom.js";
import { say } from "../../words.js";
import { onKeys, paragraph } from "../controls.js";

/**
 * @typedef {object} Grid Columns and rows count from 0, at the bottom left.
 * @property {number[][]} columns
 * @property {number[][]} winning
 * @property {number[][]} threats
 * @property {number | null} last
 * @property {number} turn
 * @property {boolean} is_over
 * @property {string} status
 *
 * @typedef {{outcome: string, short: string, text: string, is_best: boolean}} Outcome
 *
 * @typedef {object} Marks
 * @property {boolean} [isOff] Whether no column can be played now.
 * @property {number[]} [advised]
 * @property {(Outcome | null)[]} [outcomes]
 * @property {boolean} [showsThreats]
 */

const ROWS = [0, 1, 2, 3, 4, 5];
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const COLOURS = ["play-empty", "play-red", "play-yellow"];

/** @param {number} player */
export function disc(player) {
  return element("span", { class: `disc player-${player}` });
}

/**
 * The engine's sentences mark a player with a sign, which the page shows as a disc.
 * @param {string} text
 */
export function withoutSign(text) {
  return text.replace(/ [●○]/, "");
}

/** @param {{player: number, text: string}} mistake */
export function remark({ player, text }) {
  const colour = element("span", { class: "unseen" }, [say(COLOURS[player])]);
  return element("li", {}, [disc(player), colour, paragraph(withoutSign(text))]);
}

/**
 * @param {Grid} grid
 * @param {number} column
 * @param {Marks} marks
 */
function labelOf(grid, column, { outcomes, showsThreats }) {
  const tokens = grid.columns[column].map((player) => say(COLOURS[player])).join(", ");
  const threats = grid.threats
    .filter(([where]) => showsThreats && where === column)
    .map(([, row, player]) => say("play-threat", { row: row + 1, colour: say(COLOURS[player]) }));
  const label = say("play-column", { column: column + 1, tokens: tokens || say(COLOURS[0]) });
  return [label, outcomes?.[column]?.text, ...threats].filter(Boolean).join(". ");
}

/**
 * @param {AbortSignal} signal
 * @param {(column: number) => void} onDrop It is given the column's number, from 1.
 */
export function createGrid(signal, onDrop) {
  const cells = COLUMNS.map(() => ROWS.map(() => element("span", { class: "hole" })));
  const feet = COLUMNS.map(() => element("span", { class: "foot" }));
  const drop = (/** @type {number} */ column) =>
    buttons[column].getAttribute("aria-disabled") === "true" || onDrop(column + 1);
  /** @type {HTMLButtonElement[]} */
  const buttons = COLUMNS.map((column) => {
    const made = button("", () => drop(column), { id: `column-${column + 1}` });
    made.append(element("span", { class: "slots" }, cells[column]), feet[column]);
    return made;
  });
  const root = element(
    "div",
    { class: "rack", role: "group", "aria-label": say("play-board") },
    buttons,
  );
  root.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    buttons[buttons.findIndex((made) => made === event.target) + step]?.focus();
  });
  onKeys(signal, (key) => /^[1-7]$/.test(key) && (drop(Number(key) - 1), true));
  let tokens = Infinity;

  /**
   * @param {Grid} grid
   * @param {Marks} marks
   */
  function update(grid, marks = {}) {
    const hasDropped = grid.columns.flat().length === tokens + 1;
    tokens = grid.columns.flat().length;
    root.dataset.turn = `${grid.turn}`;
    for (const column of COLUMNS) {
      const height = grid.columns[column].length;
      for (const row of ROWS) {
        const cell = cells[column][row];
        const player = grid.columns[column][row];
        const isHere = (/** @type {number[]} */ at) => at[0] === column && at[1] === row;
        const isLast = column === grid.last && row === height - 1;
        if (cell.dataset.player !== `${player ?? 0}`) {
          cell.dataset.player = `${player ?? 0}`;
          cell.replaceChildren(player ? disc(player) : "");
          cell.classList.toggle("falling", hasDropped && isLast);
          cell.style.setProperty("--rows", `${ROWS.length - row}`);
        }
        const threats = marks.showsThreats ? grid.threats.filter(isHere) : [];
        cell.dataset.threats = threats.map((threat) => threat[2]).join(" ");
        cell.classList.toggle("last", isLast);
        cell.classList.toggle("next", row === height);
        cell.classList.toggle("winning", grid.winning.some(isHere));
      }
      const outcome = marks.outcomes?.[column];
      const isOff = Boolean(marks.isOff) || grid.is_over || height === ROWS.length;
      buttons[column].setAttribute("aria-disabled", `${isOff}`);
      buttons[column].setAttribute("aria-label", labelOf(grid, column, marks));
      buttons[column].classList.toggle("advised", marks.advised?.includes(column) ?? false);
      const badge = element("b", { class: outcome?.outcome ?? "" }, [outcome?.short ?? "\u00a0"]);
      badge.classList.toggle("best", outcome?.is_best ?? false);
      feet[column].replaceChildren(`${column + 1}`, marks.outcomes ? badge : "");
    }
  }
  return { root, update };
}
