// A line at the foot of the screen that confirms an action, and goes away.

import { landmark } from "./dom.js";

const SHOWN_MILLISECONDS = 4000;

let timer = 0;

/** @param {string} message */
export function toast(message) {
  landmark("toast").textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => landmark("toast").replaceChildren(), SHOWN_MILLISECONDS);
}
