// The address, the back button, drafts, the language, and waiting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SLOW_PROGRAM, go, link, onBothHosts, settled, shows } from "./visit.js";

/** The first release made these links. */
const RELEASED = [
  ["#tab=dice&count=3&faces=6&target=10&view=at-least&all=1&exact=1", /Exactly 10\s*12.50/],
  ["#tab=rolls&rolls=%28n%29d10cs%3E%3D8+%3E%3D+3&for=n%3D3..12&dialect=foundry", /n=3\s*27\/1000/],
  [
    "#start&tab=anydice&program=output+3d6+named+%22three%22&view=at-least&transposed=1&end",
    "three",
  ],
  [
    "#tab=weapons&weapons=&table=a.csv%3ATixBLEIKQXhlLDFkNCwxZDEyCg%3D%3D&ac=10..12&hp=9&to_hit=2&armor=1&name_column=N&damage_column=B",
    /Axe.*1d12/s,
  ],
  ["#tab=quatre21&aim=beat&hand=221&throws=1", "71/72"],
  ["#tab=yams&rules=yatzy&dice=666", "Two pairs"],
  ["#tab=mere&lang=fr", "51,77"],
];

onBothHosts((visit) => {
  test("links of the first release open the same questions", async (t) => {
    const page = await visit(t);
    await shows(page, "1/6");
    for (const [hash, figure] of RELEASED) {
      await go(page, hash);
      await shows(page, figure);
      assert.equal(await page.locator("#notice-link").count(), 0, hash);
    }
  });

  test("the answer follows typing, and neither a reload nor the back button loses it", async (t) => {
    const page = await visit(t, "#tab=dice");
    await shows(page, /Exactly 7\s*16.67\s%\s*6\/36/, ".cards div");
    await page.getByLabel("Dice", { exact: true }).fill("3");
    await shows(page, "15/216", ".cards div");
    await page.reload();
    await shows(page, "15/216", ".cards div");
    await page.goBack();
    await shows(page, "6/36", ".cards div");
    assert.equal(await page.getByLabel("Dice", { exact: true }).inputValue(), "2");
  });

  test("a program that was gone back to outlives a change of tool and a reload", async (t) => {
    const page = await visit(t, "#tab=anydice");
    await page.getByLabel("Program", { exact: true }).fill("output 7d7");
    await shows(page, "7 to 49");
    await page.waitForTimeout(1600);
    await page.getByLabel("Program", { exact: true }).fill("output 1d3");
    await shows(page, "1 to 3");
    await page.goBack();
    await shows(page, "7 to 49");
    await page.locator("#tab-weapons").click();
    await shows(page, "Axe is best");
    await page.reload();
    await page.locator("#tab-anydice").click();
    await shows(page, "7 to 49");
  });

  test("refused or damaged storage gets a message, and questions are still answered", async (t) => {
    const refuse = () => {
      localStorage.setItem("pascaline/1/draft/dice", "{damaged");
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    };
    const page = await visit(t, "#tab=dice", { beforeLoad: (page) => page.addInitScript(refuse) });
    await page.getByLabel("Dice", { exact: true }).fill("3");
    await shows(page, "storage is full or refused", "#notices");
    await shows(page, "15/216");
  });

  test("French follows the browser, and a switch holds through the back button and a reload", async (t) => {
    const page = await visit(t, "#tab=dice&count=3&faces=6&target=10", { locale: "fr-FR" });
    await shows(page, /Exactement 10\s*12,50/, ".cards");
    await go(page, "#tab=mere");
    await page.getByRole("button", { name: "English" }).click();
    await shows(page, "51.77");
    await page.goBack();
    await shows(page, /Exactly 10\s*12.50/, ".cards");
    await page.reload();
    await shows(page, /Exactly 10\s*12.50/, ".cards");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  });

  test("a damaged link gets a message, and the next question is answered", async (t) => {
    const page = await visit(t, "#tab=anydice");
    await page.getByLabel("Program", { exact: true }).fill("output 1" + " + 1".repeat(200));
    await shows(page, "201");
    for (const [hash, message] of [
      [new URL(page.url()).hash.slice(0, -22), "incomplete"],
      ["#tab=anydi", "damaged"],
      ["#tab=dice&count=2&faces=6&view=at-lea", "damaged"],
      ["#tab=rolls&rolls=%C3", "damaged"],
      ["#tab=weapons&weapons=&table=a.csv%3ATix", "damaged"],
    ]) {
      await go(page, hash);
      await shows(page, message, "#error");
    }
    await go(page, "#tab=dice&count=2&faces=6&targ");
    await shows(page, "targ", "#notices");
    await shows(page, "35/6");
  });

  test("slow work replaces an old error with a sign of work, can be stopped, and never replaces a newer answer", async (t) => {
    const page = await visit(t, link({ tab: "anydice", program: "output" }));
    const program = page.getByLabel("Program", { exact: true });
    await page.locator("#error .note").waitFor();
    await program.fill(SLOW_PROGRAM);
    await shows(page, "Computing", "#waiting:not([hidden])");
    assert.equal(await page.locator("#error .note").count(), 0);
    await page.getByRole("button", { name: "Stop" }).click();
    await shows(page, "was stopped", "#error");
    await program.press("Control+Enter");
    await page.locator("#waiting").waitFor();
    await program.fill("output 4d6");
    await shows(page, "4 to 24");
    await settled(page);
    assert.ok(await page.locator("#waiting").isHidden());
  });
});
