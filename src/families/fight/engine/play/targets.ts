// Whom a skill or an effect is aimed at.
import { HOLDS } from "../rules/choices";
import type { Aim } from "../rules/records";
import type { EffectContext, Fighter } from "./fighter";
import { firstOf } from "./lists";
import type { FightState } from "./state";

function allyConcerned({ caster, other, third }: EffectContext): Fighter | undefined {
  if (third?.isAlive && third.side === caster.side) return third;
  if (other?.isAlive && other.side === caster.side) return other;
  const { allies } = caster.side;
  return allies[0] === caster ? (allies[1] ?? caster) : allies[0];
}

/** Those of its wave, but first any whose death or revival this is about. */
function deadAllies({ caster: { side }, other, third }: EffectContext): Fighter[] {
  const ofWave = side.roster.filter(({ unit }) => unit.row.wave === side.wave);
  return [...new Set([third, other, ...ofWave])].filter((each): each is Fighter => each?.side === side && each.isDead);
}

/** What goes to all allies chooses no one, and so may still save one who has fallen in this instant. */
function candidatesOf(state: FightState, { side, pick, most }: Aim, context: EffectContext): readonly Fighter[] {
  const own = context.caster.side;
  if (side === "enemies") return state.lineup.enemiesOf(own);
  if (pick === "dead") return deadAllies(context);
  return pick === "all" && !most ? own.members : own.allies;
}

/** The lower, the sooner it is picked. Without a formula, an enemy ranks by the HP that it has left, and an ally by the share. */
function rankOf(fighter: Fighter, { side, pick, by }: Aim, context: EffectContext): number {
  let rank = side === "enemies" ? fighter.hp : fighter.hpShare;
  if (by !== undefined) {
    const { target } = context;
    context.target = fighter;
    rank = by.at(context);
    context.target = target;
  }
  return pick === "lowest" ? rank : -rank;
}

function bestRanked(candidates: readonly Fighter[], aim: Aim, context: EffectContext): Fighter | undefined {
  let best = firstOf(candidates);
  let least = Infinity;
  for (let index = 0; index < candidates.length; index++) {
    const rank = rankOf(candidates[index] as Fighter, aim, context);
    if (rank >= least) continue;
    best = candidates[index];
    least = rank;
  }
  return best;
}

function pickAmong(candidates: readonly Fighter[], aim: Aim, context: EffectContext): Fighter | undefined {
  const { pick } = aim;
  if (pick === "random") return context.caster.luck.oneOf(candidates);
  return pick === "lowest" || pick === "highest" ? bestRanked(candidates, aim, context) : firstOf(candidates);
}

function taunter(state: FightState, aim: Aim, context: EffectContext): Fighter | undefined {
  const taunters = candidatesOf(state, aim, context).filter(({ controls }) => (controls & HOLDS.taunt) !== 0);
  const { other } = context;
  return aim.pick === "first" && other && taunters.includes(other) ? other : pickAmong(taunters, aim, context);
}

function firstEnemy(state: FightState, aim: Aim, context: EffectContext): Fighter | undefined {
  const forced = state.taunts > 0 && aim.heedsTaunts ? taunter(state, aim, context) : undefined;
  if (forced) return forced;
  if (aim.pick === "first") return state.lineup.enemyConcerned(context);
  if (aim.pick === "random") return state.lineup.randomEnemy(context.caster);
  const concerned = aim.pick === "all" ? state.lineup.enemyConcerned(context) : undefined;
  return concerned?.isStanding ? concerned : pickAmong(candidatesOf(state, aim, context), aim, context);
}

/** Most rows aim at their holder, at the other party, or at the enemy that is concerned. */
export function firstTarget(state: FightState, aim: Aim, context: EffectContext): Fighter | undefined {
  if (aim.isAtHolder) return context.holder;
  if (aim.isAtOther && context.other !== undefined && context.other.isAlive) return context.other;
  return aim.isAtFirstEnemy && state.taunts === 0
    ? state.lineup.enemyConcerned(context)
    : pickedTarget(state, aim, context);
}

function pickedTarget(state: FightState, aim: Aim, context: EffectContext): Fighter | undefined {
  const { side, pick } = aim;
  if (side === "enemies") return firstEnemy(state, aim, context);
  if (side === "other") return (context.skill?.aim.pick === "dead" && context.other) || context.holder;
  if (side === "caster") return context.caster;
  const concerned = pick === "first" || pick === "all" ? allyConcerned(context) : undefined;
  return pick === "first" || concerned?.isStanding
    ? concerned
    : pickAmong(candidatesOf(state, aim, context), aim, context);
}

/** `first` and the others that an aim at several takes. */
export function allTargets(state: FightState, aim: Aim, context: EffectContext, first: Fighter): readonly Fighter[] {
  const candidates = candidatesOf(state, aim, context);
  const most = aim.most ? Math.max(1, Math.round(aim.most.at(context))) : Infinity;
  const takesAll = most >= candidates.length && (first.isStanding || most === Infinity);
  return takesAll ? candidates : someOf(candidates, most, aim, context, first);
}

function someOf(
  candidates: readonly Fighter[],
  most: number,
  aim: Aim,
  context: EffectContext,
  first: Fighter,
): Fighter[] {
  const others = candidates.filter((fighter) => fighter !== first);
  if (aim.pick === "lowest" || aim.pick === "highest") {
    const ranks = new Map(others.map((fighter) => [fighter, rankOf(fighter, aim, context)]));
    others.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) || 0);
  }
  if (aim.pick !== "random") return [first, ...others.slice(0, most - 1)];
  const drawn = [first];
  while (drawn.length < most && others.length > 0) {
    drawn.push(...others.splice(context.caster.luck.placeAmong(others.length), 1));
  }
  return drawn;
}
