import { translator } from "../../core/messages/catalog";
import { Problem } from "../../core/messages/problem";
import { clamp } from "../../core/tolerance";
import type { Result } from "../../runtime/functions/hosting";
import { areaAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import { turnedMatrix, widthOf, type Area, type Matrix } from "../../tables/cells";
import { numberFormatOf, oneOf, type ResultUnit } from "../../tables/result-columns";
import { bottomOf, cellArea, overlaps, rightOf } from "../../workbook/areas";
import { changeCells, type Undo } from "../../workbook/change";
import { widthNeeded } from "../../workbook/formats";
import { requireWritableSheet } from "../../workbook/guards";
import { insertSheet, type SheetDescription, type Style } from "../../workbook/insert-sheet";
import { isOccupied } from "../../workbook/stored-cells";
import { GENERAL_FORMAT, type Entry, type Workbook } from "../../workbook/workbook";
import type { PaneEnvironment } from "../context";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { formulaOf, isSingle, resultOf, type LocalExample } from "./example";

const NARROWEST_COLUMN = 10;
const WIDEST_COLUMN = 40;

export interface ExampleSheet extends SheetDescription {
  readonly formulaCell: Area;
}

/** The example's figures are known, so each column has room for them, and the format of the one with most digits. */
function dressingOf(
  { declaration }: LocalExample,
  result: Result,
  corner: Area,
): Pick<SheetDescription, "styles" | "columnWidths"> {
  const unitUnder = (header: unknown): ResultUnit | undefined =>
    "columns" in declaration && typeof header === "string" ? oneOf(declaration.columns)(header)?.unit : undefined;
  const columns = turnedMatrix(result).map((cells, index) => {
    const figures = cells.filter((cell) => typeof cell === "number");
    const unit = unitUnder(cells[0]) ?? (figures.every(Number.isInteger) ? undefined : "amount");
    const formats = figures.map((figure) => numberFormatOf(figure, unit));
    const numberFormat = formats.toSorted((a, b) => b.length - a.length)[0];
    const widths = cells.map((cell) => (typeof cell === "object" ? 0 : widthNeeded(cell, numberFormat)));
    const area = { ...corner, left: corner.left + index, rows: cells.length };
    return { area, numberFormat, width: clamp(Math.max(...widths), NARROWEST_COLUMN, WIDEST_COLUMN) };
  });
  return {
    styles: columns.map(({ area, numberFormat }) => ({ area, numberFormat })),
    columnWidths: [...Array<undefined>(corner.left), ...columns.map(({ width }) => width)],
  };
}

/** Each argument in cells that a designer can edit, and the formula last, where its spill has room to grow. */
export function exampleSheet(example: LocalExample, result: Result): ExampleSheet {
  const { declaration, language, args } = example;
  const t = translator(FUNCTIONS_PANE_TEXTS, language);
  const cells: (readonly Entry[])[] = [[declaration.name], [declaration.help[language]]];
  const styles: Style[] = [{ area: cellArea(0, 0), bold: true }];
  const embolden = (columns: number): number =>
    styles.push({ area: { top: cells.length, left: 0, rows: 1, columns }, bold: true });
  const references: string[] = [];
  let followsValue = false;

  for (const [position, parameter] of declaration.parameters.entries()) {
    const given = args[position];
    const startsSettings = given && "hasIds" in parameter && parameter.hasIds && isSingle(given);
    if (!given || startsSettings) break;
    const isValue = "field" in parameter && isSingle(given);
    if (!(isValue && followsValue)) cells.push([]);
    followsValue = isValue;
    if (isValue) {
      references.push(areaAddress(cellArea(cells.length, 1)));
      cells.push([parameter.field.label[language], ...given.flat()]);
    } else {
      cells.push([parameter.help[language]]);
      if (given.length > 1) embolden(widthOf(given));
      references.push(areaAddress({ top: cells.length, left: 0, rows: given.length, columns: widthOf(given) }));
      cells.push(...given);
    }
  }

  const formula = { formula: formulaOf(example, references) };
  cells.push([]);
  embolden(2);
  if (isSingle(result)) {
    cells.push([t("result"), formula]);
  } else {
    cells.push([t("result")]);
    embolden(widthOf(result));
    cells.push([formula]);
  }
  const formulaCell = cellArea(cells.length - 1, isSingle(result) ? 1 : 0);
  const { styles: formats = [], columnWidths } = dressingOf(example, result, formulaCell);
  styles.push(...formats);
  return { name: t("sheet", { name: declaration.name }), cells, styles, columnWidths, formulaCell };
}

export interface InsertedExample {
  /** `noRoom` is a new sheet too, for an example that would have gone to the selection. */
  readonly place: "selection" | "sheet" | "noRoom";
  readonly sheet: string;
  /** The formula's address. */
  readonly cell: string;
  readonly undo: Undo;
}

/** Excel extends a table over what is written just below or beside it. */
function withMargin(area: Area): Area {
  return { ...area, rows: area.rows + 1, columns: area.columns + 1 };
}

async function isFree(workbook: Workbook, sheet: string, area: Area): Promise<boolean> {
  if (bottomOf(area) > SHEET_ROWS || rightOf(area) > SHEET_COLUMNS) return false;
  const { tables } = await requireWritableSheet(workbook, sheet);
  if (tables.some((table) => overlaps(withMargin(table.area), area))) return false;
  if ((await workbook.merges(sheet, area)).length > 0) return false;
  if ((await workbook.hiddenRows(sheet, area)).length > 0) return false;
  return !(await workbook.readCells(sheet, area)).flat().some((cell) => isOccupied(cell) || cell.spilled);
}

/** The selected cell, if it is one cell and `result` fits there. A selected chart or a protected sheet has no room. */
async function roomAtSelection(
  workbook: Workbook,
  result: Matrix<unknown>,
): Promise<{ sheet: string; cell: Area } | undefined> {
  try {
    const { sheet, areas } = await workbook.selection();
    const [cell] = areas;
    if (!cell || areas.length > 1 || cell.rows * cell.columns > 1) return undefined;
    const spill = { ...cell, rows: result.length, columns: widthOf(result) };
    return (await isFree(workbook, sheet, spill)) ? { sheet, cell } : undefined;
  } catch (thrown) {
    if (thrown instanceof Problem) return undefined;
    throw thrown;
  }
}

/** At the selected cell if the example needs no table and would cover nothing; otherwise on a new sheet. */
export async function insertExample(
  pane: Pick<PaneEnvironment, "workbook" | "pool" | "registry">,
  example: LocalExample,
): Promise<InsertedExample> {
  const { workbook } = pane;
  const result = await resultOf(example, pane);
  const needsTables = !example.args.every(isSingle);
  const room = needsTables ? undefined : await roomAtSelection(workbook, result);
  if (room) {
    const { sheet, cell } = room;
    const entry = { formula: formulaOf(example) };
    const change = { row: cell.top, column: cell.left, entry, numberFormat: GENERAL_FORMAT };
    return { place: "selection", sheet, cell: areaAddress(cell), undo: await changeCells(workbook, sheet, [change]) };
  }
  const description = exampleSheet(example, result);
  const { sheet, undo } = await insertSheet(workbook, description);
  await workbook.select(sheet, description.formulaCell);
  return { place: needsTables ? "sheet" : "noRoom", sheet, cell: areaAddress(description.formulaCell), undo };
}
