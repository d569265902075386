/** The grid reads formulas as the command does: through the same translation, with the same corrections. */
import {
  IDefinedNamesService,
  IFormulaCurrentConfigService,
  IFormulaRuntimeService,
  IFunctionService,
  Lexer,
  LexerNode,
  LexerTreeBuilder,
  type BaseReferenceObject,
} from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import { word } from "../../../core/messages/phrase";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import { isCellError, type Area, type Cell } from "../../../tables/cells";
import { phrase, type Obstacle } from "../../calculation/problems";
import { addressOf, constantCode, obstacleTo, translate } from "../../calculation/translate";
import type { Definitions, Place, Translation } from "../../calculation/translate";
import { CellIndex } from "../../calculation/univer/cell-index";
import { correct } from "../../calculation/univer/corrections";
import { areaOf } from "../../calculation/univer/ranges";
import { errorSaying, errorValue, Executor, extentOf, rowsOf } from "../../calculation/univer/values";
import { namesAmong } from "./names";

const REFUSAL = "CRITSHEET.REFUSE";
const GUARD = "CRITSHEET.GUARD";
/** What a cell shows that cannot be calculated here. Excel may well have a result for it, so nothing may catch these. */
const UNCATCHABLE = ["#NAME?", "#ERROR!"];
const PASSES_OVER_ERRORS = /^(IFERROR|IS.+|COUNT.*|AGGREGATE|.+IFS?|ERROR\.TYPE|TYPE)$/;

function spillAt(anchor: BaseReferenceObject): Area {
  const { top, left } = extentOf(anchor);
  const hasNewResult = anchor.getCurrentRuntimeSheetData()?.getValue(top, left);
  const spills = hasNewResult
    ? anchor.getCurrentRuntimeActiveArrayFormulaRange()
    : anchor.getCurrentActiveArrayFormulaRange();
  const range = spills?.[top]?.[left];
  return range ? areaOf(range) : extentOf(anchor);
}

export class GridFormulas {
  private known: { readonly key: string; readonly definitions: Definitions } | undefined;

  constructor(
    private readonly injector: Injector,
    readonly functions: readonly HostedFunction[],
  ) {
    const config = injector.get(IFormulaCurrentConfigService);
    const placeOf = (unitId: string, sheetId: string, row: number, column: number): Place => ({
      sheet: config.getSheetName(unitId, sheetId),
      row,
      column,
    });
    const runtime = injector.get(IFormulaRuntimeService);
    correct(injector, {
      filledBy: spillAt,
      addressOf: (text, { sheet, row, column }) =>
        addressOf(text, placeOf(runtime.currentUnitId, sheet, row, column), this.definitionsIn(runtime.currentUnitId)),
    });
    injector.get(IFunctionService).registerExecutors(
      new Executor(REFUSAL, 1, Infinity, (why) => {
        const [error = "", en = "", zh = ""] = rowsOf(why)
          .flat()
          .map((each) => String(each.getValue()));
        return errorSaying(error, { en, zh });
      }),
      new Executor(GUARD, 1, Infinity, (result, ...ranges) => {
        const holds = (error: string): boolean =>
          ranges.some((range) => CellIndex.of(range).alike({ error }, errorKey).length > 0);
        const error = UNCATCHABLE.find(holds);
        return error ? errorValue(error) : result;
      }),
    );
    injector.get(IDefinedNamesService).update$.subscribe(() => (this.known = undefined));
    // Univer leaves the cells of a circle as they were.
    runtime.preserveCurrentCellData = () => runtime.setRuntimeData(errorSaying("#ERROR!", phrase("inCircle")));
    injector.get(Lexer).treeBuilder = (formula, _, unit, column = 0, row = 0) => {
      const [unitId, sheetId] = [unit || runtime.currentUnitId, config.getExecuteSubUnitId() || ""];
      // A formula that was filled down is read as its first cell has it, and then shifted by Univer.
      const { x = 0, y = 0 } = config.getFormulaData()[unitId]?.[sheetId]?.[row]?.[column] ?? {};
      const translation = translate(formula, placeOf(unitId, sheetId, row - y, column - x), this.definitionsIn(unitId));
      const tokens = injector.get(LexerTreeBuilder).treeBuilder(`=${this.codeOf(translation)}`);
      if (tokens instanceof LexerNode) tokens.setDefinedNames([...translation.names]);
      return tokens;
    };
  }

  obstacleTo(translation: Translation): Obstacle | undefined {
    return obstacleTo(translation, this.injector.get(IFunctionService).getExecutors(), this.functions);
  }

  /** Both wrappers name the formula's ranges, so that Univer knows when to calculate it. */
  private codeOf(translation: Translation): string {
    const [obstacle, ranges] = [this.obstacleTo(translation), translation.ranges.map(({ code }) => code)];
    if (obstacle) {
      const error = obstacle.error === "#REF!" ? "#ERROR!" : obstacle.error;
      const why = constantCode([[error, word(obstacle.phrase, "en"), word(obstacle.phrase, "zh")]]);
      return `${REFUSAL}(${[why, ...ranges].join(",")})`;
    }
    const isGuarded = [...translation.calls].some((name) => PASSES_OVER_ERRORS.test(name));
    return isGuarded ? `${GUARD}(${[translation.code, ...ranges].join(",")})` : translation.code;
  }

  private definitionsIn(unitId: string): Definitions {
    const { sheetOrder, sheetNameMap } = this.injector.get(IFormulaCurrentConfigService).getSheetsInfo(unitId);
    const sheets = sheetOrder.map((id) => sheetNameMap[id] ?? "");
    const key = [unitId, ...sheets].join("/");
    if (this.known?.key === key) return this.known.definitions;
    const all = Object.values(this.injector.get(IDefinedNamesService).getDefinedNameMap(unitId) ?? {});
    this.known = { key, definitions: { sheets, ...namesAmong(all, (id) => sheetNameMap[id]), gainsSheets: true } };
    return this.known.definitions;
  }
}

function errorKey(cell: Cell): string | undefined {
  return isCellError(cell) ? cell.error : undefined;
}
