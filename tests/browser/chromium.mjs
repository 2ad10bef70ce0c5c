// What the browser tests share: the binary that GRIDWRIGHT names, a folder for its pages, and headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "replay-"));
export const gridwright = (...words) =>
  execFileSync(process.env.GRIDWRIGHT, ["--quiet", ...words], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 26 });
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `use` on a page in the folder, which must cause no error and no request. The window is as low as a phone's. */
export async function visit(file, width, use) {
  const url = pathToFileURL(join(folder, file)).href;
  const page = await browser.newPage({ viewport: { width, height: 720 } });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(complaints, []);
}
