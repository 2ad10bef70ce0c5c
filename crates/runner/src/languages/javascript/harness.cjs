// Calls the learner's function with an argument from each line, and prints nothing but what that returns.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const [name, file] = process.argv.slice(2);
/** @type {unknown[]} */
const values = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const source = fs.readFileSync(file, "utf8").replace(/^export\s+(default\s+)?(?=function|const|let)/gm, "");
process.stdout.write = () => true;

const load = vm.compileFunction(`${source}\n;return ${name};`, ["require", "module", "exports"], { filename: file });
const learners = { exports: {} };
/** @type {(...values: unknown[]) => unknown} */
const solution = load(require, learners, learners.exports);
fs.writeSync(1, `${solution(...values)}\n`);
