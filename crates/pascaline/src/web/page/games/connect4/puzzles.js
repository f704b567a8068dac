// Puzzles, made by the solver or taken from the games that this browser keeps.

import { element } from "../../dom.js";
import { Refusal } from "../../refusal.js";
import { recall, remember } from "../../storage.js";
import { say } from "../../words.js";
import { control, copyLink, field, linkButton, menu, paragraph, row } from "../controls.js";
import { Sitting } from "../sitting.js";
import { listGames } from "../store.js";
import { createFrame } from "./frame.js";

const LENGTHS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
/** Only so many of the latest games are searched for a puzzle. */
const MOST_GAMES = 20;

/** @param {import("../../screens.js").Screen} screen */
export async function showPuzzles(screen) {
  let length = LENGTHS.find((it) => it === recall("puzzles").length) ?? "2";
  const lengths = menu(
    LENGTHS.map((it) => [it, it]),
    length,
    (chosen) => {
      length = chosen;
      remember("puzzles", { length });
      invent();
    },
  );
  const options = element("div", { class: "fields" }, [
    field("length", say("play-length"), lengths),
  ]);
  const drawFrame = createFrame(screen, drop, [options]);
  /** @type {import("./frame.js").Game} */
  const game = new Sitting("connect4", screen, draw);

  /** @param {Record<string, unknown>} keys */
  async function set(keys) {
    await game.move({ ...keys, record: undefined });
    screen.keep({ moves: game.turn?.scene.moves ?? "" });
  }

  function invent() {
    return game.run(() => set({ action: "new_puzzle", moves: length }));
  }

  function restart() {
    const { moves } = screen.values;
    return moves ? game.run(() => set({ action: "puzzle", moves })) : invent();
  }

  async function fromOwnGames() {
    const finished = (await listGames()).filter(({ moves, isOver }) => moves && isOver);
    const games = finished.slice(0, MOST_GAMES);
    while (games.length > 0) {
      const [{ moves }] = games.splice(Math.floor(Math.random() * games.length), 1);
      try {
        return await set({ action: "new_puzzle", from: moves });
      } catch (error) {
        if (!(error instanceof Refusal) || error.note.code !== "input") throw error;
      }
    }
    throw Refusal.ofInput("play-no-own-puzzle");
  }

  /** @param {number} column */
  function drop(column) {
    game.run(async () => {
      await game.move({ action: "drop", column });
      game.comment = (await game.ask({ action: "comment" })).comment;
      game.draw();
      if (!game.comment?.is_mistake) await game.letComputerPlay();
    });
  }

  function draw() {
    const { turn, comment, isBusy: isOff } = game;
    const isWrong = comment?.is_mistake ?? false;
    const isSolved = Boolean(turn?.is_over && comment && !isWrong);
    const link = screen.linkTo("puzzles", screen.values);
    const help = isWrong
      ? control("help", say("play-try-again"), () => game.undo(), { isOff, isMain: true })
      : control("help", say("play-solution"), () => game.hint(), { isOff: isOff || isSolved });
    const others = row([
      control("own-puzzle", say("play-own-puzzle"), () => game.run(fromOwnGames), { isOff }),
      control("share-game", say("page-copy-link"), () => copyLink(link), { isOff: !turn }),
      linkButton(screen.linkTo("connect4", screen.values), say("play-analyse")),
    ]);
    drawFrame(game, {
      heading: isSolved ? say("play-solved") : (turn?.scene.task ?? undefined),
      controls: [
        row([help, control("invent", say("play-new-puzzle"), invent, { isOff, isMain: isSolved })]),
      ],
      more: [paragraph(say("play-puzzle-note"), "faint"), others],
      retry: restart,
    });
  }

  await restart();
}
