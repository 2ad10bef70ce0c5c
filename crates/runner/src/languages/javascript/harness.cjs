// Calls the learner's `solution(board)`, and prints nothing but what that returns.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const file = process.argv[2];
/** @type {number[][]} */
const board = JSON.parse(fs.readFileSync(0, "utf8"));
const source = fs.readFileSync(file, "utf8").replace(/^export\s+(default\s+)?(?=function|const|let)/gm, "");
process.stdout.write = () => true;

const load = vm.compileFunction(`${source}\n;return solution;`, ["require", "module", "exports"], { filename: file });
const learners = { exports: {} };
/** @type {(board: number[][]) => unknown} */
const solution = load(require, learners, learners.exports);
fs.writeSync(1, `${solution(board)}\n`);
