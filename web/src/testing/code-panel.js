// The editor with its tools, and the button that starts and stops a test.

/** @import { Attempt } from "./attempt.js" */
/** @import { Obstacle } from "./draft.js" */

import { t } from "../texts/index.js";
import { button, notice, row, tool } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { copyLink, download } from "../ui/share.js";
import { LANGUAGES } from "./languages.js";

/**
 * @param {Attempt} attempt
 * @param {object} parts
 * @param {string} parts.starter What Start over puts in.
 * @param {HTMLElement} parts.chooser The menu of languages.
 * @param {HTMLElement} [parts.note] What stands above the code.
 * @param {() => void} test
 * @param {AbortSignal} signal
 */
export function codePanel(attempt, { starter, chooser, note }, test, signal) {
  return h(
    "section",
    { class: "card code-panel" },
    h("h2", { id: "code-label", class: "unseen" }, t.yourCode),
    h("div", { class: "bar" }, chooser, tools(attempt, starter)),
    note,
    savingAlert(attempt, signal),
    attempt.editor.element,
    h(
      "div",
      { class: "bar" },
      h("p", { id: "code-keys", class: "hint" }, t.editorKeys),
      testButton(attempt, test, signal),
    ),
  );
}

/**
 * @param {Attempt} attempt
 * @param {string} starter
 */
function tools(attempt, starter) {
  const { editor, problem, language } = attempt;
  const startOver = () => {
    if (!attempt.holdsOtherThan(starter) || confirm(t.confirmStartOver)) editor.replace(starter);
  };
  return row(
    tool("undo", t.undo, () => editor.undo()),
    tool("reset", t.startOver, startOver),
    tool("download", t.download, () => downloadCode(attempt)),
    tool("link", t.copyLink, () => copyLink({ test: problem, language, code: editor.source })),
  );
}

/** @param {Attempt} attempt */
function downloadCode({ language, editor }) {
  download(LANGUAGES[language].file, editor.source);
}

/**
 * One button for both, so that the focus stays on it.
 *
 * @param {Attempt} attempt
 * @param {() => void} test
 * @param {AbortSignal} signal
 */
function testButton(attempt, test, signal) {
  const isRunning = () => Boolean(attempt.run?.progress);
  const toggle = () => (isRunning() ? attempt.run?.stop() : test());
  const element = h("button", { id: "test", type: "button", onclick: toggle });

  function show() {
    const label = isRunning() ? t.stop : t.test;
    if (element.textContent === label) return;
    element.className = isRunning() ? "large" : "large primary";
    fill(element, icon(isRunning() ? "stop" : "play"), label);
  }

  /** @param {KeyboardEvent} event */
  function testOnShortcut(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    test();
  }

  show();
  attempt.addEventListener("change", show, { signal });
  addEventListener("keydown", testOnShortcut, { signal });
  return element;
}

/**
 * Says why the code is not being saved, for as long as that is so.
 *
 * @param {Attempt} attempt
 * @param {AbortSignal} signal
 */
function savingAlert(attempt, signal) {
  const element = h("div", { role: "alert" });
  /** @type {Obstacle | null} */
  let shown = null;

  function show() {
    const obstacle = attempt.draft?.obstacle ?? null;
    if (obstacle === shown) return;
    shown = obstacle;
    if (!obstacle && element.contains(document.activeElement)) attempt.editor.focus();
    fill(element, obstacle && notice("warning", h("p", {}, t.obstacles[obstacle]), remedies(attempt, obstacle)));
  }

  show();
  attempt.addEventListener("change", show, { signal });
  return element;
}

/**
 * @param {Attempt} attempt
 * @param {Obstacle} obstacle
 */
function remedies(attempt, obstacle) {
  const keepMine = () => attempt.keepMine();
  if (obstacle === "refused") {
    return row(
      button("download", t.downloadCode, () => downloadCode(attempt)),
      button(null, t.saveAgain, keepMine),
    );
  }
  if (obstacle === "other-tab") {
    return row(
      button(null, t.takeOtherTab, () => attempt.takeStored()),
      button(null, t.keepThisTab, keepMine),
    );
  }
  const downloadRecord = () => download(`${attempt.problem}-saved.txt`, attempt.draft?.record ?? "");
  return row(button("download", t.downloadStored, downloadRecord), button(null, t.overwriteStored, keepMine));
}
