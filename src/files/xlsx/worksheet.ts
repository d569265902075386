import { columnOfLetters, parseArea, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import type { Area, Cell } from "../../tables/cells";
import { UNCALCULATED, type ColumnSpan, type Formula, type Sheet } from "../book";
import type { CountCells } from "../limits";
import { shiftFormula, typedFormula } from "./formula-text";
import type { LayoutReader } from "./read-layout";
import { emptyIndex, type SharedFormula, type SheetIndex } from "./sheet-index";
import { storedValue } from "./stored-value";
import { RichText, unescapeText } from "./strings";
import { isTrue, Malformed, walkXml, type Attributes } from "./xml";

/** What the sheets of one workbook share. */
export interface SheetContext {
  readonly strings: readonly string[];
  readonly formatOfStyle: readonly (string | undefined)[];
  readonly countCells: CountCells;
}

type SheetContent = Omit<Sheet, "sheet" | "hidden">;

interface OpenCell {
  readonly attributes: Attributes;
  value: string;
  inline?: string;
  formula?: { readonly attributes: Attributes; text: string };
}

const CELL_ADDRESS = /^[A-Z]{1,3}\d+$/i;
const LAST_DIGIT = "9".charCodeAt(0);
const NO_CELLS: readonly never[] = [];

/** Saving finds rows and cells by their place in the text, so one that is nested wrongly cannot be patched. */
function isAtProperDepth(name: string, depth: number): boolean {
  if (name === "c") return depth === 4;
  if (name === "row") return depth === 3;
  return name !== "sheetData" || depth === 2;
}

class SheetReader {
  readonly index = emptyIndex();
  private readonly cells: (Cell[] | undefined)[] = [];
  private readonly numberFormats: (string[] | undefined)[] = [];
  private readonly hiddenRows: number[] = [];
  private readonly merges: Area[] = [];
  private readonly formulas: Formula[] = [];
  private readonly columnSpans: ColumnSpan[] = [];
  private readonly sharedFormulas = new Map<string | undefined, SharedFormula>();
  private readonly richText = new RichText();
  private isProtected = false;
  private filter: Area | undefined;
  private isOutdated = false;
  private depth = 0;
  private inData = false;
  private row = -1;
  private column = -1;
  private cell: OpenCell | undefined;
  private element = "";

  constructor(
    private readonly context: SheetContext,
    private readonly layout?: LayoutReader,
  ) {}

  open(name: string, attributes: Attributes, at: number): void {
    this.element = name;
    this.depth++;
    if (!isAtProperDepth(name, this.depth) && (this.inData || name === "sheetData")) this.index.isOrderly = false;
    if (this.cell) {
      if (name === "f") this.cell.formula = { attributes, text: "" };
      else this.richText.open(name);
    } else if (this.inData) {
      if (name === "c") this.openCell(attributes);
      else if (name === "row") this.openRow(attributes, at);
    } else if (name === "sheetData") [this.inData, this.index.dataOpensAt] = [true, at];
    else if (name === "sheetProtection") this.isProtected = isTrue(attributes.sheet);
    // A custom view has one of its own, further down.
    else if (name === "autoFilter" && this.depth === 2) this.filter = parseArea(attributes.ref ?? "");
    else if (name === "sheetCalcPr") this.isOutdated = isTrue(attributes.fullCalcOnLoad);
    else if (name === "col") this.addColumnSpan(attributes);
    else if (name === "mergeCell") this.addMerge(attributes);
  }

  text(text: string): void {
    if (!this.cell) return;
    if (this.element === "v") this.cell.value += text;
    else if (this.element === "f" && this.cell.formula) this.cell.formula.text += text;
    else this.richText.text(text);
  }

  close(name: string, at: number): void {
    this.element = "";
    this.depth--;
    if (name === "sheetData") [this.inData, this.index.dataClosesAt] = [false, at];
    if (!this.cell) {
      const place = this.index.rows.at(-1);
      if (place && this.inData && name === "row") [place.closesAt, place.lastColumn] = [at, this.column];
      return;
    }
    if (name === "c") this.closeCell(this.cell);
    else if (name === "is") this.cell.inline = this.richText.take();
    else this.richText.close(name);
  }

  content(): SheetContent {
    const { hiddenRows, merges, formulas, columnSpans } = this;
    const cells = Array.from(this.cells, (row) => row ?? NO_CELLS);
    const numberFormats = Array.from(this.numberFormats, (row) => row ?? NO_CELLS);
    const content = { top: 0, left: 0, cells, numberFormats, hiddenRows, merges, formulas, columnSpans };
    return {
      ...content,
      ...(this.filter && { filter: this.filter }),
      ...(this.isProtected && { protected: true }),
      ...(this.isOutdated && { resultsOutdated: true }),
    };
  }

  private openRow(attributes: Attributes, at: number): void {
    const { r, hidden } = attributes;
    this.row = r === undefined ? this.row + 1 : Number(r) - 1;
    this.column = -1;
    if (!(this.row > (this.index.rows.at(-1)?.row ?? -1) && this.row < SHEET_ROWS)) this.index.isOrderly = false;
    this.index.rows.push({ row: this.row, opensAt: at, closesAt: at, lastColumn: -1 });
    if (isTrue(hidden)) this.hiddenRows.push(this.row);
    this.layout?.addRow(this.row, attributes);
  }

  private openCell(attributes: Attributes): void {
    const previous = this.column;
    if (attributes.r === undefined) this.column++;
    else {
      const { r } = attributes;
      let letters = 0;
      while (r.charCodeAt(letters) > LAST_DIGIT) letters++;
      this.column = columnOfLetters(r.slice(0, letters));
      this.row = CELL_ADDRESS.test(r) ? Number(r.slice(letters)) - 1 : NaN;
    }
    const onSheet = Number.isInteger(this.row) && this.row >= 0 && this.row < SHEET_ROWS && this.column < SHEET_COLUMNS;
    if (!onSheet) throw new Malformed();
    if (this.column <= previous || this.row !== this.index.rows.at(-1)?.row) this.index.isOrderly = false;
    this.cell = { attributes, value: "" };
    this.layout?.addCell(this.row, this.column, attributes);
  }

  private closeCell(cell: OpenCell): void {
    this.cell = undefined;
    if (cell.formula) this.addFormula(cell.formula.text, cell.formula.attributes, cell.attributes.cm !== undefined);
    const value = this.valueOf(cell);
    if (value === null) return;

    const row = (this.cells[this.row] ??= []);
    this.context.countCells(Math.max(1, this.column + 1 - row.length));
    while (row.length < this.column) row.push(null);
    row[this.column] = value;
    const format = this.context.formatOfStyle[Number(cell.attributes.s ?? 0)];
    if (format !== undefined) (this.numberFormats[this.row] ??= [])[this.column] = format;
  }

  private valueOf({ attributes, value, inline, formula }: OpenCell): Cell {
    if (inline !== undefined) return inline;
    if (value !== "" || attributes.t === "str") return storedValue(attributes.t, value, this.context.strings);
    return formula ? UNCALCULATED : null;
  }

  private addFormula(text: string, { t: type, si: group, ref = "" }: Attributes, isDynamic: boolean): void {
    const { row, column } = this;
    const table = type === "dataTable" ? parseArea(ref) : undefined;
    if (table) this.formulas.push({ row, column, text: "=TABLE()", spill: table, fixedSize: true, isDataTable: true });
    const first = text === "" && type === "shared" ? this.sharedFormulas.get(group) : undefined;
    const stored = first ? shiftFormula(first.stored, row - first.row, column - first.column) : text;
    if (stored === "") return;
    if (type === "shared") {
      const shared = { row, column, group, stored };
      this.index.sharedFormulas.push(shared);
      if (!first) this.sharedFormulas.set(group, shared);
    }
    const spill = type === "array" ? parseArea(ref) : undefined;
    this.formulas.push({
      row,
      column,
      text: typedFormula(unescapeText(stored)),
      ...(spill && { spill }),
      ...(spill && !isDynamic && { fixedSize: true }),
    });
  }

  private addColumnSpan(attributes: Attributes): void {
    const { min, max, width, hidden } = attributes;
    const [left, end] = [Number(min) - 1, Math.min(Number(max), SHEET_COLUMNS)];
    if (!(left >= 0 && end > left)) return;
    const span = { left, columns: end - left, width: Number(width) || undefined, hidden: isTrue(hidden) };
    this.columnSpans.push(span);
    this.layout?.addColumns(span, attributes);
  }

  private addMerge({ ref = "" }: Attributes): void {
    const area = parseArea(ref);
    if (area) this.merges.push(area);
  }
}

export function readWorksheet(
  part: Uint8Array,
  context: SheetContext,
  layout?: LayoutReader,
): { content: SheetContent; index: SheetIndex } {
  const reader = new SheetReader(context, layout);
  walkXml(part, {
    open: (name, attributes, at) => reader.open(name, attributes, at),
    text: (text) => reader.text(text),
    close: (name, at) => reader.close(name, at),
  });
  return { content: reader.content(), index: reader.index };
}
