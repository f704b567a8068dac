// The games, which draw their own screens. Their fields are only what the address holds.

import { RULES } from "./fields.js";

/** @import { Field, Tool, Values } from "./fields.js" */

/** @type {(name: string) => Field} */
const hidden = (name) => ({ name, label: "", kind: "hidden" });

/**
 * @param {string} title
 * @param {string} about
 * @param {string[]} keys
 * @returns {Tool}
 */
function screen(title, about, keys) {
  return { title, about, route: "", fields: keys.map(hidden), examples: [], hasScreen: true };
}

export const PLAY = {
  play_connect4: screen("page-tab-connect4", "page-about-connect4", ["game"]),
  play_yams: screen("Yams", "page-about-play-yams", ["game", "step", "replay"]),
  play_421: screen("421", "page-about-play-421", ["game", "step", "replay"]),
  puzzles: screen("page-tab-puzzles", "page-about-puzzles", ["moves"]),
  connect4: screen("page-tab-analysis", "page-about-analysis", ["moves", "step", "then"]),
  house_rules: screen("page-house-rules", "page-about-house-rules", ["rule_file"]),
  blank_pad: {
    ...screen("page-tab-blank-pad", "page-about-blank-pad", []),
    fields: [
      { ...hidden("rules"), choices: RULES },
      { ...hidden("rule_file"), when: (/** @type {Values} */ values) => values.rules === "house" },
    ],
  },
  games: screen("page-tab-games", "page-about-games", []),
};
