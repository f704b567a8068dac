// The page's sentences, in the language that is in use.

import { glued } from "./dom.js";

/** @typedef {{lang: string, words: Record<string, string>}} Catalogue */

/** @type {Catalogue} */
let catalogue = { lang: "", words: {} };

/** @param {Catalogue} loaded */
export function useCatalogue(loaded) {
  catalogue = loaded;
}

/**
 * Adds the sentences of another topic, unless the language has changed since they were asked for.
 * @param {Catalogue} loaded
 */
export function addWords({ lang, words }) {
  if (lang === catalogue.lang) Object.assign(catalogue.words, words);
}

/** It is empty until a catalogue is loaded. */
export function language() {
  return catalogue.lang;
}

/**
 * A text that is no key, such as a game's name, is given back as it is.
 * @param {string} key
 * @param {Record<string, string | number>} values Each replaces `%name%`.
 */
export function say(key, values = {}) {
  const text = Object.hasOwn(catalogue.words, key) ? catalogue.words[key] : key;
  const filled = text.replace(
    /%(\w+)%/g,
    (whole, name) => values[name]?.toLocaleString(language()) ?? whole,
  );
  return glued(filled);
}
