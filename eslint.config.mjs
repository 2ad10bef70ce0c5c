import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { ignores: ["crates/picture/**", "crates/watch/**"], languageOptions: { globals: globals.node } },
  { files: ["crates/{picture,watch}/**/*.js"], languageOptions: { globals: globals.browser } },
];
