// The page's hold on the worker that runs one language. A runner ends a run from inside, and keeps its interpreter.
// Ending the worker is the last resort, since Python takes seconds to start again.

/** @import { IsolatedWorker } from "./isolated-worker.js" */
/** @import { Ending, FromRunner, Order, Reply } from "./protocol.ts" */

import { clockLimit } from "./meter.js";

/** @typedef {Worker | IsolatedWorker} AnyWorker */

/** What a runner gets beyond its own limits, for its work around the run. */
const SPARE_MILLISECONDS = 5000;
/** After Stop, a run gets this long to end by itself. */
const GRACE_MILLISECONDS = 400;

export class Runner {
  #newWorker;
  /** @type {Promise<AnyWorker> | null} */
  #worker = null;
  /**
   * The latest `compile`, which a new worker must do first.
   *
   * @type {{ order: Order, worker: AnyWorker } | null}
   */
  #compiled = null;

  /** @param {() => AnyWorker} newWorker */
  constructor(newWorker) {
    this.#newWorker = newWorker;
  }

  /** The worker, once its language is loaded. A start that failed is tried again by the next call. */
  start() {
    this.#worker ??= new Promise((resolve, reject) => {
      const worker = this.#newWorker();
      /** @param {string} why */
      const fail = (why) => {
        this.#end(worker);
        reject(new Error(why));
      };
      worker.onerror = () => fail("The language could not be loaded");
      worker.onmessage = (/** @type {MessageEvent<FromRunner>} */ { data }) => {
        if ("failure" in data) return fail(data.failure);
        worker.onerror = () => this.#end(worker);
        resolve(worker);
      };
    });
    return this.#worker;
  }

  /**
   * @param {Order} order
   * @param {AbortSignal | undefined} signal
   * @returns {Promise<Reply>}
   */
  async run(order, signal) {
    if (signal?.aborted) return cutShort("stopped");
    let worker = await this.start();
    const compiled = order.task === "compile" ? null : this.#compiled;
    if (compiled && compiled.worker !== worker) {
      await this.run(compiled.order, signal);
      worker = await this.start();
    }
    if (order.task === "compile") this.#compiled = { order, worker };
    return signal?.aborted ? cutShort("stopped") : this.#ask(worker, order, signal);
  }

  /**
   * @param {AnyWorker} worker
   * @param {Order} order
   * @param {AbortSignal | undefined} signal
   * @returns {Promise<Reply>}
   */
  #ask(worker, order, signal) {
    return new Promise((resolve) => {
      /** @param {{ reply: Reply, isSpent: boolean }} result */
      const finish = ({ reply, isSpent }) => {
        clearTimeout(watchdog);
        signal?.removeEventListener("abort", stop);
        if (isSpent) this.#end(worker);
        resolve(reply);
      };
      /** @param {Ending} ending */
      const giveUp = (ending) => finish({ reply: cutShort(ending), isSpent: true });
      const stop = () => {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, GRACE_MILLISECONDS, "stopped");
      };
      let watchdog = setTimeout(giveUp, clockLimit(order) + SPARE_MILLISECONDS, "stalled");
      signal?.addEventListener("abort", stop);
      // A runner catches all that a program throws, so only a full heap ends it.
      worker.onerror = () => giveUp("no-memory");
      worker.onmessage = (/** @type {MessageEvent} */ { data }) => finish(data);
      worker.postMessage(order);
    });
  }

  /** @param {AnyWorker} worker */
  #end(worker) {
    worker.onerror = worker.onmessage = null;
    worker.terminate();
    this.#worker = null;
  }
}

/**
 * @param {Ending} ending
 * @returns {Reply}
 */
function cutShort(ending) {
  return { ending, code: 0, output: "", errors: "", detail: "", seconds: 0 };
}
