// The replay page: which run is shown, and what a step of it looks like.

import { describeChanges, differingCells } from "./changes.js";
import { element, fillInWords, jump, part, resume, setRun, startControls, withCode } from "./controls.js";
import { page } from "./data.js";
import { layOut } from "./layout.js";
import { drawLegend } from "./legend.js";
import { recall, remember } from "./memory.js";
import { fillInMenu, menu, runAt } from "./runs.js";

/** @import { Run } from "./runs.js" */

/** Below this scale the text of a picture could not be read, so it scrolls instead. */
const LEAST_PICTURE_SCALE = 0.72;

/** @type {Run} */
let shown;
let position = 0;

function drawSentence() {
  const { sentence, role, panels } = shown.frames[position];
  const isDivergence = position === shown.whatIf?.divergence;
  const before = shown.frames[position - 1]?.panels ?? [];
  const changes = role === "untold" ? (describeChanges(panels, before) ?? (isDivergence ? "" : page.words["goes-on"])) : "";
  part("sentence").textContent = `${sentence} ${changes}`.trim();
  part("sentence").className = isDivergence ? "divergence" : role;
}

/** At the step where the runs part, the cells that the correct one has otherwise. */
function ringedCells() {
  const { whatIf, frames, correctFrames } = shown;
  if (position !== whatIf?.divergence || whatIf.counterpart === null) return [];
  return differingCells(frames[position].panels, correctFrames[whatIf.counterpart].panels);
}

function drawStep() {
  const frame = shown.frames[position];
  const isLast = position === shown.frames.length - 1;
  const ringed = ringedCells();
  drawSentence();
  [...part("code").children].forEach((item, at) => (item.ariaCurrent = at === frame.line ? "step" : "false"));
  part("result").hidden = !isLast;
  drawLegend(frame, ringed.flat().length > 0);
  layOut(frame, shown.labelLength, ringed, !isLast || frame.line !== null);
}

/** @param {number} step */
function goToStep(step) {
  position = step;
  if (!shown.whatIf) remember("correct-step", step);
  drawStep();
  // On a page that is scrolled down, the controls would cover the answer.
  const isCovered = part("result").getBoundingClientRect().top < part("player").getBoundingClientRect().bottom - 1;
  if (!part("result").hidden && isCovered) scrollTo(0, 0);
}

function drawCode() {
  const omitted = shown.whatIf?.omitted;
  const lines = page.code.map((line, at) => {
    const text = line.trimStart();
    const item = element("li", "", text);
    item.style.setProperty("--indent", String(line.length - text.length));
    if (at === omitted?.line) {
      const start = text.lastIndexOf(omitted.words);
      item.replaceChildren(text.slice(0, start), element("del", "", omitted.words), text.slice(start + omitted.words.length));
    }
    return item;
  });
  part("code").replaceChildren(...lines);
  part("code-title").textContent = page.words[shown.whatIf ? "correct-code" : "code"];
}

/** A note's further lines are a drawing. @param {string} note */
function paragraphsOf(note) {
  const [text, ...drawing] = note.split("\n");
  return [element("p", "", ...withCode(text)), ...(drawing.length > 0 ? [element("pre", "", drawing.join("\n"))] : [])];
}

/** @param {number} index The run's position in the menu. */
function openRun(index) {
  shown = runAt(index);
  menu.selectedIndex = index;
  remember("run", index);
  const { whatIf, frames, notes, answer } = shown;
  drawCode();
  part("effect").textContent = whatIf?.effect ?? "";
  part("effect").className = part("printed").className = whatIf?.is_wrong ? "wrong" : "";
  part("notes").replaceChildren(...notes.flatMap(paragraphsOf));
  part("answer").textContent = answer;
  part("printed").replaceChildren(...(whatIf?.printed ?? []).map((block) => element("pre", "", block)));
  part("printed-box").hidden = !whatIf?.printed.length;
  setRun(frames.map((frame) => frame.depth), goToStep);
}

/** The correct run goes on where it was left. If that was its start, it goes to the what-if's step, for comparison. */
function stepToReturnTo() {
  const { whatIf } = shown;
  const left = recall("correct-step");
  if (left > 0 || whatIf?.base !== 0) return left;
  return position === whatIf.divergence ? (whatIf.counterpart ?? position) : position;
}

function switchRun() {
  const step = stepToReturnTo();
  openRun(menu.selectedIndex);
  jump(shown.whatIf ? (shown.whatIf.divergence ?? 0) : step);
}

function startPlayer() {
  for (const id of ["player", "stage", "keys"]) part(id).hidden = false;
  part("what-if").hidden = page.what_ifs.length === 0;
  fillInMenu();
  menu.addEventListener("change", switchRun);
  addEventListener("resize", drawStep);
  startControls();
  openRun(recall("run"));
  resume();
}

function showPicture() {
  part("still").hidden = part("result").hidden = false;
  part("printed-box").hidden = true;
  const picture = part("still").querySelector("svg");
  if (picture) picture.style.minWidth = `${LEAST_PICTURE_SCALE * picture.width.baseVal.value}px`;
  else part("too-large").textContent = page.words["no-picture"];
}

for (const id of /** @type {const} */ (["title", "source", "account", "answer"])) part(id).textContent = page[id];
fillInWords(page.words);
if (!page.is_solved) {
  part("answer").className = "unsolved";
  part("answer-title").textContent = page.words.result;
}
if (page.replays.length > 0) startPlayer();
else showPicture();
