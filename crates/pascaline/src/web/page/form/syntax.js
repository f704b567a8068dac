// Cuts a text into coloured pieces. It is only for the eye: the engine does all the real reading.

/** @typedef {"plain" | "roll" | "weapon" | "anydice" | "toml"} Syntax */

const DICE = /(?<dice>(?<![\p{L}_])\d*d(?:\d+|%|F\b|(?=[{(])))/u;
const NUMBER = /(?<number>\d+(?:\.\d+)?)/u;
const NAME = /(?<name>^(?![ \t]*#)[^:;\n{}()[\]]+:)/u;
const ROLL = [
  NAME,
  /(?<comment>#.*)/u,
  /(?<name>"[^"\n]*")/u,
  /(?<keyword>(?<![\p{L}_])(?:let|in|if|then|else|and|or|not|given|of|mod|soit|dans|si|alors|sinon|et|ou|non|sachant)(?![\p{L}\d_]))/u,
  DICE,
  /(?<modifier>(?<=[\d})!%])(?:[a-z]+|!+)|(?<![\p{L}_])[\p{L}_]+(?=\())/u,
  NUMBER,
];

/** Each pattern names its kind, which is also its class. @type {Record<Syntax, RegExp[]>} */
const PATTERNS = {
  plain: [],
  roll: ROLL,
  weapon: [
    /(?<keyword>(?<=;\s{0,9})[\p{L}'’_-]+)/u,
    ...ROLL.filter((pattern) => !pattern.source.includes("keyword")),
  ],
  anydice: [
    /(?<comment>\\[^\\]*\\?)/u,
    /(?<name>"[^"\n]*"?)/u,
    /(?<keyword>\b(?:output|named|function|result|loop|over|if|else|set|to)\b)/u,
    /(?<dice>(?<![a-z])\d*d(?:\d+|(?![a-z])))/u,
    /(?<modifier>[A-Z_]+)/u,
    NUMBER,
  ],
  toml: [
    /(?<comment>#.*)/u,
    /(?<name>"[^"\n]*"?)/u,
    /(?<keyword>^\s*\[.*\]|\b[a-z_]+(?=\s*=))/u,
    NUMBER,
  ],
};

/**
 * Gives each piece with its kind, which is empty for plain text.
 * @param {string} text
 * @param {Syntax} syntax
 * @returns {Generator<[string, string]>}
 */
export function* tokens(text, syntax) {
  const sources = PATTERNS[syntax].map((pattern) => pattern.source);
  const flags = syntax === "anydice" ? "gmu" : "gimu";
  let end = 0;
  for (const match of sources.length > 0
    ? text.matchAll(new RegExp(sources.join("|"), flags))
    : []) {
    const [kind] = Object.entries(match.groups ?? {}).find(([, found]) => found) ?? [""];
    yield [text.slice(end, match.index), ""];
    yield [match[0], kind];
    end = match.index + match[0].length;
  }
  yield [text.slice(end), ""];
}
