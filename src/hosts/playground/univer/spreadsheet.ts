import { ILayoutService, SetArrayFormulaDataMutation } from "@univerjs/preset-sheets-core";
import { CommandType, ICommandService, IUndoRedoService } from "@univerjs/presets";
import type { FUniver, Injector, IWorkbookData } from "@univerjs/presets";
import type { Text } from "../../../core/messages/catalog";
import type { Book } from "../../../files/book";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import { cellAddress } from "../../../tables/address";
import { isCellError } from "../../../tables/cells";
import { insertSheet, type SheetDescription } from "../../../workbook/insert-sheet";
import { Listeners } from "../../../workbook/listeners";
import { definitionsOf } from "../../calculation/workspace";
import type { Appearance } from "../appearance";
import type { Contents } from "../save/request";
import { muteNeedlessAlerts } from "./alerts";
import { argumentCountsIn } from "./argument-counts";
import { Calculation } from "./calculation";
import { createGrid, LOCALES } from "./create";
import { differencesOf } from "./differences";
import type { FormulaToSave } from "./differences";
import { clearNotesWithValues, messageOf } from "./error-notes";
import { GridFormulas } from "./formulas";
import { describeFunctions } from "./function-help";
import { registerFunctions } from "./functions";
import { Reshaping } from "./reshaping";
import { keepSavedResultsOfNextWorkbook } from "./saved-results";
import { UniverSheet } from "./sheet";
import { gridFormulaOf, sheetIdOf, snapshotOf } from "./snapshot";
import { growSheetsForSpills } from "./spills";
import { Typing } from "./typing";
import { UniverWorkbook } from "./workbook";

export interface CellProblem {
  readonly cell: string;
  readonly error: string;
  readonly message: Text;
}

interface Capture {
  readonly contents: Contents;
  /** Edits made since the capture stay unsaved. */
  readonly markSaved: () => void;
}

/** A workbook cannot be empty, so this sheet stands in until the described ones are there. */
const STAND_IN = "…";

/** Univer with Critsheet's functions, showing one workbook at a time. */
export class Spreadsheet {
  readonly api: FUniver;
  readonly calculation: Calculation;
  readonly typing: Typing;
  readonly editMade = new Listeners();
  workbook: UniverWorkbook | undefined;
  private readonly injector: Injector;
  private readonly formulas: GridFormulas;
  private reshaping: Reshaping | undefined;
  private edits = 0;
  private savedEdits = 0;

  constructor(
    container: HTMLElement,
    private readonly functions: readonly HostedFunction[],
    private appearance: Appearance,
  ) {
    [this.api, this.injector] = createGrid(container, appearance);
    this.calculation = new Calculation(this.injector);
    // Univer starts its formula services with the first workbook.
    this.replaceWorkbook({});
    this.formulas = new GridFormulas(this.injector, functions);
    registerFunctions(this.injector, functions, this.calculation);
    describeFunctions(this.injector, functions, appearance.language);
    clearNotesWithValues(this.injector);
    this.typing = new Typing(this.injector);
    growSheetsForSpills(this.api, this.injector, this.calculation);
    muteNeedlessAlerts(this.api, this.injector);
    this.injector.get(ICommandService).onCommandExecuted(({ id, type, params }, options) => {
      const byUser = type === CommandType.MUTATION && !options?.onlyLocal;
      if (byUser && id.startsWith("sheet.") && !id.includes("auto-height")) this.markEdited();
      if (byUser) this.reshaping?.notice(id, params);
    });
  }

  /** Whether the workbook has changes that are not saved. */
  get edited(): boolean {
    return this.edits > this.savedEdits;
  }

  /** Whether the workbook is as it was loaded. */
  get untouched(): boolean {
    return this.edits === 0;
  }

  markEdited(): void {
    this.edits++;
    this.editMade.notify();
  }

  setAppearance(appearance: Appearance): void {
    if (appearance.language !== this.appearance.language) {
      this.api.setLocale(LOCALES[appearance.language]);
      describeFunctions(this.injector, this.functions, appearance.language);
    }
    this.api.toggleDarkMode(appearance.dark);
    this.appearance = appearance;
  }

  /**
   * Gives the addresses of the formulas that show a saved result and cannot be calculated again. `isPatched` says which
   * sheets are saved into a workbook that has more than their cells.
   */
  showBook(book: Book, isPatched: (sheet: string) => boolean): readonly string[] {
    const { data, frozen, usesNames, spills } = snapshotOf(book, this.formulas, isPatched);
    const { settings, facade, fileRanges } = Object.assign(this.replaceWorkbook(data), {
      isReshaped: () => this.isReshaped(),
    });
    const arrays = {
      arrayFormulaRange: { [facade.getId()]: spills.ranges },
      arrayFormulaCellData: { [facade.getId()]: spills.cells },
    };
    // By a command, so that it comes after the one with which Univer forgets the spills of the closed workbook.
    void this.injector.get(ICommandService).executeCommand(SetArrayFormulaDataMutation.id, arrays, { onlyLocal: true });
    book.sheets.forEach(({ tables = [], filter }, index) =>
      fileRanges.set(sheetIdOf(index), { tables: [...tables], filter }),
    );
    for (const [key, json] of Object.entries(book.settings ?? {})) settings.set(key, json);
    const patched = book.sheets.flatMap((sheet, index) =>
      isPatched(sheet.sheet) ? [[sheetIdOf(index), sheet] as const] : [],
    );
    this.reshaping = new Reshaping(facade, new Map(patched), usesNames);
    return frozen;
  }

