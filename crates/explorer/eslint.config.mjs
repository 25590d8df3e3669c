import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/stored"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Names and records come from other people's files, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!page/)", message: "The loader knows modules as page/PATH." }] },
      ],
    },
  },
  { files: ["page/loader.js"], languageOptions: { sourceType: "script" } },
  // The tests hand functions to the browser, so they see both worlds.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
