// Pyodide as a machine's Python: each run starts from a snapshot, and is ended from inside at its limits.
// The harness, the inspector and the recorder are the very scripts that the command line uses.

/** @import { Order, Reply } from "../protocol.ts" */
/** @import { Module } from "./snapshot.js" */

import inspector from "../../../../crates/runner/src/languages/python/gridwright_inspector.py";
import harness from "../../../../crates/runner/src/languages/python/harness.py";
import recorder from "../../../../crates/runner/src/recording/python/python_recorder.py";
import values from "../../../../crates/runner/src/recording/python/python_values.py";
import stopLog from "../../../../crates/runner/src/recording/stop_log.py";
import { HALT, Meter, limitBehind } from "../meter.js";
import { FOLDER, Files } from "./files.js";
import browser from "./gridwright_browser.py";
import { Snapshot, heapEnd } from "./snapshot.js";

const SCRIPTS = {
  "gridwright_browser.py": browser,
  "gridwright_inspector.py": inspector,
  "harness.py": harness,
  "python_recorder.py": recorder,
  "python_values.py": values,
  "stop_log.py": stopLog,
};
/** Python looks for a signal after every 50 jumps and calls. At most this many looks go without a poll. */
const MOST_STRIDE = 128;
const SIGPROF = 27;
/** WebAssembly never gives memory back, so an interpreter that has grown past this is replaced. */
const MOST_KEPT_BYTES = 1 << 30;

export class Interpreter {
  #module;
  #files;
  #snapshot;
  /** @type {Meter | null} */
  #meter = null;
  #canRecord = false;
  /** Whether it must be replaced. */
  isSpent = false;

  /** @param {URL} folder Where Pyodide's files are. */
  static async load(folder) {
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await import(new URL("pyodide.mjs", folder).href);
    return new Interpreter(await loadPyodide({ indexURL: folder.href, jsglobals: {} }));
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    this.#module = /** @type {{ _module: Module }} */ (/** @type {unknown} */ (pyodide))._module;
    this.#files = new Files(pyodide.FS, SCRIPTS, () => /** @type {Meter} */ (this.#meter));
    pyodide.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.insert(0, "${FOLDER}")`);
    pyodide.runPython("import gridwright_browser");
    this.#files.reset("");
    pyodide.runPython("gridwright_browser.start()");
    pyodide.setInterruptBuffer(new Int32Array(1));
    this.#snapshot = new Snapshot(this.#module);
  }

  /**
   * @param {Order} order
   * @returns {Reply}
   */
  run(order) {
    if (order.task === "compile") return this.#prepare("compile_ahead", order);
    if (order.task !== "record") return this.#call("run", order).reply();

    if (!this.#canRecord) this.#prepare("import_recorder", order);
    this.#canRecord = true;
    const reply = this.#call("record", order).reply();
    return { ...reply, output: this.#files.read("output.txt"), detail: this.#files.read("log.jsonl") };
  }

  /**
   * Does work that every later run would else repeat.
   *
   * @param {string} name
   * @param {Order} order
   */
  #prepare(name, order) {
    const meter = this.#call(name, order);
    if (!meter.hasEnded) this.#snapshot = new Snapshot(this.#module);
    return meter.reply();
  }

  /**
   * Calls a function of `gridwright_browser.py`. Pyodide's own `runPython` would take a halt for a fatal error.
   *
   * @param {string} name
   * @param {Order} order
   */
  #call(name, order) {
    const module = this.#module;
    this.#snapshot.restore();
    this.#files.reset(order.input);
    this.#files.write(order.file, order.source);
    if (order.settings) this.#files.write("settings.json", JSON.stringify(order.settings));
    const meter = (this.#meter = new Meter(order, MOST_STRIDE));
    this.#pollThroughSignals(meter, order);
    // JSON's strings and lists are Python's too.
    const code = `gridwright_browser.${name}(${JSON.stringify(order.task)}, ${JSON.stringify(order.arguments)})`;
    try {
      const hasRaised = module._PyRun_SimpleString(module.stringToNewUTF8(code)) !== 0;
      if (hasRaised) meter.end("unsupported", 0, "sys");
    } catch (error) {
      const limit = limitBehind(error);
      if (limit) {
        meter.end(limit);
      } else if (error !== HALT) {
        meter.end("unsupported", 0, String(error));
        this.isSpent = true;
      }
    }
    this.isSpent ||= module.HEAPU8.length > MOST_KEPT_BYTES;
    return meter;
  }

  /**
   * Python keeps looking into Pyodide's buffer for signals. Another thread could write there only under special
   * headers, so the look itself is made to poll the meter.
   *
   * @param {Meter} meter
   * @param {Order} order
   */
  #pollThroughSignals(meter, order) {
    const module = this.#module;
    const buffer = new Int32Array(1);
    // Objects are smaller here than on a 64-bit judge, so what passes the limit here passes it there.
    const mostHeap = heapEnd(module) + order.mostMemory;
    const takesSignals = order.task === "sampler" || order.task === "record";
    let looksLeft = 0;
    const look = () => {
      if (--looksLeft > 0) return buffer;
      const stride = meter.poll();
      if (heapEnd(module) > mostHeap) meter.halt("out-of-memory");
      if (takesSignals && meter.isSampleDue()) buffer[0] = SIGPROF;
      looksLeft = stride;
      return buffer;
    };
    // Pyodide swallows an exception in some of its reads, but a run that has ended is halted at each.
    Object.defineProperty(module, "Py_EmscriptenSignalBuffer", { configurable: true, get: look });
  }
}
