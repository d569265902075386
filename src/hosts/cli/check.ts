import { FileWorkbook } from "../../files/file-workbook";
import { checkTables } from "../../runtime/check/check";
import { resolveWorkbook } from "../../runtime/check/tables-of";
import { loadStored } from "../../runtime/batches/store";
import { word } from "../../core/messages/phrase";
import { badInput, phrase } from "./problems";
import { cellAddress } from "../../tables/address";
import { withRemedy } from "../../tables/bind";
import { openBook, sheetNamed } from "./disk";
import { readLinks } from "./run/links";
import { resolveFor, spellMap, type TableOptions } from "./run/request";
import { EXIT, type ExitCode, type Terminal } from "./terminal";

export interface CheckOptions extends Omit<TableOptions, "rows" | "across"> {
  readonly json?: boolean;
}

/** Checks every table of the file; or, if an option says how one is read, that one. */
export async function checkCommand(file: string, options: CheckOptions, terminal: Terminal): Promise<ExitCode> {
  const book = await openBook(file);
  const { json, sheet, ...reading } = options;
  const all = resolveWorkbook(book.sheets, await loadStored(new FileWorkbook(book)));
  const wanted = sheet === undefined ? undefined : sheetNamed(book, sheet).sheet;
  const resolvedBatches =
    Object.keys(reading).length > 0
      ? [resolveFor(book, options, await readLinks(book, options)).resolved]
      : all.filter(({ saved }) => wanted === undefined || saved.sheet === wanted);
  if (resolvedBatches.length === 0) throw badInput("noHeader");

  const everyTable = all.map(({ batch }) => batch.table);
  const findings = await checkTables(resolvedBatches, everyTable, {
    ask: (question) => withRemedy(question, spellMap),
  });
  const listed = findings.map(({ sheet, row, column, kind, severity, message }) => {
    return { sheet, cell: cellAddress(row, column), kind, severity, message: word(message, terminal.language) };
  });
  const errors = findings.filter(({ severity }) => severity === "error").length;
  if (json) terminal.printJson(listed);
  else {
    for (const { sheet, cell, severity, message } of listed) {
      const level = phrase(severity === "error" ? "findingError" : "findingWarning");
      terminal.print(
        phrase("findingLine", { cell: book.dialect ? cell : `${sheet}!${cell}`, severity: level, message }),
      );
    }
    terminal.remark(
      phrase("checkTally", { tables: resolvedBatches.length, errors, warnings: findings.length - errors }),
    );
  }
  return errors > 0 ? EXIT.badData : EXIT.success;
}
