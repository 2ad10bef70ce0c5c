// The page for one's own route.

/** @import { RouteTask } from "../engine/api.ts" */
/** @import { View, Visit } from "../page.ts" */
/** @import { Fields } from "./playground.js" */

import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { button, checkbox, menu, row } from "../ui/controls.js";
import { ownPlayground, ownView } from "./own-page.js";

const EXAMPLE = `\
S..#......
.#.#.####.
.#...#....
.####..#.#
....#.##..
.##...#.#.
...##...#G
`;

/**
 * @param {Visit} visit
 * @returns {Promise<View>}
 */
export async function routePage(visit) {
  const playground = ownPlayground(visit, "route", {
    example: { input: EXAMPLE, moves: "rook", turns: "yes" },
    meanings: t.routeSymbols,
    solve: (fields, signal) => visit.engine.route(taskOf(fields), lang.get(), signal),
  });
  const { moves, turns } = taskOf(playground.fields);
  const element = await playground.layOut({
    sources: [button(null, t.example, () => playground.setInput(EXAMPLE))],
    options: row(
      menu(t.moves, t.movesLike, moves, (choice) => playground.setOptions({ moves: choice })),
      checkbox(t.mayTurn, turns, (isOn) => playground.setOptions({ turns: isOn ? "yes" : "no" })),
    ),
  });
  return ownView("route", element);
}

/**
 * @param {Fields} fields
 * @returns {RouteTask}
 */
function taskOf({ input, moves, turns }) {
  return { board: input, moves: moves === "king" || moves === "knight" ? moves : "rook", turns: turns === "yes" };
}
