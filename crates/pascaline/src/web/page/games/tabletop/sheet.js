// The score sheet of Yams.

import { element } from "../../dom.js";
import { say } from "../../words.js";
import { control, row } from "../controls.js";

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} label
 * @property {number | null} points The dice would score this.
 * @property {[number, number][]} entries With no dice, it takes these points, each with its bonus.
 *
 * @typedef {{points: number | null, offer: Offer | null}} Cell
 * @typedef {{label: string, is_sum: boolean, cells: Cell[][]}} SheetRow
 * @typedef {{kind: "yams", rows: SheetRow[], headings: string[], columns: string[], totals: number[]}} Sheet
 * @typedef {{title: string, names: string[], player: number | null, table: Sheet}} Game
 *
 * @typedef {object} Offers How the boxes can be chosen.
 * @property {(offer: Offer) => void} choose
 * @property {boolean} isOff
 * @property {string | null} [advised]
 * @property {string} [toConfirm]
 */

/**
 * @param {string} text
 * @param {"row" | "col"} scope
 */
export const heading = (text, scope) => element("th", { scope }, [text]);

/**
 * @param {Offer} offer
 * @param {boolean} isAsking
 * @returns {[string, string]} The text of its button, and what a screen reader says.
 */
function wording({ points, label }, isAsking) {
  if (points === null) return ["…", say("play-fill-box", { box: label })];
  const name = say(isAsking ? "play-confirm-box" : "play-score-box", { points, box: label });
  return [isAsking ? say("play-sure", { points }) : `${points}`, name];
}

/**
 * @param {Cell} cell
 * @param {Offers} [offers]
 */
function content({ points, offer }, offers) {
  if (!offer || !offers) return `${points ?? ""}`;
  const { choose, isOff, advised, toConfirm } = offers;
  const isMain = toConfirm === offer.name;
  const [text, name] = wording(offer, isMain);
  const made = control(`box-${offer.name}`, text, () => choose(offer), { isOff, name, isMain });
  made.classList.toggle("zero", offer.points === 0);
  made.classList.toggle("advised", advised === offer.name);
  return made;
}

/**
 * @param {Game} game
 * @param {number[]} seats
 * @param {HTMLElement[]} heads There is one for each cell of a row.
 * @param {Offers} [offers]
 */
function table({ title, player, table: { rows } }, seats, heads, offers) {
  const line = (/** @type {SheetRow} */ { label, is_sum, cells }) => {
    const ofSeat = (/** @type {number} */ seat) =>
      cells[seat].map((cell) =>
        element("td", { class: seat === player ? "playing" : "" }, [content(cell, offers)]),
      );
    const all = [heading(label, "row"), ...seats.flatMap(ofSeat)];
    return element("tr", { class: is_sum ? "sum" : "" }, all);
  };
  return element("table", { class: `sheet seats-${heads.length}` }, [
    element("thead", {}, [element("tr", {}, [heading(title, "col"), ...heads])]),
    element("tbody", {}, rows.map(line)),
  ]);
}

/**
 * Several columns leave room for one player's sheet. It is that of the player to move, until another
 * is chosen.
 * @param {Game} game
 * @param {Offers} [offers]
 */
function sheetByPlayer(game, offers) {
  const { columns, totals } = game.table;
  const holder = element("div", { class: "stack" });
  const show = (/** @type {number} */ shown) => {
    const tab = (/** @type {string} */ name, /** @type {number} */ seat) => {
      const made = control(`seat-${seat}`, `${name} · ${totals[seat]}`, () => {
        show(seat);
        document.getElementById(made.id)?.focus();
      });
      made.setAttribute("aria-pressed", `${seat === shown}`);
      return made;
    };
    const heads = columns.map((label) => heading(label, "col"));
    holder.replaceChildren(row(game.names.map(tab)), table(game, [shown], heads, offers));
  };
  show(game.player ?? 0);
  return holder;
}

/**
 * @param {Game} game
 * @param {Offers} [offers]
 */
export function scoreSheet(game, offers) {
  const { names, player, table: sheet } = game;
  if (sheet.columns.length > 0) return sheetByPlayer(game, offers);
  const head = (/** @type {string} */ name, /** @type {number} */ seat) =>
    element("th", { scope: "col", class: seat === player ? "playing" : "", title: name }, [
      element("span", { class: "whole" }, [name]),
      element("span", { class: "short", "aria-hidden": "true" }, [sheet.headings[seat]]),
    ]);
  return table(game, [...names.keys()], names.map(head), offers);
}

/**
 * Gives a button for all that a box can hold, in a game with no dice.
 * @param {Offer} offer
 * @param {(points: number, bonus: number) => void} write
 */
export function pointsPad({ label, entries }, write) {
  const key = (/** @type {[number, number]} */ [points, bonus]) => {
    const text = bonus > 0 ? `${points} + ${bonus}` : `${points || say("play-cross-out")}`;
    return control(`points-${points}-${bonus}`, text, () => write(points, bonus));
  };
  return element("fieldset", { class: "points" }, [
    element("legend", {}, [say("play-points-in", { box: label })]),
    ...entries.map(key),
  ]);
}
