import type { Aim } from "../rules/records";
import type { Fighter } from "./fighter";
import type { Scene } from "./scene";

/** The other party or the holder, if either is a living enemy of the caster; else the first enemy. */
export function enemyConcerned({ caster, other, holder }: Scene): Fighter | undefined {
  if (other?.isAlive && other.side !== caster.side) return other;
  return holder.isAlive && holder.side !== caster.side ? holder : caster.side.enemies[0];
}

function allyConcerned({ caster, other }: Scene): Fighter | undefined {
  if (other?.isAlive && other.side === caster.side) return other;
  const { allies } = caster.side;
  return allies[0] === caster ? (allies[1] ?? caster) : allies[0];
}

/** An enemy is low by the HP that it has left, and an ally by the share. */
function lowness(fighter: Fighter, { side }: Aim): number {
  return side === "enemies" ? fighter.hp : fighter.hpShare;
}

/** What goes to all allies chooses no one, and so may still save one who has fallen in this instant. */
function candidatesOf({ side, pick, most }: Aim, { caster }: Scene): readonly Fighter[] {
  if (side === "enemies") return caster.side.enemies;
  return pick === "all" && !most ? caster.side.members : caster.side.allies;
}

function randomIndex(caster: Fighter, count: number): number {
  return count > 1 ? Math.floor(caster.luck.targets.uniform() * count) : 0;
}

export function firstTarget(aim: Aim, scene: Scene): Fighter | undefined {
  const { side, pick } = aim;
  if (side === "other") return scene.other?.isAlive ? scene.other : scene.holder;
  if (side === "holder") return scene.holder;
  if (side === "caster") return scene.caster;
  const candidates = candidatesOf(aim, scene);
  if (pick === "first" || pick === "all") {
    const concerned = side === "enemies" ? enemyConcerned(scene) : allyConcerned(scene);
    return pick === "all" && !concerned?.isStanding ? candidates[0] : concerned;
  }
  if (pick === "random") return candidates[randomIndex(scene.caster, candidates.length)];
  let lowest = candidates[0];
  for (const fighter of candidates) if (lowest && lowness(fighter, aim) < lowness(lowest, aim)) lowest = fighter;
  return lowest;
}

export function takesSeveral({ side, pick, most }: Aim): boolean {
  return (pick === "all" || most !== undefined) && (side === "enemies" || side === "allies");
}

/** `first` and the others that an aim at several takes. */
export function allTargets(aim: Aim, scene: Scene, first: Fighter): readonly Fighter[] {
  const candidates = candidatesOf(aim, scene);
  const most = aim.most ? Math.max(1, Math.round(aim.most.at(scene))) : Infinity;
  if (most >= candidates.length && (first.isStanding || most === Infinity)) return candidates;
  const others = candidates.filter((fighter) => fighter !== first);
  if (aim.pick === "lowest") others.sort((a, b) => lowness(a, aim) - lowness(b, aim) || 0);
  if (aim.pick !== "random") return [first, ...others.slice(0, most - 1)];
  const drawn = [first];
  while (drawn.length < most && others.length > 0)
    drawn.push(...others.splice(randomIndex(scene.caster, others.length), 1));
  return drawn;
}
