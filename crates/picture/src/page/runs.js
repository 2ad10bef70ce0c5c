// The runs that the menu offers: the correct one, and one for each mistake.

import { element, part } from "./controls.js";
import { page } from "./data.js";
import { cellsOf, framesOf, isMain } from "./film.js";
import { longestLabel } from "./panels.js";

/**
 * @import { WhatIf } from "./data.js"
 * @import { Frame } from "./film.js"
 *
 * @typedef {object} Run
 * @property {WhatIf} [whatIf] Its mistake, if it has one.
 * @property {Frame[]} frames
 * @property {Frame[]} correctFrames Those of the correct run on the same input.
 * @property {string} answer
 * @property {string[]} notes
 * @property {number} labelLength The longest text in a cell of its boards.
 */

export const menu = /** @type {HTMLSelectElement} */ (part("replays"));

export function fillInMenu() {
  menu.append(new Option(page.words["correct-run"], "correct"));
  let group = element("optgroup", "");
  for (const whatIf of page.what_ifs) {
    if (group.getAttribute("label") !== whatIf.group) {
      group = menu.appendChild(element("optgroup", ""));
      group.setAttribute("label", whatIf.group);
    }
    group.append(new Option(whatIf.name.replaceAll("`", ""), whatIf.id));
  }
}

/** @type {(whatIf: WhatIf, correctFrames: Frame[]) => Frame[]} */
function framesWith({ shared, film }, correctFrames) {
  // Until its own film has boards, it shows the last shared ones, or else the first of all.
  const { panels } = correctFrames[Math.max(0, shared - 1)];
  const own = framesOf(film).map((frame) => (frame.panels.length > 0 ? frame : { ...frame, panels }));
  return [...correctFrames.slice(0, shared), ...own];
}

/** The run at this position of the menu. @type {(index: number) => Run} */
export function runAt(index) {
  const whatIf = index > 0 ? page.what_ifs[index - 1] : undefined;
  const base = page.replays[whatIf?.base ?? 0];
  const correctFrames = framesOf(base.film);
  const frames = whatIf ? framesWith(whatIf, correctFrames) : correctFrames;
  const boards = new Set(frames.flatMap(({ panels }) => panels.filter(isMain)));
  const labelLength = Math.max(1, ...[...boards].map((board) => longestLabel(cellsOf(board))));
  return { whatIf, frames, correctFrames, answer: base.answer, notes: (whatIf ?? base).notes, labelLength };
}
