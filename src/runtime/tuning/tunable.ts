// What the Tune tab works on: tables of a workbook, which can be written back to and kept as a baseline.
import * as v from "valibot";
import { PRECISION, RUNS, SEED } from "../../core/fields/run";
import { constantSource } from "../../core/fields/source";
import type { Text } from "../../core/messages/catalog";
import type { Phrase } from "../../core/messages/phrase";
import type { NamedSetting } from "../../tables/settings";
import type { Table } from "../../tables/table";
import { MAPPING } from "../batches/mapping";
import { BASELINES_KEY, parseStored } from "../batches/versioned";
import { bindTables, isMapping, readModel } from "../family/bind-tables";
import { readJob, resolvedJob, type BoundJob } from "../family/job";
import {
  CELL,
  keptTable,
  KEPT_TABLE,
  tableOfKept,
  type Baseline,
  type Particulars,
  KEPT_LOOKUPS,
  keptLookups,
  settingsOfKept,
} from "./baseline-store";
import { TableKnobs, type Bound, type Owner } from "./knobs";
import { badInput } from "./problems";
import type { Knob, StudiedStat, Study, Tunable, Wanted } from "./subject";
import { studiedStat, tableTunable, type TunedFamily } from "./table-study";

/** Some rows of a table, as they were read. */
export interface ReadRows {
  readonly table: Table;
  readonly rows: readonly number[];
}

export interface SheetTunable extends Tunable {
  /** Of its baselines. */
  readonly kind: string;
  readonly main: Bound;
  /** All that the chosen subjects' figures depend on. */
  readonly read: readonly ReadRows[];
  readonly isChosen: Wanted;
  /** Those that are offered, the usual one first. */
  readonly stats: readonly StudiedStat[];
  /** The knob that Solve starts with, if not the first usual one. */
  readonly solved?: Knob;
  owners(): readonly (Owner & { readonly title?: Text })[];
  knobs(owner?: Owner): readonly Knob[];
  /** The whole table, whichever rows are chosen, with all that its figures depend on. */
  keep(): Particulars;
  /** A baseline under the present luck. `termsDiffer` if its mapping or its other settings are not the present ones. */
  reopen(baseline: Baseline): { readonly study: (stat: string) => Study; readonly termsDiffer: boolean };
}

/** Throws a `Problem` if no row is chosen. */
export function chosenStudy(tunable: SheetTunable, stat: string, knobs: readonly Knob[]): Study {
  const study = tunable.study(stat, knobs, tunable.isChosen);
  if (study.subjects.length === 0) throw badInput("nothingToTune");
  return study;
}

const MAPPED_TABLE = v.object({ ...KEPT_TABLE, mapping: MAPPING });
const OF_TABLES = v.object({
  ...MAPPED_TABLE.entries,
  others: v.record(v.string(), MAPPED_TABLE),
  settings: v.array(v.tuple([v.string(), CELL])),
  lookups: KEPT_LOOKUPS,
  /** Its cells hold what the mappings of its time gave, as format 1 kept a fight. */
  isMapped: v.optional(v.boolean()),
});
type OfTables = v.InferOutput<typeof OF_TABLES>;

export interface TunedJob {
  readonly tunable: SheetTunable;
  readonly subjects: readonly string[];
  readonly chosen: string | undefined;
  readonly doubts: readonly Phrase[];
}

/**
 * One subject only, since values found for each of several would not hold once all were applied. By default the first.
 * Throws a `Problem` for whatever keeps the job from running.
 */
