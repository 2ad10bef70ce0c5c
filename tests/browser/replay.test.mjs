// Opens each problem's replay page in headless Chromium. `cargo test -- --ignored` runs this and sets GRIDWRIGHT.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, gridwright, visit } from "./chromium.mjs";
import { faultsOnScreen } from "./screen.mjs";

const PHONE = 390;

/** Runs `use` on the page for an input. */
async function onPage(problem, input, use, { lang = "en", file = "input.txt", width = 1200 } = {}) {
  writeFileSync(join(folder, file), input);
  gridwright("explain", problem, file, "--lang", lang, "-o", "page.html");
  await visit("page.html", width, (page) => use(page, gridwright("solve", problem, file)));
}

const frame = async (page) => (await page.textContent("#sentence")) + (await page.innerHTML("#stage"));
const position = async (page) => Number(await page.inputValue("#slider"));
const example = (problem) => gridwright("show", problem, "--example");
const correctRun = "correct";

/** What cannot be seen or read in the correct run, and at the two ends of each what-if. */
async function faultsOfAllRuns(page) {
  const faults = await page.evaluate(faultsOnScreen, 12);
  for (let index = 1; index < (await page.locator("#replays option").count()); index++) {
    await page.selectOption("#replays", { index });
    faults.push(...(await page.evaluate(faultsOnScreen, 0)));
  }
  return faults;
}

for (const { name } of JSON.parse(gridwright("list", "--json")).problems) {
  for (const [lang, width] of [["en", 1200], ["ko", 360], ["en", PHONE]]) {
    const stepsAndEnds = async (page, answer) => {
      const frames = [];
      for (let step = 0; step < 6; step++) {
        frames.push(await frame(page));
        await page.keyboard.press("ArrowRight");
      }
      assert.equal(new Set(frames).size, frames.length);
      assert.equal(await page.locator("#code [aria-current=step]").count(), 1);
      assert.equal(/[가-힣]/.test(await page.textContent("#sentence")), lang === "ko");
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
      for (const earlier of frames.reverse()) {
        await page.click("#back");
        assert.equal(await frame(page), earlier);
      }
      assert.equal(await page.isVisible("#answer"), false);
      await page.keyboard.press("End");
      assert.ok(await page.isVisible("#answer"));
      assert.equal(await page.textContent("#answer"), answer);
      assert.deepEqual(await faultsOfAllRuns(page), []);
    };
    test(`${name} in ${lang}, ${width} wide`, () => onPage(name, example(name), stepsAndEnds, { lang, width }));
  }
}

test("play, pause, the slider and stepping over", () =>
  onPage("queens", "5", async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("o");
    assert.match(await page.textContent("#sentence"), /Everything with a queen on \(1, 1\)/);
    await page.fill("#slider", "3");
    await page.selectOption("#speed", "40");
    await page.click("#play");
    await page.waitForFunction(() => globalThis.document.getElementById("slider").value > 8);
    await page.click("#play");
    const paused = await position(page);
    await page.waitForTimeout(200);
    assert.equal(await position(page), paused);
  }));

test("every step of robot fits a phone", () =>
  onPage("robot", example("robot"), async (page) => assert.deepEqual(await page.evaluate(faultsOnScreen, 1000), []), {
    lang: "ko",
    width: PHONE,
  }));

for (const [problem, input] of [
  ["wall-breaker", `12 12\n${"000000000000\n".repeat(12)}`],
  ["rooks-walls", `10\n${".X.X.X.X.X\nX.X.X.X.X.\n".repeat(5)}`],
  ["queens", "16"],
]) {
  test(`a large board of ${problem} can be read on a phone`, () =>
    onPage(problem, input, async (page) => assert.deepEqual(await page.evaluate(faultsOnScreen, 20), []), { width: PHONE }));
}

test("the keys work after a click on a button or a menu", () =>
  onPage("queens", "5", async (page) => {
    const isPlaying = () => page.locator("#play.playing").count();
    for (const control of ["#forward", "#speed", "#slider", "#replays"]) {
      if (control === "#forward") await page.click(control);
      else await page.focus(control);
      const before = await position(page);
      await page.keyboard.press("ArrowRight");
      assert.equal(await position(page), before + 1, control);
      await page.keyboard.press("Space");
      assert.equal(await isPlaying(), 1, control);
      await page.keyboard.press("Space");
      assert.equal(await isPlaying(), 0, control);
    }
    assert.deepEqual([await page.inputValue("#speed"), await page.inputValue("#replays")], ["1", correctRun]);
  }));

