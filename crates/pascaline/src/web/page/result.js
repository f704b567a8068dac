// Asks the current question, and shows its answer or the reason why it has none.

import { showAids } from "./answer/aids.js";
import { answer } from "./answer/blocks.js";
import { note } from "./answer/notes.js";
import { ask, askForFile } from "./ask.js";
import { button, byId, refill, saveAs } from "./dom.js";
import { CAN_TRY_HARDER } from "./engine.js";
import { markFault } from "./form/form.js";
import { showNames } from "./form/names.js";
import { Refusal } from "./refusal.js";
import { keysOf } from "./tools/fields.js";
import { showWaiting } from "./waiting.js";
import { language, say } from "./words.js";

/** @import { Question } from "./tools/fields.js" */

/** The padding around a chart, on both sides. */
const MARGINS = 34;

let pending = new AbortController();
let chartWidth = 0;
/** Whether the limits were raised for the current question. */
let triesHarder = false;

/** Whatever was asked before is dropped, so that a slow answer never replaces a newer one. */
export function dropPending() {
  pending.abort();
  pending = new AbortController();
  byId("result").setAttribute("aria-busy", "false");
}

/** @param {boolean} isStale Whether the answer in view is that of an earlier question. */
function markStale(isStale) {
  byId("answer").classList.toggle("stale", isStale);
  byId("answer").inert = isStale;
}

export function clearResult() {
  for (const id of ["error", "aids", "answer"]) byId(id).replaceChildren();
  byId("exports").hidden = true;
}

/** Whether the chart was drawn for another width. */
export function needsRedrawing() {
  const isShown =
    byId("answer").querySelector("figure") && !byId("answer").classList.contains("stale");
  return isShown && Math.abs(byId("answer").clientWidth - MARGINS - chartWidth) > 60;
}

/**
 * @param {Refusal} refusal
 * @param {(harder: boolean) => void} retry
 * @param {number} [line] Where the fault is in the editor.
 */
function showError({ note: cause }, retry, line) {
  const shown = note(cause, "error", line);
  if (cause.code === "server")
    shown.append(button(say("page-try-again"), () => retry(triesHarder)));
  if (cause.code === "budget" && CAN_TRY_HARDER && !triesHarder)
    shown.append(button(say("page-try-harder"), () => retry(true)));
  byId("error").replaceChildren(shown);
}

/**
 * @param {boolean} hasCsv
 * @param {boolean} hasChart
 */
function showExports(hasCsv, hasChart) {
  byId("exports").hidden = false;
  byId("csv").hidden = !hasCsv;
  byId("titles").hidden = !hasCsv || language() !== "fr";
  byId("svg").hidden = !hasChart;
}

/**
 * @param {Question} question
 * @param {Refusal} refusal
 */
export function refuse(question, refusal) {
  dropPending();
  showError(refusal, (harder) => update(question, harder), markFault(refusal.aids));
  showNames(question, refusal.aids.unset_names);
  showAids(question, refusal.aids);
  markStale(true);
  byId("summary").textContent = "";
  byId("exports").hidden = true;
  if (refusal.aids.has_csv) showExports(true, false);
}

/**
 * @param {Question} question
 * @param {import("./answer/blocks.js").Page} page
 */
function show(question, page) {
  markFault({});
  byId("error").replaceChildren();
  showNames(question, page.aids.unset_names);
  showAids(question, page.aids);
  markStale(false);
  refill(byId("answer"), answer(page, question));
  const headline = [".verdict", ".cards div", ".throw", "h3"]
    .map((selector) => byId("answer").querySelector(selector))
    .find(Boolean);
  byId("summary").textContent = headline instanceof HTMLElement ? headline.innerText : "";
  showExports(Boolean(page.aids.has_csv), page.charts.length > 0);
}

/** Starts a wait, and gives the options of the request that it is for. */
function startWaiting(/** @type {() => void} */ onSlow) {
  dropPending();
  byId("result").setAttribute("aria-busy", "true");
  const { signal } = pending;
  return { signal, triesHarder, onProgress: showWaiting(signal, onSlow) };
}

/**
 * @param {Question} question
 * @param {boolean} harder
 */
export async function update(question, harder = false) {
  triesHarder = harder;
  const options = startWaiting(() => {
    markFault({});
    byId("error").replaceChildren();
    markStale(true);
    byId("exports").hidden = true;
  });
  try {
    chartWidth = byId("answer").clientWidth - MARGINS;
    const keys = { ...keysOf(question), format: "page", chart_width: chartWidth };
    const page = await ask(question.tool.route, keys, options);
    if (options.signal.aborted) return;
    dropPending();
    show(question, page);
  } catch (error) {
    if (!options.signal.aborted) refuse(question, Refusal.from(error));
  }
}

/** @param {Question} question */
export function redraw(question) {
  return update(question, triesHarder);
}

/**
 * @param {Question} question
 * @param {"csv" | "svg"} format
 * @param {boolean} harder
 */
export async function save(question, format, harder = triesHarder) {
  triesHarder = harder;
  byId("error").replaceChildren();
  const options = startWaiting(() => {});
  try {
    const keys = { ...keysOf(question), all: undefined, exact: undefined };
    const decimal_comma = format === "csv" && language() === "fr";
    const french_titles = decimal_comma && Boolean(byId("titles").querySelector(":checked"));
    const style = { format, decimal_comma, french_titles };
    const body = await askForFile(question.tool.route, { ...keys, ...style }, options);
    // Without the mark, spreadsheets misread accents. The French form already has it.
    const mark = format === "csv" && !decimal_comma ? "\ufeff" : "";
    saveAs(`pascaline.${format}`, new Blob([mark, body], { type: body.type }));
  } catch (error) {
    if (options.signal.aborted) return;
    showError(Refusal.from(error), (harder) => save(question, format, harder));
  }
  if (!options.signal.aborted) dropPending();
}
