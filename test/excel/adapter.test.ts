import { describe, expect, it, vi } from "vitest";
import { SHEET_COLUMNS, SHEET_ROWS } from "../../src/tables/address";
import { mapArea } from "../../src/workbook/areas";
import { readSelectedRows } from "../workbook/contract/selected-rows";
import { at, enter, expectRefusal, run, SHEET, SKILLS, values } from "../workbook/contract/skills";
import { BATCHES_KEY, changeStored, keeping } from "../../src/runtime/batches/store";
import { MOST_STORED_BYTES } from "../../src/runtime/batches/versioned";
import { useExcelAdapter } from "./adapter/remote";

const open = useExcelAdapter();
const PATIENCE = { timeout: 30_000 };

describe("payloads", () => {
  it("writes and reads back more than one request can carry", async () => {
    const { workbook, host } = await open([SKILLS]);
    const area = at("F1:G150");
    const entries = mapArea(area, (row, column) => `${row},${column}`.padEnd(7000, "伤"));
    await workbook.write(SHEET, [{ area, entries }]);
    expect(host.refused).toEqual([]);
    const read = await workbook.readValues(SHEET, area);
    expect(host.refused).toContain("ResponsePayloadSizeLimitExceeded");
    expect(JSON.stringify(read) === JSON.stringify(entries)).toBe(true);
  });

  it("keeps the rows of a long block in order", async () => {
    const { workbook, host } = await open([SKILLS]);
    const area = at("F1:H15000");
    const entries = mapArea(area, (row, column) => row + column / 10);
    await workbook.write(SHEET, [{ area, entries, numberFormats: mapArea(area, () => "0.0") }]);
    expect(await workbook.readValues(SHEET, area)).toEqual(entries);
    expect(host.refused).toEqual([]);
  });

  it("finds a merge among more than Excel lists at once", async () => {
    const { workbook, host } = await open([SKILLS]);
    for (let row = 10; row <= 700; row++) host.book.sheet(SHEET).merges.push(at(`A${row}:B${row}`));
    expect(await workbook.merges(SHEET, at("B699:C800"))).toEqual([at("A699:B699"), at("A700:B700")]);
  });

  it("reads only the used cells when the whole sheet is selected", async () => {
    const { workbook, host } = await open([SKILLS]);
    host.book.setSelection({ sheet: SHEET, areas: [{ top: 0, left: 0, rows: SHEET_ROWS, columns: SHEET_COLUMNS }] });
    expect(await readSelectedRows(workbook)).toMatchObject({ grid: SKILLS, rows: [1, 2, 3, 4, 5] });
  });
});

describe("while a cell is being edited", () => {
  it("says that it waits, and writes once the user has finished", async () => {
    const { workbook, host } = await open([SKILLS]);
    const waiting: boolean[] = [];
    workbook.onWaitingForEdit((state) => waiting.push(state));
    const finishEditing = host.startEditing();
    const written = run(workbook);
    await vi.waitFor(() => expect(waiting).toEqual([true]), PATIENCE);
    expect(host.book.sheet(SHEET).usedArea()).toEqual(at("B2:D6"));

    finishEditing();
    await written;
    expect(waiting).toEqual([true, false]);
    expect(await values(workbook, "E2:F3")).toEqual([
      ["dps", "ttk"],
      [200, 2],
    ]);
  });
});

describe("cells", () => {
  it("writes numbers and formulas as such into cells formatted as text", async () => {
    const { workbook } = await open([SKILLS]);
    const entries = [[5, { formula: "=C3" }, "007"]];
    await workbook.write(SHEET, [{ area: at("F3:H3"), numberFormats: [["@", "@", "@"]] }]);
    await workbook.write(SHEET, [{ area: at("F3:H3"), entries, numberFormats: [["@", "0", "@"]] }]);
    expect((await workbook.readCells(SHEET, at("F3:H3")))[0]).toMatchObject([
      { value: 5, numberFormat: "@" },
      { formula: "=C3" },
      { value: "007" },
    ]);
  });

  it.each([42, ""])("does not write into another formula's spill that shows %j", async (value) => {
    const { workbook, host } = await open([SKILLS]);
    host.book.sheet(SHEET).store(3, 4, { value, spilled: true, numberFormat: "General" });
    await expectRefusal(workbook, () => run(workbook), "destinationOccupied", { cells: ["E4"] });
  });

  it("sets bold type and column widths", async () => {
    const { workbook, host } = await open([SKILLS]);
    await workbook.write(SHEET, [{ area: at("C2"), bold: true, columnWidth: 20 }]);
    const sheet = host.book.sheet(SHEET);
    expect([sheet.isBold(1, 2), sheet.isBold(1, 3), sheet.columnWidths.get(2)]).toEqual([true, false, 20]);
  });

  it("hands back a setting that was damaged, for the caller to judge", async () => {
    const { workbook, host } = await open([SKILLS]);
    await host.book.setSetting("batch", '{"version":');
    expect(await workbook.getSetting("batch")).toBe('{"version":');
  });
});

