// A report's findings, with the edits that they offer.
//
// An edit's line numbers are those of the tested code. So it can be applied only to that, and undone only from its result.

/** @import { Finding, Report } from "../engine/api.ts" */
/** @import { Attempt, StartTest } from "./attempt.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Run } from "./run.js" */

import { t } from "../texts/index.js";
import { button, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prose } from "../ui/text.js";
import { changesOf, withEdit } from "./edits.js";
import { failingCase } from "./report.js";

/** How many times as long each further search is. */
const LONGER = 5;

/**
 * @param {Attempt} attempt
 * @param {Run} run
 * @param {Report} report
 * @param {StartTest} test
 */
export function findingsList(attempt, run, report, test) {
  const { counterexample, findings, behind } = report;
  if (!counterexample) return null;
  const tested = run.program.source;
  const hasEdit = findings.some((finding) => changesOf(finding).length > 0);
  const items = findings.map((finding, index) =>
    h(
      "li",
      { class: "finding" },
      h("h3", {}, h("span", {}, finding.line === null ? finding.title : t.findingAt(finding.line, finding.title))),
      excerpt(tested, finding),
      ...prose(finding.text),
      changesOf(finding).length > 0 && editActions(attempt.editor, tested, finding, `edit-${index}`, test),
    ),
  );
  return h(
    "div",
    { class: "card-body findings" },
    items.length > 0
      ? h("ol", {}, ...items)
      : h("p", { class: "soft" }, run.wasStopped ? t.stoppedSearch : t.noFindings),
    run.ranOutOfTime && !hasEdit && attempt.editor.source === tested && longerSearch(run, test),
    behind && behindObstacle(attempt, run, behind),
  );
}

/**
 * @param {Run} run
 * @param {StartTest} test
 */
function longerSearch(run, test) {
  const search = () => testFromResult(test, LONGER * run.editSeconds);
  return row(h("p", { class: "hint" }, t.outOfTime), button("search", t.searchLonger, search));
}

/**
 * A new test removes the button that started it, so the focus goes to the one that stops it.
 *
 * @param {StartTest} test
 * @param {number} [editSeconds]
 */
function testFromResult(test, editSeconds) {
  document.getElementById("test")?.focus({ preventScroll: true });
  test(editSeconds);
}

/**
 * The line that a finding is about; for an edit, each line before and after.
 *
 * @param {string} source
 * @param {Finding} finding
 */
function excerpt(source, finding) {
  if (finding.line === null) return null;
  const lines = source.split("\n");
  const changes = changesOf(finding);
  if (changes.length === 0) {
    return h("div", { class: "diff" }, h("span", { "data-line": finding.line }, lines[finding.line - 1]?.trim()));
  }

  // Deep code would spend a narrow column on its indent, so the part of it that all lines share is left out.
  const texts = changes.flatMap(({ line, replacement }) => [lines[line - 1], ...replacement.split("\n")]);
  const indent = Math.min(...texts.filter((text) => text.trim() !== "").map((text) => text.search(/\S/)));
  const rows = changes.flatMap(({ line, replacement }) => [
    h("del", { "data-line": `${line} −` }, lines[line - 1].slice(indent)),
    ...replacement.split("\n").map((text) => h("ins", { "data-line": `${line} +` }, text.slice(indent))),
  ]);
  return h("div", { class: "diff" }, ...rows);
}

/**
 * @param {Editor} editor
 * @param {string} tested
 * @param {Finding} finding
 * @param {string} id Apply and Undo share it, so that the focus passes from one to the other.
 * @param {StartTest} test
 */
function editActions(editor, tested, finding, id, test) {
  const edited = withEdit(tested, finding);
  if (editor.source === tested) {
    return row(button("check", t.applyEdit, () => editor.replace(edited), { id, class: "primary" }));
  }
  if (editor.source !== edited) return h("p", { class: "hint" }, t.editOutdated);
  return row(
    button("undo", t.undoEdit, () => editor.replace(tested), { id }),
    button("play", t.testAgain, () => testFromResult(test), { class: "primary" }),
  );
}

/**
 * How the program fares once it no longer reads a file or prints too much.
 *
 * @param {Attempt} attempt
 * @param {Run} run
 * @param {Report} behind
 */
function behindObstacle(attempt, run, behind) {
  const words = behind.verdict === "AC" ? t.behindPasses(behind.testsRun) : t.behindGets(behind.title);
  const evidence = behind.counterexample ? failingCase(attempt, run, behind.counterexample) : [];
  return h("div", { class: "stack" }, h("p", {}, h("strong", {}, words)), ...evidence);
}
