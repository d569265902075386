import { expect, test } from "vitest";
import { finish } from "../../src/core/work";
import { taskNamed } from "../../src/families/catalog";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { skillResults, unitResults } from "../../src/families/fight/engine/report";
import { joinTallies, tallyRuns } from "../../src/families/fight/engine/tally";
import { readTeams } from "../../src/families/fight/engine/terms";
import { runMatch } from "../../src/families/fight/simulate";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { TaskRunner } from "../../src/runtime/workers/runner";
import { randomSetup } from "./random-kits";

const seeds = (count: number) => [...Array(Number(process.env.CRITSHEET_FUZZ_RUNS ?? count)).keys()];
const tiesOf = (seed: number) => (seed % 2 ? "in_order" : "together");

function matchOf(setup, settings = {}) {
  const model = modelOfSetup({ ...setup, settings: { ...setup.settings, ...settings } });
  return { model, teams: readTeams(model) };
}

/** By the `team` column, so that row order also decides which team is the first. */
function inTeams(seed: number, teams = 2) {
  const setup = randomSetup(seed, true);
  const units = setup.units.map((unit, at) => ({ ...unit, team: at < 4 ? `t${at % teams}` : undefined }));
  return { ...setup, units, settings: { ...setup.settings, ties: tiesOf(seed) } };
}

function digitsOf(match, tally) {
  return [...unitResults(match, tally), ...skillResults(match, tally)].map((row) => JSON.stringify(row)).sort();
}

const MIRROR = "u0, u1, u2 vs u0, u1, u2";

test("a mirror match of random kits is even to the last point of HP, when nothing is left to chance", () => {
  for (const seed of seeds(100)) {
    const arena = new Arena(matchOf(randomSetup(seed, false), { teams: MIRROR }));
    arena.play(0);
    const [one, other] = arena.sides.map(({ members }) =>
      members.map(({ unit, hp }) => `${unit.row.id} ${hp.toFixed(6)}`),
    );
    expect([seed, arena.chance.hasDrawn, arena.winner, one]).toEqual([seed, false, -1, other]);
  }
});

test("with luck, and with ties in order, it is even within the error", () => {
  for (const seed of seeds(8)) {
    const arena = new Arena(matchOf(randomSetup(seed, true), { teams: MIRROR, ties: tiesOf(seed), fight_length: 200 }));
    const wins = [0, 0];
    for (let run = 0; run < 200; run++) wins[(arena.play(run), arena.winner)]++;
    expect(Math.abs(wins[0] - wins[1]), `seed ${seed}`).toBeLessThanOrEqual(4 * Math.sqrt(wins[0] + wins[1]));
  }
});

test("the order of their rows changes no digit", () => {
  for (const seed of seeds(12)) {
    const setup = inTeams(seed, 2 + (seed % 3));
    const turned = Object.entries(setup).map(([name, rows]) => [name, Array.isArray(rows) ? rows.toReversed() : rows]);
    const [one, other] = [setup, Object.fromEntries(turned)].map((each) => {
      const match = matchOf(each);
      return digitsOf(match, finish(tallyRuns(new Arena(match), 1, 6)));
    });
    expect(other, `seed ${seed}`).toEqual(one);
  }
});

test("nor does who plays which runs, or what they played before", () => {
  for (const seed of seeds(12)) {
    const match = matchOf(inTeams(seed, 2 + (seed % 3)));
    const used = new Arena(match);
    const [third, second, first] = [7, 4, 1].map((from) => finish(tallyRuns(used, from, from + 3)));
    const [fresh, ...later] = [1, 4, 7].map((from) => finish(tallyRuns(new Arena(match), from, from + 3)));
    expect(joinTallies(first, [second, third]), `seed ${seed}`).toEqual(joinTallies(fresh, later));
  }
});

test("nor does the number of workers", async () => {
  const start = (events) => {
    const runner = new TaskRunner(taskNamed, (report) => events.report(structuredClone(report)));
    return { send: (order) => runner.receive(structuredClone(order)), terminate: () => runner.stop() };
  };
  const match = matchOf(inTeams(1), { runs: 2000 });
  const play = async (size) => digitsOf(match, await runMatch(match, { pool: new WorkerPool({ size, start }) }));
  expect(await play(3)).toEqual(await play(1));
});

test("their log accounts for every point of HP, and shows every mechanic", () => {
  const seen = new Set();
  for (const seed of seeds(100)) {
    const [arena, hp] = [new Arena(matchOf(inTeams(seed, 2 + (seed % 3)))), new Map()];
    for (const { event, outcome, target, amount, absorbed, waste, change, hp: after } of arena.replay(seed)) {
      seen.add(event).add(outcome);
      if (after === undefined) continue;
      const [before, healed] = [hp.get(target) ?? 0, amount - waste];
      const gains = { start: after, summon: after, leave: -before, max_hp: change, heal: healed, revive: healed };
      const stated = event === "damage" ? absorbed + waste - amount : (gains[event] ?? 0);
      hp.set(target, before + stated);
      if (Math.abs(change - stated) + Math.abs(before + stated - after) > 1e-6)
        throw new Error(`${seed}: ${event} on ${target}`);
    }
    for (const { name, hpShown, isAlive, side } of arena.state.fighters.filter(({ isMortal }) => isMortal)) {
      const isListed = (fighters) => fighters.filter((each) => each.name === name).length;
      expect([seed, isAlive === 1, isListed(side.allies), isListed(side.members)]).toEqual([
        seed,
        hpShown > 0,
        +isAlive,
        +isAlive,
      ]);
      expect(hp.get(name)).toBeCloseTo(hpShown, 6);
    }
  }
  const events = "summon leave revive skip cooldown advance resist spend interrupt free proc taunted invulnerable";
  expect([...seen]).toEqual(expect.arrayContaining(events.split(" ")));
});
