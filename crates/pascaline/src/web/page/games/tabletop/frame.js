// What a game and its replay share: the dice, the sheet or the tokens, and what has happened.

import { element, refill } from "../../dom.js";
import { say } from "../../words.js";
import { announcer, paragraph, reveal, waitingSign } from "../controls.js";
import { createDice } from "./dice.js";

/** @import { Scene } from "./tables.js" */

/** So many of the latest sentences stay in view. */
const LATEST = 4;

/**
 * @param {import("../../screens.js").Screen} screen
 * @param {(place: number) => void} onToggle
 * @param {{underDice?: HTMLElement, options?: HTMLElement}} fixed These parts are never drawn again.
 */
export function createFrame(screen, onToggle, { underDice, options }) {
  const dice = createDice(onToggle);
  const { region, announce } = announcer();
  const status = element("h2", { class: "status" });
  const actions = element("div", { class: "stack" });
  const table = element("div", { class: "card scores" });
  const coach = element("div", { class: "stack coaching" });
  const news = element("div", { class: "stack" });
  const [journal, rules] = [element("div"), element("div")];
  const folded = (/** @type {string} */ key, /** @type {HTMLElement} */ body) =>
    element("details", {}, [element("summary", {}, [say(key)]), body]);
  const felt = element("div", { class: "felt stack" }, [
    status,
    dice.root,
    actions,
    underDice ?? "",
  ]);
  const folds = element("div", {}, [folded("play-journal", journal), folded("page-rules", rules)]);
  const side = element("div", { class: "card stack news" }, [news, folds, options ?? ""]);
  screen.holder.replaceChildren(
    element("div", { class: "game tabletop" }, [felt, coach, table, side, region]),
  );
  /** @type {Scene | undefined} */
  let last;

  /**
   * @param {Scene | undefined} scene
   * @param {object} parts
   * @param {boolean} parts.isBusy
   * @param {Partial<import("./dice.js").Shown>} [parts.dice]
   * @param {(Node | string)[]} parts.actions
   * @param {(Node | string)[]} parts.coach
   * @param {HTMLElement} [parts.table]
   * @param {(Node | string)[]} parts.links
   * @param {object | null} [parts.urgent] A hint or an error is brought into view when it comes.
   * @param {string} [parts.said] A screen reader reads this in place of the news.
   */
  return function draw(scene, parts) {
    screen.holder.setAttribute("aria-busy", `${parts.isBusy}`);
    felt.hidden = table.hidden = folds.hidden = !scene;
    const lines = (/** @type {string[]} */ sentences) => sentences.map((text) => paragraph(text));
    const latest =
      scene && element("div", { class: "latest" }, lines(scene.journal.slice(-LATEST)));
    refill(coach, [latest ?? (parts.isBusy ? waitingSign() : ""), ...parts.coach]);
    if (!scene) return refill(news, parts.links);

    dice.root.hidden = scene.has_no_dice;
    const places = [...Array(scene.dice_count).keys()];
    const isNewThrow = scene.has_thrown && scene.moves === (last?.moves ?? NaN) + 1;
    const wasHeld = places.filter((place) => scene.dice[place]?.held && !scene.has_real_dice);
    last = scene;
    dice.update({
      faces: places.map((place) => scene.dice[place]?.face ?? 0),
      held: scene.has_dice ? wasHeld : [],
      rolling:
        isNewThrow && !scene.has_real_dice ? places.filter((it) => !wasHeld.includes(it)) : [],
      advised: [],
      isOff: true,
      isPast: !scene.has_dice && scene.player !== null,
      ...parts.dice,
    });
    status.replaceChildren(
      scene.status,
      parts.isBusy && !scene.is_computers_turn ? waitingSign() : "",
    );
    refill(actions, parts.actions);
    refill(table, [parts.table ?? ""]);
    const review = [element("h3", {}, [say("play-review")]), ...lines(scene.review)];
    refill(news, [
      scene.series ? paragraph(scene.series, "series") : "",
      scene.review.length > 0 ? element("section", { class: "review" }, review) : "",
      ...parts.links,
    ]);
    journal.replaceChildren(...lines(scene.journal));
    rules.replaceChildren(...lines(scene.rules));
    reveal(coach, parts.urgent);
    announce(parts.said ?? [...scene.news, scene.status].join(" "));
  };
}
