import { refuseLikelyPercent } from "../../../../core/fields/bounds";
import * as combat from "../../../../core/fields/combat";
import type { Field, NumberField } from "../../../../core/fields/field";
import { excerpt, type Param } from "../../../../core/messages/phrase";
import { attempt } from "../../../../core/messages/problem";
import { nameKey, nearestName } from "../../../../core/names";
import * as fields from "../fields";
import type { Match } from "../model";
import { badInput } from "../problems";
import {
  AIM_PARTS,
  AIMS,
  CONTROLS,
  KINDS,
  MODES,
  ON,
  REAPPLIES,
  TRAITS,
  TRIGGERS,
  type Kind,
  type Trigger,
} from "./choices";
import { Amount, FightFormulas } from "./formulas";
import { HitRule } from "./hit-rule";
import { Glossary, isBuiltInName, READS, statField } from "./names";
import {
  Triggers,
  type Aim,
  type CustomBehaviour,
  type Effect,
  type EffectKind,
  type EffectKinds,
  type Kit,
  type Skill,
  type Status,
} from "./records";
import { Rows, type Row } from "./row";
import { statIndex } from "./stats";
import { Unit } from "./unit";

/** How a skill, status or unit uses an effect. */
interface Use {
  /** Where it goes if its `target` is blank. */
  readonly side: Aim["side"];
  readonly isDirect?: boolean;
  readonly lasts?: boolean;
  /** A passive that ticks does so at its `icd`, which then need not be checked. */
  readonly ignoresIcd?: boolean;
}

const OF_A_SKILL: readonly Trigger[] = ["cast", "hit", "crit", "kill"];
const OF_A_PASSIVE = TRIGGERS.choices.filter((trigger) => trigger !== "expiry");

function triggerOf(effect: Row, user: Row, allowed: readonly Trigger[]): Trigger | undefined {
  const trigger = effect.choice(TRIGGERS);
  if (!trigger || allowed.includes(trigger)) return trigger;
  throw badInput("triggerDoesNotSuit", { subject: effect.subject(TRIGGERS), trigger, user: user.place, allowed });
}

/** Damage goes to an enemy and help to one's own side, whatever the skill or the event is about. */
function usualSide(kind: Kind, isAboutAFriend: boolean): Aim["side"] {
  const { goesTo } = TRAITS[kind];
  if (goesTo === "enemy") return "enemies";
  return goesTo === "friend" && !isAboutAFriend ? "holder" : "other";
}

/** Mana if it is blank. A stat such as `hp` has its own ways to change, and is no resource. */
function resourceIn(row: Row, field: Field): string {
  const key = nameKey(row.text(field) ?? fields.MANA.name);
  const stat = fields.FIGHT.find(key);
  if (stat === fields.MANA || (!stat && !isBuiltInName(key))) return stat?.name ?? key;
  throw badInput(stat ? "notAResource" : "resourceNameTaken", { subject: row.subject(field), text: excerpt(key) });
}

/** A row that cannot be read is refused later, if it is used. */
function whereSound(rows: readonly Row[], read: (row: Row) => string): string[] {
  return rows.map((row) => attempt(() => read(row))).filter((name) => typeof name === "string");
}

/** Every effect and every status is made here, with its keys in one order, so that the loop meets one shape of each. */
function effectOf(row: Row, index: number, kind: Kind, parts: Partial<Effect>): Effect {
  const { aim = { side: "holder", pick: "first", most: undefined }, amount = new Amount(0), chance, when, icd } = parts;
  const { isHit = false, isDirect = false, lasts = false, isWatched = false, growsWithStacks = true } = parts;
  const { hit, status, stat = -1, mode = "flat", custom } = parts;
  // prettier-ignore
  return {
    row, index, kind, aim, amount, chance, when, icd, isHit, isDirect, lasts, isWatched, growsWithStacks, hit, status,
    stat, mode, custom,
  };
}

function statusOf(row: Row, index: number, parts: Partial<Status>): Status {
  const { kind = "status", duration, tick, mostStacks, reapply = "independent", control, isLive = false } = parts;
  return {
    index,
    id: row.id,
    kind,
    row,
    duration,
    tick,
    mostStacks,
    reapply,
    control,
    isLive,
    triggers: new Triggers(),
  };
}

