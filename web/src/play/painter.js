// A board with its brushes and its size.

/** @import { Board } from "../engine/api.ts" */

import { t } from "../texts/index.js";
import { button, numberField, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { resized, symbolsOf, toneOf, valueTyped } from "./cells.js";
import { Grid } from "./grid.js";

/** A side of 100 gives the most cells that the engine lets one paint. */
const LONGEST_SIDE = 100;

export class Painter {
  element = h("div", { class: "painter stack" });
  #brush = "";

  /**
   * @param {Record<string, string>} meanings What the symbols stand for, where that is known.
   * @param {(board: Board) => void} onPaint
   */
  constructor(meanings, onPaint) {
    this.meanings = meanings;
    this.onPaint = onPaint;
  }

  /** @param {Board} board */
  show(board) {
    if (this.#brush === "" || valueTyped(board, this.#brush) !== this.#brush) this.#brush = firstBrush(board);
    const grid = new Grid(
      board,
      () => this.#brush,
      () => this.onPaint(board),
    );
    const clear = () => this.#change({ ...board, cells: board.cells.map(() => board.blank) });
    fill(
      this.element,
      this.#brushes(board),
      grid.element,
      row(...this.#sizeFields(board), button(null, t.clear, clear, { id: "clear" })),
      h("p", { class: "hint" }, t.howToPaint, " ", h("span", { id: "grid-keys" }, t.gridKeys)),
    );
  }

  /** @param {Board} board */
  #change(board) {
    this.show(board);
    this.onPaint(board);
  }

  /** @param {Board} board */
  #brushes(board) {
    const { palette } = board;
    const symbols = symbolsOf(board);
    if (symbols === null && "least" in palette) {
      const choose = (/** @type {number} */ value) => (this.#brush = String(value));
      return row(numberField(t.brush, Number(this.#brush), [palette.least, palette.most], choose));
    }
    const brushes = (symbols ?? []).map((symbol) => {
      const checked = symbol === this.#brush;
      const radio = h("input", { type: "radio", name: "brush", checked, onchange: () => (this.#brush = symbol) });
      const swatch = h("span", { class: "swatch", "data-tone": toneOf(board, symbol) }, symbol);
      return h(
        "label",
        { class: "brush" },
        radio,
        swatch,
        symbol in this.meanings && h("span", {}, this.meanings[symbol]),
      );
    });
    const label = h("span", { id: "brush-label", class: "hint" }, t.brush);
    return h("div", { class: "row brushes", role: "radiogroup", "aria-labelledby": "brush-label" }, label, ...brushes);
  }

  /** @param {Board} board */
  #sizeFields(board) {
    const { resize, rows, columns } = board;
    if (!resize) return [];
    /**
     * @param {"rows" | "columns"} side
     * @param {string} label
     * @param {(length: number) => Board} withLength
     */
    const field = (side, label, withLength) => {
      const [least, most] = resize[side];
      const choose = (/** @type {number} */ length) => this.#change(withLength(length));
      return numberField(label, board[side], [least, Math.min(most, LONGEST_SIDE)], choose, { id: side });
    };
    if (resize.isSquare) return [field("rows", t.side, (side) => resized(board, side, side))];
    return [
      field("rows", t.rows, (length) => resized(board, length, columns)),
      field("columns", t.columns, (length) => resized(board, rows, length)),
    ];
  }
}

/**
 * A brush that leaves a trace.
 *
 * @param {Board} board
 */
function firstBrush(board) {
  const { palette, blank } = board;
  if ("least" in palette && !symbolsOf(board)) return String(palette.most);
  const others = symbolsOf(board)?.filter((symbol) => symbol !== blank) ?? [];
  return others.includes("#") ? "#" : (others[0] ?? blank);
}
