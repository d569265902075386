import * as v from "valibot";
import { nameKey } from "../../core/names";
import { cellAt, NO_CELLS } from "../../tables/cells";
import { tableSetting } from "../../tables/lookups";
import type { NamedSetting } from "../../tables/settings";
import type { Table } from "../../tables/table";
import type { Json, Workbook } from "../../workbook/workbook";
import { BASELINES_KEY, loadVersioned, parseStored, saveVersioned } from "../batches/versioned";
import { badInput } from "./problems";

export { BASELINES_KEY };
const FORMAT_VERSION = 2;

export const CELL = v.nullable(v.union([v.number(), v.string(), v.boolean(), v.object({ error: v.string() })]));
export const CELLS = v.array(v.array(CELL));

/** A table is kept as it was understood, so that no later change in how tables are found can change a baseline. */
export const KEPT_TABLE = {
  headers: v.array(v.string()),
  columns: v.array(v.object({ header: v.string(), names: v.array(v.string()), isNote: v.boolean() })),
  rows: CELLS,
};
type KeptTable = v.InferOutput<v.ObjectSchema<typeof KEPT_TABLE, undefined>>;

/** `sheet` and `headers` tell which table it is the baseline of. The rest is checked by its kind, when it is compared. */
const IDENTITY = { kind: v.string(), sheet: v.string(), keptAt: v.pipe(v.string(), v.isoTimestamp()) };
const BASELINE = v.looseObject({ ...IDENTITY, ...KEPT_TABLE });
export type Baseline = v.InferOutput<typeof BASELINE>;
export type Particulars = KeptTable & Readonly<Record<string, unknown>>;

export function keptTable({ grid, rows, columns: all }: Table, columns = all): Omit<KeptTable, "headers"> {
  return {
    columns: columns.map(({ header, names, isNote }) => ({ header, names: [...names], isNote })),
    rows: rows.map((row) => columns.map(({ column }) => cellAt(grid, row, column))),
  };
}

/** It stands on no sheet, so that a message names no address which now holds something else. */
export function tableOfKept({ columns, rows }: KeptTable): Table {
  return {
    grid: { sheet: "", top: 0, left: 0, cells: [columns.map(({ header }) => header), ...rows] },
    area: { top: 0, left: 0, rows: rows.length + 1, columns: columns.length },
    headerRows: [0],
    labelRow: 0,
    fieldRow: 0,
    columns: columns.map((names, column) => ({ ...names, column })),
    rows: rows.map((_, index) => index + 1),
    disabledRows: [],
  };
}

/** The tables that formulas look into, so that a change in one of them is a difference too. */
export const KEPT_LOOKUPS = v.optional(v.array(v.object({ name: v.string(), cells: CELLS })), []);
type KeptLookups = v.InferOutput<typeof KEPT_LOOKUPS>;

export function keptLookups(settings: readonly NamedSetting[]): KeptLookups {
  return settings.flatMap(({ source: { table }, grid }) =>
    table && grid
      ? { name: table.name, cells: grid.cells.map((line) => Array.from(line, (cell) => cell ?? null)) }
      : [],
  );
}

export function settingsOfKept(lookups: KeptLookups): NamedSetting[] {
  return lookups.map(({ name, cells }) => tableSetting(name, { ...NO_CELLS, cells }, name));
}

const ENTRIES = v.array(v.tuple([v.string(), CELL]));
const ROWS_1 = v.array(v.object({ id: v.string(), fields: ENTRIES, columns: ENTRIES }));
const FIGHT_1 = v.object({
  ...IDENTITY,
  kind: v.literal("fight"),
  headers: KEPT_TABLE.headers,
  units: ROWS_1,
  skills: ROWS_1,
  effects: ROWS_1,
  statuses: ROWS_1,
  settings: ENTRIES,
});
const SKILLS_1 = v.looseObject({ ...BASELINE.entries, kind: v.literal("skills") });

const STORE = v.variant("version", [
  v.object({ version: v.literal(FORMAT_VERSION), baselines: v.array(BASELINE) }),
  v.object({ version: v.literal(1), baselines: v.array(v.variant("kind", [SKILLS_1, FIGHT_1])) }),
]);

/** Format 1 kept each row's fields in their own units, beside its other columns. Each becomes a column. */
function tableOfRows(rows: v.InferOutput<typeof ROWS_1>): Particulars {
  const namesOf = (part: "fields" | "columns"): string[] => [
    ...new Set(rows.flatMap((row) => row[part].map(([name]) => name))),
  ];
  const fields = namesOf("fields");
  const own = namesOf("columns").filter((name) => !fields.includes(nameKey(name)));
  const [id, headers] = ["#id", [...fields, ...own]];
  return {
    headers,
    columns: [id, ...headers].map((header) => ({ header, names: [header], isNote: header === id })),
    rows: rows.map((row) => {
      const cells = new Map([...row.columns, ...row.fields]);
      return [row.id, ...headers.map((header) => cells.get(header) ?? null)];
    }),
    mapping: Object.fromEntries([id, ...fields].map((column) => [column.replace("#", ""), { column, unit: "plain" }])),
  };
}

function fromFormat1({ units, skills, effects, statuses, ...rest }: v.InferOutput<typeof FIGHT_1>): Baseline {
  const others = Object.entries({ skills, effects, statuses }).filter(([, rows]) => rows.length > 0);
  const main = tableOfRows(units);
  return {
    ...main,
    ...rest,
    others: Object.fromEntries(others.map(([name, rows]) => [name, tableOfRows(rows)])),
    isMapped: true,
  };
}

/** Rejects if what is stored is damaged, or comes from a later release. It must then not be overwritten unasked. */
export async function loadBaselines(workbook: Workbook): Promise<Baseline[]> {
  const stored = await loadVersioned(workbook, BASELINES_KEY, FORMAT_VERSION);
  if (stored === undefined) return [];
  const { version, baselines } = parseStored(STORE, stored, BASELINES_KEY);
  return version === 1 ? baselines.map((each) => (each.kind === "fight" ? fromFormat1(each) : each)) : baselines;
}

/** Replaces all that is stored. */
export async function saveBaselines(workbook: Workbook, baselines: readonly Baseline[]): Promise<void> {
  if ((await workbook.locks()).readOnly) throw badInput("workbookReadOnly");
  await saveVersioned(workbook, BASELINES_KEY, { version: FORMAT_VERSION, baselines } as Json);
}