test("the step survives a reload, and a look at a what-if", () =>
  onPage("queens", "5", async (page) => {
    await page.fill("#slider", "30");
    const before = await frame(page);
    await page.reload();
    assert.equal(await frame(page), before);

    await page.selectOption("#replays", "no-undo");
    await page.keyboard.press("ArrowRight");
    const mistaken = await frame(page);
    await page.reload();
    assert.equal(await frame(page), mistaken);
    await page.keyboard.press("End");
    await page.selectOption("#replays", correctRun);
    assert.equal(await frame(page), before);
  }));

test("the page works in a sandboxed frame, which has no storage", async () => {
  writeFileSync(join(folder, "input.txt"), "4");
  gridwright("explain", "queens", "input.txt", "-o", "page.html");
  const quoted = readFileSync(join(folder, "page.html"), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const host = `<meta charset="utf-8"><iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${quoted}"></iframe>`;
  writeFileSync(join(folder, "host.html"), host);
  await visit("host.html", 1200, async (page) => {
    const inner = await (await page.waitForSelector("iframe")).contentFrame();
    await inner.click("#forward");
    await page.keyboard.press("ArrowRight");
    await inner.waitForFunction(() => globalThis.document.getElementById("slider").value === "2");
    await inner.selectOption("#replays", "no-undo");
    await inner.selectOption("#replays", correctRun);
    assert.equal(await position(inner), 2);
  });
});

test("a mistake opens where it parts from the correct run", () =>
  onPage("sudoku", gridwright("gen", "sudoku", "--kind", "few-solutions"), async (page, answer) => {
    await page.selectOption("#replays", "no-return-true");
    const divergence = await position(page);
    assert.equal(await page.textContent("#code [aria-current=step] del"), "return true");
    await page.keyboard.press("ArrowLeft");
    const shared = await page.innerHTML("#boards");
    await page.click("#last");
    const grids = await page.locator("#printed pre").count();
    assert.ok(grids > 1);
    assert.match(await page.textContent("#sentence"), new RegExp(`prints ${grids} grids in place of 1`));
    assert.equal(await page.textContent("#answer"), answer);
    await page.selectOption("#replays", correctRun);
    await page.fill("#slider", String(divergence - 1));
    assert.equal(await page.innerHTML("#boards"), shared);
  }));

test("a mistake that the board hides is shown on another, and the page says so", () =>
  onPage("sudoku", gridwright("gen", "sudoku", "--kind", "one-blank"), async (page, answer) => {
    await page.selectOption("#replays", "no-undo");
    assert.match(await page.textContent("#effect"), /Your input hides it/);
    await page.click("#last");
    assert.notEqual(await page.textContent("#answer"), answer);
  }));

test("a broken wall stays on the second map", () =>
  onPage("wall-breaker", "1 4\n0100\n", async (page) => {
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.locator("#boards figure:nth-child(2) .broken").count(), 1);
    assert.match(await page.textContent("#legend"), /a broken wall/);
  }));

test("a clashing Sudoku shows its board, and no answer in green", async () => {
  writeFileSync(join(folder, "clash.txt"), `5 0 0 5 0 0 0 0 0\n${"0 0 0 0 0 0 0 0 0\n".repeat(8)}`);
  assert.throws(() => gridwright("explain", "sudoku", "clash.txt", "-o", "page.html"), { status: 1 });
  await visit("page.html", PHONE, async (page) => {
    assert.deepEqual(await page.locator("#boards .label.bad").allTextContents(), ["5", "5"]);
    assert.deepEqual(await page.evaluate(faultsOnScreen, 0), []);
    const colour = await page.locator("#answer").evaluate((node) => globalThis.getComputedStyle(node).backgroundColor);
    const [red, green] = colour.match(/\d+/g).map(Number);
    assert.ok(red > green, colour);
  });
});

test("a long search is folded, and ends on the true answer", () =>
  onPage("queens", "14", async (page, answer) => {
    assert.match(await page.textContent("#notes"), /folded, and the rest was not counted/);
    await page.click("#last");
    assert.equal(await page.textContent("#answer"), answer);
  }));

test("a large board gets its picture, and a file name stays text", () => {
  const file = "<img src=x onerror=alert(1)><!--<script>$&.txt";
  const check = async (page, answer) => {
    assert.ok(await page.isVisible("#still svg"));
    assert.equal(await page.textContent("#answer"), answer);
    assert.ok((await page.textContent("#source")).endsWith(file));
  };
  return onPage("robot", gridwright("gen", "robot", "--kind", "snake"), check, { file });
});
