import { word } from "../../core/messages/phrase";
import { REGISTRY } from "../../families/catalog";
import { checkedTableOf } from "../../families/skill/batch/check";
import type { Book } from "../../files/book";
import { FileWorkbook } from "../../files/file-workbook";
import { loadStored } from "../../runtime/batches/store";
import { checkTables } from "../../runtime/check/check";
import type { CheckedTable } from "../../runtime/check/finding";
import { tablesOfWorkbook, tablesOfFamily } from "../../runtime/check/tables";
import { cellAddress } from "../../tables/address";
import { withRemedy } from "../../tables/bind";
import { sheetNamed, openBooks } from "./disk";
import { bindBooks } from "./family/input";
import { badInput, phrase } from "./problems";
import { readLinks } from "./run/links";
import { resolveFor, type TableOptions, spellOption } from "./run/request";
import { EXIT, type ExitCode, type Terminal } from "./terminal";

/** Under a family's id there may be its flag, too. */
export interface CheckOptions extends Omit<TableOptions, "rows" | "across"> {
  readonly json?: boolean;
}

/** The tables that the options say how to read: a family's, or one of skill rows. */
async function tablesAsAsked(
  books: readonly Book[],
  options: CheckOptions,
  terminal: Terminal,
): Promise<CheckedTable[]> {
  const family = REGISTRY.tableFamilies.find(({ id }) => id in options);
  if (family)
    return tablesOfFamily(
      family,
      await bindBooks(family, books, { ...options, [family.id]: undefined }, terminal),
      true,
    );
  const [book, ...others] = books as [Book];
  return [checkedTableOf(resolveFor(book, options, await readLinks(book, options, terminal, others)).resolved)];
}

/** Checks every table of the files; or, if an option says how one is read, that one. */
export async function checkCommand(
  files: readonly string[],
  options: CheckOptions,
  terminal: Terminal,
): Promise<ExitCode> {
  const books = await openBooks(files, terminal);
  const book = { sheets: books.flatMap(({ sheets }) => sheets) };
  const { json, sheet, ...reading } = options;
  const stored = await Promise.all(books.map((each) => loadStored(new FileWorkbook(each))));
  const all = tablesOfWorkbook(REGISTRY, book.sheets, stored.flat());
  const wanted = sheet === undefined ? undefined : sheetNamed(book, sheet).sheet;
  const isAsked = Object.keys(reading).length > 0;
  const isWanted = (name: string): boolean => isAsked || wanted === undefined || name === wanted;
  const tables = isAsked ? await tablesAsAsked(books, options, terminal) : all;
  const count = tables.filter(({ table }) => isWanted(table.grid.sheet)).length;
  if (count === 0) throw badInput("noHeader");

  const everyTable = all.map(({ table }) => table);
  const found = await checkTables(tables, everyTable, { ask: (question) => withRemedy(question, spellOption) });
  const findings = found.filter((finding) => isWanted(finding.sheet));
  const listed = findings.map(({ sheet, row, column, kind, severity, message }) => {
    return { sheet, cell: cellAddress(row, column), kind, severity, message: word(message, terminal.language) };
  });
  const errors = findings.filter(({ severity }) => severity === "error").length;
  if (json) terminal.printJson(listed);
  else {
    for (const { sheet, cell, severity, message } of listed) {
      const level = phrase(severity === "error" ? "findingError" : "findingWarning");
      terminal.print(
        phrase("findingLine", {
          cell: books.length === 1 && books[0]?.dialect ? cell : `${sheet}!${cell}`,
          severity: level,
          message,
        }),
      );
    }
    terminal.remark(phrase("checkTally", { tables: count, errors, warnings: findings.length - errors }));
  }
  return errors > 0 ? EXIT.badData : EXIT.success;
}
