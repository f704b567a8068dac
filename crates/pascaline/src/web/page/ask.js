// Puts a question to the engine, wherever it runs.

import { send } from "./engine.js";
import { Refusal } from "./refusal.js";

/** @import { Options } from "./engine.js" */

/**
 * Gives the body of the answer, or throws the engine's refusal.
 * @param {string} route
 * @param {Record<string, unknown>} keys
 * @param {Options} options
 */
export async function askForFile(route, keys, options = {}) {
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  const { isOk, body } = await send(route, JSON.stringify(keys, whole), options);
  if (isOk) return body;
  const { error, aids } = JSON.parse(await body.text());
  throw new Refusal(error, aids);
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} keys
 * @param {Options} options
 */
export async function ask(route, keys, options = {}) {
  return JSON.parse(await (await askForFile(route, keys, options)).text());
}
