import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Top to bottom. A layer may import only from itself and the layers after it. */
const LAYERS = ["hosts", "files", "workbook", "tables", "core"];
const LAYERS_WITH_A_DOM = ["hosts"];

function importDirection(layer, position) {
  const patterns = [];
  if (position > 0) {
    patterns.push(
      {
        regex: `^(\\.\\./)+(${LAYERS.slice(0, position).join("|")})(/|$)`,
        message: `Imports run downward only: ${LAYERS.join(" > ")}.`,
      },
      { regex: "^(node:|@univerjs/|@microsoft/office-js)", message: "Only src/hosts knows the platform." },
    );
  }
  if (["library", "pane", "functions", "jobs"].includes(layer)) {
    patterns.push({ regex: "^(\\.\\./)+files(/|$)", message: "File formats stay out of the add-in's bundle." });
  }
  const hostGlobals = position > 0 ? ["Excel", "Office", "CustomFunctions", "process", "Buffer"] : [];
  const domGlobals = LAYERS_WITH_A_DOM.includes(layer) ? [] : ["window", "document"];
  return {
    files: [`src/${layer}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", ...hostGlobals, ...domGlobals],
    },
  };
}

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["test/**/*.{ts,tsx}"], extends: [tseslint.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-eval": "error",
    },
  },
  {
    files: ["src/**/*.tsx", "src/pane/**/*.ts"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  LAYERS.map(importDirection),
);
