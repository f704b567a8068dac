// Guards all the games' screens against slips of the hand, and keeps the keyboard's place in them.

import { byId } from "../dom.js";

/** Some touch screens do not count clicks, so two taps this close in time and place are taken as one. */
const DOUBLE_TAP = { ms: 300, pixels: 24 };
/** These are meant to be pressed quickly again and again. */
const REPEATABLE = ".tray *, .keypad *, .stepper *, label, input";
/** The focus goes to the first of these that there is, when the control that had it is gone. */
const FALLBACKS = ["#rematch", "#throw", "#column-4", "#start", ".saved a", "#chosen-file"];

/** @type {MouseEvent | undefined} */
let lastClick;
let usesKeyboard = false;

/** @param {MouseEvent} click */
function isSecondClick(click) {
  const before = lastClick;
  lastClick = click;
  if (click.detail !== 1) return click.detail > 1;
  if (!before || !matchMedia("(pointer: coarse)").matches) return false;
  const distance = Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY);
  return click.timeStamp - before.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

/** @param {Event} event */
const isRepeatable = ({ target }) => target instanceof Element && target.matches(REPEATABLE);

/** @param {MouseEvent} click */
function dropSecondClick(click) {
  if (!isSecondClick(click) || isRepeatable(click)) return;
  click.preventDefault();
  click.stopPropagation();
}

/** @param {KeyboardEvent} key */
function watchKey(key) {
  usesKeyboard = true;
  if (key.repeat && key.key === "Enter" && !isRepeatable(key)) key.preventDefault();
}

function restoreFocus() {
  if (!usesKeyboard || document.activeElement !== document.body) return;
  const found = FALLBACKS.map((selector) => byId("screen").querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

byId("screen").addEventListener("click", dropSecondClick, { capture: true });
byId("screen").addEventListener("keydown", watchKey, { capture: true });
addEventListener("pointerdown", () => (usesKeyboard = false));
new MutationObserver(restoreFocus).observe(byId("screen"), { childList: true, subtree: true });
