import { Inputs, namesIn } from "../core/fields/inputs";
import { textsIn } from "../core/fields/source";
import type { Vocabulary } from "../core/fields/vocabulary";
import { FUNCTIONS } from "../core/formula/builtins";
import { tryParseFormula } from "../core/formula/parse";
import { nodesOf } from "../core/formula/tree";
import { type Param, type Phrase, excerpt } from "../core/messages/phrase";
import { nearestName, nameKey } from "../core/names";
import { cellAddress } from "./address";
import { Binder, type Doubter, isAmong } from "./binding/binder";
import { changedUnitQuestions } from "./binding/changed-units";
import { raggedQuestion, lookAlikeQuestion } from "./binding/look-alikes";
import { lostColumnQuestions } from "./binding/lost-columns";
import {
  choicesOfFields,
  formulaOf,
  type Mapping,
  type Question,
  type Reading,
  ignoreKey,
  spellChoice,
} from "./binding/mapping";
import { cellAt, type Grid, type Cell, dataAt, showsPercent } from "./cells";
import { directedBy, ignoredIn, spellIgnored, type Directed } from "./directives";
import { fieldOfHeader, speaksOfPercent } from "./headers";
import { isNumeric } from "./layout/row-kinds";
import { badInput, phrase } from "./problems";
import { asNamedSettings, type Setting, type SourceColumn } from "./settings";
import { fieldMeantBy } from "./slips";
import { type Table, type TableColumn, positionOf } from "./table";

export interface BindRequest {
  readonly vocabulary: Vocabulary;
  readonly settings: readonly Setting[];
  /** Its values are read by position in `table.rows`. */
  readonly table?: Table;
  /** The designer's own choices. A `map.` setting beats them. */
  readonly mapping?: Mapping;
  /** Headers that `mapping` has already decided about, so that they no longer bind by themselves. */
  readonly settledHeaders?: readonly string[];
  readonly blanksArriveAsZero?: boolean;
  readonly doubt?: Doubter;
  /** Other tables, whose formulas may name this one's columns. */
  readonly neighbours?: readonly Neighbour[];
}

export interface Neighbour {
  readonly table: Table;
  readonly vocabulary: Vocabulary;
}

export interface Binding {
  readonly inputs: Inputs;
  /** In the order of the fields. */
  readonly readings: readonly Reading[];
  /** Nothing may be run until there are none. */
  readonly questions: readonly Question[];
  readonly warnings: readonly Phrase[];
  /** The request's, with what its settings say about columns and rows. */
  readonly mapping: Mapping;
  /** The headers of the table's columns that give no field, and that no formula but `where` names. */
  unread(): string[];
}

/** A grid with no sheet is an array typed into a formula, whose cells have no address. */
export function placeIn(grid: Grid, row: number, column: number): Param {
  if (grid.turned) return placeIn({ ...grid, turned: false }, column, row);
  return grid.sheet === "" ? phrase("arrayPlace", { row: row + 1, column: column + 1 }) : cellAddress(row, column);
}

export function sourceColumn(table: Table, of: TableColumn): SourceColumn {
  const { grid, rows, headerRows, labelRow } = table;
  const { header, names, isNote, column } = of;
  const headerRow = headerRows.find((row) => cellAt(grid, row, column) === header) ?? labelRow;
  const numbered =
    grid.numberFormats?.length && names.some(speaksOfPercent)
      ? rows.filter((row) => isNumeric(cellAt(grid, row, column)))
      : [];
  const percents = numbered.filter((row) => showsPercent(grid, row, column)).length;
  const isMixed = percents > 0 && percents < numbered.length;
  const at = (position: number): Cell => {
    const place = positionOf(table, of, position);
    const cell = dataAt(grid, ...place);
    // Text with a unit of its own overrides its column's.
    return isMixed && typeof cell === "number" && showsPercent(grid, ...place)
      ? `${Number((100 * cell).toPrecision(15))}%`
      : cell;
  };
  return {
    header,
    names,
    isNote,
    source: {
      rows: rows.length,
      columns: 1,
      at,
      place: (position) => placeIn(grid, ...positionOf(table, of, position)),
    },
    place: placeIn(grid, headerRow, column),
    showsPercent: percents > 0 && !isMixed,
  };
}

