// Fills in the page, and draws a step whenever the controls ask for one.

import { element, fillInWords, jump, part, resume, setRun, startControls, withCode } from "../../../picture/src/page/controls.js";
import { drawBoards } from "./boards.js";
import { drawSentence } from "./sentence.js";
import { drawSource, startSource } from "./source.js";
import { depthOf, page, printedBy, stateAt, word } from "./state.js";
import { drawVariables } from "./variables.js";

let shownStep = 0;

/** @param {number} position */
function drawStep(position) {
  shownStep = position;
  const state = stateAt(position);
  const isAtFault = position === page.first_wrong?.step || (page.has_crashed && position === page.steps.length - 1);
  drawSentence(state, isAtFault);
  drawBoards(state);
  drawVariables(state);
  drawSource(state, isAtFault);
  part("output").textContent = printedBy(0, position);
}

function drawSummary() {
  fillInWords(page.words);
  for (const id of /** @type {const} */ (["title", "input", "expected", "actual"])) part(id).textContent = page[id];
  for (const id of ["input", "actual", "output"]) part(id).dataset.empty = word("nothing");
  part("source").textContent = page.file;
  part("summary").classList.toggle("right", page.is_right);
  part("verdict").append(...withCode(page.verdict));
  part("comparison").append(...withCode(page.comparison ?? ""));
  part("notes").append(...page.notes.map((note) => element("p", "", note)));
}

function offerFirstWrongCell() {
  const wrong = page.first_wrong;
  part("go-wrong").hidden = part("legend-differs").hidden = !wrong;
  if (!wrong) return;
  part("wrong-line").textContent = word("line", wrong.line);
  part("go-wrong").addEventListener("click", () => {
    // On a phone the boards lie below the first screen.
    if (part("boards").getBoundingClientRect().bottom > innerHeight) part("player").scrollIntoView();
    jump(wrong.step);
  });
}

function goToNextWrite() {
  const next = page.steps.findIndex((step, at) => at > shownStep && step.writes);
  jump(next < 0 ? page.steps.length : next);
}

function startPlayer() {
  for (const id of ["player", "stage", "keys"]) part(id).hidden = false;
  part("legend").hidden = page.boards.length === 0;
  part("data-pane").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.step) jump(Number(target.dataset.step));
  });
  offerFirstWrongCell();
  startSource(() => shownStep);
  setRun(page.steps.map(depthOf), drawStep);
  startControls({ KeyW: goToNextWrite });
  resume();
}

drawSummary();
if (page.steps.length > 0) startPlayer();
else part("no-steps").hidden = false;
