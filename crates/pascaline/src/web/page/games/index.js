// The way in to every screen of the games, with the words and the styles that they need.

import { element } from "../dom.js";
import { fetchWords } from "../engine.js";
import { addWords, language } from "../words.js";
import { showAnalysis } from "./connect4/analysis.js";
import { playConnect4 } from "./connect4/game.js";
import { showPuzzles } from "./connect4/puzzles.js";
import "./input.js";
import { showList } from "./list.js";
import { showBlankPad } from "./pads/blank.js";
import { showRulesForm } from "./pads/form.js";
import { applySettings } from "./settings.js";
import { showSetup } from "./setup.js";
import { playTabletop } from "./tabletop/game.js";
import { showReplay } from "./tabletop/replay.js";

/** @import { Screen } from "../screens.js" */

const STYLES = ["games", "connect4", "tabletop", "pads"];

/** @type {Promise<unknown> | undefined} */
let styles;
/** @type {Map<string, import("../words.js").Catalogue>} */
const catalogues = new Map();

/** @param {string} name */
function loadStyle(name) {
  const href = new URL(`styles/${name}.css`, import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) =>
    Object.assign(link, { onload: resolve, onerror: reject }),
  );
}

async function prepare() {
  const lang = language();
  styles ??= Promise.all(STYLES.map(loadStyle));
  styles.catch(() => (styles = undefined));
  const [catalogue] = await Promise.all([catalogues.get(lang) ?? fetchWords(lang, "play"), styles]);
  catalogues.set(lang, catalogue);
  addWords(catalogue);
  applySettings();
}

/**
 * @param {"421" | "yams"} game
 * @param {Screen} screen
 */
function showTabletop(game, screen) {
  const { values } = screen;
  if (values.replay || (values.game && values.step)) return showReplay(game, screen);
  return values.game ? playTabletop(game, screen) : showSetup(game, screen);
}

/** @type {Record<string, (screen: Screen) => Promise<void>>} */
const SCREENS = {
  play_connect4: (screen) =>
    screen.values.game ? playConnect4(screen) : showSetup("connect4", screen),
  play_yams: (screen) => showTabletop("yams", screen),
  play_421: (screen) => showTabletop("421", screen),
  puzzles: showPuzzles,
  connect4: showAnalysis,
  house_rules: showRulesForm,
  blank_pad: showBlankPad,
  games: showList,
};

/**
 * @param {string} tool
 * @param {Screen} screen
 */
export async function show(tool, screen) {
  await prepare();
  if (!screen.signal.aborted) await SCREENS[tool](screen);
}
