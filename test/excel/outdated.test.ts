import { expect, test } from "vitest";
import { rerunBatches } from "../support/family";
import { DUEL_GRIDS, enter, keepDuel, NEW, OLD, outdatedIn, valuesIn } from "../support/outdated";
import { useExcelAdapter } from "./adapter/remote";

const open = useExcelAdapter();

test("an edited sheet of results is marked, and the formulas that read it are found through names too", async () => {
  const { workbook, host } = await open(DUEL_GRIDS);
  await keepDuel(workbook);
  Object.assign(host.book, {
    names: [
      { name: "Win", formula: `='${OLD}'!$C$2` },
      { name: "Loss", sheet: "Summary", formula: `='${OLD}'!$C$3` },
    ],
  });
  for (const [at, formula] of Object.entries({ A2: `='${OLD}'!C2`, A3: "=Win", A4: "=Loss", A5: "=Data!B2" }))
    await enter(workbook, "Summary", at, formula);
  await enter(workbook, OLD, "C3", "mine");
  await enter(workbook, "Data", "B2", 900);
  const [{ undo }] = await rerunBatches(workbook);
  expect(await valuesIn(workbook, OLD, "A1")).toEqual([`Out of date. See the sheet ${NEW}`]);
  expect(await outdatedIn(workbook)).toMatchObject([{ cells: ["Summary!A2", "Summary!A3", "Summary!A4"] }]);
  await undo();
  expect([await valuesIn(workbook, OLD, "A1"), await workbook.sheetNames()]).toEqual([
    ["id"],
    ["Data", "Summary", OLD],
  ]);
});