  /** Whether rows, columns or sheets of the open file have moved, so that it can no longer be patched. */
  isReshaped(): boolean {
    return this.reshaping?.hasHappened() ?? false;
  }

  /** What a save needs: how the workbook differs from the file that it was loaded from, or all of it. */
  async capture(loaded?: Book): Promise<Capture> {
    await this.calculation.idle();
    const own = new Set(this.functions.map(({ name }) => name));
    const definitions = loaded && definitionsOf(loaded);
    const { workbook, edits } = this;
    const sheets = (workbook?.facade.getSheets() ?? []).map((sheet) => {
      const original = loaded?.sheets.find((_, index) => sheetIdOf(index) === sheet.getSheetId());
      const saved = new Map(original?.formulas.map((each) => [`${each.row} ${each.column}`, each]));
      const toSave: FormulaToSave = (formula, row, column, value) => {
        const place = { sheet: sheet.getSheetName(), row, column };
        // A plain copy has no names, tables or links.
        if (!definitions)
          return !isCellError(value) && this.formulas.needsFile(formula, place, sheet.getSheet().getUnitId())
            ? undefined
            : formula;
        const before = formula.includes("@") ? saved.get(`${row} ${column}`) : undefined;
        return before && gridFormulaOf(before, place.sheet, definitions, own).text === formula ? before.text : formula;
      };
      const ranges = original && workbook?.fileRanges.get(sheet.getSheetId());
      return {
        ...differencesOf(new UniverSheet(sheet), original?.sheet ?? sheet.getSheetName(), original, toSave),
        ranges,
      };
    });
    const settings = [...(workbook?.settings ?? [])].filter(([key]) => !loaded || workbook?.changedSettings.has(key));
    return {
      contents: {
        sheets,
        settings: new Map(settings),
        addInFunctions: own,
        argumentCounts: argumentCountsIn(this.injector, own),
      },
      markSaved: () => (this.savedEdits = edits),
    };
  }

  async showSheets(descriptions: readonly SheetDescription[]): Promise<void> {
    const workbook = this.replaceWorkbook({
      sheets: { first: { id: "first", name: STAND_IN } },
      sheetOrder: ["first"],
    });
    for (const description of descriptions) {
      await insertSheet(workbook, description, { activate: description === descriptions[0] });
    }
    await workbook.deleteSheet(STAND_IN);
    this.injector.get(IUndoRedoService).clearUndoRedo(workbook.facade.getId());
    this.edits = this.savedEdits = 0;
  }

  /** The name that the active sheet has in the book that was shown, which a renaming does not change. */
  activeSheetAsLoaded({ sheets }: Book): string | undefined {
    const id = this.workbook?.facade.getActiveSheet().getSheetId();
    return sheets.find((_, index) => sheetIdOf(index) === id)?.sheet;
  }

  focus(): void {
    this.injector.get(ILayoutService).focus();
  }

  /** Keeps what is being typed in a cell, as a click elsewhere in the grid would. */
  async finishEditing(): Promise<void> {
    if (this.workbook?.facade.isCellEditing()) await this.workbook.facade.endEditingAsync(true);
  }

  problemOfActiveCell(): CellProblem | undefined {
    const active = this.workbook?.facade.getActiveCell();
    if (!this.workbook || !active) return undefined;
    const sheet = new UniverSheet(this.workbook.facade.getActiveSheet());
    const [row, column] = [active.getRow(), active.getColumn()];
    const [value, message] = [sheet.value(row, column), messageOf(sheet.data(row, column))];
    return isCellError(value) && message ? { cell: cellAddress(row, column), error: value.error, message } : undefined;
  }

  private replaceWorkbook(data: Partial<IWorkbookData>): UniverWorkbook {
    const closed = this.workbook?.facade.getId();
    this.workbook = undefined;
    this.reshaping = undefined;
    if (closed !== undefined) {
      this.api.disposeUnit(closed);
      keepSavedResultsOfNextWorkbook(this.injector);
    }
    this.calculation.reset();
    this.workbook = new UniverWorkbook(this.api.createWorkbook(data), this.injector, this.calculation);
    this.workbook.settingChanged.add(() => this.markEdited());
    this.edits = this.savedEdits = 0;
    return this.workbook;
  }
}
