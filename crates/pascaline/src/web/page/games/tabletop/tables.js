// What lies beside the dice: the score sheet of Yams, or the tokens and the ranking of 421.

import { element } from "../../dom.js";
import { say } from "../../words.js";
import { heading, scoreSheet } from "./sheet.js";

/**
 * @import { Offers, Sheet } from "./sheet.js"
 * @typedef {{hands: string, tokens: number, is_shown: boolean}} Rank
 * @typedef {{kind: "cafe", pot: number, seats: {tokens: number, hand: string | null}[], ranking: Rank[]}} Cafe
 * @typedef {{kind: "simple", throws: string[]}} Simple
 *
 * @typedef {object} Scene
 * @property {string} title
 * @property {string[]} names
 * @property {Sheet | Cafe | Simple} table
 * @property {{face: number, held: boolean}[]} dice
 * @property {number} dice_count
 * @property {boolean} has_thrown
 * @property {number | null} player
 * @property {boolean} has_dice
 * @property {number} throws_left
 * @property {string} status
 * @property {boolean} is_computers_turn
 * @property {boolean} can_stop
 * @property {boolean} can_undo
 * @property {boolean} is_fair
 * @property {boolean} has_real_dice
 * @property {boolean} has_no_dice
 * @property {number} moves
 * @property {string[]} news
 * @property {string[]} journal
 * @property {string[]} rules
 * @property {string[]} review
 * @property {string | null} series
 */

/**
 * @param {string} name
 * @param {number} tokens
 * @param {string | null} hand
 * @param {boolean} isPlaying
 */
function seat(name, tokens, hand, isPlaying) {
  const pile = Array.from({ length: tokens }, () => element("i"));
  return element("li", { class: isPlaying ? "playing" : "" }, [
    element("strong", {}, [name]),
    element("span", { class: "hand" }, [hand ?? ""]),
    element("span", { class: "pile" }, [
      element("b", { "aria-hidden": "true" }, [`${tokens}`]),
      element("span", { class: "unseen" }, [say("play-tokens", { tokens })]),
      ...pile,
    ]),
  ]);
}

/**
 * @param {Scene} scene
 * @param {Cafe} cafe
 */
function cafeTable({ title, names, player }, { pot, seats, ranking }) {
  const players = seats.map(({ tokens, hand }, at) => seat(names[at], tokens, hand, at === player));
  const rank = (/** @type {Rank} */ { hands, tokens, is_shown }) =>
    element("tr", { "aria-current": `${is_shown}` }, [
      heading(hands, "row"),
      element("td", {}, [`${tokens}`]),
    ]);
  const titles = [heading(say("play-hands"), "col"), heading(say("play-worth"), "col")];
  return element("div", { class: "stack" }, [
    element("h3", {}, [title]),
    element("ul", { class: "seats" }, [seat(say("play-pot"), pot, null, false), ...players]),
    element("table", { class: "ranks" }, [
      element("thead", {}, [element("tr", {}, titles)]),
      element("tbody", {}, ranking.map(rank)),
    ]),
  ]);
}

/**
 * @param {Scene} scene
 * @param {Offers} [offers]
 */
export function tableOf(scene, offers) {
  const { table } = scene;
  if (table.kind === "yams") return scoreSheet({ ...scene, table }, offers);
  if (table.kind === "cafe") return cafeTable(scene, table);
  const throws = table.throws.map((dice) => element("li", {}, [dice]));
  return element("div", {}, [element("h3", {}, [scene.title]), element("ol", {}, throws)]);
}
