// Rewrites a program so that it can be ended from inside, with every line where it was.
//
//   while (a) { b }   becomes   while (a) { $step(1); b }     and likewise each function
//   queue.push(x)     becomes   $grow(queue).push(x)
//   catch (e) { a }   becomes   catch (e) { $caught(e); a }
//
// Ending the worker would do for time. But it would not tell a busy device from a slow program, nor the line.
// And a browser does not tell how much memory is used, though a queue that grows without end is a common bug.

/** @import { Node, Statement } from "acorn" */
/** @import { Meter } from "../meter.js" */

import { parse } from "acorn";
import { simple } from "acorn-walk";

import { limitBehind } from "../meter.js";

export const GUARD_NAMES = ["$step", "$grow", "$caught"];

/** The least that Node needs for an element of an array, and for one that is an object of its own. */
const NUMBER_BYTES = 8;
const OBJECT_BYTES = 48;
/** No shorter array comes near any limit. */
const LONG_ARRAY = 1 << 20;

/**
 * The source with its guards. It throws acorn's `SyntaxError`, whose `loc` has the line.
 *
 * @param {string} source
 */
export function guarded(source) {
  const tree = parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });
  /** @type {string[]} */
  const before = [];
  /** @type {string[]} */
  const after = [];
  // The walk reaches inner nodes first, so each wrapping goes around the earlier ones.
  /** @type {(node: Pick<Node, "start" | "end">, opening: string, closing: string) => void} */
  const wrap = ({ start, end }, opening, closing) => {
    before[start] = opening + (before[start] ?? "");
    after[end] = (after[end] ?? "") + closing;
  };
  /** @param {Node} node */
  const step = (node) => `$step(${node.loc?.start.line})`;
  /** @param {Node & { body: Statement }} loop */
  const guardLoop = (loop) => wrap(loop.body, `{${step(loop)};`, "}");

  simple(tree, {
    DoWhileStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    ForStatement: guardLoop,
    WhileStatement: guardLoop,
    CatchClause({ param, body }) {
      if (!param) wrap(body, "($error){$caught($error);", "}");
      if (param?.type === "Identifier") wrap(body, `{$caught(${param.name});`, "}");
    },
    Function({ body }) {
      if (body.type !== "BlockStatement") return wrap(body, `(${step(body)},`, ")");
      // "use strict" counts only at the very start.
      const start = body.body.findLast((statement) => "directive" in statement)?.end ?? body.start + 1;
      after[start] = `${after[start] ?? ""};${step(body)};`;
    },
    CallExpression({ callee }) {
      if (callee.type !== "MemberExpression" || callee.object.type === "Super") return;
      const text = source.slice(callee.start, callee.end);
      if (text.endsWith(".push") && !text.includes("?.")) wrap(callee.object, " $grow((", "))");
    },
  });
  const pieces = [...source.split(""), ""].map((unit, at) => (after[at] ?? "") + (before[at] ?? "") + unit);
  return pieces.join("").replace(/^#!/, "//");
}

/**
 * The functions that `GUARD_NAMES` stand for.
 *
 * @param {Meter} meter
 * @param {number} mostMemory
 * @param {((line: number) => void) | null} sample
 */
export function guards(meter, mostMemory, sample) {
  let stepsLeft = 0;
  /** @param {number} line */
  const poll = (line) => {
    // A program that catches the halt is halted again at its next step.
    const stride = meter.poll();
    if (sample && meter.isSampleDue()) sample(line);
    stepsLeft = stride;
  };
  /** @param {unknown[]} array */
  const weigh = (array) => {
    const last = array[array.length - 1];
    const isOwnObject = typeof last === "object" && last !== array[array.length - 2];
    if (array.length * (isOwnObject ? OBJECT_BYTES : NUMBER_BYTES) > mostMemory) meter.halt("out-of-memory");
  };

  /** @param {number} line */
  const step = (line) => {
    if (--stepsLeft <= 0) poll(line);
  };
  /** @param {unknown} target */
  const grow = (target) => {
    if (Array.isArray(target) && target.length > LONG_ARRAY) weigh(target);
    return target;
  };
  /**
   * A program that went on after a limit of the browser could print a wrong answer through no fault of its own.
   *
   * @param {unknown} error
   */
  const caught = (error) => {
    const limit = limitBehind(error);
    if (limit) meter.end(limit);
    if (meter.hasEnded) meter.poll();
  };
  return [step, grow, caught];
}

/**
 * Whether the source is right as a module, with `import` or a top-level `await`.
 *
 * @param {string} source
 */
export function isModule(source) {
  try {
    parse(source, { ecmaVersion: "latest", sourceType: "module" });
    return true;
  } catch {
    return false;
  }
}
