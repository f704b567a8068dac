// The rules of a pad as its form holds them, and the rule file that they make.

/**
 * @typedef {{face?: number, alike?: number[], run?: number, faces?: string}} Need
 *
 * @typedef {object} Box
 * @property {string} name The rule file has this. A built-in name is shown translated, as its label.
 * @property {string} label
 * @property {Need} need
 * @property {string} points
 * @property {string} dice
 * @property {boolean} takesFiveAlike
 * @property {Box} [above]
 *
 * @typedef {{name: string, label: string, order: string, dry: boolean}} Column
 *
 * @typedef {object} Rules
 * @property {string} name
 * @property {{isOn: boolean, threshold: string, points: string, excess: boolean}} bonus
 * @property {{isOn: boolean, box?: Box, points: string, joker: string}} repeat
 * @property {Box[]} boxes
 * @property {Column[]} columns
 */

/**
 * @param {any} keys These are the rules as the engine gives them, with the keys of a rule file.
 * @returns {Rules}
 */
export function rulesFrom({ name, bonus, repeat, box, column }) {
  /** @type {Box[]} */
  const boxes = box.map((/** @type {any} */ it) => ({
    name: it.name,
    label: it.label,
    need: { face: it.face, alike: it.alike, run: it.run, faces: it.faces },
    points: `${it.points ?? 0}`,
    dice: it.dice ?? "none",
    takesFiveAlike: Boolean(it.or_five_alike),
  }));
  const named = (/** @type {string} */ wanted) => boxes.find((it) => it.name === wanted);
  boxes.forEach((it, index) => (it.above = named(box[index].above)));
  return {
    name,
    bonus: {
      isOn: Boolean(bonus),
      threshold: `${bonus?.threshold ?? 63}`,
      points: `${bonus?.points ?? 35}`,
      excess: Boolean(bonus?.excess),
    },
    repeat: {
      isOn: Boolean(repeat),
      box: named(repeat?.box),
      points: `${repeat?.points ?? 100}`,
      joker: repeat?.joker ?? "forced",
    },
    boxes,
    columns: column,
  };
}

/**
 * Gives the box that the rule for five alike again can bear on.
 * @param {Rules} rules
 */
export function fiveAlikeBox({ boxes, repeat }) {
  const fitting = boxes.filter((box) => `${box.need.alike}` === "5");
  return fitting.find((box) => box === repeat.box) ?? fitting.at(0);
}

/**
 * What is not a whole number stays a text, which the engine refuses at its place.
 * @param {string} text
 */
const number = (text) => (/^\s*\d*\s*$/.test(text) ? Number(text) : text);

/**
 * @param {Box} box
 * @param {Box[]} all
 */
function keysOfBox({ name, need, points, dice, takesFiveAlike, above }, all) {
  const pays = {
    or_five_alike: takesFiveAlike,
    points: number(points) || undefined,
    dice: dice === "none" ? undefined : dice,
  };
  const lower = all.find((box) => box === above);
  return { name, ...need, ...(need.face ? {} : pays), above: lower?.name };
}

/**
 * Gives the rule file in sections, each with the part of the rules that it comes from.
 * @param {Rules} rules
 * @returns {{part: object, lines: string[]}[]}
 */
export function sections(rules) {
  const { name, bonus, repeat, boxes, columns } = rules;
  /**
   * JSON writes these values just as TOML does.
   * @param {object} part
   * @param {string} header
   * @param {Record<string, unknown>} keys
   */
  const section = (part, header, keys) => {
    const given = Object.entries(keys).filter(
      ([, value]) => value !== undefined && value !== false,
    );
    const lines = given.map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
    return { part, lines: [...(header ? [header] : []), ...lines, ""] };
  };
  const bonusKeys = { threshold: number(bonus.threshold), points: number(bonus.points) };
  const five = fiveAlikeBox(rules);
  const repeatKeys = { box: five?.name, points: number(repeat.points), joker: repeat.joker };
  return [
    section(rules, "", { version: 2, name }),
    ...(bonus.isOn ? [section(bonus, "[bonus]", { ...bonusKeys, excess: bonus.excess })] : []),
    ...(repeat.isOn && five ? [section(repeat, "[repeat]", repeatKeys)] : []),
    ...boxes.map((box) => section(box, "[[box]]", keysOfBox(box, boxes))),
    ...columns.map((it) =>
      section(it, "[[column]]", { name: it.name, order: it.order, dry: it.dry }),
    ),
  ];
}
