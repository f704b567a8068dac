// All that is asked of the server: its words, and its answers.

/** @typedef {{message: string, hints?: string[], details?: string[], line?: number, excerpt?: string[]}} Note */

/** @type {{lang: string, words: Record<string, string>}} */
let catalogue = { lang: "", words: {} };

/** The server's reason for not answering. */
export class Refusal extends Error {
  /** @param {Note} note */
  constructor(note) {
    super(note.message);
    this.note = note;
  }
}

export function language() {
  return catalogue.lang;
}

/** @param {string} key */
export function say(key) {
  return catalogue.words[key] ?? key;
}

/**
 * With no language given, the server chooses.
 * @param {string | null} wanted
 */
export async function loadWords(wanted) {
  if (catalogue.lang && (!wanted || wanted === catalogue.lang)) return;
  catalogue = await (await fetch(`words?lang=${encodeURIComponent(wanted ?? "")}`)).json();
}

/**
 * @param {string} route
 * @param {Record<string, unknown>} question
 * @param {AbortSignal} [signal]
 */
export async function ask(route, question, signal) {
  const response = await fetch(`api/${route}?lang=${language()}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal,
  });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}
