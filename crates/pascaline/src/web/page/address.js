// The address holds the whole question, after its `#`, which is never sent anywhere.

import { isShown, usualValue } from "./tools/fields.js";
import { TOOLS } from "./tools/index.js";

/** @import { Values } from "./tools/fields.js" */

/** Mail and chat may cut a longer one, so both its ends are marked. */
const LONG_ADDRESS = 500;
/** Browsers refuse an address of about 2 MB. This is 1 MB of file, once it is encoded. */
const LONGEST_TABLE = 1_400_000;
const OWN_KEYS = ["tab", "lang", "start", "end"];

/**
 * @typedef {object} Link
 * @property {string} tool
 * @property {Values | null} values It is null if the link only names a tool.
 * @property {string | null} lang
 * @property {string} [damage] The key of what is wrong with it, if it cannot be answered.
 * @property {string[]} unknown These parts of it mean nothing.
 */

/** @param {Values} values */
export function isLinkable(values) {
  return (values.table?.length ?? 0) <= LONGEST_TABLE;
}

/**
 * A table that is too large leaves only its name.
 * @param {Values} values
 */
export function linkable(values) {
  if (isLinkable(values)) return values;
  return { ...values, table: values.table.slice(0, values.table.lastIndexOf(":") + 1) };
}

/**
 * @param {string} tool
 * @param {Values} values
 * @param {string | null} lang
 */
export function addressOf(tool, values, lang) {
  const usual = TOOLS[tool].fields.map((field) => [field.name, usualValue(field)]);
  const kept = linkable({ ...Object.fromEntries(usual), ...values });
  const parameters = new URLSearchParams({ tab: tool });
  TOOLS[tool].fields.forEach((field, index) => {
    const value = kept[field.name];
    const isGiven = value !== usualValue(field) && isShown(field, kept);
    if (index === 0 || isGiven) parameters.set(field.name, value);
  });
  if (lang) parameters.set("lang", lang);
  const text = parameters.toString();
  return text.length > LONG_ADDRESS ? `#start&${text}&end` : `#${text}`;
}

/** @param {string} text */
function isWellEncoded(text) {
  try {
    // A lone percent sign is taken for itself, as in `d%`, unless it starts a cut escape.
    decodeURIComponent(text.replace(/%(?![\da-f])/gi, "%25"));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} hash
 * @returns {Link}
 */
export function readAddress(hash) {
  // Mail sometimes leaves an ampersand as it is written in HTML.
  const parameters = new URLSearchParams(hash.slice(1).replaceAll("&amp;", "&"));
  const named = parameters.get("tab") ?? (parameters.has("count") ? "dice" : "home");
  const tool = Object.hasOwn(TOOLS, named) ? named : "home";
  const { fields } = TOOLS[tool];
  const given = fields.filter((field) => parameters.has(field.name));
  const values = Object.fromEntries(given.map(({ name }) => [name, parameters.get(name) ?? ""]));
  const isKnown = (/** @type {string} */ key) =>
    OWN_KEYS.includes(key) || Object.hasOwn(values, key);
  const badChoices = given.filter(
    ({ name, choices }) => choices && !choices.some(([choice]) => choice === values[name]),
  );
  for (const { name } of badChoices) delete values[name];

  let damage;
  if (parameters.has("start") && !parameters.has("end")) damage = "page-cut-link";
  else if (tool !== named || badChoices.length > 0 || !isWellEncoded(hash))
    damage = "page-damaged-link";
  return {
    tool,
    values: given.length > 0 ? values : null,
    lang:
      parameters
        .get("lang")
        ?.match(/^(en|fr)\b/i)?.[1]
        .toLowerCase() ?? null,
    damage,
    unknown: damage ? [] : [...parameters.keys()].filter((key) => !isKnown(key)),
  };
}
