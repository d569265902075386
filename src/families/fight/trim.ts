// A game's tables hold hundreds of rows, and a match uses a few. Setting it up takes longer the more it is given, and a
// roster or a campaign sets up thousands.
import { attempt, isFailure } from "../../core/messages/problem";
import { compareText, nameKey, splitList } from "../../core/names";
import { KIND, RESOURCE, STAT, UNIT } from "./engine/fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow, type Match, type Team } from "./engine/model";
import { Arena } from "./engine/play/arena";

const WORDS = /[\p{L}\p{N}_]+/gu;
const ONE_WORD = /^[\p{L}\p{N}_]+$/u;
/** A resource, a stat of the designer's own or a summon is one because some row says so, used or not. */
const DECLARING_FIELDS = [RESOURCE, STAT, UNIT].map(({ name }) => name);

/** What a row makes known to every match: the names of its columns, and what it declares. */
function declaredBy({ fields, columns }: FightRow): string[] {
  const kind = fields.find(({ name }) => name === KIND.name)?.value;
  return [
    ...fields.map(({ name, value }) => (DECLARING_FIELDS.includes(name) ? JSON.stringify([name, kind, value]) : name)),
    ...columns.map(({ name }) => name),
  ];
}

/** One row for each such thing. */
function declaring(rows: readonly FightRow[]): FightRow[] {
  const sorted = rows.toSorted((a, b) => compareText(a.id, b.id));
  return [...new Map(sorted.flatMap((row) => declaredBy(row).map((name) => [name, row] as const))).values()];
}

/** Who fights, and what differs from the tables in this match alone. */
export interface Fixture {
  readonly teams: readonly Team[];
  /** Each stands in the place of the unit that has its id, or joins them. */
  readonly units?: readonly FightRow[];
  readonly settings?: readonly Entry[];
}

/** Makes matches that lack the rows which nothing in them names. They play as they would with those. */
export class Trimmer {
  private readonly byId = new Map<string, FightRow[]>();
  /** Those that may be part of a text without being a word of it. */
  private readonly oddIds: readonly string[];
  private readonly named = new WeakMap<readonly Entry[], readonly FightRow[]>();
  private readonly always: ReadonlySet<FightRow>;

  /** `usedAnyway` are rows that a match may use though nothing names them. */
  constructor(
    private readonly model: FightModel,
    usedAnyway: readonly FightRow[] = [],
  ) {
    for (const row of TABLE_NAMES.flatMap((name) => model[name]))
      this.byId.set(nameKey(row.id), [...this.withId(row.id), row]);
    this.oddIds = [...this.byId.keys()].filter((id) => !ONE_WORD.test(id));
    // No formula can name a unit, so a setting that does only lists the contestants.
    const units = new Set(model.units);
    const inSettings = this.namedIn(model.settings).filter((row) => !units.has(row));
    this.always = new Set([
      ...this.reachedFrom([...usedAnyway, ...inSettings]),
      ...TABLE_NAMES.flatMap((name) => declaring(model[name])),
    ]);
  }

  match(fixture: Fixture): Match {
    const entered = fixture.teams.flatMap(({ units }) => units.flatMap((id) => this.withId(id)));
    const reached = this.reachedFrom([...entered, ...(fixture.units ?? [])]);
    return this.matchOf(fixture, (row) => reached.has(row) || this.always.has(row));
  }

  /** Throws what keeps the match from starting. Among all the rows, a message can name the id that was most likely meant. */
  arena(fixture: Fixture): Arena {
    const arena = attempt(() => new Arena(this.match(fixture)));
    return isFailure(arena) ? new Arena(this.matchOf(fixture, () => true)) : arena;
  }

  private matchOf({ teams, units: own = [], settings = [] }: Fixture, isKept: (row: FightRow) => boolean): Match {
    const { model } = this;
    const [kept = [], skills = [], effects = [], statuses = []] = TABLE_NAMES.map((name) => model[name].filter(isKept));
    const units = [...kept.filter((row) => !own.some(({ id }) => id === row.id)), ...own];
    return { model: { units, skills, effects, statuses, settings: [...model.settings, ...settings] }, teams };
  }

  private withId(id: string): readonly FightRow[] {
    return this.byId.get(nameKey(id)) ?? [];
  }

  private reachedFrom(rows: readonly FightRow[]): Set<FightRow> {
    const reached = new Set(rows);
    for (const { fields, columns } of reached)
      for (const other of [...this.namedIn(fields), ...this.namedIn(columns)]) reached.add(other);
    return reached;
  }

  /** By whatever might be an id: an item of a list, or a part of a name such as `target.stacks.burn`. */
  private namedIn(entries: readonly Entry[]): readonly FightRow[] {
    const known = this.named.get(entries);
    if (known) return known;
    const texts = entries.flatMap(({ value, formula }) => [
      ...(typeof value === "object" ? [] : [String(value)]),
      ...(formula?.names ?? []),
    ]);
    const ids = texts
      .map(nameKey)
      .flatMap((text) => [
        ...splitList(text),
        ...(text.match(WORDS) ?? []),
        ...this.oddIds.filter((id) => text.includes(id)),
      ]);
    const rows = [...new Set(ids)].flatMap((id) => this.byId.get(id) ?? []);
    this.named.set(entries, rows);
    return rows;
  }
}
