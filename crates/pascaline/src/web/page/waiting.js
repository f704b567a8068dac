// The sign of work, with its progress and a way to stop it.

import { byId } from "./dom.js";
import { say } from "./words.js";

/** A quicker answer comes with no sign of waiting. */
const PATIENCE_MS = 250;

/**
 * Shows the wait until `signal` is aborted. Gives the function that is told of progress.
 * @param {AbortSignal} signal
 * @param {() => void} onSlow
 */
export function showWaiting(signal, onSlow) {
  const start = performance.now();
  let steps = 0;
  const timer = setInterval(() => {
    if (byId("waiting").hidden) onSlow();
    const figures = {
      seconds: Math.floor((performance.now() - start) / 1000),
      steps: Math.round(steps / 1e6),
    };
    byId("waited").textContent = say(
      steps > 0 ? "page-computing-steps" : "page-computing",
      figures,
    );
    byId("waiting").hidden = false;
  }, PATIENCE_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    byId("waiting").hidden = true;
  });
  return (/** @type {number} */ spent) => void (steps = spent);
}
