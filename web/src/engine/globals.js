// Takes globals away from a worker that runs a learner's program.

/** What reaches the site's storage, another host, or a new worker that has all this again. */
export const POWERS = [
  ...["BroadcastChannel", "caches", "indexedDB", "navigator"],
  ...["EventSource", "fetch", "importScripts", "WebSocket", "WebTransport", "XMLHttpRequest"],
  ...["SharedWorker", "Worker"],
];

/** @param {string[]} names */
export function removeGlobals(names) {
  // Most are defined on a prototype of the global object.
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of names) Reflect.deleteProperty(scope, name);
  }
}
