// The page's controls: which run and which step are shown.

import { framesOf } from "./film.js";
import { element, figure, swatch } from "./panels.js";

/**
 * @import { Film, Frame, Panel } from "./film.js"
 * @typedef {{name: string, notes: string[], omitted: number | null, divergence: number | null, printed: string | null, film: Film}} Replay
 * @typedef {{title: string, source: string, account: string, code: string[], answer: string, words: Record<string, string>, replays: Replay[]}} Page
 */

/** How long a step is shown at 1×: time to read its sentence's start. */
const STEP_MILLISECONDS = 900;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Page} */
const page = JSON.parse(part("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (part("slider"));
const speed = /** @type {HTMLSelectElement} */ (part("speed"));

/** @type {Replay} */
let replay;
/** @type {Frame[]} */
let frames = [];
let position = 0;
/** @type {number | undefined} */
let timer;

/** @param {number} wanted */
function show(wanted) {
  const last = frames.length - 1;
  position = Math.max(0, Math.min(last, wanted));
  const { line, sentence, isFold, panels } = frames[position];
  /** @type {(panel: Panel) => string} */
  const homeOf = ([form]) => (form.kind === "graph" ? "graphs" : form.kind === "board" && form.is_main ? "boards" : "state");
  for (const id of ["boards", "graphs", "state"]) part(id).replaceChildren(...panels.filter((panel) => homeOf(panel) === id).map(figure));
  part("sentence").textContent = sentence;
  part("sentence").className = position === replay.divergence ? "divergence" : isFold ? "fold" : "";
  [...part("code").children].forEach((item, at) => (item.ariaCurrent = at === line ? "step" : "false"));
  slider.value = String(position);
  part("count").textContent = `${position + 1} / ${frames.length}`;
  part("result").hidden = position < last;
  for (const id of ["first", "back"]) part(id).ariaDisabled = String(position === 0);
  for (const id of ["forward", "over", "last"]) part(id).ariaDisabled = String(position === last);
}

function pause() {
  window.clearTimeout(timer);
  timer = undefined;
  part("play").classList.remove("playing");
}

function advance() {
  show(position === frames.length - 1 ? 0 : position + 1);
  timer = window.setTimeout(advance, STEP_MILLISECONDS / Number(speed.value));
  part("play").classList.add("playing");
  if (position === frames.length - 1) pause();
}

/** @param {number} wanted */
function jump(wanted) {
  pause();
  show(wanted);
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => jump(0),
  back: () => jump(position - 1),
  play: () => (timer === undefined ? advance() : pause()),
  forward: () => jump(position + 1),
  over() {
    const next = frames.findIndex((frame, at) => at > position && frame.depth <= frames[position].depth);
    jump(next < 0 ? frames.length : next);
  },
  last: () => jump(frames.length),
  slower: () => (speed.selectedIndex = Math.max(0, speed.selectedIndex - 1)),
  faster: () => (speed.selectedIndex = Math.min(speed.length - 1, speed.selectedIndex + 1)),
};

/** By the key's place, so that they work with a Korean keyboard layout too. @type {Record<string, string>} */
const keys = {
  Home: "first", ArrowLeft: "back", Space: "play", ArrowRight: "forward", KeyO: "over", End: "last", Minus: "slower", Equal: "faster",
};

/** @param {number} index */
function choose(index) {
  // The runs are the same up to where they part, so the correct one is entered there too.
  const before = replay?.divergence === position ? frames[position - 1] : undefined;
  replay = page.replays[index];
  frames = framesOf(replay.film);
  slider.max = String(frames.length - 1);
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
  for (const button of part("controls").querySelectorAll("button")) button.addEventListener("click", actions[button.id]);
  slider.addEventListener("input", () => jump(Number(slider.value)));
  document.addEventListener("keydown", (event) => {
    const isControlsOwn = event.target === speed || (event.code === "Space" && event.target instanceof HTMLButtonElement);
    if (!keys[event.code] || isControlsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[keys[event.code]]();
  });
  for (const id of ["player", "stage", "keys"]) part(id).hidden = false;
  part("what-if").hidden = page.replays.length < 2;
  choose(0);
}

for (const id of /** @type {const} */ (["title", "source", "account", "answer"])) part(id).textContent = page[id];
for (const node of document.querySelectorAll("[data-word]")) node.textContent = page.words[node.getAttribute("data-word") ?? ""];
if (page.replays.length > 0) {
  startPlayer();
} else {
  part("still").hidden = part("result").hidden = false;
  part("printed-box").hidden = true;
}
