/**
 * Univer's interpreter without a grid: it calculates one formula at a time, over cells that stay the caller's. Its own
 * scheduler is left out, since it follows a spill only one step, awaits simulations one by one, and gives a number for
 * a circle. A calculation is synchronous, so one engine serves every caller in turn.
 */
import { CellValueType, Univer, type ICellData } from "@univerjs/core";
import {
  ALL_IMPLEMENTED_FUNCTIONS,
  AstTreeBuilder,
  FormulaDataModel,
  IFormulaCurrentConfigService,
  IFormulaRuntimeService,
  IFunctionService,
  Interpreter,
  LexerNode,
  LexerTreeBuilder,
  UniverFormulaEnginePlugin,
  type ArrayValueObject,
  type FormulaRuntimeService,
} from "@univerjs/engine-formula";
import { LRUCache } from "lru-cache";
import { excerpt, word } from "../../../core/messages/phrase";
import { UNCALCULABLE } from "../../../files/book";
import { FILE_LIMITS } from "../../../files/limits";
import type { HostedFunction, Result } from "../../../runtime/functions/hosting";
import { cellAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { isCellError, type Matrix } from "../../../tables/cells";
import { cellArea } from "../../../workbook/areas";
import { Obstacle, phrase } from "../problems";
import { addressOf, obstacleTo } from "../translate";
import { Interruption, type Attempt, type SheetValue, type SheetView, type Workspace } from "../workspace";
import { correct } from "./corrections";
import { ownFunction, valuesOf, type Request } from "./own-functions";
import { areaOf } from "./ranges";
import { cellOf, errorType, extentOf, messageIn, resultOf, rowsOf, type Value } from "./values";
import { repeatVolatileAnswers, type VolatileAnswers } from "./volatile";

const UNIT = "book";
/** A column of running totals reads ranges whose sizes add up to far more than the workbook. */
const MOST_CELLS_CACHED = 2_000_000;

const injector = new Univer().__getInjector();
injector.createInstance(UniverFormulaEnginePlugin, {}).onStarting();
const service = injector.get(IFunctionService);
const runtime = injector.get(IFormulaRuntimeService) as FormulaRuntimeService;
service.registerExecutors(...ALL_IMPLEMENTED_FUNCTIONS.map(([Executor, name]) => new Executor(name)));

/** What a formula has been answered so far, for when it is calculated again. */
interface Memory extends VolatileAnswers {
  readonly results: Map<string, Result>;
}

const memories = new WeakMap<Attempt, Memory>();
let current: { readonly attempt: Attempt; readonly memory: Memory; readonly view: View };

function cellDataOf(sheet: SheetView, row: number, column: number): ICellData | undefined {
  current.attempt.read?.({ sheet: sheet.name, area: cellArea(row, column) });
  const { value, formula: f } = sheet.cell(row, column);
  if (value === null) return undefined;
  if (typeof value === "string") return { v: value, t: CellValueType.FORCE_STRING, f };
  if (typeof value === "number") return { v: value, t: CellValueType.NUMBER, f };
  if (!isCellError(value)) return { v: Number(value), t: CellValueType.BOOLEAN, f };
  if (value.error !== UNCALCULABLE.error) return { v: errorType(value.error), t: CellValueType.STRING, f };
  throw new Obstacle(phrase("readsUncalculable", { cell: `${sheet.name}!${cellAddress(row, column)}` }));
}

/** A workspace in the shapes that Univer asks for. A sheet's id is its place among the sheets. */
interface View {
  readonly cache: {
    closed: boolean;
    references: { get(key: string): ArrayValueObject | undefined; set(key: string, array: ArrayValueObject): void };
  };
  readonly units: Record<string, object[]>;
  readonly idsByName: Record<string, Record<string, string>>;
  readonly sheetsInfo: { sheetOrder: string[]; sheetNameMap: string[] };
  readonly functions: ReadonlyMap<string, HostedFunction>;
}

function viewOf({ sheets, functions }: Workspace): View {
  const arrays = new LRUCache<string, ArrayValueObject>({
    maxSize: MOST_CELLS_CACHED,
    sizeCalculation: (array) => Math.min(MOST_CELLS_CACHED / 2, array.getRowCount() * array.getColumnCount() + 50),
  });
  const references = {
    get(key: string): ArrayValueObject | undefined {
      const [, id = 0, startRow = 0, endRow = 0, startColumn = 0, endColumn = 0] = key.split("_").map(Number);
      const area = areaOf({ startRow, endRow, startColumn, endColumn });
      if (area.rows * area.columns > FILE_LIMITS.cells)
        throw new Obstacle(phrase("rangeTooLarge", { ...area, limit: FILE_LIMITS.cells }));
      current.attempt.read?.({ sheet: sheets[id]?.name ?? "", area });
      return arrays.get(key);
    },
    set(key: string, array: ArrayValueObject): void {
      // Without a cache, the array also does without Univer's index, which only its scheduler keeps up.
      array.withCalculationCache(undefined);
      if (array.getRowCount() * array.getColumnCount() > 1) arrays.set(key, array);
    },
  };
  const data = sheets.map((sheet) => ({
    rowCount: Math.max(1, sheet.rows),
    columnCount: Math.max(1, sheet.columns),
    rowData: Object.fromEntries(sheet.hiddenRows.map((row) => [row, { hd: 1 }])),
    cellData: { getValue: (row: number, column: number) => cellDataOf(sheet, row, column) },
  }));
  const ids = sheets.map((_, id) => String(id));
  const names = sheets.map(({ name }) => name);
  const known = functions.filter(({ name }) => !service.hasExecutor(name));
  service.registerExecutors(...known.map((hosted) => ownFunction(hosted, (request) => answer(hosted.name, request))));
  return {
    cache: { closed: false, references },
    units: { [UNIT]: data },
    idsByName: { [UNIT]: Object.fromEntries(names.map((name, id) => [name, String(id)])) },
    sheetsInfo: { sheetOrder: ids, sheetNameMap: names },
    functions: new Map<string, HostedFunction>(functions.map((hosted) => [hosted.name, hosted])),
  };
}

const views = new WeakMap<Workspace, View>();

/** A simulation interrupts the formula, which finds the result in its memory the next time. */
function answer(name: string, request: Request): Value {
  const { attempt, memory, view } = current;
  const [hosted, call] = [view.functions.get(name), { ...request, language: attempt.workspace.language }];
  if (!hosted) throw new Obstacle(phrase("notUnderstood", { part: name }), "#NAME?");
  const key = hosted.simulates ? name + JSON.stringify(request) : "";
  const result = memory.results.get(key) ?? hosted.call(call);
  if (result instanceof Promise) throw new Interruption(result.then((done) => memory.results.set(key, done)));
  return resultOf(result.map((cells) => valuesOf(cells)));
}

const sheetWith = (id: string): SheetView | undefined => current.attempt.workspace.sheets[Number(id)];

Object.assign(runtime, { getCalculationCache: () => current.view.cache });
Object.assign(injector.get(IFormulaCurrentConfigService), {
  getUnitData: () => current.view.units,
  getSheetNameMap: () => current.view.idsByName,
  getSheetsInfo: () => current.view.sheetsInfo,
  getSheetRowColumnCount: () => ({ rowCount: SHEET_ROWS, columnCount: SHEET_COLUMNS }),
  getFilteredOutRows: (_: string, id: string) => sheetWith(id)?.filteredRows ?? [],
});
Object.assign(injector.get(FormulaDataModel), {
  getFormulaStringByCell: (row: number, column: number, id: string) => sheetWith(id)?.cell(row, column).formula,
});
correct(injector, {
  filledBy: (anchor) => sheetWith(anchor.getSheetId())?.filledBy(extentOf(anchor).top, extentOf(anchor).left),
  addressOf: (text) => addressOf(text, current.attempt.place, current.attempt.workspace.definitions),
});
repeatVolatileAnswers(injector, () => current.memory);

/** Throws an `Obstacle`, or an `Interruption` after which the same attempt is to be made again. */
export function calculate(attempt: Attempt): Matrix<SheetValue> {
  const { workspace, place, translation } = attempt;
  const { language } = workspace;
  const view = views.get(workspace) ?? viewOf(workspace);
  const memory = memories.get(attempt) ?? { answers: new Map(), callsSoFar: new Map(), results: new Map() };
  views.set(workspace, view);
  memories.set(attempt, memory);
  memory.callsSoFar.clear();
  const obstacle = obstacleTo(translation, service.getExecutors(), workspace.functions);
  if (obstacle) throw obstacle;

  const sheetId = String(workspace.sheets.findIndex(({ name }) => name === place.sheet));
  runtime.clearFunctionDefinitionPrivacyVar();
  // Univer looks at the formula's own cell here, which is no reading of it.
  current = { attempt, memory, view: { ...view, units: { [UNIT]: [] } } };
  runtime.setCurrent(place.row, place.column, SHEET_ROWS, SHEET_COLUMNS, sheetId, UNIT);
  current = { attempt, memory, view };
  const tokens = injector.get(LexerTreeBuilder).treeBuilder(`=${translation.code}`);
  const node = tokens instanceof LexerNode && injector.get(AstTreeBuilder).parse(tokens);
  if (!node) throw new Obstacle(phrase("notUnderstood", { part: excerpt(translation.code) }));
  const result = injector.get(Interpreter).execute({ node, refOffsetX: 0, refOffsetY: 0 });
  return rowsOf(result).map((row) =>
    row.map((value) => {
      const cell = value.isLambda() ? { error: "#CALC!" } : cellOf(value);
      if (!isCellError(cell)) return typeof cell === "number" ? cell + 0 : cell;
      const message = messageIn(value.getCustomData())?.[language] ?? word(phrase("sheetError", { ...cell }), language);
      return { error: cell.error, message };
    }),
  );
}
