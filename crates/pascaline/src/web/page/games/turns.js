// Sends a game and an action to the engine, and makes what comes back fit to be stored.

import { ask } from "../ask.js";

/**
 * @import { GameName, Saved } from "./store.js"
 * @typedef {{text: string, is_mistake: boolean}} Comment
 */

/**
 * @template Scene, Advice
 * @typedef {object} Turn
 * @property {string} record
 * @property {Record<string, string>} summary
 * @property {boolean} is_over
 * @property {Scene} scene
 * @property {Advice | null} advice
 * @property {Comment | null} comment
 */

/** @type {Record<GameName, {title: string, tool: string}>} */
export const GAMES = {
  connect4: { title: "page-tab-connect4", tool: "play_connect4" },
  yams: { title: "Yams", tool: "play_yams" },
  421: { title: "421", tool: "play_421" },
};

/**
 * @param {GameName} game
 * @param {Record<string, unknown>} keys
 * @param {AbortSignal} [signal]
 * @returns {Promise<Turn<any, any>>}
 */
export function askGame(game, keys, signal) {
  // The largest sheets of Yams need more memory than a question is usually given.
  const options = { signal, triesHarder: true };
  return game === "connect4"
    ? ask("page/connect4/game", keys, options)
    : ask("page/tabletop/game", { game, ...keys }, options);
}

/**
 * @param {string} id
 * @param {GameName} game
 * @param {Turn<any, any>} turn
 * @returns {Saved}
 */
export function savedFrom(id, game, { record, summary, is_over, scene }) {
  const moves = game === "connect4" ? scene.moves : undefined;
  return { id, game, record, summary, isOver: is_over, moves, time: Date.now() };
}
