// The WebAssembly against the native command: the same problems, the same inputs for a seed, the same answers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { engine, native, problemNames, requests, valueOf } from "./engine.mjs";

const SEED = 12345;
const names = await problemNames();

test("the catalogue is that of `list`", () => {
  const listed = JSON.parse(native(["list", "--json"])).problems.map((problem) => problem.name);
  assert.deepEqual(names.toSorted(), listed.toSorted());
  assert.ok(names.length >= 50);
});

for (const name of names) {
  test(`${name} has the native input and answer for each kind of case`, async () => {
    const problem = await engine.problem(name, "en");
    assert.equal(problem.example.output, native(["solve", name], problem.example.input));
    assert.ok(problem.kinds.length > 0);
    for (const kind of problem.kinds) {
      const input = await engine.generate(name, kind.name, SEED);
      // A failure of `equal` would print megabytes.
      assert.ok(input === native(["gen", name, "--kind", kind.name, "--seed", `${SEED}`]), `the input of ${kind.name}`);
      const solution = valueOf(await engine.solve(name, input, "en"));
      assert.equal(solution.output, native(["solve", name], input), `the answer of ${kind.name}`);
      assert.equal(solution.remark, null);
      assert.match(solution.svg, /<svg/);
    }
  });

  test(`${name} replays its example`, async () => {
    const { example } = await engine.problem(name, "ko");
    assert.match(valueOf(await engine.replay(name, example.input, "ko")).html, /<html lang="ko"/);
  });
}

test("a problem is found by its name, its number, its Korean name or a slip", async () => {
  for (const query of ["tomato", "7576", "토마토", "tomatoe"]) {
    assert.equal((await engine.search(query))[0], "tomato", query);
  }
  assert.deepEqual(await engine.search("99999"), []);
  assert.equal(await engine.problem("nope", "en"), null);
});

test("none of this has asked for Python", () => {
  assert.ok(requests.includes("engine/gridwright.wasm.xz"));
  assert.deepEqual(requests.filter((file) => file.startsWith("python/")), []);
});
