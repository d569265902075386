import { refuseLikelyPercent } from "../../../../core/fields/bounds";
import * as combat from "../../../../core/fields/combat";
import type { Field } from "../../../../core/fields/field";
import { excerpt, type Param } from "../../../../core/messages/phrase";
import { nameKey, nearestName, splitList } from "../../../../core/names";
import * as fields from "../fields";
import { badInput } from "../problems";
import { aimOf, AT_HOLDER, type UsualAim } from "./aims";
import { CONTROLS, KINDS, MODES, ON, REAPPLIES, SNAPSHOTS, TRAITS, TRIGGERS, type Kind, type Trigger } from "./choices";
import { flag } from "./flag";
import { Amount, type FightFormulas } from "./formulas";
import { HitRule } from "./hit-rule";
import type { Tables } from "./links";
import { isBuiltInName, READS } from "./names";
import { Triggers, type CustomBehaviour, type Effect, type EffectKind, type Status } from "./records";
import type { Row } from "./row";
import { refuseIdleDuration, refusePercentOfNothing } from "./slips";

/** How a skill, status or unit uses an effect. */
interface Use {
  readonly aim: UsualAim;
  readonly isDirect?: boolean;
  readonly lasts?: boolean;
  /** A passive that ticks does so at its `icd`, which then need not be checked. */
  readonly ignoresIcd?: boolean;
}

/** No game moves an action by five whole waits, but many write 25 for 25%. */
const LIKELY_PERCENT_ADVANCE = 5;
const OF_A_PASSIVE = TRIGGERS.choices.filter((trigger) => trigger !== "expiry");

export function triggerOf(effect: Row, user: Row, allowed: readonly Trigger[]): Trigger | undefined {
  const trigger = effect.choice(TRIGGERS);
  if (!trigger || allowed.includes(trigger)) return trigger;
  throw badInput("triggerDoesNotSuit", { subject: effect.subject(TRIGGERS), trigger, user: user.place, allowed });
}

/** Mana if it is blank. A stat such as `hp` has its own ways to change, and is no resource. */
export function resourceIn(row: Row, field: Field): string {
  const key = nameKey(row.text(field) ?? fields.MANA.name);
  const stat = fields.FIGHT.find(key);
  if (stat === fields.MANA || (!stat && !isBuiltInName(key))) return stat?.name ?? fields.resourceKey(key);
  throw badInput(stat ? "notAResource" : "resourceNameTaken", { subject: row.subject(field), text: excerpt(key) });
}

/** Every effect and every status is made here, with its keys in one order, so that the loop meets one shape of each. */
export function effectOf(row: Row, index: number, kind: Kind, parts: Partial<Effect>): Effect {
  const { aim = AT_HOLDER, amount = new Amount(0), chance, when, icd, uses, procs = false } = parts;
  const { isDirect = 0, lasts = false, isWatched = false, growsWithStacks = 1 } = parts;
  const { hit, status, stat = -1, mode = "flat", skills = [], unit, duration, custom } = parts;
  const [isHit, isLimited] = [flag(procs) || isDirect, flag(icd !== undefined || uses !== undefined)];
  const isAura = lasts && kind === "modify" && aim.pick === "all" && !aim.most && !chance && !isLimited;
  // prettier-ignore
  return {
    row, index, kind, aim, amount, chance, when, icd, uses, isLimited, procs, isHit, isDirect, lasts, isAura, isWatched,
    growsWithStacks, hit, status, stat, mode, skills, unit, duration, custom,
  };
}

export function statusOf(row: Row, index: number, parts: Partial<Status>): Status {
  const { kind = "status", duration, tick, mostStacks, reapply = "independent", control } = parts;
  const { isLive = 0, keepsSnapshot = false } = parts;
  const disables = flag(control === "stun" || control === "silence");
  // prettier-ignore
  return {
    index, id: row.id, kind, row, duration, tick, mostStacks, reapply, control, disables, isLive, keepsSnapshot,
    triggers: new Triggers(), lasting: [],
  };
}

function addEffect(status: Status, trigger: Trigger, effect: Effect): void {
  status.triggers.add(ON[trigger], effect);
  if (effect.lasts) status.lasting.push(effect);
}

/** Compiles the rows of Effects and Statuses as they are asked for. */
export class EffectBook {
  /** All that have been made so far, and the skills that they cast. */
  readonly made: Effect[] = [];
  readonly statuses = new Map<Row, Status>();
  readonly castSkills = new Set<Row>();
  private readonly indexes = new Map<object, number>();

  constructor(
    readonly tables: Tables,
    readonly formulas: FightFormulas,
    private readonly customKinds: ReadonlyMap<string, EffectKind>,
  ) {}

  /** Numbers the rows that are used, for lists that have a place for each. */
  indexOf(row: object): number {
    const index = this.indexes.get(row) ?? this.indexes.size;
    this.indexes.set(row, index);
    return index;
  }

  /** Its effects are added by `addEffects`, once it is known, since they may apply the status itself. */
  statusNamed(id: string, subject: Param): Status {
    const row = this.tables.statuses.named(id, subject);
    const status = this.statuses.get(row) ?? this.status(row);
    this.statuses.set(row, status);
    return status;
  }

