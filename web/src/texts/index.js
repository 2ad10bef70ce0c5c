// The page's own words, in the chosen language. Statements, verdicts and findings come from the engine.

import { lang } from "../settings.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

const TEXTS = { en, ko };

export let t = TEXTS[lang.get()];

/** @param {keyof typeof TEXTS} choice */
export function chooseLang(choice) {
  lang.set(choice);
  t = TEXTS[choice];
}
