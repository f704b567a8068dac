// A game of Yams or of 421.

import { element } from "../../dom.js";
import { recall, remember } from "../../storage.js";
import { say } from "../../words.js";
import { commentBox, control, errorBox, linkButton, onKeys, paragraph, row } from "../controls.js";
import { settings, settingsBox } from "../settings.js";
import { Sitting } from "../sitting.js";
import { fileButton } from "../transfer.js";
import { GAMES } from "../turns.js";
import { pips } from "./dice.js";
import { createFrame } from "./frame.js";
import { shareButton } from "./replay.js";
import { pointsPad } from "./sheet.js";
import { tableOf } from "./tables.js";

/**
 * @import { Screen } from "../../screens.js"
 * @import { Offer } from "./sheet.js"
 * @import { Scene } from "./tables.js"
 * @typedef {{lines: string[], places: number[] | null, category: string | null}} Advice
 */

const FACES = [1, 2, 3, 4, 5, 6];

class Table {
  /** These are the places of the dice that the next throw keeps. @type {number[]} */
  held = [];
  /** These are the faces of real dice, as far as they have been entered. @type {number[]} */
  entered = [];
  /** This box was chosen once, and waits to be chosen again or for its points. @type {Offer | undefined} */
  toConfirm;
  /** What is above belongs to this record. @type {string | undefined} */
  #record;

  /**
   * @param {"421" | "yams"} game
   * @param {Screen} screen
   */
  constructor(game, screen) {
    this.screen = screen;
    const options = settingsBox();
    this.drawFrame = createFrame(screen, (place) => this.toggle(place), { options });
    /** @type {Sitting<Scene, Advice>} */
    this.sitting = new Sitting(game, screen, () => this.draw());
    onKeys(screen.signal, (key) => this.press(key));
  }

  /** It is the scene, if a person may throw in it now. */
  get throwing() {
    const { turn, isBusy } = this.sitting;
    const canThrow = turn && !isBusy && !turn.scene.is_computers_turn && turn.scene.throws_left > 0;
    return canThrow && !turn.scene.has_no_dice ? turn.scene : undefined;
  }

  /** It names this point of this game. */
  get moment() {
    return `${this.screen.values.game} ${this.sitting.turn?.scene.moves}`;
  }

  /** @param {string} key */
  press(key) {
    const scene = this.throwing;
    if (scene?.has_real_dice && key === "Backspace") return this.erase();
    if (!scene || !/^[1-6]$/.test(key)) return false;
    return scene.has_real_dice ? this.enter(Number(key)) : this.toggle(Number(key) - 1);
  }

  /** @param {number} place */
  toggle(place) {
    if (!this.throwing?.has_dice || place >= this.throwing.dice_count) return;
    const others = this.held.filter((other) => other !== place);
    this.held = others.length < this.held.length ? others : [...others, place];
    remember("held", { moment: this.moment, places: this.held.join("") });
    this.entered = [];
    this.toConfirm = undefined;
    this.draw();
  }

  /** @param {number} face */
  enter(face) {
    const count = this.throwing?.dice_count ?? 0;
    if (this.held.length + this.entered.length >= count) return;
    this.entered.push(face);
    this.draw();
    if (this.held.length + this.entered.length === count) document.getElementById("throw")?.focus();
  }

  erase() {
    this.entered.pop();
    this.draw();
  }

  /**
   * Gives the held dice, with those that were entered in the other places.
   * @param {Scene} scene
   */
  realFaces({ dice, dice_count }) {
    const rest = [...this.entered];
    const face = (/** @type {number} */ place) =>
      this.held.includes(place) ? dice[place].face : (rest.shift() ?? 0);
    return [...Array(dice_count).keys()].map(face);
  }

  /** @param {Record<string, unknown>} keys */
  move(keys) {
    return this.sitting.run(async () => {
      await this.sitting.move({ ...keys, costs: settings.costs });
      await this.sitting.letComputerPlay();
    });
  }

  /**
   * A slip of the finger is asked about where it would cost most: a zero, or a game with no undo.
   * @param {Offer} offer
   */
  choose(offer) {
    const { name, points } = offer;
    const isSure =
      this.toConfirm?.name === name || (points !== 0 && !this.sitting.turn?.scene.is_fair);
    if (isSure && points !== null) return this.move({ action: "score", category: name });
    this.toConfirm = offer;
    this.draw();
    return document.getElementById("points-0-0")?.focus({ preventScroll: true });
  }

  /** Asks for the points of the box that was chosen, in a game with no dice. */
  pointsOfBox() {
    const offer = this.toConfirm;
    const write = (/** @type {number} */ points, /** @type {number} */ bonus) =>
      this.move({ action: "write", category: offer?.name, points, bonus });
    return offer ? pointsPad(offer, write) : "";
  }

