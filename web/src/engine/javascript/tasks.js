// Node's event loop in small: timers and input, on a clock that skips ahead in place of waiting.

/** @typedef {(...values: unknown[]) => void} Callback */

export class Tasks {
  /** @type {{ due: number, id: number, work: () => void }[]} */
  #queue = [];
  #now = 0;
  #lastId = 0;

  /**
   * @param {() => void} work
   * @param {number} delay In milliseconds.
   */
  add(work, delay = 0, id = ++this.#lastId) {
    const due = this.#now + (delay > 0 ? Number(delay) : 0);
    this.#queue.splice(this.#queue.findLastIndex((task) => task.due <= due) + 1, 0, { due, id, work });
    return id;
  }

  /** The work that is due first, if any is left. */
  next() {
    const task = this.#queue.shift();
    this.#now = task?.due ?? this.#now;
    return task?.work;
  }

  /** The globals through which a program adds and removes tasks. */
  timers() {
    /** @param {number} id */
    const remove = (id) => void (this.#queue = this.#queue.filter((task) => task.id !== id));
    return {
      /** @type {(callback: Callback, delay?: number, ...values: unknown[]) => number} */
      setTimeout: (callback, delay, ...values) => this.add(() => callback(...values), delay),
      /** @type {(callback: Callback, ...values: unknown[]) => number} */
      setImmediate: (callback, ...values) => this.add(() => callback(...values)),
      /** @type {(callback: Callback, delay?: number, ...values: unknown[]) => number} */
      setInterval: (callback, delay, ...values) => {
        const again = () => {
          this.add(again, delay, id);
          callback(...values);
        };
        const id = this.add(again, delay);
        return id;
      },
      /** @type {(callback: () => void) => void} */
      queueMicrotask: (callback) => void Promise.resolve().then(callback),
      clearTimeout: remove,
      clearImmediate: remove,
      clearInterval: remove,
    };
  }
}
