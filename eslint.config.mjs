import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "web/dist/"] },
  js.configs.recommended,
  { ignores: ["crates/picture/**", "crates/watch/**", "web/src/**"], languageOptions: { globals: globals.node } },
  { files: ["crates/{picture,watch}/**/*.js", "web/{src,tests}/**", "web/tools/bench.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["web/src/engine/javascript/node.js"], languageOptions: { globals: { NODE_MODULES: "readonly" } } },
  { files: ["web/src/service-worker.js"], languageOptions: { globals: { ...globals.serviceworker, SITE: "readonly" } } },
];
