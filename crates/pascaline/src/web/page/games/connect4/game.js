// A game of Connect Four.

import { ask } from "../../ask.js";
import { element } from "../../dom.js";
import { say } from "../../words.js";
import { control, copyLink, linkButton, paragraph, row, waitingSign } from "../controls.js";
import { settings, settingsBox } from "../settings.js";
import { Sitting } from "../sitting.js";
import { fileButton } from "../transfer.js";
import { createFrame } from "./frame.js";
import { disc, remark } from "./grid.js";

/**
 * @import { Screen } from "../../screens.js"
 * @import { Review } from "./analysis.js"
 * @import { Game, Scene } from "./frame.js"
 */

/** @param {Scene} scene */
function players({ names, series }) {
  const seat = (/** @type {string} */ name, /** @type {number} */ index) =>
    element("li", {}, [disc(index + 1), name]);
  return [
    element("ul", { class: "players" }, names.map(seat)),
    series ? paragraph(series, "series") : "",
  ];
}

/**
 * Gives a section that fills itself when the review is ready.
 * @param {string} moves
 * @param {AbortSignal} signal
 */
function reviewOf(moves, signal) {
  const heading = element("h3", {}, [say("play-review")]);
  const section = element("section", { class: "review" }, [heading, waitingSign()]);
  const show = (/** @type {Review} */ { mistakes, praise }) => {
    const list = element("ul", { class: "mistakes" }, mistakes.map(remark));
    section.replaceChildren(heading, praise ? paragraph(praise) : list);
  };
  ask("page/connect4/review", { moves, mistakes_only: true }, { signal, triesHarder: true }).then(
    show,
    (error) => section.replaceChildren(heading, paragraph(error.message)),
  );
  return section;
}

/** @param {Screen} screen */
export async function playConnect4(screen) {
  const { linkTo } = screen;
  const drawFrame = createFrame(screen, drop, [settingsBox()]);
  /** @type {Game} */
  const game = new Sitting("connect4", screen, draw);
  /** @type {{moves: string, section: HTMLElement} | undefined} */
  let review;

  /** @param {number} column */
  function drop(column) {
    game.run(async () => {
      const mover = game.turn?.scene.names[game.turn.scene.grid.turn - 1];
      await game.move({ action: "drop", column });
      if (settings.costs && !game.turn?.scene.is_fair) {
        const { comment } = await game.ask({ action: "comment" });
        game.comment = comment && { ...comment, text: `${mover} · ${comment.text}` };
        game.draw();
      }
      await game.letComputerPlay();
    });
  }

  /** @param {Scene} scene */
  function controls({ grid, moves, is_fair, can_undo, is_computers_turn }) {
    const isOff = game.isBusy;
    const replay = linkTo("connect4", { moves, step: "0" });
    const undo = control("undo", say("play-undo"), () => game.undo(), {
      isOff: isOff || !can_undo,
    });
    if (grid.is_over)
      return row([
        control("rematch", say("play-rematch"), () => game.rematch(), { isOff, isMain: true }),
        linkButton(replay, say("play-analyse")),
        control("share-game", say("page-copy-link"), () => copyLink(replay)),
        is_fair ? "" : undo,
      ]);
    if (is_fair) return paragraph(say("play-fair"), "faint");
    return row([
      control("hint", say("play-hint"), () => game.hint(), { isOff: isOff || is_computers_turn }),
      undo,
    ]);
  }

  function draw() {
    const { turn } = game;
    const leave = linkButton(linkTo("play_connect4", {}), say("play-new-game"));
    const retry = () => game.resume();
    if (!turn) return drawFrame(game, { controls: [game.error ? row([leave]) : ""], retry });
    const { moves } = turn.scene;
    if (turn.is_over && review?.moves !== moves)
      review = { moves, section: reviewOf(moves, screen.signal) };
    const toFile = fileButton("connect4", turn.record);
    drawFrame(game, {
      controls: [controls(turn.scene)],
      more: [...players(turn.scene), (turn.is_over && review?.section) || "", row([leave, toFile])],
      retry,
    });
  }

  await game.start();
}
