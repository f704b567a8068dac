// The address holds the question; the form edits it, and the answer follows it.

import { addressOf, isLinkable, linkable, readAddress } from "./address.js";
import { capitalised } from "./answer/notes.js";
import { byId, element, prose, refill } from "./dom.js";
import { FOOTER, fetchWords } from "./engine.js";
import { acceptDrops, readFiles } from "./files.js";
import { buildForm, showValues } from "./form/form.js";
import { showExamples, showReference } from "./form/help.js";
import { showNavigation } from "./navigation.js";
import { dismiss, notify } from "./notices.js";
import { Refusal } from "./refusal.js";
import {
  clearResult,
  dropPending,
  needsRedrawing,
  redraw,
  refuse,
  save,
  update,
} from "./result.js";
import { closeScreen, openScreen } from "./screens.js";
import { recall, remember } from "./storage.js";
import { completed, exampleValues, inLanguage } from "./tools/fields.js";
import { TOOLS } from "./tools/index.js";
import { language, say, useCatalogue } from "./words.js";

/** @import { Question, Values } from "./tools/fields.js" */

/** The engine is asked after so many milliseconds without a key. */
const TYPING_MS = 120;
/** Edits closer than this are one step of the back button. */
const ONE_EDIT_MS = 1500;
/** Without any catalogue, this is all that can be said. */
const NO_WORDS =
  "The page could not be loaded: reload it. La page n’a pas pu être chargée : rechargez-la.";

/** What each tool held when it was last shown. @type {Record<string, Values>} */
const held = {};
let name = "home";
/** It is the language that the reader or a link asked for, if any. */
let chosenLanguage = recall("settings").lang ?? null;
let lastEdit = -Infinity;
let timer = 0;

