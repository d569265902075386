import { Inputs, namesIn, parseSettingName } from "../../core/fields/inputs";
import { type Given, constantSource } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { quoteName } from "../../core/formula/parse";
import { excerpt, phraseOf, type Param, type Phrase } from "../../core/messages/phrase";
import { Problem } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { bind, withRemedy, type BindRequest, type Speller } from "../../tables/bind";
import { type Mapping, ignoreKey } from "../../tables/binding/mapping";
import { cellAt, isBlank, isCellError, NO_CELLS, onSheet, type Grid } from "../../tables/cells";
import { mapsId, headersIgnoredBy, qualifierOf, directiveOf } from "../../tables/directives";
import { spellingsOf } from "../../tables/headers";
import { rowIdsOf } from "../../tables/id-column";
import { isEmpty } from "../../tables/layout/row-kinds";
import { readingOf, rowsPassedOver } from "../../tables/reading";
import { selectRows } from "../../tables/select-rows";
import type { NamedSetting } from "../../tables/settings";
import { findTable, withoutEmptyTail, type Table, type TableHints } from "../../tables/table";
import { cellArea } from "../../workbook/areas";
import { mainTableOf, type BoundTable, type BoundTables, type Reader, type Remark, type TableShape } from "./family";
import { badInput, phrase } from "./problems";

/** What the designer has chosen about a table's columns. The target `id` is its column of ids. */
export interface ColumnChoices {
  readonly mapping?: Mapping;
  /** Those that `mapping` has decided about. */
  readonly headers?: readonly string[];
}

export interface TableSource extends ColumnChoices {
  readonly grid: Grid;
  readonly hints?: TableHints;
}

export interface FoundTable extends ColumnChoices {
  readonly table: Table;
}

type ByName<Value> = Readonly<Record<string, Value | undefined>>;

/** In a family of several tables, a message says which it is about. */
export function inTable({ tables }: Pick<Reader, "tables">, name: string, what: Phrase): Phrase {
  const shape = tables[name];
  if (Object.keys(tables).length === 1) return what;
  return phrase("inTable", { table: shape ? phraseOf(shape.title) : name, what });
}

function withinTable<Result>(reader: Pick<Reader, "tables">, name: string, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    throw new Problem({ kind: thrown.kind, phrase: inTable(reader, name, thrown.phrase) });
  }
}

export function findAs(
  shape: Pick<TableShape, "vocabulary" | "find">,
  source: TableSource,
  settings: readonly NamedSetting[] = [],
): Table {
  const { grid, hints = {}, mapping } = source;
  return shape.find?.(grid, hints, { settings, mapping }) ?? findTable(withoutEmptyTail(grid), shape.vocabulary, hints);
}

/** Finds each table in its grid. A grid that holds nothing gives no table, unless it is the main one's. */
export function findTables(
  reader: Reader,
  sources: ByName<TableSource>,
  settings: readonly NamedSetting[],
): ByName<FoundTable> {
  const found = Object.entries(reader.tables).map(([name, shape], index): [string, FoundTable | undefined] => {
    const source = sources[name] ?? { grid: NO_CELLS };
    if (index > 0 && source.grid.cells.every((line) => line.every(isEmpty))) return [name, undefined];
    const { mapping, headers } = source;
    return [name, { mapping, headers, table: withinTable(reader, name, () => findAs(shape, source, settings)) }];
  });
  return Object.fromEntries(found);
}

function usesColumnOf(table: Table | undefined, formula: string): boolean {
  const used = [nameKey(formula), ...namesIn(formula)];
  const isUsed = (name: string): boolean =>
    used.includes(nameKey(name)) || used.includes(nameKey(name).replace(/\d+/, "#"));
  return !!table?.columns.some(({ names }) => names.flatMap(spellingsOf).some(isUsed));
}

/** The tables that have the field which a setting maps. Empty for any other setting. */
function tablesWithField(reader: Reader, setting: NamedSetting): string[] {
  const hasField = ({ vocabulary, hasNoIds }: TableShape): boolean => {
    const { maps, field } = parseSettingName(setting.name, vocabulary);
    return mapsId(setting) ? !hasNoIds : maps && field !== undefined;
  };
  return Object.entries(reader.tables).flatMap(([name, shape]) => (hasField(shape) ? name : []));
}

/** The table that a setting is qualified by, where that is one of the family's. */
function ownQualifier(reader: Reader, setting: NamedSetting): ReturnType<typeof qualifierOf> {
  const qualified = qualifierOf(setting);
  return qualified && Object.hasOwn(reader.tables, qualified.table) ? qualified : undefined;
}

