// What `fork` is to a machine: a copy of the interpreter's memory, which is put back before each run.
//
// So no run sees anything of another. And a run may be left at any moment, by an exception of JavaScript that
// passes through all of Python's frames: whatever it leaves half done is overwritten.

/**
 * The parts of Pyodide's Emscripten module that the runner uses.
 *
 * @typedef {object} Module
 * @property {Uint8Array} HEAPU8
 * @property {(increment: number) => number} _sbrk
 * @property {() => number} _emscripten_stack_get_end
 * @property {WebAssembly.Global} ___stack_pointer
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(code: number) => number} _PyRun_SimpleString
 */

/**
 * The address past the last that Python uses.
 *
 * @param {Module} module
 */
export function heapEnd(module) {
  return module._sbrk(0) >>> 0;
}

export class Snapshot {
  #module;
  #stackPointer;
  #belowStack;
  #aboveStack;

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
    this.#stackPointer = module.___stack_pointer.value;
    // The stack grows downwards, and its free part is megabytes that need no copy.
    this.#belowStack = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
    this.#aboveStack = module.HEAPU8.slice(this.#stackPointer, heapEnd(module));
  }

  restore() {
    this.#module.HEAPU8.set(this.#belowStack);
    this.#module.HEAPU8.set(this.#aboveStack, this.#stackPointer);
    this.#module.___stack_pointer.value = this.#stackPointer;
  }
}
