import { READS } from "../rules/names";
import { ON } from "../rules/choices";
import type { Effect } from "../rules/records";
import type { Fighter, Held } from "./fighter";
import { fireAll } from "./firing";
import { STAGE } from "./queues";
import type { Stage } from "./stage";
import { plan } from "./statuses";

/** Most ticks are one plain amount of damage or healing, which depends on nothing but two profiles and the stacks. */
function isRepeatable({ status }: Held, effects: readonly Effect[]): boolean {
  const effect = effects[0];
  if (!effect || effects.length > 1 || status.isLive) return false;
  if (effect.aim.side !== "holder" || effect.when || effect.chance || effect.icd || effect.isHit) return false;
  return effect.hit ? effect.hit.isSteady : effect.kind === "heal" && (effect.amount.reads & ~READS.targetStats) === 0;
}

function queueTick(stage: Stage, held: Held): void {
  const { scene, impacts } = stage;
  const { status, holder } = held;
  const effects = status.triggers.byTrigger[ON.tick] as Effect[];
  if (held.repeatsFor === holder.profile) {
    const effect = effects[0] as Effect;
    return impacts.repeat(effect.hit ? STAGE.damage : STAGE.heal, held, effect, scene);
  }
  scene.forStatus(held, !status.isLive);
  fireAll(stage, status.triggers, ON.tick);
  // A log takes the long way, since it wants each hit's steps.
  if (stage.log || !impacts.latest || !isRepeatable(held, effects)) return;
  held.repeatsFor = holder.profile;
  held.repeated = impacts.latest.amount;
}

export function queueTicks(stage: Stage, holder: Fighter): void {
  stage.steps += holder.held.length;
  for (let index = 0; index < holder.held.length; index++) {
    const held = holder.held[index] as Held;
    if (held.tickAt > stage.clock.due) continue;
    held.tickAt = held.start + (++held.ticks + 1) * held.interval;
    held.account.ticks++;
    queueTick(stage, held);
  }
  plan(stage, holder);
}
