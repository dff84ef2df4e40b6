// One set of rules for all JavaScript: the page's shell sees a browser, the rest sees Node.
import js from "@eslint/js";
import globals from "globals";

const PAGE = "src/hosts/web/page/**";
const APP = "packaging/app/**";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "module" },
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: [PAGE, APP], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // The tests and the benchmarks hand functions to the browser.
    files: [PAGE, APP, "tests/web/**", "bench/web/**", "bench/archive/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [PAGE, APP],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and files are shown as text, never as markup.",
        })),
      ],
    },
  },
];
