import {
  AFTER_CELL_EDIT,
  EditingRenderController,
  IAutoFillService,
  IEditorBridgeService,
  ISheetClipboardService,
  LexerTreeBuilder,
  PREDEFINED_HOOK_NAME_PASTE,
  SetRangeValuesCommand,
  SetRangeValuesMutation,
  SetRangeValuesUndoMutationFactory,
  SheetInterceptorService,
  type ISheetDiscreteRangeLocation,
  type WorkbookSelectionModel,
} from "@univerjs/preset-sheets-core";
import {
  ICommandService,
  isTextFormat,
  IUndoRedoService,
  IUniverInstanceService,
  ObjectMatrix,
} from "@univerjs/presets";
import type {
  ICellData,
  IDocumentData,
  IMutationInfo,
  Injector,
  IRange,
  IStyleData,
  Workbook,
  Worksheet,
} from "@univerjs/presets";
import { isList } from "../../../files/text/decimals";
import { asEntered } from "../../../files/xlsx/formula-syntax";
import { positionsOf } from "../../../workbook/stored-cells";
import { areaOf } from "../../calculation/univer/ranges";
import { cellDataOf } from "./cell-data";
import { withoutIdleRuns } from "./text-runs";
import type { TextSheets } from "./text-sheets";
import { typedValue } from "./typed-value";

/** Univer rewrites what was typed, or copied from Excel, before any public hook sees it. */
interface SubmitsEdits {
  readonly _workbookSelections: WorkbookSelectionModel;
  _submitEdit: (this: SubmitsEdits, typed: IDocumentData, wholeSelection?: boolean) => Promise<boolean>;
}
interface ReadsCopiedHtml {
  readonly _htmlToUSM: { _getMsoNumfmtForNode(node: Element): string | undefined };
  _pasteExternal(html: string, pasteType: string, ...rest: unknown[]): Promise<boolean>;
}

/** A cell of what is pasted, by its place in that. */
type PastedCells = ObjectMatrix<ICellData>;

