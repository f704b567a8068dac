// The examples and the short reference that stand under the form.

import { button, byId, element, prose, refill } from "../dom.js";
import { exampleValues } from "../tools/fields.js";
import { language, say } from "../words.js";

/** @import { Question, Values } from "../tools/fields.js" */

/**
 * @param {Question} question
 * @param {(values: Values) => string} addressOf
 */
export function showExamples({ tool }, addressOf) {
  const links = tool.examples.map((example, index) =>
    element("a", { id: `example-${index}`, href: addressOf(exampleValues(example, language())) }, [
      say(example.label),
    ]),
  );
  refill(byId("examples"), [element("h2", {}, [say("page-examples")]), ...links]);
}

/**
 * Each line of a reference is a `sample` and its meaning. A click adds the sample to the editor.
 * @param {Question} question
 */
export function showReference({ tool, values, edit }) {
  if (!tool.reference) return refill(byId("reference"), []);
  const { name } = tool.fields[0];
  const entry = (/** @type {string} */ line) => {
    const [, sample, ...meaning] = line.split("`");
    const add = () => {
      const addition = (/(^|\n)$/.test(values[name]) ? "" : "\n") + sample;
      const area = /** @type {HTMLTextAreaElement} */ (byId(name));
      area.focus();
      area.setSelectionRange(area.value.length, area.value.length);
      // Only this old command lets the browser undo the addition.
      if (!document.execCommand("insertText", false, addition))
        edit({ [name]: values[name] + addition });
    };
    return element("div", {}, [
      element("dt", {}, [button(sample, add)]),
      element("dd", {}, prose(meaning.join("`"))),
    ]);
  };
  const reference = element("details", {}, [
    element("summary", {}, [say("page-reference")]),
    element("p", {}, [say("page-reference-use")]),
    element("dl", {}, say(tool.reference).split("\n").map(entry)),
  ]);
  reference.open = Boolean(byId("reference").querySelector("details")?.open);
  refill(byId("reference"), [reference]);
}
