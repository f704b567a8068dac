// A dropped table as it was read. The menu above each column corrects its role.

import { button, element } from "../dom.js";
import { lines } from "../tools/fields.js";
import { say } from "../words.js";
import { scrolling } from "./tables.js";

/**
 * @import { TableColumn, TablePreview } from "../refusal.js"
 * @import { Question, Values } from "../tools/fields.js"
 */

/** Each role as the engine names it, with its label. */
const ROLES = Object.entries({
  "": "page-role-none",
  name: "page-role-name",
  damage: "page-role-damage",
  count: "page-role-count",
  sides: "page-faces",
  bonus: "page-role-bonus",
  min: "page-role-min",
  max: "page-role-max",
  to_hit: "page-to-hit",
  attacks: "page-attacks",
  hit_chance: "page-hit-chance",
  crit_range: "page-crit-range",
  crit_margin: "page-crit-margin",
  crit: "page-crit",
  roll: "page-roll",
  miss: "page-miss",
  once: "page-once",
});

/** The damage is given in one of these ways only. */
const WAYS = [["damage"], ["count", "sides"], ["min", "max"]];
const NO_CHOICES = { column: "", name_column: "", damage_column: "" };

/**
 * Gives each role that was chosen, with the label of its column. An empty label means no column.
 * @param {Values} values
 */
function choices({ column, name_column, damage_column }) {
  const listed = lines(column).map((line) => [
    line.split("=")[0],
    line.slice(line.indexOf("=") + 1),
  ]);
  const older = [
    ["name", name_column],
    ["damage", damage_column],
  ].filter(([, label]) => label);
  return [...older, ...listed];
}

/**
 * @param {Question} question
 * @param {TablePreview} table
 * @param {TableColumn} column
 * @param {string} role
 */
function choose({ values, edit }, table, column, role) {
  const own = WAYS.find((way) => way.includes(role || `${column.role}`));
  const rivals = own ? WAYS.filter((way) => way !== own).flat() : [];
  const isReplaced = (/** @type {string[]} */ [other, label]) =>
    label === column.label ||
    rivals.includes(other) ||
    (other === role && (role !== "bonus" || !label));
  const kept = choices(values).filter((choice) => !isReplaced(choice));
  const has = (/** @type {string} */ wanted) => kept.some(([other]) => other === wanted);
  const isListed = (/** @type {string} */ label) => kept.some(([, other]) => other === label);
  // A choice overrides what was found, so the other half of a pair and the other bonuses are named too.
  for (const { role: found, label } of table.columns) {
    if (!found || label === column.label || isListed(label)) continue;
    const isOtherHalf = found !== role && own?.includes(found) && own.length > 1 && !has(found);
    const isOtherBonus = found === "bonus" && [role, column.role].includes("bonus");
    if (isOtherHalf || isOtherBonus) kept.push([found, label]);
  }
  if (role) kept.push([role, column.label]);
  else if (column.role && !has(column.role)) kept.push([column.role, ""]);
  edit({ ...NO_CHOICES, column: kept.map((choice) => choice.join("=")).join("\n") });
}

/**
 * @param {Question} question
 * @param {TablePreview} table
 * @param {number} index
 */
function grid(question, table, index) {
  const chosen = choices(question.values);
  const roleOf = (/** @type {TableColumn} */ column) =>
    column.role ?? chosen.find(([, label]) => label === column.label)?.[0] ?? "";
  const look = (/** @type {TableColumn} */ column) => ({
    class: roleOf(column) ? "left used" : "left",
  });
  const heading = (/** @type {TableColumn} */ column, /** @type {number} */ at) => {
    const label = say("page-role-of", { column: column.title || column.label });
    const options = ROLES.map(([value, key]) => element("option", { value }, [say(key)]));
    const menu = element("select", { id: `role-${index}-${at}`, "aria-label": label }, options);
    menu.value = roleOf(column);
    // The damage cannot be nowhere. It is moved by choosing it in another column.
    options[0].disabled = ["damage", "sides", "min", "max"].includes(`${column.role}`);
    menu.addEventListener("change", () => choose(question, table, column, menu.value));
    return element("th", { scope: "col", ...look(column) }, [
      menu,
      element("div", {}, [column.title || "\u00a0"]),
    ]);
  };
  const row = (/** @type {number} */ line, /** @type {number} */ at) =>
    element("tr", {}, [
      element("th", { scope: "row" }, [`${line}`]),
      ...table.columns.map((column) => element("td", look(column), [column.cells[at]])),
    ]);
  const head = element("tr", {}, [element("td"), ...table.columns.map(heading)]);
  return [
    element("p", { class: "faint" }, [table.caption]),
    scrolling(
      element("table", {}, [
        element("thead", {}, [head]),
        element("tbody", {}, table.lines.map(row)),
      ]),
    ),
  ];
}

/**
 * @param {Question} question
 * @param {TablePreview[]} tables
 */
export function preview(question, tables) {
  const hasChoices = Boolean(question.values.table) && choices(question.values).length > 0;
  if (tables.length === 0 && !hasChoices) return [];
  const shown = element("details", { id: "preview" }, [
    element("summary", {}, [say("page-as-read")]),
    ...tables.flatMap((table, index) => grid(question, table, index)),
    hasChoices ? button(say("page-forget-choices"), () => question.edit(NO_CHOICES)) : "",
  ]);
  shown.open =
    !document.querySelector("#preview:not([open])") ||
    Boolean(document.querySelector("#error .note"));
  return [shown];
}
