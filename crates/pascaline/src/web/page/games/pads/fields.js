// The fields of the form in which a family sets up its own rules.

import { element } from "../../dom.js";
import { say } from "../../words.js";
import { checkbox, control, field, menu, row } from "../controls.js";
import { fiveAlikeBox } from "./rules.js";

/** @import { Box, Column, Need, Rules } from "./rules.js" */

const MOST_BOXES = 18;
const MOST_COLUMNS = 8;
const PAID_DICE = { none: "play-adds-none", matching: "play-adds-matching", all: "play-adds-all" };
const ORDERS = { free: "play-order-free", down: "play-order-down", up: "play-order-up" };
const JOKERS = {
  forced: "page-joker-forced",
  free: "page-joker-free",
  "bonus-only": "page-joker-bonus",
  none: "page-joker-none",
};
/** @type {Need[]} */
const NEEDS = [
  ...[1, 2, 3, 4, 5, 6].map((face) => ({ face })),
  {},
  ...[[2], [2, 2], [3], [3, 2], [4], [5]].map((alike) => ({ alike })),
  ...[3, 4, 5].map((run) => ({ run })),
  ...["54321", "65432"].map((faces) => ({ faces })),
];

/** @param {Need} need */
function needLabel({ face, alike, run, faces }) {
  if (face) return say("play-need-face", { face });
  if (alike) return say("play-need-alike", { groups: alike.join(" + ") });
  if (run) return say("play-need-run", { run });
  return faces ? [...faces].reverse().join(" ") : say("play-need-any");
}

/**
 * @param {Record<string, string>} keys Values, with the keys of their labels.
 * @returns {[string, string][]}
 */
const worded = (keys) => Object.entries(keys).map(([value, key]) => [value, say(key)]);

/** @param {number} number */
function newBox(number) {
  const name = say("play-add-box-name", { number });
  return { name, label: name, need: {}, points: "0", dice: "all", takesFiveAlike: false };
}

/** @param {number} number */
function newColumn(number) {
  const name = say("play-add-column-name", { number });
  return { name, label: name, order: "free", dry: false };
}

export class Fields {
  /** These are the parts that are unfolded. @type {Set<object>} */
  #open = new Set();
  /** It has the element of each part of the rules. @type {Map<object, HTMLElement>} */
  holders = new Map();

  /**
   * @param {Rules} rules
   * @param {() => void} onType It is called after a key, which changes no other field.
   * @param {() => void} onChange It is called after any other change, and must draw them again.
   */
  constructor(rules, onType, onChange) {
    this.rules = rules;
    this.onType = onType;
    this.onChange = onChange;
  }

