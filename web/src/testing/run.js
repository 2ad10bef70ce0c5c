// One test of one program, from its start to its report.

/** @import { Engine, Program, Progress, Report, Translated } from "../engine/api.ts" */

export class Run {
  /** @type {Progress | null} Until the test ends. */
  progress = { stage: "loading", fraction: null };
  /** @type {Translated<Report> | null} A first one comes while the search for the line goes on. */
  report = null;
  /** @type {unknown} Why the engine gave up, if it did. */
  error = null;
  #stopping = new AbortController();

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  get wasStopped() {
    return this.#stopping.signal.aborted;
  }

  /**
   * @param {Engine} engine
   * @param {string} problem
   * @param {() => void} onChange
   */
  async start(engine, problem, onChange) {
    onChange();
    try {
      this.report = await engine.test(problem, this.program, {
        signal: this.#stopping.signal,
        onProgress: (progress) => {
          this.progress = progress;
          onChange();
        },
        onRefuted: (report) => {
          this.report = report;
          onChange();
        },
      });
    } catch (error) {
      if (!this.wasStopped) this.error = error;
    }
    this.progress = null;
    onChange();
  }

  stop() {
    if (this.progress) this.#stopping.abort();
  }
}
