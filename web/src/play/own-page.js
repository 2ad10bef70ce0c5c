// What the pages for one's own Sudoku, tiling and route share.

/** @import { OwnPuzzle } from "../engine/api.ts" */
/** @import { View, Visit } from "../page.ts" */
/** @import { Puzzle } from "./playground.js" */

import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { Playground } from "./playground.js";

/**
 * @param {Visit} visit
 * @param {OwnPuzzle} own
 * @param {Pick<Puzzle, "example" | "meanings" | "solve">} puzzle
 */
export function ownPlayground(visit, own, puzzle) {
  return new Playground(visit, {
    ...puzzle,
    page: { own },
    read: (input) => visit.engine.ownBoard(own, input, lang.get()),
    write: (board) => visit.engine.paintOwn(own, board),
  });
}

/**
 * @param {OwnPuzzle} own
 * @param {HTMLElement} playground
 * @returns {View}
 */
export function ownView(own, playground) {
  const { title, about } = t.puzzles[own];
  const heading = h("div", { class: "heading" }, h("div", {}, h("h1", {}, title), h("p", { class: "soft" }, about)));
  return { title, element: h("div", {}, heading, playground) };
}
