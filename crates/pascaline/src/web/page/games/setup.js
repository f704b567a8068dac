// The form that starts a game.

import { element, refill } from "../dom.js";
import { Refusal } from "../refusal.js";
import { recall, remember } from "../storage.js";
import { RULES, isShown, sheetKeys } from "../tools/fields.js";
import { say } from "../words.js";
import { checkbox, errorBox, field, linkButton, menu, row, waitingSign } from "./controls.js";
import { gameList } from "./list.js";
import { addGame } from "./transfer.js";

/**
 * @import { Screen } from "../screens.js"
 * @import { Values } from "../tools/fields.js"
 * @import { GameName } from "./store.js"
 *
 * @typedef {object} Menu
 * @property {string} name
 * @property {string} label
 * @property {string[][]} choices Values and the keys of their labels.
 * @property {string} [usual] By default it is the first.
 * @property {(values: Values) => boolean} [when]
 */

const MOST_PLAYERS = 6;
const LONGEST_NAME = 16;

/** @param {(number | string)[]} values */
const plain = (values) => values.map((value) => [`${value}`, `${value}`]);
/** @param {Values} values */
const hasDice = (values) => !values.no_dice;
/** @param {Values} values */
const hasComputer = (values) => hasDice(values) && Number(values.computers) > 0;
/** @param {Values} values */
const isMatch = (values) => Number(values.people) + Number(values.computers) > 1;

const CHAMPION = ["champion", "play-level-champion"];

/** @type {Menu[]} */
const TABLE = [
  { name: "people", label: "play-people", choices: plain([1, 2, 3, 4, 5, 6]) },
  {
    name: "computers",
    label: "play-computers",
    choices: plain([0, 1, 2, 3, 4, 5]),
    usual: "1",
    when: hasDice,
  },
  {
    name: "level",
    label: "play-level",
    choices: [
      ["child", "play-level-child"],
      ["beginner", "play-level-beginner"],
      ["medium", "play-level-medium"],
      ["expert", "play-level-expert"],
    ],
    usual: "beginner",
    when: hasComputer,
  },
];

/** @type {Record<GameName, Menu[]>} */
const MENUS = {
  connect4: [
    {
      name: "people",
      label: "play-opponent",
      choices: [
        ["1", "play-the-computer"],
        ["2", "play-a-person"],
      ],
    },
    {
      name: "level",
      label: "play-level",
      choices: [
        ["child", "play-level-child"],
        ["careless", "play-level-careless"],
        ["beginner", "play-level-beginner"],
        ["easy", "play-level-easy"],
        ["medium", "play-level-medium"],
        ["hard", "play-level-hard"],
        ["perfect", "play-level-perfect"],
      ],
      usual: "beginner",
      when: (values) => values.people === "1",
    },
    {
      name: "first",
      label: "play-who-starts",
      choices: [
        ["human", "play-you"],
        ["computer", "play-the-computer"],
      ],
      when: (values) => values.people === "1",
    },
  ],
  yams: [
    ...TABLE.map((it) =>
      it.name === "level" ? { ...it, choices: [...it.choices, CHAMPION] } : it,
    ),
    { name: "rules", label: "page-rules", choices: RULES },
  ],
  421: [
    ...TABLE,
    {
      name: "throws",
      label: "page-throws",
      choices: plain([3, 5, 10, 20]),
      when: (it) => !isMatch(it),
    },
    { name: "pot", label: "page-pot", choices: plain([7, 11, 21]), usual: "21", when: isMatch },
    {
      name: "value_421",
      label: "page-value-421",
      choices: plain([8, 10, 11]),
      usual: "10",
      when: isMatch,
    },
    {
      name: "charge_throws",
      label: "page-charge-throws",
      choices: plain([1, 2, 3]),
      when: isMatch,
    },
    {
      name: "nenette",
      label: "page-nenette",
      choices: [
        ["penalty", "page-nenette-penalty"],
        ["none", "page-nenette-none"],
        ["flat", "page-nenette-flat"],
        ["strong", "page-nenette-strong"],
      ],
      when: isMatch,
    },
  ],
};

/**
 * What was last chosen, where it is still a choice.
 * @param {GameName} game
 */
function lastValues(game) {
  const values = recall(`setup/${game}`);
  for (const { name, choices, usual } of MENUS[game])
    if (!choices.some(([value]) => value === values[name])) values[name] = usual ?? choices[0][0];
  return values;
}

