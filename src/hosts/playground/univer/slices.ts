/**
 * Univer reads a formula's ranges, calculates it, and checks and stores its spill, all in one step on the page's thread.
 * It does wait for a formula that is asynchronous, so each is made so, and its own code is run on a large area in bands.
 */
import { ICalculateFormulaService, IFormulaRuntimeService, Interpreter } from "@univerjs/preset-sheets-core";
import type {
  ArrayValueObject,
  BaseAstNode,
  BaseReferenceObject,
  FormulaRuntimeService,
} from "@univerjs/preset-sheets-core";
import type { Injector, IRange } from "@univerjs/presets";
import { mapping } from "../../../core/work";
import { breathe, paced } from "../../../runtime/workers/breathe";
import type { Area } from "../../../tables/cells";
import { bands } from "../../../workbook/areas";
import { areaOf, rangeOf } from "../../calculation/univer/ranges";
import { extentOf, isReference, partOf, rowsOf, type Variant } from "../../calculation/univer/values";

/** A few milliseconds of the slowest of those steps. */
const CELLS_A_BAND = 2_000;

type Formula = Parameters<Interpreter["execute"]>[0];
type Visit = Parameters<ArrayValueObject["iterator"]>[0];

type Runtime = Pick<FormulaRuntimeService, keyof FormulaRuntimeService> & {
  _checkIfArrayFormulaRangeHasData(unit: string, sheet: string, row: number, column: number, spill: IRange): boolean;
};

function isLarge({ rows, columns }: Area): boolean {
  return rows * columns > CELLS_A_BAND;
}

/** The page has a turn before and after too, since the steps on either side take long enough by themselves. */
async function inBands<Result>(area: Area, each: (band: Area) => Result): Promise<Result[]> {
  await breathe();
  const results = await paced(mapping(bands(area, CELLS_A_BAND), each));
  await breathe();
  return results;
}

/** The same object, but for some of its members. */
function except<Original extends object>(original: Original, members: Partial<Original>): Original {
  return Object.assign(Object.create(original) as Original, members);
}

/** The arguments of the named functions that are written as a range. */
function rangesGiven(node: BaseAstNode, names: ReadonlySet<string>): BaseAstNode[] {
  const isNamed = names.has(node.getToken().toUpperCase());
  return node
    .getChildren()
    .flatMap((child) => (isNamed && child.getToken().includes(":") ? child : rangesGiven(child, names)));
}

/** Leaves its values where Univer keeps the ranges that it has read in this calculation. */
async function readAhead(range: BaseReferenceObject): Promise<void> {
  const { startRow, endRow, startColumn, endColumn } = range.getRangePosition();
  const key = [range.getUnitId(), range.getSheetId(), startRow, endRow, startColumn, endColumn, range.getDateSystem()];
  if (range.getCalculationCache()?.references.get(key.join("_")) || !range.getCurrentActiveSheetData()) return;
  const extent = extentOf(range);
  const values: Parameters<Visit>[0][] = [];
  await inBands(extent, (band) =>
    (partOf(range, band) as BaseReferenceObject).iterator((value) => void values.push(value)),
  );
  const { top, left, columns } = extent;
  const iterator = (visit: Visit): void =>
    values.forEach((value, at) => visit(value, top + Math.floor(at / columns), left + (at % columns)));
  rowsOf(except(range, { iterator }));
  await breathe();
}

/** Does what `setRuntimeData` does. That only hands over how it would visit each cell, and they are visited here. */
async function spill(runtime: Runtime, array: ArrayValueObject, extent: Area): Promise<void> {
  const { currentUnitId: unit, currentSubUnitId: sheet, currentRow: top, currentColumn: left } = runtime;
  const blocks = await inBands({ ...extent, top, left }, (band) =>
    runtime._checkIfArrayFormulaRangeHasData(unit, sheet, top, left, rangeOf(band)),
  );
  let visit: Visit | undefined;
  const iterator = (each: Visit): void => void (visit = each);
  runtime._checkIfArrayFormulaRangeHasData = () => blocks.includes(true);
  runtime.setRuntimeData(except(array, { iterator }));
  Reflect.deleteProperty(runtime, "_checkIfArrayFormulaRangeHasData");
  await withoutIndex(runtime, () =>
    inBands(extent, ({ top, rows, columns }) => {
      for (let row = top; row < top + rows; row++) {
        for (let column = 0; column < columns; column++) {
          if (visit?.(array.get(row, column), row, column) === false) visit = undefined;
        }
      }
    }),
  );
}

/** Univer indexes each spilled cell by its value, which is most of the work. An empty index is built again as needed. */
async function withoutIndex(runtime: Runtime, store: () => Promise<unknown>): Promise<void> {
  const index = runtime.getCalculationCache()?.invertedIndex ?? {};
  runtime.clearInvertedIndexCache();
  Object.assign(index, { set: () => undefined });
  await store();
  Reflect.deleteProperty(index, "set");
}

/** Only the functions that are named have their ranges read ahead, since they are sure to read all of them. */
export function calculateInSlices(injector: Injector, names: ReadonlySet<string>): void {
  const [interpreter, runtime] = [injector.get(Interpreter), injector.get(IFormulaRuntimeService) as Runtime];
  let spilled: Variant | undefined;
  const executeAsync = async (formula: Formula): Promise<Variant> => {
    if (!formula.node) return interpreter.execute(formula);
    for (const node of rangesGiven(formula.node, names)) {
      const range = interpreter.execute({ ...formula, node });
      if (!isReference(range) || !isLarge(extentOf(range))) continue;
      await readAhead(range);
    }
    const isAsync = interpreter.checkAsyncNode(formula.node);
    const value = isAsync ? await interpreter.executeAsync(formula) : interpreter.execute(formula);
    if (isReference(value) || !value.isArray()) return value;
    const array = value as ArrayValueObject;
    const extent = areaOf(array.getRangePosition());
    if (!isLarge(extent)) return array;
    await spill(runtime, array, extent);
    return (spilled = array);
  };
  const store = runtime.setRuntimeData.bind(runtime);
  runtime.setRuntimeData = (value) => {
    if (value !== spilled) store(value);
    spilled = undefined;
  };
  const _interpreter = except(interpreter, { checkAsyncNode: () => true, executeAsync });
  Object.assign(injector.get(ICalculateFormulaService), { _interpreter });
}
