// A JavaScript program that fills the heap ends only its own frame.
//
// Playwright takes the crash of any frame for the page's. So Chromium runs by itself here, and the page reports
// by asking the server for a file whose name is its result.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { CHROMIUM, serveBarePage } from "./engine-page.mjs";

// The long limit of `queens` gives the heap time to fill.
const SCRIPT = `
  const judge = async (source) => (await engine.test("queens", { language: "javascript", source }, { editSeconds: 0 })).en;
  const greedy = await judge("for (let list; ; ) list = [list, Array(10_000).fill(0.5)];");
  const next = await judge("console.log(0)");
  fetch("result/" + encodeURIComponent(JSON.stringify([greedy.verdict, greedy.browserLimits[0], next.verdict])));`;
const FLAGS = [
  ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--remote-debugging-pipe"],
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

test("a heap that fills unseen is the browser's limit, and the next test runs", { timeout: 240_000 }, async (context) => {
  const server = await serveBarePage(SCRIPT);
  const profile = mkdtempSync(path.join(tmpdir(), "gridwright-"));
  // With its debugging pipe open, a headless Chromium stays until it is ended.
  const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
  const browser = spawn(CHROMIUM, [...FLAGS, `--user-data-dir=${profile}`, `${server.url}bare.html`], { stdio });
  const ended = once(browser, "exit");
  context.after(async () => {
    browser.kill();
    await ended;
    await server.close();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });

  const result = () => server.requests.find((file) => file.startsWith("result/"));
  while (!result()) await setTimeout(100, null, { signal: context.signal });
  const [verdict, reason, nextVerdict] = JSON.parse(decodeURIComponent(result().slice("result/".length)));
  assert.deepEqual([verdict, nextVerdict], ["LIMIT", "WA"]);
  assert.match(reason, /memory/);
});
