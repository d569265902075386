import * as combat from "../../../../core/fields/combat";
import type { NumberField } from "../../../../core/fields/field";
import * as fields from "../fields";
import { badInput } from "../problems";
import { aimOf } from "./aims";
import { ON, type Trigger } from "./choices";
import { effectOf, resourceIn, statusOf, triggerOf, type EffectBook } from "./effects";
import { flag } from "./flag";
import { Amount, type FightFormulas } from "./formulas";
import { HitRule } from "./hit-rule";
import { Triggers, type Aim, type Effect, type Skill } from "./records";
import type { Row } from "./row";
import { statIndex } from "./stats";
import type { Unit } from "./unit";

const OF_A_SKILL: readonly Trigger[] = ["cast", "hit", "crit", "kill"];

/** Compiles the rows of Skills. */
export class SkillBook {
  private readonly formulas: FightFormulas;

  constructor(private readonly effects: EffectBook) {
    this.formulas = effects.formulas;
  }

  /** Without a unit, the row is only checked. */
  skill(row: Row, unit: Unit | undefined): Skill {
    const { formulas } = this;
    const [aim, resource] = [aimOf(formulas, row, "enemies"), resourceIn(row, fields.RESOURCE)];
    for (const field of fields.STAT_FIELDS) formulas.amount(row, field);
    const [price, chance] = [this.priceOf(row), formulas.amount(row, fields.SKILL_CHANCE)];
    const when = formulas.condition(row);
    const attacker = aim.side === "enemies" ? unit : undefined;
    const dot = attacker && this.dot(row, attacker);
    const hits = attacker && (dot !== undefined || this.hasHit(row, attacker));
    const { onEachTarget, onceACast, triggers } = this.effectsOf(row, aim, hits === true);
    const weight = formulas.amount(row, fields.PICK_WEIGHT);
    return {
      index: this.effects.indexOf(row),
      id: row.id,
      kind: "skill",
      row,
      aim,
      splits: row.flag(fields.SPLIT),
      isFree: flag(row.flag(fields.FREE)),
      when,
      chance: chance?.constant === 1 ? undefined : chance,
      weight,
      isStraight: flag(!when && !chance && !weight && aim.isAtFirstEnemy === 1),
      resource: formulas.glossary.resources.indexOf(resource),
      costsTeam: flag(fields.isOfTeam(resource)),
      hasCooldown: this.gives(row, combat.COOLDOWN, unit),
      price,
      priceVaries: Object.values(price).some(({ reads }) => reads !== 0),
      prices: new WeakMap(),
      hit: hits ? new HitRule({ formulas, row, form: "skill" }) : undefined,
      dot,
      hasEffects: flag(onEachTarget.length + onceACast.length > 0),
      onEachTarget,
      onceACast,
      triggerMask: triggers.mask,
      triggers,
    };
  }

  private priceOf(row: Row): Skill["price"] {
    const { formulas } = this;
    return {
      cost: formulas.stat(row, fields.COST),
      cast: formulas.stat(row, combat.CAST),
      interval: formulas.stat(row, combat.INTERVAL),
      cooldown: formulas.stat(row, combat.COOLDOWN),
      charges: formulas.amount(row, fields.CHARGES) ?? new Amount(1),
      hits: formulas.stat(row, combat.HITS),
      gap: formulas.amount(row, fields.HIT_GAP) ?? new Amount(0),
      magazine: formulas.stat(row, combat.MAGAZINE),
      reload: formulas.stat(row, combat.RELOAD),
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
    const tick = effectOf(row, this.effects.indexOf(row), "damage", {
      hit: new HitRule({ formulas, row, form: "dot" }),
    });
    // The status needs a number of its own, and the same for every unit.
    const status = statusOf(row, this.effects.indexOf(row.fields), {
      duration: formulas.stat(row, combat.DOT_DURATION),
      tick: formulas.stat(row, combat.DOT_INTERVAL),
      mostStacks: formulas.stat(row, combat.DOT_STACKS),
      reapply: row.choice(combat.DOT_REAPPLY) ?? unit.values.choice(combat.DOT_REAPPLY),
    });
    status.triggers.add(ON.tick, tick);
    return { status, chance: formulas.stat(row, combat.DOT_CHANCE) };
  }

  private effectsOf(skill: Row, aim: Aim, hits: boolean): Pick<Skill, "onEachTarget" | "onceACast" | "triggers"> {
    const [onEachTarget, onceACast, triggers]: [Effect[], Effect[], Triggers] = [[], [], new Triggers()];
    for (const row of this.effects.tables.effects.listedIn(skill, fields.EFFECTS)) {
      const trigger = triggerOf(row, skill, OF_A_SKILL);
      const revivesAnother = this.effects.kindOf(row) === "revive" && aim.pick !== "dead";
      const usual = revivesAnother ? "dead" : this.effects.usualAim(row, aim.side === "enemies" ? "holder" : "other");
      const effect = this.effects.effect(row, { aim: usual, isDirect: !trigger });
      const { side, pick, most } = effect.aim;
      const followsTheSkill =
        side === "other" ||
        (side === aim.side && !most && (pick === "first" || (pick === "dead" && aim.pick === "dead")));
      const isOnce = effect.kind === "cast" || effect.kind === "summon";
      if (trigger) triggers.add(ON[trigger], effect);
      else (followsTheSkill && !isOnce ? onEachTarget : onceACast).push(effect);
    }
    if (hits) return { onEachTarget, onceACast, triggers };
    // Its damage effects are then its hits, and are worked out first so that the rest can name their damage.
    const damageFirst = (a: Effect, b: Effect): number => Number(b.kind === "damage") - Number(a.kind === "damage");
    return { onEachTarget: onEachTarget.sort(damageFirst), onceACast: onceACast.sort(damageFirst), triggers };
  }
}
