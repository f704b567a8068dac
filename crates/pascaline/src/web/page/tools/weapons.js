// The tools that compare weapons and fight duels.

import { Refusal } from "../refusal.js";
import { FOR, TABLE_RULES, extra } from "./common.js";
import { assignments, lines } from "./fields.js";

/** @import { Example, Field, Tool, Values } from "./fields.js" */

/**
 * @param {string} name
 * @param {string} label
 * @param {string} [hint]
 * @returns {Field}
 */
function setting(name, label, hint) {
  return { name, label, hint, kind: "text", size: "half" };
}

/** @type {Field[]} */
const SHARED_EXTRAS = extra(
  setting("attacks", "page-attacks", "1"),
  setting("hit_chance", "page-hit-chance", "65%"),
  setting("crit_range", "page-crit-range", "20"),
  setting("crit", "page-crit", "x2"),
  setting("crit_margin", "page-crit-margin"),
  setting("roll", "page-roll", "d20"),
  setting("miss", "page-miss"),
  setting("once", "page-once"),
  { ...setting("set", "page-set", "STR=3"), split: assignments },
  FOR,
  setting("ignore", "page-ignore"),
  ...TABLE_RULES,
  { name: "advantage", label: "page-advantage", kind: "check" },
  { name: "disadvantage", label: "page-disadvantage", kind: "check" },
  { name: "resist", label: "page-resist", kind: "check" },
);

/** These say how one file is read, and mean nothing for the next. @type {Field[]} */
const READING = /** @type {Field[]} */ ([
  { name: "column", label: "", kind: "hidden", split: lines },
  { name: "name_column", label: "", kind: "hidden" },
  { name: "damage_column", label: "", kind: "hidden" },
  ...extra(
    setting("sheet", "page-sheet"),
    setting("header_line", "page-header-line"),
    setting("separator", "page-separator"),
    {
      name: "file_format",
      label: "page-file-format",
      kind: "choice",
      size: "half",
      choices: [
        ["", "page-automatic"],
        ["csv", "CSV"],
        ["list", "page-format-list"],
        ["markdown", "Markdown"],
        ["html", "HTML"],
        ["json", "JSON"],
        ["yaml", "YAML"],
        ["toml", "TOML"],
        ["angband", "Angband"],
      ],
    },
  ),
]).map((field) => ({ ...field, when: (/** @type {Values} */ values) => Boolean(values.table) }));

const TWO_WEAPONS = { weapons: "Sword: 2D6\nAxe: 1D12+1" };
const DEUX_ARMES = { weapons: "Épée: 2D6\nHache: 1D12+1" };

/** @type {Example[]} */
const EXAMPLES = [
  { label: "page-example-two-weapons", values: TWO_WEAPONS, french: DEUX_ARMES },
  {
    label: "page-example-kill",
    values: { ...TWO_WEAPONS, hp: "20", ac: "13", to_hit: "4" },
    french: DEUX_ARMES,
  },
  {
    label: "page-example-power",
    values: { weapons: "Plain: 2d6+4; to-hit=6\nPower: 2d6+14; to-hit=1", ac: "10..25" },
    french: { weapons: "Simple: 2d6+4; toucher=6\nPuissante: 2d6+14; toucher=1" },
  },
];

/**
 * The field holds `name:base64`.
 * @param {string} table
 */
function tableKeys(table) {
  const colon = table.lastIndexOf(":");
  const packed = table.slice(colon + 1);
  if (!packed) throw Refusal.ofInput("page-drop-again", "table");
  if (colon < 0 || packed.length % 4 > 0 || /[^A-Za-z\d+/=]/.test(packed))
    throw Refusal.ofInput("page-damaged-link", "table");
  return { table_name: table.slice(0, colon), table_base64: packed };
}

/** @type {Tool} */
export const weapons = {
  title: "page-tab-weapons",
  route: "weapons",
  about: "page-about-weapons",
  reference: "page-reference-weapons",
  fields: [
    {
      name: "weapons",
      label: "page-weapons",
      kind: "code",
      syntax: "weapon",
      rows: 3,
      split: lines,
    },
    { name: "table", label: "page-drop-table", kind: "file", isLocal: true },
    setting("ac", "page-ac", "page-ac-hint"),
    setting("hp", "page-hp"),
    setting("to_hit", "page-to-hit"),
    setting("armor", "page-armor"),
    ...READING,
    ...extra(setting("models", "page-models"), setting("rounds", "page-rounds")),
    ...SHARED_EXTRAS,
  ],
  examples: EXAMPLES,
  keys({ weapons, table }) {
    if (!weapons.trim() && !table) throw Refusal.ofInput("page-need-weapon", "weapons");
    return table ? tableKeys(table) : {};
  },
  beforeFile(values) {
    const isExample = EXAMPLES.some((example) =>
      [example.values.weapons, example.french?.weapons].includes(values.weapons),
    );
    return {
      ...Object.fromEntries(READING.map(({ name }) => [name, ""])),
      weapons: isExample ? "" : values.weapons,
    };
  },
};

/** @type {Tool} */
export const duel = {
  title: "page-tab-duel",
  route: "duel",
  about: "page-about-duel",
  fields: [
    {
      name: "first",
      label: "page-first",
      kind: "code",
      syntax: "weapon",
      need: "page-need-fighter",
    },
    {
      name: "second",
      label: "page-second",
      kind: "code",
      syntax: "weapon",
      need: "page-need-fighter",
    },
    setting("ac", "page-ac"),
    setting("hp", "page-hp"),
    ...extra(setting("to_hit", "page-to-hit"), setting("armor", "page-armor")),
    ...SHARED_EXTRAS,
  ],
  examples: [
    {
      label: "page-example-knight",
      values: {
        first: "Knight: 1d8+3; to-hit=5; hp=28; ac=18",
        second: "Ogre: 2d8+4; to-hit=6; hp=40; ac=11",
      },
      french: {
        first: "Chevalier: 1d8+3; toucher=5; pv=28; ca=18",
        second: "Ogre: 2d8+4; toucher=6; pv=40; ca=11",
      },
    },
    {
      label: "page-example-two-weapons",
      values: { first: "Sword: 2d6", second: "Axe: 1d12+1", hp: "20" },
      french: { first: "Épée: 2d6", second: "Hache: 1d12+1" },
    },
  ],
};
