// The page for one's own tiling.

/** @import { TileTask } from "../engine/api.ts" */
/** @import { View, Visit } from "../page.ts" */
/** @import { Fields, Playground } from "./playground.js" */

import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { button, checkbox, menu, row } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { ownPlayground, ownView } from "./own-page.js";

const REGION = `\
........
........
........
...##...
...##...
........
........
........
`;

const EXAMPLE = { input: REGION, pieces: "pentominoes", repeat: "no", flips: "yes", goal: "find" };

/** What the field for one's own pieces starts with. */
const DRAWN_PIECES = "LL\nL\n\nTTT\n.T.\n";

/**
 * @param {Visit} visit
 * @returns {Promise<View>}
 */
export async function tilePage(visit) {
  const playground = ownPlayground(visit, "tile", {
    example: EXAMPLE,
    meanings: { ".": t.toCover, "#": t.outside },
    solve: (fields, signal) => visit.engine.tile(taskOf(fields), lang.get(), signal),
  });
  const options = h("div", { class: "stack" });
  const showExample = () => {
    playground.setOptions(EXAMPLE);
    playground.setInput(REGION);
    showOptions(options, playground);
  };
  showOptions(options, playground);
  return ownView("tile", await playground.layOut({ sources: [button(null, t.example, showExample)], options }));
}

/**
 * @param {Fields} fields
 * @returns {TileTask}
 */
function taskOf({ input, pieces, repeat, flips, goal }) {
  return {
    region: input,
    pieces,
    repeat: repeat === "yes",
    flips: flips === "yes",
    goal: goal === "count" || goal === "count-unique" ? goal : "find",
  };
}

/**
 * @param {HTMLElement} element
 * @param {Playground} playground
 */
function showOptions(element, playground) {
  const { pieces, repeat, flips, goal } = taskOf(playground.fields);
  const isDrawn = !Object.hasOwn(t.pieceSets, pieces);
  /** @param {Fields} fields */
  const set = (fields) => {
    playground.setOptions(fields);
    showOptions(element, playground);
  };
  /** @param {string} name */
  const chooseSet = (name) => set({ pieces: name === "drawn" ? DRAWN_PIECES : name });
  const drawn = h("textarea", { id: "pieces", rows: 5, wrap: "off", spellcheck: "false" }, pieces);
  drawn.addEventListener("input", () => playground.setOptions({ pieces: drawn.value }));

  fill(
    element,
    row(
      menu(t.pieces, { ...t.pieceSets, drawn: t.ownPieces }, isDrawn ? "drawn" : pieces, chooseSet, { id: "set" }),
      menu(t.task, t.goals, goal, (choice) => set({ goal: choice }), { id: "goal" }),
    ),
    isDrawn && h("div", {}, h("label", { class: "hint", for: "pieces" }, t.drawPieces), drawn),
    row(
      checkbox(t.repeatPieces, repeat, (isOn) => set({ repeat: isOn ? "yes" : "no" }), { id: "repeat" }),
      checkbox(t.flipPieces, flips, (isOn) => set({ flips: isOn ? "yes" : "no" }), { id: "flips" }),
    ),
  );
}
