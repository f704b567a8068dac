// The analysis board: every column's outcome at each step of a game, and its mistakes to try again.

import { ask } from "../../ask.js";
import { element, refill } from "../../dom.js";
import { Refusal } from "../../refusal.js";
import { say } from "../../words.js";
import * as parts from "../controls.js";
import { addGame } from "../transfer.js";
import { graph } from "./graph.js";
import { createGrid, disc } from "./grid.js";

/**
 * @import { Screen } from "../../screens.js"
 * @import { Comment } from "../turns.js"
 * @import { Grid, Outcome } from "./grid.js"
 *
 * @typedef {{moves: string, grids: Grid[]}} Line
 *
 * @typedef {object} Analysis
 * @property {((Outcome & {comment: Comment}) | null)[]} columns
 * @property {string | null} headline
 * @property {{text: string} | null} advice
 * @property {string} legend
 *
 * @typedef {{number: number, player: number, text: string}} Mistake
 * @typedef {{graph: {score: number, text: string}[], mistakes: Mistake[], praise: string | null}} Review
 */

const { commentBox, control, errorBox, paragraph, row, waitingSign } = parts;

/**
 * Remembers what the engine said of each list of moves. Only the latest question is worked on.
 * @template Answer
 */
class Answers {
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

class Board {
  /** These are the moves of the game, of which `step` are on the board, followed by `then`. */
  moves = "";
  step = 0;
  then = "";
  /** While a mistake is tried again, nothing gives its answer away. */
  isQuiz = false;
  /** @type {Comment | undefined} */
  comment;
  /** @type {Refusal | undefined} */
  error;
  /** @type {Grid | undefined} */
  shown;
  /** Only the latest update goes on after a wait. */
  #updates = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    const { signal } = screen;
    this.screen = screen;
    /** @type {Answers<Line>} */
    this.lines = new Answers("page/connect4/line", signal);
    /** @type {Answers<Analysis>} */
    this.analyses = new Answers("page/connect4/columns", signal);
    /** @type {Answers<Review>} */
    this.reviews = new Answers("page/connect4/review", signal);
    this.grid = createGrid(signal, (column) => this.drop(column));
    this.stepper = parts.stepper((step) => this.go(step));
    this.announcer = parts.announcer();
    this.status = element("h2", { class: "status" });
    this.panel = element("div", { class: "stack" });
    this.input = element("input", { inputmode: "numeric", autocomplete: "off" });
    this.input.addEventListener("input", () => this.load({ moves: this.input.value }));
    parts.onKeys(signal, (key) => {
      const step = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1 }[key];
      return step !== undefined && (this.go(step), true);
    });
    const moves = parts.field("moves", say("page-moves"), this.input);
    screen.holder.replaceChildren(
      element("div", { class: "game connect4 analysis" }, [
        element("div", { class: "stack board" }, [this.status, this.grid.root, this.stepper.root]),
        element("div", { class: "card stack" }, [moves, this.panel]),
        this.announcer.region,
      ]),
    );
  }

  get played() {
    return this.moves.slice(0, this.step) + this.then;
  }

  /**
   * The engine reads the moves first, since people write them in several ways.
   * @param {{moves: string, step?: string, then?: string}} given
   */
  load({ moves, step = "", then = "" }) {
    return this.update(async () => {
      this.moves = (await this.lines.of(moves)).moves;
      this.step = /^\d+$/.test(step)
        ? Math.min(Number(step), this.moves.length)
        : this.moves.length;
      this.then = then;
    });
  }

  /**
   * A step back first takes back the moves that left the game.
   * @param {number} step
   */
  go(step, isQuiz = false) {
    return this.update(() => {
      if (this.then && step === this.step - 1 && !isQuiz) this.then = this.then.slice(0, -1);
      else [this.step, this.then] = [Math.max(0, Math.min(step, this.moves.length)), ""];
      this.isQuiz = isQuiz;
    });
  }

  /** @param {number} column */
  drop(column) {
    const before = this.played;
    const wasQuiz = this.isQuiz;
    return this.update(async () => {
      const analysis = wasQuiz ? await this.analyses.of(before) : this.analyses.known.get(before);
      const comment = analysis?.columns[column - 1]?.comment;
      this.comment = comment;
      this.isQuiz = wasQuiz && Boolean(comment?.is_mistake);
      if (this.isQuiz)
        this.comment = { text: say("play-still-wrong", { column }), is_mistake: true };
      else if (this.then || this.step < this.moves.length) this.follow(`${column}`);
      else [this.moves, this.step] = [this.moves + column, this.step + 1];
    });
  }

  /** @param {string} move */
  follow(move) {
    if (!this.then && this.moves[this.step] === move) this.step += 1;
    else this.then += move;
  }

  /**
   * Makes a change, then shows each answer as it comes: the discs, the outcomes, and the review.
   * @param {() => unknown} change
   */
  async update(change) {
    const own = ++this.#updates;
    const isStale = () => own !== this.#updates || this.screen.signal.aborted;
    this.screen.holder.setAttribute("aria-busy", "true");
    this.error = this.comment = undefined;
    const wasQuiz = this.isQuiz;
    try {
      await change();
      if (isStale()) return;
      const { moves, step, then, played } = this;
      this.isQuiz &&= wasQuiz || !then;
      this.shown = (await this.lines.of(played)).grids.at(-1);
      if (isStale()) return;
      this.screen.keep({ moves, step: step < moves.length ? `${step}` : "", then });
      for (const answer of [() => this.analyses.of(played), () => this.reviews.of(moves)]) {
        this.draw();
        await answer();
        if (isStale()) return;
      }
    } catch (error) {
      if (isStale()) return;
      this.error = Refusal.from(error);
    }
    this.screen.holder.setAttribute("aria-busy", "false");
    this.draw();
  }

  async playOn() {
    const keys = { action: "start", from: this.played, level: "perfect" };
    await this.update(async () => {
      location.hash = this.screen.linkTo(...(await addGame("connect4", keys, this.screen.signal)));
    });
  }

  /** @param {Review} review */
  mistakes({ mistakes, praise }) {
    const item = (/** @type {Mistake} */ { number, player, text }) =>
      element("li", {}, [
        disc(player),
        paragraph(text.replace(/ [●○]/, "")),
        control(`retry-${number}`, say("play-try-again"), () => {
          this.go(number - 1, true);
          this.status.scrollIntoView({ block: "nearest" });
        }),
      ]);
    return praise ? paragraph(praise) : element("ul", { class: "mistakes" }, mistakes.map(item));
  }

  draw() {
    const { shown, isQuiz, moves, step, then, screen } = this;
    const analysis = isQuiz ? undefined : this.analyses.known.get(this.played);
    const review = moves ? this.reviews.known.get(moves) : undefined;
    const text = isQuiz ? say("play-find-better") : (analysis?.headline ?? shown?.status ?? "");
    if (document.activeElement !== this.input && !this.error) this.input.value = moves;
    this.stepper.update(step, moves.length);
    this.grid.root.hidden = !shown;
    if (shown) {
      const marks = { outcomes: analysis?.columns ?? [], showsThreats: !isQuiz };
      this.grid.update(shown, { ...marks, isOff: Boolean(this.error) });
      const sign = analysis || isQuiz || this.error ? "" : waitingSign();
      this.status.replaceChildren(
        shown.is_over ? "" : disc(shown.turn),
        text.replace(/ [●○]/, ""),
        sign,
      );
    }
    this.announcer.announce(this.comment?.text, text);
    const back = say(isQuiz ? "play-solution" : "play-back-to-game");
    refill(this.panel, [
      errorBox(this.error, () => this.load({ moves: this.input.value })),
      commentBox(this.comment),
      analysis?.advice ? paragraph(analysis.advice.text, "coach") : "",
      row([
        isQuiz || then ? control("back", back, () => this.go(step), { isMain: true }) : "",
        control("go-on", say("play-go-on"), () => this.playOn(), { isOff: shown?.is_over ?? true }),
        control("share-game", say("page-copy-link"), () => parts.copyLink(location.hash)),
        parts.linkButton(screen.linkTo("connect4", {}), say("play-clear")),
      ]),
      review ? graph(review, step, (to) => this.go(to)) : "",
      review && !isQuiz ? this.mistakes(review) : "",
      analysis ? paragraph(`${analysis.legend} ${say("play-threats-note")}`, "faint") : "",
    ]);
  }
}

/** @param {Screen} screen */
export async function showAnalysis(screen) {
  const board = new Board(screen);
  const { moves, step, then } = screen.values;
  board.input.value = moves;
  await board.load({ moves, step, then });
}
