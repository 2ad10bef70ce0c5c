// The first page: what the site does, and the problems to choose from.

/** @import { View, Visit } from "../page.ts" */

import { linkTo } from "../address.js";
import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { catalogue } from "./catalogue.js";
import { illustration } from "./illustration.js";
import { SAMPLE } from "./sample.js";

/**
 * @param {Visit} visit
 * @returns {Promise<View>}
 */
export async function homePage({ engine }) {
  const families = await engine.catalogue(lang.get());
  const pitch = h(
    "div",
    {},
    h("h1", {}, t.headline),
    h("p", { class: "lead" }, t.pitch),
    row(
      h("a", { class: "button primary", href: linkTo(SAMPLE) }, icon("play"), t.trySample),
      h("a", { class: "button", href: linkTo({ play: "maze" }) }, icon("grid"), t.paintMaze),
    ),
  );
  const element = h("div", {}, h("section", { class: "hero" }, pitch, illustration()), catalogue(engine, families));
  return { title: t.problems, element };
}
