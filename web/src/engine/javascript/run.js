// One run of a JavaScript program, as `node Main.cjs` would do it.

/** @import { Order, Reply } from "../protocol.ts" */
/** @import { Realm } from "./realm.js" */

import harness from "../../../../crates/runner/src/languages/javascript/harness.cjs?text";
import { HALT, Meter, limitBehind } from "../meter.js";
import { GUARD_NAMES, guarded, guards, isModule } from "./guards.js";
import { node } from "./node.js";
import { Tasks } from "./tasks.js";

/** The most steps of a program between two polls. */
const MOST_STRIDE = 20_000;
const MODULE_PARAMETERS = ["require", "module", "exports", "__filename", "__dirname"];

/** The latest source with its guards, since most runs are of the same one. */
let latest = { source: "", code: "" };

/**
 * @param {Order} order
 * @param {Realm} realm
 * @returns {Promise<Reply>}
 */
export async function run(order, realm) {
  const meter = new Meter(order, MOST_STRIDE);
  /** @param {string} text */
  const complain = (text) => meter.writeErrors(new TextEncoder().encode(text));
  /** @param {number} line */
  const sample = (line) => complain(`${order.file}:${line}\n\n`);
  const guardFunctions = guards(meter, order.mostMemory, order.task === "sampler" ? sample : null);

  /** @type {import("./node.js").Compile} */
  const compile = (source, parameters) => {
    if (source !== latest.source) latest = { source, code: guarded(source) };
    return functionOf(latest.code, parameters, order.file)(...guardFunctions);
  };
  if (order.task === "compile") {
    try {
      compile(order.source, MODULE_PARAMETERS);
    } catch (error) {
      if (isModule(order.source)) meter.end("unsupported", 0, "ES modules");
      complain(`${error}\n`);
      meter.end("syntax-error", /** @type {{ loc?: { line: number } }} */ (error).loc?.line);
    }
    return meter.reply();
  }

  /** @param {unknown} error */
  const crash = (error) => {
    if (error === HALT) return;
    const limit = limitBehind(error);
    if (limit) meter.end(limit);
    complain(crashReport(error, order.file));
    meter.end("exited", 1);
  };
  const tasks = new Tasks();
  const { require, globals, process, folder } = node(order, meter, tasks, compile);
  Object.assign(globalThis, globals);
  tasks.add(() => {
    const isCalled = order.arguments[0] !== order.file;
    const main = isCalled ? functionOf(harness, MODULE_PARAMETERS, "harness.cjs")() : compile(order.source, MODULE_PARAMETERS);
    const module = { exports: {} };
    const ownRequire = Object.assign(require, { main: module });
    main.call(module.exports, ownRequire, module, module.exports, `${folder}/${order.file}`, folder);
  });
  while (!meter.hasEnded) {
    try {
      meter.poll();
      (tasks.next() ?? process.exit)();
    } catch (error) {
      crash(error);
    }
    await realm.settle(crash);
  }
  return meter.reply();
}

/**
 * Takes the guards, and gives the function with this body. The body starts on line 1, and stack traces name `file`.
 *
 * @param {string} body
 * @param {string[]} parameters
 * @param {string} file
 * @returns {(...guards: unknown[]) => Function}
 */
function functionOf(body, parameters, file) {
  return (0, eval)(`(${GUARD_NAMES}) => function (${parameters}) {${body}\n}\n//# sourceURL=${file}`);
}

/**
 * As Node prints it, with only the program's own frames. Browsers agree on nothing of a trace but `FILE:LINE`.
 *
 * @param {unknown} error
 * @param {string} file
 */
function crashReport(error, file) {
  if (!(error instanceof Error)) return `Uncaught ${typeof error === "object" ? "object" : String(error)}\n`;
  const places = (error.stack ?? "").split(`${file}:`).slice(1);
  // The guards have moved the columns.
  const frames = places.map((place) => `    at ${file}:${parseInt(place)}:1\n`);
  return `${error.name}: ${error.message}\n${frames.join("")}`;
}
