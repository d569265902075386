import { FormulaDataModel, ICalculateFormulaService, Interpreter } from "@univerjs/preset-sheets-core";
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
vi.mock("../../src/hosts/playground/univer/typing", () => ({ Typing: class {} }));

const ROWS = 1100;
const TABLE = Buffer.from(Array.from({ length: ROWS }, (_, row) => `${100 + row},${200 + row}`).join("\n"));
const SHOWN = parseArea("A1:I2300");

function createGrid() {
  return new Spreadsheet(undefined, hostedFunctions(new WorkerPool()), { language: "en", dark: false });
}

/** With Univer's own ways of calculating a formula and of keeping its spill. */
function slowTwin() {
  const twin = createGrid();
  const model = twin.injector.get(FormulaDataModel);
  for (const [name, member] of Object.entries(model)) if (typeof member === "function") delete model[name];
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
      for (const step of [["H1", "=SUM(D1:F2300)"], ...steps]) {
        await Promise.all([grid, twin].map((each) => edit(each, step)));
        const [sliced, whole] = await Promise.all([grid, twin].map(shown));
        expect(sliced).toEqual(whole);
      }
    }),
    { numRuns: 5, endOnFailure: true },
  );
});

test("the page has its turns while a long spill is stored, and an edit made in one of them counts", async () => {
  await open(grid);
  const runtime = grid.injector.get(ICalculateFormulaService)._runtimeService;
  const isStoring = () =>
    Object.keys(runtime.getUnitArrayFormula()).some(
      (unit) => runtime.getUnitArrayFormula()[unit][sheetOf(grid).getSheetId()]?.[0],
    );
  edit(grid, ["D1", "=SEQUENCE(2200,1,A1)"]);
  while (!isStoring()) await new Promise((resolve) => setImmediate(resolve));
  expect(grid.workbook.sheet("units").value(2199, 3)).toBeNull();
  edit(grid, ["A1", 1]);
  expect((await shown(grid)).slice(0, 2201).map((row) => row[3])).toEqual([
    ...Array.from({ length: 2200 }, (_, row) => row + 1),
    null,
  ]);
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
