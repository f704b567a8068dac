// The games, which draw their own screens. Their fields are only what the address holds.

/** @import { Tool } from "./fields.js" */

/**
 * @param {string} title
 * @param {string} about
 * @param {string[]} keys
 * @returns {Tool}
 */
function screen(title, about, keys) {
  const fields = keys.map((name) => ({ name, label: "", kind: /** @type {const} */ ("hidden") }));
  return { title, about, route: "", fields, examples: [], hasScreen: true };
}

export const PLAY = {
  play_connect4: screen("page-tab-connect4", "page-about-connect4", ["game"]),
  play_yams: screen("Yams", "page-about-play-yams", ["game", "step", "replay"]),
  play_421: screen("421", "page-about-play-421", ["game", "step", "replay"]),
  puzzles: screen("page-tab-puzzles", "page-about-puzzles", ["moves"]),
  connect4: screen("page-tab-analysis", "page-about-analysis", ["moves", "step", "then"]),
  games: screen("page-tab-games", "page-about-games", []),
};
