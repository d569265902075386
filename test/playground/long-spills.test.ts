import { ICalculateFormulaService, IFormulaRuntimeService, Interpreter } from "@univerjs/preset-sheets-core";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { hostedFunctions } from "../../src/families/catalog";
import { readBook } from "../../src/files/read";
import { Spreadsheet } from "../../src/hosts/playground/univer/spreadsheet";
import { Pace } from "../../src/runtime/workers/breathe";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { parseArea } from "../../src/tables/address";

vi.mock("../../src/hosts/playground/univer/create", () => import("./headless"));
vi.mock("../../src/hosts/playground/univer/alerts", () => ({ muteNeedlessAlerts() {} }));
vi.mock("../../src/hosts/playground/univer/function-help", () => ({ describeFunctions() {} }));
vi.mock("../../src/hosts/playground/univer/typing", () => ({ interpretEntries() {} }));
vi.mock("../../src/hosts/playground/univer/text-sheets", () => ({ TextSheets: class {} }));

const ROWS = 1100;
const TABLE = Buffer.from(Array.from({ length: ROWS }, (_, row) => `${100 + row},${200 + row}`).join("\n"));
const SHOWN = parseArea("A1:I2300");

function createGrid() {
  return new Spreadsheet(undefined, hostedFunctions(new WorkerPool()), { language: "en", dark: false });
}

/** With Univer's own way of calculating a formula. */
function slowTwin() {
  const twin = createGrid();
  twin.injector.get(ICalculateFormulaService)._interpreter = twin.injector.get(Interpreter);
  return twin;
}

const [grid, twin] = [createGrid(), slowTwin()];
const sheetOf = ({ workbook }) => workbook.facade.getActiveSheet();

async function open(each) {
  each.showBook(readBook(TABLE, "units.csv"));
  await each.calculation.settled();
}

async function shown(each) {
  await each.calculation.settled();
  return each.workbook.readValues("units", SHOWN);
}

function edit(each, [address, entry]) {
  if (entry === "undo") return each.api.undo();
  const range = sheetOf(each).getRange(address);
  return entry === "" ? range.clearContent() : range.setValue(entry);
}

test("a long spill reads, blocks, shrinks and clears as it does when Univer takes it in one step", async () => {
  const formulas = [`=EHP(A1:B${ROWS},300)`, "=SEQUENCE(2200)", "=SEQUENCE(1050,2,A2)", "=SEQUENCE(3,3)", "=A1", ""];
  const edits = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom("D1", "E2", "D1000"), fc.constantFrom(...formulas)) },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom("A2", "B1050", "E1040"), fc.constantFrom(7, "", "undo")) },
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edits, { minLength: 5, maxLength: 5 }), async (steps) => {
      await Promise.all([grid, twin].map(open));
      for (const step of [["H1", '=SUM(D1:F2300)&" "&SUM(--(D1:D2300=150))'], ...steps]) {
        await Promise.all([grid, twin].map((each) => edit(each, step)));
        const [sliced, whole] = await Promise.all([grid, twin].map(shown));
        expect(sliced).toEqual(whole);
      }
    }),
    { numRuns: 5, endOnFailure: true },
  );
});

test("a blocked spill takes no cell from the one in its way, and leaves none of it behind", async () => {
  const columnE = async (step) => {
    edit(grid, step);
    return (await shown(grid)).slice(0, 5).map((row) => row[4]);
  };
  await open(grid);
  expect(await columnE(["E1", "=SEQUENCE(4)"])).toEqual([1, 2, 3, 4, null]);
  expect(await columnE(["D3", "=SEQUENCE(1,2,A1)"])).toEqual([1, 2, 3, 4, null]);
  expect(await columnE(["A1", 7])).toEqual([1, 2, 3, 4, null]);
  expect(await columnE(["E1", "=SEQUENCE(2)"])).toEqual([1, 2, expect.toBeOneOf([null, 8]), null, null]);
  expect(await columnE(["A1", 8])).toEqual([1, 2, 9, null, null]);
});

/** Makes the edit in one of the turns that the page has while a long spill is stored. */
async function whileSpilling(step) {
  await open(grid);
  edit(grid, ["D1", "=SEQUENCE(2200,1,A1)"]);
  await grid.calculation.settled();
  const runtime = grid.injector.get(IFormulaRuntimeService);
  edit(grid, ["A1", 1000]);
  while (Object.keys(runtime.getUnitArrayFormula()).length === 0) await new Promise((resolve) => setImmediate(resolve));
  expect(grid.workbook.sheet("units").value(2199, 3)).toBe(2299);
  await step();
  const column = (await shown(grid)).map((row) => row[3]);
  return [column[0], column[1], column[2199], column[2200]];
}

test.each([
  ["its input", () => edit(grid, ["A1", 1]), [1, 2, 2200, null]],
  ["its formula", () => edit(grid, ["D1", "typed"]), ["typed", null, null, null]],
  ["a cell in its way", () => edit(grid, ["D2", "typed"]), [{ error: "#SPILL!" }, "typed", null, null]],
  ["another cell", () => edit(grid, ["G5", 1]), [1000, 1001, 3199, null]],
  ["the rows above", () => sheetOf(grid).insertRowBefore(0), [null, 1000, 3198, 3199]],
])("an edit of %s counts, though it is made while a long spill is stored", async (_, step, column) => {
  expect(await whileSpilling(step)).toEqual(column);
});

test.each([
  ["typed over a reference", "=A1", () => edit(grid, ["D2", "typed"]), [null, "typed", "kept"]],
  ["typed over a spill", "=SEQUENCE(1,2,A1)", () => edit(grid, ["D2", "typed"]), [null, "typed", "kept"]],
  ["moved up onto a reference", "=A1", () => sheetOf(grid).getRange("D2").deleteCells(1), [null, "kept", null]],
])("a value that is %s during a calculation stays", async (_, formula, step, column) => {
  await open(grid);
  edit(grid, ["D2", formula]);
  edit(grid, ["D3", "kept"]);
  await grid.calculation.settled();
  const runtime = grid.injector.get(IFormulaRuntimeService);
  const store = runtime.setRuntimeData;
  const stored = vi.spyOn(runtime, "setRuntimeData").mockImplementationOnce((value) => (store(value), void step()));
  edit(grid, ["A1", 1000]);
  const cells = (await shown(grid)).slice(0, 3);
  stored.mockRestore();
  expect(cells.map((row) => row.slice(3, 5))).toEqual(column.map((cell) => [cell, null]));
});

test("a capture that an edit interrupts holds the edit, and one of a workbook that was closed meanwhile fails", async () => {
  const interrupted = async (change) => {
    await open(grid);
    vi.spyOn(Pace.prototype, "isDue").mockReturnValueOnce(true);
    vi.spyOn(Pace.prototype, "rest").mockImplementationOnce(async () => void change());
    return grid.capture().finally(() => vi.restoreAllMocks());
  };
  const { contents } = await interrupted(() => edit(grid, ["A1", 7]));
  expect(contents.sheets[0].cells[0]).toEqual([7, 200]);
  await expect(interrupted(() => open(grid))).rejects.toThrow();
});
