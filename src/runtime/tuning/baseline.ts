import type { Entry, FightModel, FightRow } from "../../families/fight/engine/model";
import { badInput } from "./problems";
import { cellAt, type Cell } from "../../tables/cells";
import { turnedGrid } from "../../tables/layout/turned";
import { dataColumnsOf, type Table } from "../../tables/table";
import type { Workbook } from "../../workbook/workbook";
import type { ResolvedBatch } from "../../families/skill/batch/batch";
import { loadBaselines, saveBaselines, type Baseline, type FightBaseline, type SkillsBaseline } from "./baseline-store";
import type { Tunable } from "./tunable";
import { batchesFor } from "../batches/mapping";

type Particulars<Kind> = Omit<Kind, "sheet" | "keptAt">;
export type Pair<Value = Cell> = [name: string, value: Value];

function skillsOf({ saved, links }: ResolvedBatch, { grid, columns, rows }: Table): Particulars<SkillsBaseline> {
  const { mapping, headers, settings, attacker, target, across, written } = saved;
  const results = Object.values(written.beside ?? {});
  const kept = columns.filter(({ names }) => !names.some((name) => results.includes(name)));
  const linked = links.map(({ batch: { table } }) => {
    const { sheet, top, left, cells } = table.grid.turned ? turnedGrid(table.grid) : table.grid;
    return { sheet, top, left, cells: cells.map((line) => Array.from(line, (cell) => cell ?? null)) };
  });
  return {
    kind: "skills",
    headers,
    columns: kept.map(({ header, names, isNote }) => ({ header, names: [...names], isNote })),
    rows: rows.map((row) => kept.map(({ column }) => cellAt(grid, row, column))),
    batch: { mapping, settings, attacker, target, across },
    linked,
  };
}

export function pairsOf(entries: readonly Entry[]): Pair[] {
  return entries.map(({ name, value }) => [name, value]);
}

function fightOf(model: FightModel, table: Table): Particulars<FightBaseline> {
  const kept = (rows: readonly FightRow[]): FightBaseline["units"] =>
    rows.map(({ id, fields, columns }) => ({ id, fields: pairsOf(fields), columns: pairsOf(columns) }));
  return {
    kind: "fight",
    headers: dataColumnsOf(table).map(({ header }) => header),
    units: kept(model.units),
    skills: kept(model.skills),
    effects: kept(model.effects),
    statuses: kept(model.statuses),
    settings: pairsOf(model.settings),
  };
}

/** The whole table, whichever rows are chosen, with all that its figures depend on. */
export function baselineOf(tunable: Tunable, keptAt: Date): Baseline {
  const { table } = tunable;
  const particulars =
    tunable.kind === "skills" ? skillsOf(tunable.resolved, table) : fightOf(tunable.reading.model, table);
  return { ...particulars, sheet: table.grid.sheet, keptAt: keptAt.toISOString() };
}

async function baselineAmong(
  workbook: Workbook,
  all: readonly Baseline[],
  { kind, table }: Tunable,
): Promise<Baseline | undefined> {
  const ofKind = all.filter((baseline) => baseline.kind === kind);
  return batchesFor(table, ofKind, await workbook.sheetNames())[0];
}

/** Rejects with a `Problem` if the workbook's baselines cannot be read. */
export async function findBaseline(workbook: Workbook, tunable: Tunable): Promise<Baseline | undefined> {
  return baselineAmong(workbook, await loadBaselines(workbook), tunable);
}

/** `agreed` is the baseline that the designer agreed to lose. If the table now has another, nothing is changed. */
async function replace(
  workbook: Workbook,
  tunable: Tunable,
  agreed: Baseline | undefined,
  next: Baseline[],
): Promise<void> {
  const all = await loadBaselines(workbook);
  const present = await baselineAmong(workbook, all, tunable);
  if (present && present.keptAt !== agreed?.keptAt) throw badInput("baselineIsAnother", { sheet: present.sheet });
  await saveBaselines(workbook, [...all.filter((baseline) => baseline !== present), ...next]);
}

export function keepBaseline(workbook: Workbook, tunable: Tunable, now: Date, replacing?: Baseline): Promise<void> {
  return replace(workbook, tunable, replacing, [baselineOf(tunable, now)]);
}

export function forgetBaseline(workbook: Workbook, tunable: Tunable, baseline: Baseline): Promise<void> {
  return replace(workbook, tunable, baseline, []);
}
