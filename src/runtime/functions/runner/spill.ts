import { choiceField, switchField, textField } from "../../../core/fields/field";
import { Values } from "../../../core/fields/values";
import { nameKey, nearestName, splitList } from "../../../core/names";
import type { Language } from "../../../core/messages/catalog";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../problems";
import { headerIn, oneOf } from "../../../tables/result-columns";
import type { Arguments } from "../arguments/read";
import type { Column, Columns, Figures, Row, TableCall } from "../declaration";
import type { Result } from "../hosting";
import { resultCell } from "./wording";

export const LANG = choiceField("lang", { en: "Language of the headers", zh: "表头语言" }, ["en", "zh"], {
  synonyms: { "zh-cn": "zh", 中文: "zh" },
});
const HEADER = switchField("header", { en: "Show the header row", zh: "显示表头" }, true);
const COLUMNS = textField("columns", { en: "Columns to show", zh: "要显示的列" });

/** The settings of every function that spills a table. */
export const SPILL_FIELDS = [LANG, HEADER, COLUMNS];

function columnNamed(name: string, { columns, extraColumn }: Columns): Column {
  const column = oneOf(columns)(name) ?? extraColumn?.(nameKey(name));
  if (column) return column;
  const nearest = nearestName(
    name,
    columns.map((each) => each.name),
  );
  throw badInput("unknownColumn", { name: excerpt(name), nearest: nearest ?? "" });
}

/** The layout of a spilled table. It is read before the body runs, so that a bad setting is refused at once. */
export class Spill {
  readonly call: TableCall;
  private readonly columns: readonly Column[];
  private readonly headers: readonly string[] | undefined;

  constructor(
    private readonly declared: Columns,
    { inputs, ranges, settings }: Arguments,
  ) {
    if (Object.keys(ranges).length === 0) {
      const { rows, columns } = inputs.shape();
      if (rows * columns > 1) throw badInput("singleValuesOnly", { rows, columns });
    }
    const values = new Values(inputs);
    const picked = splitList(values.text(COLUMNS) ?? "").map((name) => columnNamed(name, declared));
    const language = values.choice(LANG);
    this.columns = picked.length > 0 ? picked : declared.columns;
    this.headers = values.number(HEADER) ? this.columns.map((column) => headerIn(language, column)) : undefined;
    const columns = this.columns.map(({ name }) => name);
    this.call = { values, ranges, settings, columns, columnsWerePicked: picked.length > 0 };
  }

  resultOf(rows: readonly Row[] | Figures, language: Language): Result {
    if ("figures" in rows) return rows.figures.map((line) => line.map((figure) => resultCell(figure, language)));
    const isShown = this.columns.map(
      ({ name, onlyIfFilled }) =>
        !onlyIfFilled || this.call.columnsWerePicked || rows.some((row) => row[name] !== undefined),
    );
    const further = this.declared.columnsOfRows?.(rows) ?? [];
    const shown = [...this.columns.filter((_, index) => isShown[index]), ...further];
    const body = rows.map((row) => shown.map(({ name }) => resultCell(row[name], language)));
    if (this.headers)
      return [[...this.headers.filter((_, index) => isShown[index]), ...further.map(({ header }) => header)], ...body];
    return body.length > 0 ? body : [[""]];
  }
}
