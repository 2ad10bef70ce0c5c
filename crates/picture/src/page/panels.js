// Draws each kind of panel. Recorded words only ever become text nodes.

import { element } from "./controls.js";

/** @import { BoardForm, Cell, GraphForm, Line, Panel, TableForm } from "./film.js" */

/** The side of a cell in drawing units, as in svg.rs. */
const CELL = 36;
const AXIS = 22;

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
  return shape("svg", { viewBox, width: (left + width + 2) * scale, preserveAspectRatio: "xMinYMin" }, ...children);
}

/** @type {(cell: Cell, x: number, y: number) => SVGElement} */
const ground = ([, tone, , shade], x, y) => shape("rect", { class: `ground ${tone} shade${shade}`, x, y, width: CELL, height: CELL });

/**
 * What lies above the lines: the outline that makes a tone visible without colour, and the text.
 * @type {(cell: Cell, x: number, y: number) => SVGElement[]}
 */
function marks([text, tone], x, y) {
  const [cx, cy, label] = [x + CELL / 2, y + CELL / 2, text || (tone === "bad" ? "×" : "")];
  const nodes = [];
  if (tone === "hole") {
    nodes.push(shape("circle", { class: "mark hole", cx, cy, r: 9 }));
  } else if (!["plain", "wall", "trail", "faint"].includes(tone)) {
    nodes.push(shape("rect", { class: `mark ${tone}`, x: x + 3, y: y + 3, width: CELL - 6, height: CELL - 6, rx: 6 }));
  }
  if (label) nodes.push(shape("text", { class: `label ${tone}`, x: cx, y: cy, dy: ".35em", "font-size": Math.min(17, 50 / label.length) }, label));
  return nodes;
}

/** @type {(cells: Cell[], columns: number, lines: Line[]) => SVGElement[]} */
function grid(cells, columns, lines) {
  const placed = cells.map((cell, at) => ({ cell, at, x: (at % columns) * CELL, y: Math.floor(at / columns) * CELL }));
  const borders = placed.map(({ cell, at, x, y }) => {
    const left = x > 0 && cells[at - 1][2] !== cell[2] ? `M${x} ${y}v${CELL}` : "";
    return left + (y > 0 && cells[at - columns][2] !== cell[2] ? `M${x} ${y}h${CELL}` : "");
  });
  const drawnLines = lines.map(({ points, tone }) => {
    const centres = points.map(([row, column]) => `${(column + 0.5) * CELL},${(row + 0.5) * CELL}`);
    return shape("polyline", { class: `line ${tone}`, points: centres.join(" ") });
  });
  return [
    ...placed.map(({ cell, x, y }) => ground(cell, x, y)),
    ...drawnLines,
    shape("path", { class: "border", d: borders.join("") }),
    ...placed.flatMap(({ cell, x, y }) => marks(cell, x, y)),
  ];
}

/** @type {(form: BoardForm, cells: Cell[], lines: Line[]) => Element} */
function board({ columns, is_main }, cells, lines) {
  const rows = cells.length / columns;
  /** @type {(count: number, place: (along: number) => Record<string, number>) => SVGElement[]} */
  const axis = (count, place) => Array.from({ length: count }, (_, at) => shape("text", { class: "axis", dy: ".35em", ...place((at + 0.5) * CELL) }, `${at + 1}`));
  const frame = shape("path", { class: "border", d: `M0 0h${columns * CELL}v${rows * CELL}H0z` });
  const axes = [...axis(columns, (x) => ({ x, y: -10 })), ...axis(rows, (y) => ({ x: -12, y }))];
  const scale = is_main ? 1.9 : Math.min(0.8, 245 / (AXIS + columns * CELL));
  return canvas([AXIS, AXIS, columns * CELL, rows * CELL], scale, [...axes, ...grid(cells, columns, lines), frame]);
}

/** @type {(form: TableForm, cells: Cell[]) => Element} */
function table({ rows, columns }, cells) {
  const left = Math.max(...rows.map((label) => (label ? 14 + 12 * label.length : 2)));
  const top = columns.some(Boolean) ? AXIS : 2;
  const headings = [
    ...rows.map((label, at) => shape("text", { class: "heading", x: -7, y: (at + 0.5) * CELL }, label)),
    ...columns.map((label, at) => shape("text", { class: "heading", x: (at + 0.5) * CELL + 4 * label.length, y: -11 }, label)),
  ];
  return canvas([left, top, columns.length * CELL, rows.length * CELL], 0.75, [...headings, ...grid(cells, columns.length, [])]);
}

/** @type {(form: GraphForm, cells: Cell[]) => Element} */
function graph({ vertices, edges }, cells) {
  const [width, height] = [Math.max(...vertices, 1) * (CELL + 10), 4 * CELL];
  /** @type {(side: number, vertex: number) => number} */
  const centre = (side, vertex) => ((vertex + 0.5) * width) / vertices[side];
  const drawnEdges = edges.map(([upper, lower], at) => {
    const tone = cells[vertices[0] + vertices[1] + at][1];
    return shape("line", { class: `edge ${tone}`, x1: centre(0, upper), y1: CELL, x2: centre(1, lower), y2: height - CELL });
  });
  const drawnVertices = cells.slice(0, vertices[0] + vertices[1]).flatMap((cell, at) => {
    const side = at < vertices[0] ? 0 : 1;
    const [x, y] = [centre(side, at - side * vertices[0]) - CELL / 2, side * (height - CELL)];
    return [ground(cell, x, y), ...marks(cell, x, y)];
  });
  return canvas([2, 2, width, height], 0.9, [...drawnEdges, ...drawnVertices]);
}

/** A sample of a tone for the legend. @type {(tone: string) => Element} */
export const swatch = (tone) => canvas([2, 2, CELL, CELL], 0.55, grid([[tone === "undone" ? "7" : "", tone, 0, 0]], 1, []));

/** @type {(panel: Panel) => HTMLElement} */
export function figure([form, title, lines, ...cells]) {
  const list = () => element("ol", "items", ...cells.map(([text, tone]) => element("li", tone, text)));
  const body =
    form.kind === "board" ? board(form, cells, lines)
    : form.kind === "table" ? table(form, cells)
    : form.kind === "graph" ? graph(form, cells)
    : list();
  const isWide = form.kind === "board" && form.columns > 5;
  return element("figure", `${form.kind}${isWide ? " wide" : ""}`, ...(title ? [element("figcaption", "", title)] : []), body);
}
