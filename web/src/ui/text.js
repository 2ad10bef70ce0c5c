// Shows the engine's plain text, which is written for a terminal: hard-wrapped, with `code` and indented drawings.

import { t } from "../texts/index.js";
import { h } from "./dom.js";

/** A full-size input has megabytes, which would freeze the page and which nobody reads. */
export const MOST_SHOWN = 4000;

/** A run of lines that are indented, or else a run of lines that are not. */
const BLOCK = /(?:^ {2}.*\n?)+|(?:^(?! {2}).+\n?)+/gm;

/**
 * Paragraphs, and the drawings between them.
 *
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function prose(text) {
  const blocks = text.match(BLOCK) ?? [];
  return blocks.map((block) =>
    block.startsWith("  ") ? verbatim(withoutIndent(block)) : h("p", {}, ...withCode(block)),
  );
}

/**
 * Text in which every space counts. It can take the focus, so that the keyboard can scroll it.
 *
 * @param {string} text
 */
export function verbatim(text) {
  return h("pre", { tabindex: 0, translate: "no" }, text.trimEnd());
}

/**
 * An input or an output under its name. Only the start of a long one is shown.
 *
 * @param {string} name
 * @param {string} text
 * @param {string} [className]
 */
export function listing(name, text, className = "") {
  const isEmpty = text.trim() === "";
  return h(
    "figure",
    { class: `listing ${className}` },
    h("figcaption", {}, name),
    isEmpty ? h("pre", { class: "soft" }, t.nothing) : verbatim(text.slice(0, MOST_SHOWN)),
    text.length > MOST_SHOWN && h("p", { class: "hint" }, t.onlyStart),
  );
}

/** @param {string} block */
function withoutIndent(block) {
  const indents = block.match(/^ *(?=\S)/gm) ?? [""];
  const shared = Math.min(...indents.map((indent) => indent.length));
  return block.replace(new RegExp(`^ {${shared}}`, "gm"), "");
}

/** @param {string} text */
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? h("code", {}, part) : part));
}
