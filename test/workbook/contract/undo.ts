import { describe, expect, it } from "vitest";
import { changeCells } from "../../../src/workbook/change";
import type { OpenWorkbook } from "./driver";
import { at, enter, everything, expectRefusal, REQUEST, resultsFor, run, SHEET, SKILLS, values } from "./skills";

const TABLE = { name: "Moves", area: at("B2:D6"), hasHeader: true };

export function describeUndo(open: OpenWorkbook): void {
  describe("undo", () => {
    it("restores values, text, formulas, errors and formats", async () => {
      const { workbook } = await open([SKILLS]);
      await enter(workbook, "E3:F5", [
        ["=not a formula", { formula: "=C3*D3" }],
        ["007", { error: "#N/A" }],
        [true, 42],
      ]);
      await workbook.write(SHEET, [
        {
          area: at("E5:F6"),
          numberFormats: [
            ["0%", "@"],
            ["0.000", "@"],
          ],
        },
      ]);
      const before = await everything(workbook);
      const { undo } = await run(workbook, {}, { overwrite: true });
      expect(await everything(workbook)).not.toEqual(before);
      await undo();
      expect(await everything(workbook)).toEqual(before);
    });

    it("brings back the first run's figures after a second", async () => {
      const { workbook } = await open([SKILLS]);
      const { labels } = await run(workbook);
      const before = await everything(workbook);
      const { undo } = await run(workbook, { earlierLabels: labels }, resultsFor(REQUEST, 1));
      await undo();
      expect(await everything(workbook)).toEqual(before);
    });

    it("restores rows that have been hidden since", async () => {
      const { workbook, hideRows } = await open([SKILLS]);
      const before = await everything(workbook);
      const { undo } = await run(workbook);
      await hideRows(SHEET, [3, 4]);
      await undo();
      expect(await everything(workbook)).toEqual(before);
    });

    it("keeps later edits to cells that it did not write", async () => {
      const { workbook } = await open([SKILLS]);
      const { undo } = await run(workbook, { rows: [2, 4] });
      await enter(workbook, "E4", [["mine"]]);
      await undo();
      expect((await values(workbook, "E2:E5")).flat()).toEqual([null, null, "mine", null]);
    });

    it("refuses to lose an edit to a cell that it wrote", async () => {
      const { workbook } = await open([SKILLS]);
      const { undo } = await run(workbook);
      await enter(workbook, "F5", [[99]]);
      await expectRefusal(workbook, undo, "undoCellEdited", { cell: "F5" });
    });

    it("refuses to put old values into rows that have changed places, but allows other edits in them", async () => {
      const { workbook } = await open([SKILLS]);
      await enter(workbook, "B3:D4", [
        ["jab", 1, 10],
        ["hook", 2, 20],
      ]);
      const undo = await changeCells(
        workbook,
        SHEET,
        [2, 3].map((row) => ({ row, column: 2, entry: 4 })),
      );
      await enter(workbook, "B3:D4", [
        ["hook", 4, 20],
        ["jab", 4, 10],
      ]);
      await expectRefusal(workbook, undo, "undoRowsMoved", { cell: "B3" });
      await enter(workbook, "B3:D4", [
        ["jab", 4, 11],
        ["hook", 4, 20],
      ]);
      await undo();
      expect(await values(workbook, "B3:D4")).toEqual([
        ["jab", 1, 11],
        ["hook", 2, 20],
      ]);
    });

    it("takes its columns out of a table again", async (test) => {
      const { workbook, addTable } = await open([SKILLS]);
      if (!addTable) return test.skip();
      await addTable(SHEET, TABLE);
      const before = await everything(workbook);
      await (await run(workbook, { rows: [3] })).undo();
      expect(await everything(workbook)).toEqual(before);
    });

    it("refuses to remove table columns that were typed in, or that are no longer the last", async (test) => {
      const { workbook, addTable } = await open([SKILLS]);
      if (!addTable) return test.skip();
      await addTable(SHEET, TABLE);
      const { undo } = await run(workbook, { rows: [3] });
      await enter(workbook, "E6", [["mine"]]);
      await expectRefusal(workbook, undo, "undoCellEdited", { cell: "E6" });
      await enter(workbook, "E6", [[null]]);
      await workbook.appendTableColumns(SHEET, TABLE.name, ["notes"]);
      await expectRefusal(workbook, undo, "undoTableChanged");
    });
  });
}
