// Why a question has no answer.

import { say } from "./words.js";

/**
 * @typedef {object} Note
 * @property {string} message
 * @property {"input" | "budget" | "server"} [code]
 * @property {string[]} [hints]
 * @property {string[]} [details]
 * @property {number} [line]
 * @property {string[]} [excerpt]
 *
 * @typedef {object} TableColumn
 * @property {string} title
 * @property {string} label
 * @property {string | null} role
 * @property {string[]} cells
 *
 * @typedef {{caption: string, lines: number[], columns: TableColumn[]}} TablePreview
 *
 * @typedef {object} Aids What the engine gives to help correct a question.
 * @property {string | null} [field]
 * @property {string[] | null} [source] The faulty text: before, at and after the fault.
 * @property {string[]} [unset_names]
 * @property {TablePreview[]} [tables]
 * @property {string[][]} [skipped]
 * @property {number} [skipped_count]
 * @property {boolean} [has_csv]
 */

export class Refusal extends Error {
  /**
   * @param {Note} note
   * @param {Aids} aids
   */
  constructor(note, aids = {}) {
    super(note.message);
    this.note = note;
    this.aids = aids;
  }

  /**
   * The question must be changed.
   * @param {string} key
   * @param {string} [field]
   */
  static ofInput(key, field) {
    return new Refusal({ code: "input", message: say(key) }, { field });
  }

  /**
   * The same question may be answered if it is asked again.
   * @param {string} key
   */
  static ofEngine(key) {
    return new Refusal({ code: "server", message: say(key) });
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Refusal) return error;
    console.error(error);
    return Refusal.ofEngine("page-failed");
  }
}
