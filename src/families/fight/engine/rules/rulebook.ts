import { excerpt, type Param } from "../../../../core/messages/phrase";
import { badInput } from "../problems";
import type { Field } from "../../../../core/fields/field";
import { nameKey, nearestName } from "../../../../core/names";
import * as fields from "../fields";
import type { Match } from "../model";
import { readEffect, readKind, refuseMissingAmount, resourceKey } from "./effects";
import { FightFormulas } from "./formulas";
import type { HitSource } from "./hit-fields";
import { KINDS, type Kind } from "./kinds";
import { Glossary, isBuiltInName } from "./names";
import type { EffectKind, EffectKinds, Skill, Status } from "./records";
import { Rows, type Row } from "./row";
import { readSkill } from "./skills";
import { HP_STAT } from "./stats";
import { addEffects, readPassive, readStatus } from "./statuses";
import { Unit } from "./unit";

/** What a unit brings to a fight. */
export interface Kit {
  readonly unit: Unit;
  /** By priority. */
  readonly skills: readonly Skill[];
  readonly passives: readonly Status[];
}

/** A match's tables, compiled. Every row is checked, whether or not anyone in the match uses it. */
export class Rulebook {
  /** In the order in which enemies meet them. */
  readonly kits: readonly Kit[];
  readonly formulas: FightFormulas;
  readonly hitContext: Pick<HitSource, "formulas" | "modified">;
  readonly customKinds: ReadonlyMap<string, EffectKind>;
  private readonly effects: Rows;
  private readonly statuses = new Map<Row, Status>();
  private readonly indexes = new Map<object, number>();

  constructor({ model, teams }: Match, effectKinds: EffectKinds = {}) {
    const { settings } = model;
    const [unitRows, skills] = [new Rows("units", model.units), new Rows("skills", model.skills)];
    const statuses = new Rows("statuses", model.statuses);
    this.effects = new Rows("effects", model.effects);
    this.customKinds = new Map(Object.entries(effectKinds).map(([name, kind]) => [nameKey(name), kind]));
    const taken = KINDS.choices.find((kind) => this.customKinds.has(kind));
    if (taken) throw badInput("kindTaken", { name: taken });

    const columns = new Set(unitRows.all.flatMap((row) => [...row.columns.keys()]));
    const ownNames = new Set([
      ...columns,
      ...settings.filter(({ name }) => !fields.FIGHT.find(name)).map(({ name }) => nameKey(name)),
    ]);
    const modifiedNames = this.ofKind("modify").map((row) => nameKey(row.text(fields.STAT) ?? ""));
    const resources = this.resourcesOf(skills);
    const ownStats = [...new Set(modifiedNames)].filter((name) => ownNames.has(name) && !resources.includes(name));
    const entrants = teams.flatMap(({ units }, team) =>
      units.map((id) => ({ team, row: unitRows.named(id, "teams") })),
    );
    const units = unitRows.all
      .flatMap((row) => entrants.filter((entrant) => entrant.row === row))
      .map(({ row, team }, index) => new Unit(row, index, team, settings, ownStats));
    const glossary = new Glossary(units, skills, statuses, columns, ownStats, resources);
    const modified = new Set(modifiedNames.map((name) => glossary.statNamed(name)));
    this.formulas = new FightFormulas(glossary, settings);
    this.hitContext = { formulas: this.formulas, modified: modified.add(HP_STAT) };

    this.readEveryRow(unitRows);
    this.kits = units
      .toSorted((a, b) => (a.position === b.position ? 0 : a.position - b.position))
      .map((unit) => this.kitOf(unit));
    for (const row of this.effects.all) refuseMissingAmount(this, row);
    const canAct = (row: Row): boolean => row.fields.has(fields.SKILLS.name) || row.fields.has(fields.PASSIVES.name);
    if (!unitRows.all.some(canAct)) throw badInput("noSkillsColumn");
  }

  /** Numbers the rows, for lists that have a place for each. */
  indexOf(row: object): number {
    const index = this.indexes.get(row) ?? this.indexes.size;
    this.indexes.set(row, index);
    return index;
  }

  effectsOf(user: Row, field: Field): Row[] {
    return user.list(field).map((id) => this.effects.named(id, user.subject(field)));
  }

  status(id: string, subject: Param): Status {
    const row = this.formulas.glossary.statuses.named(id, subject);
    return this.statuses.get(row) ?? readStatus(this, row);
  }

  nearestStat(text: string): string {
    const names = [...fields.STAT_FIELDS.map(({ name }) => name), ...this.formulas.glossary.columns];
    return nearestName(text, names) ?? "";
  }

  /** The statuses are kept. The other rows are compiled for each use, and are read here only for their faults. */
  private readEveryRow(units: Rows): void {
    const { skills, statuses } = this.formulas.glossary;
    for (const row of statuses.all) this.statuses.set(row, readStatus(this, row));
    for (const row of this.effects.all) readEffect(this, row, { side: "holder" });
    for (const status of this.statuses.values()) addEffects(this, status);
    for (const row of skills.all) readSkill(this, row, undefined);
    for (const row of units.all) {
      this.skillsOf(row);
      this.effectsOf(row, fields.PASSIVES);
    }
  }

  private skillsOf(unit: Row): Row[] {
    return unit.list(fields.SKILLS).map((id) => this.formulas.glossary.skills.named(id, unit.subject(fields.SKILLS)));
  }

  private kitOf(unit: Unit): Kit {
    return {
      unit,
      skills: [...new Set(this.skillsOf(unit.row))].map((row) => readSkill(this, row, unit)),
      passives: this.effectsOf(unit.row, fields.PASSIVES).map((row) => readPassive(this, row, unit.row)),
    };
  }

  private ofKind(kind: Kind): Row[] {
    return this.effects.all.filter((row) => readKind(this, row) === kind);
  }

  /** Mana comes first. A stat such as `hp` has its own ways to change, and is no resource. */
  private resourcesOf(skills: Rows): string[] {
    const uses = [
      ...this.ofKind("resource").map((row) => ({ row, field: fields.STAT })),
      ...skills.all.map((row) => ({ row, field: fields.RESOURCE })),
    ];
    const names = uses.map(({ row, field }) => {
      const key = resourceKey(row.text(field));
      const isStat = key !== fields.MANA.name && fields.FIGHT.find(key) !== undefined;
      if (!isStat && !isBuiltInName(key)) return key;
      throw badInput(isStat ? "notAResource" : "resourceNameTaken", {
        subject: row.subject(field),
        text: excerpt(key),
      });
    });
    return [...new Set([fields.MANA.name, ...names])];
  }
}