/** A match's tables, compiled. A fault in a row that no one in the match uses is refused only on request. */
export class Rulebook {
  /** In the order in which enemies meet them. */
  readonly kits: readonly Kit[];
  readonly glossary: Glossary;
  private readonly formulas: FightFormulas;
  private readonly customKinds: ReadonlyMap<string, EffectKind>;
  private readonly effects: Rows;
  private readonly statuses = new Map<Row, Status>();
  private readonly usedEffects = new Set<Row>();
  private readonly indexes = new Map<object, number>();

  constructor({ model, teams, checksEveryRow }: Match, effectKinds: EffectKinds = {}) {
    const { settings } = model;
    const [unitRows, skills] = [new Rows("units", model.units), new Rows("skills", model.skills)];
    const statuses = new Rows("statuses", model.statuses);
    this.effects = new Rows("effects", model.effects);
    this.customKinds = new Map(Object.entries(effectKinds).map(([name, kind]) => [nameKey(name), kind]));
    const taken = KINDS.choices.find((kind) => this.customKinds.has(kind));
    if (taken) throw badInput("kindTaken", { name: taken });

    const ofKind = (kind: Kind): Row[] => this.effects.all.filter((row) => attempt(() => this.kindOf(row)) === kind);
    const keys = [...new Set(whereSound(ofKind("modify"), (row) => nameKey(row.text(fields.STAT) ?? "")))];
    const named = [
      ...whereSound(ofKind("resource"), (row) => resourceIn(row, fields.STAT)),
      ...whereSound(skills.all, (row) => resourceIn(row, fields.RESOURCE)),
    ];
    const resources = [...new Set([fields.MANA.name, ...named])];
    const columns = new Set(unitRows.all.flatMap((row) => [...row.columns.keys()]));
    const isOwnSetting = (key: string): boolean =>
      !fields.FIGHT.find(key) && settings.some(({ name }) => nameKey(name) === key);
    const ownStats = keys.filter((key) => (columns.has(key) || isOwnSetting(key)) && !resources.includes(key));
    const modified = new Set(keys.map((key) => (ownStats.includes(key) ? key : (statField(key)?.name ?? ""))));
    const entrants = teams.flatMap(({ units }, team) =>
      units.map((id) => ({ team, row: unitRows.named(id, "teams") })),
    );
    const units = unitRows.all
      .flatMap((row) => entrants.filter((entrant) => entrant.row === row))
      .map(({ row, team }, index) => new Unit(row, index, team, settings, ownStats, modified));
    this.glossary = new Glossary(units, skills, statuses, columns, ownStats, resources, modified);
    this.formulas = new FightFormulas(this.glossary, settings);

    for (const row of [...statuses.all, ...this.effects.all, ...skills.all]) this.indexOf(row);
    // A kind that a program adds may apply any status.
    if (checksEveryRow || this.customKinds.size > 0) for (const { id } of statuses.all) this.statusNamed(id, id);
    if (checksEveryRow) {
      for (const { id } of this.effects.all) this.effect(this.effects.named(id, id), { side: "holder" });
      for (const { id } of skills.all) this.skill(skills.named(id, id), undefined);
      for (const { id } of unitRows.all) {
        skills.listedIn(unitRows.named(id, id), fields.SKILLS);
        this.effects.listedIn(unitRows.named(id, id), fields.PASSIVES);
      }
    }
    this.kits = units
      .toSorted((a, b) => (a.position === b.position ? 0 : a.position - b.position))
      .map((unit) => ({
        unit,
        skills: [...new Set(skills.listedIn(unit.row, fields.SKILLS))].map((row) => this.skill(row, unit)),
        passives: this.effects.listedIn(unit.row, fields.PASSIVES).map((row) => this.passive(row, unit.row)),
      }));
    // The effects of a status may name further statuses, which join the list as it is gone through.
    for (const status of this.statuses.values()) this.addEffects(status);
    for (const row of this.usedEffects) this.refuseMissingAmount(row);
    const canAct = (row: Row): boolean => row.fields.has(fields.SKILLS.name) || row.fields.has(fields.PASSIVES.name);
    if (!unitRows.all.some(canAct)) throw badInput("noSkillsColumn");
  }

