// The lines that a finding is about, and the code with its edit made.

/** @import { Finding, Report } from "../engine/api.ts" */

/**
 * @param {Finding} finding
 * @returns {{ line: number, replacement: string }[]} In the order of the source. None if it offers no edit.
 */
export function changesOf({ line, replacement, others = [] }) {
  if (line === null || replacement === undefined) return [];
  return [{ line, replacement }, ...others].sort((a, b) => a.line - b.line);
}

/**
 * @param {string} source
 * @param {Finding} finding
 */
export function withEdit(source, finding) {
  const lines = source.split("\n");
  for (const { line, replacement } of changesOf(finding)) lines[line - 1] = replacement;
  return lines.join("\n");
}

/**
 * The lines to mark, the best first, each with the number of its finding.
 *
 * @param {Report} report
 */
export function linesAtFault({ syntaxError, findings }) {
  if (syntaxError?.line) return [{ line: syntaxError.line, label: "!" }];
  return findings.flatMap(({ line, others = [] }, index) => {
    const lines = line === null ? [] : [line, ...others.map((other) => other.line)];
    return lines.map((number) => ({ line: number, label: String(index + 1) }));
  });
}
