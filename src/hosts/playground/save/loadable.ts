import { UNCALCULATED } from "../../../files/book";
import { FileSheet } from "../../../files/file-sheet";
import type { FileWorkbook } from "../../../files/file-workbook";
import { loadableFormula, type FormulaScope } from "../../../files/xlsx/formula-syntax";
import { cellAddress } from "../../../tables/address";
import { isCellError, textOf } from "../../../tables/cells";
import { columnsOf, covers } from "../../../workbook/areas";
import type { SaveRequest } from "./request";

function tablesOn(sheet: FileSheet): FormulaScope["tables"] {
  return sheet.tables.map(({ name, area, hasHeader }, index) => ({
    name,
    columns: hasHeader
      ? columnsOf(area).map((column) => textOf(sheet.cell(area.top, column).value))
      : (sheet.saved.tables?.[index]?.columns ?? []),
  }));
}

/** Respells the formulas that were typed, and turns those that Excel could not load into text. Gives their addresses. */
export function makeFormulasLoadable(
  workbook: FileWorkbook,
  { sheets, argumentCounts, folder }: SaveRequest,
): string[] {
  const scope = {
    argumentCounts,
    sheets: workbook.allSheets().map(({ saved }) => saved.sheet),
    tables: workbook.allSheets().flatMap(tablesOn),
    hasLinks: workbook.book.sheets.some(({ formulas }) => formulas.some(({ text }) => /(?<![\w[])\[\d+\]/.test(text))),
  };
  return sheets.flatMap(({ sheet: name, cells }) => {
    const sheet = workbook.sheet(name);
    const original = new FileSheet(sheet.saved);
    return cells.flatMap(({ row, column, formula: typed, value, numberFormat }) => {
      if (typed === undefined || typed === original.cell(row, column).formula) return [];
      const ownTable = sheet.tables.find(({ area }) => covers(area, row, column))?.name;
      const formula = loadableFormula(typed, { ...scope, ownTable });
      if (formula === typed) return [];
      if (formula !== undefined) {
        // The grid's error may be due to the spelling alone.
        sheet.store(row, column, { value: isCellError(value) ? UNCALCULATED : value, formula, numberFormat });
        return [];
      }
      if (folder) {
        // It may read another file's sheet. The work file keeps it.
        sheet.store(row, column, { value, numberFormat });
        return [];
      }
      sheet.fill(row, column, [[null]]);
      sheet.store(row, column, { value: typed, numberFormat });
      return `${name}!${cellAddress(row, column)}`;
    });
  });
}
