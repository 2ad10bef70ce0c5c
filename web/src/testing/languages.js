// The programming languages that the site offers. Two run here, and for the others it gives commands.

/** @import { Language } from "../engine/api.ts" */

export const LANGUAGES = {
  python: { name: "Python", file: "main.py" },
  javascript: { name: "JavaScript", file: "main.js" },
  c: { name: "C", file: "main.c" },
  cpp: { name: "C++", file: "main.cpp" },
  java: { name: "Java", file: "Main.java" },
  rust: { name: "Rust", file: "main.rs" },
};

/** @typedef {keyof typeof LANGUAGES} AnyLanguage */

/** @type {Language[]} */
export const BROWSER_LANGUAGES = ["python", "javascript"];

/**
 * @param {string | undefined} language
 * @returns {language is Language}
 */
export function runsInBrowser(language) {
  return BROWSER_LANGUAGES.some((known) => known === language);
}
