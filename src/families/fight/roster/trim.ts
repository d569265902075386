// Setting a match up takes longer the more rows its tables have, and a roster sets up thousands of them.
import { compareText, nameKey, splitList } from "../../../core/names";
import { RESOURCE } from "../engine/fields";
import type { Entry, FightModel, FightRow, Match, Team } from "../engine/model";

const WORDS = /[\p{L}\p{N}_]+/gu;
const ONE_WORD = /^[\p{L}\p{N}_]+$/u;

/** What a row makes known to every formula: the names of its columns, and its resource. */
function namesDeclaredBy({ fields, columns }: FightRow): string[] {
  return [...fields, ...columns].map(({ name, value }) =>
    name === RESOURCE.name ? `${name} ${JSON.stringify(value)}` : name,
  );
}

/** One row for each such name. */
function declaring(rows: readonly FightRow[]): FightRow[] {
  const sorted = rows.toSorted((a, b) => compareText(a.id, b.id));
  return [...new Map(sorted.flatMap((row) => namesDeclaredBy(row).map((name) => [name, row] as const))).values()];
}

/** Makes matches that lack the units and skills which nothing in them names. They play as they would with those. */
export class Trimmer {
  private readonly byId: ReadonlyMap<string, FightRow[]>;
  /** Those that may be part of a text without being a word of it. */
  private readonly oddIds: readonly string[];
  private readonly named = new Map<FightRow, readonly FightRow[]>();
  private readonly always: ReadonlySet<FightRow>;

  constructor(private readonly model: FightModel) {
    const { units, skills, effects, statuses } = model;
    const byId = new Map<string, FightRow[]>();
    for (const row of [...units, ...skills]) byId.set(nameKey(row.id), [...(byId.get(nameKey(row.id)) ?? []), row]);
    this.byId = byId;
    this.oddIds = [...byId.keys()].filter((id) => !ONE_WORD.test(id));
    const inRules = [...effects, ...statuses].flatMap((row) => this.namedBy(row));
    // A setting that lists the contestants is no formula, and names them all.
    const formulas = model.settings.filter(({ value }) => typeof value === "string" && value.includes("."));
    this.always = new Set([
      ...this.reachedFrom([...inRules, ...this.namedIn(formulas)]),
      ...declaring(units),
      ...declaring(skills),
    ]);
  }

  /** `edited` stands in the place of the unit that has its id. */
  match(teams: readonly Team[], edited?: FightRow): Match {
    const entered = teams.flatMap(({ units }) => units.flatMap((id) => this.byId.get(nameKey(id)) ?? []));
    const reached = this.reachedFrom(edited ? [...entered, edited] : entered);
    const isKept = (row: FightRow): boolean => reached.has(row) || this.always.has(row);
    const units = this.model.units.filter(isKept).map((row) => (row.id === edited?.id ? edited : row));
    return { model: { ...this.model, units, skills: this.model.skills.filter(isKept) }, teams };
  }

  private reachedFrom(rows: readonly FightRow[]): Set<FightRow> {
    const reached = new Set(rows);
    for (const row of reached) for (const other of this.namedBy(row)) reached.add(other);
    return reached;
  }

  private namedBy(row: FightRow): readonly FightRow[] {
    const named = this.named.get(row) ?? this.namedIn([...row.fields, ...row.columns]);
    this.named.set(row, named);
    return named;
  }

  private namedIn(entries: readonly Entry[]): FightRow[] {
    const texts = entries.flatMap(({ value }) => (typeof value === "object" ? [] : nameKey(String(value))));
    const ids = texts.flatMap((text) => [
      ...splitList(text),
      ...(text.match(WORDS) ?? []),
      ...this.oddIds.filter((id) => text.includes(id)),
    ]);
    return [...new Set(ids)].flatMap((id) => this.byId.get(id) ?? []);
  }
}
