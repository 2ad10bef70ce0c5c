// The replay page: which run is shown, and what a step of it looks like.

import { element, fillInWords, jump, part, setRun, startControls } from "./controls.js";
import { framesOf } from "./film.js";
import { figure, swatch } from "./panels.js";

/**
 * @import { Film, Frame, Panel } from "./film.js"
 * @typedef {{name: string, notes: string[], omitted: number | null, divergence: number | null, printed: string | null, film: Film}} Replay
 * @typedef {{title: string, source: string, account: string, code: string[], answer: string, words: Record<string, string>, replays: Replay[]}} Page
 */

/** @type {Page} */
const page = JSON.parse(part("data").textContent ?? "");

/** @type {Replay} */
let replay;
/** @type {Frame[]} */
let frames = [];
let position = 0;

/** @param {number} step */
function show(step) {
  position = step;
  const { line, sentence, isFold, panels } = frames[position];
  /** @type {(panel: Panel) => string} */
  const homeOf = ([form]) => (form.kind === "graph" ? "graphs" : form.kind === "board" && form.is_main ? "boards" : "state");
  for (const id of ["boards", "graphs", "state"]) part(id).replaceChildren(...panels.filter((panel) => homeOf(panel) === id).map(figure));
  part("sentence").textContent = sentence;
  part("sentence").className = position === replay.divergence ? "divergence" : isFold ? "fold" : "";
  [...part("code").children].forEach((item, at) => (item.ariaCurrent = at === line ? "step" : "false"));
  part("result").hidden = position < frames.length - 1;
}

/** @param {number} index */
function choose(index) {
  // The runs are the same up to where they part, so the correct one is entered there too.
  const before = replay?.divergence === position ? frames[position - 1] : undefined;
  replay = page.replays[index];
  frames = framesOf(replay.film);
  setRun(frames.map((frame) => frame.depth), show);
  [...part("replays").children].forEach((button, at) => (button.ariaPressed = String(at === index)));
  [...part("code").children].forEach((item, at) => item.classList.toggle("omitted", at === replay.omitted));
  part("notes").replaceChildren(...replay.notes.map((note) => element("p", "", note)));
  part("printed-box").hidden = replay.printed === null;
  part("printed").textContent = replay.printed;
  jump(replay.divergence ?? (before && frames[position - 1]?.sentence === before.sentence ? position : 0));
}

function startPlayer() {
  for (const line of page.code) {
    const item = element("li", "", line.trimStart());
    item.style.setProperty("--indent", String(line.length - line.trimStart().length));
    part("code").append(item);
  }
  page.replays.forEach(({ name }, index) => {
    part("replays").appendChild(element("button", "", name)).addEventListener("click", () => choose(index));
  });
  const tones = new Set(page.replays.flatMap(({ film }) => film.values.map((value) => value[1])));
  for (const item of part("legend").querySelectorAll("li")) {
    item.prepend(swatch(item.dataset.tone ?? ""));
    item.hidden = !tones.has(item.dataset.tone);
  }
  startControls();
  for (const id of ["player", "stage", "keys"]) part(id).hidden = false;
  part("what-if").hidden = page.replays.length < 2;
  choose(0);
}

for (const id of /** @type {const} */ (["title", "source", "account", "answer"])) part(id).textContent = page[id];
fillInWords(page.words);
if (page.replays.length > 0) {
  startPlayer();
} else {
  part("still").hidden = part("result").hidden = false;
  part("printed-box").hidden = true;
}
