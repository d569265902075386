import { beforeAll } from "vitest";
import type { Sheet } from "../../src/files/book";
import { areaAddress } from "../../src/tables/address";
import type { Grid } from "../../src/tables/cells";
import { describeWorkbookContract } from "../workbook/contract";
import { remoteWorkbook } from "./remote-workbook";
import { sharedPlayground, SMALL_FILE } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });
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
