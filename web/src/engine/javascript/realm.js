// The globals that programs share. A new worker for each case would take longer than the case, so what a run
// has changed is put back: its own globals, and what it has added to the likes of `Array.prototype`.

import { POWERS, removeGlobals } from "../globals.js";

/** A browser's globals that Node lacks. A program may assign to their names without declaring them. */
const WEB_ONLY = ["close", "location", "name", "onmessage", "origin", "postMessage", "self"];
/** With their prototypes, these are what programs extend. */
const BUILT_INS = [
  ...[Array, BigInt, Boolean, Date, Error, Function, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set],
  ...[String, Symbol, WeakMap, WeakSet, Object.getPrototypeOf(Int8Array), Int8Array, Int16Array, Int32Array],
  ...[Uint8Array, Uint16Array, Uint32Array, Float64Array],
];
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

export class Realm {
  /** @type {{ object: object, properties: Map<string | symbol, PropertyDescriptor> }[]} */
  #originals = [];
  /** @type {(reason: unknown) => void} */
  #onRejection = () => {};

  constructor() {
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      this.#onRejection(event.reason);
    });
    removeGlobals([...WEB_ONLY, ...POWERS]);
    const prototypes = BUILT_INS.map((builtIn) => builtIn.prototype).filter(Boolean);
    for (const object of [globalThis, ...BUILT_INS, ...prototypes]) {
      const properties = new Map();
      for (const key of ownKeys(object)) properties.set(key, getOwnPropertyDescriptor(object, key));
      this.#originals.push({ object, properties });
    }
  }

  /**
   * Waits until no promise has work left, and reports those that were rejected with no handler.
   * A browser tells of such promises in order, so one more marks the end.
   *
   * @param {(reason: unknown) => void} onUncaught
   * @returns {Promise<void>}
   */
  settle(onUncaught) {
    return new Promise((resolve) => {
      const mark = Symbol("mark");
      // A browser says nothing of a promise that has been collected, so these are kept.
      const marked = [Promise.reject(mark)];
      this.#onRejection = (reason) => {
        if (reason !== mark) onUncaught(reason);
        // The first mark is ahead of whatever the program's promises go on to reject.
        else if (marked.length === 1) marked.push(Promise.reject(mark));
        else resolve();
      };
    });
  }

  /** Puts everything back. If that fails, as for a frozen object, the worker must be replaced. */
  restore() {
    let isWhole = true;
    for (const { object, properties } of this.#originals) {
      for (const key of ownKeys(object)) {
        if (!properties.has(key)) isWhole &&= deleteProperty(object, key);
      }
      for (const [key, original] of properties) {
        const present = getOwnPropertyDescriptor(object, key);
        const isSame = present && Object.is(present.value, original.value) && present.get === original.get;
        if (!isSame) isWhole &&= defineProperty(object, key, original);
      }
      isWhole &&= Object.isExtensible(object);
    }
    return isWhole;
  }
}
