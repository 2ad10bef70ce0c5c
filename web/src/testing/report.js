// A report's verdict, and the evidence for it.

/** @import { Counterexample, Report } from "../engine/api.ts" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Run } from "./run.js" */

import { fitsInLink, linkTo } from "../address.js";
import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { button, notice, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { drawing } from "../ui/drawing.js";
import { icon } from "../ui/icons.js";
import { showReplay } from "../ui/replay.js";
import { download } from "../ui/share.js";
import { MOST_SHOWN, listing, prose } from "../ui/text.js";
import { linesAtFault } from "./edits.js";
import { nativeCommands } from "./native.js";

/** In characters. */
const SHORT_ANSWER = 16;

const LOOKS = /** @type {const} */ ({
  right: { tone: "right", seal: "check" },
  wrong: { tone: "wrong", seal: "close" },
  // The browser's limit is neither, and must not look like the learner's fault.
  undecided: { tone: "undecided", seal: "info" },
});

/**
 * @param {Report} report
 * @param {boolean} isStale Whether the code has changed since the test.
 * @param {Editor} editor
 */
export function verdictBanner(report, isStale, editor) {
  const { verdict } = report;
  const { tone, seal } = verdict === "AC" ? LOOKS.right : verdict === "LIMIT" ? LOOKS.undecided : LOOKS.wrong;
  const line = linesAtFault(report).at(0)?.line;
  return h(
    "div",
    { class: `verdict ${tone}` },
    h("span", { class: "seal" }, icon(seal)),
    h("div", {}, h("h2", {}, report.title), h("p", {}, summary(report))),
    isStale && h("span", { class: "tag" }, t.codeChanged),
    !isStale &&
      line !== undefined &&
      button("code", t.goToLine(line), () => editor.goToLine(line), { id: "go-to-line" }),
  );
}

/**
 * @param {Attempt} attempt
 * @param {Run} run
 * @param {Report} report
 */
export function reportBody(attempt, run, report) {
  const { verdict, syntaxError, counterexample, browserLimits, unfinishedInput } = report;
  /** @type {Child[]} */
  const parts = [];
  if (verdict === "AC") parts.push(h("p", {}, t.noProof), passedKinds(report));
  if (syntaxError) parts.push(listing(t.errorMessage, syntaxError.message, "wrong"));
  if (counterexample) parts.push(...failingCase(attempt, run, counterexample));
  if (browserLimits.length > 0) parts.push(notice("info", ...browserLimits.flatMap(prose)));
  if (unfinishedInput) parts.push(listing(t.unfinishedInput, unfinishedInput));
  if (verdict === "LIMIT") parts.push(h("p", {}, t.testNatively), nativeCommands(attempt.problem, attempt.language));
  return h("div", { class: "card-body" }, ...parts);
}

/**
 * @param {Attempt} attempt
 * @param {Run} run
 * @param {Counterexample} counterexample
 * @returns {Child[]}
 */
export function failingCase(attempt, run, counterexample) {
  const { input, expected, actual, errors, minimal, svg, diagnosis } = counterexample;
  const given = listing(minimal ? t.smallestInput : t.failingInput, input, "input");
  const answers = [listing(t.expected, expected, "right"), listing(t.actual, actual, "wrong")];
  const picture = svg !== null && drawing(svg, t.drawingOfCase);
  // Short answers fit beside the drawing. Longer ones need the whole width, to be compared side by side.
  const areShort = Math.max(expected.length, actual.length) <= SHORT_ANSWER;
  return [
    h("div", { class: "case" }, h("div", { class: "listings" }, given, ...(areShort ? answers : [])), picture),
    !areShort && h("div", { class: "listings answers" }, ...answers),
    errors.trim() !== "" && listing(t.errorOutput, errors, "errors"),
    caseActions(attempt, run, input),
    diagnosis.length > 0 && h("div", { class: "diagnosis" }, h("h3", {}, t.diagnosis), ...diagnosis.flatMap(prose)),
  ];
}

/** @param {Report} report */
function summary({ verdict, testsRun, worstSeconds, counterexample }) {
  if (verdict === "AC") return t.allPassed(testsRun, worstSeconds);
  if (verdict === "LIMIT") return t.notYourFault;
  return counterexample ? `${t.failedOnCase(testsRun)} ${counterexample.evidence}` : t.didNotStart;
}

/** @param {Report} report */
function passedKinds({ passed }) {
  const kinds = passed.map(({ kind, count }) => h("li", { class: "tag" }, `${kind} × ${count}`));
  return h("div", { class: "stack" }, h("h3", {}, t.casesPassed), h("ul", { class: "row" }, ...kinds));
}

/**
 * @param {Attempt} attempt
 * @param {Run} run
 * @param {string} input
 */
function caseActions({ engine, problem }, run, input) {
  const { program } = run;
  const watchMine = () =>
    showReplay(
      t.watchMine,
      (signal) => engine.watch(problem, program.source, input, lang.get(), signal),
      run.progress ? t.waitingForTest : t.preparingReplay,
    );
  const watchCorrect = () => showReplay(t.watchCorrect, (signal) => engine.replay(problem, input, lang.get(), signal));
  const board = { play: problem, input };
  return row(
    program.language === "python" && button("eye", t.watchMine, watchMine),
    button("play", t.watchCorrect, watchCorrect, { id: "watch-correct" }),
    fitsInLink(board) && h("a", { class: "button", href: linkTo(board) }, icon("grid"), t.playWithInput),
    input.length > MOST_SHOWN && button("download", t.downloadInput, () => download(`${problem}.in`, input)),
  );
}
