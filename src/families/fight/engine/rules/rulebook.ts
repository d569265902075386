import { word, type Phrase } from "../../../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../../../core/messages/problem";
import { nameKey } from "../../../../core/names";
import * as fields from "../fields";
import type { Match } from "../model";
import { badInput } from "../problems";
import { KINDS, overheardIn, TRIGGERS, type Kind } from "./choices";
import { EffectBook, resourceIn } from "./effects";
import { FightFormulas } from "./formulas";
import { danglingIds, entrantsOf, isOfKind, tablesOf, type Entrant, type Tables } from "./links";
import { Glossary, statField } from "./names";
import type { EffectKinds, Kit, Skill } from "./records";
import type { Row } from "./row";
import { SkillBook } from "./skills";
import { Unit } from "./unit";

/** These have been built in since programs could first add kinds. A program's kind beats a later one of its name. */
const FIRST_KINDS = 7;

/** A row that cannot be read is refused later, if it is used. */
function whereSound(rows: readonly Row[], read: (row: Row) => string): string[] {
  return rows.map((row) => attempt(() => read(row))).filter((name) => typeof name === "string");
}

function glossaryOf({ model: { settings } }: Match, tables: Tables, entrants: readonly Entrant[]): Glossary {
  const ofKind = (kind: Kind): Row[] => tables.effects.all.filter((row) => isOfKind(row, kind));
  const keys = [...new Set(whereSound(ofKind("modify"), (row) => nameKey(row.text(fields.STAT) ?? "")))];
  const named = [
    ...whereSound(ofKind("resource"), (row) => resourceIn(row, fields.STAT)),
    ...whereSound(tables.skills.all, (row) => resourceIn(row, fields.RESOURCE)),
  ];
  const resources = [...new Set([fields.MANA.name, ...named])];
  const columns = new Set(tables.units.all.flatMap((row) => [...row.columns.keys()]));
  const isOwnSetting = (key: string): boolean =>
    !fields.FIGHT.find(key) && settings.some(({ name }) => nameKey(name) === key);
  const ownStats = keys.filter(
    (key) => (columns.has(key) || isOwnSetting(key)) && !resources.includes(fields.resourceKey(key)),
  );
  const modified = new Set(keys.map((key) => (ownStats.includes(key) ? key : (statField(key)?.name ?? ""))));
  const units = entrants.map((entrant, index) => new Unit(entrant, index, settings, ownStats, modified));
  return new Glossary(units, tables.skills, tables.statuses, columns, ownStats, resources, modified);
}

/** A match's tables, compiled. A fault in a row that no one in the match uses is refused only on request. */
export class Rulebook {
  /** In the order in which enemies meet them. */
  readonly kits: readonly Kit[];
  readonly glossary: Glossary;
  /** The triggers that some effect waits for in an ally or an enemy, as bits. */
  readonly overheard: number;
  readonly hearsHits: boolean;
  readonly mayRevive: boolean;
  private readonly tables: Tables;
  private readonly effects: EffectBook;
  private readonly skills: SkillBook;
  /** The statuses whose effects, and the cast skills whose cells, have been read. */
  private readonly followed = new Set<object>();

  constructor(match: Match, effectKinds: EffectKinds = {}) {
    const tables = (this.tables = tablesOf(match.model));
    const customKinds = new Map(Object.entries(effectKinds).map(([name, kind]) => [nameKey(name), kind]));
    const taken = KINDS.choices.slice(0, FIRST_KINDS).find((kind) => customKinds.has(kind));
    if (taken) throw badInput("kindTaken", { name: taken });
    this.glossary = glossaryOf(match, tables, entrantsOf(match.model, tables, match.teams));
    const formulas = new FightFormulas(this.glossary, match.model.settings);
    const effects = (this.effects = new EffectBook(tables, formulas, customKinds));
    this.skills = new SkillBook(effects);

    if (match.checksEveryRow) this.checkEveryRow();
    // A kind that a program adds may apply any status.
    if (customKinds.size > 0) for (const { id } of tables.statuses.all) effects.statusNamed(id, id);
    this.kits = this.glossary.units
      .toSorted((a, b) => (a.position === b.position ? 0 : a.position - b.position))
      .map((unit, index) => this.kitOf(unit, index));
    for (const step of this.toFollow()) step();
    for (const effect of effects.made) effects.refuseMissingAmount(effect);
    const canAct = (row: Row): boolean => row.fields.has(fields.SKILLS.name) || row.fields.has(fields.PASSIVES.name);
    if (!tables.units.all.some(canAct)) throw badInput("noSkillsColumn");

    const statuses = [...effects.statuses.values(), ...this.kits.flatMap(({ passives }) => passives)];
    this.overheard = overheardIn(statuses.reduce((mask, { triggers }) => mask | triggers.mask, 0));
    this.hearsHits = effects.made.some(({ row }) => /hit|crit|struck/.test(row.choice(TRIGGERS) ?? ""));
    this.mayRevive = effects.made.some(({ kind }) => kind === "revive");
  }

  private kitOf(unit: Unit, index: number): Kit {
    const { tables, effects } = this;
    const known = new Map<Row, Skill>();
    const skillOf = (row: Row): Skill => {
      const skill = known.get(row) ?? this.skills.skill(row, unit);
      known.set(row, skill);
      return skill;
    };
    const skills = [...new Set(tables.skills.listedIn(unit.row, fields.SKILLS))].map(skillOf);
    const passives = tables.effects.listedIn(unit.row, fields.PASSIVES).map((row) => effects.passive(row, unit.row));
    return { index, unit, skills, passives, skillOf };
  }

  /** A status's effects and a skill that an effect casts may name further ones. */
  private *toFollow(): Generator<() => unknown> {
    const { effects, followed } = this;
    for (let size = -1; size !== followed.size;) {
      size = followed.size;
      for (const status of effects.statuses.values()) {
        if (followed.size < followed.add(status).size) yield () => effects.addEffects(status);
      }
      for (const row of effects.castSkills) {
        if (followed.size < followed.add(row).size) yield () => this.skills.skill(row, undefined);
      }
    }
  }

  /** Throws a `Problem` that lists every dangling id, and the first fault of each row. */
  private checkEveryRow(): void {
    const { tables, effects } = this;
    const faults: Phrase[] = danglingIds(tables);
    const check = (step: () => unknown): void => {
      const result = attempt(step);
      if (isFailure(result)) faults.push(result.phrase);
    };
    for (const { id } of tables.units.all) check(() => tables.units.named(id, id));
    for (const { id } of tables.statuses.all) check(() => effects.statusNamed(id, id));
    for (const { id } of tables.effects.all)
      check(() => effects.effect(tables.effects.named(id, id), { aim: "holder" }));
    for (const { id } of tables.skills.all) check(() => this.skills.skill(tables.skills.named(id, id), undefined));
    for (const step of this.toFollow()) check(step);
    const all = [...new Map(faults.map((fault) => [word(fault, "en"), fault])).values()];
    if (all[0]) throw new Problem({ kind: "#VALUE!", phrase: all[0], all });
  }
}