/** Whether a setting says how tables are read, and so is spent once they are. */
export function isMapping(reader: Reader, setting: NamedSetting): boolean {
  return !!(directiveOf(setting) ?? ownQualifier(reader, setting)) || tablesWithField(reader, setting).length > 0;
}

/**
 * A setting as one table gets it, if it does. Unless it names its table, a mapping goes to each that has its field and a
 * column that it names, `where` to the first that has such a column, and `ignore` to each that has its header.
 */
function settingFor(reader: Reader, found: ByName<FoundTable>, setting: NamedSetting, name: string): NamedSetting[] {
  const qualified = ownQualifier(reader, setting);
  if (qualified) return qualified.table === name ? [qualified.setting] : [];
  const [directive, value] = [directiveOf(setting), setting.source.at(0, 0)];
  if (directive && qualifierOf(setting)) return [];
  const among = (tables: readonly string[], text: Given): readonly string[] => {
    const withColumn = tables.filter((each) => typeof text === "string" && usesColumnOf(found[each]?.table, text));
    return withColumn.length > 0 ? withColumn : tables.slice(0, 1);
  };
  const all = Object.keys(reader.tables);
  if (directive === "where") return among(all, value)[0] === name ? [setting] : [];
  if (directive === "ignore") {
    const own = headersIgnoredBy(setting).filter((header) => among(all, quoteName(header)).includes(name));
    return [{ ...setting, source: constantSource(own.map(ignoreKey).join()) }];
  }
  const withField = tablesWithField(reader, setting);
  if (withField.length === 0) return [setting];
  const stands = (table: string): boolean => {
    const other = reader.tables[table]?.standsIn;
    if (other === undefined || !withField.includes(other) || typeof value !== "string") return true;
    return usesColumnOf(found[table]?.table, value) && !usesColumnOf(found[other]?.table, value);
  };
  const reached = isEmpty(value) ? (mapsId(setting) ? [] : withField) : among(withField.filter(stands), value);
  return reached.includes(name) ? [setting] : [];
}

export function bindAs(
  shape: TableShape,
  name: string,
  { table: whole, mapping, headers }: FoundTable,
  settings: readonly NamedSetting[],
  around: Pick<BindRequest, "blanksArriveAsZero" | "neighbours"> = {},
): BoundTable {
  const { vocabulary } = shape;
  const given = { ...around, table: whole, mapping, vocabulary, settledHeaders: headers, settings };
  const table = selectRows(given, { keepsBare: shape.hasNoIds, keptBy: shape.slotKeptBy }, shape.repeats);
  const request = { ...given, table };
  const binding = (shape.bind ?? bind)(request);
  return { name, table, request, binding, ids: rowIdsOf(table, binding) };
}

/** Gives each table its settings and binds its headers. Questions are left open. */
export function bindTables(
  reader: Reader,
  found: ByName<FoundTable>,
  settings: readonly NamedSetting[],
  blanksArriveAsZero = false,
): BoundTables {
  const bound = Object.entries(reader.tables).flatMap(([name, shape]) => {
    const [table, own] = [found[name], settings.flatMap((setting) => settingFor(reader, found, setting, name))];
    const neighbours = Object.entries(reader.tables).flatMap(([other, { vocabulary }]) =>
      other !== name && found[other] ? { table: found[other].table, vocabulary } : [],
    );
    return table
      ? withinTable(reader, name, () => bindAs(shape, name, table, own, { blanksArriveAsZero, neighbours }))
      : [];
  });
  const tables = Object.fromEntries(bound.map((table) => [table.name, table]));
  const main = tables[mainTableOf(reader)[0]];
  if (!main) throw badInput("noHeader");
  // A name of the designer's own that only one table's mapping gives must be used by that table.
  for (const { name, binding, request } of bound) {
    const own = settings.flatMap((setting) =>
      ownQualifier(reader, setting)?.table === name ? settingFor(reader, found, setting, name) : [],
    );
    const keys = own
      .filter((setting) => !directiveOf(setting) && !mapsId(setting))
      .map((setting) => parseSettingName(setting.name, request.vocabulary).bare);
    withinTable(reader, name, () => binding.inputs.refuseUnknownNames((key) => !keys.includes(key)));
  }
  return { main, tables, settings, blanksArriveAsZero };
}

export function bindGrids(
  reader: Reader,
  sources: ByName<TableSource>,
  settings: readonly NamedSetting[],
  blanksArriveAsZero = false,
): BoundTables {
  return bindTables(reader, findTables(reader, sources, settings), settings, blanksArriveAsZero);
}

export function requireSingleValue({ name, source: { rows, columns } }: NamedSetting): void {
  if (rows * columns > 1) throw badInput("oneValueOnly", { name: excerpt(name), rows, columns });
}

