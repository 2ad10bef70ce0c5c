// Marks the lines of findings in the editor.
//
// A mark follows its line as text is typed above it, and goes once the line itself changes.
// All come back when the code is again what was tested, as after an undo.

/** @import { Text, Transaction } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/**
 * @typedef {object} Marks
 * @property {string} source The code that the line numbers are of.
 * @property {{ line: number, label: string }[]} lines
 */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
export const setMarks = StateEffect.define();

/** @type {StateField<{ marks: Marks, decorations: DecorationSet }>} */
export const markedLines = StateField.define({
  create: () => ({ marks: /** @type {Marks} */ ({ source: "", lines: [] }), decorations: Decoration.none }),
  update(value, transaction) {
    const newMarks = transaction.effects.find((effect) => effect.is(setMarks))?.value;
    if (!newMarks && !transaction.docChanged) return value;
    const marks = newMarks ?? value.marks;
    if (transaction.newDoc.toString() === marks.source)
      return { marks, decorations: decorate(marks, transaction.newDoc) };
    return { marks, decorations: newMarks ? Decoration.none : follow(value.decorations, transaction) };
  },
  provide: (field) => EditorView.decorations.from(field, (value) => value.decorations),
});

/**
 * @param {Marks} marks
 * @param {Text} doc
 */
function decorate(marks, doc) {
  const numbers = new Set(marks.lines.map(({ line }) => line).filter((line) => line >= 1 && line <= doc.lines));
  const ranges = [...numbers].map((number) => {
    const labels = marks.lines.filter(({ line }) => line === number).map(({ label }) => label);
    const attributes = { class: "at-fault", "data-label": labels.join(", ") };
    return Decoration.line({ attributes }).range(doc.line(number).from);
  });
  return Decoration.set(ranges, true);
}

/**
 * @param {DecorationSet} decorations
 * @param {Transaction} transaction
 */
function follow(decorations, { changes, startState }) {
  /** @param {number} start */
  const isUntouched = (start) => !changes.touchesRange(start, startState.doc.lineAt(start).to);
  return decorations.update({ filter: isUntouched }).map(changes);
}