/** @returns {Question} */
function question() {
  return { tool: TOOLS[name], values: held[name], edit, openFiles };
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {boolean} isEdited Whether this question was typed here, and did not come from a link.
 */
function writeAddress(how, isEdited = Boolean(history.state?.isEdited)) {
  try {
    history[how]({ isVisited: true, isEdited }, "", addressOf(name, held[name], chosenLanguage));
  } catch {
    // Safari refuses changes that come too fast. The next one catches up.
  }
}

/** Answers the question, or draws the tool's own screen. */
function present() {
  if (!TOOLS[name].hasScreen) return update(question());
  const values = held[name];
  return openScreen(name, {
    values,
    keep(changes) {
      Object.assign(values, changes);
      writeAddress("replaceState");
    },
    linkTo: (tool, given) => addressOf(tool, given, chosenLanguage),
    openFiles,
  });
}

function commit() {
  clearTimeout(timer);
  const isNew = addressOf(name, held[name], chosenLanguage) !== location.hash;
  const isOneEdit = performance.now() - lastEdit < ONE_EDIT_MS;
  writeAddress(isNew && !isOneEdit ? "pushState" : "replaceState", isNew || undefined);
  lastEdit = performance.now();
  update(question());
}

function keepDraft() {
  remember(`draft/${name}`, linkable(held[name]));
}

/** @param {Values} changes */
function edit(changes) {
  Object.assign(held[name], changes);
  keepDraft();
  if ("rule_file" in changes) remember("house-rules", { text: changes.rule_file });
  showValues(question());
  dropPending();
  byId("result").setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(commit, TYPING_MS);
}

/** @param {string} tool */
function lastValues(tool) {
  const draft = recall(`draft/${tool}`);
  const first = TOOLS[tool].examples[0];
  const unseen = Object.keys(draft).length > 0 || !first ? draft : exampleValues(first, language());
  return inLanguage(TOOLS[tool], completed(TOOLS[tool], held[tool] ?? unseen), language());
}

/**
 * On a phone the answer is under the form, and often out of sight.
 * @param {Element} control It is brought to the top of the window.
 */
function revealAnswer(control) {
  const isUnder =
    byId("aids").getBoundingClientRect().top > byId("form").getBoundingClientRect().bottom;
  if (isUnder) scrollBy(0, control.getBoundingClientRect().top - 12);
}

/** @param {File[]} files */
async function openFiles(files) {
  dismiss("file");
  try {
    const [tool, given] = await readFiles(files, name);
    if (TOOLS[tool].hasScreen) return location.assign(addressOf(tool, given, chosenLanguage));
    const values = lastValues(tool);
    showTool(tool, { ...values, ...TOOLS[tool].beforeFile?.(values), ...given });
    if (!isLinkable(held[tool])) notify("file", say("page-table-not-linked"));
    edit(given);
    commit();
    revealAnswer(byId("question").querySelector(".drop") ?? byId("submit"));
  } catch (error) {
    notify("file", capitalised(Refusal.from(error).message));
  }
}

function showFrame() {
  document.documentElement.lang = language();
  for (const said of document.querySelectorAll("[data-say]"))
    said.textContent = say(said.getAttribute("data-say") ?? "");
  byId("language").lang = language() === "fr" ? "en" : "fr";
  byId("language").hidden = false;
  document.querySelector("footer")?.replaceChildren(...prose(say(FOOTER)));
  document.querySelector("main")?.removeAttribute("hidden");
}

/**
 * @param {string} tool
 * @param {Values} values
 */
function showTool(tool, values) {
  if (tool !== name) {
    clearResult();
    scrollTo(0, 0);
  }
  closeScreen();
  name = tool;
  held[name] = completed(TOOLS[name], values);
  // One rule file serves all the tools of Yams, and outlives their examples.
  if (held[name].rule_file === "") held[name].rule_file = recall("house-rules").text ?? "";
  lastEdit = -Infinity;
  const { title, about, fields, hasScreen = false } = TOOLS[name];
  const [heading, lead, ...paragraphs] = say(about).split("\n");
  document.title = name === "home" ? "Pascaline" : `${say(title)} · Pascaline`;
  document.body.dataset.tool = name;
  showFrame();
  showNavigation(name);
  refill(byId("heading"), [element("h1", {}, prose(heading)), element("p", {}, prose(lead))]);
  refill(
    byId("about"),
    paragraphs.map((text) => element("p", {}, prose(text))),
  );
  byId("work").hidden = hasScreen;
  byId("question").hidden = fields.length === 0;
  buildForm(question());
  showExamples(question(), (example) => addressOf(name, example, chosenLanguage));
  showReference(question());
}

async function loadWords() {
  if (language() && (!chosenLanguage || chosenLanguage === language())) return;
  const wanted = chosenLanguage;
  try {
    const catalogue = await fetchWords(wanted);
    if (wanted === chosenLanguage) useCatalogue(catalogue);
  } catch {
    notify("words", language() ? say("page-no-words") : NO_WORDS);
    chosenLanguage = language() || chosenLanguage;
  }
}

/** Shows what the address holds. */
async function open() {
  const { hash } = location;
  const link = readAddress(hash);
  const isStep = Boolean(language() && history.state?.isVisited);
  clearTimeout(timer);
  dropPending();
  byId("result").setAttribute("aria-busy", "true");
  closeScreen();
  dismiss("link");
  // Going back or forward keeps the language in use. A new link may choose another.
  if (link.lang && !isStep) chosenLanguage = link.lang;
  await loadWords();
  if (!language() || hash !== location.hash) return;
  const { hasScreen } = TOOLS[link.tool];
  showTool(link.tool, link.values ?? (hasScreen ? {} : lastValues(link.tool)));
  if (link.damage && hasScreen) return notify("link", say(link.damage));
  if (link.damage) return refuse(question(), Refusal.ofInput(link.damage));
  if (link.unknown.length > 0)
    notify("link", say("page-unknown-in-link", { keys: link.unknown.join(", ").slice(0, 80) }));
  if (history.state?.isEdited && isStep) keepDraft();
  if (hash.length > 1) writeAddress("replaceState");
  await present();
}

async function switchLanguage() {
  chosenLanguage = byId("language").lang;
  await loadWords();
  remember("settings", { lang: language() });
  showTool(name, lastValues(name));
  writeAddress("replaceState");
  await present();
}

async function copyLink() {
  writeAddress("replaceState");
  try {
    await navigator.clipboard.writeText(location.href);
    const isWhole = isLinkable(held[name]);
    notify("link", say(isWhole ? "page-link-copied" : "page-table-not-linked"), {
      isBrief: isWhole,
    });
  } catch {
    notify("link", say("page-copy-by-hand"));
  }
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  commit();
});
byId("form").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("#submit, .more button")) revealAnswer(target);
});
byId("stop").addEventListener("click", () => refuse(question(), Refusal.ofEngine("page-stopped")));
byId("share").addEventListener("click", copyLink);
byId("csv").addEventListener("click", () => save(question(), "csv"));
byId("svg").addEventListener("click", () => save(question(), "svg"));
byId("print").addEventListener("click", () => print());
byId("language").addEventListener("click", switchLanguage);
addEventListener("resize", () => needsRedrawing() && redraw(question()));
addEventListener("hashchange", open);
acceptDrops(openFiles);
await open();
