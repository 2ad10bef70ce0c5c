// What a page keeps across a reload: a few numbers, for this tab only.
//
// A sandboxed frame has no storage, and throws when asked for it. There the numbers last only until a reload.

/** Tells this page from another one, even if that was written to the same file. */
function pageFingerprint() {
  const data = document.getElementById("data")?.textContent ?? "";
  let hash = 0;
  for (let at = 0; at < data.length; at++) hash = (Math.imul(hash, 31) + data.charCodeAt(at)) | 0;
  return hash;
}

const memoryPrefix = `gridwright-${pageFingerprint()}-`;
/** @type {Map<string, number>} */
const remembered = new Map();

/** @type {(name: string, value: number) => void} */
export function remember(name, value) {
  remembered.set(name, value);
  try {
    sessionStorage.setItem(memoryPrefix + name, String(value));
  } catch {
    // The map has it.
  }
}

/** The number that was remembered, or 0. @type {(name: string) => number} */
export function recall(name) {
  try {
    return Number(sessionStorage.getItem(memoryPrefix + name)) || 0;
  } catch {
    return remembered.get(name) ?? 0;
  }
}
