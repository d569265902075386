import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { rowsOf } from "../../src/workbook/areas";
import { patchesOf } from "../../src/workbook/edits";
import { freeSheetName } from "../../src/workbook/insert-sheet";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { planWriteBack } from "../../src/workbook/plan";
import { positionsOf } from "../../src/workbook/stored-cells";
import { readSelectedRows } from "./contract/selected-rows";
import { at, enter, everything, REQUEST, run, SHEET, SKILLS, values } from "./contract/skills";

const small = fc.nat(6);

describe("patches", () => {
  it("cover each edit once, nothing else, and a hidden row only alone", () => {
    const positions = fc.uniqueArray(fc.record({ row: small, column: small }), {
      selector: (at) => JSON.stringify(at),
      size: "medium",
    });
    fc.assert(
      fc.property(positions, fc.array(small, { maxLength: 3 }), (edited, hidden) => {
        const edits = edited.map(({ row, column }) => ({ row, column, entry: `${row},${column}`, numberFormat: "0" }));
        const patches = patchesOf(edits, new Set(hidden));
        const covered = patches.flatMap(({ area }) => positionsOf(area).map(({ row, column }) => `${row},${column}`));
        expect(patches.flatMap(({ entries = [] }) => entries.flat())).toEqual(covered);
        expect(covered.sort()).toEqual(edits.map(({ entry }) => entry).sort());
        const tall = patches.filter(({ area }) => area.rows > 1).flatMap(({ area }) => rowsOf(area));
        expect(tall.filter((row) => hidden.includes(row))).toEqual([]);
      }),
    );
  });

  it("are one for a solid block", () => {
    const edits = positionsOf(at("E2:G40")).map((position) => ({ ...position, entry: 1, numberFormat: "0" }));
    expect(patchesOf(edits, new Set()).map(({ area }) => area)).toEqual([at("E2:G40")]);
  });
});

describe("write-back", () => {
  it("is undone exactly, whatever stood in the way and whichever rows are hidden", async () => {
    const entry = fc.oneof(fc.constant(null), fc.integer(), fc.string(), fc.constant({ formula: "=C3" }));
    const clutter = fc.array(fc.array(entry, { minLength: 3, maxLength: 3 }), { minLength: 7, maxLength: 7 });
    await fc.assert(
      fc.asyncProperty(clutter, fc.subarray([2, 3, 4, 5]), fc.array(small), async (entries, rows, hidden) => {
        const workbook = new MemoryWorkbook([SKILLS]);
        await enter(workbook, "E1:G7", entries);
        hidden.forEach((row) => workbook.sheet(SHEET).hiddenRows.add(row));
        const before = await everything(workbook);
        const { undo } = await run(workbook, { rows }, { overwrite: true });
        expect(await everything(workbook)).not.toEqual(before);
        await undo();
        expect(await everything(workbook)).toEqual(before);
      }),
    );
  });

  it("widens a new column to its label, unless the sheet has anything in it or beyond it", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    await enter(workbook, "E20", [["a note"]]);
    const columns = ["dps", "ttk", "模拟击杀时间误差", "Sim DPS P95"].map((label) => ({ label }));
    const { labels } = await run(workbook, { columns, fitsLabels: true });
    const { columnWidths } = workbook.sheet(SHEET);
    expect(Object.fromEntries(columnWidths)).toEqual({ 5: 12, 6: 18, 7: 15 });
    columnWidths.set(5, 7);
    await run(workbook, { columns, earlierLabels: labels, fitsLabels: true });
    expect(columnWidths.get(5)).toBe(7);
  });

  it("on a sheet of results, widens a column that takes another's place, and no other", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    const destination = { kind: "sheet", name: "Results", earlierSheet: "Results" };
    const { labels } = await run(workbook, { columns: [{ label: "id" }, { label: "dps" }], destination });
    const { columnWidths } = workbook.sheet("Results");
    columnWidths.set(0, 7);
    const columns = [{ label: "id" }, { label: "模拟击杀时间误差", movable: true }];
    await run(workbook, { columns, destination, earlierLabels: labels, fitsLabels: true });
    expect(Object.fromEntries(columnWidths)).toEqual({ 0: 7, 1: 18 });
  });

  it("relabels its columns when the language changes", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    const first = await run(workbook);
    const columns = [{ label: "秒伤", formerLabel: "dps", numberFormat: "0" }];
    expect((await run(workbook, { columns, earlierLabels: first.labels })).labels).toEqual(["秒伤"]);
    expect(await values(workbook, "E2:G2")).toEqual([["秒伤", null, null]]);
  });

  it("overwrites neither copy of a result column that the designer duplicated", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    const { labels } = await run(workbook);
    await enter(workbook, "G2:G3", [["dps"], [1]]);
    const plan = await planWriteBack(workbook, { ...REQUEST, table: at("B2:G6"), earlierLabels: labels });
    expect(plan.columns).toMatchObject([
      { label: "dps (2)", column: 7 },
      { label: "ttk", column: 5 },
    ]);
  });

  it("refuses columns past the edge of the sheet", async () => {
    const workbook = new MemoryWorkbook([{ ...SKILLS, left: 16_380 }]);
    const plan = planWriteBack(workbook, { ...REQUEST, table: { ...REQUEST.table, left: 16_380 } });
    await expect(plan).rejects.toMatchObject({ phrase: { code: "destinationOffSheet" } });
  });

  it("says where to look when the rollback fails too", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    vi.spyOn(workbook, "write").mockRejectedValue(new Error("connection lost"));
    await expect(run(workbook)).rejects.toMatchObject({
      phrase: { code: "writeNotRolledBack", params: { area: "E2:F6" } },
    });
  });
});

describe("reading", () => {
  it("clips whole columns and whole rows", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    workbook.setSelection({ sheet: SHEET, areas: [at("C:C")] });
    expect((await readSelectedRows(workbook))?.rows).toEqual([1, 2, 3, 4, 5]);
    workbook.setSelection({ sheet: SHEET, areas: [at("5:900")] });
    expect((await readSelectedRows(workbook))?.rows).toEqual([4, 5]);
  });

  it("refuses a huge used area without reading it", async () => {
    const workbook = new MemoryWorkbook([SKILLS]);
    await enter(workbook, "Z1000000", [["stray"]]);
    const readValues = vi.spyOn(workbook, "readValues");
    await expect(readSelectedRows(workbook)).rejects.toThrow(/B2:Z1000000/);
    expect(readValues).not.toHaveBeenCalled();
  });
});

describe("sheet names", () => {
  it("are legal and free, whatever is wanted", () => {
    fc.assert(
      fc.property(fc.string({ size: "medium" }), (wanted) => {
        const first = freeSheetName(wanted, []);
        const second = freeSheetName(wanted, [first.toUpperCase()]);
        expect(second).not.toBe(first);
        for (const name of [first, second]) expect(name).toMatch(/^(?!')[^\\/?*[\]:]{1,31}(?<!')$/);
      }),
    );
  });
});
