// The worker that holds the WebAssembly: it passes on each request, and lends the engine a clock and a runner.

/** @import { FromEngine, Reply, ToEngine } from "../protocol.ts" */

import load, { call } from "gridwright-wasm";

const loaded = load({ module_or_path: new URL("gridwright.wasm", import.meta.url) });
let isStopped = false;
/** @type {(reply: Reply) => void} */
let takeReply = () => {};

/** @param {FromEngine} message */
const send = (message) => postMessage(message);

/** @type {import("gridwright-wasm").Link} */
const link = {
  milliseconds: () => performance.now(),
  isStopped: () => isStopped,
  tell: (event) => send(JSON.parse(event)),
  run: (order, input) =>
    new Promise((resolve) => {
      takeReply = (reply) => resolve(toJson(reply));
      send({ order: { ...JSON.parse(order), input } });
    }),
};

/**
 * Rust takes no string with half a character in it.
 *
 * @param {unknown} value
 */
function toJson(value) {
  return JSON.stringify(value, (_key, part) => (typeof part === "string" ? part.toWellFormed() : part));
}

// A trap in an `async` function of Rust rejects no promise, and shows only here.
addEventListener("error", (event) => {
  event.preventDefault();
  send({ failure: event.message });
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  send({ failure: String(event.reason) });
});

onmessage = async (/** @type {MessageEvent<ToEngine>} */ { data }) => {
  if ("reply" in data) return takeReply(data.reply);
  isStopped = "stop" in data;
  if (!("request" in data)) return;
  await loaded;
  send({ answer: JSON.parse(await call(toJson(data.request), link)) });
};
