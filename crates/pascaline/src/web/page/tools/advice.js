// The tools for people at a table: real throws, and the odds and advice of the dice games.

import { Refusal } from "../refusal.js";
import { EXACT, ROLLS, SEED, TABLE_RULES, extra } from "./common.js";
import { RULES, sheetKeys } from "./fields.js";

/** @import { Field, Tool, Values } from "./fields.js" */

/** @type {Field} */
const REROLLS = {
  name: "rerolls",
  label: "page-rerolls",
  kind: "count",
  size: "half",
  need: "page-need-rerolls",
};

/** @type {Field} */
const DICE = {
  name: "dice",
  label: "page-dice",
  kind: "count",
  size: "half",
  need: "page-need-dice",
};

/** @type {Field} */
const NENETTE = {
  name: "nenette",
  label: "page-nenette",
  kind: "choice",
  isExtra: true,
  choices: [
    ["", "page-nenette-penalty"],
    ["none", "page-nenette-none"],
    ["flat", "page-nenette-flat"],
    ["strong", "page-nenette-strong"],
  ],
};

/** @type {Field[]} */
const AIM = [
  {
    name: "aim",
    label: "page-aim",
    kind: "choice",
    size: "half",
    isLocal: true,
    choices: [
      ["target", "page-aim-make"],
      ["beat", "page-aim-beat"],
    ],
  },
  // An error names this field "page-beat" when it is the hand to beat.
  { name: "hand", label: "page-target", kind: "count", size: "half", isLocal: true },
];

/**
 * In a match, the leader has no hand to make.
 * @param {Values} values
 */
const hasTarget = ({ aim, tokens }) => aim === "beat" || !tokens.trim();

/** @type {Field[]} */
const SHEET = [
  {
    name: "rules",
    label: "page-rules",
    kind: "choice",
    isLocal: true,
    choices: RULES,
  },
  {
    name: "rule_file",
    label: "page-rule-file",
    kind: "code",
    syntax: "toml",
    rows: 6,
    isLocal: true,
    need: "page-need-rule-file",
    when: (values) => values.rules === "house",
  },
];

/** @type {Field} */
const JOKER = {
  name: "joker",
  label: "page-joker",
  kind: "choice",
  size: "half",
  isExtra: true,
  choices: [
    ["", "page-joker-usual"],
    ["forced", "page-joker-forced"],
    ["free", "page-joker-free"],
    ["bonus-only", "page-joker-bonus"],
    ["none", "page-joker-none"],
  ],
};

/** @type {Tool} */
const roll = {
  title: "page-tab-roll",
  route: "roll",
  about: "page-about-roll",
  reference: "page-reference-rolls",
  fields: [
    { ...ROLLS, rows: 2 },
    { name: "times", label: "page-times", kind: "count", size: "half", hint: "1" },
    SEED,
    ...TABLE_RULES,
  ],
  examples: [
    { label: "2d6", values: { rolls: "2d6" } },
    { label: "page-example-scores", values: { rolls: "4d6kh3", times: "6" } },
    { label: "page-example-exploding", values: { rolls: "5d6!" } },
  ],
};

/** @type {Tool} */
const quatre21 = {
  title: "page-tab-421",
  route: "421/odds",
  about: "page-about-421",
  fields: [
    AIM[0],
    { ...AIM[1], need: "page-need-hand" },
    { name: "throws", label: "page-throws", kind: "count", size: "half" },
    EXACT,
    NENETTE,
  ],
  examples: [
    { label: "421", values: { hand: "421", throws: "3" } },
    { label: "page-example-twenty", values: { hand: "421", throws: "20" } },
    { label: "111", values: { hand: "111", throws: "3" } },
    { label: "page-example-beat", values: { aim: "beat", hand: "654", throws: "3" } },
  ],
  keys: ({ aim, hand }) => ({ [aim]: hand }),
};

