// Elements are only ever given text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, children = []) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) made.append(child);
  return made;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A sentence whose `quoted` parts are code, and whose French marks stay with their word.
 * @param {string} text
 */
export function prose(text) {
  /** @param {string} part */
  const glued = (part) => part.replace(/ (?=[%:;?!»])|(?<=«) /g, "\u00a0");
  return text
    .split("`")
    .map((part, index) => (index % 2 ? element("code", {}, [part]) : glued(part)));
}