  addEffects(status: Status): void {
    const { row, tick } = status;
    for (const effect of this.tables.effects.listedIn(row, fields.EFFECTS)) {
      const [kind, trigger] = [this.kindOf(effect), effect.choice(TRIGGERS)];
      if (trigger === "tick" && !tick) {
        throw badInput("tickNeeded", { subject: row.subject(fields.TICK), effect: effect.place });
      }
      this.refuseSkillAsFilter(effect, kind);
      const { inStatus } = TRAITS[kind];
      const aim = kind === "cast" || kind === "revive" ? this.usualAim(effect, "holder") : "holder";
      const usual = tick && inStatus === "ticks" ? "tick" : kind === "revive" && aim === "holder" ? "death" : "start";
      addEffect(status, trigger ?? usual, this.effect(effect, { aim, lasts: !trigger && inStatus === "lasts" }));
    }
  }

  /** A passive is a permanent status with one effect, which its unit has from the start. */
  passive(row: Row, unit: Row): Status {
    const kind = this.kindOf(row);
    const trigger = triggerOf(row, unit, OF_A_PASSIVE) ?? (kind === "revive" ? "death" : undefined);
    this.refuseSkillAsFilter(row, kind);
    const icd = this.formulas.amount(row, fields.ICD);
    const tick = trigger !== "tick" ? undefined : icd && icd.constant !== 0 ? icd : new Amount(1);
    const aim = kind === "modify" ? "holder" : this.usualAim(row, "holder");
    const effect = this.effect(row, { aim, lasts: !trigger && kind === "modify", ignoresIcd: tick !== undefined });
    const passive = statusOf(row, this.indexOf(row), { kind: "passive", tick, isLive: 1 });
    addEffect(passive, trigger ?? "start", effect);
    return passive;
  }

  /** Damage goes to an enemy and help to `friend`, whatever the skill or the event is about. */
  usualAim(effect: Row, friend: "holder" | "other"): UsualAim {
    const kind = this.kindOf(effect);
    if (kind === "cast")
      return this.skillsOf(effect, kind).map((row) => aimOf(this.formulas, row, "enemies").side)[0] ?? friend;
    if (kind === "revive") {
      const trigger = effect.choice(TRIGGERS);
      return trigger === undefined || trigger === "death" ? friend : "dead";
    }
    const isDelay = kind === "advance" && Number(effect.number(fields.AMOUNT)) < 0;
    const goesTo = isDelay ? "other" : TRAITS[kind].goesTo;
    return ({ enemy: "enemies", self: "holder", other: "other", friend } as const)[goesTo];
  }

  kindOf(effect: Row): Kind {
    if (this.customKinds.has(nameKey(effect.text(KINDS) ?? ""))) return "custom";
    const kind = effect.choice(KINDS, [...this.customKinds.keys()]);
    if (kind) return kind;
    if (!effect.fields.has(KINDS.name)) throw badInput("kindNeeded", { row: effect.place, kinds: KINDS.choices });
    throw badInput("cellNeeded", { subject: effect.subject(KINDS), examples: KINDS.choices });
  }

  effect(row: Row, { aim, isDirect = false, lasts = false, ignoresIcd }: Use): Effect {
    const [{ formulas }, kind] = [this, this.kindOf(row)];
    const [amount, when] = [this.amountOf(row, kind), formulas.condition(row)];
    const [chance, icd] = [formulas.amount(row, fields.CHANCE), formulas.amount(row, fields.ICD)];
    if (kind === "damage") row.choice(combat.TYPE);
    const [stat, mode] = [this.statOf(row, kind), row.choice(MODES) ?? "flat"];
    const addedTo = kind === "modify" && mode === "flat" ? fields.STAT_FIELDS[stat] : undefined;
    if (addedTo) refuseLikelyPercent(addedTo, amount.constant ?? 0, () => row.subject(fields.AMOUNT));
    refusePercentOfNothing(row, kind, addedTo);
    const followsFight = ((amount.reads | (when?.reads ?? 0)) & (READS.state | READS.clock)) !== 0;
    const effect = effectOf(row, this.indexOf(row), kind, {
      ...{ aim: aimOf(formulas, row, aim), amount, when, isDirect: flag(isDirect), lasts, stat, mode },
      chance: chance?.constant === 1 ? undefined : chance,
      icd: icd?.constant === 0 || ignoresIcd ? undefined : icd,
      uses: formulas.amount(row, fields.USES),
      procs: row.flag(fields.PROCS),
      isWatched: lasts && kind === "modify" && followsFight,
      growsWithStacks: flag(TRAITS[kind].amount !== "count" && (amount.reads & READS.stacks) === 0),
      hit: kind === "damage" ? new HitRule({ formulas, row, form: "effect", amount }) : undefined,
      status: this.statusOfEffect(row, kind),
      skills: this.skillsOf(row, kind),
      ...(kind === "summon" && { unit: this.unitOf(row), duration: this.durationOf(row) }),
      custom: this.customOf(row),
    });
    refuseIdleDuration(effect, this.tables.statuses);
    this.made.push(effect);
    if (kind === "cast") for (const skill of effect.skills) this.castSkills.add(skill);
    return effect;
  }

