import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { testGroups } from "./test/support/groups.mjs";

const projects = Object.entries(testGroups()).map(([name, include]) => ({
  extends: true,
  test: {
    name,
    include,
    // The files of a process share its modules and its browser, since loading them costs more than most tests do.
    isolate: name.endsWith("isolated"),
    globalSetup: name.startsWith("built") ? ["test/support/get-browser.ts"] : [],
  },
}));

const { addInDefinition } = createRequire(import.meta.url)("./.tools/add-in.js");

export default defineConfig({
  define: addInDefinition(),
  test: {
    projects,
    // A browser takes about two cores, but spends much of its time waiting.
    maxWorkers: Math.max(3, availableParallelism() >> 1),
    setupFiles: ["test/support/seed-properties.ts"],
    // Generous, because these only catch a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
