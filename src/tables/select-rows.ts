// Which rows a table gives: one for each number of its numbered columns, and only those that meet `where`.
import { switchField, type Field } from "../core/fields/field";
import { namesIn } from "../core/fields/inputs";
import { Values } from "../core/fields/values";
import { excerpt } from "../core/messages/phrase";
import { nameKey } from "../core/names";
import { type BindRequest, bind } from "./bind";
import { formulaSource } from "./binding/binder";
import { spellChoice, type Mapping } from "./binding/mapping";
import { dataAt, type Cell } from "./cells";
import { directedBy } from "./directives";
import { isEmpty } from "./layout/row-kinds";
import { badInput } from "./problems";
import { withCellsRepeated, type Repeats } from "./repeated-cells";
import { type TableColumn, columnNamed, type Table } from "./table";

export const WHERE = {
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

/** What a kind of table says of its numbered columns. */
interface Slots {
  /** Keeps a row that has no numbered entry, such as a story's ending. */
  readonly keepsBare?: boolean;
  /** Keeps a slot that holds 0 if it has a value for this. */
  readonly keptBy?: Field;
}

function withRowsNumbered(table: Table, mapping: Mapping, { keepsBare, keptBy }: Slots): Table {
  const [first, ...others] = numberedIn(table, mapping);
  if (!first) return table;
  const keeping = keptBy ? numberedIn(table, { [keptBy.name]: mapping[keptBy.name] ?? null }) : [];
  const isFilled = (row: number, number: number): boolean => {
    const cellIn = ({ columns }: Numbered): Cell => dataAt(table.grid, row, columns.get(number)?.column ?? -1);
    return !isEmpty(cellIn(first)) || (cellIn(first) === 0 && keeping.some((each) => !isEmpty(cellIn(each))));
  };
  const count = table.rows.length * first.columns.size;
  if (count > MOST_ROWS) throw badInput("tooManyRows", { count, limit: MOST_ROWS });
  const entries = table.rows.flatMap((row) => {
    const filled = [...first.columns].filter(([number]) => isFilled(row, number));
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

/** The request's table with the rows that are to be read. Throws a `Problem` if `where` fails in a row. */
export function selectRows(
  request: BindRequest & { readonly table: Table },
  slots: Slots = {},
  repeats?: Repeats,
): Table {
  const { mapping } = directedBy(request.settings, request.mapping, request.vocabulary);
  const whole = request.table.whole ?? request.table;
  const numbered = withRowsNumbered(whole, mapping, slots);
  if (!mapping.where) return numbered;
  const table = repeats
    ? withCellsRepeated(numbered, bind({ ...request, table: numbered }).readings, repeats, request.blanksArriveAsZero)
    : numbered;
  const { inputs, questions } = bind({ ...request, table });
  // The question stops any run.
  if (questions.some(({ lost }) => lost?.target === "where")) return numbered;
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
