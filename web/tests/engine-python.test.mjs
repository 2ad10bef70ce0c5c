// Python in the browser: programs behave as on the judge, and the browser's limits are never held against them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertUndecided, assertVerdict, judge, lineOf, page } from "./engine.mjs";

/** Defines `solve`, which takes the words of an input of `maze`. */
const SOLVE = `
def solve(words):
    n, m, maze = int(words[0]), int(words[1]), words[2:]
    cells, queue = {(0, 0): 1}, [(0, 0)]
    for r, c in queue:
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in cells:
                cells[y, x] = cells[r, c] + 1
                queue.append((y, x))
    return cells[n - 1, m - 1]
`;
const ANSWER = "print(solve(open(0).read().split()))\n";
const withSolve = (code) => judge("maze", "python", `import os, sys\n${SOLVE}\n${code}`);
const alone = (source) => judge("maze", "python", source);

const RIGHT = {
  "input()": "n, m = input().split()\nprint(solve([n, m] + [input() for _ in range(int(n))]))",
  "sys.stdin.readline": "print(solve(''.join(iter(sys.stdin.readline, '')).split()))",
  "a loop over sys.stdin": "print(solve([word for line in sys.stdin for word in line.split()]))",
  "open(0)": ANSWER,
  "/dev/stdin": "print(solve(open('/dev/stdin').read().split()))",
  "./dev/stdin": "print(solve(open('./dev/stdin').read().split()))",
  "sys.stdin.buffer": "sys.stdout.buffer.write(b'%d\\n' % solve(sys.stdin.buffer.read().decode().split()))",
  "os.read and os.write": "os.write(1, b'%d' % solve(os.read(0, os.fstat(0).st_size).decode().split()))",
  "exit()": `${ANSWER}exit()\nprint(0)`,
  "sys.exit(0) in a function": `def main():\n    ${ANSWER}    sys.exit(0)\nmain()\nprint(0)`,
  "os._exit": `${ANSWER}sys.stdout.flush()\nos._exit(0)\nprint(0)`,
  "atexit": `import atexit\n@atexit.register\ndef main():\n    ${ANSWER}`,
  "a thread with a large stack": `import threading
threading.stack_size(1 << 27)
def main():
    ${ANSWER}    exit()
thread = threading.Thread(target=main)
thread.start()
thread.join()`,
  "setrecursionlimit and 50,000 calls": `sys.setrecursionlimit(10 ** 9)
def down(depth):
    return depth and down(depth - 1)
down(50_000)
${ANSWER}`,
  "sys.maxsize as infinity": `assert sys.maxsize > 10 ** 18\n${ANSWER}`,
  "the state of a module, a built-in and a file, which no other case may see": `import builtins, math
assert not hasattr(math, "seen") and not hasattr(builtins, "seen") and not os.path.exists("seen")
assert sys.getrecursionlimit() == 1000
math.seen = builtins.seen = open("seen", "w")
sys.setrecursionlimit(2000)
${ANSWER}`,
};
for (const [what, code] of Object.entries(RIGHT)) {
  test(`a right program with ${what} is accepted`, async () => assertVerdict(await withSolve(code), "AC"));
}

const UNDECIDED = {
  "deep recursion through lru_cache": [
    /stack/,
    `import functools
sys.setrecursionlimit(10 ** 6)
@functools.lru_cache(None)
def down(depth):
    return depth and down(depth - 1)
try:
    down(5000)
except BaseException:
    print("caught")`,
  ],
  "a standard module that is missing here": [/import resource/, "import resource"],
  "a package that some judges have": [/import numpy/, "import numpy"],
  "an integer that a 64-bit Python takes": [/does not work/, "import array\narray.array('l', [1 << 40])"],
  "a wait that nothing ends": [/lasted too long/, "import time\ntime.sleep(1000)"],
};
for (const [what, [reason, code]] of Object.entries(UNDECIDED)) {
  test(`${what} is the browser's limit`, async () => {
    const report = await withSolve(`${code}\n${ANSWER}`);
    assertUndecided(report, reason);
    assert.match(report.unfinishedInput, /^\d+ \d+\n/);
    assertVerdict(await withSolve(ANSWER), "AC");
  });
}

test("right answers, of which one comes after the limit, are not decided", async () => {
  const report = await withSolve(`import time
words = open(0).read().split()
time.sleep(5.5 * (words == ["2", "2", "11", "11"]))
print(solve(words))`);
  assertUndecided(report, /Every answer was right/);
});

test("a syntax error has its line", async () => {
  const report = await alone("n = 1\nif n\n    pass\n");
  assertVerdict(report, "CE");
  assert.equal(report.syntaxError.line, 2);
});

test("a crash has its line, and a traceback of the learner's frames alone", async () => {
  const report = await alone("def first(row):\n    return row[0]\nfirst([])\n");
  assertVerdict(report, "RE");
  assert.equal(lineOf(report, "crash"), 2);
  assert.deepEqual(new Set(report.counterexample.errors.match(/File "[^"]*"/g)), new Set(['File "Main.py"']));
});

test("a misspelt module and Python's own limit on recursion are the program's faults", async () => {
  for (const [source, error] of [
    ["import collection", /ModuleNotFoundError/],
    ["def down():\n    down()\ndown()", /RecursionError/],
  ]) {
    const report = await alone(source);
    assertVerdict(report, "RE");
    assert.match(report.counterexample.errors, error);
  }
});

test("an endless loop is timed out at its line, though it catches everything", async () => {
  const report = await alone("try:\n    while True: n = 1\nexcept BaseException:\n    print(1)\n");
  assertVerdict(report, "TLE");
  assert.equal(lineOf(report, "slow-line"), 2);
});

test("a flood of output is cut off", async () => {
  assertVerdict(await alone("while True:\n    print('again' * 100)\n"), "OLE");
});

test("runaway memory is cut off", async () => {
  assertVerdict(await alone("queue = []\nwhile True:\n    queue.append([0] * 1000)\n"), "MLE");
  assertVerdict(await withSolve(ANSWER), "AC");
});

test("a program finds neither the site's storage nor the network", async () => {
  assertVerdict(await alone("import js"), "RE");
  const worker = page.workers().findLast((worker) => worker.url().endsWith("python/runner.js"));
  const names = ["postMessage", "caches", "indexedDB", "fetch", "Worker"];
  assert.deepEqual(await worker.evaluate((names) => names.filter((name) => name in globalThis), names), ["postMessage"]);
});
