// What a game and a puzzle share: the board, with a panel beside it.

import { element, refill } from "../../dom.js";
import { say } from "../../words.js";
import { announcer, commentBox, errorBox, paragraph, reveal, waitingSign } from "../controls.js";
import { createGrid, disc, withoutSign } from "./grid.js";

/**
 * @import { Screen } from "../../screens.js"
 *
 * @typedef {object} Scene
 * @property {import("./grid.js").Grid} grid
 * @property {string[]} names
 * @property {string} moves
 * @property {boolean} is_computers_turn
 * @property {boolean} is_fair
 * @property {boolean} can_undo
 * @property {string | null} series
 * @property {string | null} task
 *
 * @typedef {import("../sitting.js").Sitting<Scene, {text: string, columns: number[]}>} Game
 */

/**
 * @param {Screen} screen
 * @param {(column: number) => void} onDrop
 * @param {HTMLElement[]} options They stay under the panel.
 */
export function createFrame(screen, onDrop, options) {
  const grid = createGrid(screen.signal, onDrop);
  const status = element("h2", { class: "status" });
  const panel = element("div", { class: "stack" });
  const { region, announce } = announcer();
  const board = element("div", { class: "stack board" }, [status, grid.root]);
  const side = element("div", { class: "card stack" }, [panel, ...options]);
  screen.holder.replaceChildren(element("div", { class: "game connect4" }, [board, side, region]));

  /**
   * @param {Game} game
   * @param {{heading?: string, controls: (Node | string)[], more?: (Node | string)[], retry: () => unknown}} parts
   */
  return function draw(
    { turn, advice, comment, error, isBusy },
    { heading, controls, more = [], retry },
  ) {
    board.hidden = !turn;
    screen.holder.setAttribute("aria-busy", `${isBusy}`);
    const coach = [commentBox(comment), advice ? paragraph(advice.text, "coach") : ""];
    refill(panel, [
      errorBox(error, retry),
      ...controls,
      ...coach,
      ...more,
      isBusy && !turn ? waitingSign() : "",
    ]);
    reveal(panel.querySelector(".note"), error);
    if (!turn) return;
    const { scene } = turn;
    const { last, is_over, turn: mover } = scene.grid;
    grid.update(scene.grid, { isOff: isBusy || scene.is_computers_turn, advised: advice?.columns });
    reveal(board, board);
    const shown = is_over ? 3 - mover : mover;
    const isDrawn = is_over && scene.grid.winning.length === 0;
    const text = withoutSign(heading ?? scene.grid.status);
    status.replaceChildren(isDrawn ? "" : disc(shown), text, isBusy ? waitingSign() : "");
    const played =
      last === null ? "" : say("play-dropped", { name: scene.names[2 - mover], column: last + 1 });
    announce(advice?.text ?? [played, comment?.text, text].filter(Boolean).join(" "));
  };
}
