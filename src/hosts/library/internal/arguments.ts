import type { Vocabulary } from "../../../core/fields/vocabulary";
import { nameOf, type Parameter } from "../../../runtime/functions/declaration";
import type { Argument } from "../../../runtime/functions/hosting";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../problems";
import { widthOf, type Cell, type Matrix } from "../../../tables/cells";
import { ignoreKey } from "../../../tables/binding/mapping";
import { tableNameIn } from "../../../tables/lookups";
import type { CommonSettings } from "../types";
import { SPARSE_TABLES } from "./shapes";

export type Settings = CommonSettings & Readonly<Record<string, unknown>>;

/** What a call's arguments are read against. */
export interface Context {
  readonly vocabulary: Vocabulary;
  readonly settings: Settings;
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function cellOf(value: unknown, name: string): Cell {
  if (value === undefined || value === null) return null;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const found = typeof value === "number" ? String(value) : isArray(value) ? "Array" : typeof value;
  throw badInput("notOneValue", { name: excerpt(name), found });
}

/** A comma between two numbers could be read as part of one. */
function cellOrListOf(value: unknown, name: string): Cell {
  return isArray(value) ? value.map((item) => cellOf(item, name) as string).join(";") : cellOf(value, name);
}

/** Whether a blank cell would be read as 0 where a key that is left out should mean the default, or a setting. */
function blankWouldMislead(header: string, { vocabulary, settings }: Context): boolean {
  const field = vocabulary.find(header);
  return (
    field?.kind === "number" && field.zero === "zero" && (field.default !== 0 || settings[field.name] !== undefined)
  );
}

function cellsOfRecords(records: readonly object[], name: string, context: Context): Matrix {
  const headers = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const isSparse = SPARSE_TABLES.has(name) || tableNameIn(name) !== undefined;
  const needed = isSparse ? [] : headers.filter((header) => blankWouldMislead(header, context));
  const rowOf = (record: object, index: number): Cell[] => {
    const own = new Map<string, unknown>(Object.entries(record));
    const key = needed.find((header) => own.get(header) === undefined);
    if (key !== undefined) throw badInput("keyLeftOut", { name, index, key: excerpt(key) });
    return headers.map((header) => cellOrListOf(own.get(header), `${name}[${index}].${header}`));
  };
  return [headers, ...records.map(rowOf)];
}

/** A table, or a list as one column. */
function rangeOf(value: unknown, name: string, context: Context): Matrix {
  if (!isArray(value)) return [[cellOf(value, name)]];
  if (value.length === 0) return [[null]];
  if (value.every(isRecord)) return cellsOfRecords(value, name, context);
  if (!value.every(isArray)) return value.map((item) => [cellOf(item, name)]);
  const length = widthOf(value);
  return value.map((row, index) =>
    Array.from({ length }, (_, column) => cellOf(row[column], `${name}[${index}][${column}]`)),
  );
}

export function argumentOf(value: unknown, parameter: Parameter, context: Context): Argument {
  if (value === undefined) return undefined;
  if ("field" in parameter) return [[cellOf(value, nameOf(parameter))]];
  const cells = rangeOf(value, parameter.name, context);
  if (!parameter.optional) return cells;
  if (isArray(value) && value.length === 0) return undefined;
  // One optional cell that holds a field's name, such as the item "seed", would be taken for the first setting.
  return widthOf(cells) === 1 ? [...cells, [null]] : cells;
}

function settingOf(value: unknown, name: string, context: Context): Matrix {
  if (isArray(value) && tableNameIn(name) !== undefined) return rangeOf(value, name, context);
  if (isArray(value) && /^ignore(?:\.|$)/.test(name)) return [[value.map(String).map(ignoreKey).join()]];
  if (context.vocabulary.find(name)?.kind !== "text") return [[cellOf(value, name)]];
  const isTable = isArray(value) && value.some((item) => typeof item === "object");
  return isTable ? rangeOf(value, name, context) : [[cellOrListOf(value, name)]];
}

const NOT_FIELDS = ["language", "signal", "variables", "columns", "lang", "header"];

/** Names and values. An object's order should not matter, so a preset comes first, and yields to the other settings. */
export function settingsOf(context: Context): (readonly [string, Matrix])[] {
  const { vocabulary, settings } = context;
  const fields = Object.entries(settings).filter(([name]) => !NOT_FIELDS.includes(name));
  const isPreset = (name: string): number => Number(name === vocabulary.presets?.field.name);
  return [...Object.entries(settings.variables ?? {}), ...fields]
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => isPreset(b) - isPreset(a))
    .map(([name, value]) => [name, settingOf(value, name, context)]);
}
