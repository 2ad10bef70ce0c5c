// A problem's rules, formats and example. They fold away, to make room for a result.

/** @import { Problem } from "../engine/api.ts" */

import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { listing, prose } from "../ui/text.js";

/**
 * @param {Problem} problem
 * @param {boolean} open
 */
export function statement({ statement, example }, open) {
  const body = h(
    "div",
    { class: "card-body" },
    ...prose(statement.rules),
    h("h2", {}, t.input),
    ...prose(statement.input),
    h("h2", {}, t.output),
    ...prose(statement.output),
    h("div", { class: "listings" }, listing(t.exampleInput, example.input), listing(t.exampleOutput, example.output)),
  );
  return h("details", { class: "card statement", open }, h("summary", {}, t.statement), body);
}
