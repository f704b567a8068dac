// The analysis board: every column's outcome at each step of a game, and its mistakes to try again.

import { element, refill } from "../../dom.js";
import { Refusal } from "../../refusal.js";
import { say } from "../../words.js";
import * as parts from "../controls.js";
import { addGame } from "../transfer.js";
import { Answers } from "./answers.js";
import { graph } from "./graph.js";
import { createGrid, disc, remark, withoutSign } from "./grid.js";

/**
 * @import { Screen } from "../../screens.js"
 * @import { Comment } from "../turns.js"
 * @import { Grid, Outcome } from "./grid.js"
 *
 * @typedef {{moves: string, grid: Grid}} Position
 * @typedef {Partial<Pick<Board, "moves" | "step" | "then" | "isQuiz" | "comment">>} Change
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
    /** @type {Answers<Position>} */
    this.positions = new Answers("page/connect4/position", signal);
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
    parts.onArrows(signal, (steps) => this.go(this.step + steps));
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
  load({ moves: typed, step = "", then = "" }) {
    return this.update(async () => {
      const { moves } = await this.positions.of(typed);
      const wanted = /^\d+$/.test(step) ? Number(step) : moves.length;
      return { moves, step: Math.min(wanted, moves.length), then };
    });
  }

  /**
   * A step back first takes back the moves that left the game.
   * @param {number} step
   */
  go(step) {
    const isTakenBack = this.then && step === this.step - 1;
    const within = Math.max(0, Math.min(step, this.moves.length));
    return this.update(() =>
      isTakenBack ? { then: this.then.slice(0, -1) } : { step: within, then: "" },
    );
  }

  /** @param {number} column */
  drop(column) {
    const { played, isQuiz, moves, step, then } = this;
    return this.update(async () => {
      const analysis = isQuiz ? await this.analyses.of(played) : this.analyses.known.get(played);
      let comment = analysis?.columns[column - 1]?.comment;
      if (isQuiz && comment?.is_mistake)
        return { isQuiz, comment: { text: say("play-still-wrong", { column }), is_mistake: true } };
      if (isQuiz && comment)
        comment = { ...comment, text: `${say("play-well-done")} ${comment.text}` };
      if (!then && step === moves.length) return { comment, moves: moves + column, step: step + 1 };
      if (!then && moves[step] === `${column}`) return { comment, step: step + 1 };
      return { comment, then: then + column };
    });
  }

  /**
   * Makes a change, then shows each answer as it comes: the discs, the outcomes, and the review.
   * @param {() => Change | Promise<Change>} findChange
   */
  async update(findChange) {
    const own = ++this.#updates;
    const isStale = () => own !== this.#updates || this.screen.signal.aborted;
    this.screen.holder.setAttribute("aria-busy", "true");
    try {
      const change = await findChange();
      if (isStale()) return;
      Object.assign(this, { isQuiz: false, comment: undefined, error: undefined }, change);
      const { moves, step, then, played } = this;
      const { grid } = await this.positions.of(played);
      if (isStale()) return;
      this.shown = grid;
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
      return {};
    });
  }

  /** @param {Review} review */
  mistakes({ mistakes, praise }) {
    const item = (/** @type {Mistake} */ mistake) => {
      const retry = () => {
        this.update(() => ({ step: mistake.number - 1, then: "", isQuiz: true }));
        this.status.scrollIntoView({ block: "nearest" });
      };
      const shown = remark(mistake);
      shown.append(control(`retry-${mistake.number}`, say("play-try-again"), retry));
      return shown;
    };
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
      this.status.replaceChildren(shown.is_over ? "" : disc(shown.turn), withoutSign(text), sign);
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
