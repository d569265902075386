// Selected skill rows, as the Tune tab works on them.
import * as v from "valibot";
import { MULT } from "../../../core/fields/combat";
import { PRECISION, RUNS, SEED } from "../../../core/fields/run";
import { excerpt } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { BASELINES_KEY, parseStored } from "../../../runtime/batches/versioned";
import {
  CELLS,
  keptTable,
  KEPT_TABLE,
  tableOfKept,
  KEPT_LOOKUPS,
  keptLookups,
  settingsOfKept,
} from "../../../runtime/tuning/baseline-store";
import { knobOfRows, knobsOfRows, ownSettingsOf } from "../../../runtime/tuning/knobs";
import { phrase } from "../../../runtime/tuning/problems";
import type { SheetTunable } from "../../../runtime/tuning/tunable";
import { turnedGrid } from "../../../tables/layout/turned";
import { findLookupTable } from "../../../tables/lookups";
import type { Table } from "../../../tables/table";
import { openQuestions, resolveBatch, UNEDITED, type ResolvedBatch } from "../batch/batch";
import type { Case } from "../batch/run";
import { SKILL_BATCH } from "../batch/saved";
import { requireStat } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { skillTunable, studiedStat } from "./skill-study";

const OFFERED_STATS =
  "dps dps_p5 dps_p50 dps_p95 dps_sd dmg dmg_min dmg_max crit_seen ttk ttk_p5 ttk_p50 ttk_p90 ttk_p95 kill_rate";

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const KEPT = v.object({
  ...KEPT_TABLE,
  batch: v.pick(v.object(SKILL_BATCH.entries), ["mapping", "settings", "attacker", "target", "across"]),
  linked: v.array(v.object({ sheet: v.string(), top: INDEX, left: INDEX, cells: CELLS })),
  lookups: KEPT_LOOKUPS,
});
type Kept = v.InferOutput<typeof KEPT>;

/** Both versions must meet the same luck, so these are always the present ones. */
function isOfLuck([name]: readonly [string, string]): boolean {
  return [RUNS, SEED, PRECISION].some((field) => COMBAT.find(name) === field);
}

/** With the settings of its blocks among its own. */
function termsIn({ saved: { mapping, attacker, target, across }, settings }: ResolvedBatch): Kept["batch"] {
  return { mapping, settings: settings.map(([name, value]) => [name, value]), attacker, target, across };
}

function keptOf(resolved: ResolvedBatch, table: Table): Kept {
  const { saved, links, tables } = resolved;
  const { headers, written } = saved;
  const results = Object.values(written.beside ?? {});
  const columns = table.columns.filter(({ names }) => !names.some((name) => results.includes(name)));
  const linked = links.map(
    ({
      batch: {
        table: { grid },
      },
    }) => {
      const { sheet, top, left, cells } = grid.turned ? turnedGrid(grid) : grid;
      return { sheet, top, left, cells: cells.map((line) => Array.from(line, (cell) => cell ?? null)) };
    },
  );
  return {
    headers,
    ...keptTable(table, columns),
    batch: termsIn(resolved),
    linked,
    lookups: keptLookups(tables),
  };
}

function keptCase(kept: Kept, now: ResolvedBatch, label: string): Case {
  const { batch, headers, linked } = kept;
  const settings = [...batch.settings.filter((pair) => !isOfLuck(pair)), ...termsIn(now).settings.filter(isOfLuck)];
  const grids = new Map(linked.map((grid) => [grid.sheet, grid]));
  const resolved = resolveBatch(
    tableOfKept(kept),
    { ...UNEDITED, ...batch, headers, settings },
    grids,
    settingsOfKept(kept.lookups),
  );
  const reason = resolved.failure?.phrase ?? openQuestions(resolved)[0]?.reason;
  const found = resolved.cases.find((each, _, all) => each.label === label || all.length === 1);
  if (found && !reason) return found;
  throw new Problem({ kind: "#VALUE!", phrase: reason ?? phrase("noSuchCase", { name: excerpt(label) }) });
}

/** What bears on a figure apart from the rows and the settings of luck. */
function termsOf({ mapping, settings, attacker, target, across }: Kept["batch"]): string {
  const typed = settings.filter((pair) => !isOfLuck(pair) && pair[1].trim() !== "");
  const linked = [attacker, target].map((link) => link && [link.sheet, link.pick]);
  return JSON.stringify([Object.entries(mapping).sort(), typed, linked, across?.name, across?.values]);
}

/** Under the batch's case with that label, or else its first. */
export function tunableSkills(resolved: ResolvedBatch, rows: readonly number[], label?: string): SheetTunable {
  const chosen = resolved.cases.find((each) => each.label === label) ?? resolved.cases[0] ?? { label: "", ...resolved };
  const [{ batch }, selected] = [chosen, new Set<number | undefined>(rows)];
  const { table, binding } = batch;
  const linked = resolved.links.map(({ batch: { table: other } }) => ({ table: other, rows: other.rows }));
  const lookedInto = resolved.tables.flatMap(({ grid }) => (grid && findLookupTable(grid)) ?? []);
  return {
    ...skillTunable(chosen),
    kind: "skills",
    main: batch,
    read: [{ table, rows }, ...linked, ...lookedInto.map((other) => ({ table: other, rows: other.rows }))],
    isChosen: ({ row }) => selected.has(row),
    stats: OFFERED_STATS.split(" ").map((name) => studiedStat(requireStat(name, "stat"))),
    solved: MULT,
    owners: () => [],
    knobs: () => [
      ...knobsOfRows(batch),
      ...ownSettingsOf(binding.inputs).flatMap((name) => knobOfRows(batch, nameKey(name)) ?? []),
    ],
    keep: () => keptOf(resolved, table),
    reopen(baseline) {
      const kept = parseStored(KEPT, baseline, BASELINES_KEY);
      return {
        study: (stat) => skillTunable(keptCase(kept, resolved, chosen.label)).study(stat),
        termsDiffer: termsOf(kept.batch) !== termsOf(termsIn(resolved)),
      };
    },
  };
}
