import { badInput } from "../problems";
import { rounded } from "../../../damage/engine/rounding";
import { SHORTEST_TIME } from "../../../../core/fields/field";
import { ON } from "../rules/choices";
import { OUTCOME, type HitRule } from "../rules/hit-rule";
import { KINDS } from "../rules/kinds";
import type { CustomBehaviour, Effect, Status, Triggers } from "../rules/records";
import type { Fighter, Held } from "./fighter";
import { STAGE, type Cue, type Impact } from "./queues";
import type { Stage } from "./stage";
import { allTargets, firstTarget, takesSeveral } from "./targets";

// Everything here works out what will happen, from the scene, and queues it. Nothing here changes a fighter's HP,
// stats or statuses, so the order in which units are visited cannot matter.

export function hasLanded(outcome: number): boolean {
  return outcome < 0 || outcome > OUTCOME.parry;
}

/** One hit on the scene's target. Without a roll it always lands, and has no spread. */
export function queueDamage(
  stage: Stage,
  rule: HitRule,
  effect: Effect | undefined,
  rolls: boolean,
  stacks: number,
): Impact {
  const { scene } = stage;
  const known = rule.prepare(scene);
  const impact = stage.impacts.add(STAGE.damage, scene, effect, 0);
  let outcome = -1;
  let factor = scene.share;
  if (rolls) {
    const { luck } = scene.caster;
    const odds = rule.odds(known);
    const place = odds.picker ? luck.outcomes.pick(odds.picker) : 0;
    outcome = place >= odds.firstAfterCrit && luck.rollsCrit(odds) ? OUTCOME.crit : (odds.outcomes[place] ?? 0);
    if (odds.spread > 0) factor *= 1 + odds.spread * (2 * luck.spreads.uniform() - 1);
  }
  impact.outcome = outcome;
  impact.skill = scene.skill;
  if (!hasLanded(outcome)) return impact;
  const { steps, rounding } = rule.landed(known, rolls ? outcome : OUTCOME.hit);
  const exact = steps.scaled * factor + steps.fixed * scene.share;
  impact.amount = stacks * (rounding === "none" ? exact : rounded(exact, rounding));
  impact.steps = steps;
  impact.factor = factor * stacks;
  return impact;
}

export function queueStatus(stage: Stage, status: Status, effect: Effect | undefined, stacks: number): void {
  const { scene } = stage;
  const duration = status.duration ? status.duration.at(scene) : Infinity;
  if (duration <= 0) return;
  const impact = stage.impacts.add(STAGE.status, scene, effect, stacks);
  impact.status = status;
  impact.stats = scene.stats;
  impact.damage = effect?.isDirect && scene.target.lastHitBy === scene.cast ? scene.target.lastHitFor : scene.damage;
  impact.duration = duration;
  impact.interval = status.tick ? Math.max(status.tick.at(scene), SHORTEST_TIME) : Infinity;
  impact.mostStacks = (status.mostStacks && Math.max(0, Math.round(status.mostStacks.at(scene)))) || Infinity;
}

function queueCustom(stage: Stage, effect: Effect, custom: CustomBehaviour, amount: number): void {
  const { scene, impacts } = stage;
  const { target, caster } = scene;
  for (const action of custom.act({ amount, value: (formula) => custom.formula(formula).at(scene) })) {
    scene.target = action.to === "caster" ? caster : target;
    if (action.kind === "status") queueStatus(stage, custom.status(action.status), effect, 1);
    else if (["damage", "heal", "shield"].includes(action.kind) && action.amount >= 0 && action.amount < Infinity) {
      const impact = impacts.add(STAGE[action.kind], scene, effect, action.amount);
      [impact.outcome, impact.steps, impact.skill] = [-1, undefined, scene.skill];
    } else
      throw badInput("badAction", { subject: effect.row.subject(KINDS), kind: action.kind, amount: action.amount });
  }
}