  /** With no such column at all, its header is most likely misspelt, and the effect would do nothing. */
  refuseMissingAmount({ row, kind, amount }: Effect): void {
    if (kind === "custom" || TRAITS[kind].amount === "count") return;
    if (!row.fields.has(fields.AMOUNT.name)) throw badInput("amountNeeded", { row: row.place, kind });
    if (kind !== "revive" || amount.constant !== 0) return;
    throw badInput("cellNeeded", { subject: row.subject(fields.AMOUNT), examples: ["200", "30%*target.max_hp"] });
  }

  private status(row: Row): Status {
    const mostStacks = this.formulas.amount(row, fields.STACKS);
    return statusOf(row, this.indexOf(row), {
      duration: this.durationOf(row),
      tick: this.formulas.amount(row, fields.TICK),
      mostStacks,
      reapply: row.choice(REAPPLIES) ?? (mostStacks && mostStacks.constant !== 1 ? "stack" : "refresh"),
      control: row.choice(CONTROLS),
      isLive: flag(row.flag(fields.LIVE)),
      keepsSnapshot: row.choice(SNAPSHOTS) === "first",
    });
  }

  private durationOf(row: Row): Amount | undefined {
    const duration = this.formulas.amount(row, fields.DURATION);
    return (duration?.constant ?? 0) < 0 ? undefined : duration;
  }

  /** A blank count is one, or for a dispel every status. A formula that comes to 0 is none. */
  private amountOf(row: Row, kind: Kind): Amount {
    const [amount, subject] = [this.formulas.amount(row, fields.AMOUNT) ?? new Amount(0), row.subject(fields.AMOUNT)];
    const value = amount.constant ?? NaN;
    if (value === 0 && TRAITS[kind].amount === "count") return new Amount(kind === "dispel" ? Infinity : 1);
    if (value < 0 && (TRAITS[kind].amount === "size" || kind === "summon")) {
      throw badInput("belowLeast", { subject, value, least: 0 });
    }
    if (kind === "revive" && value > 0 && value < 1) throw badInput("revivalAsShare", { subject, value: 100 * value });
    if (kind === "cast" && value > 1) throw badInput("castsOnce", { subject, value });
    if (kind === "advance" && Math.abs(value) >= LIKELY_PERCENT_ADVANCE)
      throw badInput("advanceAsPercent", { subject, value });
    return amount;
  }

  /** A passive or a status hears every skill of its holder's, whichever one its row names. */
  private refuseSkillAsFilter(effect: Row, kind: Kind): void {
    const [text = "", trigger = ""] = [effect.text(fields.SKILL), effect.choice(TRIGGERS)];
    if (["cast", "cooldown", "custom"].includes(kind) || !/^(?:cast|hit|crit|kill)$/.test(trigger)) return;
    if (splitList(text).some((id) => this.tables.skills.find(id)))
      throw badInput("skillUnused", { subject: effect.subject(fields.SKILL), text: excerpt(text) });
  }

  private skillsOf(effect: Row, kind: Kind): Row[] {
    const skills = kind === "cast" || kind === "cooldown" ? this.tables.skills.listedIn(effect, fields.SKILL) : [];
    if (kind === "cast" && skills.length === 0)
      throw badInput("skillNeeded", { subject: effect.subject(fields.SKILL) });
    return skills;
  }

  private unitOf(effect: Row): Row {
    const [id, subject] = [effect.text(fields.UNIT), effect.subject(fields.UNIT)];
    if (id === undefined) throw badInput("unitNeeded", { subject });
    return this.tables.units.named(id, subject);
  }

  private statOf(effect: Row, kind: Kind): number {
    const { glossary } = this.formulas;
    if (kind === "resource") return glossary.resources.indexOf(resourceIn(effect, fields.STAT));
    if (kind !== "modify") return -1;
    const [text, subject] = [effect.text(fields.STAT), effect.subject(fields.STAT)];
    if (text === undefined) throw badInput("cellNeeded", { subject, examples: ["atk", "def"] });
    const stat = glossary.statNamed(nameKey(text));
    if (stat >= 0) return stat;
    if (glossary.resources.includes(fields.resourceKey(nameKey(text))))
      throw badInput("resourceModified", { subject, text: excerpt(text) });
    const nearest = nearestName(text, [...fields.STAT_FIELDS.map(({ name }) => name), ...glossary.columns]) ?? "";
    throw badInput("notAStat", { subject, text: excerpt(text), nearest });
  }

  private statusOfEffect(effect: Row, kind: Kind): Status | undefined {
    const [id, subject] = [kind === "custom" ? undefined : effect.text(fields.STATUS), effect.subject(fields.STATUS)];
    if (id === undefined && kind === "status") throw badInput("statusNeeded", { subject });
    if (id === undefined) return undefined;
    if (kind !== "status" && kind !== "dispel") throw badInput("statusUnused", { subject, text: excerpt(id), kind });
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
}
