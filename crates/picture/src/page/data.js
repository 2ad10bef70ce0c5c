// All that the replay page shows; mod.rs describes each field.

import { part } from "./controls.js";

/**
 * @import { Film } from "./film.js"
 * @typedef {Record<string, string>} Legend
 * @typedef {{notes: string[], answer: string, film: Film}} Replay
 *
 * @typedef {object} WhatIf
 * @property {string} id
 * @property {string} name
 * @property {string} group
 * @property {boolean} is_wrong
 * @property {string} effect
 * @property {string[]} notes
 * @property {{line: number, words: string} | null} omitted
 * @property {number} base
 * @property {number} shared
 * @property {number | null} divergence
 * @property {number | null} counterpart
 * @property {string[]} printed
 * @property {Film} film
 *
 * @typedef {object} Page
 * @property {string} title
 * @property {string} source
 * @property {string} account
 * @property {string[]} code
 * @property {string} answer
 * @property {boolean} is_solved
 * @property {Record<string, string>} words
 * @property {Legend} legend
 * @property {Legend} solution_legend
 * @property {Replay[]} replays
 * @property {WhatIf[]} what_ifs
 */

/** @type {Page} */
export const page = JSON.parse(part("data").textContent ?? "");
