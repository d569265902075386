import type { Result } from "../../runtime/functions/hosting";
import { translator } from "../../core/messages/catalog";
import { FUNCTION_EXAMPLE_TEXTS } from "../texts/function-examples";
import { areaAddress } from "../../tables/address";
import { turnedMatrix, widthOf, type Area, type Matrix } from "../../tables/cells";
import { cellArea } from "../../workbook/areas";
import type { SheetDescription, Style } from "../../workbook/insert-sheet";
import type { Entry } from "../../workbook/workbook";
import { widthOfText } from "../../runtime/example-headers";
import { formulaOf, isSingle, type LocalExample } from "./example";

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
  const t = translator(FUNCTION_EXAMPLE_TEXTS, language);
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
