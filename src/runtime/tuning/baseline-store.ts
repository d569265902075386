import * as v from "valibot";
import { badInput } from "./problems";
import type { Workbook } from "../../workbook/workbook";
import { SKILL_BATCH } from "../../families/skill/batch/saved";
import { BASELINES_KEY, loadVersioned, parseStored, saveVersioned } from "../batches/versioned";

export { BASELINES_KEY };
const FORMAT_VERSION = 1;

const CELL = v.nullable(v.union([v.number(), v.string(), v.boolean(), v.object({ error: v.string() })]));
const CELLS = v.array(v.array(CELL));
const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const ENTRIES = v.array(v.tuple([v.string(), CELL]));
const FIGHT_ROWS = v.array(v.object({ id: v.string(), fields: ENTRIES, columns: ENTRIES }));

/** `sheet` and `headers` tell which table it is the baseline of. */
const COMMON = {
  sheet: v.string(),
  headers: v.array(v.string()),
  keptAt: v.pipe(v.string(), v.isoTimestamp()),
};

/** The table is kept as it was understood, so that no later change in how tables are found can change a baseline. */
const OF_SKILLS = v.object({
  ...COMMON,
  kind: v.literal("skills"),
  columns: v.array(v.object({ header: v.string(), names: v.array(v.string()), isNote: v.boolean() })),
  rows: CELLS,
  batch: v.pick(v.object(SKILL_BATCH.entries), ["mapping", "settings", "attacker", "target", "across"]),
  linked: v.array(v.object({ sheet: v.string(), top: INDEX, left: INDEX, cells: CELLS })),
});

const OF_FIGHT = v.object({
  ...COMMON,
  kind: v.literal("fight"),
  units: FIGHT_ROWS,
  skills: FIGHT_ROWS,
  effects: FIGHT_ROWS,
  statuses: FIGHT_ROWS,
  settings: ENTRIES,
});

const STORE = v.object({
  version: v.literal(FORMAT_VERSION),
  baselines: v.array(v.variant("kind", [OF_SKILLS, OF_FIGHT])),
});

export type SkillsBaseline = v.InferOutput<typeof OF_SKILLS>;
export type FightBaseline = v.InferOutput<typeof OF_FIGHT>;
export type Baseline = SkillsBaseline | FightBaseline;

/** Rejects if what is stored is damaged, or comes from a later release. It must then not be overwritten unasked. */
export async function loadBaselines(workbook: Workbook): Promise<Baseline[]> {
  const stored = await loadVersioned(workbook, BASELINES_KEY, FORMAT_VERSION);
  if (stored === undefined) return [];
  return parseStored(STORE, stored, BASELINES_KEY).baselines;
}

/** Replaces all that is stored. */
export async function saveBaselines(workbook: Workbook, baselines: readonly Baseline[]): Promise<void> {
  const stored = { version: FORMAT_VERSION, baselines };
  if ((await workbook.locks()).readOnly) throw badInput("workbookReadOnly");
  await saveVersioned(workbook, BASELINES_KEY, stored);
}
