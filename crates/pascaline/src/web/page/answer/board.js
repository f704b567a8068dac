// A Connect Four board. A click on a column adds that move to the question.

import { button, element } from "../dom.js";
import { say } from "../words.js";

const CELLS = ["page-cell-empty", "page-cell-first", "page-cell-second"];

/**
 * @param {{rows: number[][], is_over: boolean}} block The top row comes first. A cell is 0, or the number of a player.
 * @param {import("../tools/fields.js").Question} question
 */
export function board({ rows, is_over }, { values, edit }) {
  const column = (/** @type {number} */ top, /** @type {number} */ index) => {
    const cells = rows.map((row) => row[index]);
    const tokens = cells
      .filter(Boolean)
      .reverse()
      .map((cell) => say(CELLS[cell]));
    const label = say("page-play-column", {
      column: index + 1,
      tokens: tokens.join(", ") || say(CELLS[0]),
    });
    const made = button("", () => edit({ moves: values.moves + (index + 1) }), {
      id: `column-${index + 1}`,
      "aria-label": label,
    });
    made.disabled = is_over || top !== 0;
    made.append(
      ...cells.map((cell) => element("span", { class: `cell player-${cell}` })),
      `${index + 1}`,
    );
    return made;
  };
  const undo = button(
    say("page-take-back"),
    () => edit({ moves: values.moves.replace(/\d\D*$/, "") }),
    { id: "take-back" },
  );
  undo.disabled = !/\d/.test(values.moves);
  const key = (/** @type {number} */ player) =>
    element("span", {}, [element("span", { class: `cell player-${player}` }), say(CELLS[player])]);
  const under = element("p", {}, [undo, key(1), key(2)]);
  return element("div", { class: "board" }, [element("div", {}, rows[0].map(column)), under]);
}
