// A board to paint, the same board as text, and the answer, all kept in step.
//
// The text is what counts. The engine reads it into cells, and writes painted cells back into it.
// The address holds the text and the options, so a reload keeps them and the address is a link to them.

/** @import { Address } from "../address.js" */
/** @import { Board, Failure, Result, Solution } from "../engine/api.ts" */
/** @import { Visit } from "../page.ts" */
/** @import { Child } from "../ui/dom.js" */

import { linkTo, rewriteAddress } from "../address.js";
import { t } from "../texts/index.js";
import { row, tool } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { copyLink } from "../ui/share.js";
import { Answer } from "./answer.js";
import { Painter } from "./painter.js";

/** @typedef {Record<string, string>} Fields The `input`, and a puzzle's options. */

/**
 * @typedef {object} Puzzle
 * @property {Address} page
 * @property {Fields} example
 * @property {Record<string, string>} meanings What the symbols stand for, where that is known.
 * @property {(input: string) => Promise<Result<Board | null>>} read
 * @property {(board: Board, input: string) => Promise<string>} write Is given the input that the board was read from.
 * @property {(fields: Fields, signal: AbortSignal) => Promise<Result<Solution>>} solve
 */

/** A pause in typing or painting, after which the answer follows. */
const PAUSE_MILLISECONDS = 120;

const MOST_UNDOS = 100;

/** @type {Map<string, Fields>} Each page's board, for when the user comes back to it. */
const lastFields = new Map();

export class Playground {
  #text = h("textarea", { id: "input", rows: 9, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  #whyNoBoard = h("p", { class: "hint" });
  #answer = new Answer((failure) => this.#showPlace(failure));
  #painter;
  #puzzle;
  #signal;
  #readFrom = "";
  /** Counts changes of the input, so that a reply about an earlier one can be dropped. */
  #revision = 0;
  #timer = 0;
  /** @type {string[]} The inputs at which the user has paused, for Undo. */
  #history = [];

  /**
   * @param {Visit} visit
   * @param {Puzzle} puzzle
   */
  constructor({ address, signal }, puzzle) {
    this.#puzzle = puzzle;
    this.#signal = signal;
    this.#painter = new Painter(puzzle.meanings, (board) => this.#write(board));
    const given = address.input === undefined ? lastFields.get(linkTo(puzzle.page)) : address;
    /** @type {Fields} */
    this.fields = Object.fromEntries(
      Object.entries(puzzle.example).map(([name, value]) => [name, given?.[name] ?? value]),
    );

    this.#text.value = this.fields.input;
    this.#text.addEventListener("input", () => this.setInput(this.#text.value));
    addEventListener("paste", (event) => this.#paste(event), { signal });
    signal.addEventListener("abort", () => this.#answer.stop());
    if (given) this.#remember();
  }

  /**
   * Reads the first board, starts its search, and lays everything out.
   *
   * @param {{ sources: Child[], options?: Child, key?: Child, actions?: Child[] }} controls
   *   Those that give another board; those that change the task; what the symbols mean; what stands by the answer.
   */
  async layOut({ sources, options, key, actions = [] }) {
    await this.#read();
    this.#solve();
    const undo = tool("undo", t.undo, () => this.#undo());
    const share = tool("link", t.copyLink, () => copyLink({ ...this.#puzzle.page, ...this.fields }));
    const boardCard = h(
      "section",
      { class: "card" },
      h("div", { class: "bar" }, h("h2", {}, t.board), row(...sources, row(undo, share))),
      h("div", { class: "card-body" }, options, this.#whyNoBoard, this.#painter.element),
    );
    const answerCard = h(
      "section",
      { class: "card answer-card" },
      h("div", { class: "bar" }, h("h2", {}, t.solution), row(...actions)),
      h("div", { class: "card-body" }, this.#answer.element),
    );
    const textCard = h(
      "section",
      { class: "card" },
      h("div", { class: "card-body" }, key, h("label", { class: "hint", for: "input" }, t.asText), this.#text),
    );
    return h("div", { class: "playground" }, boardCard, answerCard, textCard);
  }

  /** @param {string} input */
  setInput(input) {
    this.#revision++;
    if (this.#text.value !== input) this.#text.value = input;
    this.setOptions({ input });
    this.#read();
  }

  /** @param {Fields} fields */
  setOptions(fields) {
    if (this.#signal.aborted) return;
    this.fields = { ...this.fields, ...fields };
    this.#remember();
    this.#answer.stop();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#solve(), PAUSE_MILLISECONDS);
  }

  /** @param {ClipboardEvent} event */
  #paste({ target, clipboardData }) {
    const isInField = target instanceof Element && target.matches('textarea, [type="number"]');
    const pasted = clipboardData?.getData("text/plain");
    if (isInField || !pasted) return;
    // A text field rewrites line ends, and the places of faults must be those in its text.
    this.#text.value = pasted;
    this.setInput(this.#text.value);
  }

  #undo() {
    if (this.#history.length > 1 && this.#history.at(-1) === this.fields.input) this.#history.pop();
    this.setInput(this.#history.at(-1) ?? this.fields.input);
  }

  #remember() {
    lastFields.set(linkTo(this.#puzzle.page), this.fields);
    rewriteAddress({ ...this.#puzzle.page, ...this.fields });
  }

  #solve() {
    const { fields } = this;
    if (this.#history.at(-1) !== fields.input) this.#history = [...this.#history, fields.input].slice(-MOST_UNDOS);
    if (!this.#signal.aborted) this.#answer.follow((signal) => this.#puzzle.solve(fields, signal));
  }

  async #read() {
    const revision = this.#revision;
    const { input } = this.fields;
    const board = await this.#puzzle.read(input);
    if (revision !== this.#revision) return;

    // The old board stays in sight, but painting on it would overwrite what is being typed.
    this.#painter.element.inert = !board.ok;
    if (board.ok && board.value) {
      this.#readFrom = input;
      this.#painter.show(board.value);
      fill(this.#whyNoBoard);
    } else if (board.ok) {
      fill(this.#painter.element);
      fill(this.#whyNoBoard, t.nothingToPaint);
    } else {
      fill(this.#whyNoBoard, board.error.kind === "refused" ? board.error.message : t.cannotPaint);
    }
  }

  /** @param {Board} board */
  async #write(board) {
    const revision = ++this.#revision;
    const input = await this.#puzzle.write(board, this.#readFrom);
    if (revision !== this.#revision) return;
    this.#text.value = input;
    this.setOptions({ input });
  }

  /** @param {Failure} failure */
  #showPlace({ text, place }) {
    const field = document.getElementById(text ?? "input");
    if (!place || !(field instanceof HTMLTextAreaElement)) return;
    field.focus();
    field.setSelectionRange(place.from, place.to);
  }
}
