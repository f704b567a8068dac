// The games that the browser keeps, and how they move to and from the terminal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { PROGRAM, startStatic } from "../hosts.js";
import { HURRIED, fixture, idle, press, start } from "./playing.js";
import { PHONE, drop, isAccessible, onBothHosts, openAt, shows } from "./visit.js";

const myGames = async (page) => {
  await page.getByRole("link", { name: "My games" }).click();
  await page.locator("#chosen-file").waitFor({ state: "attached" });
};

test("the language, the drafts and the games that version 1 stored are all found again", async (t) => {
  const host = await startStatic();
  t.after(() => host.stop());
  const stored = JSON.parse(readFileSync("browser/tests/fixtures/storage-1.json", "utf8"));
  const origins = [{ origin: new URL(host.address).origin, ...stored }];
  const page = await openAt(t, `${host.address}#tab=rolls`, {
    storageState: { cookies: [], origins },
  });
  await shows(page, /Dagger.*Espérance\s*22/s);
  await page.goto(`${host.address}#tab=games`);
  await page.getByRole("link", { name: "Reprendre" }).click();
  await idle(page);
  assert.equal(await page.locator(".rack .disc").count(), 2);
});

onBothHosts((visit) => {
  test("the saves of each version open, however an editor has saved them, and a bad one says why", async (t) => {
    const page = await visit(t, "#tab=games", { ...HURRIED, ...PHONE, bypassCSP: true });
    await shows(page, "No game is saved", "#screen");
    const utf16 = (text) => [...Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")];
    for (const [name, seen] of [
      ["1/connect4-named.json", /Anne.*Louis/s],
      ["1/421-simple.json", "421 in 9 throws"],
      ["1/421-cafe.json", "Computer 2"],
      ["1/yams.json", "Small straight"],
      ["2/421.json", "A tie!"],
    ]) {
      await drop(page, ["game.json", name.includes("cafe") ? utf16(fixture(name)) : fixture(name)]);
      await shows(page, seen, ".game");
    }
    const yams = fixture("1/yams.json");
    for (const [text, cause] of [
      [yams.slice(0, 200), "damaged"],
      [yams.replace('"version": 1', '"version": 99'), "newer"],
    ]) {
      await drop(page, ["game.json", text]);
      await shows(page, cause, "#notice-file");
    }
    await myGames(page);
    assert.equal(await page.locator(".saved li").count(), 5);
    await isAccessible(page);
  });

  test("a game goes to the terminal as a file, and one that is deleted can be brought back", async (t) => {
    const page = await visit(t, "#tab=play_connect4", HURRIED);
    await start(page, { Opponent: "2", "Name of player 1": "Anne, la grande" });
    for (const column of [4, 5]) await press(page, `column-${column}`);
    await myGames(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Save as a file" }).click(),
    ]);
    const home = mkdtempSync(`${tmpdir()}/pascaline-`);
    t.after(() => rmSync(home, { recursive: true }));
    const words = ["connect4", "play", "--lang", "en", "--resume", await download.path()];
    const out = execFileSync(PROGRAM, words, { input: "3\n", env: { XDG_DATA_HOME: home } });
    assert.match(`${out}`, /Anne, la grande.*Moves: 453/s);

    await page.getByRole("button", { name: "Delete" }).click();
    await page.locator(".no-games").waitFor();
    await page.getByRole("button", { name: "Bring it back" }).click();
    await page.getByRole("link", { name: "Resume" }).click();
    await idle(page);
    assert.equal(await page.locator(".rack .disc").count(), 2);
  });

  test("two tabs that play on from one game each keep their own", async (t) => {
    const first = await visit(t, "#tab=play_connect4", HURRIED);
    await start(first, { Opponent: "2" });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await idle(second);
    await Promise.all([press(first, "column-1"), press(second, "column-7")]);
    assert.notEqual(first.url(), second.url());
    for (const [page, column] of [
      [first, 1],
      [second, 7],
    ]) {
      await page.reload();
      await idle(page);
      assert.equal(await page.locator(`#column-${column} .disc`).count(), 1);
      assert.equal(await page.locator(".rack .disc").count(), 1);
    }
  });

  test("a browser that stores nothing says so, and still plays", async (t) => {
    const beforeLoad = (page) =>
      page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("refused", "SecurityError");
        };
      });
    const page = await visit(t, "#tab=play_connect4", { beforeLoad });
    await start(page, { Opponent: "2" });
    await press(page, "column-4");
    await shows(page, "refuses to store", "#notice-storage");
    assert.equal(await page.locator(".rack .disc").count(), 1);
  });
});
