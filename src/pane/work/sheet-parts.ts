import type { Field, NumberField } from "../../core/fields/field";
import type { Values } from "../../core/fields/values";
import type { Language } from "../../core/messages/catalog";
import { parseArea } from "../../tables/address";
import type { Area } from "../../tables/cells";
import type { Style } from "../../workbook/insert-sheet";
import type { Entry } from "../../workbook/workbook";
import { labelOf, type Box } from "./typed";

/** For the results of formulas, with the digits that the pane gives an ordinary figure. */
export const PERCENT = "0.00%";
export const AMOUNT = "#,##0.00";

/** For addresses written in the source. */
export function area(address: string): Area {
  const parsed = parseArea(address);
  if (!parsed) throw new Error(`${address} is not an address`);
  return parsed;
}

export const bold = (address: string): Style => ({ area: area(address), bold: true });
export const formatted = (address: string, numberFormat: string): Style => ({ area: area(address), numberFormat });

/** Lays blocks of rows on one sheet, each at the address of its first cell. */
export function layOut(blocks: Readonly<Record<string, readonly (readonly Entry[])[]>>): Entry[][] {
  const cells: Entry[][] = [];
  for (const [address, rows] of Object.entries(blocks)) {
    const { top, left } = area(address);
    rows.forEach((entries, row) =>
      entries.forEach((entry, column) => ((cells[top + row] ??= [])[left + column] = entry)),
    );
  }
  return Array.from(cells, (row = []) => Array.from(row, (entry = null) => entry));
}

/** The setting that makes a spill's headers and words match the sheet's language, with its comma. */
export const headerLanguage = (language: Language): string => (language === "zh" ? ',"lang","zh-all"' : "");

function numberEntry(values: Values, field: NumberField): Entry {
  const value = values.optional(field);
  if (value === undefined) return null;
  if (field.words?.["none"] === value) return "none";
  return field.words?.["yes"] === undefined || field.max > 1 ? value : value === field.words["yes"];
}

function entryOf(values: Values, field: Field): Entry {
  if (field.kind === "number") return numberEntry(values, field);
  const text = field.kind === "text" ? (values.text(field) ?? "") : values.choice(field);
  return String(Number(text)) === text ? Number(text) : text;
}

/** A label, then a name and a value that a function takes as settings. A default is written out, since a blank is 0. */
export function settingRow(box: Box, values: Values, language: Language, entry = entryOf(values, box.field)): Entry[] {
  return [labelOf(box, language), box.field.name, entry];
}
