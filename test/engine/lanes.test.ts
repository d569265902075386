import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Values } from "../../src/core/fields/values";
import { lanePlayer } from "../../src/families/skill/engine/simd/lane-player";
import { ScalarPlayer, Tally } from "../../src/families/skill/engine/fight-player";
import { meanOfCast, readSkill } from "../../src/families/skill/engine/model";
import { landingTime } from "../../src/families/skill/engine/timing";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { settingsOf } from "../../src/runtime/batches/mapping";
import { bind } from "../../src/tables/bind";
import { evaluate } from "../support/evaluate";

const chance = fc.constantFrom("0", "0", "0.05", "0.3", "0.5", "1");
const rows = fc.record({
  atk: fc.constantFrom("100", "1234.5"),
  flat: fc.constantFrom("0", "2d4"),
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
  dot_reapply: fc.constantFrom("refresh", "refresh", "stack", "independent"),
});
const plans = fc.tuple(rows, fc.nat(70), fc.string()).map(([row, casts, seed]) => {
  const skill = readSkill(new Values(bind({ vocabulary: COMBAT, settings: settingsOf(Object.entries(row)) }).inputs));
  return { skill, seed, casts, length: landingTime(skill.timing, casts), origin: meanOfCast(skill) };
});

function fightOf(player, run) {
  const tally = new Tally();
  player.play(run, tally);
  return tally;
}

afterEach(() => vi.unstubAllGlobals());

test("four lanes give the bits of the scalar player, also when two rows take turns", () => {
  fc.assert(
    fc.property(plans, plans, fc.nat(9_999_990), (one, other, firstRun) => {
      const twins = [one, other].map((plan) => [lanePlayer(plan), new ScalarPlayer(plan)]);
      for (let run = firstRun; run < firstRun + 6; run++) {
        const [lanes, scalar] = twins[Number(run % 3 === 0)];
        expect(fightOf(lanes, run)).toEqual(fightOf(scalar, run));
      }
    }),
    { numRuns: 400 },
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
