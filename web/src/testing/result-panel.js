// Follows a test: its progress, and then its report.

/** @import { Attempt, StartTest } from "./attempt.js" */
/** @import { Run } from "./run.js" */

import { lang } from "../settings.js";
import { t } from "../texts/index.js";
import { notice } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { failureNotice } from "../ui/failure.js";
import { findingsList } from "./findings.js";
import { LANGUAGES } from "./languages.js";
import { reportBody, verdictBanner } from "./report.js";

/**
 * @param {Attempt} attempt
 * @param {StartTest} test
 * @param {AbortSignal} signal
 */
export function resultPanel(attempt, test, signal) {
  const announcement = h("p", { class: "unseen", role: "status" });
  const stage = h("span", { id: "stage" });
  const bar = h("progress", { "aria-labelledby": "stage" });
  const progress = h("div", { class: "progress" }, stage, bar);
  const banner = region();
  const body = region();
  const findings = region();
  const card = h("section", { id: "result", class: "card", "aria-label": t.result });
  card.append(banner.element, progress, body.element, findings.element);

  function show() {
    const { run, editor } = attempt;
    card.hidden = run === null;
    if (!run) return;

    const report = run.report?.[lang.get()];
    const isRunning = run.progress !== null;
    const isStale = editor.source !== run.program.source;
    progress.hidden = !isRunning;
    stage.textContent = stageOf(run);
    if (typeof run.progress?.fraction === "number") bar.value = run.progress.fraction;
    else bar.removeAttribute("value");

    const news = [report?.title, stageOf(run)].filter(Boolean).join(". ");
    if (announcement.textContent !== news) announcement.textContent = news;

    banner.update([run, report, isRunning, isStale], () =>
      report ? verdictBanner(report, isStale, editor) : !isRunning && endWithoutReport(run),
    );
    // The last report repeats the first one's case. Drawing that again would make it flicker.
    body.update(
      [run, report?.verdict, report?.counterexample?.input],
      () => report && reportBody(attempt, run, report),
    );
    findings.update(
      [report, isRunning, editor.source],
      () => report && !isRunning && findingsList(attempt, run, report, test),
    );
  }

  show();
  attempt.addEventListener("change", show, { signal });
  return h("div", {}, announcement, card);
}

/** A part of the panel that is made anew only when something that it depends on has changed. */
function region() {
  const element = h("div");
  /** @type {unknown[]} */
  let shown = [];
  return {
    element,
    /**
     * @param {unknown[]} dependencies
     * @param {() => import("../ui/dom.js").Child} make
     */
    update(dependencies, make) {
      if (dependencies.some((dependency, index) => dependency !== shown[index])) fill(element, make());
      shown = dependencies;
    },
  };
}

/** @param {Run} run */
function stageOf({ progress, program, wasStopped }) {
  if (!progress) return wasStopped ? t.stopped : "";
  return progress.stage === "loading" ? t.loadingLanguage(LANGUAGES[program.language].name) : t.stages[progress.stage];
}

/** @param {Run} run */
function endWithoutReport(run) {
  const words = run.wasStopped ? notice("info", h("p", {}, t.stoppedTest)) : failureNotice(run.error);
  return h("div", { class: "card-body" }, words);
}
