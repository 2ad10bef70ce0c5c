// The problems: by family, or those that a search finds.

/** @import { Engine, Family, Summary } from "../engine/api.ts" */

import { linkTo } from "../address.js";
import { origin } from "../problem/heading.js";
import { hasDraft } from "../testing/draft.js";
import { t } from "../texts/index.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { failureNotice } from "../ui/failure.js";
import { icon } from "../ui/icons.js";
import { emblem } from "./illustration.js";

/** It outlives the page, so that coming back from a problem finds the same list. */
const filter = { query: "", family: "" };

/**
 * @param {Engine} engine
 * @param {Family[]} families
 */
export function catalogue(engine, families) {
  const problems = families.flatMap((family) => family.problems);
  const chips = h("div", { class: "chips", role: "group", "aria-label": t.family });
  const count = h("p", { class: "hint", role: "status" });
  const list = h("div");
  const search = h("input", {
    id: "search",
    type: "search",
    value: filter.query,
    placeholder: t.searchHint,
    "aria-label": t.search,
    autocomplete: "off",
  });
  search.addEventListener("input", () => narrow(search.value, ""));

  /**
   * @param {string} query
   * @param {string} family
   */
  async function narrow(query, family) {
    Object.assign(filter, { query, family });
    fill(chips, chip("", t.allFamilies), ...families.map(({ name }) => chip(name, familyTitle(name))));
    if (query.trim() === "") {
      count.textContent = "";
      fill(list, ...families.filter(({ name }) => family === "" || name === family).map(familySection));
      return;
    }
    try {
      const names = await engine.search(query);
      if (filter.query !== query) return;
      count.textContent = t.found(names.length);
      fill(list, cards(names.flatMap((name) => problems.filter((problem) => problem.name === name))));
    } catch (error) {
      fill(list, failureNotice(error));
    }
  }

  /**
   * @param {string} family
   * @param {string} label
   */
  function chip(family, label) {
    const choose = () => {
      search.value = "";
      narrow("", family);
    };
    return button(null, label, choose, { id: `family-${family}`, "aria-pressed": String(family === filter.family) });
  }

  /** @param {SubmitEvent} event */
  async function openBest(event) {
    event.preventDefault();
    if (search.value.trim() === "") return;
    await narrow(search.value, "");
    list.querySelector("a")?.click();
  }

  narrow(filter.query, filter.family);
  const form = h("form", { class: "search", role: "search", onsubmit: openBest }, icon("search"), search);
  const head = h("div", { class: "catalogue-head" }, h("h2", {}, t.chooseProblem(problems.length)), form);
  return h("section", { class: "catalogue" }, head, chips, count, list);
}

/** @param {string} name */
function familyTitle(name) {
  return t.families[name] ?? name;
}

/** @param {Family} family */
function familySection(family) {
  const words = h("div", {}, h("h3", {}, familyTitle(family.name)), h("p", { class: "soft" }, family.teaches));
  const head = h("div", { class: "family-head" }, emblem(family.name), words);
  return h("section", { class: "family" }, head, cards(family.problems));
}

/** @param {Summary[]} problems */
function cards(problems) {
  return h("ul", { class: "cards" }, ...problems.map((problem) => h("li", {}, card(problem))));
}

/** @param {Summary} problem */
function card(problem) {
  return h(
    "a",
    { class: "card", href: linkTo({ test: problem.name }) },
    h("strong", {}, problem.title),
    h("span", { class: "soft" }, problem.teaches),
    h("span", { class: "origin" }, origin(problem), hasDraft(problem.name) && h("span", { class: "tag" }, t.started)),
  );
}
