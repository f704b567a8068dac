// Connect Four in the browser: games, the analysis board and puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HURRIED, copiedLink, idle, press, reloadsAsItWas, start } from "./playing.js";
import { PHONE, isAccessible, onBothHosts, shows } from "./visit.js";

const discs = (page) => page.locator(".rack .disc").count();

async function type(page, moves) {
  for (const column of moves) {
    await page.keyboard.press(`Digit${column}`);
    await idle(page);
  }
}

onBothHosts((visit) => {
  test("a whole game against a child's level is won by touch, with a reload in the middle", async (t) => {
    const page = await visit(t, "#tab=play_connect4", { ...HURRIED, ...PHONE, bypassCSP: true });
    await start(page, { Level: "child", "Name of player 1": "<b>Zoé</b>" });
    for (let move = 0; (await page.locator("#rematch").count()) === 0; move++) {
      if (move === 2) await reloadsAsItWas(page, ".board");
      await press(page, "hint");
      await page.locator(".rack .advised").first().tap();
      await idle(page);
    }
    await shows(page, "<b>Zoé</b> wins", ".status");
    await shows(page, /^(Move \d+:|No move)/, ".review p");
    assert.ok((await page.locator(".hole.winning").count()) >= 4);
    await isAccessible(page);
    await press(page, "rematch");
    await shows(page, "Wins in 1 game: 0 for Computer (child), 1 for <b>Zoé</b>", ".series");
    assert.equal(await discs(page), 1);
  });

  test("two people play by the keyboard, learn each cost, and share a game whose mistakes are tried again", async (t) => {
    const page = await visit(t, "#tab=play_connect4", { bypassCSP: true });
    await page.getByLabel("Opponent").selectOption("2");
    await page.locator("#start").press("Enter");
    await idle(page);
    await page.locator("#column-4:focus").waitFor();
    await page.getByLabel("Say at once").check();
    await type(page, "414147");
    await shows(page, "Player 2 · Column 7 failed to block", ".coach.wrong");
    assert.equal(await page.locator(".moving .falling").count(), 6);
    await page.getByLabel("Animate").uncheck();
    assert.equal(await page.locator(".moving").count(), 0);
    await type(page, "374");
    await shows(page, "Player 1 wins", ".status");

    await page.goto(await copiedLink(page));
    await shows(page, "wins in 21 moves", ".analysis .status");
    await page.locator(".mistakes li").nth(2).waitFor();
    assert.equal(await page.locator(".graph g").count(), 10);
    for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
    await shows(page, "Move 5 of 9", ".stepper");
    await idle(page);
    assert.equal(await page.locator('.hole[data-threats="1"]').count(), 1);
    assert.equal(await page.locator(".foot .loss").count(), 7);
    await isAccessible(page);

    await press(page, "retry-7");
    assert.equal(await page.locator(".foot .win, .mistakes").count(), 0);
    await press(page, "column-5");
    await shows(page, "Column 5 is a mistake too", ".coach");
    await press(page, "column-4");
    await shows(page, "Well done! Column 4 makes four", ".coach.right");
    await press(page, "back");
    assert.equal(await discs(page), 6);
    await page.getByLabel("Columns played").fill("4 4 8");
    await shows(page, "8 is not a column", "#screen .note");

    await page.getByRole("link", { name: "Puzzles" }).click();
    await idle(page);
    const invented = page.url();
    await press(page, "own-puzzle");
    assert.notEqual(page.url(), invented);
    assert.ok("414147374".startsWith(new URLSearchParams(page.url().split("#")[1]).get("moves")));
  });

  test("a puzzle refuses a wrong move, is solved, and comes again from its link", async (t) => {
    const page = await visit(t, "#tab=puzzles&lang=fr", {
      ...HURRIED,
      bypassCSP: true,
      colorScheme: "dark",
    });
    await shows(page, "gagne en 2 coups", ".status");
    await idle(page);
    await reloadsAsItWas(page, ".board");
    await press(page, "help");
    await page.locator(".rack > [aria-disabled=false]:not(.advised)").first().click();
    await shows(page, "ne gagne pas à temps", ".coach.wrong");
    await isAccessible(page);
    await press(page, "help");
    for (let move = 0; move < 2; move++) {
      await press(page, "help");
      await page.locator(".rack .advised").first().click();
      await idle(page);
    }
    await shows(page, "Résolu", ".status");
  });

  test("a fair game has no hint and no undo, and the perfect computer wins it", async (t) => {
    const page = await visit(t, "#tab=play_connect4", HURRIED);
    await start(page, { Level: "perfect", "Who starts": "computer", "Fair game": true });
    assert.equal(await page.locator("#hint, #undo").count(), 0);
    while ((await page.locator("#rematch").count()) === 0) {
      await page.locator(".rack > [aria-disabled=false]").first().click();
      await idle(page);
    }
    await shows(page, "The computer wins", ".status");
  });
});
