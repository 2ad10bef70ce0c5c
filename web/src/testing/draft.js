// The saved code of one problem in one language.
//
//   gridwright/code/tomato/python    {"version":1,"source":"…"}
//
// Later releases must keep reading this form, and raise the version if they write another.
// A draft overwrites only what it has itself read or written. Anything else is an obstacle, for the user to decide on.

/** @import { Language } from "../engine/api.ts" */

import { load, store } from "../storage.js";
import { BROWSER_LANGUAGES } from "./languages.js";

const VERSION = 1;

/**
 * Why code is not being saved: the record is another tab's, a later release's or unreadable; or the storage refuses.
 *
 * @typedef {"other-tab" | "later" | "unreadable" | "refused"} Obstacle
 */

export class Draft {
  /** @type {Obstacle | null} */
  obstacle = null;
  #key;
  /** @type {string | null} */
  #knownRecord = null;

  /**
   * @param {string} problem
   * @param {Language} language
   */
  constructor(problem, language) {
    this.#key = keyOf(problem, language);
  }

  /** What is stored, whatever its form. */
  get record() {
    return load(this.#key);
  }

  /** @returns {string | null} The saved code, if there is some that can be read. */
  read() {
    const { record } = this;
    const source = record === null ? null : decode(record).source;
    if (source !== null) this.#knownRecord = record;
    this.check();
    return source;
  }

  /** Looks whether someone else has written. */
  check() {
    const { record } = this;
    if (record !== null && record !== this.#knownRecord) this.obstacle = decode(record).obstacle;
    else if (this.obstacle !== "refused") this.obstacle = null;
  }

  /** @param {string} source */
  save(source) {
    this.check();
    if (this.obstacle === null || this.obstacle === "refused") this.overwrite(source);
  }

  /** @param {string} source */
  overwrite(source) {
    const record = JSON.stringify({ version: VERSION, source });
    const isStored = store(this.#key, record);
    if (isStored) this.#knownRecord = record;
    this.obstacle = isStored ? null : "refused";
  }
}

/** @param {string} problem */
export function hasDraft(problem) {
  return BROWSER_LANGUAGES.some((language) => load(keyOf(problem, language)) !== null);
}

/**
 * @param {string} problem
 * @param {Language} language
 */
function keyOf(problem, language) {
  return `code/${problem}/${language}`;
}

/**
 * @param {string} record
 * @returns {{ source: string | null, obstacle: Obstacle }} Its code, and why it would be wrong to overwrite it unseen.
 */
function decode(record) {
  try {
    const { version, source } = JSON.parse(record);
    if (version === VERSION && typeof source === "string") return { source, obstacle: "other-tab" };
    return { source: null, obstacle: version > VERSION ? "later" : "unreadable" };
  } catch {
    return { source: null, obstacle: "unreadable" };
  }
}
