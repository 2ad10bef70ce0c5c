// Saved code and links. The records and links here are written out, since users hold them: add to them, change none.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, answerIs, button, code, paste, stored, visit } from "./site.mjs";

const KEY = "gridwright/code/tomato/python";
const RECORD = '{"version":1,"source":"print(\\"토마토\\")\\n"}';
const SOURCE = 'print("토마토")\n';
const CODE_LINK = "#test=tomato&language=python&code=print%281+%2B+2%29%0A&v=1";
const INPUT_LINK = "#play=tomato&input=3+2%0A1+0+0%0A0+0+0%0A&v=1";

/** A tab of the problem, opened by a user who already has this record. */
async function openWith(open, record, address = "#test=tomato") {
  const home = await open();
  await home.evaluate(([key, record]) => localStorage.setItem(key, record), [KEY, record]);
  await home.close();
  return open(address);
}

test("code is stored in the form of version 1, per problem and language, and outlives a reload", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=tomato");
    assert.deepEqual(await stored(page), {});
    await paste(page, SOURCE);
    assert.deepEqual(await stored(page), { [KEY]: RECORD });

    await page.getByLabel("Language").selectOption("JavaScript");
    await paste(page, "// mine");
    await page.reload();
    assert.equal(await code(page), "// mine");
    await page.getByLabel("Language").selectOption("Python");
    assert.equal(await code(page), SOURCE);
    assert.match(await code(await open("#test=maze")), /input|stdin/);
  }));

test("a record of version 1 is read", () =>
  visit(DESKTOP, async ({ open }) => {
    assert.equal(await code(await openWith(open, RECORD)), SOURCE);
  }));

for (const [name, record, words] of [
  ["a later version's record", '{"version":2,"files":["print(2)"]}', /later version/],
  ["a damaged record", '{"version":1,"sour', /cannot be read/],
]) {
  test(`${name} is left alone until the user says otherwise`, () =>
    visit(DESKTOP, async ({ open }) => {
      const page = await openWith(open, record);
      await paste(page, SOURCE);
      assert.match(await page.getByRole("alert").innerText(), words);
      assert.equal((await stored(page))[KEY], record);
      await button(page, "Overwrite it").click();
      assert.equal((await stored(page))[KEY], RECORD);
    }));
}

test("a tab does not overwrite what another has saved", () =>
  visit(DESKTOP, async ({ open }) => {
    const first = await open("#test=tomato");
    const second = await open("#test=tomato");
    await paste(second, SOURCE);
    await first.getByText("Another tab has saved").waitFor();
    await paste(first, "# first");
    assert.equal((await stored(first))[KEY], RECORD);

    await button(first, "Use the other tab's code").click();
    assert.equal(await code(first), SOURCE);
    await button(first, "Undo").click();
    assert.equal(await code(first), "# first");
  }));

test("full storage is reported, and saving resumes once there is room", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=tomato");
    await page.evaluate(() => {
      let filler = "";
      for (let size = 1 << 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {
          // Too much: half of it may fit.
        }
      }
    });
    await paste(page, SOURCE);
    assert.match(await page.getByRole("alert").innerText(), /not being saved/);

    await page.evaluate(() => localStorage.removeItem("filler"));
    await button(page, "Try again").click();
    assert.deepEqual(await stored(page), { [KEY]: RECORD });
    assert.equal(await page.getByRole("alert").textContent(), "");
  }));

test("with storage switched off the editor works, and says that nothing is saved", () =>
  visit(DESKTOP, async ({ open, context }) => {
    await context.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    });
    const page = await open("#test=tomato");
    await paste(page, SOURCE);
    assert.equal(await code(page), SOURCE);
    assert.match(await page.getByRole("alert").innerText(), /not being saved/);
  }));

test("a link's code is shown, but neither run nor saved", () =>
  visit(DESKTOP, async ({ open, server }) => {
    const page = await openWith(open, RECORD, CODE_LINK);
    assert.equal(await code(page), "print(1 + 2)\n");
    await page.getByText("Ready for use offline").waitFor();
    assert.equal(await page.locator("#result").isHidden(), true);
    assert.equal(server.requests.filter((file) => file.startsWith("python/")).length, 0);

    await paste(page, "print(4)");
    await page.reload();
    assert.equal(await code(page), "print(4)");
    assert.equal((await stored(page))[KEY], RECORD);

    await page.getByRole("link", { name: "Open my code" }).click();
    await page.getByText("This code came with a link").waitFor({ state: "detached" });
    assert.equal(await code(page), SOURCE);
  }));

test("a link's code replaces saved code only after a question, and can be undone", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await openWith(open, RECORD, CODE_LINK);
    page.once("dialog", (question) => question.dismiss());
    await button(page, "Save as my code").click();
    assert.equal((await stored(page))[KEY], RECORD);

    page.once("dialog", (question) => question.accept());
    await button(page, "Save as my code").click();
    await page.getByText("This code came with a link").waitFor({ state: "detached" });
    assert.equal((await stored(page))[KEY], '{"version":1,"source":"print(1 + 2)\\n"}');
    await button(page, "Undo").click();
    assert.equal((await stored(page))[KEY], RECORD);
  }));

test("links of version 1 are read, and written the same", () =>
  visit({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, async ({ open, server }) => {
    for (const [link, answer] of [
      [CODE_LINK, null],
      [INPUT_LINK, "3"],
      ["#own=tile&input=...%0A...%0A&pieces=domino&repeat=yes&flips=yes&goal=count&v=1", "3"],
      ["#own=route&input=S..%0A..G%0A&moves=knight&turns=yes&v=1", "1"],
      ["#own=sudoku&input=.234%0A3412%0A2143%0A432.%0A&v=1", "1234\n3412\n2143\n4321"],
    ]) {
      const page = await open(link);
      if (answer !== null) await answerIs(page, answer);
      await button(page, "Copy link").click();
      await page.getByText("Link copied").waitFor();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), server.url + link);
      await page.close();
    }
  }));

test("of a link that is cut short or from a later version, only the page is opened", () =>
  visit(DESKTOP, async ({ open }) => {
    for (const [link, words] of [
      [CODE_LINK.slice(0, -12), /cut short/],
      [CODE_LINK.replace("v=1", "v=2"), /later version/],
    ]) {
      const page = await openWith(open, RECORD, link);
      assert.match(await page.locator("main > .notice").innerText(), words);
      assert.equal(await code(page), SOURCE);
    }
  }));

test("an unknown name in a link stays text", () =>
  visit(DESKTOP, async ({ open }) => {
    const page = await open("#test=<b>what</b>");
    assert.match(await page.locator("main").innerText(), /no problem or puzzle called “<b>what<\/b>”/);
  }));
