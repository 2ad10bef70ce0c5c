// The call stack with its variables. Queues, stacks and sets stand apart, item by item.

import { element, part } from "../../../picture/src/page/controls.js";
import { difference, page, word } from "./state.js";

/** @import { Collection, Frame, State, Value, Variable } from "./state.js" */

/** Of a deep recursion, this many of the innermost calls are shown, and the outermost. */
const INNER_CALLS = 5;
const MOST_ITEMS_IN_A_LINE = 16;

/** The names of lists that get shorter and longer by an item, which is how a list serves as a queue or a stack. */
const workLists = (() => {
  const sizes = new Map();
  const names = new Set();
  for (const { name, value } of page.steps.flatMap((step) => step.changes ?? [])) {
    if (value === null || typeof value === "string") continue;
    if (sizes.get(name) === value.size + 1) names.add(name);
    sizes.set(name, value.size);
  }
  return names;
})();

/** @type {(name: string, value: Value) => boolean} */
const standsApart = (name, value) => typeof value === "object" && (value.kind !== "list" || workLists.has(name));

/** @param {Value} value */
export function inALine(value) {
  if (typeof value === "string") return value;
  const items = value.items.slice(0, MOST_ITEMS_IN_A_LINE);
  return `[${[...items, ...(value.size > items.length ? ["…"] : [])].join(", ")}]`;
}

/** Python's outermost code is no function. @type {(name: string) => string} */
export const callName = (name) => (name === "<module>" ? page.file : `${name}()`);

/**
 * @param {string} name
 * @param {Collection} value
 * @param {boolean[]} isNew
 */
function itemsFigure(name, value, isNew) {
  const items = value.items.map((item, at) => element("li", isNew[at] ? "new" : "", item));
  if (value.size > items.length) items.push(element("li", "soft", word("more", value.size - items.length)));
  if (value.size === 0) items.push(element("li", "soft", word("empty")));
  const caption = element("figcaption", "", element("code", "", name), " ", element("span", "soft", `(${value.size})`));
  return element("figure", "", caption, element("ol", "items", ...items));
}

/**
 * @param {Frame} frame
 * @param {number} position
 */
function frameItem({ name, line, variables }, position) {
  const inLines = [...variables].filter(([key, { value }]) => !standsApart(key, value));
  const items = inLines.map(([key, { value, step }]) =>
    element("li", step === position ? "new" : "", element("span", "soft", `${key} = `), inALine(value)),
  );
  const heading = name ? [element("code", "", callName(name)), " ", element("span", "soft", word("line", line))] : [word("globals")];
  return element("li", "", element("h3", "", ...heading), element("ul", "variables", ...items));
}

/** @param {State} state */
export function drawVariables({ position, frames }) {
  const [globals, ...calls] = frames;
  const hidden = Math.max(0, calls.length - INNER_CALLS - 1);
  const shown = [...calls.slice(0, 1), ...calls.slice(1 + hidden)].reverse();
  const items = shown.map((frame) => frameItem(frame, position));
  items[0]?.classList.add("innermost");
  if (hidden > 0) items.splice(-1, 0, element("li", "soft", `⋮ ${word("more", hidden)}`));
  const globalItem = frameItem(globals, position);
  part("stack").replaceChildren(...items, ...(globalItem.querySelector("li") ? [globalItem] : []));

  /** An inner call's variable hides an outer one of its name. @type {Map<string, Variable>} */
  const visible = new Map(frames.flatMap((frame) => [...frame.variables]));
  const figures = [...visible].flatMap(([name, { value, before, step }]) =>
    typeof value === "object" && standsApart(name, value) ? [itemsFigure(name, value, step === position ? difference(before, value).isNew : [])] : [],
  );
  part("queues").replaceChildren(...figures);
}
