// The games that this browser keeps. A transaction checks and writes in one step, so two tabs cannot
// overwrite each other.

import { notify } from "../notices.js";
import { say } from "../words.js";

/**
 * @typedef {"connect4" | "yams" | "421"} GameName
 *
 * @typedef {object} Saved
 * @property {string} id
 * @property {GameName} game
 * @property {string} record It is the text of a saved game, which only the engine reads.
 * @property {Record<string, string>} summary It describes the game in each language.
 * @property {boolean} isOver
 * @property {string} [moves] A game of Connect Four has them, for its analysis and its puzzles.
 * @property {number} time
 */

const FORMAT_VERSION = 1;

/** Games that could not be stored last as long as the page. @type {Map<string, Saved>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("pascaline", FORMAT_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = () => (database = undefined);
      resolve(request.result);
    };
  });
}

/**
 * Gives the result of a request, once its whole transaction has been committed.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest} start
 */
async function transact(mode, start) {
  database ??= connect();
  const transaction = (await database).transaction("games", mode);
  const request = start(transaction.objectStore("games"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * @param {string} id
 * @returns {Promise<Saved | undefined>}
 */
export async function loadGame(id) {
  return unsaved.get(id) ?? transact("readonly", (games) => games.get(id)).catch(() => undefined);
}

/**
 * The latest comes first.
 * @returns {Promise<Saved[]>}
 */
export async function listGames() {
  /** @type {Saved[]} */
  const stored = await transact("readonly", (games) => games.getAll()).catch(() => []);
  const all = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return all.sort((a, b) => b.time - a.time);
}

/**
 * Stores a game, and gives its id. That is a new one if another tab has played on in the meantime.
 * @param {Saved} saved
 * @param {string} [before] The record that the game had before this move.
 */
export async function saveGame(saved, before) {
  let { id } = saved;
  try {
    await transact("readwrite", (games) => {
      const found = games.get(id);
      found.onsuccess = () => {
        const stored = found.result?.record;
        if (stored && stored !== before && stored !== saved.record) id = newId();
        games.put({ ...saved, id });
      };
      return found;
    });
    unsaved.delete(saved.id);
  } catch {
    id = saved.id;
    if (!unsaved.has(id)) notify("storage", say("play-not-saved"));
    unsaved.set(id, saved);
  }
  return id;
}

/** @param {string} id */
export async function deleteGame(id) {
  unsaved.delete(id);
  await transact("readwrite", (games) => games.delete(id)).catch(() => {});
}
