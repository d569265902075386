// Chooses who plays a skill's fights. For any one skill, all who can give the same bits.
import type { Probe } from "../../../core/random/probe";
import { ScalarPlayer, type FightPlan, type FightPlayer } from "./fight-player";
import { WoundingKiller, WoundingPlayer } from "./hp-left/wounding";
import { laneKiller, lanePlayer } from "./kernel/players";
import { ScalarKiller, type KillPlan, type KillPlayer } from "./kill-fights";
import { isCertain } from "./model";

/** With a `probe`, every roll goes through it. */
export function fightPlayer(plan: FightPlan, probe?: Probe): FightPlayer {
  const { skill } = plan;
  if (skill.byHpLeft) return new WoundingPlayer(plan, skill.byHpLeft, probe);
  return (probe || isCertain(skill) ? undefined : lanePlayer(plan)) ?? new ScalarPlayer(plan, probe);
}

export function killPlayer(plan: KillPlan, expectedHits: number, probe?: Probe): KillPlayer {
  const { skill } = plan;
  if (skill.byHpLeft) return new WoundingKiller(plan, skill.byHpLeft, probe);
  return (probe ? undefined : laneKiller(plan, expectedHits)) ?? new ScalarKiller(plan, probe);
}