/** Reads settings apart from any table. */
export function settingValues(vocabulary: Vocabulary, settings: readonly NamedSetting[]): Values {
  const inputs = new Inputs(vocabulary);
  for (const { name, source } of settings) inputs.set(name, source);
  return new Values(inputs);
}

export interface PlacedId {
  readonly id: string | number;
  readonly place: Param;
}

/** Throws a `Problem` if the row at that position has none. */
export function idAt({ ids }: BoundTable, position: number): PlacedId {
  const [cell, place] = [ids.at(position), ids.place(position)];
  if (isCellError(cell)) throw badInput("holdsError", { subject: place, error: cell.error });
  if (isBlank(cell)) throw badInput("idNeededAt", { place });
  return { id: typeof cell === "number" ? cell : String(cell).trim(), place };
}

/** One for each of `table.rows`. */
export function idsOf(bound: BoundTable): PlacedId[] {
  return bound.table.rows.map((_, position) => idAt(bound, position));
}

/** As one text, the setting can be pasted into a formula, the pane or the command line alike. */
const asSetting: Speller = (name, value) => `"${name}=${value.replaceAll('"', '""')}"`;

/** What must be settled before anything runs, with the settings that would. Among several tables, those name theirs. */
export function questionsOf(reader: Reader, { tables }: BoundTables, spell = asSetting): Phrase[] {
  const qualified = (table: string): Speller =>
    Object.keys(reader.tables).length === 1
      ? spell
      : (name, value) => spell(name.replace(/^[a-z]+/, `$&.${table}`), value);
  return Object.values(tables).flatMap(({ name, binding }) =>
    binding.questions.map((question) => inTable(reader, name, withRemedy(question, qualified(name)))),
  );
}

/** How each table is read, in a few lines. */
export function readingsOf(reader: Reader, { tables }: BoundTables): Phrase[] {
  return Object.values(tables).flatMap(({ name, table, binding }) =>
    readingOf(table, binding).map((line) => inTable(reader, name, line)),
  );
}

export interface ModelRead<Model = unknown> {
  readonly model: Model;
  /** The family's own. `doubtsOf` gives those of the columns. */
  readonly doubts: readonly Remark[];
}

/** Throws a `Problem` for an open question, a bad cell or a bad setting. */
export function readModel<Model>(reader: Reader<Model>, bound: BoundTables): ModelRead<Model> {
  const [question] = questionsOf(reader, bound);
  if (question) throw new Problem({ kind: "#VALUE!", phrase: question });
  const doubts: Remark[] = [];
  return { model: reader.read(bound, (doubt) => doubts.push(doubt)), doubts };
}

/** What was passed over or may be misread. */
export function doubtsOf(reader: Reader, { tables }: BoundTables): Phrase[] {
  return Object.values(tables).flatMap(({ name, binding, table }) =>
    [...rowsPassedOver(table), ...binding.warnings].map((doubt) => inTable(reader, name, doubt)),
  );
}

function namesInCells(tables: readonly BoundTable[]): Set<string> {
  const texts = tables.flatMap(({ table: { grid, rows, columns }, request: { mapping = {} } }) => [
    ...rows.flatMap((row) => columns.map(({ column }) => cellAt(grid, row, column))),
    ...Object.values(mapping).map((choice) => choice && "formula" in choice && choice.formula),
  ]);
  return new Set([...new Set(texts)].flatMap((text) => (typeof text === "string" ? namesIn(text) : [])));
}

/**
 * Refuses a setting that is no field and that nothing uses, since it is most likely misspelt. A cell function does not
 * ask this, because one block of settings may serve the functions of several families.
 */
export function refuseUnknownSettings<Model>(
  reader: Reader<Model>,
  model: Model,
  { settings, tables = {} }: Pick<BoundTables, "settings"> & Partial<BoundTables>,
): void {
  const { inputs } = settingValues(reader.vocabulary, settings);
  const isOfNoTable = (setting: NamedSetting): boolean =>
    !!qualifierOf(setting) && !!directiveOf(setting) && !ownQualifier(reader, setting);
  const mapped = settings.filter((setting) => isMapping(reader, setting) && !isOfNoTable(setting));
  let used: Set<string> | undefined;
  inputs.refuseUnknownNames(
    (name) =>
      mapped.some((setting) => [name, `map.${name}`].includes(nameKey(setting.name))) ||
      (reader.usesSetting?.(model, name) ?? (used ??= namesInCells(Object.values(tables))).has(name)),
  );
}

/** `row` and `column` are those of the table's grid. */
export function remarkAt({ grid }: Table, row: number, column: number, what: Phrase): Remark {
  return { ...what, cell: { sheet: grid.sheet, area: onSheet(grid, cellArea(row, column)) } };
}
