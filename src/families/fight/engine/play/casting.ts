import { atLeast } from "../../../../core/tolerance";
import { READS } from "../rules/names";
import { ON } from "../rules/choices";
import type { Fighter } from "./fighter";
import { fireEach, hasLanded, queueDamage, queueStatus } from "./firing";
import type { Move } from "./move";
import type { Stage } from "./stage";
import { allTargets, firstTarget, takesSeveral } from "./targets";

/** A waiting unit looks this often a second at a condition that time alone can change. */
const LOOKS_A_SECOND = 10;

function isCastable(stage: Stage, fighter: Fighter, move: Move): boolean {
  const { scene } = stage;
  const { skill, account } = move;
  scene.other = undefined;
  const target = firstTarget(skill.aim, scene);
  if (!target) return false;
  move.target = scene.target = scene.other = target;
  if (move.pricedFor !== scene.stats) move.reprice(scene);
  if (fighter.silences > 0 && move.canBeSilenced) account.silenced++;
  else if (move.price.cost > 0 && !atLeast(fighter.resources[skill.resource] as number, move.price.cost))
    account.lackedCost++;
  else if (skill.when === undefined || skill.when.at(scene) !== 0) return true;
  else account.failedWhen++;
  return false;
}

/** The next time at which a skill that cannot be cast now might be, if nothing else happens. */
function nextLook({ clock, watchesClock }: Stage, { moves, stuns }: Fighter): number {
  if (stuns > 0 || clock.countsTurns) return Infinity;
  let next = Infinity;
  for (const { readyAt, skill } of moves) {
    if (readyAt > clock.due) next = Math.min(next, readyAt);
    else if (watchesClock || (skill.price.cost.reads | (skill.when?.reads ?? 0)) & READS.clock) {
      next = Math.min(next, Math.floor(clock.due * LOOKS_A_SECOND + 1) / LOOKS_A_SECOND);
    }
  }
  return next;
}

/** Picks the first skill that is ready, affordable and whose condition holds. If there is none, the unit waits. */
export function choose(stage: Stage, fighter: Fighter): boolean {
  const { clock, agenda } = stage;
  const { moves } = fighter;
  stage.scene.forCaster(fighter);
  for (let index = fighter.stuns > 0 ? moves.length : 0; index < moves.length; index++) {
    const move = moves[index] as Move;
    if (move.readyAt > clock.due || !isCastable(stage, fighter, move)) continue;
    fighter.casting = move;
    return true;
  }
  // Even in turns it looks again if it has no one to aim at, since the fallen may yet be healed in this instant.
  agenda.waiting[fighter.index] = Number(!clock.countsTurns || fighter.side.enemies.length === 0);
  agenda.decisions[fighter.index] = nextLook(stage, fighter);
  return false;
}

export function beginCast(stage: Stage, fighter: Fighter): void {
  const { clock, agenda } = stage;
  const { index, resources, casting: move } = fighter;
  if (!move) return;
  const { skill, target } = move;
  const { cost, cast, interval, cooldown, magazine, reload } = move.price;
  const busy = cast > interval ? cast : interval;
  if (cost > 0) resources[skill.resource] = Math.max(0, (resources[skill.resource] as number) - cost);
  const reloads = magazine > 0 && ++move.fired % magazine === 0;
  move.readyAt = clock.after(reloads ? Math.max(busy, cooldown) + reload : cooldown);
  move.startedAt = clock.now;
  move.account.casts++;
  fighter.freeAt = clock.after(busy);
  agenda.waiting[index] = 0;
  agenda.decisions[index] = clock.countsTurns ? Infinity : fighter.freeAt;
  agenda.landings[index] = clock.now + cast;
  stage.log?.add("cast", target, { unit: fighter.name, source: skill.id, amount: cost || undefined });
  stage.cues.raise(ON.cast, fighter, target, skill, 0);
}

/** The cost and the cooldown are spent. The unit is free once its interval has passed. */
export function interrupt(stage: Stage, fighter: Fighter): void {
  const { clock, agenda } = stage;
  const move = fighter.casting;
  if (!move) return;
  move.account.interrupted++;
  fighter.casting = undefined;
  fighter.freeAt = Math.min(fighter.freeAt, clock.after(Math.max(0, move.startedAt + move.price.interval - clock.now)));
  agenda.landings[fighter.index] = Infinity;
  if (!clock.countsTurns) agenda.decisions[fighter.index] = fighter.freeAt;
  stage.log?.add("interrupt", fighter, { unit: fighter.name, source: move.skill.id });
}

/** Leaves the damage of the skill's own hits in the scene. Its effects follow unless all of those fail to land. */
function strike(stage: Stage, { skill, price }: Move, target: Fighter): void {
  const { scene } = stage;
  const { hit, dot } = skill;
  let damage = 0;
  let landed = hit === undefined;
  scene.target = scene.other = target;
  scene.damage = 0;
  for (let left = price.hits; hit && left > 0; left--) {
    const impact = queueDamage(stage, hit, undefined, true, 1);
    if (!hasLanded(impact.outcome)) continue;
    landed = true;
    damage += impact.amount;
    if (dot && scene.caster.luck.passes(dot.chance.at(scene), skill.index, skill.row)) {
      scene.damage = impact.amount;
      queueStatus(stage, dot.status, undefined, 1);
      scene.damage = 0;
    }
  }
  if (hit) scene.noteHit(damage);
  if (landed && skill.onEachTarget.length > 0) fireEach(stage, skill.onEachTarget);
}

/** A cast whose enemy has fallen meanwhile finds another, if one stands. An ally may yet be saved by it. */
export function queueCast(stage: Stage, fighter: Fighter): void {
  const { scene } = stage;
  const move = fighter.casting;
  fighter.casting = undefined;
  stage.agenda.landings[fighter.index] = Infinity;
  if (!move) return;
  const { skill } = move;
  scene.forSkill(fighter, skill, move.account);
  scene.cast++;
  const aimedAt = move.target.isAlive ? move.target : undefined;
  const keepsIt = aimedAt?.isStanding || aimedAt?.side === fighter.side;
  const first = keepsIt ? aimedAt : (firstTarget(skill.aim, scene) ?? aimedAt);
  if (!first) return;
  if (takesSeveral(skill.aim)) {
    scene.target = first;
    const targets = allTargets(skill.aim, scene, first);
    let damage = 0;
    scene.share = skill.splits ? 1 / targets.length : 1;
    for (const target of targets) {
      strike(stage, move, target);
      damage += scene.damage;
    }
    scene.share = 1;
    scene.other = first;
    scene.damage = damage;
  } else strike(stage, move, first);
  if (skill.onceACast.length > 0) fireEach(stage, skill.onceACast, skill.splits);
}
