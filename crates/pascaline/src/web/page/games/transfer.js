// Moves a game in and out of the browser, as a file or in a link.

import { saveAs } from "../dom.js";
import { Refusal } from "../refusal.js";
import { say } from "../words.js";
import { control } from "./controls.js";
import { newId, saveGame } from "./store.js";
import { GAMES, askGame, savedFrom } from "./turns.js";

/** @import { GameName } from "./store.js" */

/** A link that unpacks to more bytes than a saved game may have is not read further. */
const LARGEST_SAVE = 1 << 20;

/**
 * @param {GameName} game
 * @param {string} record
 */
export function fileButton(game, record, id = "to-file") {
  return control(id, say("play-to-file"), () => {
    const day = new Date().toLocaleDateString("sv");
    saveAs(`${game}-${day}.json`, new Blob([record], { type: "application/json" }));
  });
}

/**
 * Stores the game that these keys start or hold, and gives the tool and the values that show it.
 * @param {GameName} game
 * @param {Record<string, unknown>} keys
 * @param {AbortSignal} [signal]
 * @returns {Promise<[string, import("../tools/fields.js").Values]>}
 */
export async function addGame(game, keys, signal) {
  const turn = await askGame(game, keys, signal);
  return [GAMES[game].tool, { game: await saveGame(savedFrom(newId(), game, turn)) }];
}

/** @param {string} record */
export async function packed(record) {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export async function unpacked(text) {
  let size = 0;
  const capped = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_SAVE) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(capped)).text();
  } catch {
    throw Refusal.ofInput("page-damaged-link");
  }
}
