// What a player chooses once for all the games.

import { element } from "../dom.js";
import { recall, remember } from "../storage.js";
import { say } from "../words.js";
import { checkbox } from "./controls.js";

const LABELS = { costs: "play-show-costs", motion: "play-motion", quick: "play-quick" };
const stored = recall("games");

export const settings = {
  costs: stored.costs === "true",
  motion: stored.motion
    ? stored.motion === "true"
    : !matchMedia("(prefers-reduced-motion: reduce)").matches,
  quick: stored.quick === "true",
};

export function applySettings() {
  document.body.classList.toggle("moving", settings.motion);
}

export function settingsBox() {
  const box = (/** @type {keyof typeof settings} */ name) =>
    checkbox(`setting-${name}`, say(LABELS[name]), settings[name], (isOn) => {
      settings[name] = isOn;
      remember("games", { ...recall("games"), [name]: `${isOn}` });
      applySettings();
    });
  return element("div", { class: "settings" }, [box("costs"), box("motion"), box("quick")]);
}