  /** @param {Scene} scene */
  keypad(scene) {
    const isOff = !this.throwing;
    const key = (/** @type {number} */ face) => {
      const name = say("play-enter-face", { face });
      const made = control(`face-${face}`, "", () => this.enter(face), { isOff, name });
      made.append(pips(face));
      return made;
    };
    const erase = control("erase", "⌫", () => this.erase(), { isOff, name: say("play-erase") });
    return [
      paragraph(say(scene.has_dice ? "play-enter-again" : "play-enter-dice")),
      element("div", { class: "keypad" }, [...FACES.map(key), erase]),
    ];
  }

  /** @param {Scene} scene */
  actions(scene) {
    const { sitting, held, entered } = this;
    const isOff = sitting.isBusy || scene.is_computers_turn;
    const undo = control("undo", say("play-undo"), () => sitting.undo(), {
      isOff: sitting.isBusy || !scene.can_undo,
    });
    if (scene.player === null) {
      const rematch = control("rematch", say("play-rematch"), () => sitting.rematch(), {
        isOff,
        isMain: true,
      });
      return [row([rematch, scene.is_fair ? "" : undo])];
    }
    if (scene.has_no_dice) return [this.pointsOfBox(), row([undo])];
    const canWin = scene.table.kind === "yams" && scene.names.length > 1 && !scene.is_fair;
    const toThrow = scene.dice_count - held.length;
    const isReady =
      Boolean(this.throwing) && toThrow > 0 && (!scene.has_real_dice || entered.length === toThrow);
    const keys = scene.has_real_dice
      ? { action: "real", dice: this.realFaces(scene).join(""), held }
      : { action: "throw", held };
    const label = say(scene.has_real_dice ? "play-accept-dice" : "play-throw");
    const needsDice = { isOff: isOff || !scene.has_dice || entered.length > 0 };
    const buttons = row([
      control("throw", label, () => this.move(keys), { isOff: !isReady, isMain: true }),
      scene.can_stop
        ? control("stop-turn", say("play-stop"), () => this.move({ action: "stop" }), needsDice)
        : "",
      scene.is_fair ? "" : control("hint", say("play-hint"), () => sitting.hint(), needsDice),
      canWin ? control("to-win", say("play-to-win"), () => sitting.hint("win"), needsDice) : "",
      scene.is_fair ? "" : undo,
    ]);
    return scene.has_real_dice && scene.throws_left > 0
      ? [...this.keypad(scene), buttons]
      : [buttons];
  }

  /** Starts from the dice that were held at the last throw, or since then if the page was reloaded. */
  followRecord() {
    const { turn } = this.sitting;
    if (!turn || turn.record === this.#record) return;
    const { dice, has_dice, has_real_dice } = turn.scene;
    const { moment, places } = recall("held");
    const isReloaded = !this.#record && moment === this.moment;
    const isHeld = (/** @type {number} */ place) =>
      isReloaded ? places?.includes(`${place}`) : !has_real_dice && dice[place].held;
    this.#record = turn.record;
    this.held = [...dice.keys()].filter((place) => has_dice && isHeld(place));
    this.entered = [];
    this.toConfirm = undefined;
  }

  draw() {
    this.followRecord();
    const { sitting, screen, held, toConfirm } = this;
    const { turn, advice, comment, error, isBusy, game } = sitting;
    const { tool } = GAMES[game];
    const hint = advice
      ? element(
          "div",
          { class: "coach" },
          advice.lines.map((it) => paragraph(it)),
        )
      : "";
    const coach = [errorBox(error, () => sitting.resume()), commentBox(comment), hint];
    const leave = linkButton(screen.linkTo(tool, {}), say("play-new-game"));
    if (!turn)
      return this.drawFrame(undefined, { isBusy, actions: [], coach, links: [row([leave])] });

    const { scene, record } = turn;
    const replay = linkButton(
      screen.linkTo(tool, { game: screen.values.game, step: "0" }),
      say("play-replay"),
    );
    const toFile = fileButton(game, record);
    const isOff = isBusy || scene.is_computers_turn;
    const choose = (/** @type {Offer} */ box) => this.choose(box);
    const offers = { choose, isOff, advised: advice?.category, toConfirm: toConfirm?.name };
    // What the last throw would score means nothing once other dice are being entered.
    const isEntering = this.entered.length > 0;
    const entering = isEntering ? { faces: this.realFaces(scene), isPast: false } : {};
    this.drawFrame(scene, {
      isBusy,
      dice: { held, advised: advice?.places ?? [], isOff: !this.throwing?.has_dice, ...entering },
      actions: this.actions(scene),
      coach,
      urgent: error ?? advice,
      table: tableOf(scene, isEntering ? undefined : offers),
      links: [
        row([...(turn.is_over ? [replay, shareButton(game, record, screen)] : []), leave, toFile]),
      ],
      said: advice?.lines.join(" ") ?? [comment?.text ?? "", ...scene.news, scene.status].join(" "),
    });
  }
}

/**
 * @param {"421" | "yams"} game
 * @param {Screen} screen
 */
export async function playTabletop(game, screen) {
  await new Table(game, screen).sitting.start();
}
