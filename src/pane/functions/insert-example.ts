import { translator } from "../../core/messages/catalog";
import { Problem } from "../../core/messages/problem";
import { widthOfText } from "../../runtime/example-headers";
import type { Result } from "../../runtime/functions/hosting";
import { areaAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import { turnedMatrix, widthOf, type Area, type Matrix } from "../../tables/cells";
import { bottomOf, cellArea, overlaps, rightOf } from "../../workbook/areas";
import { changeCells, type Undo } from "../../workbook/change";
import { requireWritableSheet } from "../../workbook/guards";
import { insertSheet, type SheetDescription, type Style } from "../../workbook/insert-sheet";
import { isOccupied } from "../../workbook/stored-cells";
import { GENERAL_FORMAT, type Entry, type Workbook } from "../../workbook/workbook";
import type { PaneEnvironment } from "../context";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { formulaOf, isSingle, resultOf, type LocalExample } from "./example";

const NARROWEST_COLUMN = 10;
const WIDEST_COLUMN = 40;
const FOUR_DECIMALS_BELOW = 10;

export interface ExampleSheet extends SheetDescription {
  readonly formulaCell: Area;
}

function columnWidthsOf(rows: Matrix<unknown>): number[] {
  const needed = (cell: unknown): number => (typeof cell === "string" ? widthOfText(cell) + 2 : 0);
  return Array.from({ length: widthOf(rows) }, (_, column) =>
    Math.min(WIDEST_COLUMN, Math.max(NARROWEST_COLUMN, ...rows.map((row) => needed(row[column])))),
  );
}

/** Columns with fractions get a fixed number of decimals, which a narrow cell shows better than all fifteen digits. */
function formatsOf(result: Result, corner: Area): Style[] {
  return turnedMatrix(result).flatMap((cells, column) => {
    const numbers = cells.filter((cell) => typeof cell === "number");
    if (numbers.every(Number.isInteger)) return [];
    const numberFormat = numbers.every((number) => Math.abs(number) < FOUR_DECIMALS_BELOW) ? "0.0000" : "0.00";
    return { area: { ...corner, left: corner.left + column, rows: cells.length }, numberFormat };
  });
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
    if (!given) break;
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
  // A heading or a line of help runs on into the empty cells beside it, and needs no width.
  const columnWidths = columnWidthsOf([...cells.filter((row) => row.length > 1), ...result]);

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
  styles.push(...formatsOf(result, formulaCell));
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
