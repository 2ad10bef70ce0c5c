// Draws each kind of panel. Recorded words only ever become text nodes.

import { element } from "./controls.js";

/** @import { BoardForm, Cell, GraphForm, Line, Panel, TableForm } from "./film.js" */

/** The side of a cell in drawing units, as in svg.rs. A scale is the pixels of one unit. */
const CELL = 36;
/** The room for the numbers of the rows and columns. */
const AXIS = 28;
/** From one vertex of a graph to the next. */
const VERTEX_PITCH = 42;
/** No text is drawn smaller, in pixels. */
const SMALLEST_TEXT = 10;
/** The largest text that a cell has room for, and the sum of the sizes of its characters. */
const LARGEST_LABEL = 21;
const LABEL_ROOM = 52;
/** The tones that show only as a colour. */
export const UNMARKED = ["plain", "wall", "trail", "faint", "given"];

/** The size of a text in units: its usual one, or more in a drawing so small that it could not be read. */
const legible = (/** @type {number} */ usual, /** @type {number} */ scale) => Math.max(usual, SMALLEST_TEXT / scale);

/** The scale below which labels of this length cannot be read. @type {(length: number) => number} */
export const leastScale = (length) => SMALLEST_TEXT / Math.min(LARGEST_LABEL, LABEL_ROOM / length);

/** @type {(cells: Cell[]) => number} */
export const longestLabel = (cells) => cells.reduce((longest, [text]) => Math.max(longest, text.length), 1);

