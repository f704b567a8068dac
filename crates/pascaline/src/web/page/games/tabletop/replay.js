// A finished game of Yams or of 421, move by move.

import { Refusal } from "../../refusal.js";
import { say } from "../../words.js";
import { control, copyLink, errorBox, linkButton, onArrows, row, stepper } from "../controls.js";
import { loadGame } from "../store.js";
import { fileButton, packed, unpacked } from "../transfer.js";
import { GAMES, askGame } from "../turns.js";
import { createFrame } from "./frame.js";
import { tableOf } from "./tables.js";

/**
 * @import { Screen } from "../../screens.js"
 * @import { GameName } from "../store.js"
 * @import { Scene } from "./tables.js"
 */

/**
 * @param {GameName} game
 * @param {string} record
 * @param {Screen} screen
 */
export function shareButton(game, record, { linkTo }) {
  const share = async () => copyLink(linkTo(GAMES[game].tool, { replay: await packed(record) }));
  return control("share-game", say("page-copy-link"), share);
}

/** @param {import("../../tools/fields.js").Values} values */
async function recordOf({ replay, game }) {
  const record = replay ? await unpacked(replay) : (await loadGame(game))?.record;
  if (record === undefined) throw Refusal.ofInput("play-unknown-game");
  return record;
}

/**
 * @param {"421" | "yams"} game
 * @param {Screen} screen
 */
export async function showReplay(game, screen) {
  const { signal, values } = screen;
  const steps = stepper(go);
  const drawFrame = createFrame(screen, () => {}, { underDice: steps.root });
  const leave = linkButton(screen.linkTo(GAMES[game].tool, {}), say("play-new-game"));
  let wanted = Number(values.step.match(/^\d+$/) ?? 0);
  let isBusy = false;
  /** @type {{record: string, moves: number} | undefined} */
  let whole;
  /** @type {Scene | undefined} */
  let scene;

  /** @param {Refusal} [error] */
  function draw(error) {
    const record = whole?.record ?? "";
    const toFile = fileButton(game, record);
    drawFrame(scene, {
      isBusy,
      actions: [],
      coach: [errorBox(error, () => go(wanted))],
      table: scene && tableOf(scene),
      links: [row(whole ? [shareButton(game, record, screen), toFile, leave] : [leave])],
    });
  }

  /**
   * A slider that is dragged asks for many steps, of which only the latest is fetched.
   * @param {number} step
   */
  async function go(step) {
    wanted = Math.max(0, Math.min(step, whole?.moves ?? step));
    if (whole) steps.update(wanted, whole.moves);
    if (isBusy) return;
    isBusy = true;
    draw();
    try {
      if (!whole) {
        const turn = await askGame(game, { record: await recordOf(values) }, signal);
        whole = { record: turn.record, moves: turn.scene.moves };
        wanted = Math.min(wanted, whole.moves);
      }
      while (scene?.moves !== wanted)
        scene = (await askGame(game, { record: whole.record, step: wanted }, signal)).scene;
      signal.throwIfAborted();
      steps.update(wanted, whole.moves);
      screen.keep({ step: `${wanted}` });
      isBusy = false;
      draw();
    } catch (error) {
      isBusy = false;
      if (!signal.aborted) draw(Refusal.from(error));
    }
  }

  onArrows(signal, (by) => go(wanted + by));
  await go(wanted);
}
