// The page in a real Chromium. PASCALINE names the program and CHROMIUM the browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

let server, address, browser;

before(async () => {
  server = spawn(process.env.PASCALINE ?? "target/debug/pascaline", [
    "serve",
    "--port",
    "0",
    "--json",
  ]);
  address = JSON.parse(await once(server.stdout, "data")).address;
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic"],
  });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** A page that fails its test on any script error or breach of its policy. */
async function visit(t, hash = "", options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${address}/${hash}`);
  return page;
}

const shows = (page, text, within = "#answer") =>
  page.locator(within, { hasText: text }).first().waitFor();
const openTab = (page, name) =>
  page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

test("the first screen answers as one types, and the back button loses nothing", async (t) => {
  const page = await visit(t);
  await shows(page, /Exactly 7\s*16.67\s%\s*1\/6/, ".cards div");
  assert.equal(
    await page
      .locator("figure path.target")
      .getAttribute("d")
      .then((path) => path.match(/M/g).length),
    1,
  );
  await page.getByLabel("Dice", { exact: true }).fill("3");
  await shows(page, "5/72", ".cards div");
  await page.reload();
  await shows(page, "5/72", ".cards div");
  await page.goBack();
  await shows(page, "1/6", ".cards div");
  assert.equal(await page.getByLabel("Dice", { exact: true }).inputValue(), "2");
});

test("a chart gives its values to the pointer and the keyboard, and both exports are saved", async (t) => {
  const page = await visit(t);
  await page.locator("figure path.target").hover({ force: true });
  await shows(page, "Result 716.67 %", ".tip");
  await page.locator("figure").press("Home");
  await shows(page, "Result 22.78 %", ".tip");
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
});

test("every example of every tab is answered, in both languages", async (t) => {
  for (const locale of ["en-GB", "fr-FR"]) {
    const page = await visit(t, "", { locale });
    const answered = async (link) => {
      const [reply] = await Promise.all([page.waitForResponse(/api/), page.locator(link).click()]);
      await page.locator("#result[aria-busy=false] figure").waitFor();
      assert.deepEqual(
        [reply.status(), await page.locator("#trouble").innerText()],
        [200, ""],
        link,
      );
    };
    await shows(page, "1/6");
    for (const tab of ["rolls", "anydice", "weapons", "quatre21", "yams", "mere", "dice"]) {
      await answered(`#tab-${tab}`);
      const examples = await page.locator("#examples a").count();
      for (let example = examples - 1; example >= 0 && examples > 1; example--)
        await answered(`#example-${example}`);
    }
  }
});

test("each tab gives its known figure, and nothing that a screen reader would trip on", async (t) => {
  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 360],
  ]) {
    const page = await visit(t, "", {
      colorScheme,
      viewport: { width, height: 800 },
      bypassCSP: true,
    });
    const figures = {
      "Compare rolls": "12.24",
      AnyDice: "12.24",
      Weapons: "Axe is best",
      421: "42571/186624",
      Yams: "347897/7558272",
      "De Méré": "51.77",
      Dice: "7/12",
    };
    for (const [tab, figure] of Object.entries(figures)) {
      await openTab(page, tab);
      await shows(page, figure);
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa"])
        .analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${tab}: ${id} ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), tab);
    }
  }
});

test("an error is shown at its line, and goes when it is mended", async (t) => {
  const page = await visit(t, "#tab=anydice");
  await page.getByLabel("Program").fill("output d6\noutput [hihgest 1 of 2d6]");
  await shows(page, /Line 2.*highest/s, "[role=alert]");
  assert.equal(await page.locator(".gutter .faulty").innerText(), "2");
  await page.getByLabel("Program").fill("output [highest 1 of 2d6]");
  await shows(page, "161/36");
  assert.equal(await page.locator(".note, .faulty").count(), 0);
});

test("a dropped table is compared, its names stay text, and its link can be shared", async (t) => {
  const [page, name] = [await visit(t), "<img src=x>&lt;"];
  await shows(page, "1/6");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "armes.csv"));
    return transfer;
  }, `Nom;Dégâts\n"${name}";3d6\nÉpée;1d8\n`);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await shows(page, `${name} is best`);
  const shared = await visit(t, new URL(page.url()).hash);
  await shows(shared, name, "figure");
  await shows(shared, "armes.csv", "form");
  assert.equal(await shared.locator("main img").count(), 0);
});

test("French follows the browser, and the switch keeps the question", async (t) => {
  const page = await visit(t, "#tab=dice&count=3&faces=6&target=10", { locale: "fr-FR" });
  await shows(page, /Exactement 10\s*12,50/, ".cards");
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  await page.getByRole("button", { name: "English" }).click();
  await shows(page, /Exactly 10\s*12.50/, ".cards");
});

test("a slow answer never replaces a newer one", async (t) => {
  const page = await visit(t);
  await shows(page, "1/6");
  const slow = new Promise((resolve) =>
    page.route(/api/, (route) =>
      route.request().postData().includes("9d6") ? resolve(route) : route.continue(),
    ),
  );
  await page.getByLabel("Dice", { exact: true }).fill("9");
  const [route, dropped] = [await slow, page.waitForEvent("requestfailed")];
  await page.getByLabel("Dice", { exact: true }).fill("4");
  await shows(page, "4d6", "h3");
  await route.continue().catch(() => {});
  assert.match((await dropped).postData(), /9d6/);
  assert.equal(await page.locator("h3").innerText(), "4d6");
});

test("a cut link is not answered, and a faulty field is named by its label", async (t) => {
  const page = await visit(t, "#tab=anydice");
  await page.getByLabel("Program").fill("output 1" + " + 1".repeat(200));
  await shows(page, "201");
  await shows(await visit(t, new URL(page.url()).hash.slice(0, -22)), "incomplete", "[role=alert]");
  await shows(
    await visit(t, "#tab=quatre21&hand=42&lang=fr"),
    /^Main\s: il faut 3/,
    "[role=alert]",
  );
});
