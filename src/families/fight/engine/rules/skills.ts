import { badInput } from "../problems";
import * as combat from "../../../../core/fields/combat";
import type { NumberField } from "../../../../core/fields/field";
import * as fields from "../fields";
import { Amount } from "./formulas";
import { ON, type Trigger } from "./choices";
import { readAim, readEffect, readKind, readTrigger, refuseTrigger, resourceKey, usualSide } from "./effects";
import { HitRule } from "./hit-rule";
import { Triggers, type Aim, type Effect, type Skill } from "./records";
import type { Row } from "./row";
import type { Rulebook } from "./rulebook";
import { statIndex } from "./stats";
import type { Unit } from "./unit";

const OF_A_SKILL: readonly Trigger[] = ["cast", "hit", "crit", "kill"];

/** Whether the skill's cell, or else its caster, gives the field anything but 0. */
function gives(book: Rulebook, row: Row, unit: Unit | undefined, field: NumberField): boolean {
  const cell = book.formulas.cell(row, field);
  return cell ? cell.constant !== 0 : (unit?.profile.values[statIndex(field)] ?? 0) !== 0;
}

function hasHit(book: Rulebook, row: Row, unit: Unit): boolean {
  const has = (field: NumberField): boolean => gives(book, row, unit, field);
  const hasOwn = (field: NumberField): boolean => gives(book, row, undefined, field);
  if (hasOwn(combat.FLAT) || hasOwn(combat.TRUE_DMG)) return true;
  if (!has(combat.MULT)) return false;
  if (unit.mentions(combat.ATK) || hasOwn(combat.ATK) || has(combat.FLAT) || has(combat.TRUE_DMG)) return true;
  if (!hasOwn(combat.MULT)) return false;
  throw badInput("missing", { subject: unit.row.subject(combat.ATK), name: combat.ATK.name });
}

const ON_THE_HOLDER: Aim = { side: "holder", pick: "first", most: undefined };

/** A skill row's damage over time, as a status of its own. */
function readDot(book: Rulebook, row: Row, unit: Unit): Skill["dot"] {
  if (!gives(book, row, unit, combat.DOT_MULT)) return undefined;
  if (!gives(book, row, unit, combat.DOT_DURATION)) {
    throw badInput("dotNeedsDuration", { subject: row.subject(combat.DOT_MULT) });
  }
  const term = (field: NumberField): Amount => book.formulas.stat(row, field);
  const triggers = new Triggers();
  triggers.add(ON.tick, {
    row,
    index: book.indexOf(row),
    kind: "damage",
    aim: ON_THE_HOLDER,
    amount: new Amount(0),
    chance: undefined,
    when: undefined,
    icd: undefined,
    isHit: false,
    isDirect: false,
    lasts: false,
    isWatched: false,
    growsWithStacks: true,
    hit: new HitRule({ ...book.hitContext, row, form: "dot" }),
    status: undefined,
    stat: -1,
    mode: "flat",
    custom: undefined,
  });
  const status = {
    index: book.indexOf(triggers),
    id: row.id,
    kind: "status" as const,
    row,
    duration: term(combat.DOT_DURATION),
    tick: term(combat.DOT_INTERVAL),
    mostStacks: term(combat.DOT_STACKS),
    reapply: row.choice(combat.DOT_REAPPLY) ?? unit.values.choice(combat.DOT_REAPPLY),
    control: undefined,
    isLive: false,
    triggers,
  };
  return { status, chance: term(combat.DOT_CHANCE) };
}

function readEffects(book: Rulebook, row: Row, aim: Aim): Pick<Skill, "onEachTarget" | "onceACast" | "triggers"> {
  const [onEachTarget, onceACast, triggers]: [Effect[], Effect[], Triggers] = [[], [], new Triggers()];
  for (const effectRow of book.effectsOf(row, fields.EFFECTS)) {
    refuseTrigger(effectRow, row, OF_A_SKILL);
    const trigger = readTrigger(effectRow);
    const side = usualSide(readKind(book, effectRow), aim.side !== "enemies");
    const effect = readEffect(book, effectRow, { side, isDirect: trigger === undefined });
    const { side: goesTo, pick, most } = effect.aim;
    const followsTheSkill = goesTo === "other" || (goesTo === aim.side && pick === "first" && !most);
    if (trigger) triggers.add(ON[trigger], effect);
    else (followsTheSkill ? onEachTarget : onceACast).push(effect);
  }
  // Its damage comes first, so that the rest can name it. The order in which they land is not theirs to choose.
  const damageFirst = (a: Effect, b: Effect): number => Number(b.kind === "damage") - Number(a.kind === "damage");
  return { onEachTarget: onEachTarget.sort(damageFirst), onceACast: onceACast.sort(damageFirst), triggers };
}

/** Without a unit, the row is only checked. */
export function readSkill(book: Rulebook, row: Row, unit: Unit | undefined): Skill {
  const { formulas } = book;
  const aim = readAim(book, row, "enemies");
  const term = (field: NumberField): Amount => formulas.stat(row, field);
  for (const field of fields.STAT_FIELDS) formulas.amount(row, field);
  const price = {
    cost: term(fields.COST),
    cast: term(combat.CAST),
    interval: term(combat.INTERVAL),
    cooldown: term(combat.COOLDOWN),
    hits: term(combat.HITS),
    magazine: term(combat.MAGAZINE),
    reload: term(combat.RELOAD),
  };
  const attacker = aim.side === "enemies" ? unit : undefined;
  const dot = attacker && readDot(book, row, attacker);
  const hits = attacker && (dot !== undefined || hasHit(book, row, attacker));
  return {
    index: book.indexOf(row),
    id: row.id,
    kind: "skill",
    row,
    aim,
    splits: row.flag(fields.SPLIT),
    when: formulas.condition(row),
    resource: formulas.glossary.resources.indexOf(resourceKey(row.text(fields.RESOURCE))),
    price,
    priceVaries: Object.values(price).some(({ reads }) => reads !== 0),
    hit: hits ? new HitRule({ ...book.hitContext, row, form: "skill" }) : undefined,
    dot,
    ...readEffects(book, row, aim),
  };
}
