// Reads a file that was dropped or chosen, and finds the tool that it is for.

import { ask } from "./ask.js";
import { LARGEST_FILE_MB } from "./engine.js";
import { Refusal } from "./refusal.js";
import { say } from "./words.js";

/** @import { Values } from "./tools/fields.js" */

/** A longer file is not a program or a rule file. */
const LONGEST_TEXT = 1 << 20;
const PROGRAM = /\boutput(\s+[^\s,;:=|]|[[({\d])|\bfunction\s*:/;
const SAVED_GAME = /"game"\s*:\s*"(421|yams|connect4)"/;
const RULE_FILE = /^\s*(\[\[\s*(box|case)|(box|case)(e?s)?\s*=\s*\[)/m;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.match(/;base64,([^,]*)$/)?.[1] ?? "");
    reader.onerror = () => reject(Refusal.ofInput("page-unreadable-file"));
    reader.readAsDataURL(file);
  });
}

/**
 * The engine decodes it, just as it does for the command line.
 * @param {File} file
 * @param {string} packed
 * @returns {Promise<string>}
 */
async function textOf(file, packed) {
  return file.size > LONGEST_TEXT ? "" : ask("page/text", { file_base64: packed });
}

/**
 * Gives the tool that a file belongs in, and the values that it gives to that tool.
 * @param {File[]} files
 * @param {string} current The tool that is open.
 * @returns {Promise<[string, Values]>}
 */
export async function readFiles([file, ...others], current) {
  if (others.length > 0) throw Refusal.ofInput("page-one-file");
  if (!file || file.size === 0) throw Refusal.ofInput("page-empty-file");
  if (file.size > LARGEST_FILE_MB << 20)
    throw new Refusal({ message: say("page-file-too-large", { limit: LARGEST_FILE_MB }) });
  const packed = await base64(file);
  const isTable = /\.(csv|tsv|xlsx?|ods|md|markdown|html?|ya?ml)$/i.test(file.name);
  const decoded = isTable ? "" : await textOf(file, packed);
  const game = /"(version|state)"/.test(decoded) && decoded.match(SAVED_GAME)?.[1];
  if (game === "421" || game === "yams" || game === "connect4")
    return (await import("./games/transfer.js")).addGame(game, { record: decoded, action: "show" });
  if (current === "games" && !isTable) throw Refusal.ofInput("page-not-a-game");
  const text = /\.json$/i.test(file.name) ? "" : decoded;
  const isProgram = /\.(any)?dice$/i.test(file.name) || PROGRAM.test(text);
  if (text && /\.roll$/i.test(file.name))
    return [current === "roll" ? current : "rolls", { rolls: text }];
  if (text && RULE_FILE.test(text)) {
    if (["play_yams", "house_rules"].includes(current)) return ["house_rules", { rule_file: text }];
    const tool = /^(yams|blank_pad)/.test(current) ? current : "yams_solve";
    return [tool, { rules: "house", rule_file: text }];
  }
  if (text && isProgram) return ["anydice", { program: text }];
  if (text && current === "positions") return [current, { positions: text }];
  if (text && ["rolls", "roll"].includes(current) && !/[;\t]/.test(text))
    return [current, { rolls: text }];
  if (isProgram) throw new Refusal({ message: say("page-file-too-large", { limit: 1 }) });
  return ["weapons", { table: `${file.name}:${packed}` }];
}

/** @param {(files: File[]) => void} onFiles */
export function acceptDrops(onFiles) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") onFiles([...event.dataTransfer.files]);
    });
  }
}
