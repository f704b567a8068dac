// Reaches the engine over HTTP. The static site replaces this module with one that uses a worker.

import { Refusal } from "./refusal.js";
import { language } from "./words.js";

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(steps: number) => void} [onProgress]
 * @property {boolean} [triesHarder] Whether to raise the limits on work and memory.
 *
 * @typedef {{isOk: boolean, body: Blob}} Reply
 */

/** With its encoding, a file must fit in a request. */
export const LARGEST_FILE_MB = 1;
export const CAN_TRY_HARDER = false;
export const FOOTER = "page-footer-server";

/**
 * With no language given, the server chooses.
 * @param {string | null} wanted
 * @returns {Promise<import("./words.js").Catalogue>}
 */
export async function fetchWords(wanted, topic = "page") {
  return (await fetch(`words/${topic}?lang=${wanted ?? ""}`)).json();
}

/**
 * @param {string} route
 * @param {string} keys A JSON object.
 * @param {Options} options
 * @returns {Promise<Reply>}
 */
export async function send(route, keys, { signal }) {
  try {
    const response = await fetch(`api/${route}?lang=${language()}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: keys,
      signal,
    });
    const body = await response.blob();
    // A proxy answers with a page of its own when the server is down.
    if (response.ok || body.type === "application/json") return { isOk: response.ok, body };
  } catch {
    signal?.throwIfAborted();
  }
  throw Refusal.ofEngine("page-no-server");
}
