// Compares the boards of two steps.
//
// A step's sentence gives the reasons of the correct search, which need not hold once a mistake has had its effect.
// From there on the page says only what it can see: which cells change.

import { page } from "./data.js";
import { cellsOf, haveSameShape, isMain } from "./film.js";

/** @import { BoardForm, Cell, Panel } from "./film.js" */

const MOST_NAMED = 3;
/** The tones of the cells that a step is about. */
const ACTIVE_TONES = ["placed", "read", "undone"];

/**
 * For each panel, the cells of the puzzle that are not as in `others`.
 * @type {(panels: Panel[], others: Panel[]) => number[][]}
 */
export function differingCells(panels, others) {
  return panels.map((panel, index) => {
    const other = others[index];
    if (!isMain(panel) || !haveSameShape(panel, other)) return [];
    const theirs = cellsOf(other);
    return cellsOf(panel).flatMap(([text, tone], at) => (text === theirs[at][0] && tone === theirs[at][1] ? [] : [at]));
  });
}

/** @type {(key: string, names: string[]) => string} */
function listing(key, names) {
  const distinct = [...new Set(names)];
  const more = distinct.length > MOST_NAMED ? [`… +${distinct.length - MOST_NAMED}`] : [];
  return page.words[key].replace("%", () => [...distinct.slice(0, MOST_NAMED), ...more].join(", "));
}

/** What a step does to the puzzle's boards, if anything. @type {(panels: Panel[], before: Panel[]) => string | undefined} */
export function describeChanges(panels, before) {
  const boards = panels.filter(isMain);
  const earlier = before.filter(isMain);
  const cells = boards.flatMap((board, index) => {
    const { columns } = /** @type {BoardForm} */ (board[0]);
    // Where maps come and go, the one at this position may be another.
    const isSameBoard = haveSameShape(board, earlier[index]) && (boards.length === 1 || board[1] === earlier[index][1]);
    /** @type {Cell[]} */
    const old = cellsOf(isSameBoard ? earlier[index] : board);
    return cellsOf(board).map(([text, tone], at) => {
      const place = `(${Math.floor(at / columns) + 1}, ${(at % columns) + 1})`;
      return { place, text, isActive: ACTIVE_TONES.includes(tone), hasChanged: text !== old[at][0] };
    });
  });
  const written = cells.filter(({ text, hasChanged }) => hasChanged && text);
  const cleared = cells.filter(({ text, hasChanged }) => hasChanged && !text);
  const active = cells.filter(({ isActive }) => isActive);
  if (written.length > 0) return listing("writes", written.map(({ place, text }) => `${place} → ${text}`));
  if (active.length > 0) return listing("is-at", active.map(({ place }) => place));
  if (cleared.length > 0) return listing("clears", cleared.map(({ place }) => place));
  return undefined;
}
