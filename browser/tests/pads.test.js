// French pads in the browser: four columns, house rules, the score sheet alone and the blank pad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HURRIED, fixture, idle, press, reloadsAsItWas, start } from "./playing.js";
import { PHONE, isAccessible, onBothHosts, shows } from "./visit.js";

const FAMILY = encodeURIComponent(fixture("2/famille.toml"));
const settled = (page) => page.locator("#screen[aria-busy=false]").waitFor();

onBothHosts((visit) => {
  test("a family's pad of four columns is changed in the form, and played to its end", async (t) => {
    const options = { ...HURRIED, ...PHONE, bypassCSP: true };
    const page = await visit(t, `#tab=house_rules&rule_file=${FAMILY}`, options);
    await shows(page, "Plus must be higher than Moins", ".outcome");
    await page.locator("#part-box-4 summary").click();
    await page.locator("#part-box-4-points").fill("cent");
    await shows(page, "points go from 0 to 255", ".outcome");
    assert.equal(await page.locator(".faulty summary").innerText(), "Yam's");
    await page.locator("#part-box-4-points").fill("100");
    await shows(page, "Yam's (5 alike): 100 points", ".outcome");
    await isAccessible(page);
    await page.reload();
    await page.locator("#use-rules").click();

    await start(page, { Level: "champion" });
    for (let turn = 0; turn < 20; turn++) {
      await press(page, "throw");
      if (turn === 0) {
        assert.equal(await page.locator(".sheet button").count(), 12);
        await press(page, "hint");
        await shows(page, "with an estimate", ".coach");
        await isAccessible(page);
      }
      if (turn === 19) {
        await press(page, "to-win");
        await shows(page, "a tie counts half", ".coach");
      }
      const box = page.locator(".sheet button").first();
      const isZero = (await box.innerText()) === "0";
      await box.press("Enter");
      if (isZero) await page.getByRole("button", { name: "Confirm 0" }).press("Enter");
      await idle(page);
    }
    await shows(page, "only had estimates", ".review");
    const own = await page.locator(".sheet").innerText();
    await page.locator("#seat-1").click();
    assert.notEqual(await page.locator(".sheet").innerText(), own);
  });

  test("a score sheet alone offers only what a box can hold", async (t) => {
    const page = await visit(t, "#tab=play_yams&lang=fr", { ...PHONE, bypassCSP: true });
    await start(page, { Personnes: "2", Règles: "pad", "Feuille de marque": true });
    await press(page, "box-plus");
    await press(page, "points-8-0");
    await press(page, "box-sixes");
    await press(page, "points-0-0");
    await reloadsAsItWas(page, ".scores");
    await press(page, "box-minus");
    const keys = await page.locator(".points button").allInnerTexts();
    assert.deepEqual(keys, ["Barrer", "5", "6", "7"]);
    await isAccessible(page);
  });

  test("a blank pad is printed alone, on one page", async (t) => {
    const page = await visit(t, "#tab=blank_pad&rules=pad4&lang=fr", { bypassCSP: true });
    await settled(page);
    await shows(page, "Descente", ".blank");
    await isAccessible(page);
    await page.emulateMedia({ media: "print" });
    assert.ok(!(await page.locator("#print-pad").isVisible()));
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 1);
  });

  test("advice asks for the points of a box that bounds another", async (t) => {
    const page = await visit(t, "#tab=yams_advice&dice=66421&rerolls=0&rules=pad&filled=plus");
    await shows(page, "give its points", "#feedback");
    await page.getByLabel("Points in Plus").fill("20");
    await shows(page, "score Minus", "#answer");
  });
});
