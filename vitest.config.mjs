import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { testGroups } from "./test/support/groups.mjs";

const define = createRequire(import.meta.url)("./.tools/add-in.js").addInDefinition();

const projects = Object.entries(testGroups()).map(([name, include]) => ({
  // A copy, since Vitest empties it.
  define: { ...define },
  test: {
    name,
    include,
    // The files of a process share its modules and its browser, since loading them costs more than most tests do.
    isolate: name.endsWith("isolated"),
    globalSetup: name.startsWith("built") ? ["test/support/get-browser.ts"] : [],
    setupFiles: ["test/support/seed-properties.ts"],
    // Generous, because these only catch a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));

export default defineConfig({
  // A browser takes about two cores, but spends much of its time waiting.
  test: { projects, maxWorkers: Math.max(3, availableParallelism() >> 1) },
});
