// Every tool, by its name in the address, and the groups that lead to them.

import { ADVICE } from "./advice.js";
import { DESIGN } from "./design.js";
import { LEARN } from "./learn.js";
import { PLAY } from "./play.js";

/**
 * @import { Tool } from "./fields.js"
 * @typedef {{title: string, audience: string, picture: string, tools: string[]}} Group
 */

/** @type {Tool} */
const home = {
  title: "Pascaline",
  route: "dice",
  about: "page-about-home",
  fields: [
    { name: "rolls", label: "page-try", kind: "code", syntax: "roll", need: "page-need-roll" },
  ],
  examples: ["2d6", "4d6kh3", "d20+5 >= 15", "3d6!", "100d100"].map((rolls) => ({
    label: rolls,
    values: { rolls },
  })),
};

/** @type {Record<string, Tool>} */
export const TOOLS = { home, ...LEARN, ...DESIGN, ...PLAY, ...ADVICE };

/** @type {Group[]} */
export const GROUPS = [
  {
    title: "page-learn",
    audience: "page-learn-for",
    picture: "learn.svg",
    tools: Object.keys(LEARN),
  },
  {
    title: "page-design",
    audience: "page-design-for",
    picture: "design.svg",
    tools: Object.keys(DESIGN),
  },
  { title: "page-play", audience: "page-play-for", picture: "play.svg", tools: Object.keys(PLAY) },
  {
    title: "page-advice",
    audience: "page-advice-for",
    picture: "advice.svg",
    tools: Object.keys(ADVICE),
  },
];
