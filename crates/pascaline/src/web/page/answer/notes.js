// An error or a warning, with its place and its hints.

import { element, prose } from "../dom.js";
import { say } from "../words.js";

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/**
 * @param {import("../refusal.js").Note} note
 * @param {"error" | "warning"} kind
 * @param {number} [line] It is the line in the editor, or 0 if there is only one.
 */
export function note({ message, hints = [], details = [], excerpt }, kind, line) {
  const where = line ? say("page-at-line", { line }) + " · " : "";
  const shown = element("div", { class: `note ${kind}` }, [
    element("strong", {}, prose(where + capitalised(message))),
  ]);
  if (excerpt) {
    const [before, marked, after] = excerpt;
    shown.append(
      element("pre", {}, [before, element("mark", {}, [marked || "\u00a0\u00a0"]), after]),
    );
  }
  for (const text of [...details, ...hints])
    shown.append(element("p", {}, prose(capitalised(text))));
  return shown;
}