export function jobTunable(family: TunedFamily, bound: BoundJob, id?: string): TunedJob {
  const { model, doubts } = readJob(family, bound);
  const [{ tuning }, { main }] = [family, bound];
  const [tunable, knobs] = [tableTunable(family, bound, model), new TableKnobs(family, bound, model)];
  const ofSubjects = Object.entries(tuning.stats).find(([, stat]) => !stat.isOfWhole)?.[0];
  const subjects = ofSubjects === undefined ? [] : tunable.study(ofSubjects).subjects.map(({ title }) => title);
  const chosen = subjects.find((each) => each === id) ?? subjects[0];

  const keep = (): OfTables => {
    const resolved = resolvedJob(family, bound).tables;
    const kept = ({ name, table }: typeof main): v.InferOutput<typeof MAPPED_TABLE> => ({
      ...keptTable(table),
      headers: [...(resolved[name]?.headers ?? [])],
      mapping: resolved[name]?.mapping ?? {},
    });
    const others = Object.values(bound.tables).filter((table) => table !== main);
    return {
      ...kept(main),
      others: Object.fromEntries(others.map((table) => [table.name, kept(table)])),
      settings: bound.settings.filter(({ grid }) => !grid).map(({ name, source }) => [name, source.at(0, 0)]),
      lookups: keptLookups(bound.settings),
    };
  };
  const isOfLuck = ([name]: OfTables["settings"][number]): boolean =>
    [RUNS, SEED, PRECISION, tuning.variant?.field].some((field) => field && family.vocabulary.find(name) === field);
  const settingOf = ([name, value]: OfTables["settings"][number]): NamedSetting => ({
    name,
    source: constantSource(value),
  });
  const termsOf = ({ mapping, others, settings }: OfTables, isMapped = false): string => {
    const mappings = [mapping, ...Object.values(others).map((table) => table.mapping)];
    return JSON.stringify([
      isMapped ? [] : mappings.map((each) => Object.entries(each).sort()),
      settings.filter((pair) => !isOfLuck(pair) && !(isMapped && isMapping(family, settingOf(pair)))),
    ]);
  };

  const { boxes = [], sections = [], runBoxes = [] } = family.form;
  const boxed = [boxes, runBoxes, ...sections.map((section) => section.boxes)].flat();
  // A setting that the family's tab has no box for seldom bears on a figure.
  const isOffered = ({ at }: Knob): boolean =>
    !at?.isSetting ||
    typeof at.field === "string" ||
    boxed.some((box) => ("field" in box ? box.field : box) === at.field);

  const sheetTunable: SheetTunable = {
    ...tunable,
    usualKnobs: () => [...new Map([...knobs.usual(), ...knobs.ownStats()].map((knob) => [knob.name, knob])).values()],
    kind: family.id,
    main,
    read: Object.values(bound.tables).map(({ table }) => ({ table, rows: table.rows })),
    isChosen: (subject) => String(subject.id) === chosen,
    stats: Object.entries(tuning.stats).map(([name, stat]) => studiedStat(name, stat)),
    owners: () => [
      ...knobs.everyRow(),
      ...knobs.owners(true).map((owner) => ({ ...owner, title: family.tables[owner.table]?.title })),
    ],
    knobs: (owner) => knobs.list(owner).filter((knob) => owner ?? isOffered(knob)),
    keep,
    reopen(baseline) {
      const [kept, now] = [parseStored(OF_TABLES, baseline, BASELINES_KEY), keep()];
      const study = (stat: string): Study => {
        const found = Object.entries({ ...kept.others, [main.name]: kept }).map(([name, each]) => {
          const table = tableOfKept(each);
          const headers = kept.isMapped ? table.columns.map(({ header }) => header) : each.headers;
          return [name, { table, headers, mapping: each.mapping }] as const;
        });
        const settings = [...kept.settings.filter((pair) => !isOfLuck(pair)), ...now.settings.filter(isOfLuck)];
        const old = bindTables(family, Object.fromEntries(found), [
          ...settings.map(settingOf),
          ...settingsOfKept(kept.lookups),
        ]);
        return tableTunable(family, old, readModel(family, old).model).study(stat);
      };
      return { study, termsDiffer: termsOf(kept, kept.isMapped) !== termsOf(now, kept.isMapped) };
    },
  };
  return { tunable: sheetTunable, subjects, chosen, doubts };
}
