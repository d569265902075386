import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Values } from "../../src/core/fields/values";
import { attempt } from "../../src/core/messages/problem";
import { ScalarPlayer, Tally } from "../../src/families/skill/engine/fight-player";
import { laneKiller, lanePlayer } from "../../src/families/skill/engine/kernel/players";
import { ScalarKiller } from "../../src/families/skill/engine/kill-fights";
import { meanOfCast, readSkill } from "../../src/families/skill/engine/model";
import { landingTime } from "../../src/families/skill/engine/timing";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { settingsOf } from "../../src/runtime/batches/mapping";
import { bind } from "../../src/tables/bind";
import { evaluate } from "../support/evaluate";

/** The first reads all three counts, and so soon leaves its table. The second fails on a streak of five. */
const FORMULAS = ["p+(p*attacks-crits+streak)/20", "p+0/(streak-5)"];
const chance = fc.constantFrom("0", "0", "0.05", "0.3", "0.5", "1");
const rows = fc.record({
  atk: fc.constantFrom("100", "1234.5", "3e12"),
  mult: fc.constantFrom("1", "1.15", "0.145"),
  round: fc.constantFrom("none", "floor", "round", "ceil"),
  luck: fc.constantFrom(..."random random pity dynamic mirror step prd bag even".split(" "), ...FORMULAS),
  cast: fc.constantFrom("0", "0.2"),
  flat: fc.constantFrom("0", "0", "2d4", "d40"),
  crit_flat: fc.constantFrom("0", "d3"),
  true_dmg: fc.constantFrom("0", "7"),
  interval: fc.constantFrom("1", "0.3"),
  magazine: fc.constantFrom("1", "4"),
  reload: fc.constant("1.5"),
  hits: fc.constantFrom("1", "3"),
  hit_rate: fc.constantFrom("1", "0.9", "0"),
  ...Object.fromEntries(
    ["spread", "crit_rate", "dodge", "block", "pierce", "dot_chance"].map((name) => [name, chance]),
  ),
  roll: fc.constantFrom("waterfall", "table"),
  order: fc.constantFrom("", "crit,miss", "pierce,dodge,block,crit"),
  dot_mult: fc.constantFrom("0", "0.2"),
  dot_duration: fc.constantFrom("3", "0.9"),
  dot_interval: fc.constantFrom("1", "0.3"),
  dot_reapply: fc.constantFrom("refresh", "extend", "pandemic", "ignore", "stack", "independent"),
  dot_stacks: fc.constantFrom("", "1", "3"),
});
const plans = fc
  .tuple(rows, fc.oneof(fc.nat(70), fc.nat(300)), fc.constantFrom("1", "other"))
  .map(([row, casts, seed]) => {
    const skill = readSkill(new Values(bind({ vocabulary: COMBAT, settings: settingsOf(Object.entries(row)) }).inputs));
    const midway =
      casts % 3 === 1 ? { casts: (casts + 2) / 3, time: landingTime(skill.timing, (casts - 1) / 3) } : undefined;
    return { skill, seed, casts, midway, length: landingTime(skill.timing, casts), origin: meanOfCast(skill) };
  });
/** Among the runs whose luck is kept, at their end, and far past them. */
const firstRuns = fc.oneof(fc.nat(9), fc.constant(9997), fc.nat(9_999_980));

function fightOf(player, run) {
  const tally = new Tally();
  return attempt(() => player.play(run, tally)) ?? tally;
}

/** Enough runs for a row to play three groups, since each learns from the last where to look for a death. */
function expectTwins(twins, firstRun, resultOf) {
  for (let run = firstRun; run < firstRun + 10; run++) {
    const [lanes, scalar] = twins[Number(run % 3 === 0)];
    expect(resultOf(lanes, run)).toEqual(resultOf(scalar, run));
  }
}

afterEach(() => vi.unstubAllGlobals());

test("the kernel gives the bits of the scalar player, also when two rows take turns", () => {
  fc.assert(
    fc.property(plans, plans, firstRuns, (one, other, firstRun) => {
      expectTwins(
        [one, other].map((plan) => [lanePlayer(plan), new ScalarPlayer(plan)]),
        firstRun,
        fightOf,
      );
    }),
    { numRuns: 600 },
  );
});

test("the kernel kills when the scalar player does, whatever it expects", () => {
  const kills = fc
    .tuple(
      plans.filter(({ skill }) => skill.dot?.reapply !== "independent"),
      fc.nat(90),
      fc.nat(150),
      fc.boolean(),
    )
    .map(([{ skill, seed, casts, length, origin }, blows, expectedHits, ticksOn]) => {
      // A whole number of mean casts, so that a certain row meets its target's HP to the last bit.
      const hp = [1, 2].map((times) => ({ value: times * (blows + 1) * (origin || 50), chance: 0.5 }));
      const plan = { skill, seed, casts, hp, length: ticksOn ? length : undefined };
      return () => [laneKiller(plan, expectedHits), new ScalarKiller(plan)];
    });
  fc.assert(
    fc.property(kills, kills, firstRuns, (one, other, firstRun) => {
      expectTwins([one(), other()], firstRun, (player, run) => attempt(() => [player.timeOf(run), player.casts]));
    }),
    { numRuns: 600 },
  );
});

test("a host without WebAssembly gives the same digits", async () => {
  const formula =
    '=SIM.TABLE({"id","atk","cd";"a",100,1},"crit_rate=20%; spread=10%; dot_mult=1; dot_chance=30%; dot_duration=4")';
  const withLanes = await evaluate(formula);
  vi.stubGlobal("WebAssembly", undefined);
  vi.resetModules();
  expect(await (await import("../support/evaluate")).evaluate(formula)).toEqual(withLanes);
});
