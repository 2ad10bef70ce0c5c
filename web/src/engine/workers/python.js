// The worker that runs Python.

/** @import { FromRunner, Order } from "../protocol.ts" */

import { POWERS, removeGlobals } from "../globals.js";
import { Interpreter } from "../python/interpreter.js";

/** @param {FromRunner} message */
const send = (message) => postMessage(message);

Interpreter.load(new URL(".", import.meta.url)).then(
  (python) => {
    // Python has ways into JavaScript, and the program may have come in a link.
    removeGlobals(POWERS);
    onmessage = (/** @type {MessageEvent<Order>} */ { data }) => {
      const reply = python.run(data);
      send({ reply, isSpent: python.isSpent });
    };
    send({ ready: true });
  },
  (error) => send({ failure: String(error) }),
);
