import { choiceField, switchField, textField } from "../../../core/fields/field";
import { Values } from "../../../core/fields/values";
import type { Language } from "../../../core/messages/catalog";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey, nearestName, splitList } from "../../../core/names";
import type { Work } from "../../../core/work";
import { headerIn, inTerms, oneOf } from "../../../tables/result-columns";
import type { Arguments } from "../arguments/read";
import type { Column, Columns, Figures, Row, TableCall } from "../declaration";
import type { Result } from "../hosting";
import { badInput } from "../problems";
import { resultCell } from "./wording";

/** `zh` leaves result words such as `up` in English, for formulas that test for them. `zh-all` translates them too. */
const LANG = choiceField("lang", { en: "Language of the results", zh: "结果的语言" }, ["en", "zh", "zh-all"], {
  synonyms: { "zh-cn": "zh", 中文: "zh", 全中文: "zh-all" },
});

/** Of the headers and the notes. */
export function languageAsked(values: Values): Language {
  return values.choice(LANG) === "en" ? "en" : "zh";
}

const HEADER = switchField("header", { en: "Show the header row", zh: "显示表头" }, true);
export const COLUMNS = textField("columns", { en: "Columns to show", zh: "要显示的列" });

const ROWS_BETWEEN_PAUSES = 256;

/** The settings of every function that spills a table. */
export const SPILL_FIELDS = [LANG, HEADER, COLUMNS];

export function columnNamed(name: string, { columns, extraColumn }: Columns): Column {
  const column = oneOf(columns)(name) ?? extraColumn?.(nameKey(name));
  if (column) return column;
  const nearest = nearestName(
    name,
    columns.map((each) => each.name),
  );
  throw badInput("unknownColumn", { name: excerpt(name), nearest: nearest ?? "" });
}

/** `undefined` if none is named. */
export function pickColumns(names: readonly string[], declared: Columns): Column[] | undefined {
  return names.length > 0 ? names.map((name) => columnNamed(name, declared)) : undefined;
}

export function filledAmong(columns: readonly Column[], rows: readonly Row[]): Column[] {
  return columns.filter(({ name, onlyIfFilled }) => !onlyIfFilled || rows.some((row) => row[name] !== undefined));
}

/** The layout of a spilled table. It is read before the body runs, so that a bad setting is refused at once. */
export class Spill {
  readonly call: TableCall;
  private readonly columns: readonly Column[];
  /** `undefined` if there is to be no header. */
  private readonly headerLanguage: Language | undefined;
  private readonly wordLanguage: Language;

  constructor(
    private readonly declared: Columns,
    { inputs, ranges, settings }: Arguments,
  ) {
    if (Object.keys(ranges).length === 0) {
      const { rows, columns } = inputs.shape();
      if (rows * columns > 1) throw badInput("singleValuesOnly", { rows, columns });
    }
    const values = new Values(inputs);
    const picked = pickColumns(splitList(values.text(COLUMNS) ?? ""), declared);
    this.wordLanguage = values.choice(LANG) === "zh-all" ? "zh" : "en";
    this.columns = picked ?? declared.columns;
    this.headerLanguage = values.number(HEADER) ? languageAsked(values) : undefined;
    const columns = this.columns.map(({ name }) => name);
    this.call = { values, ranges, settings, columns, columnsWerePicked: picked !== undefined };
  }

  *resultOf(rows: readonly Row[] | Figures, language: Language): Work<Result> {
    if ("figures" in rows) return rows.figures.map((line) => line.map((figure) => resultCell(figure, language)));
    const own = this.call.columnsWerePicked ? this.columns : filledAmong(this.columns, rows);
    const further = this.declared.columnsOfRows?.(rows) ?? [];
    const columns: readonly Pick<Column, "name" | "terms">[] = [...own, ...further];
    const body: Result = [];
    for (const row of rows) {
      body.push(columns.map((column) => resultCell(inTerms(this.wordLanguage, column, row[column.name]), language)));
      if (body.length % ROWS_BETWEEN_PAUSES === 0) yield body.length / rows.length;
    }
    const { headerLanguage } = this;
    if (headerLanguage)
      return [
        [...own.map((column) => headerIn(headerLanguage, column)), ...further.map(({ header }) => header)],
        ...body,
      ];
    return body.length > 0 ? body : [[""]];
  }
}
