// Short messages that are about the page and not about the answer. They stay in view.

import { button, byId, element, prose } from "./dom.js";
import { say } from "./words.js";

const BRIEF_MS = 4000;

/** @param {string} topic */
export function dismiss(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * A notice replaces the last one on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {{action?: HTMLElement, isBrief?: boolean}} options
 */
export function notify(topic, text, { action, isBrief } = {}) {
  dismiss(topic);
  const close = button("×", () => dismiss(topic), {
    class: "close",
    "aria-label": say("page-close"),
  });
  const notice = element("div", { id: `notice-${topic}`, class: "notice" }, [
    element("p", {}, prose(text)),
    action ?? "",
    close,
  ]);
  byId("notices").append(notice);
  if (isBrief) setTimeout(() => notice.remove(), BRIEF_MS);
}
