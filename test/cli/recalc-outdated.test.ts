import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FileWorkbook } from "../../src/files/file-workbook";
import { openFile } from "../../src/files/read";
import { savedBytes } from "../../src/files/save";
import { DUEL, enter, keepDuel, NEW, OLD } from "../support/outdated";
import { xlsxOf } from "../support/xlsx";
import { scratchCommand } from "./command";
import { bookAt, recalc } from "./in-process";

const { critsheet, path, save } = scratchCommand();
const FILE = path("duel.xlsx");

async function edit(change) {
  const opened = openFile(readFileSync(FILE), FILE);
  const workbook = new FileWorkbook(opened.book);
  await change(workbook);
  save("duel.xlsx", savedBytes(opened, workbook, FILE));
}

test("recalc names the new sheet and marks the old, and fails for as long as a formula reads the old", async () => {
  save("duel.xlsx", xlsxOf(DUEL));
  await edit(keepDuel);
  await edit(async (workbook) => {
    await enter(workbook, "Summary", "A2", `='${OLD}'!C2`);
    await enter(workbook, OLD, "C3", "mine");
    await enter(workbook, "Data", "B2", 900);
  });
  expect(await recalc(FILE)).toMatchObject({
    status: 1,
    json: { outdated: [{ batch: "Duel", sheet: OLD, current: NEW, cells: ["Summary!A2"] }] },
  });
  const { cells } = bookAt(FILE).sheets.find(({ sheet }) => sheet === OLD);
  expect([cells[0][0], cells[2][2]]).toEqual([`Out of date. See the sheet ${NEW}`, "mine"]);
  expect(critsheet("recalc", FILE, "--out", FILE)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/results are on "Duel results \(2\)"\. "Duel results" .* read by Summary!A2/),
  });

  await edit((workbook) => enter(workbook, "Summary", "A2", `='${NEW}'!C2`));
  expect(await recalc(FILE)).toMatchObject({ status: 0, json: { outdated: [{ cells: [] }] } });
});
