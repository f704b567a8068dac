// Every tool answers, in both languages, in both themes and at a phone's width.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, go, isAccessible, isInView, link, onBothHosts, settled, shows } from "./visit.js";

/** Each tool's first example gives this. */
const FIGURES = {
  home: "35/6",
  dice: "21/36",
  frequencies: "for a probability of 16.67",
  tuscany: "27/216",
  simulate: "dice were thrown",
  mere: "51.77",
  points: "11/16",
  rolls: "12.24",
  anydice: "12.24",
  weapons: "Axe is best",
  duel: "Knight",
  positions: /4453\s*-2/,
  roll: "the sum of 2 dice",
  quatre21: "42571/186624",
  "421_advice": /keep 4 1/i,
  yams: "347897/7558272",
  yams_advice: /keep 6 6/i,
  yams_solve: "Yams",
};
const GAMES = [
  "play_connect4",
  "play_yams",
  "play_421",
  "puzzles",
  "connect4",
  "games",
  "house_rules",
  "blank_pad",
];

/** Scrolling hides a chart's values, and its event only comes with the next frame. */
const scrollTo = (locator) =>
  locator.evaluate(async (element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });

onBothHosts((visit) => {
  test("the doors lead to every tool, each with its known figure and nothing to trip a screen reader", async (t) => {
    for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
      const page = await visit(t, "", { ...options, bypassCSP: true });
      await shows(page, FIGURES.home);
      const doors = await page
        .locator(".door li a")
        .evaluateAll((links) => links.map(({ hash }) => hash.slice(5)));
      assert.deepEqual(["home", ...doors].sort(), [...Object.keys(FIGURES), ...GAMES].sort());
      for (const [tool, figure] of Object.entries(FIGURES)) {
        await go(page, `#tab=${tool}`);
        await shows(page, figure);
        await isAccessible(page);
      }
    }
  });

  test("a game of several lines shows its labels as text, its best play and the line of a fault", async (t) => {
    const rolls =
      'let keep(r) =\n  best(r, d6)\nKept: keep(d6)\nif d2 == 1 then "<b>hit</b>" else "miss"';
    const page = await visit(t, link({ tab: "rolls", rolls, advice: "1" }), { bypassCSP: true });
    await shows(page, "<b>hit</b>");
    await shows(page, "When r is 1 to 3");
    await isAccessible(page);
    await page.locator("#rolls").fill(rolls.replace("r, d6", "r, draw(3, d6)"));
    await page.locator(".editor .faulty mark", { hasText: "draw" }).waitFor();
    await page.getByText("in the call keep(1)").waitFor();
  });

  test("every example and every sample of a reference is answered, in both languages", async (t) => {
    for (const locale of ["en-GB", "fr-FR"]) {
      const page = await visit(t, "", { locale });
      await shows(page, "1/6");
      for (const tool of Object.keys(FIGURES)) {
        await go(page, `#tab=${tool}`);
        const hashes = await page
          .locator("#examples a")
          .evaluateAll((links) => links.map(({ hash }) => hash));
        const field = await page.locator("#form [name]").evaluateAll((fields) => fields[0]?.name);
        for (const sample of await page.locator("#reference button").allTextContents())
          hashes.push(link({ tab: tool, [field]: sample }));
        for (const hash of hashes) {
          await go(page, hash);
          assert.deepEqual(await page.locator(".note").allTextContents(), [], hash);
          assert.doesNotMatch(await page.locator("body").innerText(), /page-[a-z]|%\w+%/, hash);
        }
      }
    }
  });

  test("a chart gives its values by the pointer and to the keyboard, and names a group's range", async (t) => {
    const page = await visit(t, "#tab=dice", { viewport: { width: 1366, height: 650 } });
    await shows(page, "21/36");
    const box = await page.locator("figure path.target").boundingBox();
    await page.mouse.move(box.x + box.width / 2, 640);
    await shows(page, "Result 716.67 %", ".tip");
    assert.ok(await isInView(page.locator(".tip")));
    await go(page, link({ tab: "rolls", rolls: "10d100\n5d200" }));
    await scrollTo(page.locator("figure"));
    await page.locator("figure").hover();
    await shows(page, /Result \d+ to \d+/, ".tip");
    await go(
      page,
      link({ tab: "rolls", rolls: "if d2=1 then 0 else d8+3\nif d3=1 then 0 else d8+3" }),
    );
    await scrollTo(page.locator("figure"));
    await page.locator("figure").focus();
    for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
    await shows(page, /^Result 10 % · .*0 % · /, ".tip");
  });

  test("both exports are saved, and a failed one is told of in view", async (t) => {
    const page = await visit(t, "#tab=dice", PHONE);
    for (const [name, start] of [
      ["CSV", "\ufeffname,value"],
      ["SVG", "<svg"],
    ]) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name }).click(),
      ]);
      assert.ok(readFileSync(await download.path(), "utf8").startsWith(start));
    }
    await go(page, link({ tab: "rolls", rolls: "d1500000" }));
    await page.getByRole("button", { name: "CSV" }).click();
    await shows(page, /longer than|more than/, "#error");
    assert.ok(await isInView(page.locator("#error .note")));
  });

  test("the dice form shows a long target, refuses a roll as a number, and gives long fractions whole", async (t) => {
    const page = await visit(t, "#tab=dice&count=100&faces=100&target=52000&exact=1", {
      viewport: { width: 1280, height: 720 },
    });
    await shows(page, "Exactly 52000");
    assert.ok(
      await page.getByLabel("Target").evaluate((box) => box.scrollWidth <= box.clientWidth),
    );
    await page.getByLabel("Target").fill("5050");
    await shows(page, /\d{190}\/\d{190}/, ".cards");
    await page.getByLabel("Dice", { exact: true }).fill("");
    await page.keyboard.type("2d6");
    await shows(page, "Each box takes one number", "#error");
  });

  test("an error is marked at its place and stays in view on a phone", async (t) => {
    const page = await visit(t, "#tab=anydice", PHONE);
    await page.getByLabel("Program", { exact: true }).fill("output d6\noutput [hihgest 1 of 2d6]");
    await shows(page, /Line 2.*highest/s, "#error");
    assert.match(
      await page.locator(".copy > div:nth-child(2).faulty mark").allTextContents().then(String),
      /hihgest/,
    );
    assert.ok(await isInView(page.locator("#error .note")));
    await page.getByLabel("Program", { exact: true }).fill("output [highest 1 of 2d6]");
    await shows(page, "161/36");
    assert.equal(await page.locator(".note, .faulty").count(), 0);
    assert.equal(await page.locator(".copy .keyword").innerText(), "output");
    await go(page, link({ tab: "rolls", rolls: "2d6\n2d" }));
    await shows(page, "Line 2", "#error");
    await go(page, "#tab=quatre21&hand=42&lang=fr");
    await shows(page, /Cible.*il faut 3/i, "#error");
  });

  test("a throw is repeated by its link, and the Yams sheet takes clicks", async (t) => {
    const page = await visit(t, link({ tab: "roll", rolls: "30d100" }));
    const dice = await page.locator(".throw").innerText();
    await page.reload();
    assert.equal(await page.locator(".throw").innerText(), dice);
    await page.getByRole("button", { name: "Throw again" }).click();
    await settled(page);
    assert.notEqual(await page.locator(".throw").innerText(), dice);

    await go(page, "#tab=yams_advice&dice=66666&rerolls=0");
    await shows(page, /Five of a kind/, "#answer tbody tr:first-child");
    await page.getByLabel("Five of a kind").check();
    await shows(page, /Sixes/, "#answer tbody tr:first-child");
    await page.getByLabel("Sixes").check();
    await shows(page, "total of the upper boxes", "#error");
  });
});
