// The page's data, and the program's state after any step. mod.rs and recording.rs describe the fields.

import { part } from "../../../picture/src/page/controls.js";

/**
 * @typedef {[number, number, number]} Place
 * @typedef {{kind: string, size: number, items: string[]}} Collection
 * @typedef {string | Collection} Value
 * @typedef {[table: number, at: Place, value: string | null, isInitial: number]} Write
 * @typedef {{line: number, keep: number, printed: number, folded: number, has_skipped?: boolean, writes?: Write[],
 *   calls?: {function: string, from_line: number}[], changes?: {depth: number, name: string, value: Value | null}[]}} Step
 * @typedef {{sides: number[], layer_axis: number | null}} Shape
 * @typedef {Shape & {name: string, function: string, full_sides: number[]}} Board
 * @typedef {Shape & {meaning: string, table: number | null, cells: [Place, string | null][], idle_values: string[]}} TrueBoard
 * @typedef {{title: string, file: string, source: string[], input: string, expected: string, actual: string,
 *   output: string, verdict: string, is_right: boolean, comparison: string | null, notes: string[], ending: string,
 *   has_crashed: boolean, first_wrong: {step: number, line: number, table: number, at: Place} | null,
 *   boards: Board[], true_boards: TrueBoard[], steps: Step[], words: Record<string, string>}} Page
 *
 * A variable or a cell knows the step that last set it, and what it held before.
 * @typedef {{value: Value, before: Value | undefined, step: number}} Variable
 * @typedef {{value: string, before: string | undefined, step: number, isInitial: boolean}} Cell
 * @typedef {{name: string, line: number, variables: Map<string, Variable>}} Frame
 * @typedef {{position: number, frames: Frame[], tables: Map<string, Cell>[]}} State The first frame has the globals.
 */

/** @type {Page} */
export const page = JSON.parse(part("data").textContent ?? "");

/** @type {(key: string, blank?: string | number) => string} */
export const word = (key, blank = "") => page.words[key].replace("%", () => String(blank));

/** @type {(step: Step) => number} */
export const depthOf = (step) => step.keep + (step.calls?.length ?? 0);

/**
 * Replays from the start. A page has few enough steps for that, and going back then needs no undoing.
 * @param {number} position
 * @returns {State}
 */
export function stateAt(position) {
  /** @type {Frame[]} */
  const frames = [{ name: "", line: 0, variables: new Map() }];
  /** @type {Map<string, Cell>[]} */
  const tables = page.boards.map(() => new Map());
  page.steps.slice(0, position + 1).forEach(({ line, keep, calls = [], changes = [], writes = [] }, step) => {
    frames.length = keep + 1;
    for (const call of calls) {
      frames[frames.length - 1].line = call.from_line;
      frames.push({ name: call.function, line: 0, variables: new Map() });
    }
    frames[frames.length - 1].line = line;
    for (const { depth, name, value } of changes) {
      const { variables } = frames[depth];
      if (value === null) variables.delete(name);
      else variables.set(name, { value, before: variables.get(name)?.value, step });
    }
    for (const [table, at, value, isInitial] of writes) {
      const key = String(at);
      if (value === null) tables[table].delete(key);
      else tables[table].set(key, { value, before: tables[table].get(key)?.value, step, isInitial: isInitial === 1 });
    }
  });
  return { position, frames, tables };
}

const outputBytes = new TextEncoder().encode(page.output);

/** What the steps from `first` to `last` printed. @type {(first: number, last: number) => string} */
export const printedBy = (first, last) =>
  new TextDecoder().decode(outputBytes.subarray(page.steps[first - 1]?.printed ?? 0, page.steps[last].printed));

/**
 * The items that a collection has gained and lost.
 * @param {Value | undefined} before
 * @param {Collection} now
 * @returns {{lost: string[], isNew: boolean[]}}
 */
export function difference(before, now) {
  const lost = typeof before === "object" ? [...before.items] : [];
  if (now.kind === "list" && lost.length === now.items.length) {
    return { lost: [], isNew: now.items.map((item, at) => item !== lost[at]) };
  }
  const isNew = now.items.map((item) => {
    const at = lost.indexOf(item);
    if (at >= 0) lost.splice(at, 1);
    return at < 0;
  });
  // An item that only moves up into view is not new.
  const wasCropped = typeof before === "object" && before.size > before.items.length;
  return { lost, isNew: wasCropped ? isNew.fill(false) : isNew };
}
