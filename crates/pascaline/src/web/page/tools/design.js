// The tools for game designers and writers of bots.

import { ALL, COUNTS, EXACT, FOR, ROLLS, TABLE_RULES, TARGET, VIEW, extra } from "./common.js";
import { duel, weapons } from "./weapons.js";
import { WHOLE_GAMES } from "./whole-games.js";

/** @import { Field, Tool } from "./fields.js" */

/** @type {Field} */
const TRANSPOSED = { name: "transposed", label: "page-transposed", kind: "check" };

const OPPOSED = `function: A:s against B:s {
  result: (1@A > 1@B) + (2@A > 2@B)
}
output [3d6 against 2d6] named "3 v 2"
output [2d6 against 2d6] named "2 v 2"`;

/** @type {Tool} */
const rolls = {
  title: "page-tab-rolls",
  route: "dice",
  about: "page-about-rolls",
  reference: "page-reference-rolls",
  fields: [
    { ...ROLLS, rows: 4 },
    TARGET,
    VIEW,
    { ...FOR, size: undefined },
    { name: "advice", label: "page-best-play", kind: "check" },
    ...TABLE_RULES,
    ...extra(TRANSPOSED, COUNTS, ALL, EXACT),
  ],
  examples: [
    { label: "page-example-scores", values: { rolls: "3d6\n4d6kh3" } },
    {
      label: "page-example-advantage",
      values: { rolls: "2d20kl1\nd20\n2d20kh1", view: "at-least" },
    },
    { label: "page-example-exploding", values: { rolls: "max(d8!, d6!)", target: "4" } },
    { label: "page-example-pool", values: { rolls: "(n)d10cs>=8 >= 3", for: "n=3..12" } },
    ...WHOLE_GAMES,
  ],
};

/** @type {Tool} */
const anydice = {
  title: "AnyDice",
  route: "run",
  about: "page-about-anydice",
  reference: "page-reference-anydice",
  fields: [
    {
      name: "program",
      label: "page-program",
      kind: "code",
      syntax: "anydice",
      rows: 10,
      need: "page-need-program",
    },
    { name: "file", label: "page-drop-program", kind: "file", isLocal: true },
    TARGET,
    VIEW,
    ...extra(TRANSPOSED, COUNTS, ALL, EXACT),
  ],
  examples: [
    {
      label: "page-example-scores",
      values: { program: 'output 3d6 named "3d6"\noutput [highest 3 of 4d6] named "4d6, 3 ↑"' },
    },
    { label: "page-example-opposed", values: { program: OPPOSED } },
    {
      label: "page-example-pool",
      values: {
        program: 'loop N over {1..6} {\n  output [count {5, 6} in Nd6] named "[N]d6"\n}',
        view: "at-least",
        transposed: "1",
      },
    },
  ],
};

/** @type {Tool} */
const positions = {
  title: "page-tab-positions",
  route: "connect4/solve",
  about: "page-about-positions",
  fields: [
    {
      name: "positions",
      label: "page-positions",
      kind: "code",
      rows: 6,
      need: "page-need-position",
      split: (text) => text.split("\n"),
    },
  ],
  examples: [{ label: "page-example-openings", values: { positions: "4\n44\n4453\n1" } }],
};

export const DESIGN = { rolls, anydice, weapons, duel, positions };
