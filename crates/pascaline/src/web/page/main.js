// The address holds the question; the form edits it, and the answer follows it.

import { answer, note } from "./answer.js";
import { byId, element, prose } from "./dom.js";
import { build, markLine, packed, usualValue } from "./fields.js";
import { Refusal, ask, language, loadWords, say } from "./server.js";
import { TABS, question, withLabels } from "./tabs.js";

/** @import { Values } from "./tabs.js" */

/** Milliseconds without a key before the server is asked. */
const TYPING = 120;
/** Edits closer than this are one step of the back button. */
const ONE_EDIT = 1500;

/** Mail and chat may cut a longer one, so both its ends are marked. */
const LONG_ADDRESS = 500;

const form = /** @type {HTMLFormElement} */ (byId("form"));
/** What each tab held when it was last shown. @type {Record<string, Values>} */
const held = {};
let [name, lastEdit, timer, chartWidth] = ["dice", -Infinity, 0, 0];
let pending = new AbortController();

const parameters = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {string} tab
 * @param {Values} [values]
 * @param {string | null} [lang]
 */
function address(tab, values = held[tab], lang = parameters().get("lang")) {
  const fields = TABS[tab].fields.filter(
    (field, index) =>
      values && (index === 0 || (values[field.name] ?? usualValue(field)) !== usualValue(field)),
  );
  const pairs = fields.map((field) => [field.name, values[field.name] ?? usualValue(field)]);
  const text = `${new URLSearchParams([["tab", tab], ...pairs, ...(lang ? [["lang", lang]] : [])])}`;
  return text.length > LONG_ADDRESS ? `#start&${text}&end` : `#${text}`;
}

/** @param {unknown} error */
function complain(error) {
  /** @type {import("./server.js").Note} */
  const trouble =
    error instanceof Refusal
      ? withLabels(TABS[name], error.note)
      : { message: say("page-no-server") };
  byId("trouble").replaceChildren(note(trouble, "error", name === "anydice"));
  byId("answer").classList.add("stale");
  [byId("exports").hidden, byId("summary").textContent] = [true, ""];
  markLine(trouble.line);
}

/** Whatever was asked before is dropped, so that a slow answer never replaces a newer one. */
function dropPending() {
  clearTimeout(timer);
  pending.abort();
  return (pending = new AbortController()).signal;
}

async function update() {
  const [signal, tab, values] = [dropPending(), TABS[name], held[name]];
  byId("result").setAttribute("aria-busy", "true");
  try {
    if (parameters().has("start") && !parameters().has("end"))
      throw new Refusal({ message: say("page-cut-link") });
    chartWidth = byId("answer").clientWidth;
    const page = await (
      await ask(
        tab.route,
        { ...question(tab, values), format: "page", chart_width: chartWidth },
        signal,
      )
    ).json();
    if (signal.aborted) return;
    byId("trouble").replaceChildren(
      ...page.warnings.map((/** @type {import("./server.js").Note} */ warning) =>
        note(warning, "warning", name === "anydice"),
      ),
    );
    byId("answer").replaceChildren(element("div", {}, answer(page, Boolean(values.target))));
    byId("answer").classList.remove("stale");
    byId("summary").textContent =
      /** @type {HTMLElement | null} */ (
        document.querySelector(".cards div") ?? document.querySelector("#answer h3")
      )?.innerText ?? "";
    [byId("exports").hidden, byId("svg").hidden] = [false, !page.chart];
    markLine();
  } catch (error) {
    if (signal.aborted) return;
    complain(error);
  }
  byId("result").setAttribute("aria-busy", "false");
}

/** @param {File} [file] */
async function useFile(file) {
  try {
    const table = file ? await packed(file) : "";
    const typed =
      name === "weapons" &&
      !TABS.weapons.examples().some(([, example]) => example.weapons === held.weapons.weapons);
    const values = { ...held.weapons, table, ...(file && !typed ? { weapons: "" } : {}) };
    location.hash = address("weapons", values);
  } catch (error) {
    complain(error);
  }
}

