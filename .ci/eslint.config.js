import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/draw/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/cli/check/**", "tests/browser/**", "**/*.test.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/solutions/**", "benches/fix/solutions/**"],
    languageOptions: { globals: { Queue: "readonly" } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "snakesAndLadders" }] },
  },
];
