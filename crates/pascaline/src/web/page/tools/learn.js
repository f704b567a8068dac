// The tools for pupils and their teachers.

import { Refusal } from "../refusal.js";
import { ALL, COUNTS, EXACT, ROLLS, SEED, TABLE_RULES, TARGET, VIEW, extra } from "./common.js";

/** @import { Field, Tool } from "./fields.js" */

/** @type {Tool} */
const dice = {
  title: "page-tab-dice",
  route: "dice",
  about: "page-about-dice",
  fields: [
    { name: "count", label: "page-count", kind: "count", size: "half", isLocal: true },
    { name: "faces", label: "page-faces", kind: "count", size: "half", isLocal: true },
    TARGET,
    VIEW,
    COUNTS,
    ALL,
    EXACT,
  ],
  examples: [
    [2, 6, 7],
    [3, 6, 10],
    [1, 20, 15],
    [10, 10, 60],
    [100, 6, 400],
    [1000, 100, 52000],
  ].map(([count, faces, target]) => ({
    label: `${count}d${faces} → ${target}`,
    values: {
      count: `${count}`,
      faces: `${faces}`,
      target: `${target}`,
      counts: count < 10 ? "1" : "",
    },
  })),
  keys(values) {
    const [count, faces] = ["count", "faces"].map((name) => {
      const digits = values[name].trim().replace(/\s(?=\d{3}\b)/g, "");
      if (/^0*[1-9]\d*$/.test(digits)) return digits;
      throw Refusal.ofInput(/d/i.test(digits) ? "page-need-two-boxes" : "page-need-numbers", name);
    });
    return { rolls: [`${count}d${faces}`] };
  },
};

/** @type {Field} */
const TIMES = { name: "times", label: "page-throws", kind: "more" };

/** @type {Tool} */
const frequencies = {
  title: "page-tab-frequencies",
  route: "simulate",
  about: "page-about-frequencies",
  fields: [
    { ...ROLLS, label: "page-one-roll" },
    { ...TARGET, label: "page-followed", size: undefined, hint: "page-likeliest" },
    { ...TIMES, need: "page-need-times" },
    SEED,
    ...TABLE_RULES,
    ...extra({ name: "running", label: "page-running", kind: "check" }, ALL),
  ],
  examples: [
    { label: "page-example-two-dice", values: { rolls: "2d6", times: "10" } },
    { label: "page-example-one-die", values: { rolls: "d6", target: "6", times: "1" } },
    {
      label: "page-example-coin",
      values: { rolls: 'if d2 == 1 then "heads" else "tails"', times: "10" },
      french: { rolls: 'si d2 == 1 alors "pile" sinon "face"' },
    },
    { label: "page-example-million-throws", values: { rolls: "3d6", times: "1000000" } },
  ],
};

/** @type {Tool} */
const mere = {
  title: "page-tab-mere",
  route: "classics/mere",
  about: "page-about-mere",
  fields: [{ ...TIMES, label: "page-bets-to-play" }, SEED],
  examples: [
    { label: "page-example-hundred", values: { times: "100" } },
    { label: "page-example-million", values: { times: "1000000" } },
  ],
};

/** @type {Tool} */
const tuscany = {
  title: "page-tab-tuscany",
  route: "classics/tuscany",
  about: "page-about-tuscany",
  fields: [TIMES, SEED],
  examples: [
    { label: "page-example-hundred-throws", values: { times: "100" } },
    { label: "page-example-million-throws", values: { times: "1000000" } },
  ],
};

/** @type {Tool} */
const points = {
  title: "page-tab-points",
  route: "classics/points",
  about: "page-about-points",
  fields: [
    {
      name: "needs",
      label: "page-needs",
      kind: "text",
      need: "page-need-needs",
      split: (text) => text.split(/[\s,;]+/).filter(Boolean),
    },
    EXACT,
  ],
  examples: ["2 3", "1 2", "1 2 2", "10 12"].map((needs) => ({
    label: needs.replaceAll(" ", " · "),
    values: { needs },
  })),
};

/** @type {Tool} */
const simulate = {
  title: "page-tab-simulate",
  route: "421/simulate",
  about: "page-about-simulate",
  fields: [
    {
      name: "games",
      label: "page-games",
      kind: "count",
      size: "half",
      when: (values) => !values.trace,
    },
    { name: "throws", label: "page-throws", kind: "count", size: "half", hint: "page-no-limit" },
    { name: "trace", label: "page-trace", kind: "check" },
    SEED,
  ],
  examples: [
    { label: "page-example-hundred", values: { games: "100" } },
    { label: "page-example-million", values: { games: "1000000" } },
    { label: "page-example-three-throws", values: { games: "10000", throws: "3" } },
    { label: "page-example-one-game", values: { trace: "1" } },
  ],
};

export const LEARN = { dice, frequencies, tuscany, mere, points, simulate };