  /** Numbers the rows, for lists that have a place for each. */
  private indexOf(row: object): number {
    const index = this.indexes.get(row) ?? this.indexes.size;
    this.indexes.set(row, index);
    return index;
  }

  private aim(row: Row, usual: Aim["side"]): Aim {
    const name = row.choice(AIMS);
    const [side, pick] = name ? AIM_PARTS[name] : [usual, "first" as const];
    const most = this.formulas.amount(row, fields.TARGETS);
    return { side, pick, most: most?.constant === 1 && pick !== "all" ? undefined : most };
  }

  /** Without a unit, the row is only checked. */
  private skill(row: Row, unit: Unit | undefined): Skill {
    const { formulas } = this;
    const aim = this.aim(row, "enemies");
    for (const field of fields.STAT_FIELDS) formulas.amount(row, field);
    const price = {
      cost: formulas.stat(row, fields.COST),
      cast: formulas.stat(row, combat.CAST),
      interval: formulas.stat(row, combat.INTERVAL),
      cooldown: formulas.stat(row, combat.COOLDOWN),
      hits: formulas.stat(row, combat.HITS),
      magazine: formulas.stat(row, combat.MAGAZINE),
      reload: formulas.stat(row, combat.RELOAD),
    };
    const attacker = aim.side === "enemies" ? unit : undefined;
    const dot = attacker && this.dot(row, attacker);
    const hits = attacker && (dot !== undefined || this.hasHit(row, attacker));
    return {
      index: this.indexOf(row),
      id: row.id,
      kind: "skill",
      row,
      aim,
      splits: row.flag(fields.SPLIT),
      when: formulas.condition(row),
      resource: this.glossary.resources.indexOf(resourceIn(row, fields.RESOURCE)),
      price,
      priceVaries: Object.values(price).some(({ reads }) => reads !== 0),
      hit: hits ? new HitRule({ formulas, row, form: "skill" }) : undefined,
      dot,
      ...this.effectsOfSkill(row, aim, hits === true),
    };
  }

  /** Whether the skill's cell, or else its caster, gives the field anything but 0. */
  private gives(skill: Row, field: NumberField, unit?: Unit): boolean {
    const cell = this.formulas.cell(skill, field);
    return cell ? cell.constant !== 0 : (unit?.profile.stat(statIndex(field)) ?? 0) !== 0;
  }

  private hasHit(row: Row, unit: Unit): boolean {
    const { ATK, MULT, FLAT, TRUE_DMG } = combat;
    if (this.gives(row, FLAT) || this.gives(row, TRUE_DMG)) return true;
    if (!this.gives(row, MULT, unit)) return false;
    if (unit.mentions(ATK) || [ATK, FLAT, TRUE_DMG].some((field) => this.gives(row, field, unit))) return true;
    if (!this.gives(row, MULT)) return false;
    throw badInput("missing", { subject: unit.row.subject(ATK), name: ATK.name });
  }

  /** A skill row's damage over time, as a status of its own. */
  private dot(row: Row, unit: Unit): Skill["dot"] {
    const { formulas } = this;
    if (!this.gives(row, combat.DOT_MULT, unit)) return undefined;
    if (!this.gives(row, combat.DOT_DURATION, unit)) {
      throw badInput("dotNeedsDuration", { subject: row.subject(combat.DOT_MULT) });
    }
    const tick = effectOf(row, this.indexOf(row), "damage", { hit: new HitRule({ formulas, row, form: "dot" }) });
    const status = statusOf(row, this.indexOf(tick), {
      duration: formulas.stat(row, combat.DOT_DURATION),
      tick: formulas.stat(row, combat.DOT_INTERVAL),
      mostStacks: formulas.stat(row, combat.DOT_STACKS),
      reapply: row.choice(combat.DOT_REAPPLY) ?? unit.values.choice(combat.DOT_REAPPLY),
    });
    status.triggers.add(ON.tick, tick);
    return { status, chance: formulas.stat(row, combat.DOT_CHANCE) };
  }

