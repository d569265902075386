import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const { addInDefinition } = createRequire(import.meta.url)("./.tools/add-in.js");

export default defineConfig({
  define: addInDefinition(),
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // Many files run a browser, which takes about two cores but spends much of its time waiting.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    globalSetup: ["test/support/get-browser.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // Generous, because these only catch a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
