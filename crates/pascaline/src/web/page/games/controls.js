// The small parts that the games' screens share.

import { note } from "../answer/notes.js";
import { button, element, prose } from "../dom.js";
import { notify } from "../notices.js";
import { say } from "../words.js";

/** @import { Refusal } from "../refusal.js" */

/**
 * A button that is off keeps the keyboard's focus, which a disabled one would lose at each move.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} act
 * @param {{isOff?: boolean, isMain?: boolean, name?: string}} options
 */
export function control(id, label, act, { isOff = false, isMain = false, name } = {}) {
  const made = button(label, () => isOff || act(), { id, "aria-disabled": `${isOff}` });
  made.classList.toggle("main", isMain);
  if (name) made.setAttribute("aria-label", name);
  return made;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange
 */
export function checkbox(id, label, isOn, onChange) {
  const box = element("input", { id, type: "checkbox" });
  box.checked = isOn;
  box.addEventListener("change", () => onChange(box.checked));
  return element("label", { class: "check" }, [box, label]);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(id, label, input) {
  input.id = id;
  return element("div", { class: "field half" }, [element("label", { for: id }, [label]), input]);
}

/**
 * @param {[string, string][]} choices Values and their labels.
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function menu(choices, value, onChange) {
  const options = choices.map(([choice, label]) => element("option", { value: choice }, [label]));
  const made = element("select", {}, options);
  made.value = value;
  made.addEventListener("change", () => onChange(made.value));
  return made;
}

/**
 * @param {string} href
 * @param {string} label
 */
export function linkButton(href, label) {
  return element("a", { href, class: "button" }, [label]);
}

/** @param {(Node | string)[]} children */
export function row(children) {
  return element("div", { class: "row" }, children);
}

/**
 * @param {string} text
 * @param {string} look
 */
export function paragraph(text, look = "") {
  return element("p", { class: look }, prose(text));
}

/** @param {import("./turns.js").Comment | null | undefined} comment */
export function commentBox(comment) {
  return comment ? paragraph(comment.text, comment.is_mistake ? "coach wrong" : "coach right") : "";
}

/**
 * @param {Refusal | undefined} refusal
 * @param {() => unknown} retry It is offered if the same request may work the next time.
 */
export function errorBox(refusal, retry) {
  if (!refusal) return "";
  const shown = note(refusal.note, "error");
  shown.setAttribute("role", "alert");
  if (refusal.note.code !== "input") shown.append(control("retry", say("page-try-again"), retry));
  return shown;
}

/** @type {WeakSet<object>} */
const revealed = new WeakSet();

/**
 * Scrolls to an element, only once for each cause, such as a hint or an error.
 * @param {Element | null} shown
 * @param {object | null | undefined} cause
 */
export function reveal(shown, cause) {
  if (!cause || revealed.has(cause)) return;
  revealed.add(cause);
  shown?.scrollIntoView({ block: "nearest" });
}

/** It only comes into view if the wait lasts. */
export function waitingSign() {
  return element("progress", { class: "thinking", "aria-label": say("play-thinking") });
}

/** Gives an element that a screen reader reads out, and the function that changes its text. */
export function announcer() {
  const region = element("p", { class: "unseen", role: "status" });
  const announce = (/** @type {(string | null | undefined)[]} */ ...sentences) => {
    const text = sentences.filter(Boolean).join(" ");
    if (region.textContent !== text) region.textContent = text;
  };
  return { region, announce };
}

/**
 * Listens for the keys that are pressed outside any text box or menu.
 * @param {AbortSignal} signal
 * @param {(key: string) => unknown} onKey It is given a digit whatever the keyboard's layout, and gives false for a key that it does not use.
 */
export function onKeys(signal, onKey) {
  const listen = (/** @type {KeyboardEvent} */ event) => {
    const isTyping = /** @type {Element} */ (event.target).matches?.(
      "select, input:not([type=checkbox])",
    );
    if (isTyping || event.ctrlKey || event.altKey || event.metaKey) return;
    const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
    if (event.repeat && /^\d$/.test(key)) return;
    if (onKey(key) !== false) event.preventDefault();
  };
  addEventListener("keydown", listen, { signal });
}

/**
 * @param {AbortSignal} signal
 * @param {(steps: number) => void} move It is given -1 for the left arrow, and 1 for the right one.
 */
export function onArrows(signal, move) {
  onKeys(signal, (key) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[key];
    return steps !== undefined && move(steps);
  });
}

/**
 * Gives the buttons and the slider that move through a game, and the function that updates them.
 * @param {(step: number) => void} go
 */
export function stepper(go) {
  const slider = element("input", { type: "range", min: "0", "aria-label": say("play-step") });
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  const count = element("output");
  /** @type {[string, string, () => number][]} */
  const steps = [
    ["«", "play-first", () => 0],
    ["‹", "play-previous", () => slider.valueAsNumber - 1],
    ["›", "play-next", () => slider.valueAsNumber + 1],
    ["»", "play-last", () => Number(slider.max)],
  ];
  const buttons = steps.map(([sign, key, target]) =>
    button(sign, () => go(target()), { "aria-label": say(key), title: say(key) }),
  );
  const root = element("div", { class: "stepper" }, [slider, row([...buttons, count])]);
  const update = (/** @type {number} */ step, /** @type {number} */ last) => {
    slider.max = `${last}`;
    slider.value = `${step}`;
    count.textContent = say("play-step-of", { step, last });
  };
  return { root, update };
}

/** @param {string} hash */
export async function copyLink(hash) {
  const { href } = new URL(hash, location.href);
  try {
    await navigator.clipboard.writeText(href);
    notify("link", say("page-link-copied"), { isBrief: true });
  } catch {
    const box = element("input", { readonly: "", value: href, "aria-label": say("play-link") });
    notify("link", say("play-link"), { action: box });
    box.select();
  }
}
