// What the user has chosen for the whole site. Until a choice is made, the browser's own preference holds.

import { load, store } from "./storage.js";

/**
 * @template {string} Value
 * @param {string} name
 * @param {readonly Value[]} values
 * @param {() => NoInfer<Value>} preferred
 */
function setting(name, values, preferred) {
  const key = `setting/${name}`;
  let chosen = values.find((value) => value === load(key));
  return {
    get: () => chosen ?? preferred(),
    /** @param {string} choice One that is not among the values is ignored. */
    set(choice) {
      chosen = values.find((value) => value === choice) ?? chosen;
      if (chosen) store(key, chosen);
    },
  };
}

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The language of messages. */
export const lang = setting("lang", ["en", "ko"], () => (navigator.language.startsWith("ko") ? "ko" : "en"));

export const theme = setting("theme", ["light", "dark"], () => (systemIsDark.matches ? "dark" : "light"));

/** The language that the user programs in. */
export const language = setting("language", ["python", "javascript", "c", "cpp", "java", "rust"], () => "python");
