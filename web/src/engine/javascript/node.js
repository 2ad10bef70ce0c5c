// As much of Node as programs for a judge use. What else Node has is reported as the browser's limit.

/** @import { Meter } from "../meter.js" */
/** @import { Order } from "../protocol.ts" */
/** @import { Tasks } from "./tasks.js" */

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";

import { LineReader } from "./readline.js";

const FOLDER = "/program";
/** Looked up by the language and by `inspect`, so their absence is no sign of a need. */
const PROBED = ["then", "toJSON", "default", "__esModule"];

/** @typedef {(source: string, parameters: string[]) => Function} Compile */

/**
 * The `require` and the globals of one run.
 *
 * @param {Order} order
 * @param {Meter} meter
 * @param {Tasks} tasks
 * @param {Compile} compile
 */
export function node(order, meter, tasks, compile) {
  /** @type {<T extends object>(name: string, object: T) => T} */
  const partial = (name, object) =>
    new Proxy(object, {
      get(target, key, receiver) {
        const isProbe = typeof key === "symbol" || key.startsWith("_") || PROBED.includes(key);
        if (key in target || isProbe) return Reflect.get(target, key, receiver);
        // Unused imports are common, so only a call counts.
        return () => meter.halt("unsupported", 0, `${name}.${key}`);
      },
    });

  /** @type {(descriptor: number, data: string | Uint8Array) => number} */
  const write = (descriptor, data) => {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    if (!(bytes instanceof Uint8Array)) throw new TypeError('The "chunk" argument must be a string or a Buffer');
    if (descriptor === 2) meter.writeErrors(bytes);
    else meter.writeOutput(bytes);
    return bytes.length;
  };
  /** @param {number} fd */
  const writer = (fd) =>
    partial("process.stdout", {
      fd,
      isTTY: undefined,
      /** @type {(data: string, ...rest: unknown[]) => boolean} */
      write(data, ...rest) {
        write(fd, data);
        const onWritten = rest.at(-1);
        if (typeof onWritten === "function") tasks.add(() => onWritten());
        return true;
      },
    });

  const process = Object.assign(new EventEmitter(), {
    argv: ["node", ...order.arguments],
    env: {},
    platform: "linux",
    exitCode: /** @type {number | undefined} */ (undefined),
    stdin: partial("process.stdin", standardInput(order.input, tasks)),
    stdout: writer(1),
    stderr: writer(2),
    cwd: () => FOLDER,
    /** @type {(callback: (...values: unknown[]) => void, ...values: unknown[]) => void} */
    nextTick: (callback, ...values) => void Promise.resolve().then(() => callback(...values)),
    /** @param {number} [code] */
    exit(code) {
      const listeners = process.listeners("exit");
      process.removeAllListeners("exit");
      for (const listener of listeners) listener(code);
      meter.halt("exited", Number(code ?? process.exitCode ?? 0) & 255);
    },
  });
  /** @type {(stream: "stdout" | "stderr") => (...values: unknown[]) => void} */
  const printer = (stream) => (...values) => void process[stream].write(`${format(...values)}\n`);
  const [log, error] = [printer("stdout"), printer("stderr")];

  /** @type {Record<string, object>} */
  const modules = {
    buffer: { Buffer },
    events: EventEmitter,
    fs: partial("fs", fileSystem(order, write)),
    os: partial("os", { EOL: "\n", platform: () => "linux" }),
    path,
    process: partial("process", process),
    readline: partial("readline", {
      createInterface: (/** @type {any} */ options, /** @type {any} */ output) =>
        lineReader(options instanceof EventEmitter ? { input: options, output } : options, meter),
    }),
    util: partial("util", { format, inspect }),
    vm: partial("vm", { compileFunction: compile }),
  };
  /** @param {string} specifier */
  const require = (specifier) => {
    const name = specifier.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return modules[name];
    // Any name but those of Node's own modules is a package, which the judge lacks too.
    if (NODE_MODULES.includes(name)) return partial(name, () => meter.halt("unsupported", 0, name));
    throw new Error(`Cannot find module '${specifier}'`);
  };
  const console = partial("console", { log, info: log, debug: log, error, warn: error });
  const globals = { ...tasks.timers(), Buffer, console, global: globalThis, process: modules.process };
  return { require, globals, process, folder: FOLDER };
}

/**
 * @param {{ input: EventEmitter, output?: { write: (text: string) => void } }} streams
 * @param {Meter} meter
 */
function lineReader({ input, output }, meter) {
  const lacking = ["pause", "prompt", "resume", "setPrompt", "write"];
  const stubs = lacking.map((name) => [name, () => meter.halt("unsupported", 0, `readline.${name}`)]);
  return Object.assign(new LineReader(input, output), Object.fromEntries(stubs));
}

/**
 * A stream that gives the whole input as one chunk, once the program's top level has run.
 *
 * @param {string} input
 * @param {Tasks} tasks
 */
function standardInput(input, tasks) {
  let isText = false;
  const stream = Object.assign(new EventEmitter(), {
    fd: 0,
    isTTY: undefined,
    resume: () => stream,
    pause: () => stream,
    setEncoding() {
      isText = true;
      return stream;
    },
    async *[Symbol.asyncIterator]() {
      yield isText ? input : Buffer.from(input);
    },
  });
  let hasStarted = false;
  stream.on("newListener", (event) => {
    if (hasStarted || !["data", "readable"].includes(event)) return;
    hasStarted = true;
    if (event === "readable") tasks.add(() => stream.emit("readable"));
    else tasks.add(() => stream.emit("data", isText ? input : Buffer.from(input)));
    tasks.add(() => stream.emit("end"));
    tasks.add(() => stream.emit("close"));
  });
  return stream;
}

/**
 * The only files are the standard streams and the program itself.
 *
 * @param {Order} order
 * @param {(descriptor: number, data: string | Uint8Array) => number} write
 */
function fileSystem(order, write) {
  /** @type {Buffer | undefined} */
  let inputBytes;
  let position = 0;
  /** @param {string | number} file */
  const isInput = (file) => file === 0 || path.resolve(FOLDER, String(file)).endsWith("/dev/stdin");
  /** @param {string | number} file */
  const missing = (file) =>
    Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  return {
    existsSync: isInput,
    /** @type {(file: string | number, options?: string | { encoding?: string }) => string | Buffer} */
    readFileSync(file, options) {
      if (!isInput(file) && file !== order.file) throw missing(file);
      let text = isInput(file) ? order.input : order.source;
      // The descriptor has a position, but the path opens the input anew.
      if (file === 0) [text, position] = [text.slice(position), text.length];
      return typeof options === "string" || options?.encoding ? text : Buffer.from(text);
    },
    /** @type {(descriptor: number, target: Uint8Array, offset?: number, length?: number) => number} */
    readSync(_descriptor, target, offset = 0, length = target.length - offset) {
      inputBytes ??= Buffer.from(order.input);
      const bytes = inputBytes.subarray(position, position + length);
      target.set(bytes, offset);
      position += bytes.length;
      return bytes.length;
    },
    /** @type {(descriptor: number, data: string | Uint8Array, offset?: number, length?: number) => number} */
    writeSync: (descriptor, data, offset = 0, length = Infinity) =>
      write(descriptor, typeof data === "string" ? data : data.subarray(offset, offset + length)),
    /** @type {(file: string | number, data: string | Uint8Array) => void} */
    writeFileSync(file, data) {
      if (file === 1 || file === "/dev/stdout") write(1, data);
    },
  };
}
