// The server's drawing, with its values under the pointer or the arrow keys.

import { element } from "./dom.js";
import { say } from "./server.js";

/**
 * @typedef {{x: number, title: string, values: string[]}} Stop
 * @typedef {{svg: string, top: number, bottom: number, stops: Stop[]}} Drawing Places are shares of its size.
 */

/** The one way from text to markup that the page's policy allows. The server has escaped all names. */
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("chart", {
  createHTML: (/** @type {string} */ svg) => svg,
});

/** @param {Drawing} drawing */
export function chart({ svg, top, bottom, stops }) {
  const picture = new DOMParser().parseFromString(
    policy?.createHTML(svg) ?? svg,
    "image/svg+xml",
  ).documentElement;
  picture.setAttribute("aria-hidden", "true");
  const [line, tip] = [
    element("div", { class: "hairline", hidden: "" }),
    element("div", { class: "tip", "aria-live": "polite" }),
  ];
  const figure = element("figure", { tabindex: "0", "aria-label": say("page-chart") }, [
    picture,
    line,
    tip,
  ]);
  Object.assign(line.style, { top: `${100 * top}%`, height: `${100 * (bottom - top)}%` });
  let current = -1;

  /** @param {number} index Of the stop, or -1 for none. */
  function show(index) {
    const stop = stops[(current = index)];
    line.hidden = !stop;
    if (!stop) return tip.replaceChildren();
    tip.replaceChildren(
      element("strong", {}, [stop.title]),
      ...stop.values.map((value) => element("div", {}, [value])),
    );
    line.style.left = `${100 * stop.x}%`;
    const [left, right] =
      stop.x < 0.5 ? [`${100 * stop.x + 1}%`, ""] : ["", `${101 - 100 * stop.x}%`];
    Object.assign(tip.style, { bottom: `${101 - 100 * bottom}%`, left, right });
  }

  /** @param {PointerEvent} event */
  function point(event) {
    const box = figure.getBoundingClientRect();
    const distances = stops.map((stop) =>
      Math.abs(stop.x - (event.clientX - box.left) / box.width),
    );
    show(distances.indexOf(Math.min(...distances)));
  }

  figure.addEventListener("pointermove", point);
  figure.addEventListener("pointerdown", point);
  figure.addEventListener("pointerleave", (event) => event.pointerType === "touch" || show(-1));
  figure.addEventListener("blur", () => show(-1));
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
