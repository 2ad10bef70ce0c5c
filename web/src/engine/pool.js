// The workers that hold the WebAssembly. Each serves one call at a time, so a search is stopped by ending its worker.

/** @import { TestOptions } from "./api.ts" */
/** @import { FromEngine, Request, ToEngine } from "./protocol.ts" */
/** @import { Runner } from "./runner.js" */

/** Most calls are over by then, so a call waits this long for a busy worker before another is started. */
const QUEUE_MILLISECONDS = 300;
/** A stopped test gets this long to hand in what it has found. */
const TEST_GRACE_MILLISECONDS = 1500;
/** A stopped search gets this long to end by itself, which saves the start of a worker. */
const SEARCH_GRACE_MILLISECONDS = 100;
const MOST_IDLE = 2;

/**
 * The promise's value, unless the signal comes first.
 *
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export class Pool {
  #script;
  #count = 0;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {((worker: Worker) => void)[]} */
  #waiting = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #growth;

  /** @param {URL} script */
  constructor(script) {
    this.#script = script;
  }

  /**
   * @param {Request} request
   * @param {TestOptions & { runner?: Runner }} [options] With a runner, a call may still answer after its signal.
   * @returns {Promise<any>} What `api.ts` promises for this call.
   */
  call(request, options = {}) {
    const answer = this.#serve(request, options);
    return options.runner ? answer : unlessAborted(answer, options.signal);
  }

  /**
   * @param {Request} request
   * @param {TestOptions & { runner?: Runner }} options
   */
  async #serve(request, options) {
    const worker = await this.#take();
    try {
      const answer = options.signal?.aborted ? null : await converse(worker, request, options);
      this.#giveBack(worker);
      return answer;
    } catch (error) {
      // It is still at work, or a trap has left its memory in an unknown state.
      this.#end(worker);
      throw error;
    }
  }

  /** @returns {Promise<Worker>} */
  #take() {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      const worker = this.#idle.pop();
      if (worker) this.#giveBack(worker);
      else this.#growLater();
    });
  }

  #growLater() {
    if (this.#waiting.length === 0) return;
    const grow = () => {
      this.#growth = undefined;
      this.#count += 1;
      this.#giveBack(new Worker(this.#script, { type: "module" }));
    };
    this.#growth ??= setTimeout(grow, QUEUE_MILLISECONDS * this.#count ** 2);
  }

  /** @param {Worker} worker */
  #giveBack(worker) {
    clearTimeout(this.#growth);
    this.#growth = undefined;
    const next = this.#waiting.shift();
    if (next) next(worker);
    else if (this.#idle.length < MOST_IDLE) this.#idle.push(worker);
    else this.#end(worker);
    this.#growLater();
  }

  /** @param {Worker} worker */
  #end(worker) {
    worker.terminate();
    this.#count -= 1;
    this.#growLater();
  }
}

/**
 * One call, from its request to its answer.
 *
 * @param {Worker} worker
 * @param {Request} request
 * @param {TestOptions & { runner?: Runner }} options
 */
function converse(worker, request, { signal, runner, onProgress, onRefuted }) {
  /** @param {ToEngine} message */
  const send = (message) => worker.postMessage(message);
  const { promise, resolve, reject } = Promise.withResolvers();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let grace;
  const stop = () => {
    send({ stop: true });
    grace = setTimeout(() => reject(signal?.reason), runner ? TEST_GRACE_MILLISECONDS : SEARCH_GRACE_MILLISECONDS);
  };
  signal?.addEventListener("abort", stop);
  worker.onerror = () => reject(new Error("The engine could not be loaded"));
  worker.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
    if ("answer" in data) resolve(data.answer);
    else if ("failure" in data) reject(new Error(data.failure));
    else if ("order" in data) runner?.run(data.order, signal).then((reply) => send({ reply }), reject);
    else if ("progress" in data) onProgress?.(data.progress);
    else onRefuted?.(data.refuted);
  };
  send({ request });
  return promise.finally(() => {
    clearTimeout(grace);
    signal?.removeEventListener("abort", stop);
  });
}
