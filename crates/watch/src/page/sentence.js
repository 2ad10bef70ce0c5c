// Says what the line that has just run did.

import { element, part } from "../../../picture/src/page/controls.js";
import { cellName } from "./boards.js";
import { depthOf, difference, page, printedBy, stateAt, word } from "./state.js";
import { callName, inALine } from "./variables.js";

/** @import { State, Variable } from "./state.js" */

const MOST_CELLS_NAMED = 3;
const MOST_EFFECTS = 6;
const MOST_PRINTED = 60;

/** @type {(name: string, before: string | undefined, now: string) => string} */
const assignment = (name, before, now) => (before === undefined ? `${name} = ${now}` : `${name}: ${before} → ${now}`);

/** @param {State} state */
function tableEffects({ position, tables }) {
  return page.boards.flatMap((board, table) => {
    const writes = (page.steps[position].writes ?? []).filter((write) => write[0] === table && write[2] !== null);
    if (writes.length === 0) return [];
    if (writes.length === tables[table].size && writes.every((write) => write[3])) return [word("made", board.name)];
    if (writes.length > MOST_CELLS_NAMED) return [`${board.name}: ${word("cells", writes.length)}`];
    return writes.map(([, at, value]) => assignment(cellName(board, at), tables[table].get(String(at))?.before, value ?? ""));
  });
}

/** @type {(name: string, variable: Variable) => string} */
function variableEffect(name, { value, before }) {
  if (typeof value === "string") return assignment(name, typeof before === "string" ? before : undefined, value);
  const { lost, isNew } = difference(before, value);
  const moves = [...lost.map((item) => `− ${item}`), ...value.items.filter((_, at) => isNew[at]).map((item) => `+ ${item}`)];
  const isSmallMove = typeof before === "object" && before.size !== value.size && moves.length > 0 && moves.length <= MOST_CELLS_NAMED;
  return isSmallMove ? `${name} ${moves.join(" ")}` : `${name} = ${inALine(value)}`;
}

/** @param {State} state */
function effects(state) {
  const { position, frames } = state;
  const [previous, step, next] = [position - 1, position, position + 1].map((at) => page.steps[at]);
  const all = tableEffects(state);
  for (const { depth, name } of step.changes ?? []) {
    const variable = frames[depth].variables.get(name);
    if (variable) all.push(variableEffect(name, variable));
  }
  const printed = printedBy(position, position).trim();
  if (printed) all.push(word("prints", JSON.stringify(printed.slice(0, MOST_PRINTED))));
  if (previous && !previous.folded && depthOf(step) < depthOf(previous) && !step.calls) {
    all.unshift(word("returns", callName(stateAt(position - 1).frames[step.keep + 1].name)));
  }
  if (next?.calls && !next.folded && next.keep === depthOf(step)) all.push(word("calls", callName(next.calls[0].function)));
  return all;
}

/**
 * @param {State} state
 * @param {boolean} isAtFault
 */
export function drawSentence(state, isAtFault) {
  const { line, folded, has_skipped } = page.steps[state.position];
  const isLast = state.position === page.steps.length - 1;
  const lead = folded ? word("fold", folded + 1) : has_skipped ? word("skipped") : word("line", line);
  const all = folded ? tableEffects(state) : effects(state);
  const parts = all.slice(0, MOST_EFFECTS).map((effect) => element("code", "", effect));
  if (all.length > MOST_EFFECTS) parts.push(element("span", "soft", word("more", all.length - MOST_EFFECTS)));
  if (isLast) parts.push(element("span", "ending", page.ending));
  if (parts.length === 0 && !folded && !has_skipped) parts.push(element("span", "soft", word("no-change")));
  part("sentence").replaceChildren(element("strong", "", lead), ...parts.flatMap((one) => [" ", one]));
  part("sentence").className = isAtFault ? "divergence" : folded || has_skipped ? "fold" : "";
}
