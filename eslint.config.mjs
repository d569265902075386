import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { layers, noCircle } from "./.tools/lint/imports.mjs";
import { noUnusedMessage } from "./.tools/lint/messages.mjs";

const OWN_RULES = { layers, "no-circle": noCircle, "no-unused-message": noUnusedMessage };
const HOST_GLOBALS = ["Excel", "Office", "CustomFunctions", "process", "Buffer"];
const HOST_PACKAGES = {
  regex: "^(node:|@univerjs/|@microsoft/office-js)",
  message: "Only src/hosts knows the platform.",
};

export default defineConfig(
  // The kernel is AssemblyScript, which its own compiler checks.
  { ignores: ["dist", "src/**/assembly"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["test/**/*.{ts,tsx}"], extends: [tseslint.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { critsheet: { rules: OWN_RULES } },
    rules: {
      "critsheet/layers": "error",
      "critsheet/no-circle": "error",
      "critsheet/no-unused-message": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-eval": "error",
    },
  },
  {
    files: ["src/**/*.tsx", "src/pane/**/*.ts", "src/families/*/panel/**/*.ts"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/hosts/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [HOST_PACKAGES] }],
      "no-restricted-globals": ["error", ...HOST_GLOBALS],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["src/hosts/**", "src/pane/**", "src/families/*/panel/**"],
    rules: { "no-restricted-globals": ["error", ...HOST_GLOBALS, "window", "document"] },
  },
);