function queueEffect(stage: Stage, effect: Effect): void {
  const { scene, impacts } = stage;
  const { kind } = effect;
  const stacks = effect.growsWithStacks ? scene.stacks : 1;
  if (kind === "damage") {
    const { amount } = queueDamage(stage, effect.hit as HitRule, effect, effect.isHit, stacks);
    if (effect.isDirect && !scene.skill?.hit) scene.noteHit(amount);
    return;
  }
  const amount = effect.amount.at(scene);
  switch (kind) {
    case "heal":
      return void impacts.add(STAGE.heal, scene, effect, Math.max(0, amount) * stacks * scene.share);
    case "resource":
      return void impacts.add(amount < 0 ? STAGE.drain : STAGE.gain, scene, effect, amount * stacks);
    case "modify":
      return void impacts.add(STAGE.modify, scene, effect, amount);
    case "shield":
      return void impacts.add(STAGE.shield, scene, effect, Math.max(0, amount) * stacks * scene.share);
    case "dispel":
      return void impacts.add(STAGE.dispel, scene, effect, Math.max(0, amount));
    case "status":
      if (amount > 0) queueStatus(stage, effect.status as Status, effect, Math.max(1, Math.round(amount)));
      return;
    case "custom":
      return queueCustom(stage, effect, effect.custom as CustomBehaviour, amount * stacks * scene.share);
    default:
      return kind satisfies never;
  }
}

function fireAt(stage: Stage, effect: Effect, target: Fighter): boolean {
  const { scene } = stage;
  const { when, chance } = effect;
  // The enemy concerned may have just fallen, and an internal cooldown is not spent on it.
  if (!target.isAlive || (effect.icd && target.hp <= 0 && target.side !== scene.caster.side)) return false;
  scene.target = target;
  const holds = when === undefined || when.at(scene) !== 0;
  if (!holds && !effect.isWatched) return false;
  if (chance && !scene.holder.luck.passes(chance.at(scene), effect.index, effect.row)) return false;
  if (holds) queueEffect(stage, effect);
  else stage.impacts.add(STAGE.modify, scene, effect, 0);
  return true;
}

/** Finds an effect's targets, and queues it for those that pass its condition and its chance. */
function fire(stage: Stage, effect: Effect, splits: boolean): void {
  const { scene, clock } = stage;
  const { aim, icd, index } = effect;
  const { procsAt } = scene.holder;
  if (icd && (procsAt[index] ?? 0) > clock.due) return;
  const first = firstTarget(aim, scene);
  if (!first) return;
  let hasFired = false;
  if (!takesSeveral(aim)) hasFired = fireAt(stage, effect, first);
  else {
    const targets = allTargets(aim, scene, first);
    if (splits) scene.share = 1 / targets.length;
    for (const target of targets) hasFired = fireAt(stage, effect, target) || hasFired;
    if (splits) scene.share = 1;
  }
  if (!hasFired) return;
  if (scene.held?.status.kind === "passive") scene.account.casts++;
  if (!icd) return;
  while (procsAt.length <= index) procsAt.push(0);
  procsAt[index] = clock.after(icd.at(scene));
}

export function fireEach(stage: Stage, effects: readonly Effect[], splits = false): void {
  for (let index = 0; index < effects.length; index++) fire(stage, effects[index] as Effect, splits);
}

export function fireAll(stage: Stage, triggers: Triggers, trigger: number): void {
  fireEach(stage, triggers.byTrigger[trigger] as Effect[]);
}

function fireOnCue(stage: Stage, triggers: Triggers, cue: Cue): void {
  const { scene } = stage;
  const isAboutAHit = cue.trigger === ON.hit || cue.trigger === ON.crit || cue.trigger === ON.struck;
  scene.other = cue.other;
  if (isAboutAHit || scene.held?.status.kind !== "status") scene.damage = cue.damage;
  fireAll(stage, triggers, cue.trigger);
}

/** Fires what waits for a cue. */
export function answer(stage: Stage, cue: Cue): void {
  const { scene } = stage;
  const { trigger, holder, held, skill } = cue;
  if (held) {
    if (held.hasEnded && trigger === ON.start) return;
    scene.forStatus(held, !held.status.isLive);
    return fireAll(stage, held.status.triggers, trigger);
  }
  if (skill && (skill.triggers.mask >> trigger) & 1) {
    scene.forSkill(holder, skill, holder.ledger.of(skill));
    fireOnCue(stage, skill.triggers, cue);
  }
  for (let index = 0; index < holder.held.length; index++) {
    const each = holder.held[index] as Held;
    if (((each.triggerMask >> trigger) & 1) === 0) continue;
    scene.forStatus(each, false);
    fireOnCue(stage, each.status.triggers, cue);
  }
}
