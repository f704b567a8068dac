// What the engine has said of each list of moves.

import { ask } from "../../ask.js";

/**
 * It asks one route, and remembers its answers. Only the latest question is worked on.
 * @template Answer
 */
export class Answers {
  /** @type {Map<string, Answer>} */
  known = new Map();
  /** @type {{moves: string, stop: AbortController, answer: Promise<Answer>} | undefined} */
  #pending;

  /**
   * @param {string} route
   * @param {AbortSignal} signal
   */
  constructor(route, signal) {
    this.route = route;
    signal.addEventListener("abort", () => this.#pending?.stop.abort());
  }

  /**
   * @param {string} moves
   * @returns {Promise<Answer>}
   */
  async of(moves) {
    const known = this.known.get(moves);
    if (known) return known;
    if (this.#pending?.moves !== moves) {
      this.#pending?.stop.abort();
      const stop = new AbortController();
      const answer = ask(this.route, { moves }, { signal: stop.signal, triesHarder: true });
      this.#pending = { moves, stop, answer };
    }
    const pending = this.#pending;
    try {
      const answer = await pending.answer;
      this.known.set(moves, answer);
      return answer;
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
    }
  }
}
