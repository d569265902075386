import { cellFunction } from "./internal/cell-functions";
import type { CombatSettings, SimTableRow } from "./types";

/** The usual stats of a skill row. Those of time to kill are `null` without `hp`. */
export type SkillStats = Omit<SimTableRow, "id">;

/** Simulates one skill, and gives all the stats that SIMDPS and SIMTTK give one at a time. */
export async function simulateSkill(skill: CombatSettings): Promise<SkillStats> {
  const [row] = (await cellFunction("SIM.TABLE")([{ id: 1 }], skill)) as SimTableRow[];
  return Object.fromEntries(Object.entries(row ?? {}).filter(([name]) => name !== "id"));
}
