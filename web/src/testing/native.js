// The commands that test a program on the user's own machine.

/** @import { AnyLanguage } from "./languages.js" */

import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { tool } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { copy } from "../ui/share.js";
import { verbatim } from "../ui/text.js";
import { LANGUAGES } from "./languages.js";

/**
 * What stands in the editor's place for a language that no browser runs.
 *
 * @param {string} problem
 * @param {AnyLanguage} language
 * @param {HTMLElement} chooser
 */
export function nativePanel(problem, language, chooser) {
  const { name } = LANGUAGES[language];
  const body = h(
    "div",
    { class: "card-body" },
    h("h2", {}, t.nativeTitle(name)),
    h("p", {}, t.nativeReason(name)),
    nativeCommands(problem, language),
  );
  return h("section", { class: "card" }, h("div", { class: "bar" }, chooser), body);
}

/**
 * @param {string} problem
 * @param {AnyLanguage} language
 */
export function nativeCommands(problem, language) {
  const flags = lang.get() === "ko" ? " --lang ko" : "";
  return h(
    "ol",
    { class: "commands" },
    step(t.installStep, "cargo install --locked --path ."),
    step(t.testStep, `gridwright test ${problem} ${LANGUAGES[language].file}${flags}`),
  );
}

/**
 * @param {string} words
 * @param {string} command
 */
function step(words, command) {
  const copyButton = tool("copy", t.copy, () => copy(command, t.copied));
  return h("li", {}, h("p", {}, words), h("div", { class: "command" }, verbatim(command), copyButton));
}
