// Each tab: its fields, its examples, and the request that its values make.

import { Refusal, say } from "./server.js";

/**
 * @typedef {Record<string, string>} Values
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"number" | "text" | "lines" | "code" | "choice" | "check" | "file"} kind
 * @property {"half" | "third"} [size]
 * @property {string} [hint]
 * @property {[string, string][]} [choices] Values and their labels; the first is the usual one.
 *
 * @typedef {object} Tab
 * @property {string} title
 * @property {string} route
 * @property {string} about Its heading, then a paragraph a line.
 * @property {Field[]} fields
 * @property {() => [string, Values][]} examples The tab opens on the first.
 * @property {(values: Values) => Record<string, unknown>} [question] The keys that are not just a field.
 */

/** @type {Field} */
const TARGET = { name: "target", label: "page-target", kind: "number", size: "half" };
/** @type {Field} */
const EXACT = { name: "exact", label: "page-exact", kind: "check" };
/** @type {Field} */
const VIEW = {
  name: "view",
  label: "page-view",
  kind: "choice",
  choices: [
    ["normal", "page-view-normal"],
    ["at-least", "page-view-at-least"],
    ["at-most", "page-view-at-most"],
    ["summary", "page-view-summary"],
  ],
};
/** @type {Field[]} */
const DETAIL = [{ name: "all", label: "page-all", kind: "check" }, EXACT];

/** @param {string} text */
const lines = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @param {string} key */
function missing(key) {
  return new Refusal({ message: say(key) });
}

const OPPOSED = `function: A:s against B:s {
  result: (1@A > 1@B) + (2@A > 2@B)
}
output [3d6 against 2d6] named "3 v 2"
output [2d6 against 2d6] named "2 v 2"`;

