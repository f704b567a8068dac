/**
 * Each question gets the smallest build that can answer it.
 * @param {string} route
 * @param {string} keys
 */
export function buildFor(route, keys) {
  if (/^(dice|run|roll|classics)\b/.test(route)) return "rolls";
  if (/^(421|yams|page\/(sheet|tabletop))\b/.test(route)) return "tabletop";
  if (route.includes("connect4/")) return "connect4";
  const isTyped = /^(weapons|duel)$/.test(route) && !keys.includes('"table_base64":');
  return isTyped ? "weapons" : "tables";
}
