// Times what a learner waits for, on the built site in headless Chromium.
//
//   node web/tools/bench.mjs                     every Python program in tests/programs/wrong
//   node web/tools/bench.mjs PROBLEM FILE ...    these programs, each after its problem

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { openEngine } from "../tests/engine-page.mjs";

const WRONG = fileURLToPath(new URL("../../tests/programs/wrong", import.meta.url));

/** @returns {{ problem: string, file: string }[]} */
function programs() {
  const words = process.argv.slice(2);
  if (words.length > 0) {
    return words.flatMap((problem, at) => (at % 2 === 0 ? [{ problem, file: words[at + 1] }] : []));
  }
  const files = readdirSync(WRONG, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".py"));
  return files.sort().map((file) => ({ problem: path.dirname(file), file: path.join(WRONG, file) }));
}

/**
 * Runs in the page. A refuted program is timed until its smallest input is shown, and any other until its verdict.
 *
 * @param {{ problem: string, program: import("../src/engine/api.ts").Program }} job
 */
async function timeTest({ problem, program }) {
  /** @type {import("../src/engine/api.ts").Engine} */
  const engine = Reflect.get(window, "engine");
  const start = performance.now();
  let refuted = null;
  const onRefuted = () => void (refuted = performance.now());
  const { en } = await engine.test(problem, program, { editSeconds: 0, onRefuted });
  const seconds = ((refuted ?? performance.now()) - start) / 1000;
  return { seconds, verdict: en.verdict, isMinimal: en.counterexample?.minimal ?? true };
}

const { engine, page, close } = await openEngine();
const start = performance.now();
await engine.prepare("python");
console.log(`${((performance.now() - start) / 1000).toFixed(2)} s  to start Python`);

const times = [];
for (const { problem, file } of programs()) {
  /** @type {import("../src/engine/api.ts").Program} */
  const program = { language: file.endsWith(".py") ? "python" : "javascript", source: readFileSync(file, "utf8") };
  const { seconds, verdict, isMinimal } = await page.evaluate(timeTest, { problem, program });
  console.log(`${seconds.toFixed(2)} s  ${verdict} ${problem} ${path.basename(file)}${isMinimal ? "" : " (not minimal)"}`);
  times.push(seconds);
}
await close();

times.sort((one, other) => one - other);
const median = times[times.length >> 1].toFixed(2);
const within = times.filter((seconds) => seconds <= 5).length;
console.log(`median ${median} s; ${within} of ${times.length} within 5 s`);
