import { ILayoutService, SetArrayFormulaDataMutation } from "@univerjs/preset-sheets-core";
import { CommandType, ICommandService, IUndoRedoService } from "@univerjs/presets";
import type { FUniver, Injector, IWorkbookData } from "@univerjs/presets";
import type { Text } from "../../../core/messages/catalog";
import type { Work } from "../../../core/work";
import type { Book } from "../../../files/book";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import { cancellation } from "../../../runtime/workers/task";
import { cellAddress } from "../../../tables/address";
import { isCellError } from "../../../tables/cells";
import { patchesToFill, type SheetDescription } from "../../../workbook/insert-sheet";
import { Listeners } from "../../../workbook/listeners";
import { SPARE_COLUMNS, SPARE_ROWS } from "../../calculation/univer/ranges";
import type { Appearance } from "../appearance";
import type { Contents, GridSheet } from "../save/request";
import { muteNeedlessAlerts } from "./alerts";
import { argumentCountsIn } from "./argument-counts";
import { Calculation } from "./calculation";
import { contentsOf } from "./contents";
import { createGrid, LOCALES } from "./create";
import { clearNotesWithValues, messageOf } from "./error-notes";
import { keepFiltersInHistory } from "./filter-history";
import { GridFormulas } from "./formulas";
import { describeFunctions } from "./function-help";
import { registerFunctions } from "./functions";
import { inheritNumberFormats } from "./looks";
import { limitCommentsOfNames } from "./names";
import { recordSteps } from "./reshaping";
import { keepSavedResultsOfNextWorkbook } from "./saved-results";
import { UniverSheet } from "./sheet";
import { sheetIdOf, snapshotOf } from "./snapshot";
import { sortWholeRows } from "./sorting";
import { storeSpillsInPlace } from "./spill-store";
import { growSheetsForSpills } from "./spills";
import { TextSheets } from "./text-sheets";
import { interpretEntries } from "./typing";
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

const IS_EDIT = /^sheet\.(?!.*auto-height)|-defined-name$/;

/** Univer with Critsheet's functions, showing one workbook at a time. */
export class Spreadsheet {
  readonly api: FUniver;
  readonly calculation: Calculation;
  readonly textSheets: TextSheets;
  readonly editMade = new Listeners();
  workbook: UniverWorkbook | undefined;
  private readonly injector: Injector;
  private readonly formulas: GridFormulas;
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
    inheritNumberFormats(this.injector);
    sortWholeRows(this.injector);
    recordSteps(this.injector, () => this.workbook);
    keepFiltersInHistory(this.injector);
    storeSpillsInPlace(this.injector);
    this.textSheets = new TextSheets(this.injector);
    interpretEntries(this.injector, this.textSheets);
    limitCommentsOfNames(this.injector);
    growSheetsForSpills(this.api, this.injector, this.calculation);
    muteNeedlessAlerts(this.api, this.injector);
    this.injector.get(ICommandService).onCommandExecuted(({ id, type }, options) => {
      const byUser = type === CommandType.MUTATION && !options?.onlyLocal;
      if (!byUser || !IS_EDIT.test(id)) return;
      this.markEdited();
      this.calculation.restartIfRunning();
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

  /** Gives the addresses of the formulas that show a saved result and cannot be calculated again. */
  showBook(book: Book): readonly string[] {
    const { data, frozen, spills } = snapshotOf(book, this.formulas);
    const { settings, facade } = this.replaceWorkbook(data);
    const arrays = {
      arrayFormulaRange: { [facade.getId()]: spills.ranges },
      arrayFormulaCellData: { [facade.getId()]: spills.cells },
    };
    // By a command, so that it comes after the one with which Univer forgets the spills of the closed workbook.
    void this.injector.get(ICommandService).executeCommand(SetArrayFormulaDataMutation.id, arrays, { onlyLocal: true });
    for (const [key, json] of Object.entries(book.settings ?? {})) settings.set(key, json);
    return frozen;
  }

  /** What a save needs: all of the grid, and the steps that led to it. */
  capture(): Promise<Capture> {
    const { workbook } = this;
    return this.calculation.whileUnchanged(() => this.captureOf(workbook));
  }

  private *captureOf(workbook: UniverWorkbook | undefined): Work<Capture> {
    // Another workbook must never be saved in this one's name.
    if (workbook !== this.workbook) throw cancellation();
    const own = new Set(this.functions.map(({ name }) => name));
    const { edits } = this;
    const sheets: GridSheet[] = [];
    for (const sheet of workbook?.facade.getSheets() ?? []) {
      sheets.push(yield* contentsOf(new UniverSheet(sheet), workbook?.tablesOn(sheet.getSheetName()) ?? []));
    }
    return {
      contents: {
        sheets,
        names: workbook?.names.get().names ?? [],
        steps: workbook?.steps ?? [],
        settings: new Map(workbook?.settings),
        addInFunctions: own,
        argumentCounts: argumentCountsIn(this.injector, own),
      },
      markSaved: () => (this.savedEdits = edits),
    };
  }

  /** All in one turn, since the grid would otherwise be drawn and calculated again for each sheet. */
  showSheets(descriptions: readonly SheetDescription[]): void {
    const sheets = descriptions.map(({ name }, index) => {
      const id = sheetIdOf(index);
      return [id, { id, name, rowCount: SPARE_ROWS, columnCount: SPARE_COLUMNS }] as const;
    });
    const workbook = this.replaceWorkbook({ sheets: Object.fromEntries(sheets), sheetOrder: sheets.map(([id]) => id) });
    for (const description of descriptions) workbook.sheet(description.name).write(patchesToFill(description));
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
