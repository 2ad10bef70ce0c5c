// Times what a learner waits for, on the built site in headless Chromium.
//
//   node web/tools/bench.mjs                     every Python program in tests/programs/wrong
//   node web/tools/bench.mjs PROBLEM FILE ...    these programs, each after its problem

/** @import { Engine, Program, Report } from "../src/engine/api.ts" */

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { openEngine } from "../tests/engine-page.mjs";

const TARGET_SECONDS = 5;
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
 * Runs in the page. A refuted program is tested until its smallest input is shown, and any other until its verdict.
 *
 * @param {{ problem: string, program: Program }} job
 * @returns {Promise<Report>}
 */
async function firstReport({ problem, program }) {
  /** @type {Engine} */
  const engine = Reflect.get(window, "engine");
  const stop = new AbortController();
  const { en } = await engine.test(problem, program, { signal: stop.signal, onRefuted: () => stop.abort() });
  return en;
}

const { engine, page, browser, close } = await openEngine();
const devtools = await browser.newBrowserCDPSession();

/** In seconds. The processor time is that of all the browser's processes, which a busy machine hardly changes. */
async function readClocks() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const processor = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return { clock: performance.now() / 1000, processor };
}

/**
 * Prints the times of some work, beside the words that it gives.
 *
 * @param {() => Promise<string>} work
 */
async function timed(work) {
  const before = await readClocks();
  const words = await work();
  const after = await readClocks();
  const times = { clock: after.clock - before.clock, processor: after.processor - before.processor };
  console.log(`${times.clock.toFixed(2)} s, processor ${times.processor.toFixed(2)} s: ${words}`);
  return times;
}

await timed(() => engine.catalogue("en").then(() => "the engine starts"));
await timed(() => engine.prepare("python").then(() => "Python starts"));
const all = [];
for (const { problem, file } of programs()) {
  /** @type {Program} */
  const program = { language: file.endsWith(".py") ? "python" : "javascript", source: readFileSync(file, "utf8") };
  const times = await timed(async () => {
    const { verdict, counterexample } = await page.evaluate(firstReport, { problem, program });
    const remark = counterexample?.minimal === false ? " (not minimal)" : "";
    return `${verdict} ${problem} ${path.basename(file)}${remark}`;
  });
  all.push(times);
}
await close();

for (const sort of /** @type {const} */ (["clock", "processor"])) {
  const seconds = all.map((times) => times[sort]).sort((one, other) => one - other);
  const median = seconds[seconds.length >> 1].toFixed(2);
  const within = seconds.filter((time) => time <= TARGET_SECONDS).length;
  console.log(`${sort}: median ${median} s; ${within} of ${seconds.length} within ${TARGET_SECONDS} s`);
}