  private effectsOfSkill(skill: Row, aim: Aim, hits: boolean): Pick<Skill, "onEachTarget" | "onceACast" | "triggers"> {
    const [onEachTarget, onceACast, triggers]: [Effect[], Effect[], Triggers] = [[], [], new Triggers()];
    for (const row of this.effects.listedIn(skill, fields.EFFECTS)) {
      const trigger = triggerOf(row, skill, OF_A_SKILL);
      const effect = this.effect(row, {
        side: usualSide(this.kindOf(row), aim.side !== "enemies"),
        isDirect: !trigger,
      });
      const { side, pick, most } = effect.aim;
      const followsTheSkill = side === "other" || (side === aim.side && pick === "first" && !most);
      if (trigger) triggers.add(ON[trigger], effect);
      else (followsTheSkill ? onEachTarget : onceACast).push(effect);
    }
    if (hits) return { onEachTarget, onceACast, triggers };
    // Its damage effects are then its hits, and are worked out first so that the rest can name their damage.
    const damageFirst = (a: Effect, b: Effect): number => Number(b.kind === "damage") - Number(a.kind === "damage");
    return { onEachTarget: onEachTarget.sort(damageFirst), onceACast: onceACast.sort(damageFirst), triggers };
  }

  /** Its effects are added by `addEffects`, once it is known, since they may apply the status itself. */
  private status(row: Row): Status {
    const [duration, mostStacks] = [
      this.formulas.amount(row, fields.DURATION),
      this.formulas.amount(row, fields.STACKS),
    ];
    return statusOf(row, this.indexOf(row), {
      duration: (duration?.constant ?? 0) < 0 ? undefined : duration,
      tick: this.formulas.amount(row, fields.TICK),
      mostStacks,
      reapply: row.choice(REAPPLIES) ?? (mostStacks && mostStacks.constant !== 1 ? "stack" : "refresh"),
      control: row.choice(CONTROLS),
      isLive: row.flag(fields.LIVE),
    });
  }

  private statusNamed(id: string, subject: Param): Status {
    const row = this.glossary.statuses.named(id, subject);
    const status = this.statuses.get(row) ?? this.status(row);
    this.statuses.set(row, status);
    return status;
  }

  private addEffects({ row, tick, triggers }: Status): void {
    for (const effect of this.effects.listedIn(row, fields.EFFECTS)) {
      const [{ inStatus }, trigger] = [TRAITS[this.kindOf(effect)], effect.choice(TRIGGERS)];
      if (trigger === "tick" && !tick) {
        throw badInput("tickNeeded", { subject: row.subject(fields.TICK), effect: effect.place });
      }
      const usual = tick && inStatus === "ticks" ? "tick" : "start";
      triggers.add(
        ON[trigger ?? usual],
        this.effect(effect, { side: "holder", lasts: !trigger && inStatus === "lasts" }),
      );
    }
  }

  /** A passive is a permanent status with one effect, which its unit has from the start. */
  private passive(row: Row, unit: Row): Status {
    const [trigger, kind] = [triggerOf(row, unit, OF_A_PASSIVE), this.kindOf(row)];
    const icd = this.formulas.amount(row, fields.ICD);
    const tick = trigger !== "tick" ? undefined : icd && icd.constant !== 0 ? icd : new Amount(1);
    const side = kind === "modify" ? "holder" : usualSide(kind, false);
    const effect = this.effect(row, { side, lasts: !trigger && kind === "modify", ignoresIcd: tick !== undefined });
    const passive = statusOf(row, this.indexOf(row), { kind: "passive", tick, isLive: true });
    passive.triggers.add(ON[trigger ?? "start"], effect);
    return passive;
  }

  private kindOf(effect: Row): Kind {
    if (this.customKinds.has(nameKey(effect.text(KINDS) ?? ""))) return "custom";
    const kind = effect.choice(KINDS, [...this.customKinds.keys()]);
    if (kind) return kind;
    throw badInput("cellNeeded", { subject: effect.subject(KINDS), examples: KINDS.choices });
  }

