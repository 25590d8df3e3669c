import { readdirSync } from "node:fs";
import { basename } from "node:path";
import js from "@eslint/js";
import globals from "globals";

// Each script defines one name, after its file: `coil-game.js` defines `CoilGame`.
const names = readdirSync(new URL("page/script", import.meta.url), { recursive: true })
  .filter((file) => String(file).endsWith(".js"))
  .map((file) => basename(String(file), ".js"))
  .map((name) => name.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase()));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["page/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: {
        ...globals.browser,
        ...Object.fromEntries(names.map((name) => [name, "readonly"])),
      },
    },
    rules: {
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-unused-vars": ["error", { varsIgnorePattern: `^(${names.join("|")})$` }],
      // Names and records come from other people's files, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // The tests hand functions to the browser, so they see both worlds.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
