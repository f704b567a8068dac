// What only the static site does: its size, its workers, and life offline.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import {
  SITE,
  beforeFirstAnswer,
  chromiumOptions,
  compressedBytes,
  startProgram,
  startStatic,
} from "../hosts.js";
import { PHONE, SLOW_PROGRAM, drop, go, link, openAt, shows } from "./visit.js";

const STORED = { serviceWorkers: "allow" };

async function visit(t, hash, options, read) {
  const host = await startStatic(read);
  t.after(host.stop);
  return { host, page: await openAt(t, host.address + hash, options) };
}

test("a first answer takes 1 MB at most, from each of the small builds", async (t) => {
  for (const tool of ["home", "weapons", "yams"]) {
    const { host, page } = await visit(t, `#tab=${tool}`, STORED);
    await page.locator("#answer figure").waitFor();
    const first = beforeFirstAnswer(host.requests);
    assert.ok(first.some(({ url }) => url.endsWith(".wasm")));
    assert.ok(compressedBytes(first) <= 1_000_000, `${tool}: ${compressedBytes(first)} bytes`);
  }
});

test("after one visit everything works offline on a phone, and nothing was sent", async (t) => {
  const { host, page } = await visit(t, "", { ...STORED, ...PHONE });
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await shows(page, "35/6");
  await shows(page, "works offline", "#notices");
  host.stop();
  await page.goto("about:blank");
  await page.goto(`${host.address}#tab=connect4&moves=4453&lang=fr`);
  await shows(page, "perd en 18 coups", ".status");
  await drop(page, ["a.html", "<table><tr><th>Name<th>Damage<tr><td>Axe<td>1d12</table>"]);
  await shows(page, "6,5");
  assert.deepEqual(
    host.requests.filter(
      ({ method, url, body }) => method !== "GET" || url.includes("?") || !body.length,
    ),
    [],
  );
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(host.address)),
    [],
  );
});

test("the browser can install it as an app", async (t) => {
  const host = await startStatic();
  const folder = mkdtempSync(join(tmpdir(), "pascaline-"));
  const context = await chromium.launchPersistentContext(folder, chromiumOptions());
  t.after(async () => {
    await context.close();
    host.stop();
    rmSync(folder, { recursive: true });
  });
  const page = await context.newPage();
  await page.goto(host.address);
  await shows(page, "35/6");
  const session = await context.newCDPSession(page);
  assert.match((await session.send("Page.getAppManifest")).data, /standalone/);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a new version is offered, and keeps what was typed", async (t) => {
  const version = readdirSync(SITE).find((name) => name.startsWith("v"));
  let current = version;
  function read(path) {
    if (current !== version && path.startsWith(version)) throw new Error("the old version is gone");
    const bytes = readFileSync(join(SITE, path.replace(current, version)));
    return ["index.html", "service-worker.js"].includes(path)
      ? `${bytes}`.replaceAll(version, current)
      : bytes;
  }
  const { page } = await visit(t, "#tab=rolls", STORED, read);
  await shows(page, "works offline", "#notices");
  await page.getByLabel("Rolls").fill("5d5");
  await go(page, "#tab=anydice");
  await page.getByLabel("Program", { exact: true }).fill("output 7d7");
  current = "v-next";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByRole("button", { name: "Update" }).click();
  await page.locator("script[src^=v-next]").waitFor({ state: "attached" });
  await shows(page, "7 to 49");
  await go(page, "#tab=rolls");
  await shows(page, "5 to 25");
});

test("a site that cannot be stored says so, and still answers", async (t) => {
  function read(path) {
    if (path.endsWith("connect4_bg.wasm")) throw new Error("it is missing");
    return readFileSync(join(SITE, path));
  }
  const { page } = await visit(t, "", STORED, read);
  await shows(page, "could not be stored", "#notices");
  await page.goto(page.url().replace(/#.*|$/, "#tab=connect4"));
  await shows(page, "could not be downloaded", "#screen .note");
  await go(page, "#tab=dice");
  await shows(page, "21/36");
});

test("a roll too large for a phone is rounded, and higher limits make it exact", async (t) => {
  const question = { tab: "rolls", rolls: "20000d6", view: "summary" };
  const { page } = await visit(t, link(question));
  await shows(page, "the chances were rounded");
  await go(page, link({ ...question, exact: "1" }));
  await shows(page, "256 MB", "#error");
  await page.getByRole("button", { name: "higher limits" }).click();
  await shows(page, "70000");
});

test("work shows its progress, and a worker that dies is replaced", async (t) => {
  const { page } = await visit(t, link({ tab: "anydice", program: SLOW_PROGRAM }));
  await shows(page, "million steps", "#waiting");
  await page.getByLabel("Program", { exact: true }).fill("output 3d6");
  await shows(page, "3 to 18");
  for (const death of ["close()", "throw new WebAssembly.RuntimeError('unreachable')"]) {
    await page
      .workers()
      .at(-1)
      .evaluate(
        `Object.defineProperty(crypto, "getRandomValues", { value() { ${death}; globalThis.postMessage = () => {}; } }); 0`,
      );
    await page.getByLabel("Program", { exact: true }).press("Control+Enter");
    await shows(page, "ended without an answer", "#error");
    await page.getByRole("button", { name: "Try again" }).click();
    await shows(page, "3 to 18");
  }
});

test("under the server, Enter asks again after a failure", async (t) => {
  const host = await startProgram();
  t.after(host.stop);
  const page = await openAt(t, `${host.address}#tab=dice`);
  await shows(page, "21/36");
  await page.route(/api/, (route) => route.abort(), { times: 1 });
  await page.getByLabel("Dice", { exact: true }).fill("3");
  await shows(page, "does not answer", "#error");
  await page.keyboard.press("Enter");
  await shows(page, "15/216");
});
