// What the tests share. Each file runs against the static site, and most against `pascaline serve` too.

import assert from "node:assert/strict";
import { after, before, describe } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { launch, startProgram, startStatic } from "../hosts.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/** Opens a page that fails its test on any script error or breach of its policy. */
export async function openAt(t, address, { beforeLoad, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await beforeLoad?.(page);
  await page.goto(address);
  return page;
}

/** Declares the same tests for both ways of reaching the engine. */
export function onBothHosts(declare) {
  for (const [name, start] of Object.entries({
    "the site": startStatic,
    "the server": startProgram,
  })) {
    describe(name, () => {
      let host;
      before(async () => (host = await start()));
      after(() => host.stop());
      declare((t, hash = "", options = {}) => openAt(t, host.address + hash, options));
    });
  }
}

export const shows = (page, text, within = "#answer:not(.stale)") =>
  page.locator(within, { hasText: text }).first().waitFor();

export const settled = (page) =>
  page.locator("#result[aria-busy=false]").waitFor({ state: "attached" });

/** Follows a link of the page, and waits for its answer. */
export async function go(page, hash) {
  await page.evaluate((hash) => {
    const changed = new Promise((resolve) =>
      addEventListener("hashchange", resolve, { once: true }),
    );
    if (location.hash === hash) return;
    location.hash = hash;
    return changed.then(() => {});
  }, hash);
  await settled(page);
}

/** Drops files, each a name and its text or its bytes. */
export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, contents] of files)
      transfer.items.add(
        new File([Array.isArray(contents) ? new Uint8Array(contents) : contents], name),
      );
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function isInView(locator) {
  await locator.waitFor();
  return locator.evaluate((element) => {
    const box = element.getBoundingClientRect();
    return (
      box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1
    );
  });
}

/** It needs a page that bypasses its content policy. */
export async function isAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    [],
    page.url(),
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, page.url());
  assert.doesNotMatch(await page.locator("body").innerText(), /(page|play)-[a-z]|%\w+%/);
}

export const link = (values) => `#${new URLSearchParams(values)}`;

/** It takes many seconds, in steps that are each small. */
export const SLOW_PROGRAM = "loop A over {1..99999} { loop B over {1..99999} { C: A } }\noutput 1";