function givesFormulas({ names }: SourceColumn, vocabulary: Vocabulary): boolean {
  const fields = names.flatMap((name) => fieldOfHeader(name, vocabulary) ?? []);
  return fields.some((field) => field.kind !== "text" || field.isFormula || !field.isLabel);
}

/** A name such as "Heal (HIT)" parses too, as a call of a function that there is not. */
function isCalculation(text: string): boolean {
  const tree = /[-+*/^&<>=(]/.test(text) ? tryParseFormula(text) : undefined;
  return tree !== undefined && nodesOf(tree, "call").every(({ name }) => FUNCTIONS.has(name));
}

/** In a column that gives no field, a word by itself is far more likely an id than a formula. */
function formulasIn({ table, vocabulary }: Neighbour): string[] {
  return table.columns.flatMap((each) => {
    const column = sourceColumn(table, each);
    const texts = textsIn([column.source]);
    return givesFormulas(column, vocabulary) ? texts : texts.filter(isCalculation);
  });
}

/** What formulas call things. `target.level` also names `level`. */
function namesInFormulas(formulas: readonly string[]): Set<string> {
  const names = formulas.flatMap((text) => [nameKey(text), ...namesIn(text)]);
  return new Set(names.flatMap((name) => [name, name.slice(name.indexOf(".") + 1)]));
}

/** Tells whether a formula names a column. Descriptions may be many, so only cells that could be formulas are read. */
function formulaReader(
  request: BindRequest,
  { mapping, settings }: Directed,
  columns: readonly SourceColumn[],
): (column: SourceColumn) => boolean {
  const { vocabulary, neighbours = [] } = request;
  let names: Set<string> | undefined;
  const collect = (): Set<string> => {
    const found = namesInFormulas([
      ...choicesOfFields(mapping).flatMap((choice) => (choice ? spellChoice(choice) : [])),
      ...textsIn(asNamedSettings(settings).map(({ source }) => source)),
      ...neighbours.flatMap(formulasIn),
    ]);
    const waiting = new Set(columns);
    // A column that a formula names may hold formulas itself.
    for (let size = -1; size !== waiting.size;) {
      size = waiting.size;
      for (const column of waiting) {
        if (!givesFormulas(column, vocabulary) && !isAmong(column, found)) continue;
        waiting.delete(column);
        for (const name of namesInFormulas(textsIn([column.source]))) found.add(name);
      }
    }
    return found;
  };
  return (column) => {
    names ??= collect();
    return isAmong(column, names) || column.names.some((name) => names?.has(nameKey(name).replace(/\d+/, "#")));
  };
}

function refuseStrayIgnored(ignored: readonly string[], columns: readonly SourceColumn[], { grid }: Table): void {
  const isKnown = (header: string): boolean =>
    columns.some((column) => isAmong(column, new Set([nameKey(header)]))) ||
    (!!grid.isDelimited && /^[a-z]{1,3}$/i.test(header) && header === header.toUpperCase());
  const stray = ignored.find((header) => !isKnown(header));
  if (stray === undefined) return;
  const nearest =
    nearestName(
      stray,
      columns.map(({ header }) => header),
    ) ?? "";
  throw badInput("noSuchIgnoredColumn", { column: excerpt(stray), nearest: excerpt(nearest) });
}

/** Joins settings, a table's columns and a mapping into one set of inputs. `selectRows` has chosen the table's rows. */
export function bind(request: BindRequest): Binding {
  const { vocabulary, table } = request;
  const inputs = new Inputs(vocabulary, request.blanksArriveAsZero);
  const directed = directedBy(request.settings, request.mapping, vocabulary);
  const { mapping, settings } = directed;
  const ignored = ignoredIn(mapping);
  const ignoredKeys = new Set(ignored.map(nameKey));
  const marked = (column: SourceColumn): SourceColumn =>
    isAmong(column, ignoredKeys) ? { ...column, isNote: true } : column;
  const columns = table ? table.columns.map((column) => marked(sourceColumn(table, column))) : [];
  // A column that a saved batch passes over may since have been deleted.
  if (table)
    refuseStrayIgnored(
      ignored.filter((header) => !(ignoreKey(header) in (request.mapping ?? {}))),
      columns,
      table,
    );
  const ofSettings = settings.flatMap((setting) => ("columns" in setting ? setting.columns.map(marked) : []));
  const isInFormulas = formulaReader(request, directed, [...ofSettings, ...columns]);
  const binder = new Binder(inputs, mapping, isInFormulas, request.doubt);
  for (const setting of settings) {
    if ("columns" in setting) binder.addHeaderSetting({ ...setting, columns: setting.columns.map(marked) });
    else inputs.set(setting.name, setting.source);
  }
  if (table) binder.addTable(columns, request.settledHeaders ?? []);
  binder.applyMapping();
  const { readings, warnings } = binder;
  // A setting beats any answer, so a fault in one is left to be told as such.
  const chosen = Object.fromEntries(
    Object.entries(request.mapping ?? {}).filter(([target, choice]) => mapping[target] === choice),
  );
  const questions = [
    ...binder.questions,
    ...lostColumnQuestions(chosen, [...columns, ...ofSettings], inputs, request.settledHeaders),
    ...changedUnitQuestions(chosen, columns, vocabulary),
  ];
  for (const target of ["where", "id"]) {
    const choice = mapping[target];
    // So that a setting which only they use counts as used.
    if (choice && "formula" in choice) inputs.noteFormula(choice.formula);
  }

  const taken = new Set([
    ...readings.flatMap(({ choice }) => ("column" in choice ? choice.column : [])),
    ...questions.flatMap((each) => each.columns),
  ]);
  const free = columns.filter(({ header }) => !taken.has(header));
  const absent = free.length + ofSettings.length > 0 ? binder.absentFields() : [];
  const lookAlikes = free.flatMap((column) => {
    const question = column.isNote ? undefined : lookAlikeQuestion(column, absent, inputs);
    return question && !isInFormulas(column) ? { ...question, isHunch: true } : [];
  });
  // A row of headers among a function's settings may serve several functions, so only a slip in it is asked about.
  const unset = absent.filter(({ name }) => inputs.layersOf(name).length === 0);
  const slips = ofSettings.flatMap((column) => {
    const isSlip = !column.isNote && !fieldOfHeader(column.header, vocabulary) && fieldMeantBy(column.header, unset);
    const question = isSlip && lookAlikeQuestion(column, unset, inputs);
    return question && !isInFormulas(column) ? { ...question, isHunch: true } : [];
  });
  return {
    inputs,
    mapping,
    warnings,
    readings: readings.sort((a, b) => a.field.index - b.field.index),
    questions: [(table && raggedQuestion(table, ignored)) ?? [], questions, lookAlikes, slips].flat(),
    unread: () => free.filter((column) => !isInFormulas(column)).map(({ header }) => header),
  };
}

const ANSWERS_OFFERED = 2;

/** Spells a setting as it must be typed where a question is read. */
export type Speller = (name: string, value: string) => string;

/** A question with the settings that would settle it, for those who cannot be asked. */
export function withRemedy(question: Question, spell: Speller): Phrase {
  const { reason, answers, field, columns, lost } = question;
  const settingOf = (target: string): string => (target === "where" ? target : `map.${target}`);
  const asWritten = answers.find(({ unit }, index) => index > 0 && unit === "plain");
  const offered = [...new Set([answers[0], asWritten, ...answers])].filter((answer) => !!answer);
  const ignore =
    columns.length > 0
      ? spell("ignore", spellIgnored(columns))
      : spell(settingOf(lost?.target ?? field?.name ?? ""), "");
  if (offered.length === 0) return phrase("settleByIgnoring", { reason, ignore });
  const mappings = offered.slice(0, ANSWERS_OFFERED).map((answer) => {
    const { target, formula = formulaOf(answer), also } = answer;
    const first = spell(settingOf(target), formula);
    return also ? phrase("bothSettings", { first, second: spell(settingOf(also.target), also.formula) }) : first;
  });
  return phrase("settleWith", { reason, mappings, ignore });
}

/** A cell function cannot ask, so it refuses with the setting that would settle the first question. */
export function refuseQuestions({ questions: [question] }: Pick<Binding, "questions">): void {
  if (!question) return;
  const remedy = withRemedy(question, (name, value) => `"${name}","${value.replaceAll('"', '""')}"`);
  throw badInput("saying", { what: remedy });
}
