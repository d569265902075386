// Columns such as `item1_id`, `item2_id`, which hold several rows side by side and are read only through a mapping.
import type { Field } from "../../core/fields/field";
import { quoteName } from "../../core/formula/parse";
import { excerpt } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { sourceColumn, type Binding } from "../../tables/bind";
import { isUnfilled } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import { ignoreKey, type Answer, type Question } from "../../tables/binding/mapping";
import type { SourceColumn } from "../../tables/settings";
import type { Table } from "../../tables/table";
import { UNITS } from "../../tables/units";
import { isHeadedLike, likelyUnitOf } from "./chance-tables";
import { phrase } from "./problems";

/** The fields that a header may mean, the likelier first, by the first of these words that it holds. */
export type NumberedWords = readonly (readonly [RegExp, readonly Field[]])[];

interface Series {
  /** The header with `#` for its number. */
  readonly pattern: string;
  readonly columns: SourceColumn[];
  readonly fields: readonly Field[];
}

function seriesIn(table: Table, meanings: NumberedWords): Series[] {
  const all = new Map<string, Series>();
  for (const each of table.columns.filter(({ isNote, header }) => !isNote && /^\D*\d+\D*$/.test(header))) {
    const [pattern, column] = [each.header.replace(/\d+/, "#"), sourceColumn(table, each)];
    const fields = meanings.find(([words]) => isHeadedLike({ names: [each.header] }, words))?.[1] ?? [];
    const series = all.get(nameKey(pattern)) ?? { pattern, columns: [], fields };
    series.columns.push(column);
    all.set(nameKey(pattern), series);
  }
  return [...all.values()].filter(({ columns, fields }) => columns.length > 1 && fields.length > 0);
}

/** Those that run beside the series of `lead`. Ignoring the first of a series passes over all of it. */
export function numberedQuestions(
  meanings: NumberedWords,
  lead: Field,
  unread: readonly SourceColumn[],
  { mapping, readings }: Binding,
  table: Table,
): Question[] {
  const all = seriesIn(table, meanings);
  const leading = all.find(({ fields }) => fields[0] === lead);
  const isRead = (field: Field | undefined): boolean => readings.some((reading) => reading.field === field);
  return all.flatMap(({ pattern, columns, fields }) => {
    const [first, last] = [columns[0] as SourceColumn, columns.at(-1) as SourceColumn];
    const isOpen = unread.some(({ header }) => header === first.header) && !(ignoreKey(first.header) in mapping);
    if (!isOpen || columns.length !== leading?.columns.length || isRead(fields[0]) || columns.every(isUnfilled))
      return [];
    const units = columns.map(likelyUnitOf);
    const unit = units.includes("per_myriad") ? "per_myriad" : (units.find((each) => each !== "plain") ?? "plain");
    const answers = fields.map((field): Answer => {
      const formula = UNITS[field.kind === "number" && field.quantity === "chance" ? unit : "plain"].formula(
        quoteName(pattern),
      );
      return { target: field.name, column: first.header, unit: "plain", formula };
    });
    const reason = phrase("numberedUnread", {
      first: describeColumn(first),
      last: excerpt(last.header),
      field: fields[0]?.name ?? "",
    });
    return { reason, answers, columns: [first.header] };
  });
}
