// Small pictures for the first page. They only decorate it, so screen readers skip them.

import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @type {Record<string, string>} */
const TONES = { ".": "", "#": "stone", b: "blue", g: "green", a: "amber", r: "red", v: "violet" };

/** @type {Record<string, string>} */
const EMBLEMS = {
  regions: "gg.b g..b .... .aa.",
  maze: "bb#. #b#. .bbb .##g",
  flood: "rra. ra.. a..a ..ar",
  weighted: "ba.r bbra rbbb .arg",
  simulation: "ggg. ..g. .gg. ...r",
  choice: "v..# .#v. .... v.#.",
  backtrack: ".v.. ...v v... ..v.",
  counting: "bbbb b.a. ba.a b.ag",
  matching: "a#.a .a#. #.a. a..#",
};

/**
 * A family's emblem.
 *
 * @param {string} family
 */
export function emblem(family) {
  return mosaic(EMBLEMS[family] ?? EMBLEMS.maze);
}

/** A result in miniature. */
export function illustration() {
  return h(
    "div",
    { class: "illustration card", "aria-hidden": "true" },
    h("div", { class: "verdict wrong" }, h("span", { class: "seal" }, icon("close")), h("strong", {}, t.sampleVerdict)),
    h("div", { class: "specimen" }, mosaic("b# bg"), h("p", {}, t.sampleAnswers)),
    h(
      "div",
      { class: "diff" },
      h("del", { "data-line": "14 −" }, "if 0 <= r < n and 0 < c < m:"),
      h("ins", { "data-line": "14 +" }, "if 0 <= r < n and 0 <= c < m:"),
    ),
  );
}

/** @param {string} picture Its rows, with spaces between them. */
function mosaic(picture) {
  const rows = picture.split(" ");
  const cells = [...rows.join("")].map((letter) => h("span", { class: TONES[letter] }));
  return h("span", { class: "mosaic", style: `--columns: ${rows[0].length}`, "aria-hidden": "true" }, ...cells);
}
