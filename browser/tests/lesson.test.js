// The lesson of the French guide, followed offline from its first line to its last.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startStatic } from "../hosts.js";
import { openAt, settled, shows } from "./visit.js";

const GUIDE = readFileSync("docs/guide-fr.md", "utf8");

test("every label and every figure of the lesson is met in its order", async (t) => {
  const host = await startStatic();
  t.after(host.stop);
  const page = await openAt(t, host.address, { serviceWorkers: "allow", locale: "fr-FR" });
  let rest = GUIDE.split("\n## ").find((section) => section.startsWith("Une séance"));
  /** Moves on in the guide, which must say this next. */
  const read = (text) => {
    assert.ok(rest.includes(text), `the guide does not go on with “${text}”`);
    rest = rest.slice(rest.indexOf(text) + text.length);
    return text;
  };
  const choose = async (role, name) => {
    await page.getByRole(role, { name: read(name), exact: true }).click();
    await page.waitForTimeout(100);
    await settled(page);
  };
  const type = (text, label) => page.getByLabel(read(label), { exact: true }).fill(text);
  const see = async (...texts) => {
    for (const text of texts) await shows(page, read(text));
  };
  const seed = async () => {
    if (!(await page.getByLabel("Graine").isVisible()))
      await page.getByText("Plus d’options").click();
    await page.getByLabel("Graine").fill("1");
  };

  read("Apprendre");
  await shows(page, read("Pascaline fonctionne maintenant aussi hors ligne"), "#notices");
  host.stop();
  await page.reload();
  await page.locator("#groups").getByText("Apprendre").click();
  await page.locator("#tools").getByText("Toscane").waitFor();

  await choose("link", "Fréquences");
  await choose("link", "Deux dés");
  await seed();
  await see("20,00 %");
  await choose("button", "+100");
  await see("17,27 %");
  await choose("button", "+10 000");
  await see("16,50 %");
  assert.equal(await page.locator("#answer figure").count(), 2);

  await choose("link", "Dés");
  await choose("link", "2d6 → 7");
  assert.ok(await page.getByLabel(read("Dénombrer les façons")).isChecked());
  await see("Le tableau des deux dés", "6/36", "Le calcul de l’espérance");
  await choose("link", "3d6 → 10");
  await see("Un dé après l’autre", "3 + 4 + 5 + 6 + 5 + 4 = 27 façons");

  await choose("link", "Toscane");
  await seed();
  await see("14,00 %", "19,00 %");
  await type(read("1000000"), "Lancers");
  await see("11,54 %", "12,46 %", "25/216", "27/216");

  await choose("link", "Méré");
  await seed();
  await see("51,77 %", "49,14 %", "46,00 %");
  await type(read("1000000"), "Parties à simuler");
  await see("50,52 %");

  await choose("link", "421 simulé");
  await seed();
  await type(read("10"), "Parties");
  await see("8,4000", "de 4,9571 à 11,8429", "7,6571");
  await choose("button", "Relancer");

  await choose("link", "Fréquences");
  const saved = page.waitForEvent("download");
  await choose("button", "Enregistrer en CSV");
  const titles = readFileSync(await (await saved).path(), "utf8").split("\n")[0];
  assert.deepEqual(
    titles.slice(1).split(";"),
    ["Résultat", "Effectif", "Fréquence", "Probabilité"].map(read),
  );
  await choose("link", "Partage des mises");
  await shows(page, "11/16");
});
