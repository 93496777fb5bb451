import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["test-results/"] },
  js.configs.recommended,
  {
    // Functions passed to `page.evaluate` run in the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["**/*.spec.js"],
    plugins: { playwright },
    rules: {
      ...playwright.configs["flat/recommended"].rules,
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
      // A test that plays a match has to branch on what the table shows.
      "playwright/no-conditional-expect": "off",
      "playwright/no-conditional-in-test": "off",
    },
  },
];
