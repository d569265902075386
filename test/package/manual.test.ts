import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkLibrary } from "./check-library.mjs";

const folder = mkdtempSync(join(tmpdir(), "critsheet-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

// The real installs take minutes, so .ci/run makes them.
test("the library's manual runs and type-checks against the built package, whose types are one file", () => {
  const installed = join(folder, "node_modules", "critsheet");
  for (const path of ["package.json", "dist/node", "dist/types/index.d.ts"])
    cpSync(path, join(installed, path), { recursive: true });
  expect(checkLibrary(folder, ["node16"])).toBeGreaterThan(24);
});
