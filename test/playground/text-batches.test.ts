import { expect, test } from "vitest";
import { batchOfResultsIn } from "../../src/families/skill/batch/adopt";
import { openQuestions, resolveBatch } from "../../src/families/skill/batch/batch";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { findTable } from "../../src/tables/table";

const gridWith = (...labels) => ({
  sheet: "skills",
  top: 0,
  left: 0,
  cells: [
    ["id", "Percent", "cd", ...labels],
    ["a", 120, 1, ...labels.map(() => 5)],
  ],
});

test.each([
  [["Sim DPS", "Sim note"], { dps: "Sim DPS", note: "Sim note" }],
  [["#模拟DPS", "#模拟备注"], { dps: "#模拟DPS", note: "#模拟备注" }],
  [
    ["Sim DPS [ogre]", "Sim DPS P90", "Sim note"],
    { "dps ogre": "Sim DPS [ogre]", dps_p90: "Sim DPS P90", note: "Sim note" },
  ],
  [["Sim DPS", "Sim DPS (2)", "Sim note"], { dps: "Sim DPS (2)", note: "Sim note" }],
  [["Sim DPS"], undefined],
  [["Sim note"], undefined],
])("of the columns %j, those of an earlier run are told by their labels", (labels, written) => {
  expect(batchOfResultsIn(gridWith(...labels))?.written.beside).toEqual(written);
});

test("a batch that is made from labels answers no question about a column", () => {
  const grid = gridWith("Sim DPS", "Sim note");
  const resolved = resolveBatch(findTable(grid, COMBAT), batchOfResultsIn(grid));
  expect(openQuestions(resolved).flatMap(({ columns }) => columns)).toEqual(["Percent"]);
});
