import { SIM, type CombatSettings, type SimTableRow } from "./declared";

/** The usual stats of a skill row. Those of time to kill are `null` without `hp`. */
export type SkillStats = Omit<SimTableRow, "id">;

/** Simulates one skill, and gives all the stats that SIMDPS and SIMTTK give one at a time. */
export async function simulateSkill(skill: CombatSettings): Promise<SkillStats> {
  const [row] = await SIM.TABLE([{ id: 1 }], skill);
  return Object.fromEntries(Object.entries(row ?? {}).filter(([name]) => name !== "id")) as SkillStats;
}
