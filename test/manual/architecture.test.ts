import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchCommand } from "../cli/command";
import { codeBlocksOf } from "./pages";

const PAGE = "docs/architecture.md";
const { path, save } = scratchCommand();

/** The functions of a fresh engine, after `extend` has added to its lists as a contributor would. */
async function extendedBy(extend) {
  vi.resetModules();
  await extend();
  return (await import("../support/evaluate")).evaluate;
}

test("the page's function works once it is listed, with ranges and errors", async () => {
  const source = codeBlocksOf(PAGE, "ts").find((block) => block.includes(": Declaration ="));
  const placed = (_, file) => `from ${JSON.stringify(resolve("src/families/damage/functions", file))}`;
  save("added.ts", source.replace(/from "(.+)"/g, placed));
  let added;
  const evaluate = await extendedBy(async () => {
    [added] = Object.values(await import(path("added.ts")));
    (await import("../../src/families/damage/functions")).DAMAGE_FUNCTIONS.push(added);
  });
  expect(await evaluate(added.example.formula)).toBe(added.example.gives);
  expect(await evaluate(`=${added.name}(1000, 0, {3,-1})`)).toEqual([
    [3000, { error: "#VALUE!", message: expect.stringContaining("lives") }],
  ]);
});

test("the page's rule works once it is listed", async () => {
  save("rule.js", `export default ${codeBlocksOf(PAGE, "js")[0]}`);
  const evaluate = await extendedBy(async () => {
    const { default: rule } = await import(path("rule.js"));
    (await import("../../src/families/damage/engine/presets")).PRESETS.push(rule);
  });
  expect(await evaluate('=DMG(1000, {300,1e6}, "mygame")')).toEqual([[500, expect.closeTo(100)]]);
  expect(await evaluate('=SIMDPS(1000, 1, 2, 0, 0, 300, "mygame")')).toBe(250);
});
