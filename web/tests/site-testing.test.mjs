// Choosing a problem, and testing a program on it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, RIGHT_MAZE, assertFitsWidth, button, code, paste, program, verdict, visit } from "./site.mjs";

test("a problem is found by its family, its number or its Korean name", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open();
    const cards = page.locator(".cards a");
    assert.equal(await cards.count(), 50);

    await button(page, "Matching").click();
    assert.deepEqual(await page.locator(".family h3").allTextContents(), ["Matching"]);

    await page.getByRole("searchbox").fill("zzzzzz");
    await page.getByText("No problem matches").waitFor();
    assert.equal(await cards.count(), 0);

    for (const query of ["7576", "토마토"]) {
      await page.getByRole("searchbox").fill(query);
      await page.keyboard.press("Enter");
      await page.locator(".statement").waitFor();
      assert.match(page.url(), /#test=tomato$/);
      assert.match(await page.locator(".heading").innerText(), /Baekjoon 7576 · tomato · 1 s, 256 MB/);
      await page.goBack();
    }
  }));

test("a wrong Python program is taken to its line, watched, mended and accepted", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open();
    await page.getByRole("link", { name: "Try a wrong program" }).click();
    const wrong = await code(page);
    assert.equal(await verdict(page), "Wrong answer");

    // On a slow machine the search for the line needs more than its usual time.
    while (await button(page, "Search longer").isVisible()) {
      await button(page, "Search longer").click();
      await page.locator("#test.primary").waitFor();
    }

    const listings = await page.locator("#result .listing pre").allTextContents();
    assert.deepEqual(listings, ["2 2\n10\n11", "3", "0"]);
    assert.ok(await page.locator("#result .drawing").evaluate((image) => image.decode().then(() => image.width)));
    assert.match(await page.locator(".finding h3").first().innerText(), /^Line 14:/);
    assert.equal(await page.locator(".at-fault").first().textContent(), wrong.split("\n")[13]);

    const replay = page.frameLocator("dialog iframe");
    await button(page, "Watch my program").click();
    await replay.getByText("queue.popleft()").first().waitFor();
    await button(page, "Close").click();
    await button(page, "Watch a correct search").click();
    await replay.getByRole("button").first().press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });

    await button(page, "Apply this change").first().click();
    const offered = await page.locator(".diff ins").first().textContent();
    assert.equal(await code(page), wrong.replace("if 0 <= r < n and 0 < c < m:", offered));
    assert.notEqual(await code(page), wrong);
    await button(page, "Undo the change").click();
    assert.equal(await code(page), wrong);
    await button(page, "Apply this change").first().click();
    assert.equal(await verdict(page), "Accepted");
    assert.equal(await page.locator(".at-fault").count(), 0);
  }));

for (const [language, problem, right, endless] of [
  ["Python", "maze", RIGHT_MAZE, "while True:\n    pass\n"],
  ["JavaScript", "tomato", program("tomato.js"), "for (;;) {}\n"],
]) {
  test(`an endless loop in ${language} is stopped, and then a right program is accepted`, () =>
    visit(DESKTOP, async ({ open }) => {
      const page = await open(`#test=${problem}`);
      await page.getByLabel("Language").selectOption(language);
      await paste(page, endless);
      // The page itself presses Stop as the cases start: from here, a slow machine might come too late.
      await page.evaluate(() => {
        const stage = document.getElementById("stage");
        const observer = new MutationObserver(() => {
          if (!stage.textContent.startsWith("Running")) return;
          observer.disconnect();
          setTimeout(() => document.getElementById("test").click(), 200);
        });
        observer.observe(stage, { childList: true });
      });
      assert.equal(await verdict(page), "You stopped the test before it had a verdict.");

      await paste(page, right);
      assert.equal(await verdict(page), "Accepted");
    }));
}

test("a syntax error is marked, and a program's output stays text", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=tomato");
    await page.getByLabel("Language").selectOption("JavaScript");
    await paste(page, "let a = 1;\nlet b = ;\n");
    assert.equal(await verdict(page), "Compile error");
    assert.equal(await page.locator(".at-fault").textContent(), "let b = ;");

    const markup = "<img src=x><b>bold</b>";
    await paste(page, `console.log("${markup}");\n`);
    assert.equal(await verdict(page), "Wrong answer");
    assert.equal(await page.locator("#result .listing.wrong pre").first().textContent(), markup);
    assert.equal(await page.locator('b, img[src="x"]').count(), 0);
  }));

test("the browser's limit is not shown as the program's fault", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=maze");
    await paste(page, `import numpy\n${RIGHT_MAZE}`);
    assert.equal(await verdict(page), "Not decided in the browser");
    assert.equal(await page.locator(".wrong, .at-fault").count(), 0);
    assert.equal(await page.locator(".command pre").last().textContent(), "gridwright test maze main.py");
  }));

test("code pasted from a blog loses its odd characters, and the user is told", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=tomato");
    await paste(page, "\ufeffif True:\r\n\u00a0\u00a0print(1)\u200b\r\n");
    assert.equal(await code(page), "if True:\n  print(1)\n");
    await page.getByText("non-breaking spaces").waitFor();
  }));

test("a compiled language gets the commands to test it", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=tomato");
    for (const [language, file] of Object.entries({
      C: "main.c",
      "C++": "main.cpp",
      Java: "Main.java",
      Rust: "main.rs",
    })) {
      await page.getByLabel("Language").selectOption({ label: language });
      const commands = await page.locator(".command pre").allTextContents();
      assert.deepEqual(commands, ["cargo install --locked --path .", `gridwright test tomato ${file}`]);
    }
  }));

test("on a phone, in Korean, a test's verdict comes into view and changes language", () =>
  visit({ ...PHONE, locale: "ko-KR" }, async ({ open }) => {
    const page = await open("#test=tomato");
    await page.getByLabel("언어").selectOption("JavaScript");
    await paste(page, program("tomato.js").replace("answer = -1", "answer = 0"));
    assert.equal(await verdict(page), "틀렸습니다");
    const banner = await page.locator("#result .verdict").boundingBox();
    assert.ok(banner.y >= 0 && banner.y + banner.height <= PHONE.viewport.height);
    await assertFitsWidth(page);

    await button(page, "올바른 탐색 보기").tap();
    const frame = await page.locator("dialog iframe").boundingBox();
    assert.equal(frame.width, PHONE.viewport.width);
    assert.ok(frame.height > 0.9 * PHONE.viewport.height);
    await button(page, "닫기").tap();

    await button(page, "English").tap();
    await page.getByRole("heading", { name: "Wrong answer" }).waitFor();
  }));
