// What a visitor downloads before Python is asked for.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DIST } from "./server.mjs";

const MOST_BYTES = 1_200_000;

test("all but Python is under 1.2 MB, gzipped", (context) => {
  const { files } = JSON.parse(readFileSync(path.join(DIST, "files.json"), "utf8"));
  const eager = [...files.filter((file) => !file.isLazy).map((file) => file.path), "service-worker.js"];
  const sizes = eager.map((file) => gzipSync(readFileSync(path.join(DIST, file))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(eager.includes("engine/gridwright.wasm.xz"));
  assert.ok(total < MOST_BYTES, `${total} bytes; \`web/build --quick\` is larger than the real site`);
});
