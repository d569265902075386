import { Inputs, parseSettingName } from "../core/fields/inputs";
import { constantSource } from "../core/fields/source";
import type { Vocabulary } from "../core/fields/vocabulary";
import type { Param, Phrase } from "../core/messages/phrase";
import { badInput, phrase } from "./problems";
import { cellAddress } from "./address";
import { Binder } from "./binding/binder";
import { formulaOf, type Choice, type Mapping, type Question, type Reading } from "./binding/mapping";
import { misspeltAmong, type MisspeltHeader } from "./binding/misspelt";
import { cellAt, isBlank, isCellError, type Grid } from "./cells";
import { asNamedSettings, type Setting, type SourceColumn } from "./settings";
import type { Table } from "./table";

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
}

export interface Binding {
  readonly inputs: Inputs;
  /** In the order of the fields. */
  readonly readings: readonly Reading[];
  /** Nothing may be run until there are none. */
  readonly questions: readonly Question[];
  readonly warnings: readonly Phrase[];
  /** Of the table. Formulas in `others` may use its columns too. */
  misspeltHeaders(others?: readonly Table[]): MisspeltHeader[];
}

/** A grid with no sheet is an array typed into a formula, whose cells have no address. */
export function placeIn(grid: Grid, row: number, column: number): Param {
  if (grid.turned) return placeIn({ ...grid, turned: false }, column, row);
  return grid.sheet === "" ? phrase("arrayPlace", { row: row + 1, column: column + 1 }) : cellAddress(row, column);
}

function sourceColumns({ grid, columns, rows, headerRows, labelRow }: Table): SourceColumn[] {
  return columns.map(({ column, ...names }) => {
    const rowAt = (index: number): number => rows[rows.length > 1 ? index : 0] ?? labelRow;
    const headerRow = headerRows.find((row) => cellAt(grid, row, column) === names.header) ?? labelRow;
    const source = {
      rows: rows.length,
      columns: 1,
      at: (index: number) => cellAt(grid, rowAt(index), column),
      place: (index: number) => placeIn(grid, rowAt(index), column),
    };
    return { ...names, source, place: placeIn(grid, headerRow, column) };
  });
}

/** A `map.` setting with one formula for all rows. A blank one means "from no column". */
function choiceIn(setting: Setting, vocabulary: Vocabulary): [string, Choice] | undefined {
  if (!("name" in setting) || setting.source.rows * setting.source.columns > 1) return undefined;
  const { maps, adds, field } = parseSettingName(setting.name, vocabulary);
  const given = setting.source.at(0, 0);
  if (!maps || !field || isCellError(given)) return undefined;
  return [adds ? `add.${field.name}` : field.name, isBlank(given) || given === 0 ? null : { formula: String(given) }];
}

/** Joins settings, a table's columns and a mapping into one set of inputs. */
export function bind(request: BindRequest): Binding {
  const { vocabulary, settings, table } = request;
  const inputs = new Inputs(vocabulary, request.blanksArriveAsZero);
  const choices = settings.map((setting) => choiceIn(setting, vocabulary));
  const mapping: Mapping = { ...request.mapping, ...Object.fromEntries(choices.filter((choice) => !!choice)) };
  const binder = new Binder(inputs, mapping);
  const columns = table ? sourceColumns(table) : [];
  settings.forEach((setting, index) => {
    if ("columns" in setting) binder.addHeaderSetting(setting);
    else if (!choices[index]) inputs.set(setting.name, setting.source);
  });
  if (table) binder.addTable(columns, request.settledHeaders ?? []);
  binder.applyMapping();
  const { readings, questions, warnings } = binder;
  return {
    inputs,
    readings: readings.sort((a, b) => a.field.index - b.field.index),
    questions,
    warnings,
    misspeltHeaders(others = []) {
      const mapped = Object.values(mapping).flatMap((choice) =>
        choice ? constantSource("column" in choice ? choice.column : choice.formula) : [],
      );
      const given = [...asNamedSettings(settings), ...columns, ...others.flatMap(sourceColumns)];
      return misspeltAmong(columns, vocabulary, binder.absentFields(), [
        ...mapped,
        ...given.map(({ source }) => source),
      ]);
    },
  };
}

const ANSWERS_OFFERED = 2;

/** A question with the mappings that would settle it, each spelt by `spell`, for those who cannot be asked. */
export function withRemedy(question: Question, spell: (target: string, formula: string) => string): Phrase {
  const { reason, answers, field } = question;
  const asWritten = answers.find(({ unit }, index) => index > 0 && unit === "plain");
  const offered = [...new Set([answers[0], asWritten, ...answers])].filter((answer) => !!answer);
  return phrase("settleWith", {
    reason,
    mappings: offered.slice(0, ANSWERS_OFFERED).map((answer) => spell(answer.target, formulaOf(answer))),
    ignore: spell(field.name, ""),
  });
}

/** A cell function cannot ask, so it refuses with the setting that would settle the first question. */
export function refuseQuestions({ questions: [question] }: Binding): void {
  if (!question) return;
  const remedy = withRemedy(question, (target, formula) => `"map.${target}","${formula.replaceAll('"', '""')}"`);
  throw badInput("saying", { what: remedy });
}
