// The code editor: CodeMirror, with the site's colours and keys.

/** @import { Language } from "../engine/api.ts" */
/** @import { Marks } from "./marks.js" */

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { markedLines, setMarks } from "./marks.js";
import { cleanPasting } from "./pasting.js";

const SYNTAX = {
  python: [pythonLanguage, indentUnit.of("    ")],
  javascript: [javascriptLanguage, indentUnit.of("  ")],
};

/** Ctrl+Enter starts a test, on the whole page. */
const KEYS = [...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab];

export class Editor {
  #view;

  /**
   * @param {Language} language
   * @param {string} source
   * @param {() => void} onChange
   */
  constructor(language, source, onChange) {
    this.#view = new EditorView({
      doc: source,
      extensions: [
        SYNTAX[language],
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        highlightActiveLineGutter(),
        highlightSpecialChars(),
        bracketMatching(),
        indentOnInput(),
        history(),
        keymap.of(KEYS),
        markedLines,
        cleanPasting,
        EditorView.contentAttributes.of({
          "aria-labelledby": "code-label",
          "aria-describedby": "code-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
      ],
    });
  }

  get element() {
    return this.#view.dom;
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /**
   * Puts other code in, as one step of the undo history.
   *
   * @param {string} source
   */
  replace(source) {
    const { doc } = this.#view.state;
    const old = doc.toString();
    if (source === old) return;
    // The start that both share is left alone, so the cursor and an undo stay near the change.
    let from = 0;
    while (from < old.length && old[from] === source[from]) from++;
    this.#view.dispatch({
      changes: { from, to: doc.length, insert: source.slice(from) },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
    });
  }

  undo() {
    undo(this.#view);
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** @param {number} number */
  goToLine(number) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const anchor = line.to - line.text.trimStart().length;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  /**
   * Scrolls a line into the editor's view, and leaves the page and the focus where they are.
   *
   * @param {number} number
   */
  reveal(number) {
    const { state, scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(state.doc.line(Math.min(number, state.doc.lines)).from);
    scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  focus() {
    this.#view.focus();
  }
}
