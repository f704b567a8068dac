// Shows a tool that draws its own screen. Their code is only fetched when one is opened.

import { byId } from "./dom.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

/**
 * @import { Values } from "./tools/fields.js"
 *
 * @typedef {object} Address
 * @property {Values} values The address holds these.
 * @property {(changes: Values) => void} keep Changes the address in place.
 * @property {(tool: string, values: Values) => string} linkTo
 * @property {(files: File[]) => void} openFiles
 *
 * @typedef {Address & {holder: HTMLElement, signal: AbortSignal}} Screen The signal says that it was closed.
 */

let shown = new AbortController();

export function closeScreen() {
  shown.abort();
  byId("screen").replaceChildren();
}

/**
 * @param {string} tool
 * @param {Address} address
 */
export async function openScreen(tool, address) {
  closeScreen();
  shown = new AbortController();
  const { signal } = shown;
  try {
    const { show } = await import("./games/index.js");
    await show(tool, { ...address, holder: byId("screen"), signal });
  } catch (error) {
    if (signal.aborted) return;
    console.error(error);
    notify("screen", say("page-no-screen"));
  }
}
