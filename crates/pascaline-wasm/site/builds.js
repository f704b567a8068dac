/** A whole game has a bracket, a quote, a condition or two comparisons. Some plain rolls do too. */
const MAY_BE_A_GAME = /[({"'“‘„«]|given|sachant|[<>=≤≥≠][^<>=≤≥≠;]+[<>=≤≥≠]/i;

/**
 * Each question gets the smallest build that is sure to answer it.
 * @param {string} route
 * @param {string} keys
 */
export function buildFor(route, keys) {
  const mayBeAGame = () =>
    Object.values(JSON.parse(keys))
      .flat()
      .some((value) => MAY_BE_A_GAME.test(`${value}`));
  if (/^(dice|roll|simulate)$/.test(route) && mayBeAGame()) return "games";
  if (/^(dice|run|roll|simulate|classics)\b/.test(route)) return "rolls";
  if (/^(421|yams|page\/(sheet|tabletop))\b/.test(route)) return "tabletop";
  if (route.includes("connect4/")) return "connect4";
  const isTyped = /^(weapons|duel)$/.test(route) && !keys.includes('"table_base64":');
  return isTyped && !mayBeAGame() ? "weapons" : "tables";
}
