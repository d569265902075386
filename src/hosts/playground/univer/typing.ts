import {
  AFTER_CELL_EDIT,
  EditingRenderController,
  ISheetClipboardService,
  PREDEFINED_HOOK_NAME_PASTE,
  SetRangeValuesMutation,
  SetRangeValuesUndoMutationFactory,
  SheetInterceptorService,
  type ISheetDiscreteRangeLocation,
} from "@univerjs/preset-sheets-core";
import { isTextFormat, IUniverInstanceService, ObjectMatrix } from "@univerjs/presets";
import type {
  ICellData,
  IDocumentData,
  IMutationInfo,
  Injector,
  IStyleData,
  Workbook,
  Worksheet,
} from "@univerjs/presets";
import type { DecimalMark } from "../../../files/book";
import { asEntered } from "../../../files/xlsx/formula-syntax";
import { cellDataOf } from "./cell-data";
import { typedValue } from "./typed-value";

/** Univer rewrites what was typed, or copied from Excel, before any public hook sees it. */
interface SubmitsEdits {
  _submitEdit: (this: SubmitsEdits, typed: IDocumentData, wholeSelection?: boolean) => Promise<boolean>;
}
interface ReadsCopiedHtml {
  readonly _htmlToUSM: { _getMsoNumfmtForNode(node: Element): string | undefined };
}

/** A cell of what is pasted, by its place in that. */
type PastedCells = ObjectMatrix<ICellData>;

const LAST = Number.MAX_SAFE_INTEGER;
const END_OF_TEXT = "\r\n";
const FORMULA = /^[=＝]./s;
const COPIED_TEXT_FORMAT = /^["\\]*@"?$/;
const { DEFAULT_PASTE, SPECIAL_PASTE_BESIDES_BORDER, SPECIAL_PASTE_VALUE } = PREDEFINED_HOOK_NAME_PASTE;

/** Decides what a cell holds when text is typed or pasted into it. */
export class Typing {
  /** The sheets that are saved to text files, by id. */
  textSheets: ReadonlyMap<string, DecimalMark> = new Map();

  constructor(private readonly injector: Injector) {
    this.readTypedText();
    this.readPastedText();
  }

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
    const typed = typedValue(text, { numberFormat, decimalMark: this.textSheets.get(sheet.getSheetId()) });
    const s = typed.numberFormat === undefined ? undefined : { n: { pattern: typed.numberFormat } };
    return { ...empty, ...cellDataOf(typed.value), s };
  }

  private readTypedText(): void {
    let typed = "";
    const editor = EditingRenderController.prototype as unknown as SubmitsEdits;
    const submit = editor._submitEdit;
    editor._submitEdit = function (document, wholeSelection) {
      typed = document.body?.dataStream.slice(0, -END_OF_TEXT.length) ?? "";
      const mended = FORMULA.test(typed) ? asEntered(typed) : typed;
      const body = mended === typed ? document.body : { dataStream: mended + END_OF_TEXT };
      return submit.call(this, { ...document, body }, wholeSelection);
    };
    this.injector.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
      priority: LAST,
      handler: (cell, { workbook, worksheet, row, col }, next) => {
        if (!cell || cell.p || typed === "" || typed.startsWith("'")) return next(cell);
        const { s: format, ...content } = this.contentOf(typed, worksheet, row, col);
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

  private readPastedText(): void {
    const clipboard = this.injector.get(ISheetClipboardService);
    const html = (clipboard as unknown as ReadsCopiedHtml)._htmlToUSM;
    const formatOf = html._getMsoNumfmtForNode.bind(html);
    // Without a format, a copied cell comes as the text that it showed.
    html._getMsoNumfmtForNode = (node) => {
      const format = formatOf(node);
      const active = this.injector.get(IUniverInstanceService).getFocusedUnit() as Workbook | undefined;
      const isText = this.textSheets.has(active?.getActiveSheet().getSheetId() ?? "");
      return isText || COPIED_TEXT_FORMAT.test(format ?? "") ? undefined : format;
    };
    const pastesValues: readonly string[] = [DEFAULT_PASTE, SPECIAL_PASTE_BESIDES_BORDER, SPECIAL_PASTE_VALUE];
    clipboard.addClipboardHook({
      id: "critsheet-typing",
      priority: LAST,
      onPastePlainText: (to, text) => this.paste(to, new ObjectMatrix({ 0: { 0: { v: text } } }), false),
      onPasteCells: (from, to, cells, { pasteType }) =>
        from || !pastesValues.includes(pasteType)
          ? { redos: [], undos: [] }
          : this.paste(to, cells, pasteType !== SPECIAL_PASTE_VALUE),
    });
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
