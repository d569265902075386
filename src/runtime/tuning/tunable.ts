import type { Vocabulary } from "../../core/fields/vocabulary";
import { TABLE_VOCABULARIES } from "../../families/fight/engine/fields";
import { COMBAT } from "../../families/skill/engine/vocabulary";
import { Problem, type Failure } from "../../core/messages/problem";
import { badInput } from "./problems";
import type { Binding } from "../../tables/bind";
import type { Table } from "../../tables/table";
import type { ResolvedBatch } from "../../families/skill/batch/batch";
import type { Case } from "../../families/skill/batch/run";
import { fightStudy } from "../../families/fight/tuning/fight-study";
import { skillStudy } from "../../families/skill/tuning/skill-study";
import type { Study, Subject } from "./subject";
import type { Phrase } from "../../core/messages/phrase";
import type { BoundTables } from "../family/family";
import { readJob } from "../family/job";
import { FIGHT_READER } from "../../families/fight/tables/model";
import type { FightModel } from "../../families/fight/engine/model";

export type TunableKind = "skills" | "fight";

export const VOCABULARIES: Readonly<Record<TunableKind, Vocabulary>> = {
  skills: COMBAT,
  fight: TABLE_VOCABULARIES.units,
};

export interface FightInTables {
  readonly model: FightModel;
  readonly warnings: readonly Phrase[];
  readonly tables: readonly Table[];
  readonly units: { readonly table: Table; readonly binding: Binding };
}

export function fightIn(bound: BoundTables): FightInTables {
  const { model, doubts } = readJob(FIGHT_READER, bound);
  return { model, warnings: doubts, tables: Object.values(bound.tables).map(({ table }) => table), units: bound.main };
}

/** Some rows of a table, as they were read. */
export interface ReadRows {
  readonly table: Table;
  readonly rows: readonly number[];
}

/** Chosen rows of a workbook's table, which can be studied and written back to. */
export type Tunable = ReadRows & {
  readonly binding: Binding;
  /** The other rows that their figures depend on. */
  readonly others: readonly ReadRows[];
  /** A subject for each of `rows`, in order. Throws a `Problem` for an unknown stat. */
  study(stat: string): Study;
} & (
    | { readonly kind: "skills"; readonly resolved: ResolvedBatch; readonly chosen: Case }
    | { readonly kind: "fight"; readonly reading: FightInTables }
  );

function whole(table: Table): ReadRows {
  return { table, rows: table.rows };
}

function failing({ id, title, row }: Subject, failure: Failure): Subject {
  const refuse = (): Promise<never> => Promise.reject(new Problem(failure));
  return { id, title, row, current: () => undefined, measure: refuse, measureInBlocks: refuse };
}

/** A row whose attacker or target is missing fails, instead of being played without one. */
export function caseStudy({ batch, faultOf }: Case, stat: string, rows?: readonly number[]): Study {
  const study = skillStudy(batch, stat, rows);
  const subjects = study.subjects.map((subject) => {
    const fault = faultOf?.(subject.row ?? 0);
    return fault ? failing(subject, fault) : subject;
  });
  return { ...study, subjects };
}

/** Under the batch's case with that label, or else its first. */
export function tunableSkills(resolved: ResolvedBatch, rows: readonly number[], label?: string): Tunable {
  const chosen = resolved.cases.find((each) => each.label === label) ?? resolved.cases[0] ?? { label: "", ...resolved };
  const { table, binding } = chosen.batch;
  const others = resolved.links.map(({ batch }) => whole(batch.table));
  return {
    kind: "skills",
    resolved,
    chosen,
    table,
    rows,
    binding,
    others,
    study: (stat) => caseStudy(chosen, stat, rows),
  };
}

/** The ids of the units that take part. Throws a `Problem` if there are no two teams. */
export function fightersOf({ model }: Pick<FightInTables, "model">): string[] {
  return fightStudy(model, "time").subjects.map(({ title }) => title);
}

/** One unit only, since values found for each of several would not hold once all were applied. By default the first. */
export function tunableUnit(reading: FightInTables, id?: string): Tunable {
  const { model, tables, units } = reading;
  const fighters = fightersOf(reading);
  const chosen = fighters.find((each) => each === id) ?? fighters[0];
  const study = (stat: string): Study => {
    const all = fightStudy(model, stat);
    return { ...all, subjects: all.subjects.filter((subject) => subject.id === chosen) };
  };
  const rows = units.table.rows.filter((_, position) => model.units[position]?.id === chosen);
  return { kind: "fight", reading, ...units, rows, others: tables.map(whole), study };
}

/** Throws a `Problem` if no row is chosen. */
export function chosenStudy(tunable: Tunable, stat: string): Study {
  if (tunable.rows.length === 0) throw badInput("nothingToTune");
  return tunable.study(stat);
}
