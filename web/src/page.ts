// What `main.js` gives a page, and what it gets back. This file has only types.

import type { Address } from "./address.js";
import type { Engine } from "./engine/api.ts";

/** One showing of a page. A change of language starts a new one. */
export interface Visit {
  engine: Engine;
  address: Address;
  /** Aborted when the page is left. */
  signal: AbortSignal;
}

/** A page, ready to be shown. */
export interface View {
  /** For the browser's tab. */
  title: string;
  element: HTMLElement;
}
