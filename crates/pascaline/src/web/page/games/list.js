// The list of the games that this browser keeps.

import { button, element, refill } from "../dom.js";
import { dismiss, notify } from "../notices.js";
import { language, say } from "../words.js";
import { control, linkButton, paragraph, row } from "./controls.js";
import { deleteGame, listGames, saveGame } from "./store.js";
import { fileButton } from "./transfer.js";
import { GAMES } from "./turns.js";

/**
 * @import { Screen } from "../screens.js"
 * @import { Saved } from "./store.js"
 */

/**
 * @param {Saved} saved
 * @param {() => void} redraw
 */
async function remove(saved, redraw) {
  await deleteGame(saved.id);
  redraw();
  const restore = async () => {
    dismiss(saved.id);
    await saveGame(saved);
    redraw();
  };
  notify(saved.id, say("play-deleted", { game: saved.summary[language()] }), {
    action: button(say("play-restore"), restore),
  });
}

/**
 * @param {Saved} saved
 * @param {Screen} screen
 * @param {() => void} redraw
 */
function item(saved, { linkTo }, redraw) {
  const { id, game, record, summary, isOver, time } = saved;
  const when = new Date(time).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = say(isOver ? "play-finished" : "play-unfinished");
  return element("li", {}, [
    element("div", {}, [
      element("strong", {}, [say(GAMES[game].title)]),
      ` ${summary[language()]}`,
      paragraph(`${state} · ${when}`, "faint"),
    ]),
    row([
      linkButton(linkTo(GAMES[game].tool, { game: id }), say(isOver ? "play-open" : "play-resume")),
      fileButton(game, record, `file-${id}`),
      control(`delete-${id}`, say("play-delete"), () => remove(saved, redraw)),
    ]),
  ]);
}

/**
 * Gives a section with the games that are wanted, which is empty if there are none.
 * @param {Screen} screen
 * @param {string} heading
 * @param {(saved: Saved) => boolean} isWanted
 */
export async function gameList(screen, heading, isWanted) {
  const section = element("section", { class: "card saved" });
  async function draw() {
    const items = (await listGames()).filter(isWanted).map((saved) => item(saved, screen, draw));
    const list = [element("h2", {}, [heading]), element("ul", {}, items)];
    refill(section, items.length > 0 ? list : []);
  }
  await draw();
  document.addEventListener("visibilitychange", draw, { signal: screen.signal });
  return section;
}

/** @param {Screen} screen */
export async function showList(screen) {
  const chooser = element("input", { id: "chosen-file", type: "file", class: "unseen" });
  chooser.addEventListener("change", () => {
    screen.openFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  const label = element("label", { for: chooser.id }, [say("play-from-file")]);
  const sections = await Promise.all([
    gameList(screen, say("play-unfinished-games"), (saved) => !saved.isOver),
    gameList(screen, say("play-finished-games"), (saved) => saved.isOver),
  ]);
  if (screen.signal.aborted) return;
  screen.holder.replaceChildren(
    element("div", { class: "stack" }, [
      ...sections,
      paragraph(say("play-no-games"), "card no-games"),
      element("div", { class: "field drop" }, [chooser, label]),
      paragraph(say("play-files-note"), "faint"),
    ]),
  );
}
