// What the user is told when a call of the engine rejects.

import { t } from "../texts/index.js";
import { notice } from "./controls.js";
import { h } from "./dom.js";

/** @param {unknown} error */
export function failureNotice(error) {
  return notice(
    "error",
    h("p", {}, navigator.onLine ? t.failed : t.failedOffline),
    h("p", { class: "hint", lang: "en" }, String(error)),
  );
}
