// The learner's source, with the line that has just run lit.

import { element, jump, part } from "../../../picture/src/page/controls.js";
import { page } from "./state.js";

/** @import { State } from "./state.js" */

const TAB = "    ";
const MOST_INDENT = 40;

const KEYWORDS =
  "and|as|auto|bool|boolean|break|case|catch|char|class|const|continue|def|do|double|elif|else|except|final|for|from|" +
  "global|if|import|in|int|is|lambda|long|namespace|new|nonlocal|not|or|private|public|return|static|struct|switch|" +
  "throws|try|typedef|using|void|while|with|yield";

/** Colours by a line's own text. That is only a help to the eye, so it needs no grammar. */
const TOKEN = new RegExp(
  `(?<comment>${/\.py$/i.test(page.file) ? "#.*" : "//.*|/\\*.*?(?:\\*/|$)"})` +
    `|(?<literal>"(?:\\\\.|[^"\\\\])*"|'(?:\\\\.|[^'\\\\])*'|\\b(?:\\d\\w*|[Tt]rue|[Ff]alse|None|null)\\b)` +
    `|(?<keyword>\\b(?:${KEYWORDS})\\b)`,
  "g",
);

/** @param {string} line */
function coloured(line) {
  const item = element("li", "");
  let end = 0;
  for (const match of line.matchAll(TOKEN)) {
    const [sort] = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined) ?? [""];
    item.append(line.slice(end, match.index), element("span", sort, match[0]));
    end = match.index + match[0].length;
  }
  item.append(line.slice(end));
  return item;
}

/** @param {() => number} position The step that is shown. */
export function startSource(position) {
  const linesRun = new Set(page.steps.map((step) => step.line));
  page.source.forEach((text, index) => {
    const line = index + 1;
    const item = part("code").appendChild(coloured(text.trimStart()));
    const indent = text.slice(0, text.length - text.trimStart().length).replaceAll("\t", TAB);
    item.style.setProperty("--indent", String(Math.min(indent.length, MOST_INDENT)));
    item.classList.toggle("never", !linesRun.has(line));
    item.classList.toggle("blamed", line === page.first_wrong?.line);
    item.addEventListener("click", () => {
      if (!linesRun.has(line) || !document.getSelection()?.isCollapsed) return;
      const later = page.steps.findIndex((step, at) => at > position() && step.line === line);
      jump(later >= 0 ? later : page.steps.findIndex((step) => step.line === line));
    });
  });
}

/**
 * @param {State} state
 * @param {boolean} isAtFault
 */
export function drawSource({ position, frames }, isAtFault) {
  const code = part("code");
  const { line } = page.steps[position];
  const callers = new Set(frames.slice(1, -1).map((frame) => frame.line));
  code.classList.toggle("at-fault", isAtFault);
  [...code.children].forEach((item, index) => {
    item.ariaCurrent = index + 1 === line ? "step" : "false";
    item.classList.toggle("caller", callers.has(index + 1));
  });
  // Only the source scrolls, and only when it must, so that a loop does not shake the page.
  const lit = code.children[line - 1];
  if (!(lit instanceof HTMLElement)) return;
  const inView = Math.min(code.clientHeight, Math.max(innerHeight - code.getBoundingClientRect().top, code.clientHeight / 2));
  const top = lit.offsetTop - code.scrollTop;
  if (top < 0 || top + lit.offsetHeight > inView) code.scrollTop = lit.offsetTop - (inView - lit.offsetHeight) / 2;
}
