// The top of a problem's two pages: its title, its limits, and the way from one page to the other.

/** @import { Problem, Summary } from "../engine/api.ts" */

import { linkTo } from "../address.js";
import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {Problem} problem
 * @param {"test" | "play"} current
 */
export function problemHeading(problem, current) {
  /** @param {"test" | "play"} page */
  const tab = (page) =>
    h(
      "a",
      { href: linkTo({ [page]: problem.name }), "aria-current": page === current ? "page" : undefined },
      icon(page === "test" ? "code" : "grid"),
      t.tabs[page],
    );
  const facts = `${origin(problem)} · ${t.limits(problem.seconds, problem.megabytes)}`;
  return h(
    "div",
    { class: "heading" },
    h("div", {}, h("h1", {}, problem.title), h("p", { class: "soft" }, facts)),
    h("nav", { class: "tabs", "aria-label": t.thisProblem }, tab("test"), tab("play")),
  );
}

/**
 * Where a problem is found, and what it is called there.
 *
 * @param {Summary} problem
 */
export function origin(problem) {
  const name = (lang.get() === "ko" && problem.knownAs[0]) || problem.name;
  return `${t.judges[problem.judge] ?? problem.judge} ${problem.number} · ${name}`;
}
