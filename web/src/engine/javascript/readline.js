// Node's `readline`, for an input that is all there from the start.

import { EventEmitter } from "events";

export class LineReader extends EventEmitter {
  /** @type {((line: string) => void) | null} */
  #question = null;
  #output;
  closed = false;

  /**
   * @param {EventEmitter} input
   * @param {{ write: (text: string) => void } | undefined} output
   */
  constructor(input, output) {
    super();
    this.#output = output;
    let unfinished = "";
    // As in Node, the lines of a chunk come at once, even those after a `close`.
    input.on("data", (chunk) => {
      const lines = String(chunk).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) this.#take(line);
    });
    input.on("end", () => {
      if (unfinished && !this.closed) this.#take(unfinished);
      this.close();
    });
  }

  /** @param {string} line */
  #take(line) {
    const question = this.#question;
    this.#question = null;
    if (question) question(line);
    else this.emit("line", line);
  }

  /**
   * @param {string} prompt
   * @param {(line: string) => void} onAnswer
   */
  question(prompt, onAnswer) {
    this.#output?.write(prompt);
    this.#question = onAnswer;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (line) => lines.push(line));
    const closing = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closing;
      yield* lines;
    })();
  }
}
