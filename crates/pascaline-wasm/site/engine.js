// Reaches the engine in a worker. On the static site this takes the place of the page's `engine.js`.

import { buildFor } from "./builds.js";
import { keepOffline } from "./offline.js";
import { language } from "./words.js";
import { runInWorker } from "./workers.js";

export const LARGEST_FILE_MB = 20;
export const CAN_TRY_HARDER = true;
export const FOOTER = "page-footer-site";

/** Work is in billions of steps, and memory in megabytes. The usual limits suit a phone. */
const USUAL_LIMITS = { work: 5, memory: 256 };
const HIGH_LIMITS = { work: 100, memory: 1536 };

/**
 * With no language given, the browser's first one that Pascaline has is used.
 * @param {string | null} wanted
 * @returns {Promise<import("./words.js").Catalogue>}
 */
export async function fetchWords(wanted, topic = "page") {
  const codes = [wanted ?? "", ...navigator.languages].map((code) => code.split("-")[0]);
  const lang = codes.find((code) => ["en", "fr"].includes(code)) ?? "en";
  return (await fetch(new URL(`words/${topic}-${lang}.json`, import.meta.url))).json();
}

/**
 * @param {string} route
 * @param {string} keys A JSON object.
 * @param {{signal?: AbortSignal, onProgress?: (steps: number) => void, triesHarder?: boolean}} options
 */
export async function send(route, keys, options) {
  const limits = options.triesHarder ? HIGH_LIMITS : USUAL_LIMITS;
  const job = { build: buildFor(route, keys), route, keys, lang: language(), ...limits };
  const reply = await runInWorker(job, options);
  keepOffline();
  return { isOk: reply.status === 200, body: new Blob([reply.body], { type: reply.kind }) };
}
