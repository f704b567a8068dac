// What the tests of the games share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** With these options the computer does not pause, and nothing moves. */
export const HURRIED = {
  beforeLoad: (page) =>
    page.addInitScript(() => {
      localStorage["pascaline/1/games"] ??= '{"quick": "true", "motion": "false"}';
    }),
};

export const idle = (page) => page.locator("#screen[aria-busy=false] .game").waitFor();

/** Presses a button by its id, and waits for the computer's reply. Two quick taps would count as one. */
export async function press(page, id) {
  const button = page.locator(`#${id}:not([aria-disabled=true])`);
  await (page.viewportSize().width < 500 ? button.press("Enter") : button.click());
  await idle(page);
}

/** Fills in the form of a new game, and starts it. */
export async function start(page, choices = {}) {
  for (const [label, value] of Object.entries(choices)) {
    const field = page.locator("#screen").getByLabel(label, { exact: typeof value === "string" });
    if (value === true) await field.check();
    else if (label.startsWith("Name")) await field.fill(value);
    else await field.selectOption(value);
  }
  await press(page, "start");
}

/** A reload must show the same as was seen before it. */
export async function reloadsAsItWas(page, selector) {
  const seen = () => page.locator(selector).ariaSnapshot();
  const before = await seen();
  await page.reload();
  await idle(page);
  assert.equal(await seen(), before);
}

export async function copiedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator("#share-game").click();
  await page.locator("#notice-link").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const fixture = (name) => readFileSync(`crates/pascaline/tests/fixtures/${name}`, "utf8");
