import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals["shared-node-browser"] },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["page/**", "test/page.test.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.mjs", "test/**"], languageOptions: { globals: globals.node } },
];
