// Yams and 421 in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HURRIED, copiedLink, idle, press, reloadsAsItWas, start } from "./playing.js";
import { PHONE, isAccessible, onBothHosts, shows } from "./visit.js";

const faces = (page) =>
  page.locator(".tray button").evaluateAll((dice) => dice.map((die) => die.dataset.face));
const isOn = async (page, id) => (await page.locator(`#${id}[aria-disabled=false]`).count()) > 0;
const isOver = (page) => isOn(page, "rematch");

async function enter(page, dice) {
  await page.keyboard.type(dice);
  await page.keyboard.press("Enter");
  await idle(page);
}

onBothHosts((visit) => {
  test("a whole game of Yams keeps its held dice, survives a reload, and is replayed from a link", async (t) => {
    const page = await visit(t, "#tab=play_yams", { ...HURRIED, ...PHONE, bypassCSP: true });
    await start(page, { Level: "child" });
    await page.getByLabel("Say at once").check();
    await press(page, "throw");
    const first = await faces(page);
    await page.locator("#die-2").tap();
    await page.keyboard.press("5");
    await reloadsAsItWas(page, ".felt");
    await press(page, "throw");
    await shows(page, /“keep \d \d”/, ".coach");
    await reloadsAsItWas(page, ".felt");
    await press(page, "hint");
    await shows(page, "Why:", ".coach");
    await isAccessible(page);
    await press(page, "throw");
    const last = await faces(page);
    assert.deepEqual([last[1], last[4]], [first[1], first[4]]);
    assert.equal(await page.locator(".tray [aria-pressed=true]").count(), 2);

    for (let turn = 0; turn < 13; turn++) {
      if (turn > 0) await press(page, "throw");
      if (turn === 6) await reloadsAsItWas(page, ".scores");
      const box = page.locator(".sheet button").first();
      const isZero = (await box.innerText()) === "0";
      await box.press("Enter");
      if (isZero) await page.getByRole("button", { name: "Confirm 0" }).press("Enter");
      await idle(page);
    }
    assert.ok(await isOver(page));
    await shows(page, "The best play averages", ".review");
    const sheet = await page.locator(".sheet").innerText();

    const friend = await visit(t, new URL(await copiedLink(page)).hash, PHONE);
    await shows(friend, "Move 0 of", ".stepper");
    await friend.getByRole("button", { name: "Go to the end" }).click();
    await friend.locator(".review").waitFor();
    assert.equal(await friend.locator(".sheet").innerText(), sheet);
    await friend.goto(friend.url().replace(/replay=..../, "replay="));
    await shows(friend, /damaged/, "#screen .note");
  });

  test("a whole match of 421 has its ranking in view, survives a reload, and leads to a rematch", async (t) => {
    const page = await visit(t, "#tab=play_421&lang=fr", {
      ...HURRIED,
      bypassCSP: true,
      colorScheme: "dark",
    });
    await start(page, { Ordinateurs: "2" });
    await shows(page, "611 (fiche) 666 (brelan)", ".ranks");
    await isAccessible(page);
    for (let move = 0; !(await isOver(page)); move++) {
      if (move === 1) await reloadsAsItWas(page, ".scores");
      await press(page, (await isOn(page, "stop-turn")) ? "stop-turn" : "throw");
    }
    await shows(page, "perd la partie", ".status");
    await press(page, "rematch");
    await shows(page, "Victoires en 1 partie", ".series");
  });

  test("a double click throws once, and half-entered real dice cannot be stopped on", async (t) => {
    const page = await visit(t, "#tab=play_421", HURRIED);
    await start(page, { Computers: "0" });
    await page.locator("#throw").hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await idle(page);
    }
    assert.equal(await page.locator(".scores li").count(), 1);

    await page.getByRole("link", { name: "New game" }).click();
    await start(page, { "real dice": true });
    await enter(page, "641");
    assert.ok(await isOn(page, "stop-turn"));
    await page.keyboard.type("2");
    assert.ok(!(await isOn(page, "stop-turn")));
  });

  test("real dice are entered, and a tie at 421 is thrown for", async (t) => {
    const page = await visit(t, "#tab=play_421", { ...HURRIED, ...PHONE, bypassCSP: true });
    await start(page, { People: "2", Computers: "0", "real dice": true });
    await page.keyboard.type("61");
    await page.keyboard.press("Backspace");
    assert.deepEqual(await faces(page), ["6", "0", "0"]);
    await isAccessible(page);
    await enter(page, "54");
    await enter(page, "456");
    await shows(page, "A tie!", ".latest");
    await enter(page, "421");
    for (const face of [2, 2, 1]) await page.locator(`#face-${face}`).tap();
    await press(page, "throw");
    await shows(page, "takes 2 tokens", ".latest");
  });
});
