import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRESETS } from "../../src/families/damage/engine/presets";
import { evaluate } from "../support/evaluate";

const MANUAL = readFileSync(new URL("../../docs/damage.md", import.meta.url), "utf8");
const RECIPES = [...MANUAL.matchAll(/^\| (.+?) +\| `(=.+)` +\| (.+?) +\|$/gm)].map((cells) => cells.slice(1));

test("every recipe in the manual is found", () => {
  expect(RECIPES).toHaveLength(MANUAL.match(/\| `=/g).length);
});

test.each(RECIPES)("recipe: %s", async (_, formula, gives) => {
  const expected = gives.split(", ").map((figure) => expect.closeTo(Number(figure), 2));
  expect([await evaluate(formula)].flat(2)).toEqual(expected);
});

test.each(PRESETS)("the manual lists the preset $name with its source", ({ name, source }) => {
  expect(MANUAL.split("\n").find((line) => line.startsWith(`| \`${name}\``))).toContain(source);
});
