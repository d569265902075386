import { Inputs, namesIn, parseSettingName } from "../../core/fields/inputs";
import { isBlankGiven } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { excerpt, phraseOf, type Param, type Phrase } from "../../core/messages/phrase";
import { Problem } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { bind, placeIn, withRemedy } from "../../tables/bind";
import type { Mapping, Question } from "../../tables/binding/mapping";
import { cellAt, isBlank, isCellError, NO_CELLS, onSheet, type Grid } from "../../tables/cells";
import { spellingsOf } from "../../tables/headers";
import { idColumnOf, mapsId } from "../../tables/id-column";
import { isEmpty } from "../../tables/layout/row-kinds";
import type { NamedSetting } from "../../tables/settings";
import { columnNamed, findTable, withoutEmptyTail, type Table, type TableHints } from "../../tables/table";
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

export function withinTable<Result>(reader: Pick<Reader, "tables">, name: string, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    throw new Problem({ kind: thrown.kind, phrase: inTable(reader, name, thrown.phrase) });
  }
}

export function findAs(shape: TableShape, source: TableSource, settings: readonly NamedSetting[] = []): Table {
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
  return !!table?.columns.some(({ names }) => names.flatMap(spellingsOf).some((name) => used.includes(nameKey(name))));
}

/** The tables that have the field which a setting maps. Empty for any other setting. */
function tablesWithField(reader: Reader, setting: NamedSetting): string[] {
  const hasField = ({ vocabulary, hasNoIds }: TableShape): boolean => {
    const { maps, field } = parseSettingName(setting.name, vocabulary);
    return mapsId(setting) ? !hasNoIds : maps && field !== undefined;
  };
  return Object.entries(reader.tables).flatMap(([name, shape]) => (hasField(shape) ? name : []));
}

export function isMapping(reader: Reader, setting: NamedSetting): boolean {
  return tablesWithField(reader, setting).length > 0;
}

/** A mapping goes to each table that has its field and a column that it names; failing any, to the first with the field. */
function reaches(reader: Reader, found: ByName<FoundTable>, setting: NamedSetting, name: string): boolean {
  const [withField, value] = [tablesWithField(reader, setting), setting.source.at(0, 0)];
  if (withField.length === 0) return true;
  if (isBlankGiven(value) || value === 0) return withField.includes(name) && !mapsId(setting);
  const withColumn = withField.filter((each) => typeof value === "string" && usesColumnOf(found[each]?.table, value));
  return (withColumn.length > 0 ? withColumn : withField.slice(0, 1)).includes(name);
}

export function bindAs(
  shape: TableShape,
  name: string,
  { table, mapping, headers }: FoundTable,
  settings: readonly NamedSetting[],
  blanksArriveAsZero = false,
): BoundTable {
  const request = {
    table,
    mapping,
    blanksArriveAsZero,
    vocabulary: shape.vocabulary,
    settledHeaders: headers,
    settings: settings.filter((setting) => !mapsId(setting)),
  };
  const chosenId = mapping?.id && "column" in mapping.id && !settings.some(mapsId) ? mapping.id.column : undefined;
  const idColumn = chosenId === undefined ? idColumnOf(table, settings) : columnNamed(table, chosenId);
  if (chosenId !== undefined && !idColumn) throw badInput("noSuchIdColumn", { column: excerpt(chosenId) });
  return { name, table, request, idColumn, binding: (shape.bind ?? bind)(request) };
}

/** Gives each table its settings and binds its headers. Questions are left open. */
export function bindTables(
  reader: Reader,
  found: ByName<FoundTable>,
  settings: readonly NamedSetting[],
  blanksArriveAsZero = false,
): BoundTables {
  const bound = Object.entries(reader.tables).flatMap(([name, shape]) => {
    const [table, own] = [found[name], settings.filter((setting) => reaches(reader, found, setting, name))];
    return table ? withinTable(reader, name, () => bindAs(shape, name, table, own, blanksArriveAsZero)) : [];
  });
  const tables = Object.fromEntries(bound.map((table) => [table.name, table]));
  const main = tables[mainTableOf(reader)[0]];
  if (!main) throw badInput("noHeader");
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

export interface RowId {
  readonly id: string | number;
  readonly place: Param;
}

/** One for each of `table.rows`. Throws a `Problem` for a row that has none. */
export function idsOf({ table: { grid, rows, area }, idColumn }: BoundTable): RowId[] {
  const column = idColumn?.column ?? area.left;
  return rows.map((row) => {
    const [cell, place] = [cellAt(grid, row, column), placeIn(grid, row, column)];
    if (isCellError(cell)) throw badInput("holdsError", { subject: place, error: cell.error });
    if (isBlank(cell)) throw badInput("idNeededAt", { place });
    return { id: typeof cell === "number" ? cell : String(cell).trim(), place };
  });
}

/** As one text, the setting can be pasted into a formula, the pane or the command line alike. */
const asSetting = (question: Question): Phrase => withRemedy(question, (target, text) => `"map.${target}=${text}"`);

/** What must be settled before anything runs. */
export function questionsOf(reader: Reader, { tables }: BoundTables, ask = asSetting): Phrase[] {
  return Object.values(tables).flatMap(({ name, binding }) =>
    binding.questions.map((question) => inTable(reader, name, ask(question))),
  );
}

export interface Read<Model = unknown> {
  readonly model: Model;
  /** The family's own. `doubtsOf` gives those of the columns. */
  readonly doubts: readonly Remark[];
}

/** Throws a `Problem` for an open question, a bad cell or a bad setting. */
export function readModel<Model>(reader: Reader<Model>, bound: BoundTables): Read<Model> {
  const [question] = questionsOf(reader, bound);
  if (question) throw new Problem({ kind: "#VALUE!", phrase: question });
  const doubts: Remark[] = [];
  return { model: reader.read(bound, (doubt) => doubts.push(doubt)), doubts };
}

/** What was passed over or may be misread. */
export function doubtsOf(reader: Reader, { tables }: BoundTables): Phrase[] {
  const all = Object.values(tables).map(({ table }) => table);
  return Object.values(tables).flatMap(({ name, binding, table: { disabledRows } }) => {
    const first = (disabledRows[0] ?? 0) + 1;
    const passedOver = disabledRows.length > 0 ? [phrase("rowsDisabled", { count: disabledRows.length, first })] : [];
    const misspelt = binding.misspeltHeaders(all).map(({ warning }) => warning);
    return [...passedOver, ...binding.warnings, ...misspelt].map((doubt) => inTable(reader, name, doubt));
  });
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
  const mapped = settings.filter((setting) => isMapping(reader, setting));
  let used: Set<string> | undefined;
  inputs.refuseUnknownNames(
    (name) =>
      mapped.some((setting) => nameKey(setting.name) === `map.${name}`) ||
      (reader.usesSetting?.(model, name) ?? (used ??= namesInCells(Object.values(tables))).has(name)),
  );
}

/** `row` and `column` are those of the table's grid. */
export function remarkAt({ grid }: Table, row: number, column: number, what: Phrase): Remark {
  return { ...what, cell: { sheet: grid.sheet, area: onSheet(grid, cellArea(row, column)) } };
}
