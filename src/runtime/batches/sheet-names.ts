// Batches, baselines and forms name their sheets under the same few keys, so one walk finds and renames them all.
import { withLookUpsRenamed } from "../../core/formula/lookups";
import { attempt, isFailure } from "../../core/messages/problem";
import { parseArea } from "../../tables/address";
import { tableNameIn } from "../../tables/lookups";
import type { Renames } from "../../workbook/renames";
import { parsePlace, sheetOfPlace } from "../family/places";
import type { StoredBatch } from "./store";

/** A place in the text of settings: `table.curve=Levels!A1:B60`. */
const PLACE_IN_SETTINGS = /(\btable\.[^=;]+=\s*)([^;]*[^;\s])/gi;

interface Visitor {
  readonly place: (place: string) => string;
  /** The name that a formula looks into. */
  readonly lookUp: (name: string) => string;
}

function isPlace(parent: string, key: string): boolean {
  return key === "sheet" || key === "place" || parent === "rules" || (parent === "sheet" && key === "name");
}

function visited(data: unknown, visitor: Visitor, key = "", parent = ""): unknown {
  if (typeof data === "string") {
    if (isPlace(parent, key)) return visitor.place(data);
    if (parent === "lookups" && key === "name") return visitor.lookUp(data);
    const placed = data.replace(PLACE_IN_SETTINGS, (_, lead: string, place: string) => lead + visitor.place(place));
    return withLookUpsRenamed(placed, visitor.lookUp);
  }
  if (Array.isArray(data)) {
    const [name, place] = data as unknown[];
    if (parent === "settings" && typeof name === "string" && typeof place === "string" && tableNameIn(name))
      return [name, visitor.place(place)];
    return data.map((each) => visited(each, visitor, isRecord(each) ? key : "", key));
  }
  if (!isRecord(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([name, each]) => [name, visited(each, visitor, name, key)]));
}

function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

/** As a spreadsheet compares the names of sheets. One that a command was given may stand in quotes. */
function keyOf(sheet: string): string {
  return sheet.replace(/^'(.*)'$/s, (_, quoted: string) => quoted.replaceAll("''", "'")).toLowerCase();
}

/** One batch, baseline or form, with its tables, links, blocks of settings, look-ups and results on the renamed sheets. */
export function withRenamedSheets<Data>(data: Data, renames: Renames): Data {
  if (renames.size === 0) return data;
  const byKey = new Map([...renames].map(([old, name]) => [keyOf(old), name]));
  const text = JSON.stringify(data)?.toLowerCase() ?? "";
  const place = (given: string): string => {
    const sheet = byKey.has(keyOf(given)) ? given : sheetOfPlace(given);
    return (byKey.get(keyOf(sheet)) ?? sheet) + given.slice(sheet.length);
  };
  // A name that a setting gives to a range is the designer's own, even if a sheet has it too.
  const lookUp = (name: string): string =>
    text.includes(`table.${keyOf(name)}`) ? name : (byKey.get(keyOf(name)) ?? name);
  return visited(data, { place, lookUp }) as Data;
}

/** The same, with each place and each named header row where `move` says. A header row is given as `Sheet!3:3`. */
export function withMovedPlaces<Data>(data: Data, move: (place: string) => string): Data {
  const withHeaderRow = (_: string, value: unknown): unknown => {
    const { headerRow, place, sheet = place } = isRecord(value) ? value : {};
    if (typeof headerRow !== "number" || typeof sheet !== "string") return value;
    const moved = parseArea(move(`${sheetOfPlace(sheet)}!${headerRow + 1}:${headerRow + 1}`));
    return { ...(value as object), headerRow: moved?.top ?? headerRow };
  };
  const placed: unknown = JSON.parse(
    JSON.stringify(visited(data, { place: move, lookUp: (name) => name }) ?? null),
    withHeaderRow,
  );
  return JSON.stringify(placed) === JSON.stringify(data ?? null) ? data : (placed as Data);
}

/** The sheets of a batch's tables, links and blocks of settings that are not among `sheets`. */
export function missingSheetsOf(batch: StoredBatch, sheets: readonly string[]): string[] {
  const missing = new Set<string>();
  const place = (given: string): string => {
    if (isFailure(attempt(() => parsePlace(given, sheets)))) missing.add(sheetOfPlace(given));
    return given;
  };
  // A setting `table.NAME` may be a value of the designer's own.
  visited({ ...batch, settings: undefined, written: undefined }, { place, lookUp: (name) => name });
  return [...missing];
}
