// Opens the page of a learner's program in headless Chromium, for each recorder. `cargo test -- --ignored` runs this.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { folder, gridwright, visit } from "./chromium.mjs";

const watched = (name) => fileURLToPath(new URL(`../programs/watched/${name}`, import.meta.url));

function onPage(program, lang, width, use) {
  gridwright("explain", "tomato", watched("box.txt"), "--program", program, "--lang", lang, "-o", "page.html");
  return visit("page.html", width, use);
}

const litLine = (page) => page.textContent("#code [aria-current=step]");

for (const [file, lang, width, write, rightValue] of [
  ["early_day.py", "en", 1280, "tomatoes[2][2]: 0 → 3", "4"],
  ["early_day.java", "ko", 360, "tomatoes[2][2]: 0 → 3", "4"],
  ["early_day.cpp", "en", 360, "day[3][3]: -1 → 2", "3"],
]) {
  test(`${file} in ${lang}, ${width} wide`, () =>
    onPage(watched(file), lang, width, async (page) => {
      assert.deepEqual([await page.textContent("#expected"), await page.textContent("#actual")], ["5\n", "4\n"]);
      assert.equal(/[가-힣]/.test(await page.textContent("#comparison")), lang === "ko");

      await page.click("#go-wrong");
      const wrongStep = await page.inputValue("#slider");
      assert.match(await litLine(page), /blamed/);
      assert.ok((await page.textContent("#sentence")).includes(write));
      assert.equal(await page.locator("td.differs.written").count(), 1);
      assert.equal(await page.textContent(".truth td.twin"), rightValue);
      assert.match(await page.textContent("#stack"), /ripen\(\)/);
      assert.match(await page.textContent("#queues"), /queue|waiting/);
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));

      const stage = await page.innerHTML("#stage");
      await page.keyboard.press("ArrowLeft");
      assert.equal(await page.locator("td.differs").count(), 0);
      await page.keyboard.press("w");
      assert.equal(await page.innerHTML("#stage"), stage);
      assert.equal(await page.textContent("#output"), "");

      await page.reload();
      assert.equal(await page.inputValue("#slider"), wrongStep);

      await page.keyboard.press("End");
      assert.equal(await page.textContent("#output"), "4\n");
      await page.click(`td.differs[data-step="${wrongStep}"]`);
      assert.equal(await page.inputValue("#slider"), wrongStep);

      await page.keyboard.press("Home");
      await page.locator("#code li", { hasText: /^\s*ripen\(/ }).click();
      await page.keyboard.press("o");
      assert.doesNotMatch(await page.textContent("#stack"), /ripen\(\)/);
      assert.ok(Number(await page.inputValue("#slider")) > Number(wrongStep));
    }));
}

test("the learner's text stays text", () => {
  const markup = "</script><img src=x onerror=alert(1)><!-- controls -->$&";
  const file = "<img src=x onerror=alert(1)>.py";
  const source = `text = "${markup}"\nglobals()[text] = [[text]]\nqueue = {text}\nprint(text)\nraise ValueError(text)\n`;
  writeFileSync(join(folder, file), source);
  return onPage(file, "en", 1280, async (page) => {
    await page.keyboard.press("End");
    for (const part of ["#code", "#stack", "#queues", "#other-boards", "#output", "#actual", "#sentence"]) {
      assert.ok((await page.textContent(part)).includes(markup), part);
    }
    assert.equal(await page.textContent("#source"), file);
    assert.equal(await page.locator("img").count(), 0);
    assert.match(await litLine(page), /raise/);
  });
});
