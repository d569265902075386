import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import type { Sheet } from "../../src/files/book";
import { areaAddress } from "../../src/tables/address";
import type { Grid } from "../../src/tables/cells";
import { xlsxOf } from "../support/xlsx";
import { describeWorkbookContract } from "../workbook/contract";
import { remoteWorkbook } from "./remote-workbook";
import { sharedPlayground } from "./shared";

// A workbook, since the cells of a text file cannot be merged.
const folder = mkdtempSync(join(tmpdir(), "critsheet-"));
writeFileSync(join(folder, "small.xlsx"), xlsxOf({ Skills: [["id"], ["slash"]] }));
afterAll(() => rmSync(folder, { recursive: true }));

const playground = sharedPlayground({ file: join(folder, "small.xlsx") });
// These tests replace the workbook behind the pane's back, so it must have finished loading the first one.
beforeAll(() => playground().pane.getByRole("heading").first().waitFor());

function sheetOf({ sheet, top, left, cells }: Grid): Sheet {
  const fromA1 = [...Array(top).fill([]), ...cells.map((row) => [...Array(left).fill(null), ...row])];
  const plain = { hidden: false, hiddenRows: [], merges: [], formulas: [], numberFormats: [], columnSpans: [] };
  return { sheet, top: 0, left: 0, cells: fromA1, ...plain };
}

describeWorkbookContract("Univer", async (grids) => {
  const { page, grid } = playground();
  await page.evaluate((sheets) => window.critsheet!.showBook({ sheets }), grids.map(sheetOf));
  const workbook = await remoteWorkbook(page);
  return {
    workbook,
    async setSelection({ sheet, areas }) {
      await workbook.activateSheet(sheet);
      await grid.ready();
      for (const [index, area] of areas.entries()) await grid.select(areaAddress(area), { add: index > 0 });
    },
    hideRows: (sheet, rows) =>
      page.evaluate(
        ([sheet, rows]) => rows.forEach((row) => window.critsheet!.workbook!.sheet(sheet).facade.hideRows(row)),
        [sheet, rows] as const,
      ),
    merge: (sheet, area) =>
      page.evaluate(
        ([sheet, address]) => void window.critsheet!.workbook!.sheet(sheet).facade.getRange(address).merge(),
        [sheet, areaAddress(area)] as const,
      ),
  };
});
