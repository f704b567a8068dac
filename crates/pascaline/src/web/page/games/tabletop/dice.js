// The dice. They keep their elements and their places, so that only those that are thrown roll.

import { button, element } from "../../dom.js";
import { say } from "../../words.js";

/** Each face lights these cells of a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face It is 0 for a blank die. */
export function pips(face) {
  const cell = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    element("i", { class: PIPS[face].includes(`${index}`) ? "pip" : "" });
  return element("span", { class: "face" }, Array.from({ length: 9 }, cell));
}

/**
 * @typedef {object} Shown
 * @property {number[]} faces
 * @property {number[]} held These are places, counted from 0.
 * @property {number[]} rolling
 * @property {number[]} advised
 * @property {boolean} isOff Whether they cannot be held now.
 * @property {boolean} isPast Whether they are the last player's.
 */

/** @param {(place: number) => void} onToggle */
export function createDice(onToggle) {
  const root = element("div", { class: "tray", role: "group", "aria-label": say("play-dice") });
  /** @type {HTMLButtonElement[]} */
  const dice = [];

  /** @param {number} place */
  function die(place) {
    const toggle = () => made.getAttribute("aria-disabled") === "true" || onToggle(place);
    const made = button("", toggle, { id: `die-${place + 1}` });
    root.append(made);
    return made;
  }

  /** @param {Shown} shown */
  function update({ faces, held, rolling, advised, isOff, isPast }) {
    root.classList.toggle("past", isPast);
    faces.forEach((face, place) => {
      const made = (dice[place] ??= die(place));
      if (made.dataset.face !== `${face}` || rolling.includes(place)) {
        made.dataset.face = `${face}`;
        made.replaceChildren(pips(face), element("small", {}, [say("play-held")]));
        made.classList.toggle("rolling", rolling.includes(place));
      }
      made.classList.toggle("advised", advised.includes(place));
      made.setAttribute("aria-pressed", `${held.includes(place)}`);
      made.setAttribute("aria-disabled", `${isOff}`);
      made.setAttribute(
        "aria-label",
        say(face ? "play-die" : "play-blank-die", { place: place + 1, face }),
      );
    });
  }
  return { root, update };
}
