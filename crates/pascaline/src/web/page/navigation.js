// The ways to each tool: the header's two rows, and the doors of the first screen.

import { byId, element, refill } from "./dom.js";
import { GROUPS, TOOLS } from "./tools/index.js";
import { say } from "./words.js";

/** The tool that was last open in each group. @type {Map<string, string>} */
const lastTools = new Map();

/**
 * @param {string} tool
 * @param {Record<string, string>} attributes
 * @param {string} label
 */
function link(tool, attributes = {}, label = TOOLS[tool].title) {
  return element("a", { href: `#tab=${tool}`, ...attributes }, [say(label)]);
}

/** @param {import("./tools/index.js").Group} group */
function door({ title, audience, picture, tools }) {
  return element("section", { class: "door" }, [
    element("img", { src: new URL(`pictures/${picture}`, import.meta.url).href, alt: "" }),
    element("h2", {}, [link(tools[0], {}, title)]),
    element("p", {}, [say(audience)]),
    element(
      "ul",
      {},
      tools.map((tool) => element("li", {}, [link(tool)])),
    ),
  ]);
}

/** @param {string} current */
export function showNavigation(current) {
  const own = GROUPS.find((group) => group.tools.includes(current));
  if (own) lastTools.set(own.title, current);
  const groups = GROUPS.map((group, index) =>
    link(
      lastTools.get(group.title) ?? group.tools[0],
      { id: `group-${index}`, "aria-current": `${group === own}` },
      group.title,
    ),
  );
  const tools = (own?.tools ?? []).map((tool) =>
    link(tool, { id: `tab-${tool}`, "aria-current": tool === current ? "page" : "false" }),
  );
  refill(byId("groups"), groups);
  refill(byId("tools"), tools);
  byId("groups").setAttribute("aria-label", say("page-groups"));
  byId("tools").setAttribute("aria-label", say("page-tabs"));
  byId("tools").hidden = !own;
  refill(byId("doors"), own ? [] : GROUPS.map(door));
}
