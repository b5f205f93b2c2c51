import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: {globals: {...globals.browser, ...globals.worker, ...globals.serviceworker}},
    linterOptions: {reportUnusedDisableDirectives: "error"},
    rules: {eqeqeq: "error", "no-eval": "error", "no-new-func": "error", "no-var": "error", "prefer-const": "error"},
  },
  {files: ["**/*.cjs"], languageOptions: {globals: globals.node}},
];
