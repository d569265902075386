// Which rows a table gives: one for each number of its numbered columns, and only those that meet `where`.
import { switchField } from "../core/fields/field";
import { namesIn } from "../core/fields/inputs";
import { Values } from "../core/fields/values";
import { excerpt } from "../core/messages/phrase";
import { nameKey } from "../core/names";
import { type BindRequest, bind } from "./bind";
import { formulaSource } from "./binding/binder";
import { spellChoice, type Mapping } from "./binding/mapping";
import { dataAt } from "./cells";
import { directedBy } from "./directives";
import { isEmpty } from "./layout/row-kinds";
import { badInput } from "./problems";
import { type TableColumn, columnNamed, type Table } from "./table";

const WHERE = {
  ...switchField("where", { en: "Rows to read", zh: "读取条件" }, false),
  quantity: "number",
  min: -Infinity,
  max: Infinity,
} as const;
const MOST_ROWS = 1_000_000;

interface Numbered {
  readonly header: string;
  readonly columns: ReadonlyMap<number, TableColumn>;
}

/** The columns that a header with `#` stands for, by number. */
function numberedAs({ columns }: Table, header: string): Map<number, TableColumn> {
  const [before = "", after, ...more] = nameKey(header).split("#");
  const found = columns.flatMap((column) =>
    column.names.map(nameKey).flatMap((name) => {
      const digits = name.slice(before.length, name.length - (after?.length ?? 0));
      const fits = after !== undefined && more.length === 0 && name === before + digits + after && /^\d+$/.test(digits);
      return fits ? [[Number(digits), column] as const] : [];
    }),
  );
  return new Map(found.sort(([a], [b]) => a - b));
}

function numberedIn(table: Table, mapping: Mapping): Numbered[] {
  const { where, ...others } = mapping;
  const names = [...Object.values(others), where].flatMap((choice) =>
    choice && "formula" in choice ? namesIn(choice.formula) : [],
  );
  return [...new Set(names)]
    .filter((header) => header.includes("#") && !columnNamed(table, header))
    .map((header) => ({ header, columns: numberedAs(table, header) }))
    .filter(({ columns }) => columns.size > 0);
}

function withRowsNumbered(table: Table, [first, ...others]: readonly Numbered[], keepsBare: boolean): Table {
  if (!first) return table;
  const count = table.rows.length * first.columns.size;
  if (count > MOST_ROWS) throw badInput("tooManyRows", { count, limit: MOST_ROWS });
  const entries = table.rows.flatMap((row) => {
    const filled = [...first.columns].filter(([, { column }]) => !isEmpty(dataAt(table.grid, row, column)));
    return filled.length === 0 && keepsBare ? { row, number: -1 } : filled.map(([number]) => ({ row, number }));
  });
  const added = [first, ...others].map(({ header, columns }) => ({
    header,
    names: [header],
    isNote: true,
    column: [...columns.values()][0]?.column ?? 0,
    numbered: entries.map(({ number }) => columns.get(number)?.column ?? -1),
  }));
  return { ...table, whole: table, rows: entries.map(({ row }) => row), columns: [...table.columns, ...added] };
}

/**
 * The request's table with the rows that are to be read. `keepsBare` keeps a row that has no numbered entry, such as a
 * story's ending. Throws a `Problem` if `where` fails in a row.
 */
export function selectRows(request: BindRequest & { readonly table: Table }, keepsBare = false): Table {
  const { mapping } = directedBy(request.settings, request.mapping, request.vocabulary);
  const whole = request.table.whole ?? request.table;
  const table = withRowsNumbered(whole, numberedIn(whole, mapping), keepsBare);
  if (!mapping.where) return table;
  const { inputs } = bind({ ...request, table });
  const formula = spellChoice(mapping.where);
  inputs.give(WHERE, formulaSource(inputs, formula), "mapping");
  const values = new Values(inputs);
  const meets = table.rows.map((_, position) => Boolean(values.moveTo(position).given(WHERE)));
  if (table.rows.length > 0 && !meets.includes(true)) throw badInput("noRowMeets", { condition: excerpt(formula) });
  const kept = (_: number, position: number): boolean => meets[position] ?? false;
  return {
    ...table,
    whole,
    rows: table.rows.filter(kept),
    columns: table.columns.map((column) =>
      column.numbered ? { ...column, numbered: column.numbered.filter(kept) } : column,
    ),
  };
}