describe("selection", () => {
  it("asks for cells when a chart is selected", async () => {
    const { workbook, host } = await open([SKILLS]);
    host.chartIsSelected = true;
    await expect(workbook.selection()).rejects.toMatchObject({ phrase: { code: "selectionNotCells" } });
  });

  it("is not followed while the pane is closed, and is caught up with when it opens", async () => {
    const { workbook, host } = await open([SKILLS], true);
    const listener = vi.fn();
    workbook.onSelectionChanged(listener);
    await workbook.select(SHEET, at("C4"));
    await workbook.selection();
    expect(listener).not.toHaveBeenCalled();
    await host.showPane(true);
    await vi.waitFor(() => expect(listener).toHaveBeenCalledOnce(), PATIENCE);
  });
});

describe("charts", () => {
  const chart = { title: "By level", data: at("B2:D6"), place: at("F2:L16"), xTitle: "level", yTitle: "dps" };
  const categories = at("B3:B6");

  it.each([
    ["line", "Line", "C2:D6"],
    ["column", "ColumnClustered", "C2:D6"],
    ["scatter", "XYScatter", "B2:D6"],
  ] as const)("draws a %s chart against the first column", async (type, excelType, source) => {
    const { workbook, host } = await open([SKILLS]);
    await workbook.addChart(SHEET, { ...chart, type });
    expect(host.charts).toEqual([
      {
        sheet: SHEET,
        type: excelType,
        source: at(source),
        place: chart.place,
        series: [{ categories }, { categories }],
        Title: { Text: "By level" },
        Legend: { Visible: true },
        Axes: { CategoryAxis: { Title: { Text: "level" } }, ValueAxis: { Title: { Text: "dps" } } },
      },
    ]);
  });
});

describe("the test host", () => {
  const set = (property: string, value: string) =>
    `(context) => { context.workbook.worksheets.getItem("Skills").getRangeByIndexes(2, 5, 2, 1).${property} = ${value} }`;

  it.each([
    ["a member that it does not know", "ApiNotFound", set("format.fill.color", '"red"')],
    ["a member newer than the manifest asks for", "ApiNotFound", "(c) => c.workbook.worksheets.onProtectionChanged"],
    ["an array of another shape", "InvalidArgument", set("formulas", "[[1, 2]]")],
    ["a request over 5 MB", "RequestPayloadSizeLimitExceeded", set("formulas", '[["x".repeat(5e6)], [1]]')],
  ])("refuses %s", async (_, code, batch) => {
    const { page } = await open([SKILLS]);
    expect(await page.evaluate(`Excel.run(async (c) => (${batch})(c)).catch((error) => error.code)`)).toBe(code);
  });

  it("reads unguarded text as Excel would", async () => {
    const { workbook, page } = await open([SKILLS]);
    await page.evaluate(`Excel.run(async (c) => (${set("formulas", '[["007"], ["-hp"]]')})(c))`);
    expect((await workbook.readCells(SHEET, at("F3:F4"))).flat()).toMatchObject([{ value: 7 }, { formula: "=-hp" }]);
  });

  it("refuses a block written across a hidden row", async () => {
    const { workbook, host } = await open([SKILLS]);
    host.book.sheet(SHEET).hiddenRows.add(3);
    await expect(enter(workbook, "F3:F5", [[1], [2], [3]])).rejects.toThrow("FilteredRangeConflict");
  });
});

it("the limit on what is stored counts the bytes that Excel receives", async () => {
  const { workbook, host } = await open([{ sheet: "Skills", top: 0, left: 0, cells: [] }]);
  const save = (count) => changeStored(workbook, keeping({ kind: "any", name: '攻"'.repeat(count) }, "none"));
  await expect(save(143_000)).rejects.toMatchObject({ phrase: { code: "storedTooLarge" } });
  await save(142_800);
  const received = Buffer.byteLength(JSON.stringify(await host.book.getSetting(BATCHES_KEY)));
  expect(MOST_STORED_BYTES - received).toSatisfy((spare) => spare >= 0 && spare < 1000);
});
