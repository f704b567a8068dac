// The screen on which a family sets up its own rules. The address holds them as a rule file.

import { ask } from "../../ask.js";
import { element, refill, saveAs } from "../../dom.js";
import { Refusal } from "../../refusal.js";
import { recall, remember } from "../../storage.js";
import { BUILT_IN_RULES } from "../../tools/fields.js";
import { say } from "../../words.js";
import { control, errorBox, field, linkButton, menu, paragraph, row } from "../controls.js";
import { Fields } from "./fields.js";
import { rulesFrom, sections } from "./rules.js";

/** @import { Screen } from "../../screens.js" */

class RulesForm {
  /** @type {Fields | undefined} */
  #fields;
  /** It is the rule file that was last sent to be checked. */
  #text = "";
  #holder = element("div", { class: "stack" });
  #outcome = element("div", { class: "card stack outcome", "aria-live": "polite" });

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    const choices = [["", "play-choose"], ...BUILT_IN_RULES].map(
      ([value, key]) => /** @type {[string, string]} */ ([value, say(key)]),
    );
    const base = menu(choices, "", (rules) => {
      base.value = "";
      if (rules) this.load({ rules });
    });
    const form = element("div", { class: "card stack" }, [
      field("rules-base", say("play-start-from"), base),
      this.#holder,
    ]);
    screen.holder.replaceChildren(element("div", { class: "setup house" }, [form, this.#outcome]));
  }

  /** @param {Record<string, string>} keys */
  async load(keys) {
    const { signal, holder } = this.screen;
    holder.setAttribute("aria-busy", "true");
    try {
      const { rules } = await ask("page/sheet", keys, { signal });
      const start = rulesFrom(keys.rules ? { ...rules, name: "" } : rules);
      this.#fields = new Fields(
        start,
        () => this.check(),
        () => this.draw(),
      );
      await this.draw();
    } catch (error) {
      if (signal.aborted) return;
      refill(this.#outcome, [errorBox(Refusal.from(error), () => this.load(keys))]);
      holder.setAttribute("aria-busy", "false");
    }
  }

  draw() {
    refill(this.#holder, this.#fields?.all() ?? []);
    return this.check();
  }

  /** @param {string[]} inWords */
  accepted(inWords) {
    const { linkTo } = this.screen;
    const text = this.#text;
    const play = () => {
      remember("house-rules", { text });
      remember("setup/yams", { ...recall("setup/yams"), rules: "house" });
      location.hash = linkTo("play_yams", {});
    };
    const toFile = () => saveAs("yams.toml", new Blob([text], { type: "application/toml" }));
    const house = { rules: "house", rule_file: text };
    return [
      row([
        control("use-rules", say("play-use-rules"), play, { isMain: true }),
        linkButton(linkTo("blank_pad", house), say("play-blank-pad")),
        linkButton(linkTo("yams_solve", house), say("play-best-score")),
        control("to-file", say("play-to-file"), toFile),
      ]),
      ...inWords.map((rule) => paragraph(rule)),
    ];
  }

  /** Has the engine read the rules, and marks the part that it refuses. */
  async check() {
    const fields = this.#fields;
    if (!fields) return;
    const { signal, holder, keep } = this.screen;
    const parts = sections(fields.rules);
    const text = (this.#text = parts.flatMap((it) => it.lines).join("\n"));
    holder.setAttribute("aria-busy", "true");
    const reply = await ask("page/sheet", { rule_file: text }, { signal }).catch((error) =>
      signal.aborted ? undefined : Refusal.from(error),
    );
    if (signal.aborted || text !== this.#text) return;
    const partOfLine = parts.flatMap(({ part, lines }) => lines.map(() => part));
    const faulty = reply instanceof Refusal ? partOfLine[(reply.note.line ?? 0) - 1] : undefined;
    fields.holders.forEach((shown, part) => shown.classList.toggle("faulty", part === faulty));
    if (reply instanceof Refusal) {
      const refusal = new Refusal({ ...reply.note, hints: [] });
      refill(this.#outcome, [errorBox(refusal, () => this.check())]);
    } else {
      keep({ rule_file: text });
      refill(this.#outcome, this.accepted(reply.blank.rules));
    }
    holder.setAttribute("aria-busy", "false");
  }
}

/** @param {Screen} screen */
export function showRulesForm(screen) {
  const { rule_file } = screen.values;
  return new RulesForm(screen).load(rule_file.trim() ? { rule_file } : { rules: "pad" });
}