const LAST = Number.MAX_SAFE_INTEGER;
const END_OF_TEXT = "\r\n";
const FORMULA = /^[=＝]./s;
const LONG_LAST_NUMBER = /\d{16}\D*$/;
const COPIED_TEXT_FORMAT = /^["\\]*@"?$/;
const { DEFAULT_PASTE, SPECIAL_PASTE_BESIDES_BORDER, SPECIAL_PASTE_VALUE } = PREDEFINED_HOOK_NAME_PASTE;

/** Under a column's header, these show what it holds. */
const ROWS_LOOKED_AT = 200;

function holdsLists(sheet: Worksheet, column: number): boolean {
  const fields = Array.from({ length: ROWS_LOOKED_AT }, (_, row) => sheet.getCellRaw(row, column)?.v);
  return fields.some((field) => typeof field === "string" && isList(field));
}

/** Whether a merge hides the cell. */
function isCovered(sheet: Worksheet, row: number, column: number): boolean {
  const merge = sheet.getMergedCell(row, column);
  return !!merge && (merge.startRow !== row || merge.startColumn !== column);
}

class Typing {
  private fills = 0;

  constructor(
    private readonly injector: Injector,
    private readonly textSheets: TextSheets,
  ) {}

  /** Its style holds only the number format, and only if that must change. */
  private contentOf(
    text: string,
    sheet: Worksheet,
    row: number,
    column: number,
  ): Omit<ICellData, "s"> & { s?: IStyleData } {
    const numberFormat = sheet.getComposedCellStyle(row, column).n?.pattern;
    const empty = { v: null, t: null, f: null, si: null, p: null };
    if (FORMULA.test(text) && !isTextFormat(numberFormat)) return { ...empty, f: asEntered(text) };
    const mark = this.textSheets.decimalMarkOf(sheet.getSheetId());
    const decimalMark = mark === "," && text.includes(",") && holdsLists(sheet, column) ? "." : mark;
    const typed = typedValue(text, { numberFormat, decimalMark });
    const s = typed.numberFormat === undefined ? undefined : { n: { pattern: typed.numberFormat } };
    return { ...empty, ...cellDataOf(typed.value), s };
  }

  readTypedText(): void {
    let typed = "";
    const editor = EditingRenderController.prototype as unknown as SubmitsEdits;
    const submit = editor._submitEdit;
    const fill = this.fill.bind(this);
    editor._submitEdit = function (document, wholeSelection) {
      typed = document.body?.dataStream.slice(0, -END_OF_TEXT.length) ?? "";
      const mended = FORMULA.test(typed) ? asEntered(typed) : typed;
      const entered =
        mended === typed
          ? withoutIdleRuns(document, typed)
          : { ...document, body: { dataStream: mended + END_OF_TEXT } };
      const enter = (): Promise<boolean> => submit.call(this, entered, false);
      if (!wholeSelection) return enter();
      const ranges = this._workbookSelections.getCurrentSelections().map(({ range }) => range);
      return fill(ranges, typed, enter);
    };
    this.injector.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
      priority: LAST,
      handler: (cell, { workbook, worksheet, row, col }, next) => {
        if (!cell || typed === "" || typed.startsWith("'")) return next(cell);
        const { s: format, ...content } = this.contentOf(typed, worksheet, row, col);
        // Only a text can keep several lines or fonts.
        if (cell.p && typeof content.v === "string") return cell;
        // Univer has put names in capitals and closed brackets, but it adds a ")" too many to a formula that has "@".
        if (cell.f && content.f) return next({ ...cell, f: asEntered(cell.f) });
        return {
          ...cell,
          ...content,
          ...(format && { s: { ...workbook.getStyles().getStyleByCell(cell), ...format } }),
        };
      },
    });
  }

  /**
   * Ctrl+Enter. Univer would copy the edited cell as it stands, with its format and its references unmoved, and even
   * into the rows that a filter hides.
   */
  private fill(ranges: readonly IRange[], typed: string, enter: () => Promise<boolean>): Promise<boolean> {
    const { injector } = this;
    const edited = injector.get(IEditorBridgeService).getEditCellState();
    const workbook = edited && injector.get(IUniverInstanceService).getUnit<Workbook>(edited.unitId);
    const sheet = edited && workbook?.getSheetBySheetId(edited.sheetId);
    if (!edited || !sheet) return enter();
    const { unitId, sheetId: subUnitId } = edited;
    const oneStep = injector.get(IUndoRedoService).beginUndoRedoGroup(unitId, `fill ${++this.fills}`, "append");
    try {
      const entered = enter();
      const { v, t, p = null, f: formula } = sheet.getCellRaw(edited.row, edited.column) ?? {};
      const literal = !formula && (p || typed.startsWith("'")) && { v, t, p, f: null, si: null };
      const [lexer, cells] = [injector.get(LexerTreeBuilder), new ObjectMatrix<ICellData>()];
      for (const { row, column } of ranges.map(areaOf).flatMap(positionsOf)) {
        const [down, across] = [row - edited.row, column - edited.column];
        if ((down === 0 && across === 0) || isCovered(sheet, row, column) || sheet.getRowFiltered(row)) continue;
        const text = formula ? lexer.moveFormulaRefOffset(formula, across, down) : typed;
        const { s, ...content } = this.contentOf(text, sheet, row, column);
        // Even an undefined style would clear the cell's own.
        cells.setValue(row, column, literal || { ...content, ...(s && { s }) });
      }
      const params = { unitId, subUnitId, value: cells.getMatrix() };
      if (cells.getSizeOf() > 0) injector.get(ICommandService).syncExecuteCommand(SetRangeValuesCommand.id, params);
      return entered;
    } finally {
      oneStep.dispose();
    }
  }

  readPastedText(): void {
    const clipboard = this.injector.get(ISheetClipboardService);
    const external = clipboard as unknown as ReadsCopiedHtml;
    const html = external._htmlToUSM;
    const formatOf = html._getMsoNumfmtForNode.bind(html);
    // Without a format, a copied cell comes as the text that it showed.
    html._getMsoNumfmtForNode = (node) => {
      const format = formatOf(node);
      return this.textSheets.isActive || COPIED_TEXT_FORMAT.test(format ?? "") ? undefined : format;
    };
    const pasteExternal = external._pasteExternal.bind(external);
    external._pasteExternal = (copied, type, ...rest) =>
      pasteExternal(copied, this.textSheets.isActive ? SPECIAL_PASTE_VALUE : type, ...rest);
    const pastesValues: readonly string[] = [DEFAULT_PASTE, SPECIAL_PASTE_BESIDES_BORDER, SPECIAL_PASTE_VALUE];
    clipboard.addClipboardHook({
      id: "critsheet-typing",
      priority: LAST,
      onPastePlainText: (to, text) => this.paste(to, this.spread(to, text), false),
      onPasteCells: (from, to, cells, { pasteType }) =>
        from || !pastesValues.includes(pasteType)
          ? { redos: [], undos: [] }
          : this.paste(to, cells, pasteType !== SPECIAL_PASTE_VALUE),
    });
  }

  /** One value fills the selection, as if it were entered there with Ctrl+Enter. The range has no filtered rows. */
  private spread({ unitId, subUnitId, range: { rows, cols } }: ISheetDiscreteRangeLocation, text: string): PastedCells {
    const sheet = this.injector.get(IUniverInstanceService).getUnit<Workbook>(unitId)?.getSheetBySheetId(subUnitId);
    const [lexer, cells] = [this.injector.get(LexerTreeBuilder), new ObjectMatrix<ICellData>()];
    const [[top = 0], [left = 0]] = [rows, cols];
    const textAt = (down: number, across: number): string =>
      FORMULA.test(text) && down + across > 0 ? lexer.moveFormulaRefOffset(asEntered(text), across, down) : text;
    rows.forEach((row, down) =>
      cols.forEach((column, across) => {
        if (sheet && !isCovered(sheet, row, column))
          cells.setValue(down, across, { v: textAt(row - top, column - left) });
      }),
    );
    return cells;
  }

  /** Comes after Univer's own paste, and puts right the cells that were text. Text alone leaves a cell's look as it was. */
  private paste(
    { unitId, subUnitId, range }: ISheetDiscreteRangeLocation,
    pasted: PastedCells,
    takesStyles: boolean,
  ): { redos: IMutationInfo[]; undos: IMutationInfo[] } {
    const workbook = this.injector.get(IUniverInstanceService).getUnit<Workbook>(unitId);
    const [sheet, cells] = [workbook?.getSheetBySheetId(subUnitId), new ObjectMatrix<ICellData>()];
    pasted.forValue((down, across, { v: text, p: richText, f: formula, s: copied }) => {
      const [row, column] = [range.rows[down], range.cols[across]];
      if (!sheet || row === undefined || column === undefined) return;
      if (typeof text !== "string" || formula || /[\r\n]/.test(text) || (richText?.body?.paragraphs?.length ?? 0) > 1)
        return;
      const { s: format, ...content } = this.contentOf(text, sheet, row, column);
      const own = workbook?.getStyles().getStyleByCell(sheet.getCellRaw(row, column));
      const look = takesStyles && typeof copied === "object" ? copied : undefined;
      cells.setValue(row, column, { ...content, s: { ...own, ...look, n: format?.n ?? own?.n ?? null } });
    });
    const params = { unitId, subUnitId, cellValue: cells.getMatrix(), isOverrideStyle: true };
    const undo = this.injector.invoke((accessor) => SetRangeValuesUndoMutationFactory(accessor, params));
    return {
      redos: [{ id: SetRangeValuesMutation.id, params }],
      undos: [{ id: SetRangeValuesMutation.id, params: undo }],
    };
  }
}

/** The fill handle counts on from a text's last number, and would round one that is too long for a double. */
function copyLongIdsInFills(injector: Injector): void {
  const type = "critsheet-long-id";
  injector.get(IAutoFillService).registerRule({
    type,
    priority: LAST,
    match: (cell) => !cell?.f && !cell?.si && typeof cell?.v === "string" && LONG_LAST_NUMBER.test(cell.v),
    isContinue: (previous) => previous.type === type,
  });
}

/** Decides what a cell holds when text is typed, pasted or filled into it. */
export function interpretEntries(injector: Injector, textSheets: TextSheets): void {
  const typing = new Typing(injector, textSheets);
  typing.readTypedText();
  typing.readPastedText();
  copyLongIdsInFills(injector);
}
