// The tables that go along with a rule. The engine answers every look-up beforehand, so the file holds only the answers.
import { numberInText } from "../../../../core/fields/numbers";
import type { Call, Expression, Value } from "../../../../core/formula/bound";
import type { Fault } from "../../../../core/formula/errors";
import type { Given, LookupColumn, LookupTable } from "../../../../core/formula/given";
import { cellOfTable, columnIn, interpolated, listOfTable } from "../../../../core/formula/lookups";
import { spelt } from "../../../../core/formula/text";
import { attempt, isFailure } from "../../../../core/messages/problem";
import { nameKey } from "../../../../core/names";
import type { Listing } from "./listing";
import { badInput, LIMITS, phrase } from "./problems";
import type { Data } from "./target";

type Lookup = Extract<Expression, { kind: "call" }>;
type Point = readonly [x: number, y: number];

function valuesIn({ cells }: LookupColumn): Value[] {
  const isFilled = (cell: Given): cell is Value | boolean => typeof cell !== "object" && nameKey(String(cell)) !== "";
  return cells.filter(isFilled).map((cell) => (typeof cell === "string" ? cell : Number(cell)));
}

const holdsError = (cell: Given | undefined): boolean => typeof cell === "object" && cell !== null;

/** A cell that holds an error is left out, and so is an error in the file too. */
function cellsOf(table: LookupTable, keys: LookupColumn, column: LookupColumn, call: Call): Map<string, Value> {
  const sound = { ...keys, cells: keys.cells.filter((_, position) => !holdsError(column.cells[position])) };
  const cellOf = (key: Value): Value => cellOfTable([table.name, key, column.header], call);
  return new Map(valuesIn(sound).map((key) => [nameKey(spelt(key)), cellOf(key)]));
}

function listsOf(table: LookupTable, keys: LookupColumn, column: LookupColumn, call: Call): Map<string, Value> {
  const listOf = (key: Value): Value => listOfTable([table.name, keys.header, key, column.header], call);
  return new Map(valuesIn(keys).map((key) => [nameKey(spelt(key)), listOf(key)]));
}

function curveOf(table: LookupTable, keys: LookupColumn, column: LookupColumn, call: Call): Point[] {
  const at = (x: number): number => Number(interpolated([table.name, x, column.header], call));
  // It throws for a column that is no curve, even if that has no points.
  at(0);
  const filled = {
    ...keys,
    cells: keys.cells.filter((_, position) => `${(column.cells[position] ?? "") as Value}`.trim()),
  };
  const xs = valuesIn(filled).flatMap((x) => (typeof x === "number" ? x : (numberInText(x, "seconds")?.value ?? [])));
  return [...new Set(xs)].sort((a, b) => a - b).map((x) => [x, at(x)]);
}

export class ExportedTables {
  /** Of every table, for test vectors to try. */
  readonly keys = new Set<Value>();
  private readonly known = new Map<string, { readonly identifier: string; readonly columns: Map<string, unknown> }>();
  private cellCount = 0;

  constructor(private readonly listing: Listing) {}

  /** The identifier of the data that answers a call of TABLE, LIST or INTERPOLATE. */
  dataFor({ name, args, tables: [table] = [] }: Lookup, fault: Fault): string {
    const [keyHeader, header] = [name === "LIST" ? args[1] : undefined, args.at(-1)];
    if (!table || args[0]?.kind !== "constant" || (keyHeader && keyHeader.kind !== "constant")) {
      throw fault(phrase("lookupNotFixed"));
    }
    const keys = columnIn(table, keyHeader?.value ?? table.columns.keys().next().value ?? "", fault);
    const call: Call = { tables: [table], fault, shown: (_, value) => value };
    const read = name === "TABLE" ? cellsOf : name === "LIST" ? listsOf : curveOf;
    const { identifier, columns } = this.dataOf(name, table, keys);
    const isFixed = header?.kind === "constant";
    for (const key of isFixed ? [nameKey(spelt(header.value))] : table.columns.keys()) {
      if (columns.has(key)) continue;
      const answer = (): ReturnType<typeof read> => read(table, keys, columnIn(table, key, fault), call);
      // Among all the columns, one of notes is no curve, and the game is not likely to ask for it.
      const answers = isFixed || name !== "INTERPOLATE" ? answer() : attempt(answer);
      if (!isFailure(answers)) columns.set(key, this.counted(key, answers));
    }
    for (const key of valuesIn(keys)) this.keys.add(key);
    return this.listing.verbatim(identifier);
  }

  private counted(column: string, answers: Map<string, Value> | Point[]): unknown {
    const entries = [...answers];
    if ((this.cellCount += entries.length) > LIMITS.cells) throw badInput("tooLargeToExport", LIMITS);
    for (const each of [column, ...entries.flat()]) if (typeof each === "string") this.listing.texts.add(each);
    return answers;
  }

  private dataOf(
    use: string,
    table: LookupTable,
    keys: LookupColumn,
  ): { identifier: string; columns: Map<string, unknown> } {
    const key = JSON.stringify([use, table.name, keys.header]);
    const known = this.known.get(key);
    if (known) return known;
    if (this.known.size >= LIMITS.tables) throw badInput("tooLargeToExport", LIMITS);
    const [identifier, columns] = [this.listing.tableIdentifier(table.name), new Map<string, never>()];
    const data: Data = use === "INTERPOLATE" ? { identifier, curves: columns } : { identifier, cells: columns };
    this.listing.data.push(data);
    this.known.set(key, { identifier, columns });
    for (const text of valuesIn(keys)) this.listing.texts.add(String(text));
    return { identifier, columns };
  }
}
