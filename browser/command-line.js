#!/usr/bin/env node
// Answers a command line with the site's WebAssembly, so that any case for the program can test it.
//
// An answer in JSON or CSV must also have the same digits as that of the native program, which
// PASCALINE_NATIVE names. Games that are typed line by line are handed to that program.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { buildFor } from "../crates/pascaline-wasm/site/builds.js";

const NATIVE = process.env.PASCALINE_NATIVE ?? "target/release/pascaline";
/** @type {Record<string, string>} */
const FRENCH = {
  dés: "dice",
  lancer: "roll",
  armes: "weapons",
  classiques: "classics",
  puissance4: "connect4",
  conseil: "advise",
  méré: "mere",
  partis: "points",
};
/** @type {Record<string, string>} */
const SHORT = { "-t": "--target", "-n": "--times" };
const FAMILIES = ["421", "yams", "connect4", "classics"];
const SWITCHES =
  "json csv decimal_comma exact all transposed advice advantage disadvantage resist trace distribution line no_book solution dry counts running french_titles".split(
    " ",
  );
const LISTS = ["for", "set", "ignore", "column"];
/** These say how to run or to show a request, and are no part of it. */
const NOT_KEYS = [
  "json",
  "csv",
  "exact",
  "all",
  "no_book",
  "threads",
  "table_mb",
  "max_work",
  "max_memory",
];

/** @typedef {Record<string, any>} Keys */

const args = process.argv.slice(2);
let input = Buffer.alloc(0);

/** @param {string} path */
function contents(path = "-") {
  return path === "-" ? (input = readFileSync(0)) : readFileSync(path);
}

/** What each route does with the words that are not flags. @type {Record<string, (words: string[]) => Keys>} */
const OPERANDS = {
  dice: (rolls) => ({ rolls }),
  roll: (rolls) => ({ rolls }),
  simulate: (rolls) => ({ rolls }),
  run: ([path]) => ({ program: text(contents(path)) }),
  weapons: (weapons) => ({ weapons }),
  duel: ([first, second]) => ({ first, second }),
  "classics/points": (needs) => ({ needs }),
  "connect4/analyze": (moves) => ({ moves: moves.join(" ") }),
  "connect4/review": (moves) => ({ moves: moves.join(" ") }),
  "connect4/solve": ([path]) => ({ positions: text(contents(path)).split("\n") }),
};

function readArguments() {
  /** @type {Keys} */
  const flags = {};
  const words = [];
  for (const rest = [...args]; rest.length > 0;) {
    const given = `${rest.shift()}`;
    const word = SHORT[given] ?? given;
    const [, flag, attached] = word.match(/^--([a-z][\w-]*)(?:=(.*))?$/s) ?? [];
    const key = flag?.replaceAll("-", "_");
    if (word === "--") words.push(...rest.splice(0));
    else if (!key) words.push(word);
    else if (LISTS.includes(key)) (flags[key] ??= []).push(attached ?? rest.shift());
    else flags[key] = SWITCHES.includes(key) || (attached ?? rest.shift());
  }
  const [first, second] = words.map((word) => FRENCH[word] ?? word);
  if (FAMILIES.includes(first))
    return { route: `${first}/${second}`, flags, operands: words.slice(2) };
  if (Object.hasOwn(OPERANDS, first)) return { route: first, flags, operands: words.slice(1) };
  return { route: "dice", flags, operands: words };
}

const folder = `../target/site/${readdirSync("target/site").find((name) => /^v[\da-f]{16}$/.test(name))}`;
/** @type {Record<string, any>} */
const engines = {};
for (const build of ["rolls", "games", "tabletop", "weapons", "tables", "connect4"])
  engines[build] = await import(`${folder}/${build}.js`);
Object.assign(globalThis, { reportProgress() {} });

/**
 * @param {string} route
 * @param {Keys} keys
 */
function ask(route, keys, work = 5, memory = 1024) {
  const body = JSON.stringify(keys);
  const build = buildFor(route, body);
  const module = readFileSync(new URL(`${folder}/${build}_bg.wasm`, import.meta.url));
  engines[build].initSync({ module });
  const reply = engines[build].reply(route, body, "en", 0n, work, memory);
  return { isOk: reply.status() === 200, body: Buffer.from(reply.into_body()).toString() };
}

/**
 * @param {Buffer} bytes
 * @returns {string}
 */
function text(bytes) {
  return JSON.parse(ask("page/text", { file_base64: bytes.toString("base64") }).body);
}

/**
 * @param {string} route
 * @param {Keys} flags
 * @returns {Keys}
 */
function keysOf(route, { file, rules, ...flags }) {
  const keys = Object.fromEntries(Object.entries(flags).filter(([key]) => !NOT_KEYS.includes(key)));
  if (file && ["dice", "roll", "simulate"].includes(route)) keys.list = text(contents(file));
  else if (file)
    Object.assign(keys, {
      table_base64: contents(file).toString("base64"),
      table_name: basename(file),
    });
  return rules && existsSync(rules)
    ? { ...keys, rule_file: text(contents(rules)) }
    : { ...keys, rules };
}

/**
 * Sentences name a field as a flag in one host and as a key in the other, so they are left out.
 * @param {string} body
 */
function hasNativeDigits(body) {
  const native = spawnSync(NATIVE, args, { input, encoding: "utf8", maxBuffer: 1 << 30 }).stdout;
  const figures = (/** @type {string} */ json) =>
    JSON.parse(json, (key, value) => (["warnings", "reason"].includes(key) ? undefined : value));
  return (
    native === body ||
    (args.includes("--json") && isDeepStrictEqual(figures(native), figures(body)))
  );
}

function run() {
  const { route, flags, operands } = readArguments();
  if (route.endsWith("/play")) return spawnSync(NATIVE, args, { stdio: "inherit" }).status ?? 1;
  const isBatch = route === "connect4/solve";
  const isData = flags.json || flags.csv;
  const format = flags.csv ? "csv" : flags.json || isBatch ? "json" : "page";
  const keys = { ...keysOf(route, flags), ...OPERANDS[route]?.(operands), format };
  const given = Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
  const { isOk, body } = ask(
    route,
    given,
    flags.max_work ?? (isBatch ? 1000 : flags.aim ? 50 : undefined),
    flags.max_memory,
  );
  if (!isOk) {
    console.error(body);
    return 2;
  }
  const isRandom =
    ["roll", "simulate", "421/simulate", "connect4/puzzle"].includes(route) && !flags.seed;
  if (isData && !isRandom && !hasNativeDigits(body)) {
    console.error("the digits differ from those of the native program");
    return 1;
  }
  const solved = (/** @type {Keys} */ { moves, score }) => `${moves} ${score}\n`;
  process.stdout.write(isBatch && !isData ? JSON.parse(body).positions.map(solved).join("") : body);
  return 0;
}

process.exitCode = run();
