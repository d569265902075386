import { expect, test } from "vitest";
import { teamFigure } from "../../src/families/fight/engine/figures";
import { readTeams } from "../../src/families/fight/engine/terms";
import { runMatch } from "../../src/families/fight/simulate";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { WorkerPool } from "../../src/runtime/workers/pool";

/** A hero with 100 attack meets three waves of one imp, which has 200 HP and 50 attack. */
async function againstWaves(hero, settings = {}) {
  const imps = [1, 2, 3].map((wave) => ({ id: `imp${wave}`, team: 2, hp: 200, atk: 50, skills: "hit" }));
  const units = [{ id: "hero", team: 1, atk: 100, skills: "hit", ...hero }, ...imps];
  const flat = modelOfSetup({ units, skills: [{ id: "hit" }], settings });
  const model = { ...flat, units: flat.units.map((unit, index) => ({ ...unit, wave: index || 1 })) };
  const tally = await runMatch({ model, teams: readTeams(model) }, { pool: new WorkerPool() });
  const [left, impsLeft] = [0, 1].map((team) => teamFigure(tally, team, "hpLeft"));
  return { winner: tally.winners[0], time: tally.time.mean, left, impsLeft, wave: teamFigure(tally, 1, "wave") };
}

test("a wave enters as the last falls, is busy for its interval, and meets the HP that is left", async () => {
  const expected = { winner: 0, left: { value: 0.7, error: 0 }, wave: { value: 3 } };
  expect(await againstWaves({ hp: 1000 })).toMatchObject({ ...expected, time: 5 });
  expect(await againstWaves({ hp: 1000 }, { clock: "turns" })).toMatchObject({ ...expected, time: 6 });
});

test("a wave that never enters keeps its HP", async () => {
  expect(await againstWaves({ hp: 150 })).toMatchObject({ winner: 1, impsLeft: { value: 0.5 }, wave: { value: 2 } });
});

test("the HP left has an error where there is luck", async () => {
  const { left } = await againstWaves({ hp: 1000, dodge: 0.5 }, { runs: 2000 });
  expect(left.error).toBeGreaterThan(0);
  expect(Math.abs(left.value - 0.85)).toBeLessThan(2 * left.error);
});
