// Which formulas read a sheet: by a reference, through a defined name or a table, or by its name in a text.
import { cellAddress } from "../tables/address";
import { codeOf } from "./formula-code";
import { forEachFormulaCell } from "./own-formulas";
import type { Workbook } from "./workbook";

const IN_A_NAME = String.raw`[\p{L}\p{N}_.\\]`;

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** A text counts because INDIRECT and ADDRESS take a sheet so. After "]" it is another workbook's. */
function mentionOf(sheet: string): RegExp {
  const [bare, quoted] = [literally(sheet), literally(sheet.replaceAll("'", "''"))];
  return new RegExp(`[':]${quoted}['!:]|(?<!${IN_A_NAME}|[\\] ])${bare}!|[-+*/^&=<>,;(] +${bare}!|"${bare}"`, "iu");
}

async function testOfReading(workbook: Workbook, sheet: string): Promise<(formula: string) => boolean> {
  const [mention, { tables }] = [mentionOf(sheet), await workbook.sheetState(sheet)];
  const useOf = (name: string): RegExp => new RegExp(`(?<!${IN_A_NAME})${literally(name)}(?!${IN_A_NAME}|!)`, "iu");
  const uses = tables.map(({ name }) => useOf(name));
  const reads = (formula: string): boolean => mention.test(formula) || uses.some((use) => use.test(codeOf(formula)));
  // A name may read it through another.
  for (const others = new Set(await workbook.definedNames()); ;) {
    const reading = [...others].filter(({ formula }) => reads(formula));
    if (reading.length === 0) return reads;
    for (const each of reading) {
      others.delete(each);
      uses.push(useOf(each.name));
    }
  }
}

/** For each of `sheets`, the formulas on all the other sheets that read it, as `Sheet!A1`. */
export async function readersOf(
  workbook: Workbook,
  sheets: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, string[]>> {
  const searches: { sheet: string; reads: (formula: string) => boolean; cells: string[] }[] = [];
  for (const sheet of sheets) searches.push({ sheet, reads: await testOfReading(workbook, sheet), cells: [] });
  for (const other of (await workbook.sheetNames()).filter((each) => !sheets.includes(each))) {
    signal?.throwIfAborted();
    await forEachFormulaCell(workbook, other, ({ row, column, formula }) => {
      for (const { reads, cells } of searches) {
        if (formula && reads(formula)) cells.push(`${other}!${cellAddress(row, column)}`);
      }
    });
  }
  return new Map(searches.map(({ sheet, cells }) => [sheet, cells]));
}
