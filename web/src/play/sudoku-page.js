// The page for one's own Sudoku.

/** @import { View, Visit } from "../page.ts" */

import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ownPlayground, ownView } from "./own-page.js";

const SIDES = [4, 6, 9, 12, 16];

const EXAMPLE = `\
8........
....2.968
62.4.....
...3...8.
4.86.12.3
.9...8...
.....9.57
246.3....
........2
`;

/**
 * @param {Visit} visit
 * @returns {Promise<View>}
 */
export async function sudokuPage(visit) {
  const playground = ownPlayground(visit, "sudoku", {
    example: { input: EXAMPLE },
    meanings: {},
    solve: ({ input }, signal) => visit.engine.sudoku(input, lang.get(), signal),
  });
  const emptyGrids = SIDES.map((side) =>
    button(null, `${side}×${side}`, () => playground.setInput(`${".".repeat(side)}\n`.repeat(side))),
  );
  const element = await playground.layOut({
    sources: [button(null, t.example, () => playground.setInput(EXAMPLE))],
    options: row(h("span", { class: "hint" }, t.emptyGrid), ...emptyGrids),
  });
  return ownView("sudoku", element);
}
