// Dropped files, and weapons that need correcting.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, drop, go, isInView, link, onBothHosts, shows } from "./visit.js";

const UNCLEAR = ["a.csv", "Name,Dmg (S),Dmg (L),Weight\nAxe,1d4,1d12,3\nMace,1d8,1d6,9\n"];

onBothHosts((visit) => {
  test("a dropped table is compared without the examples, its names stay text, and its link can be shared", async (t) => {
    const page = await visit(t, "#tab=weapons");
    const name = "<img src=x>&lt;";
    await shows(page, "Axe is best");
    await page.getByRole("button", { name: "Français" }).click();
    await shows(page, "Hache");
    await drop(page, ["armes.csv", `Nom;Dégâts\n"${name}";3d6\nDague;1d8\n`]);
    await shows(page, name, ".verdict");
    assert.equal(await page.locator(".ranking tbody tr").count(), 2);
    const shared = await visit(t, new URL(page.url()).hash);
    await shows(shared, name, "figure");
    await shows(shared, name, "#preview");
    await shows(shared, "armes.csv", "form");
    assert.equal(await shared.locator("main img").count(), 0);
  });

  test("an unclear column is chosen from a menu, and the next file is read afresh", async (t) => {
    const page = await visit(t);
    await shows(page, "1/6");
    await drop(page, UNCLEAR);
    await shows(page, "menus above", "#error");
    await page.getByLabel("Role of the column Dmg (L)").selectOption("damage");
    await shows(page, "Axe is best");
    await page.getByLabel("Role of the column Weight").selectOption("damage");
    await shows(page, "Mace is best");
    await drop(page, ["b.csv", "Name,Damage,Weight\nBow,1d10,1\nClub,1d4,20\n"]);
    await shows(page, "Bow is best");
    assert.equal(await page.getByLabel("Role of the column Weight").inputValue(), "");
  });

  test("a second column of bonuses adds to the one that was found", async (t) => {
    const page = await visit(t, "#tab=weapons");
    await shows(page, "Axe is best");
    await drop(page, ["a.csv", "Name,Damage,Bonus,Damage bonus\nBow,1d8,3,1\n"]);
    await shows(page, "5.5", ".ranking");
    await page.getByLabel("Role of the column Bonus").selectOption("bonus");
    await shows(page, "8.5", ".ranking");
    await page.getByLabel("Role of the column Damage bonus").selectOption("");
    await shows(page, "7.5", ".ranking");
  });

  test("a name gets a box, and every skipped row is listed", async (t) => {
    const page = await visit(t, link({ tab: "weapons", weapons: "Sword: 1d8+STR" }));
    await page.getByLabel("STR =").pressSequentially("10", { delay: 400 });
    await shows(page, "14.5");
    const rows = Array.from({ length: 40 }, (_, index) => `Net ${index},special\n`).join("");
    await drop(page, ["many.csv", `Name,Damage\nAxe,1d12\n${rows}`]);
    await shows(page, "Net 39", "#skipped");
    assert.doesNotMatch(await page.locator("main").innerText(), /--[a-z]/);
  });

  test("a phone shows the columns that decide, a range is read as written, and an own bonus is told of", async (t) => {
    const weapons = "Sword: 2d6\nAxe: 1d12; to-hit=1";
    const page = await visit(
      t,
      link({ tab: "weapons", weapons, ac: "10 à 25", hp: "20", to_hit: "5" }),
      PHONE,
    );
    await shows(page, /Axe has its own\sBonus to hit, which replaces/, ".warning");
    await page.locator(".ranking .scroll-sign").scrollIntoViewIfNeeded();
    await page.locator(".ranking").scrollIntoViewIfNeeded();
    for (const cell of await page.locator(".ranking tbody tr:first-child .decides").all())
      assert.ok(await isInView(cell));
    assert.equal(await page.locator(".ranking thead .decides").count(), 3);
  });

  test("a program or a rule file goes to its own tool, and two files get a word", async (t) => {
    const page = await visit(t, "#tab=weapons");
    await shows(page, "Axe is best");
    await drop(page, [
      "jet.txt",
      [...Buffer.from('output 2d6 named "Épée à deux mains"', "latin1")],
    ]);
    await shows(page, "Épée à deux mains", "h3");
    await drop(page, ["house.toml", readFileSync("docs/house.toml", "utf8")]);
    await shows(page, "Short house sheet");
    await go(page, "#tab=yams&rules=yatzy");
    await page.getByLabel("Rules").selectOption("house");
    await shows(page, "Small straight");
    await drop(page, UNCLEAR, UNCLEAR);
    await shows(page, "one file at a time", "#notices");
    await go(page, "#tab=anydice");
    await shows(page, "Épée à deux mains", "h3");
  });
});
