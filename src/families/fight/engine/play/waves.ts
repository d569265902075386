import { badInput } from "../problems";
import { answer } from "./firing";
import { landDamage, landHeal, landResource, landShield, resize } from "./health";
import { landModifier, reviewWatched } from "./modifiers";
import { STAGE, type Cue, type Impact } from "./queues";
import type { Stage } from "./stage";
import { landDispel, landStatus } from "./statuses";

/** A proc that repeats nine times in ten passes this once in 1e45 tries. */
const LONGEST_CHAIN = 1000;
/** A chain that branches is stopped by its size, long before its length. */
const WAVES_OF_ANY_SIZE = 4;
const LARGEST_LATE_WAVE = 20_000;

function land(stage: Stage, impact: Impact): void {
  switch (impact.stage) {
    case STAGE.damage:
      return landDamage(stage, impact);
    case STAGE.status:
      return landStatus(stage, impact);
    case STAGE.heal:
      return landHeal(stage, impact);
    case STAGE.modify:
      return landModifier(stage, impact);
    case STAGE.shield:
      return landShield(stage, impact);
    case STAGE.dispel:
      return landDispel(stage, impact);
    case STAGE.drain:
    case STAGE.gain:
      return landResource(stage, impact);
    default:
      return impact.stage satisfies never;
  }
}

function endlessChain({ impacts }: Stage): Error {
  const wave = impacts.items.slice(0, impacts.count).flatMap(({ effect }) => effect ?? []);
  const feeding = wave.filter(
    ({ isHit, kind }) => (isHit && kind === "damage") || kind === "status" || kind === "custom",
  );
  const rows = new Set((feeding.length > 0 ? feeding : wave).map(({ row }) => row));
  return badInput("endlessChain", { effects: [...rows].slice(0, 3).map(({ place }) => place) });
}

/** Lands all that is queued, then all that this sets off, and so on until nothing is left. */
export function settle(stage: Stage): void {
  const { impacts, cues } = stage;
  for (let wave = 0; ; wave++) {
    const { count } = impacts;
    if (count > 0 && (wave > LONGEST_CHAIN || (wave > WAVES_OF_ANY_SIZE && count > LARGEST_LATE_WAVE))) {
      throw endlessChain(stage);
    }
    impacts.order();
    for (let index = 0; index < count; index++) land(stage, impacts.items[index] as Impact);
    impacts.count = 0;
    stage.steps += count;
    if (stage.hasFallen || stage.hasRisen) stage.reviewStanding();
    if (cues.count === 0 && stage.watched.length > 0) reviewWatched(stage);
    if (stage.hasResized) resize(stage);
    if (stage.hasRisen) stage.reviewStanding();
    if (cues.count === 0) return;
    for (let index = 0; index < cues.count; index++) answer(stage, cues.items[index] as Cue);
    cues.count = 0;
  }
}