/** @param {Values} values */
const seats = (values) => Array.from({ length: Number(values.people) }, (_, seat) => `name${seat}`);

/**
 * @param {GameName} game
 * @param {Values} values
 */
function keysOf(game, values) {
  const shown = MENUS[game].filter((it) => isShown(it, values));
  const { people, rules, ...chosen } = Object.fromEntries(
    shown.map(({ name }) => [name, values[name]]),
  );
  const names = seats(values).map((seat) => values[seat] ?? "");
  const keys = { ...chosen, action: "start", names, fair: hasDice(values) && Boolean(values.fair) };
  if (game === "connect4") return keys;
  const ruleFile = recall("house-rules").text;
  if (rules === "house" && !ruleFile) throw Refusal.ofInput("play-no-house-rules");
  const sheet = sheetKeys({ rules, rule_file: ruleFile });
  const dice = hasDice(values) ? { real_dice: Boolean(values.real_dice) } : { no_dice: true };
  return { ...keys, ...sheet, ...dice, players: people };
}

/**
 * @param {GameName} game
 * @param {Values} values
 * @param {(name: string, value: string) => void} change
 */
function fields(game, values, change) {
  const menus = MENUS[game].filter((it) => isShown(it, values));
  const menuField = (/** @type {Menu} */ { name, label, choices }) => {
    const labelled = choices.map(
      ([value, key]) => /** @type {[string, string]} */ ([value, say(key)]),
    );
    return field(
      `setup-${name}`,
      say(label),
      menu(labelled, values[name], (it) => change(name, it)),
    );
  };
  const nameField = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const box = element("input", { maxlength: `${LONGEST_NAME}`, autocomplete: "off" });
    box.value = values[name] ?? "";
    box.addEventListener("input", () => (values[name] = box.value));
    return field(`setup-${name}`, say("play-name", { seat: seat + 1 }), box);
  };
  const option = (/** @type {string} */ name, /** @type {string} */ key) =>
    checkbox(`setup-${name}`, say(key), Boolean(values[name]), (isOn) =>
      change(name, isOn ? "1" : ""),
    );
  return [
    element("div", { class: "fields" }, menus.map(menuField)),
    element("div", { class: "fields" }, seats(values).map(nameField)),
    game === "yams" ? option("no_dice", "play-no-dice") : "",
    game !== "connect4" && hasDice(values) ? option("real_dice", "play-real-dice") : "",
    hasDice(values) ? option("fair", "play-fair") : "",
  ];
}

/**
 * @param {GameName} game
 * @param {Screen} screen
 */
export async function showSetup(game, screen) {
  const values = lastValues(game);
  const choices = element("div", { class: "stack" });
  const feedback = element("div");
  const toTool = (/** @type {string} */ tool, /** @type {string} */ key) =>
    linkButton(screen.linkTo(tool, {}), say(key));
  const form = element("form", { class: "card stack" }, [
    element("h2", {}, [say("play-new-game")]),
    choices,
    element("button", { id: "start", class: "main" }, [say("play-start")]),
    feedback,
    game === "yams"
      ? row([toTool("house_rules", "play-set-up-rules"), toTool("blank_pad", "play-blank-pad")])
      : "",
  ]);
  let isStarting = false;

  /**
   * @param {string} name
   * @param {string} value
   */
  function change(name, value) {
    values[name] = value;
    const other = { people: "computers", computers: "people" }[name];
    if (other && Number(value) + Number(values[other]) > MOST_PLAYERS)
      values[other] = `${MOST_PLAYERS - Number(value)}`;
    refill(choices, fields(game, values, change));
  }

  async function start() {
    if (isStarting) return;
    isStarting = true;
    remember(`setup/${game}`, values);
    feedback.replaceChildren(waitingSign());
    try {
      const [tool, shown] = await addGame(game, keysOf(game, values), screen.signal);
      if (!screen.signal.aborted) location.hash = screen.linkTo(tool, shown);
    } catch (error) {
      if (!screen.signal.aborted) feedback.replaceChildren(errorBox(Refusal.from(error), start));
    }
    isStarting = false;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  refill(choices, fields(game, values, change));
  const isWanted = (/** @type {import("./store.js").Saved} */ it) => it.game === game && !it.isOver;
  const list = await gameList(screen, say("play-unfinished-games"), isWanted);
  if (!screen.signal.aborted)
    screen.holder.replaceChildren(element("div", { class: "setup" }, [form, list]));
}
