// The built engine on an empty page in headless Chromium, for the engine's tests and its benchmark.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";
import { chromium } from "playwright-core";

import { serve } from "./server.mjs";

export const CHROMIUM =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

/** Serves the site with `bare.html`, a page that starts `window.engine` and then runs this script. */
export async function serveBarePage(script = "") {
  const entry = fileURLToPath(new URL("../src/engine/index.js", import.meta.url));
  const bundle = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
  const html = `<!doctype html><link rel="icon" href="data:,"><body><script type="module">
    import { startEngine } from "./bare.js";
    window.engine = startEngine();
    ${script}
  </script>`;
  return serve({ "bare.html": html, "bare.js": bundle.outputFiles[0].text });
}

/**
 * `engine` has the methods of `api.ts`, for arguments that are plain data. Within `page` it is `window.engine`.
 * `complaints` grows by each message on the console, uncaught error and request to another host.
 */
export async function openEngine() {
  const server = await serveBarePage();
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

  const page = await browser.newPage();
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(server.url) && !url.startsWith("blob:")) complaints.push(url);
  });
  await page.goto(`${server.url}bare.html`);

  /** @type {(call: { method: string, values: unknown[] }) => unknown} */
  const inPage = ({ method, values }) => Reflect.get(window, "engine")[method](...values);
  const engine = new Proxy(/** @type {import("../src/engine/api.ts").Engine} */ ({}), {
    get(_engine, method) {
      return (/** @type {unknown[]} */ ...values) => page.evaluate(inPage, { method: String(method), values });
    },
  });
  const close = async () => {
    await browser.close();
    await server.close();
  };
  return { engine, page, browser, complaints, requests: server.requests, close };
}
