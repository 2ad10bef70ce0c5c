// Code that a link carries. Anyone can write a link, so the code runs only when the user starts a test.
//
// It has an editor of its own, and the address is all that keeps it. The user's saved code changes only on request.

/** @import { Problem } from "../engine/api.ts" */
/** @import { Attempt } from "./attempt.js" */

import { linkTo, rewriteAddress } from "../address.js";
import { language } from "../settings.js";
import { t } from "../texts/index.js";
import { button, notice, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ownAttempt } from "./attempt.js";

/**
 * Says where the code is from, and leads to the user's own.
 *
 * @param {Attempt} linked
 * @param {Problem} problem
 */
export function linkedCodeNote(linked, problem) {
  const ownPage = linkTo({ test: problem.name });
  const keep = () => {
    const own = ownAttempt(linked.engine, problem, linked.language);
    if (own.holdsOtherThan(linked.editor.source) && !confirm(t.confirmLinkedCode)) return;
    own.editor.replace(linked.editor.source);
    language.set(linked.language);
    location.hash = ownPage;
  };
  return notice(
    "info",
    h("p", {}, h("strong", {}, t.codeIsLinked), " ", t.linkedCodeIsApart),
    row(button(null, t.keepLinkedCode, keep), h("a", { class: "button", href: ownPage }, t.openOwnCode)),
  );
}

/**
 * Writes each edit into the address, so that a reload keeps it.
 *
 * @param {Attempt} linked
 * @param {AbortSignal} signal
 */
export function keepInAddress(linked, signal) {
  let written = linked.editor.source;
  const write = () => {
    if (linked.editor.source === written) return;
    written = linked.editor.source;
    rewriteAddress({ test: linked.problem, language: linked.language, code: written });
  };
  linked.addEventListener("change", write, { signal });
}