/** @type {Record<string, Tab>} */
export const TABS = {
  dice: {
    title: "page-tab-dice",
    route: "dice",
    about: "page-about-dice",
    fields: [
      { name: "count", label: "page-count", kind: "number", size: "third" },
      { name: "faces", label: "page-faces", kind: "number", size: "third" },
      { ...TARGET, size: "third" },
      VIEW,
      ...DETAIL,
    ],
    examples: () =>
      [
        [2, 6, 7],
        [3, 6, 10],
        [1, 20, 15],
        [10, 10, 60],
        [100, 6, 400],
        [1000, 100, 52000],
      ].map(([count, faces, target]) => [
        `${count}d${faces} → ${target}`,
        { count: `${count}`, faces: `${faces}`, target: `${target}` },
      ]),
    question: ({ count, faces }) => {
      if (![count, faces].every((text) => /^0*[1-9]\d*$/.test(text)))
        throw missing("page-need-numbers");
      return { count: undefined, faces: undefined, rolls: [`${count}d${faces}`] };
    },
  },
  rolls: {
    title: "page-tab-rolls",
    route: "dice",
    about: "page-about-rolls",
    fields: [
      { name: "rolls", label: "page-rolls", kind: "lines" },
      TARGET,
      { ...VIEW, size: "half" },
      { name: "for", label: "page-for", kind: "text", size: "half", hint: "n=1..10" },
      {
        name: "dialect",
        label: "page-dialect",
        kind: "choice",
        size: "half",
        choices: [
          ["pascaline", "Pascaline"],
          ["roll20", "Roll20"],
          ["foundry", "Foundry"],
          ["avrae", "Avrae"],
        ],
      },
      ...DETAIL,
    ],
    examples: () => [
      [say("page-example-scores"), { rolls: "3d6\n4d6kh3" }],
      [say("page-example-advantage"), { rolls: "2d20kl1\nd20\n2d20kh1", view: "at-least" }],
      [say("page-example-exploding"), { rolls: "max(d8!, d6!)", target: "4" }],
      [say("page-example-pool"), { rolls: "(n)d10cs>=8 >= 3", for: "n=3..12" }],
    ],
    question: ({ rolls }) => {
      if (!rolls.trim()) throw missing("page-need-roll");
      return { rolls: lines(rolls) };
    },
  },
  anydice: {
    title: "AnyDice",
    route: "run",
    about: "page-about-anydice",
    fields: [
      { name: "program", label: "page-program", kind: "code" },
      TARGET,
      { ...VIEW, size: "half" },
      { name: "transposed", label: "page-transposed", kind: "check" },
      ...DETAIL,
    ],
    examples: () => [
      [
        say("page-example-scores"),
        { program: 'output 3d6 named "3d6"\noutput [highest 3 of 4d6] named "4d6, 3 ↑"' },
      ],
      [say("page-example-opposed"), { program: OPPOSED }],
      [
        say("page-example-pool"),
        {
          program: 'loop N over {1..6} {\n  output [count {5, 6} in Nd6] named "[N]d6"\n}',
          view: "at-least",
          transposed: "1",
        },
      ],
    ],
    question: ({ program }) => ({ program }),
  },
  weapons: {
    title: "page-tab-weapons",
    route: "weapons",
    about: "page-about-weapons",
    fields: [
      { name: "weapons", label: "page-weapons", kind: "lines" },
      { name: "table", label: "page-table", kind: "file" },
      { name: "ac", label: "page-ac", kind: "text", size: "half", hint: "10..25" },
      { name: "hp", label: "page-hp", kind: "number", size: "half" },
      { name: "to_hit", label: "page-to-hit", kind: "text", size: "half" },
      { name: "armor", label: "page-armor", kind: "text", size: "half" },
      { name: "name_column", label: "page-name-column", kind: "text", size: "half" },
      { name: "damage_column", label: "page-damage-column", kind: "text", size: "half" },
    ],
    examples: () => [
      [say("page-example-two-weapons"), { weapons: say("page-two-weapons") }],
      [
        say("page-example-kill"),
        { weapons: say("page-two-weapons"), hp: "20", ac: "13", to_hit: "4" },
      ],
      [say("page-example-power"), { weapons: say("page-power-attack"), ac: "10..25" }],
    ],
    question: ({ weapons, table }) => {
      if (!weapons.trim() && !table) throw missing("page-need-weapon");
      const columns = table ? {} : { name_column: undefined, damage_column: undefined };
      return {
        weapons: lines(weapons),
        table: undefined,
        table_base64: table ? table.slice(table.lastIndexOf(":") + 1) : undefined,
        ...columns,
      };
    },
  },
  quatre21: {
    title: "421",
    route: "421/odds",
    about: "page-about-421",
    fields: [
      {
        name: "aim",
        label: "page-aim",
        kind: "choice",
        size: "third",
        choices: [
          ["target", "page-aim-make"],
          ["beat", "page-aim-beat"],
        ],
      },
      { name: "hand", label: "page-hand", kind: "text", size: "third" },
      { name: "throws", label: "page-throws", kind: "number", size: "third" },
      EXACT,
    ],
    examples: () => [
      ["421", { hand: "421", throws: "3" }],
      [say("page-example-twenty"), { hand: "421", throws: "20" }],
      ["111", { hand: "111", throws: "3" }],
      [say("page-example-beat"), { aim: "beat", hand: "654", throws: "3" }],
    ],
    question: ({ aim, hand }) => ({ aim: undefined, hand: undefined, [aim]: hand }),
  },
  yams: {
    title: "Yams",
    route: "yams/odds",
    about: "page-about-yams",
    fields: [
      {
        name: "rules",
        label: "page-rules",
        kind: "choice",
        size: "half",
        choices: [
          ["yams", "Yams"],
          ["yahtzee", "Yahtzee"],
          ["yatzy", "Yatzy"],
        ],
      },
      { name: "dice", label: "page-held", kind: "text", size: "half" },
      EXACT,
    ],
    examples: () => [
      [say("page-example-no-dice"), {}],
      ["6 6 6", { dice: "666" }],
      ["2 3 4 5", { dice: "2345" }],
      ["Yatzy", { rules: "yatzy" }],
    ],
  },
  mere: {
    title: "page-tab-mere",
    route: "classics/mere",
    about: "page-about-mere",
    fields: [],
    examples: () => [],
  },
};

/**
 * @param {Tab} tab
 * @param {Values} values
 */
export function question(tab, values) {
  const filled = tab.fields.filter(({ name }) => values[name].trim());
  const plain = filled.map(({ name, kind }) => [name, kind === "check" || values[name]]);
  return { ...Object.fromEntries(plain), ...tab.question?.(values) };
}

/**
 * The server names a value by its key, and the page by its label.
 * @param {Tab} tab
 * @param {import("./server.js").Note} note
 */
export function withLabels({ fields }, note) {
  /**
   * @param {string} whole
   * @param {string} before
   * @param {string} key
   */
  const labelled = (whole, before, key) => {
    const names = [key.replace("-", "_"), ...(["target", "beat"].includes(key) ? ["hand"] : [])];
    const field = fields.find(({ name }) => names.includes(name));
    return field ? before + say(field.label) : whole;
  };
  /** @param {string} text */
  const mended = (text) => text.replace(/(^|^in |^dans |`)([a-z_-]+)(?=[`,:]| [:"])/g, labelled);
  return { ...note, message: mended(note.message), hints: note.hints?.map(mended) };
}
