// Loaded ahead of the learner's program. A second thread pauses it again and again, and prints its stack.
"use strict";

const fs = require("node:fs");
const inspector = require("node:inspector");
const threads = require("node:worker_threads");

const SAMPLE_MILLISECONDS = 50;

if (threads.isMainThread) {
  new threads.Worker(__filename, { execArgv: [] }).unref();
} else {
  const session = new inspector.Session();
  /** @type {Map<string, string>} */
  const files = new Map();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => files.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames.map(({ location }) => `${files.get(location.scriptId)}:${location.lineNumber + 1}`);
    fs.writeSync(2, `${places.slice(0, 12).join(" ")}\n\n`);
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  setInterval(() => session.post("Debugger.pause"), SAMPLE_MILLISECONDS);
}
