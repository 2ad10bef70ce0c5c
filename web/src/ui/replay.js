// Shows a replay page over the site.
//
// The page holds a user's input and code. Its frame has an origin of its own, so it cannot reach what the site keeps.

/** @import { Page, Result } from "../engine/api.ts" */

import { t } from "../texts/index.js";
import { button, notice } from "./controls.js";
import { fill, h } from "./dom.js";
import { failureNotice } from "./failure.js";
import { prose } from "./text.js";

/** Keys that are pressed in a frame stay there, so the frame has to pass Escape on. */
const PASS_ESCAPE_ON = `<script>
  addEventListener("keydown", (event) => event.key === "Escape" && parent.postMessage("close", "*"));
</script>`;

/**
 * @param {string} title
 * @param {(signal: AbortSignal) => Promise<Result<Page>>} makePage Closing the dialog stops it.
 * @param {string} [meanwhile] What is said until the page is ready.
 */
export async function showReplay(title, makePage, meanwhile = t.preparingReplay) {
  const closing = new AbortController();
  const { signal } = closing;
  const frame = h("iframe", { sandbox: "allow-scripts", title });
  const body = h("div", { class: "replay-body" }, h("p", { class: "busy", role: "status" }, meanwhile));
  const dialog = h("dialog", { class: "replay", "aria-label": title });
  const bar = h(
    "div",
    { class: "bar" },
    h("h2", {}, title),
    button("close", t.close, () => dialog.close()),
  );
  dialog.append(bar, body);

  // The replay's own keys work at once.
  frame.addEventListener("load", () => frame.focus());
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  addEventListener("hashchange", () => dialog.close(), { signal });
  addEventListener(
    "message",
    (event) => {
      if (event.source === frame.contentWindow && event.data === "close") dialog.close();
    },
    { signal },
  );
  document.body.append(dialog);
  dialog.showModal();

  try {
    const page = await makePage(signal);
    if (page.ok) frame.srcdoc = page.value.html + PASS_ESCAPE_ON;
    fill(body, page.ok ? frame : notice("warning", ...prose(page.error.message)));
  } catch (error) {
    if (!signal.aborted) fill(body, failureNotice(error));
  }
}
