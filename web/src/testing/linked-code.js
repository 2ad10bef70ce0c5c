// Offers the code that a link carries. Anyone can write a link, so until the user says so it is only shown.

/** @import { Program } from "../engine/api.ts" */

import { t } from "../texts/index.js";
import { button, notice, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { verbatim } from "../ui/text.js";
import { LANGUAGES } from "./languages.js";

/**
 * @param {Program} program
 * @param {() => void} accept
 * @param {() => void} dismiss
 */
export function linkedCodeOffer({ language, source }, accept, dismiss) {
  return notice(
    "info",
    h("p", {}, h("strong", {}, t.linkHasCode(LANGUAGES[language].name)), " ", t.linkedCodeIsInert),
    verbatim(source),
    row(button("code", t.useLinkedCode, accept, { class: "primary" }), button(null, t.dismiss, dismiss)),
  );
}
