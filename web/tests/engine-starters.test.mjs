// Each starter reads all of its problem's input, and keeps what it has read. They run on the real Python and Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { assertVerdict, engine, judge, problemNames } from "./engine.mjs";

/** For each language: the command, the code that prints a variable as JSON, and the code that prints what is unread. */
const LANGUAGES = {
  python: {
    command: ["python3", "-c"],
    variables: /^ *([\w, ]+) = /gm,
    show: (name) => `print(__import__("json").dumps(globals().get("${name}", [])))`,
    showRest: `print("rest:", sys.stdin.read().strip())`,
  },
  javascript: {
    command: [process.execPath, "-e"],
    variables: /const \[?([\w, ]+)\]? = /g,
    show: (name) => `console.log(JSON.stringify(typeof ${name} === "undefined" ? [] : ${name}))`,
    showRest: `console.log("rest:", lines.slice(next).join("").trim())`,
  },
};
const OWN_NAMES = ["answer", "input", "lines"];

function assertReads(starter, { command, variables, show, showRest }, input) {
  const declared = [...starter.matchAll(variables)].flatMap(([, names]) => names.split(", "));
  const shows = declared.filter((name) => !OWN_NAMES.includes(name)).map(show);
  const source = `${starter.replace(/(print|console\.log)\(answer\)/, shows.join("; "))}\n${showRest}`;
  const lines = execFileSync(command[0], [command[1], source], { input, encoding: "utf8" }).trimEnd().split("\n");
  assert.equal(lines.pop(), "rest:");

  const glued = input.replace(/\s/g, "");
  const kept = lines.map((line) => [JSON.parse(line)].flat(Infinity).map(String).join(""));
  for (const value of kept) assert.ok(glued.includes(value), `${value} is not in the input`);
  // The count of cases, or the line that ends them, need not be kept.
  const longestEnding = "000".length;
  assert.ok(kept.join("").length >= glued.length - longestEnding, `only ${kept} is kept`);
}

for (const name of await problemNames()) {
  test(`the starters of ${name} read its input`, async () => {
    const problem = await engine.problem(name, "en");
    const generated = await engine.generate(name, "random", 7);
    for (const [language, starter] of Object.entries(problem.starters)) {
      if (problem.function) {
        const report = await judge(name, language, starter);
        assertVerdict(report, "WA");
        assert.equal(report.counterexample.actual, "0\n");
      } else {
        assertReads(starter, LANGUAGES[language], problem.example.input);
        assertReads(starter, LANGUAGES[language], generated);
      }
    }
  });
}
