// The program's tables and the true ones, drawn as boards under the program's own indices.

import { element, part } from "../../../picture/src/page/controls.js";
import { page, word } from "./state.js";

/** @import { Board, Cell, Place, Shape, State, TrueBoard } from "./state.js" */

/** A board with a longer side than this gets smaller cells. */
const ROOMY_SIDE = 8;
/** A longer value is written shortly, and in full in its tooltip. */
const MOST_CELL_TEXT = 12;
/** @type {Record<string, string>} */
const SHORT = { true: "T", True: "T", false: "·", False: "·", None: "·", null: "·", inf: "∞", Infinity: "∞" };

/** The tables that some line writes into. The others, such as directions, are drawn last. */
const writtenTables = new Set(page.steps.flatMap(({ writes = [] }) => writes.filter((write) => !write[3]).map((write) => write[0])));

/** @param {string} value */
function cellText(value) {
  if (Object.hasOwn(SHORT, value)) return SHORT[value];
  if (/^-?\d{6,}(\.0)?$/.test(value)) return Number(value).toExponential(0).replace("+", "");
  return value.length > MOST_CELL_TEXT ? `${value.slice(0, MOST_CELL_TEXT - 1)}…` : value;
}

/** @type {(length: number) => number[]} */
const indices = (length) => [...Array(length).keys()];

/** @type {(board: Board, at: number[]) => string} */
export const cellName = (board, at) => board.name + board.sides.map((_, axis) => `[${at[axis]}]`).join("");

/**
 * A table for each layer.
 * @param {Shape} shape
 * @param {(at: Place) => HTMLElement} drawCell
 */
function layers({ sides, layer_axis }, drawCell) {
  const [down, across] = indices(sides.length).filter((axis) => axis !== layer_axis);
  const heading = (/** @type {number | string} */ index) => element("th", "", String(index));
  const tables = indices(layer_axis === null ? 1 : sides[layer_axis]).map((layer) => {
    const table = element("table", Math.max(sides[down], sides[across]) > ROOMY_SIDE ? "dense" : "");
    if (layer_axis !== null) table.append(element("caption", "", sides.map((_, axis) => (axis === layer_axis ? `[${layer}]` : "[·]")).join("")));
    table.append(element("tr", "", heading(""), ...indices(sides[across]).map(heading)));
    for (const row of indices(sides[down])) {
      const cells = indices(sides[across]).map((column) => {
        /** @type {Place} */
        const at = [0, 0, 0];
        if (layer_axis !== null) at[layer_axis] = layer;
        at[down] = row;
        at[across] = column;
        return drawCell(at);
      });
      table.append(element("tr", "", heading(row), ...cells));
    }
    return table;
  });
  return element("div", "layers", ...tables);
}

/** @type {(truth: TrueBoard) => Map<string, string | null>} */
const trueCells = (truth) => new Map(truth.cells.map(([at, value]) => [String(at), value]));

/**
 * @param {State} state
 * @param {number} table
 * @param {TrueBoard | undefined} truth
 */
function ownBoard({ position, tables }, table, truth) {
  const board = page.boards[table];
  const rightValues = truth && page.first_wrong && position >= page.first_wrong.step ? trueCells(truth) : new Map();
  const drawn = layers(board, (at) => {
    const cell = tables[table].get(String(at));
    if (!cell) return element("td", "absent");
    const node = element("td", "", cellText(cell.value));
    const isIdle = truth ? truth.idle_values.includes(cell.value) : cell.isInitial;
    const rightValue = rightValues.get(String(at));
    node.classList.toggle("blank", isIdle && writtenTables.has(table));
    node.classList.toggle("changed", !isIdle && !cell.isInitial);
    node.classList.toggle("written", cell.step === position && !cell.isInitial);
    node.classList.toggle("differs", rightValue !== undefined && rightValue !== cell.value && !isIdle && cell.step >= (page.first_wrong?.step ?? 0));
    const { line, folded, has_skipped } = page.steps[cell.step];
    node.title = `${cellName(board, at)} = ${cell.value}${folded || has_skipped ? "" : `, ${word("written-by", line)}`}`;
    node.dataset.step = String(cell.step);
    return node;
  });
  const isCropped = board.sides.some((side, axis) => side < board.full_sides[axis]);
  const hasNamesake = page.boards.some((other) => other !== board && other.name === board.name);
  const remarks = [hasNamesake ? board.function : "", isCropped ? word("cropped", board.full_sides.join("×")) : ""];
  const caption = element("figcaption", "", element("code", "", board.name), " ", element("span", "soft", remarks.filter(Boolean).join(" · ")));
  const figure = element("figure", "own", caption, drawn);
  figure.dataset.name = board.name;
  return figure;
}

/**
 * @param {State} state
 * @param {TrueBoard} truth
 */
function trueBoard({ position, tables }, truth) {
  const cells = trueCells(truth);
  const drawn = layers(truth.table === null ? truth : page.boards[truth.table], (at) => {
    const value = cells.get(String(at));
    if (value === undefined) return element("td", "absent");
    const node = value === null ? element("td", "unreached", "–") : element("td", "reached", cellText(value));
    /** @type {Cell | undefined} */
    const twin = truth.table === null ? undefined : tables[truth.table].get(String(at));
    node.classList.toggle("twin", twin?.step === position && !twin.isInitial);
    return node;
  });
  return element("figure", "truth", element("figcaption", "", word("truth")), drawn, element("p", "soft", truth.meaning));
}

/** @param {State} state */
export function drawBoards(state) {
  const isCompared = (/** @type {number} */ table) => page.true_boards.some((truth) => truth.table === table);
  const alone = indices(page.boards.length).filter((table) => state.tables[table].size > 0 && !isCompared(table));
  const drawAlone = (/** @type {number} */ table) => ownBoard(state, table, undefined);
  const pairs = page.true_boards.flatMap((truth) =>
    truth.table === null ? [] : [element("div", "pair", ownBoard(state, truth.table, truth), trueBoard(state, truth))],
  );
  const isFirstRate = (/** @type {number} */ table) => pairs.length === 0 && writtenTables.has(table);
  const unmatched = page.true_boards.filter((truth) => truth.table === null).map((truth) => trueBoard(state, truth));
  part("boards").replaceChildren(...pairs, ...alone.filter(isFirstRate).map(drawAlone), ...unmatched);
  part("other-boards").replaceChildren(...alone.filter((table) => !isFirstRate(table)).map(drawAlone));
}
