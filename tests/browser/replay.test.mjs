// Opens each problem's replay page in headless Chromium. `cargo test -- --ignored` runs this and sets GRIDWRIGHT.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, gridwright, visit } from "./chromium.mjs";

/** Runs `use` on the page for an input. */
async function onPage(problem, input, use, { lang = "en", file = "input.txt", width = 1200 } = {}) {
  writeFileSync(join(folder, file), input);
  gridwright("explain", problem, file, "--lang", lang, "-o", "page.html");
  await visit("page.html", width, (page) => use(page, gridwright("solve", problem, file)));
}

const frame = async (page) => (await page.textContent("#sentence")) + (await page.innerHTML("#stage"));
const position = async (page) => Number(await page.inputValue("#slider"));
const example = (problem) => gridwright("show", problem, "--example");

for (const { name } of JSON.parse(gridwright("list", "--json")).problems) {
  for (const [lang, width] of [["en", 1200], ["ko", 360]]) {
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

test("a mistake opens where it parts from the correct run", () =>
  onPage("sudoku", gridwright("gen", "sudoku", "--kind", "few-solutions"), async (page, answer) => {
    await page.click("#replays button:has-text('return true')");
    const divergence = await position(page);
    assert.match(await page.textContent("#code .omitted[aria-current=step]"), /return true/);
    await page.keyboard.press("ArrowLeft");
    const shared = await page.innerHTML("#boards");
    await page.click("#last");
    assert.ok((await page.textContent("#printed")).length >= 2 * answer.length);
    assert.equal(await page.textContent("#answer"), answer);
    await page.click("#replays button:has-text('correct')");
    await page.fill("#slider", String(divergence - 1));
    assert.equal(await page.innerHTML("#boards"), shared);
  }));

test("a board that hides a mistake says so", () =>
  onPage("sudoku", gridwright("gen", "sudoku", "--kind", "one-blank"), async (page) => {
    await page.click("#replays button:has-text('undo')");
    assert.match(await page.textContent("#notes"), /does not expose/);
  }));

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
