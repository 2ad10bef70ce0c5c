// JavaScript in the browser: programs behave as on Node, and the browser's limits are never held against them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertUndecided, assertVerdict, judge, lineOf, program } from "./engine.mjs";

/** Defines `solve`, which takes an input of `maze`. */
const SOLVE = `
function solve(text) {
  const [n, m, ...maze] = String(text).trim().split(/\\s+/);
  const cells = new Map([["0,0", 1]]);
  for (const [cell, count] of cells) {
    const [r, c] = cell.split(",").map(Number);
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
      if (maze[y]?.[x] === "1" && !cells.has(y + "," + x)) cells.set(y + "," + x, count + 1)
  }
  return cells.get(n - 1 + "," + (m - 1));
}
`;
const ANSWER = `console.log(solve(require("fs").readFileSync(0, "utf8")));\n`;
const withSolve = (code) => judge("maze", "javascript", `${code}\n${SOLVE}`);
const alone = (source) => judge("maze", "javascript", source);

const RIGHT = {
  "readFileSync(0)": ANSWER,
  "/dev/stdin": `console.log("%d", solve(require("node:fs").readFileSync("/dev/stdin").toString()))`,
  "./dev/stdin": `process.stdout.write(solve(require("fs").readFileSync("./dev/stdin")) + "\\n")`,
  "a file that depends on the platform": `const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
    console.log(solve(require("fs").readFileSync(file, { encoding: "utf8" })))`,
  "readline's events": `const lines = [];
    require("readline").createInterface({ input: process.stdin, output: process.stdout })
      .on("line", (line) => lines.push(line))
      .on("close", () => { console.log(solve(lines.join(" "))); process.exit(); console.log(0); });`,
  "a loop over readline": `(async () => {
      const lines = [];
      for await (const line of require("readline").createInterface({ input: process.stdin })) lines.push(line);
      console.log(solve(lines.join(" ")));
    })();`,
  "the events of process.stdin": `let text = "";
    process.stdin.setEncoding("utf8");
    process.stdin.on("data", (chunk) => (text += chunk));
    process.stdin.on("end", () => setTimeout(() => console.log(solve(text)), 10));`,
  "globals and prototypes, which no other case may see": `if ([].seen || globalThis.seen) throw new Error("shared");
    Array.prototype.seen = seen = true;
    name = location = 7;
    if (name + location !== 14) throw new Error("not a plain variable");
    ${ANSWER}`,
  "errors that it catches": `try { null.x } catch { try { null.x } catch (error) { ${ANSWER} } }`,
};
for (const [what, code] of Object.entries(RIGHT)) {
  test(`a right program with ${what} is accepted`, async () => assertVerdict(await withSolve(code), "AC"));
}

test("a right function is accepted, whatever it prints", async () => {
  assertVerdict(await judge("robot", "javascript", program("robot.js")), "AC");
});

const DOWN = "const down = (depth) => depth && 1 + down(depth - 1);";
const UNDECIDED = {
  "deep recursion": [/stack/, `${DOWN} down(500_000);`],
  "deep recursion whose error is caught": [/stack/, `${DOWN} try { down(500_000); } catch { console.log(0); }`],
  "a part of Node that is missing here": [/crypto.randomInt/, `require("crypto").randomInt(5);`],
  "a module": [/ES modules/, `import fs from "fs";`],
};
for (const [what, [reason, code]] of Object.entries(UNDECIDED)) {
  test(`${what} is the browser's limit`, async () => {
    assertUndecided(await withSolve(`${code}\n${ANSWER}`), reason);
    assertVerdict(await withSolve(ANSWER), "AC");
  });
}

test("a syntax error has its line", async () => {
  const report = await alone("const n = 1;\nif n {}\n");
  assertVerdict(report, "CE");
  assert.equal(report.syntaxError.line, 2);
});

test("a crash has its line, also within a promise", async () => {
  for (const sort of ["", "async"]) {
    const report = await alone(`${sort} function first(table) {\n  return table[0][0];\n}\nfirst([]);\n`);
    assertVerdict(report, "RE");
    assert.equal(lineOf(report, "crash"), 2);
  }
});

test("an endless loop is timed out at its line, though it catches everything", async () => {
  const report = await alone("try {\n  while (true);\n} catch {\n  console.log(1);\n}\n");
  assertVerdict(report, "TLE");
  assert.equal(lineOf(report, "slow-line"), 2);
});

test("a flood of output is cut off", async () => {
  assertVerdict(await alone("for (;;) console.log('again'.repeat(100));"), "OLE");
});

test("a queue that grows without end is cut off", async () => {
  assertVerdict(await alone("const queue = [];\nwhile (true) queue.push([0, 0]);"), "MLE");
});

test("a program finds neither the site's storage nor the network", async () => {
  const report = await alone("console.log(typeof caches, typeof indexedDB, typeof fetch, typeof Worker)");
  assert.equal(report.counterexample.actual, "undefined undefined undefined undefined\n");
});
