// The whole judge in the browser: shrinking, named mistakes, findings, edits, watching, and Stop.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertVerdict, engine, judge, lineOf, native, page, program, valueOf } from "./engine.mjs";

/** The search ends at its first proved edit, so only a failing test waits this long. */
const EDIT_SECONDS = 120;
const EARLY_DAY = program("watched/early_day.py");
const lineWith = (source, words) => source.split("\n").findIndex((line) => line.includes(words)) + 1;

for (const [problem, mistake] of [
  ["maze", "depth-first"],
  ["game-map", "no-minus-one"],
  ["wall-breaker", "aliased-rows"],
]) {
  test(`${problem}: ${mistake} is refuted, shrunk and named`, async () => {
    const report = await judge(problem, "python", program(`wrong/${problem}/${mistake}.py`));
    assertVerdict(report, "WA");
    const { input, expected, actual, minimal, mistakes, svg } = report.counterexample;
    assert.equal(expected, native(["solve", problem], input));
    assert.notEqual(actual, expected);
    assert.ok(minimal);
    assert.deepEqual(mistakes, [mistake]);
    assert.match(svg, /<svg/);
  });
}

// An edit is offered only if it keeps the time limit, which these do with room to spare on a busy machine.
const PYTHON_MAZE = `n, m = map(int, input().split())
maze = [input() for _ in range(n)]
cells, queue = {(0, 0): 1}, [(0, 0)]
for r, c in queue:
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 < x < m and maze[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            queue.append((y, x))
print(cells.get((n - 1, m - 1)))
`;
for (const [language, problem, source, wrong] of [
  ["python", "maze", PYTHON_MAZE, "0 < x"],
  ["javascript", "tomato", program("tomato.js").replace("cell % m > 0", "cell % m > 1"), "cell % m > 1"],
]) {
  test(`an edit that is offered mends the program in ${language}`, async () => {
    const report = await judge(problem, language, source, EDIT_SECONDS);
    const edit = report.findings.find((finding) => finding.kind === "edit");
    assert.equal(edit?.line, lineWith(source, wrong), JSON.stringify(report.findings));
    const mended = source.split("\n").with(edit.line - 1, edit.replacement);
    assertVerdict(await judge(problem, language, mended.join("\n")), "AC");
  });
}

test("a debugging print is found, and the program behind it is judged", async () => {
  const source = program("wrong/maze/depth-first.py").replace("walk(0, 0, 1)", "print(maze)\nwalk(0, 0, 1)");
  const report = await judge("maze", "python", source);
  assert.equal(lineOf(report, "extra-output"), lineWith(source, "print(maze)"));
  assert.deepEqual(report.behind.counterexample.mistakes, ["depth-first"]);
});

test("a negative index is found", async () => {
  const report = await judge("tomato", "python", program("wrong/tomato/index-wraps.py"));
  assert.ok(lineOf(report, "negative-index") > 0, JSON.stringify(report.findings));
});

test("the line that writes the first wrong cell is found", async () => {
  const report = await judge("tomato", "python", EARLY_DAY);
  assert.equal(lineOf(report, "table-differs"), lineWith(EARLY_DAY, "# blamed"));
});

test("a program is watched, and users' text stays text", async () => {
  const source = `${EARLY_DAY}# </script><b id="own">\n`;
  const { html } = valueOf(await engine.watch("tomato", source, program("watched/box.txt"), "en"));
  assert.match(html, /tomatoes\[2\]\[2\]/);
  assert.doesNotMatch(html, /<b id="own">/);
});

test("a program that crashes or never ends is watched as far as it gets", async () => {
  for (const source of ["rows = []\nrows[0]\n", "rows = []\nwhile True: pass\n"]) {
    const { html } = valueOf(await engine.watch("maze", source, "2 2\n11\n11\n", "en"));
    assert.match(html, source.includes("while") ? /Time limit/ : /IndexError/);
  }
});

test("a program with a syntax error cannot be watched", async () => {
  const { error } = await engine.watch("maze", "n = 1\nif n\n", "2 2\n11\n11\n", "en");
  assert.deepEqual([error.text, error.place.line], ["source", 2]);
});

for (const [language, source] of Object.entries({ python: "while True: pass", javascript: "while (true);" })) {
  test(`Stop ends an endless loop in ${language}, and the next test runs`, async () => {
    const ending = await page.evaluate((program) => {
      const stop = new AbortController();
      const onProgress = ({ stage }) => stage === "hunting" && setTimeout(() => stop.abort(), 200);
      return window.engine.test("maze", program, { signal: stop.signal, onProgress }).catch((error) => error.name);
    }, { language, source });
    assert.equal(ending, "AbortError");
    assertVerdict(await judge("maze", language, ""), "WA");
  });
}

test("Stop during the search for the line keeps the counterexample", async () => {
  const report = await page.evaluate((source) => {
    const stop = new AbortController();
    return window.engine.test("tomato", { language: "python", source }, { signal: stop.signal, onRefuted: () => stop.abort() });
  }, EARLY_DAY);
  assertVerdict(report.en, "WA");
  assert.notEqual(report.ko.title, report.en.title);
});
