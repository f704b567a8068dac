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
 * Keeps French marks on the line of their word.
 * @param {string} text
 */
export function glued(text) {
  return text.replace(/ (?=[%:;?!»])|(?<=«) /g, "\u00a0");
}

/**
 * A sentence whose `quoted` parts are code, and whose French marks stay with their word.
 * @param {string} text
 */
export function prose(text) {
  return text
    .split("`")
    .map((part, index) => (index % 2 ? element("code", {}, [part]) : glued(part)));
}

/**
 * @param {string} label
 * @param {() => void} act
 * @param {Record<string, string>} attributes
 */
export function button(label, act, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, [label]);
  made.addEventListener("click", act);
  return made;
}

/**
 * Replaces what an element holds. The focus stays on the control that has the same id.
 * @param {HTMLElement} holder
 * @param {(Node | string)[]} children
 */
export function refill(holder, children) {
  const focused = holder.contains(document.activeElement) ? document.activeElement?.id : "";
  const all = new DocumentFragment();
  for (const child of children) all.append(child);
  holder.replaceChildren(all);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} contents
 */
export function saveAs(name, contents) {
  const file = URL.createObjectURL(contents);
  element("a", { href: file, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(file), 60_000);
}
