import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { testGroups } from "../support/groups.mjs";

test("a test file finds its group by what it and its helpers use", () => {
  const root = mkdtempSync(join(tmpdir(), "critsheet-")).replaceAll("\\", "/");
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "new"));
  // Spelt in parts, or this file would take itself for one of them.
  const [playwright, built, mock] = ['"playwright' + '-core"', '"di' + 'st/node/index.js"', "vi." + "mock("];
  const files = {
    "browser.ts": `import { chromium } from ${playwright};\nimport { a } from "./helper";`,
    "helper.ts": 'import { b } from "./browser";',
    "new/opens.test.ts": 'import {\n  a,\n} from "../helper";',
    "new/reads.test.ts": `readFileSync(${built});`,
    "new/types.test.ts": `import type { Page } from ${playwright};\nimport type { A } from "../helper";`,
    "new/slow.test.ts": "// Slow: it takes a minute.",
    "new/mocks.test.tsx": `${mock}"x");`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const groups = testGroups(root);
  const namesIn = (group) => groups[group].map((file) => basename(file)).sort();
  expect(["built", "quick", "quick-isolated"].map(namesIn)).toEqual([
    ["opens.test.ts", "reads.test.ts", "slow.test.ts"],
    ["types.test.ts"],
    ["mocks.test.tsx"],
  ]);
});
