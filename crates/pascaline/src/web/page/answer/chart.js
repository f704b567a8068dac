// The engine's drawing, with its values under the pointer or the arrow keys.

import { element } from "../dom.js";
import { say } from "../words.js";

/**
 * @typedef {{text: string, name: string | null, colour: number}} StopValue
 * @typedef {{x: number, title: string, values: StopValue[]}} Stop
 * @typedef {{svg: string, top: number, bottom: number, stops: Stop[]}} Drawing Places are shares of its size.
 */

/** The values keep so many pixels from the pointer and from the window's edges. */
const CLEARANCE = 12;

/** The one way from text to markup that the page's policy allows. The engine has escaped all names. */
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("chart", {
  createHTML: (/** @type {string} */ svg) => svg,
});

/** @param {StopValue} value */
function valueLine({ text, name, colour }) {
  if (name === null) return element("div", {}, [text]);
  return element("div", {}, [element("i", { class: `series-${colour}` }), `${text} · ${name}`]);
}

/**
 * Puts the values beside a point of the window, and wholly inside the window.
 * @param {HTMLElement} tip
 * @param {number} x
 * @param {number} y
 */
function place(tip, x, y) {
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (/** @type {number} */ wanted, /** @type {number} */ most) =>
    `${Math.max(CLEARANCE, Math.min(wanted, most - CLEARANCE))}px`;
  const left =
    x < clientWidth - tip.offsetWidth - 2 * CLEARANCE
      ? x + CLEARANCE
      : x - CLEARANCE - tip.offsetWidth;
  tip.style.left = within(left, clientWidth - tip.offsetWidth);
  tip.style.top = within(y - tip.offsetHeight - CLEARANCE, clientHeight - tip.offsetHeight);
}

/** @param {Drawing} drawing */
export function chart({ svg, top, bottom, stops }) {
  const picture = new DOMParser().parseFromString(
    policy?.createHTML(svg) ?? svg,
    "image/svg+xml",
  ).documentElement;
  picture.setAttribute("aria-hidden", "true");
  const line = element("div", { class: "hairline", hidden: "" });
  const tip = element("div", { class: "tip", "aria-live": "polite" });
  const figure = element("figure", { tabindex: "0", "aria-label": say("page-chart") }, [
    picture,
    line,
    tip,
  ]);
  line.style.top = `${100 * top}%`;
  line.style.height = `${100 * (bottom - top)}%`;
  let current = -1;

  /**
   * @param {number} index Of the stop, or -1 for none.
   * @param {number} [y] Where the pointer is in the window.
   */
  function show(index, y) {
    const stop = stops[index];
    current = index;
    line.hidden = !stop;
    if (!stop) return tip.replaceChildren();
    tip.replaceChildren(element("strong", {}, [stop.title]), ...stop.values.map(valueLine));
    line.style.left = `${100 * stop.x}%`;
    const box = figure.getBoundingClientRect();
    place(tip, box.left + stop.x * box.width, y ?? box.top + box.height / 2);
    addEventListener("scroll", hide, { once: true, passive: true });
  }

  function hide() {
    show(-1);
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const box = figure.getBoundingClientRect();
    const distances = stops.map((stop) =>
      Math.abs(stop.x - (event.clientX - box.left) / box.width),
    );
    show(distances.indexOf(Math.min(...distances)), event.clientY);
  }

  figure.addEventListener("pointermove", point);
  figure.addEventListener("pointerdown", point);
  figure.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hide());
  figure.addEventListener("blur", hide);
  figure.addEventListener("keydown", (event) => {
    const next = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: stops.length - 1,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    show(Math.max(0, Math.min(stops.length - 1, next)));
  });
  return figure;
}
