import { describe, expect, it } from "vitest";
import { planWriteBack } from "../../../src/workbook/plan";
import { writeBack } from "../../../src/workbook/write-back";
import type { OpenWorkbook } from "./driver";
import { at, enter, everything, REQUEST, resultsFor, run, SHEET, SKILLS, values } from "./skills";

export function describeWriting(open: OpenWorkbook): void {
  describe("writing beside the rows", () => {
    it("shows the destination without changing anything", async () => {
      const { workbook } = await open([SKILLS]);
      const before = await everything(workbook);
      expect(await planWriteBack(workbook, REQUEST)).toMatchObject({ sheet: SHEET, area: at("E2:F6"), occupied: [] });
      expect(await everything(workbook)).toEqual(before);
    });

    it("writes labels, values and formats for the given rows only", async () => {
      const { workbook } = await open([SKILLS]);
      const written = await run(workbook, { rows: [2, 5] });
      expect(written.labels).toEqual(["dps", "ttk"]);
      expect(await values(workbook, "B2:D6")).toEqual(SKILLS.cells);
      expect(await values(workbook, "E2:F6")).toEqual([
        ["dps", "ttk"],
        [200, 2],
        [null, null],
        [null, null],
        [500, 5],
      ]);
      const formats = (await workbook.readCells(SHEET, at("E3:F4"))).flat().map(({ numberFormat }) => numberFormat);
      expect(formats).toEqual(["0.00", "0.0", "General", "General"]);
    });

    it("writes messages as text, and a number that is not finite as an error", async () => {
      const { workbook } = await open([SKILLS]);
      await run(workbook, { rows: [2] }, { values: new Map([[2, ["=atk is missing", NaN]]]) });
      expect(await values(workbook, "E3:F3")).toEqual([["=atk is missing", { error: "#NUM!" }]]);
    });

    it("marks the columns in other header rows, and does not mind its own marks later", async () => {
      const { workbook } = await open([SKILLS]);
      const destination = { kind: "beside", headerMarks: [{ row: 0, text: "#" }] } as const;
      const { labels } = await run(workbook, { destination });
      await run(workbook, { destination, earlierLabels: labels });
      expect(await values(workbook, "E1:G2")).toEqual([
        ["#", "#", null],
        ["dps", "ttk", null],
      ]);
    });

    it.each(["B2:D6", "B2:F6"])("updates the same columns on a second run over %s", async (table) => {
      const { workbook } = await open([SKILLS]);
      const { labels } = await run(workbook);
      await run(workbook, { table: at(table), earlierLabels: labels }, resultsFor(REQUEST, 0.5));
      expect(await values(workbook, "E2:G3")).toEqual([
        ["dps", "ttk", null],
        [200.5, 2.5, null],
      ]);
    });

    it("empties a column that is no longer asked for, in every row, and gives it to a later stat", async () => {
      const { workbook, hideRows } = await open([SKILLS]);
      const first = await run(workbook);
      await hideRows(SHEET, [4]);
      const before = await everything(workbook);
      const again = (earlierLabels, ...labels) =>
        run(workbook, { rows: [2], columns: labels.map((label) => ({ label })), earlierLabels, spareLabel: "spare" });
      const second = await again(first.labels, "dps_p95", "dps");
      expect(await values(workbook, "E2:G5")).toEqual([
        ["dps", "spare", "dps_p95"],
        [2, null, 200],
        [300, null, null],
        [400, null, null],
      ]);
      const third = await again(second.labels, "dps", "dmg");
      expect(await values(workbook, "E2:G3")).toEqual([
        ["dps", "dmg", null],
        [200, 2, null],
      ]);
      await third.undo();
      await second.undo();
      expect(await everything(workbook)).toEqual(before);
    });

    it("keeps a formula of the designer's in a column that it empties", async () => {
      const { workbook } = await open([SKILLS]);
      const { labels } = await run(workbook);
      await enter(workbook, "F4", [[{ formula: "=1+1" }]]);
      await run(workbook, { columns: [{ label: "dps" }], earlierLabels: labels });
      const cells = (await workbook.readCells(SHEET, at("F3:F5"))).flat();
      expect(cells.map(({ formula, value }) => formula ?? value)).toEqual([null, "=1+1", null]);
    });

    it("takes the results into the table's filter, and Undo takes them out", async (test) => {
      const { workbook, addFilter } = await open([SKILLS]);
      if (!addFilter) return test.skip();
      await addFilter(SHEET, at("B2:C6"));
      const before = await everything(workbook);
      const { undo } = await run(workbook);
      expect((await workbook.sheetState(SHEET)).filter).toEqual(at("B2:F6"));
      await undo();
      expect(await everything(workbook)).toEqual(before);
    });

    it("takes in results that an earlier run left outside the filter, but no other table's filter grows", async (test) => {
      const { workbook, addFilter } = await open([SKILLS]);
      if (!addFilter) return test.skip();
      const { labels } = await run(workbook);
      for (const [before, after] of [
        ["B2:D6", "B2:F6"],
        ["B9:C12", "B9:C12"],
      ]) {
        await addFilter(SHEET, at(before));
        await run(workbook, { earlierLabels: labels });
        expect((await workbook.sheetState(SHEET)).filter).toEqual(at(after));
      }
    });

    it("never takes a designer's column of the same name for its own", async () => {
      const { workbook } = await open([SKILLS]);
      const columns = [{ label: "atk", numberFormat: "0" }];
      const { labels } = await run(workbook, { columns });
      await run(workbook, { columns, earlierLabels: labels }, resultsFor(REQUEST, 1));
      expect(await values(workbook, "C2:F3")).toEqual([
        ["atk", "mult", "atk (2)", null],
        [100, 1, 201, null],
      ]);
    });

    it("skips a row that was hidden during the run, and says so", async () => {
      const { workbook, hideRows } = await open([SKILLS]);
      const plan = await planWriteBack(workbook, REQUEST);
      await hideRows(SHEET, [3]);
      expect((await writeBack(workbook, plan, resultsFor(REQUEST))).hiddenCount).toBe(1);
      expect((await values(workbook, "E3:E6")).flat()).toEqual([200, null, 400, 500]);
    });

    it("overwrites occupied cells with consent", async () => {
      const { workbook } = await open([SKILLS]);
      await enter(workbook, "F4", [["nerf?"]]);
      expect((await planWriteBack(workbook, REQUEST)).occupied).toEqual([{ row: 3, column: 5 }]);
      await run(workbook, {}, { overwrite: true });
      expect(await values(workbook, "F4")).toEqual([[3]]);
    });

    it("lets a column that the run did not read change meanwhile", async () => {
      const { workbook } = await open([SKILLS]);
      await enter(workbook, "D3", [[9]]);
      await run(workbook, {}, { inputColumns: [1, 2] });
      expect(await values(workbook, "D3:E3")).toEqual([[9, 200]]);
    });

    it("is not put off by merged cells that it does not write", async () => {
      const { workbook, merge } = await open([SKILLS]);
      await merge(SHEET, at("B1:H1"));
      await merge(SHEET, at("E4:F4"));
      await run(workbook, { rows: [2, 4] });
      expect((await values(workbook, "E3:E5")).flat()).toEqual([200, null, 400]);
    });

    it("grows a table once, however often it runs", async (test) => {
      const { workbook, addTable } = await open([SKILLS]);
      if (!addTable) return test.skip();
      await addTable(SHEET, { name: "Moves", area: at("B2:D6"), hasHeader: true });
      const { labels } = await run(workbook);
      await run(workbook, { table: at("B2:F6"), earlierLabels: labels }, resultsFor(REQUEST, 1));
      expect((await workbook.sheetState(SHEET)).tables).toEqual([
        { name: "Moves", area: at("B2:F6"), hasHeader: true },
      ]);
      expect(await values(workbook, "E2:F3")).toEqual([
        ["dps", "ttk"],
        [201, 3],
      ]);
    });
  });
}
