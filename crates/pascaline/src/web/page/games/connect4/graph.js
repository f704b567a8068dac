// The graph of a game: a bar for each position, upwards when red wins it and downwards when yellow does.

import { element } from "../../dom.js";
import { say } from "../../words.js";

const HIGHEST_SCORE = 18;
/** The slowest win still gets a bar of this height, since who wins matters more than how soon. */
const LOWEST_BAR = 6;
const HALF = HIGHEST_SCORE + LOWEST_BAR + 6;
const STEP = 6;
/** A short game is not stretched over fewer steps than this. */
const FEWEST_STEPS = 20;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, children = []) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * @param {import("./analysis.js").Review} review
 * @param {number} current
 * @param {(step: number) => void} go
 */
export function graph({ graph: points, mistakes }, current, go) {
  const width = Math.max(points.length, FEWEST_STEPS) * STEP;
  const bar = (
    /** @type {{score: number, text: string}} */ { score, text },
    /** @type {number} */ step,
  ) => {
    const height = score === 0 ? 2 : LOWEST_BAR + Math.abs(score);
    const x = step * STEP;
    const y = { 1: -height, 0: -1, "-1": 0 }[Math.sign(score)] ?? 0;
    const look = { 1: "first", 0: "drawn", "-1": "second" }[Math.sign(score)] ?? "";
    const isMistake = mistakes.some(({ number }) => number === step);
    const made = shape("g", { class: step === current ? "current" : "" }, [
      shape("title", {}, [`${step}. ${text}`]),
      shape("rect", { class: "lane", x, y: -HALF, width: STEP, height: 2 * HALF }),
      shape("rect", { class: look, x: x + 0.5, y, width: STEP - 1, height }),
      isMistake
        ? shape("rect", { class: "mistake", x: x + 1.5, y: HALF - 5, width: STEP - 3, height: 4 })
        : "",
    ]);
    made.addEventListener("click", () => go(step));
    return made;
  };
  const frame = {
    viewBox: `0 ${-HALF} ${width} ${2 * HALF}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": say("play-graph"),
  };
  const axis = shape("rect", { class: "drawn", x: 0, y: -0.2, width, height: 0.4 });
  return element("figure", { class: "graph" }, [
    shape("svg", frame, [...points.map(bar), axis]),
    element("figcaption", { class: "faint" }, [say("play-graph")]),
  ]);
}