  /**
   * @template T
   * @param {(value: T) => unknown} set
   */
  changing(set) {
    return (/** @type {T} */ value) => void (set(value), this.onChange());
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {string} value
   * @param {(value: string) => unknown} set
   */
  text(id, label, value, set, inputmode = "text") {
    const input = element("input", { autocomplete: "off", maxlength: "40", inputmode });
    input.value = value;
    input.addEventListener("input", () => (set(input.value), this.onType()));
    return field(id, say(label), input);
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {[string, string][]} choices
   * @param {string} value
   * @param {(value: string) => unknown} set
   */
  choice(id, label, choices, value, set) {
    return field(id, say(label), menu(choices, value, this.changing(set)));
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {boolean} isOn
   * @param {(isOn: boolean) => unknown} set
   */
  check(id, label, isOn, set) {
    return checkbox(id, say(label), isOn, this.changing(set));
  }

  /**
   * Folds a box or a column under its name, with the buttons that move and remove it.
   * @template {Box | Column} Part
   * @param {string} id
   * @param {Part} part
   * @param {Part[]} list
   * @param {(Node | string)[]} fields
   */
  folded(id, part, list, fields) {
    const at = list.indexOf(part);
    const summary = element("summary", {}, [part.label]);
    const rename = (/** @type {string} */ name) =>
      (summary.textContent = part.label = part.name = name);
    const mover = (/** @type {string} */ key, /** @type {number} */ to) => {
      const move = this.changing(() => list.splice(to, 0, ...list.splice(at, 1)));
      return control(`${id}-${key}`, say(key), () => move(0), { isOff: !(to in list) });
    };
    const remove = this.changing(() => list.splice(at, 1));
    const details = element("details", { id }, [
      summary,
      element("div", { class: "fields" }, [
        this.text(`${id}-name`, "play-part-name", part.label, rename),
        ...fields,
      ]),
      row([
        mover("play-earlier", at - 1),
        mover("play-later", at + 1),
        control(`${id}-remove`, say("play-delete"), () => remove(0)),
      ]),
    ]);
    details.open = this.#open.has(part);
    details.addEventListener("toggle", () => this.#open[details.open ? "add" : "delete"](part));
    this.holders.set(part, details);
    return details;
  }

  /**
   * @param {Box} box
   * @param {number} index
   */
  box(box, index) {
    const { boxes } = this.rules;
    const id = `part-box-${index}`;
    const needs = new Map(
      [...NEEDS, box.need].map((need) => [JSON.stringify(need), needLabel(need)]),
    );
    /** @type {[string, string][]} */
    const others = boxes.flatMap((other, at) => (other === box ? [] : [[`${at}`, other.label]]));
    const above = `${boxes.findIndex((other) => other === box.above)}`;
    const pays = () => [
      this.text(
        `${id}-points`,
        "play-fixed-points",
        box.points,
        (it) => (box.points = it),
        "numeric",
      ),
      this.choice(`${id}-dice`, "play-adds", worded(PAID_DICE), box.dice, (it) => (box.dice = it)),
      this.choice(
        `${id}-above`,
        "play-above",
        [["-1", say("play-no-box")], ...others],
        above,
        (it) => (box.above = boxes[Number(it)]),
      ),
      this.check(
        `${id}-five`,
        "play-or-five",
        box.takesFiveAlike,
        (it) => (box.takesFiveAlike = it),
      ),
    ];
    return this.folded(id, box, boxes, [
      this.choice(
        `${id}-need`,
        "play-need",
        [...needs],
        JSON.stringify(box.need),
        (it) => (box.need = JSON.parse(it)),
      ),
      ...(box.need.face ? [] : pays()),
    ]);
  }

  /**
   * @param {Column} column
   * @param {number} index
   */
  column(column, index) {
    const id = `part-column-${index}`;
    const orders = worded(ORDERS);
    return this.folded(id, column, this.rules.columns, [
      this.choice(`${id}-order`, "play-order", orders, column.order, (it) => (column.order = it)),
      this.check(`${id}-dry`, "play-dry", column.dry, (it) => (column.dry = it)),
    ]);
  }

  /**
   * @param {{isOn: boolean}} part
   * @param {string} key
   * @param {(Node | string)[]} fields
   */
  optional(part, key, fields) {
    const holder = element("div", {}, [
      this.check(key, key, part.isOn, (it) => (part.isOn = it)),
      part.isOn ? element("div", { class: "fields" }, fields) : "",
    ]);
    this.holders.set(part, holder);
    return holder;
  }

  bonuses() {
    const { bonus, repeat } = this.rules;
    const jokers = worded(JOKERS);
    const forUpper = this.optional(bonus, "play-has-bonus", [
      this.text(
        "bonus-threshold",
        "play-threshold",
        bonus.threshold,
        (it) => (bonus.threshold = it),
        "numeric",
      ),
      this.text("bonus-points", "play-bonus", bonus.points, (it) => (bonus.points = it), "numeric"),
      this.check("bonus-excess", "play-excess", bonus.excess, (it) => (bonus.excess = it)),
    ]);
    const forRepeat = this.optional(repeat, "play-has-repeat", [
      this.text(
        "repeat-points",
        "play-bonus",
        repeat.points,
        (it) => (repeat.points = it),
        "numeric",
      ),
      this.choice("repeat-joker", "page-joker", jokers, repeat.joker, (it) => (repeat.joker = it)),
    ]);
    return fiveAlikeBox(this.rules) ? [forUpper, forRepeat] : [forUpper];
  }

  /**
   * @template {Box | Column} Part
   * @param {string} key
   * @param {Part[]} list
   * @param {number} most
   * @param {(number: number) => Part} make
   */
  adder(key, list, most, make) {
    const add = this.changing(() => {
      const part = make(list.length + 1);
      list.push(part);
      this.#open.add(part);
    });
    return row([control(key, say(key), () => add(0), { isOff: list.length >= most })]);
  }

  all() {
    const { rules } = this;
    const { boxes, columns } = rules;
    const title = (/** @type {string} */ key) => element("h3", {}, [say(key)]);
    this.holders.clear();
    return [
      this.text("rules-name", "play-rules-name", rules.name, (it) => (rules.name = it)),
      ...this.bonuses(),
      title("play-boxes"),
      element(
        "div",
        { class: "parts" },
        boxes.map((box, index) => this.box(box, index)),
      ),
      this.adder("play-add-box", boxes, MOST_BOXES, newBox),
      title("play-columns"),
      columns.length > 0
        ? element(
            "div",
            { class: "parts" },
            columns.map((it, index) => this.column(it, index)),
          )
        : element("p", {}, [say("play-one-column")]),
      this.adder("play-add-column", columns, MOST_COLUMNS, newColumn),
    ];
  }
}
