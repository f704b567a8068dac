// The browser's side of `cargo xtask bench site`. It times one request or a list of them, or
// with none it weighs the site.

import { beforeFirstAnswer, compressedBytes, launch, startStatic } from "./hosts.js";

const RUNS = 10;
/** No run is started after so many milliseconds. */
const LONGEST_MS = 5000;

/**
 * It runs in the page, and times the whole trip to the worker and back.
 * @param {{route: string, keys: string, runs: number, longest: number}} job
 */
async function timeInPage({ route, keys, runs, longest }) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script")).src;
  const { send } = await import(new URL("engine.js", main).href);
  const times = [];
  const end = performance.now() + longest;
  let reply;
  while (times.length < 2 || (times.length < runs && performance.now() < end)) {
    const start = performance.now();
    reply = await send(route, keys, { triesHarder: true });
    times.push((performance.now() - start) / 1000);
  }
  return { first: times[0], best: Math.min(...times), body: await reply.body.text() };
}

/**
 * It runs in the page. It times each request once, and finds the longest that a timer had to wait.
 * @param {{route: string, requests: object[]}} job
 */
async function timeEachInPage({ route, requests }) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script")).src;
  const { send } = await import(new URL("engine.js", main).href);
  let stall = 0;
  let lastTick = performance.now();
  setInterval(() => {
    stall = Math.max(stall, (performance.now() - lastTick) / 1000);
    lastTick = performance.now();
  }, 10);
  const answers = [];
  for (const keys of requests) {
    const start = performance.now();
    const { body } = await send(route, JSON.stringify(keys), { triesHarder: true });
    answers.push({ seconds: (performance.now() - start) / 1000, body: await body.text() });
  }
  return { answers, stall };
}

// With no route, the second argument names the tool that is opened first.
const [route, keys] = process.argv.slice(2);
const host = await startStatic();
const browser = await launch();
try {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${host.address}#tab=${route ? "home" : keys}`);
  await page.locator("#notice-offline").waitFor();
  const kilobytes = (/** @type {typeof host.requests} */ requests) =>
    Math.ceil(compressedBytes(requests) / 1000);
  const distinct = [...new Map(host.requests.map((request) => [request.url, request])).values()];
  let result;
  if (!route)
    result = { first: kilobytes(beforeFirstAnswer(host.requests)), whole: kilobytes(distinct) };
  else if (keys.startsWith("["))
    result = await page.evaluate(timeEachInPage, { route, requests: JSON.parse(keys) });
  else result = await page.evaluate(timeInPage, { route, keys, runs: RUNS, longest: LONGEST_MS });
  console.log(JSON.stringify(result));
} finally {
  await browser.close();
  host.stop();
}
