/**
 * Each question gets the smallest build that can answer it.
 * @param {string} route
 * @param {string} keys
 */
export function buildFor(route, keys) {
  if (/^(dice|run|roll|classics)\b/.test(route)) return "rolls";
  if (/^(421|yams|page\/sheet)\b/.test(route)) return "tabletop";
  const isTyped = /^(weapons|duel)$/.test(route) && !keys.includes('"table_base64":');
  return isTyped ? "weapons" : "full";
}
