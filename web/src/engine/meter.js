// Measures a run, and ends it at its limits. Both runners use it.
//
// A browser tells only the time on the clock, which runs on while the device is busy or asleep. So a program
// *polls* the meter thousands of times a second, and a long gap between two polls counts only as a short one.
// What is left is close to processor time, and errs in the program's favour.

/** @import { Ending, Order, Reply } from "./protocol.ts" */

/** In milliseconds: the gap between polls that is aimed at, and the most that a gap counts for. */
const USUAL_GAP = 0.3;
const LONGEST_GAP = 4;
const SAMPLE_MILLISECONDS = 20;
/** A crash report comes last, so the end of standard error is kept. */
const MOST_ERROR_BYTES = 256 << 10;

const now = performance.now.bind(performance);

/**
 * The milliseconds by the clock after which a run is given up, as on a machine.
 *
 * @param {Order} order
 */
export function clockLimit(order) {
  return 1000 * (2 * order.seconds + 1);
}

/** The end of a stream of bytes. */
class Tail {
  #bytes = new Uint8Array(1024);
  #most;
  length = 0;

  /** @param {number} most At least this many bytes are kept. */
  constructor(most) {
    this.#most = most;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    const added = bytes.subarray(-this.#most);
    if (this.length + added.length > this.#bytes.length) {
      const kept = this.#bytes.subarray(Math.max(0, this.length - this.#most), this.length);
      this.#bytes = new Uint8Array(2 * (kept.length + added.length));
      this.#bytes.set(kept);
      this.length = kept.length;
    }
    this.#bytes.set(added, this.length);
    this.length += added.length;
  }

  text() {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.length));
  }
}

/** Thrown through the program to end it. */
export const HALT = Object.freeze({ name: "Halt" });

export class Meter {
  #order;
  #mostStride;
  #stride = 1;
  #start = now();
  #lastPoll = this.#start;
  #worked = 0;
  #lastSample = 0;
  #output;
  #errors = new Tail(MOST_ERROR_BYTES);
  /** @type {Pick<Reply, "ending" | "code" | "detail" | "seconds"> | null} */
  #end = null;

  /**
   * @param {Order} order
   * @param {number} mostStride The most steps of the program between two polls.
   */
  constructor(order, mostStride) {
    this.#order = order;
    this.#mostStride = mostStride;
    this.#output = new Tail(order.mostOutput);
  }

  get hasEnded() {
    return this.#end !== null;
  }

  /** Halts a run whose time is up. Otherwise tells after how many steps to poll again: a poll costs time too. */
  poll() {
    if (this.#end) throw HALT;
    const time = now();
    const gap = time - this.#lastPoll;
    this.#lastPoll = time;
    this.#worked += Math.min(gap, LONGEST_GAP);
    if (this.#worked > 1000 * this.#order.seconds) this.halt("out-of-time");
    if (time - this.#start > clockLimit(this.#order)) this.halt("stalled");
    const stride = gap < USUAL_GAP ? 2 * this.#stride : Math.ceil((this.#stride * USUAL_GAP) / gap);
    return (this.#stride = Math.min(stride, this.#mostStride));
  }

  /** Whether it is time to note the line that is running. */
  isSampleDue() {
    const isDue = this.#worked - this.#lastSample >= SAMPLE_MILLISECONDS;
    if (isDue) this.#lastSample = this.#worked;
    return isDue;
  }

  /** @param {Uint8Array} bytes */
  writeOutput(bytes) {
    if (this.#end) throw HALT;
    const room = this.#order.mostOutput - this.#output.length;
    this.#output.add(bytes.subarray(0, room));
    if (bytes.length > room) this.halt("too-much-output");
  }

  /** @param {Uint8Array} bytes */
  writeErrors(bytes) {
    if (!this.#end) this.#errors.add(bytes);
  }

  /**
   * Notes how the run ended, unless it has already.
   *
   * @param {Ending} ending
   */
  end(ending, code = 0, detail = "") {
    this.#end ??= { ending, code, detail, seconds: (now() - this.#start) / 1000 };
    return this.#end;
  }

  /**
   * The same from inside the program, which goes no further.
   *
   * @param {Ending} ending
   * @returns {never}
   */
  halt(ending, code = 0, detail = "") {
    this.end(ending, code, detail);
    throw HALT;
  }

  /** @returns {Reply} */
  reply() {
    return { ...this.end("exited"), output: this.#output.text(), errors: this.#errors.text() };
  }
}

/**
 * The limit of the browser that made it throw this, if one did. Each browser has words of its own.
 *
 * @param {unknown} error
 * @returns {Ending | null}
 */
export function limitBehind(error) {
  const words = error instanceof Error ? error.message : error;
  if (typeof words !== "string") return null;
  if (/Maximum call stack size|too much recursion/.test(words)) return "no-stack";
  if (/allocation failed|out of memory/i.test(words)) return "no-memory";
  return null;
}
