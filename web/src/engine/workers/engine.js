// The worker that holds the WebAssembly: it passes on each request, and lends the engine a clock and a runner.

/** @import { FromEngine, Reply, ToEngine } from "../protocol.ts" */

import load, { call } from "gridwright-wasm";
import { XzReadableStream } from "xz-decompress";

const loaded = loadModule();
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

async function loadModule() {
  const { ok, body, url } = await fetch(new URL("gridwright.wasm.xz", import.meta.url));
  if (!ok || !body) throw new Error(`${url} could not be loaded`);
  const unpacked = new Response(new XzReadableStream(body));
  await load({ module_or_path: await unpacked.arrayBuffer() });
}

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
  const { call: name, lang, ...values } = data.request;
  const request = toJson({ lang, call: { [name]: values } });
  send({ answer: JSON.parse(await call(request, link)) });
};
