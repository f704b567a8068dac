// The tools for pupils and their teachers.

import { Refusal } from "../refusal.js";
import { ALL, EXACT, SEED, TARGET, VIEW } from "./common.js";

/** @import { Tool } from "./fields.js" */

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
    values: { count: `${count}`, faces: `${faces}`, target: `${target}` },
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

/** @type {Tool} */
const mere = {
  title: "page-tab-mere",
  route: "classics/mere",
  about: "page-about-mere",
  fields: [],
  examples: [],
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

export const LEARN = { dice, simulate, mere, points };
