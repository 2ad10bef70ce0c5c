// The worker that runs JavaScript.

/** @import { FromRunner, Order } from "../protocol.ts" */

import { Realm } from "../javascript/realm.js";
import { run } from "../javascript/run.js";

/** @type {(message: FromRunner) => void} */
const send = postMessage.bind(globalThis);

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  const reply = await run(data, realm);
  send({ reply, isSpent: !realm.restore() });
});
const realm = new Realm();
send({ ready: true });
