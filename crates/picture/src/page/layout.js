// Keeps the board and the lit line of code on the first screen, with the sentence and the answer above them.
//
// The boards get the height that is left. Those that could not be read at that size keep a legible one, and their
// pane scrolls to the cell that the step is about. The code scrolls to its lit line in the same way.

import { part } from "./controls.js";
import { isMain } from "./film.js";
import { boardSize, leastScale, mainFigure, stateFigure } from "./panels.js";

/** @import { Frame, Panel } from "./film.js" */

const LARGEST_SCALE = 1.9;
// In pixels.
const GAP = 10;
const CAPTION_LINE = 17;
const LEAST_BOARD_ROOM = 150;
/** Four lines of code. */
const LEAST_CODE_ROOM = 78;

/** What a step is about, the likeliest first. */
const FOCUS_MARKS = [".differs", ".mark.placed", ".line.placed", ".mark.undone", ".mark.read", ".mark.bad", ".line.read", ".mark.chosen"];

/** The pixels from an element's top to the bottom of the first screen. @type {(node: Element) => number} */
const roomBelow = (node) => document.documentElement.clientHeight - node.getBoundingClientRect().top - scrollY;

/** About how high a caption is in a column. A Korean letter is twice as wide. @type {(title: string, width: number) => number} */
function captionHeight(title, width) {
  const letters = title.length + (title.match(/[가-힣]/g)?.length ?? 0);
  return Math.ceil((7 * letters) / width) * CAPTION_LINE;
}

/**
 * How many boards stand side by side, and at which scale.
 * @param {Panel[]} boards
 * @param {number[]} room The pane's width and height.
 * @param {number} least The least scale that can be read.
 */
function arrangement(boards, [roomWidth, roomHeight], least) {
  const [width, height] = [0, 1].map((axis) => Math.max(...boards.map((board) => boardSize(board)[axis])));
  /** @type {(columns: number, rows: number) => number} */
  const scaleFor = (columns, rows) => {
    const columnWidth = (roomWidth + GAP) / columns - GAP;
    const caption = Math.max(...boards.map(([, title]) => captionHeight(title, columnWidth)));
    const rowHeight = (roomHeight + GAP) / rows - GAP - caption - 1;
    return Math.min(LARGEST_SCALE, columnWidth / width, rowHeight / height);
  };
  const whole = boards.map((_, at) => ({ columns: at + 1, scale: scaleFor(at + 1, Math.ceil(boards.length / (at + 1))) }));
  const best = whole.reduce((best, other) => (other.scale > best.scale ? other : best));
  if (best.scale >= least) return best;
  const columns = Math.max(1, Math.min(boards.length, Math.floor((roomWidth + GAP) / (width * least + GAP))));
  return { columns, scale: Math.max(least, Math.min(1.25 * least, scaleFor(columns, 1))) };
}

/** Scrolls a pane, and never the page, just far enough to show a part. @type {(pane: Element, node: Element, margin: number) => void} */
function reveal(pane, node, margin) {
  const [outer, inner] = [pane.getBoundingClientRect(), node.getBoundingClientRect()];
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => (before < 0 ? before : Math.min(before, Math.max(0, after)));
  pane.scrollTop += shift(inner.top - margin - outer.top, inner.bottom + margin - outer.top - pane.clientHeight);
  pane.scrollLeft += shift(inner.left - margin - outer.left, inner.right + margin - outer.left - pane.clientWidth);
}

/** @param {Element} pane */
function revealFocus(pane) {
  const focus = FOCUS_MARKS.map((selector) => pane.querySelector(selector)).find(Boolean);
  const figure = focus?.closest("figure");
  if (!focus || !figure) return;
  if (figure.clientHeight <= pane.clientHeight) reveal(pane, figure, 0);
  reveal(pane, focus, 2 * GAP);
}

/**
 * Draws a step's panels. All that stands above them, and the legend, must be drawn already.
 * @param {Frame} frame
 * @param {number} labelLength The longest in this run, so that the boards keep their size from step to step.
 * @param {number[][]} ringed For each panel, the cells that get a ring.
 * @param {boolean} needsCode Whether room is kept for the code.
 */
export function layOut({ panels }, labelLength, ringed, needsCode) {
  const [pane, code, state] = ["boards", "code", "state"].map(part);
  const isStacked = code.getBoundingClientRect().left < pane.getBoundingClientRect().right;
  const below = part("legend").offsetHeight + GAP + (isStacked && needsCode ? LEAST_CODE_ROOM + GAP : 0);
  const height = Math.max(LEAST_BOARD_ROOM, roomBelow(pane) - below);

  const boards = panels.filter(isMain);
  if (boards.length > 0) {
    const { columns, scale } = arrangement(boards, [pane.clientWidth, height], leastScale(labelLength));
    pane.style.setProperty("--columns", String(columns));
    pane.style.maxHeight = `${height}px`;
    pane.replaceChildren(...boards.map((board) => mainFigure(board, scale, ringed[panels.indexOf(board)] ?? [])));
    revealFocus(pane);
  } else {
    pane.replaceChildren();
  }

  state.replaceChildren(...panels.filter((panel) => !isMain(panel)).map((panel) => stateFigure(panel, state.clientWidth)));
  for (const figure of state.children) {
    if (figure.scrollWidth <= figure.clientWidth) continue;
    figure.setAttribute("tabindex", "0");
    revealFocus(figure);
  }

  code.style.maxHeight = `${Math.max(LEAST_CODE_ROOM, roomBelow(code) - GAP / 2)}px`;
  const litLine = code.querySelector("[aria-current=step]");
  if (litLine) reveal(code, litLine, Math.min(18, (code.clientHeight - litLine.clientHeight) / 2));
}
