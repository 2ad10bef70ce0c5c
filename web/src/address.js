// Where the user is. It is all after the `#`, which no server sees, so any static host serves every link.
//
//   #test=tomato&language=python&code=…&v=1     a problem, and code to offer
//   #play=tomato&input=…&v=1                    a problem, and an input
//   #own=tile&input=…&pieces=domino&v=1         one's own board, and its options
//
// Links outlive releases: keep reading these, and raise the version if a field changes its meaning.
// The version stands last, so that a link that was cut short is known by the lack of it.

/** @typedef {Record<string, string | undefined>} Address */

const VERSION = "1";

/** The fields that only name a page. A link of nothing else needs no version. */
const PAGE_FIELDS = ["test", "play", "own"];

/** Browsers take more, but little else that a link passes through does. */
const LONGEST_LINK = 60_000;

/** Browsers refuse a page that rewrites its address too often, as painting would. So after a burst, it waits for a pause. */
const BURST = { rewrites: 30, milliseconds: 30_000 };
const PAUSE_MILLISECONDS = 500;

/** @type {number[]} */
let recentRewrites = [];
/** @type {{ address: Address, timer: number } | null} */
let pendingRewrite = null;

addEventListener("popstate", cancelRewrite);
// Going back from a link must find the page as it was left.
addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("a")) finishRewrite();
});

/**
 * The present address. Of a link that cannot be trusted, only the page is kept.
 *
 * @returns {{ address: Address, flaw: "cut" | "later" | null }}
 */
export function readAddress() {
  if (pendingRewrite) return { address: pendingRewrite.address, flaw: null };
  const { v: version, ...address } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (version === VERSION || !carriesData(address)) return { address, flaw: null };
  return { address: pageOf(address), flaw: version ? "later" : "cut" };
}

/** @param {Address} address */
export function linkTo(address) {
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries(address)) {
    if (value !== undefined) fields.set(name, value);
  }
  if (carriesData(address)) fields.set("v", VERSION);
  return `#${fields}`;
}

/** @param {Address} address */
export function fitsInLink(address) {
  return linkTo(address).length <= LONGEST_LINK;
}

/**
 * Changes the address without leaving the page, so that a reload comes back to the same thing.
 *
 * @param {Address} address
 */
export function rewriteAddress(address) {
  cancelRewrite();
  pendingRewrite = { address, timer: window.setTimeout(finishRewrite, PAUSE_MILLISECONDS) };
  recentRewrites = recentRewrites.filter((time) => performance.now() - time < BURST.milliseconds);
  if (recentRewrites.length < BURST.rewrites) finishRewrite();
}

function finishRewrite() {
  if (!pendingRewrite) return;
  const { address } = pendingRewrite;
  cancelRewrite();
  recentRewrites.push(performance.now());
  history.replaceState(null, "", linkTo(fitsInLink(address) ? address : pageOf(address)));
}

function cancelRewrite() {
  clearTimeout(pendingRewrite?.timer);
  pendingRewrite = null;
}

/** @param {Address} address */
function carriesData(address) {
  return Object.keys(address).some((name) => !PAGE_FIELDS.includes(name));
}

/** @param {Address} address */
function pageOf(address) {
  return Object.fromEntries(Object.entries(address).filter(([name]) => PAGE_FIELDS.includes(name)));
}
