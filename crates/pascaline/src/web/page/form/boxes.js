// The control that ticks the boxes of a pad, which depend on the rules.

import { ask } from "../ask.js";
import { element } from "../dom.js";
import { sheetKeys } from "../tools/fields.js";
import { say } from "../words.js";

/** @typedef {{name: string, label: string, column?: number, needs_points?: boolean}} Box */

/**
 * Its value lists the boxes that are ticked, some with their points, as in `full_house,plus=24`.
 * @type {import("./controls.js").Maker}
 */
export function boxes({ name, label }, { values, edit }) {
  const lists = element("div");
  /** @type {{boxes: Box[], columns: string[]}} */
  let known = { boxes: [], columns: [] };
  let rules = "";
  const ticked = () => {
    const items = values[name].split(",").filter(Boolean);
    return new Map(items.map((item) => /** @type {[string, string]} */ (item.split("="))));
  };

  /** @param {Box} box */
  function line(box) {
    const tick = element("input", { type: "checkbox", value: box.name });
    tick.checked = ticked().has(box.name);
    const holder = element("div", {}, [element("label", { class: "check" }, [tick, box.label])]);
    const given = ticked().get(box.name);
    if (!box.needs_points && !given) return holder;
    const points = element("input", {
      class: "box-points",
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: say("page-points"),
      "aria-label": say("page-points-in", { box: box.label }),
    });
    points.value = given ?? "";
    holder.append(points);
    return holder;
  }

  function draw() {
    // A box of other rules stays in view while it is ticked, so that it can be unticked.
    const foreign = [...ticked().keys()].filter(
      (box) => !known.boxes.some((it) => it.name === box),
    );
    const list = (/** @type {Box[]} */ some) => element("div", { class: "ticks" }, some.map(line));
    const column = (/** @type {string} */ title, /** @type {number} */ index) =>
      element("fieldset", {}, [
        element("legend", {}, [title]),
        list(known.boxes.filter((box) => box.column === index)),
      ]);
    const own = known.columns.length > 0 ? known.columns.map(column) : [list(known.boxes)];
    lists.replaceChildren(...own, list(foreign.map((box) => ({ name: box, label: box }))));
  }

  async function follow() {
    const keys = sheetKeys(values);
    const wanted = JSON.stringify(keys);
    if (wanted === rules) return;
    rules = wanted;
    // Faulty rules are reported with the answer.
    const sheet = await ask("page/sheet", keys).catch(() => null);
    if (wanted !== rules) return;
    known = sheet ?? { boxes: [], columns: [] };
    if (!sheet) rules = "";
    draw();
  }

  /** @param {HTMLInputElement} tick */
  function item(tick) {
    const input = tick.closest("div")?.querySelector("input:not([type])");
    // A comma would end the item. As a point, it is refused like any other fraction.
    const points = input instanceof HTMLInputElement && input.value.trim().replace(/[,;]/g, ".");
    return points ? `${tick.value}=${points}` : tick.value;
  }

  lists.addEventListener("input", () => {
    const ticks = [...lists.querySelectorAll("input")].filter((input) => input.checked);
    edit({ [name]: ticks.map(item).join(",") });
  });
  const holder = element("fieldset", { class: "field boxes" }, [
    element("legend", {}, [say(label)]),
    lists,
  ]);
  return { holder, show: follow };
}
