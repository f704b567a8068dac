// One game at one screen: it takes the people's actions, lets the computer reply, and saves each move.

import { notify } from "../notices.js";
import { Refusal } from "../refusal.js";
import { say } from "../words.js";
import { settings } from "./settings.js";
import { loadGame, newId, saveGame } from "./store.js";
import { askGame, savedFrom } from "./turns.js";

/**
 * @import { Screen } from "../screens.js"
 * @import { GameName } from "./store.js"
 * @import { Comment, Turn } from "./turns.js"
 */

/** People have so many milliseconds to see a move before the computer's next one. */
const PAUSE_MS = { connect4: 550, yams: 1100, 421: 1100 };

/**
 * @template {{is_computers_turn: boolean}} Scene
 * @template Advice
 */
export class Sitting {
  /** @type {Turn<Scene, Advice> | undefined} */
  turn;
  /** @type {Advice | null} */
  advice = null;
  /** @type {Comment | null} */
  comment = null;
  /** @type {Refusal | undefined} */
  error;
  isBusy = false;
  /** A puzzle has none, and is not stored. @type {string | undefined} */
  #id;
  /** It is the record that this tab last found or put in the store. @type {string | undefined} */
  #stored;

  /**
   * @param {GameName} game
   * @param {Screen} screen
   * @param {() => void} draw It is called whenever anything may have changed.
   */
  constructor(game, screen, draw) {
    this.game = game;
    this.screen = screen;
    this.draw = () => screen.signal.aborted || draw();
  }

  /**
   * Does one thing at a time. What is asked for in the meantime is dropped.
   * @param {() => Promise<unknown>} job
   */
  async run(job) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.error = undefined;
    this.draw();
    try {
      await job();
    } catch (error) {
      if (!this.screen.signal.aborted) this.error = Refusal.from(error);
    }
    this.isBusy = false;
    this.draw();
  }

  /**
   * @param {Record<string, unknown>} keys
   * @returns {Promise<Turn<Scene, Advice>>}
   */
  ask(keys) {
    return askGame(this.game, { record: this.turn?.record, ...keys }, this.screen.signal);
  }

  /**
   * A move is stored before it is shown, so what was seen is never lost.
   * @param {Turn<Scene, Advice>} turn
   */
  async accept(turn) {
    this.screen.signal.throwIfAborted();
    if (this.#id && turn.record !== this.#stored) {
      const id = await saveGame(savedFrom(this.#id, this.game, turn), this.#stored);
      if (id !== this.#id) notify("game", say("play-other-tab"));
      this.#useId(id);
      this.#stored = turn.record;
    }
    this.turn = turn;
    this.advice = null;
    this.draw();
  }

  /** @param {string} id */
  #useId(id) {
    this.#id = id;
    if (!this.screen.signal.aborted && this.screen.values.game !== id)
      this.screen.keep({ game: id });
  }

  /**
   * Makes a person's move.
   * @param {Record<string, unknown>} keys
   */
  async move(keys) {
    const turn = await this.ask(keys);
    this.comment = turn.comment;
    await this.accept(turn);
  }

  async letComputerPlay() {
    while (this.turn?.scene.is_computers_turn) {
      const ms = settings.quick ? 0 : PAUSE_MS[this.game];
      const pause = new Promise((resolve) => setTimeout(resolve, ms));
      const [turn] = await Promise.all([this.ask({ action: "computer" }), pause]);
      await this.accept(turn);
    }
  }

  /** Takes up the game that the address names, as another tab may have left it. */
  resume() {
    return this.run(async () => {
      const saved = await loadGame(this.screen.values.game);
      if (saved?.game !== this.game && !this.turn) throw Refusal.ofInput("play-unknown-game");
      if (saved && (saved.record !== this.#stored || !this.turn)) {
        const turn = await this.ask({ record: saved.record, action: "show" });
        this.#id = saved.id;
        this.#stored = saved.record;
        this.comment = null;
        await this.accept(turn);
      }
      await this.letComputerPlay();
    });
  }

  /** A tab that comes back into view catches up with the others. */
  start() {
    const { signal } = this.screen;
    document.addEventListener("visibilitychange", () => document.hidden || this.resume(), {
      signal,
    });
    return this.resume();
  }

  /** @param {"hint" | "win"} action The second is for the best chance of winning at Yams. */
  hint(action = "hint") {
    return this.run(async () => (this.advice = (await this.ask({ action })).advice));
  }

  undo() {
    return this.run(() => this.move({ action: "undo" }));
  }

  /** The last game stays in the list. */
  rematch() {
    return this.run(async () => {
      this.#id = newId();
      await this.move({ action: "rematch" });
      await this.letComputerPlay();
    });
  }
}
