// Bundles the site, and lists its files for the service worker.
//
//   web/index.html, web/public/**      copied as they are
//   web/src/main.js                    main.js, with main.css if it imports styles, and chunks/ for `import()`
//   web/src/engine/workers/*.js        engine/*.js, beside the WebAssembly
//   Pyodide                            python/
//   web/src/service-worker.js          service-worker.js, in which `SITE` stands for what files.json holds

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

import { build } from "esbuild";

const dist = process.env.GRIDWRIGHT_DIST ?? "web/dist";
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

/** @type {import("esbuild").BuildOptions} */
const COMMON = { bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning" };

/** @param {string | Buffer} contents */
function hashOf(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 16);
}

/** Every file, with a hash of its own and one of all. A lazy file is needed only once Python is asked for. */
function listFiles() {
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" }).sort();
  const files = paths
    .filter((file) => statSync(path.join(dist, file)).isFile())
    .map((file) => {
      const contents = readFileSync(path.join(dist, file));
      const url = file.replaceAll(path.sep, "/");
      return { path: url, hash: hashOf(contents), bytes: contents.length, isLazy: url.startsWith("python/") };
    });
  return { version: hashOf(JSON.stringify(files)), files };
}

rmSync(dist, { recursive: true, force: true });
for (const file of PYODIDE_FILES) {
  cpSync(`node_modules/pyodide/${file}`, `${dist}/python/${file}`);
}
const COPIES = {
  "target/wasm/gridwright.wasm": "engine/gridwright.wasm",
  "web/index.html": "index.html",
  "web/public": ".",
};
for (const [from, to] of Object.entries(COPIES)) {
  if (existsSync(from)) cpSync(from, `${dist}/${to}`, { recursive: true });
  else console.warn(`${from} is missing`);
}

if (existsSync("web/src/engine/workers")) {
  await build({ ...COMMON, format: "esm", entryPoints: ["web/src/engine/workers/*.js"], outdir: `${dist}/engine` });
}
if (existsSync("web/src/main.js")) {
  await build({
    ...COMMON,
    format: "esm",
    entryPoints: ["web/src/main.js"],
    outdir: dist,
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    loader: { ".svg": "text", ".html": "text", ".txt": "text" },
  });
}

const site = JSON.stringify(listFiles());
writeFileSync(`${dist}/files.json`, site);
if (existsSync("web/src/service-worker.js")) {
  await build({ ...COMMON, entryPoints: ["web/src/service-worker.js"], outdir: dist, define: { SITE: site } });
}