/** @type {Tool} */
const advise421 = {
  title: "page-tab-421-advice",
  route: "421/advise",
  about: "page-about-421-advice",
  fields: [
    DICE,
    REROLLS,
    AIM[0],
    { ...AIM[1], need: "page-need-hand", when: hasTarget },
    { name: "tokens", label: "page-tokens", kind: "count" },
    ...extra(
      { name: "pot", label: "page-pot", kind: "count", size: "half", hint: "21" },
      { name: "value_421", label: "page-value-421", kind: "count", size: "half" },
      { name: "charge_throws", label: "page-charge-throws", kind: "count", size: "half" },
    ),
    NENETTE,
  ],
  examples: [
    { label: "page-example-for-421", values: { dice: "641", rerolls: "2", hand: "421" } },
    { label: "page-example-beat", values: { dice: "661", rerolls: "1", aim: "beat", hand: "654" } },
    { label: "page-example-match", values: { dice: "611", rerolls: "2", tokens: "10" } },
  ],
  keys: (values) => (hasTarget(values) ? { [values.aim]: values.hand } : {}),
};

/** @type {Tool} */
const yams = {
  title: "page-tab-yams",
  route: "yams/odds",
  about: "page-about-yams",
  fields: [
    SHEET[0],
    { name: "dice", label: "page-held", kind: "count", size: "half" },
    SHEET[1],
    EXACT,
  ],
  examples: [
    { label: "page-example-no-dice", values: {} },
    { label: "6 6 6", values: { dice: "666" } },
    { label: "2 3 4 5", values: { dice: "2345" } },
    { label: "Yatzy", values: { rules: "yatzy" } },
  ],
  keys: sheetKeys,
};

/** @type {Tool} */
const adviseYams = {
  title: "page-tab-yams-advice",
  route: "yams/advise",
  about: "page-about-yams-advice",
  fields: [
    DICE,
    REROLLS,
    SHEET[0],
    {
      name: "upper",
      label: "page-upper",
      kind: "count",
      size: "half",
      when: (it) => it.rules !== "pad4",
    },
    SHEET[1],
    { name: "filled", label: "page-filled", kind: "boxes" },
    { name: "dry", label: "page-dry", kind: "check", when: (it) => /pad4|house/.test(it.rules) },
    { name: "aim", label: "page-aim-to-come", kind: "count" },
    { name: "five_box", label: "page-five-box", kind: "count", size: "half", isExtra: true },
    JOKER,
  ],
  examples: [
    { label: "page-example-first-turn", values: { dice: "66421", rerolls: "2" } },
    {
      label: "page-example-later",
      values: {
        dice: "33345",
        rerolls: "1",
        filled: "ones,fours,sixes,full_house,chance",
        upper: "33",
      },
    },
    {
      label: "page-example-behind",
      values: {
        dice: "66541",
        rerolls: "2",
        filled:
          "ones,twos,threes,fours,fives,sixes,three_of_a_kind,full_house,small_straight,large_straight",
        upper: "50",
        aim: "70",
      },
    },
  ],
  keys(values) {
    // On a pad of several columns, each upper box comes with its points instead.
    const mayHaveUpper =
      values.rules === "house" ? /^[^/]+$/ : /\b(ones|twos|threes|fours|fives|sixes)(,|$)/;
    if (mayHaveUpper.test(values.filled) && values.rules !== "pad4" && !values.upper.trim())
      throw Refusal.ofInput("page-need-upper", "upper");
    return sheetKeys(values);
  },
};

/** @type {Tool} */
const solveYams = {
  title: "page-tab-yams-solve",
  route: "yams/solve",
  about: "page-about-yams-solve",
  fields: [
    SHEET[0],
    { name: "target", label: "page-target", kind: "count", size: "half" },
    SHEET[1],
    { name: "aim", label: "page-aim-score", kind: "count" },
    { name: "distribution", label: "page-distribution", kind: "check" },
    JOKER,
  ],
  examples: [
    { label: "Yams", values: {} },
    { label: "Yahtzee", values: { rules: "yahtzee" } },
    { label: "page-pad", values: { rules: "pad" } },
    { label: "page-example-250", values: { target: "250", distribution: "1" } },
  ],
  keys: sheetKeys,
};

export const ADVICE = {
  roll,
  quatre21,
  "421_advice": advise421,
  yams,
  yams_advice: adviseYams,
  yams_solve: solveYams,
};
