// What the browser remembers between visits: the language, and what was typed in each tool.

import { notify } from "./notices.js";
import { say } from "./words.js";

/** The number is the version of the format. */
const PREFIX = "pascaline/1/";

let hasWarned = false;

/**
 * It is empty if nothing was stored, or if storage is refused or damaged.
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function recall(name) {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}"));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {Record<string, string>} values
 */
export function remember(name, values) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(values));
  } catch {
    if (!hasWarned) notify("storage", say("page-no-storage"));
    hasWarned = true;
  }
}
