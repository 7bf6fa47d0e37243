import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "web/dist", "web/generated", "harness/javascript/vendor"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/*.cjs", "tests/solutions/programs/*.js"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    // The calls are added to a solution.
    files: ["harness/{loops,recorder}/*.js"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "^ladders_" }] },
  },
  {
    // The judge supplies a queue, and calls the function.
    files: ["**/solutions/**"],
    languageOptions: { globals: { Queue: "readonly" } },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "snakesAndLadders" }],
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
];
