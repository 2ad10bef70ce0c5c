// Unpacks a recorded run; film.rs describes how it is stored.

/**
 * @typedef {[text: string, tone: string, region: number, shade: number, isBroken: boolean]} Cell
 * @typedef {{points: [number, number][], tone: string}} Line
 * @typedef {{kind: "board", columns: number, is_main: boolean}} BoardForm
 * @typedef {{kind: "table", rows: string[], columns: string[]}} TableForm
 * @typedef {{kind: "graph", vertices: [number, number], edges: [number, number][]}} GraphForm
 * @typedef {BoardForm | TableForm | GraphForm | {kind: "stack" | "queue"}} Form
 * @typedef {[form: Form, title: string, lines: Line[], ...cells: Cell[]]} Panel
 * @typedef {"told" | "untold" | "fold" | "solution"} Role
 * @typedef {{line: number | null, depth: number, sentence: string, role: Role, panels: Panel[]}} Frame
 * @typedef {{values: any[], steps: [number | null, number, number, number, number, number[][]][]}} Film
 */

/**
 * Every step in full, so that going back needs no undoing. Unchanged panels are shared.
 * @param {Film} film
 * @returns {Frame[]}
 */
export function framesOf({ values, steps }) {
  /** @type {any[][]} */
  let panels = [];
  return steps.map(([line, depth, sentence, role, count, changes]) => {
    panels = panels.slice(0, count);
    for (const [index, length, ...entries] of changes) {
      panels[index] = (panels[index] ?? []).slice(0, length);
      for (let at = 0; at < entries.length; at += 2) panels[index][entries[at]] = values[entries[at + 1]];
    }
    return { line, depth, sentence: values[sentence], role: values[role], panels: /** @type {Panel[]} */ (panels) };
  });
}

/** Whether it is a board of the puzzle itself. @type {(panel: Panel) => boolean} */
export const isMain = ([form]) => form.kind === "board" && form.is_main;

/** @type {(panel: Panel) => Cell[]} */
export const cellsOf = ([, , , ...cells]) => cells;

/** Whether their cells can be compared one by one. @type {(panel: Panel, other: Panel | undefined) => other is Panel} */
export function haveSameShape(panel, other) {
  return panel.length === other?.length && JSON.stringify(panel[0]) === JSON.stringify(other[0]);
}
