// The page on which a program is tested: the statement and the result on one side, the code on the other.

/** @import { Problem, Program } from "../engine/api.ts" */
/** @import { View, Visit } from "../page.ts" */

import { rewriteAddress } from "../address.js";
import { problemHeading } from "../problem/heading.js";
import { statement } from "../problem/statement.js";
import { language } from "../settings.js";
import { t } from "../texts/index.js";
import { menu } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { attemptAt } from "./attempt.js";
import { codePanel } from "./code-panel.js";
import { LANGUAGES, runsInBrowser } from "./languages.js";
import { linkedCodeOffer } from "./linked-code.js";
import { nativePanel } from "./native.js";
import { resultPanel } from "./result-panel.js";

const LANGUAGE_NAMES = Object.fromEntries(Object.entries(LANGUAGES).map(([id, { name }]) => [id, name]));

/**
 * @param {Visit} visit
 * @param {Problem} problem
 * @returns {View}
 */
export function testPage({ engine, address, signal }, problem) {
  const rules = statement(problem, true);
  const offer = h("div");
  const code = h("div", { class: "code-side" });
  const result = h("div", { class: "result-side" });
  let leavingLanguage = new AbortController();

  /** @param {string} choice */
  function showLanguage(choice) {
    language.set(choice);
    leavingLanguage.abort();
    leavingLanguage = new AbortController();
    const chosen = language.get();
    const chooser = menu(t.language, LANGUAGE_NAMES, chosen, showLanguage, { id: "language" });
    if (!runsInBrowser(chosen)) {
      rules.open = true;
      fill(code, nativePanel(problem.name, chosen, chooser));
      fill(result);
      return;
    }

    const shown = AbortSignal.any([signal, leavingLanguage.signal]);
    const attempt = attemptAt(engine, problem, chosen);
    const test = () => {
      rules.open = false;
      attempt.test();
      result.scrollIntoView({ block: "nearest" });
    };
    rules.open = attempt.run === null;
    fill(code, codePanel(attempt, problem.starters[chosen], chooser, test, shown));
    fill(result, resultPanel(attempt, test, shown));
  }

  /** @param {Program} linked */
  function offerCode(linked) {
    const dismiss = () => {
      rewriteAddress({ test: problem.name });
      fill(offer);
    };
    const accept = () => {
      const attempt = attemptAt(engine, problem, linked.language);
      if (attempt.holdsOtherThan(linked.source) && !confirm(t.confirmLinkedCode)) return;
      dismiss();
      attempt.editor.replace(linked.source);
      showLanguage(linked.language);
      attempt.editor.goToLine(1);
    };
    fill(offer, linkedCodeOffer(linked, accept, dismiss));
  }

  if (address.code !== undefined && runsInBrowser(address.language)) {
    offerCode({ language: address.language, source: address.code });
  }
  showLanguage(language.get());

  const columns = h("div", { class: "testing" }, rules, code, result);
  return { title: problem.title, element: h("div", {}, problemHeading(problem, "test"), offer, columns) };
}