function showLinks() {
  /** @param {string} tab */
  const link = (tab) =>
    element(
      "a",
      { id: `tab-${tab}`, href: address(tab), ...(tab === name && { "aria-current": "page" }) },
      [say(TABS[tab].title)],
    );
  byId("tabs").replaceChildren(...Object.keys(TABS).map(link));
}

/** Shows what the address holds. */
async function open() {
  const [given, focused] = [parameters(), document.activeElement?.id];
  dropPending();
  await loadWords(given.get("lang")).catch(complain);
  if (given.toString() !== parameters().toString()) return;
  const wanted = given.get("tab") ?? "";
  if (wanted !== name) byId("answer").replaceChildren();
  name = Object.hasOwn(TABS, wanted) ? wanted : "dice";
  const { fields, examples, about, title } = TABS[name];
  /** @type {Values} */
  const source = fields.some((field) => given.has(field.name))
    ? Object.fromEntries(given)
    : (examples()[0]?.[1] ?? {});
  held[name] = Object.fromEntries(
    fields.map((field) => [field.name, source[field.name] ?? usualValue(field)]),
  );

  [document.documentElement.lang, document.title, lastEdit] = [
    language(),
    `${say(title)} · Pascaline`,
    -Infinity,
  ];
  for (const said of document.querySelectorAll("[data-say]"))
    said.textContent = say(said.getAttribute("data-say") ?? "");
  byId("language").lang = language() === "fr" ? "en" : "fr";
  byId("tabs").setAttribute("aria-label", say("page-tabs"));
  document.querySelector("main")?.setAttribute("data-tab", name);
  showLinks();
  byId("question").hidden = fields.length === 0;
  form.replaceChildren(...build(fields, held[name], useFile));
  byId("examples").replaceChildren(
    ...examples().map(([label, values], index) =>
      element("a", { id: `example-${index}`, href: address(name, values) }, [label]),
    ),
  );
  const [heading, ...paragraphs] = say(about).split("\n");
  byId("about").replaceChildren(
    element("h2", {}, [heading]),
    ...paragraphs.map((text) => element("p", {}, prose(text))),
  );
  if (focused) document.getElementById(focused)?.focus();
  await update();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (control.type === "file") return;
  held[name][control.name] = control.type === "checkbox" && !control.checked ? "" : control.value;
  dropPending();
  timer = setTimeout(() => {
    history[performance.now() - lastEdit < ONE_EDIT ? "replaceState" : "pushState"](
      null,
      "",
      address(name),
    );
    lastEdit = performance.now();
    showLinks();
    update();
  }, TYPING);
});

for (const format of ["csv", "svg"]) {
  byId(format).addEventListener("click", async () => {
    try {
      const french = format === "csv" && language() === "fr";
      const keys = { ...question(TABS[name], held[name]), all: undefined, exact: undefined };
      const reply = await ask(TABS[name].route, { ...keys, format, decimal_comma: french });
      const [text, type] = [await reply.text(), reply.headers.get("Content-Type") ?? ""];
      // Without the mark, spreadsheets misread accents.
      const file = URL.createObjectURL(
        new Blob([format === "csv" ? "\ufeff" : "", text], { type }),
      );
      element("a", { href: file, download: `pascaline.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(file), 60_000);
    } catch (error) {
      complain(error);
      byId("exports").hidden = false;
    }
  });
}

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    const file = type === "drop" ? event.dataTransfer.files[0] : undefined;
    if (file && name === "anydice")
      location.hash = address(name, {
        ...held[name],
        program: await file.slice(0, 1 << 20).text(),
      });
    else if (file) await useFile(file);
  });
}

byId("language").addEventListener(
  "click",
  () => (location.hash = address(name, held[name], byId("language").lang)),
);
addEventListener(
  "resize",
  () => Math.abs(byId("answer").clientWidth - chartWidth) > 60 && update(),
);
addEventListener("hashchange", open);
await open();