/** The width and the height of a board's drawing, in units. @type {(panel: Panel) => number[]} */
export function boardSize([form, , , ...cells]) {
  const { columns } = /** @type {BoardForm} */ (form);
  return [columns, cells.length / columns].map((side) => AXIS + side * CELL + 2);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * A drawing with room for labels on the left and above.
 * @param {number[]} box The room on the left and above, and the width and height within.
 * @param {number} scale
 * @param {Node[]} children
 */
function canvas([left, top, width, height], scale, children) {
  const viewBox = `${-left} ${-top} ${left + width + 2} ${top + height + 2}`;
  return shape("svg", { viewBox, width: (left + width + 2) * scale, height: (top + height + 2) * scale }, ...children);
}

/** @type {(inset: number, x: number, y: number) => Record<string, number>} */
const square = (inset, x, y) => ({ x: x + inset, y: y + inset, width: CELL - 2 * inset, height: CELL - 2 * inset });

/** @type {(cell: Cell, x: number, y: number) => SVGElement[]} */
function ground([, tone, , shade, isBroken], x, y) {
  const nodes = [shape("rect", { class: `ground ${tone} shade${shade}`, ...square(0, x, y) })];
  if (isBroken) nodes.push(shape("rect", { class: "broken", ...square(3, x, y) }));
  return nodes;
}

/**
 * What lies above the lines: the outline that makes a tone visible without colour, and the text.
 * @type {(cell: Cell, x: number, y: number, scale: number) => SVGElement[]}
 */
function marks([text, tone, , , isBroken], x, y, scale) {
  const [cx, cy, label] = [x + CELL / 2, y + CELL / 2, text || (tone === "bad" ? "×" : "")];
  const nodes = [];
  if (tone === "hole") {
    nodes.push(shape("circle", { class: "mark hole", cx, cy, r: 9 }));
  } else if (!UNMARKED.includes(tone)) {
    nodes.push(shape("rect", { class: `mark ${tone}`, ...square(isBroken ? 6 : 3, x, y), rx: 6 }));
  }
  if (label) {
    const size = Math.min(legible(17, scale), LABEL_ROOM / label.length);
    nodes.push(shape("text", { class: `label ${tone}`, x: cx, y: cy, dy: ".35em", "font-size": size }, label));
  }
  return nodes;
}

/** @type {(x: number, y: number) => SVGElement} */
const ring = (x, y) => shape("rect", { class: "differs", ...square(0, x, y) });

/** @type {(line: Line) => SVGElement} */
function stroke({ points, tone }) {
  const centres = points.map(([row, column]) => `${(column + 0.5) * CELL},${(row + 0.5) * CELL}`);
  return shape("polyline", { class: `line ${tone}`, points: centres.join(" ") });
}

/** @type {(cells: Cell[], columns: number, lines: Line[], scale: number, ringed?: number[]) => SVGElement[]} */
function grid(cells, columns, lines, scale, ringed = []) {
  const placed = cells.map((cell, at) => ({ cell, at, x: (at % columns) * CELL, y: Math.floor(at / columns) * CELL }));
  const borders = placed.map(({ cell, at, x, y }) => {
    const left = x > 0 && cells[at - 1][2] !== cell[2] ? `M${x} ${y}v${CELL}` : "";
    return left + (y > 0 && cells[at - columns][2] !== cell[2] ? `M${x} ${y}h${CELL}` : "");
  });
  return [
    ...placed.flatMap(({ cell, x, y }) => ground(cell, x, y)),
    ...lines.map(stroke),
    shape("path", { class: "border", d: borders.join("") }),
    ...placed.flatMap(({ cell, x, y }) => marks(cell, x, y, scale)),
    ...ringed.map((at) => ring(placed[at].x, placed[at].y)),
  ];
}

/** The label of a row or a column. @type {(text: string, kind: string, x: number, y: number, size: number) => SVGElement} */
const heading = (text, kind, x, y, size) => shape("text", { class: `heading ${kind}`, x, y, dy: ".35em", "font-size": size }, text);

/** @type {(form: BoardForm, cells: Cell[], lines: Line[], scale: number, ringed: number[]) => Element} */
function board({ columns }, cells, lines, scale, ringed) {
  const rows = cells.length / columns;
  const size = legible(9, scale);
  const axes = [
    ...Array.from({ length: columns }, (_, at) => heading(`${at + 1}`, "above", (at + 0.5) * CELL, -12, size)),
    ...Array.from({ length: rows }, (_, at) => heading(`${at + 1}`, "beside", -4, (at + 0.5) * CELL, size)),
  ];
  const frame = shape("path", { class: "border", d: `M0 0h${columns * CELL}v${rows * CELL}H0z` });
  return canvas([AXIS, AXIS, columns * CELL, rows * CELL], scale, [...axes, frame, ...grid(cells, columns, lines, scale, ringed)]);
}

/** @type {(form: TableForm, cells: Cell[], room: number) => Element} */
function table({ rows, columns }, cells, room) {
  const left = Math.max(...rows.map((label) => (label ? 14 + 12 * label.length : 2)));
  const top = columns.some(Boolean) ? AXIS : 2;
  const longest = Math.max(longestLabel(cells), ...columns.map((label) => label.length));
  const scale = fitted(left + columns.length * CELL + 2, room, 0.75, longest);
  const size = legible(14, scale);
  const headings = [
    ...rows.map((label, at) => heading(label, "beside", -7, (at + 0.5) * CELL, size)),
    ...columns.map((label, at) => heading(label, "above", (at + 0.5) * CELL, -12, size)),
  ];
  return canvas([left, top, columns.length * CELL, rows.length * CELL], scale, [...headings, ...grid(cells, columns.length, [], scale)]);
}

/** @type {(form: GraphForm, cells: Cell[], room: number) => Element} */
function graph({ vertices, edges }, cells, room) {
  const width = Math.max(...vertices, 1) * VERTEX_PITCH;
  const scale = fitted(width + 4, room, 0.85, longestLabel(cells));
  // Edges keep their length in pixels, so that those of a large graph can still be told apart.
  const height = 2 * CELL + 64 / scale;
  /** @type {(side: number, vertex: number) => number} */
  const centre = (side, vertex) => ((vertex + 0.5) * width) / vertices[side];
  const drawnEdges = edges.map(([upper, lower], at) => {
    const tone = cells[vertices[0] + vertices[1] + at][1];
    return shape("line", { class: `edge ${tone}`, x1: centre(0, upper), y1: CELL, x2: centre(1, lower), y2: height - CELL });
  });
  const drawnVertices = cells.slice(0, vertices[0] + vertices[1]).flatMap((cell, at) => {
    const side = at < vertices[0] ? 0 : 1;
    const [x, y] = [centre(side, at - side * vertices[0]) - CELL / 2, side * (height - CELL)];
    return [...ground(cell, x, y), ...marks(cell, x, y, scale)];
  });
  return canvas([2, 2, width, height], scale, [...drawnEdges, ...drawnVertices]);
}

/**
 * The scale at which a drawing fits its room. One whose labels would get too small scrolls instead.
 * @type {(width: number, room: number, usual: number, labelLength: number) => number}
 */
const fitted = (width, room, usual, labelLength) => Math.max(leastScale(labelLength), Math.min(usual, room / width));

/** A sample for the legend. @type {(cells: Cell[], lineTone?: string, isRinged?: boolean) => Element} */
export function swatch(cells, lineTone, isRinged) {
  /** @type {Line[]} */
  const lines = lineTone ? [{ points: [[0, -0.2], [0, 0.2]], tone: lineTone }] : [];
  const drawn = grid(cells, cells.length, lines, 0.45, isRinged ? [0] : []);
  return canvas([2, 2, cells.length * CELL, CELL], 0.45, drawn);
}

/** @type {(kind: string, title: string, body: Element) => HTMLElement} */
const captioned = (kind, title, body) => element("figure", kind, ...(title ? [element("figcaption", "", title)] : []), body);

/** A board of the puzzle, with a ring round some cells. @type {(panel: Panel, scale: number, ringed: number[]) => HTMLElement} */
export function mainFigure([form, title, lines, ...cells], scale, ringed) {
  return captioned("board", title, board(/** @type {BoardForm} */ (form), cells, lines, scale, ringed));
}

/** A panel of the search's own state, in a column this many pixels wide. @type {(panel: Panel, room: number) => HTMLElement} */
export function stateFigure(panel, room) {
  const [form, title, lines, ...cells] = panel;
  const list = () => element("ol", "items", ...cells.map(([text, tone]) => element("li", tone, text)));
  // Boards of the state come in pairs, which stand side by side if they can.
  const pairScale = () => fitted(boardSize(panel)[0], room / 2 - 10, 0.8, longestLabel(cells));
  const body =
    form.kind === "board" ? board(form, cells, lines, pairScale(), [])
    : form.kind === "table" ? table(form, cells, room)
    : form.kind === "graph" ? graph(form, cells, room)
    : list();
  return captioned(form.kind, title, body);
}