  private effect(row: Row, { side, isDirect = false, lasts = false, ignoresIcd }: Use): Effect {
    const [{ formulas }, kind] = [this, this.kindOf(row)];
    this.usedEffects.add(row);
    const isCount = TRAITS[kind].amount === "count";
    const given = formulas.amount(row, fields.AMOUNT) ?? new Amount(0);
    // A blank is one stack, or every status. A formula that comes to 0 is none.
    const amount = given.constant === 0 && isCount ? new Amount(kind === "status" ? 1 : Infinity) : given;
    const [chance, icd] = [formulas.amount(row, fields.CHANCE), formulas.amount(row, fields.ICD)];
    const [when, value] = [formulas.condition(row), amount.constant ?? 0];
    if (TRAITS[kind].amount === "size" && value < 0) {
      throw badInput("belowLeast", { subject: row.subject(fields.AMOUNT), value, least: 0 });
    }
    if (kind === "damage") row.choice(combat.TYPE);
    const [stat, mode] = [this.statOf(row, kind), row.choice(MODES) ?? "flat"];
    const addedTo = kind === "modify" && mode === "flat" ? fields.STAT_FIELDS[stat] : undefined;
    if (addedTo) refuseLikelyPercent(addedTo, value, () => row.subject(fields.AMOUNT));
    return effectOf(row, this.indexOf(row), kind, {
      ...{ aim: this.aim(row, side), amount, when, isDirect, lasts, stat, mode },
      chance: chance?.constant === 1 ? undefined : chance,
      icd: icd?.constant === 0 || ignoresIcd ? undefined : icd,
      isHit: row.flag(fields.PROCS) || isDirect,
      isWatched:
        lasts && kind === "modify" && ((amount.reads | (when?.reads ?? 0)) & (READS.state | READS.clock)) !== 0,
      growsWithStacks: !isCount && (amount.reads & READS.stacks) === 0,
      hit: kind === "damage" ? new HitRule({ formulas, row, form: "effect", amount }) : undefined,
      status: this.statusOfEffect(row, kind),
      custom: this.customOf(row),
    });
  }

  private statOf(effect: Row, kind: Kind): number {
    const { glossary } = this;
    if (kind === "resource") return glossary.resources.indexOf(resourceIn(effect, fields.STAT));
    if (kind !== "modify") return -1;
    const [text, subject] = [effect.text(fields.STAT), effect.subject(fields.STAT)];
    if (text === undefined) throw badInput("cellNeeded", { subject, examples: ["atk", "def"] });
    const stat = glossary.statNamed(nameKey(text));
    if (stat >= 0) return stat;
    if (glossary.resources.includes(nameKey(text)))
      throw badInput("resourceModified", { subject, text: excerpt(text) });
    const nearest = nearestName(text, [...fields.STAT_FIELDS.map(({ name }) => name), ...glossary.columns]) ?? "";
    throw badInput("notAStat", { subject, text: excerpt(text), nearest });
  }

  private statusOfEffect(effect: Row, kind: Kind): Status | undefined {
    const [id, subject] = [kind === "custom" ? undefined : effect.text(fields.STATUS), effect.subject(fields.STATUS)];
    if (id === undefined && kind === "status") throw badInput("statusNeeded", { subject });
    if (id === undefined) return undefined;
    if (TRAITS[kind].amount !== "count") throw badInput("statusUnused", { subject, text: excerpt(id), kind });
    return this.statusNamed(id, subject);
  }

  private customOf(effect: Row): CustomBehaviour | undefined {
    const [act, subject] = [this.customKinds.get(nameKey(effect.text(KINDS) ?? "")), effect.subject(KINDS)];
    const compiled = new Map<string, Amount>();
    const formula = (text: string): Amount => {
      const amount = compiled.get(text) ?? this.formulas.compile(effect, text, subject);
      compiled.set(text, amount);
      return amount;
    };
    return act && { act, formula, status: (id) => this.statusNamed(id, subject) };
  }

  /** With no such column at all, its header is most likely misspelt, and the effect would do nothing. */
  private refuseMissingAmount(effect: Row): void {
    const kind = this.kindOf(effect);
    if (kind === "custom" || TRAITS[kind].amount === "count" || effect.fields.has(fields.AMOUNT.name)) return;
    throw badInput("amountNeeded", { row: effect.place, kind });
  }
}
