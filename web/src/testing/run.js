// One test of one program, from its start to its report.

/** @import { Engine, Program, Progress, Report, Translated } from "../engine/api.ts" */

/** The time for the search for an edit, as on the command line. */
const USUAL_EDIT_SECONDS = 20;

export class Run {
  /** @type {Progress | null} Until the test ends. */
  progress = { stage: "loading", fraction: null };
  /** @type {Translated<Report> | null} A first one comes while the search for the line goes on. */
  report = null;
  /** @type {unknown} Why the engine gave up, if it did. */
  error = null;
  /** Whether the search for the line took all its time, as it may on a slow device. */
  ranOutOfTime = false;
  #stopping = new AbortController();

  /**
   * @param {Program} program
   * @param {number} [editSeconds]
   */
  constructor(program, editSeconds = USUAL_EDIT_SECONDS) {
    this.program = program;
    this.editSeconds = editSeconds;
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
    let refutedAt = Infinity;
    onChange();
    try {
      this.report = await engine.test(problem, this.program, {
        signal: this.#stopping.signal,
        editSeconds: this.editSeconds,
        onProgress: (progress) => {
          this.progress = progress;
          onChange();
        },
        onRefuted: (report) => {
          refutedAt = performance.now();
          this.report = report;
          onChange();
        },
      });
    } catch (error) {
      if (!this.wasStopped) this.error = error;
    }
    // This clock starts a little after the engine's.
    this.ranOutOfTime = (performance.now() - refutedAt) / 1000 > 0.9 * this.editSeconds;
    this.progress = null;
    onChange();
  }

  stop() {
    if (this.progress) this.#stopping.abort();
  }
}
