import { describe, expect, test } from "vitest";
import { METHODS } from "../../src/families/luck/engine/model";
import { evaluate, recordsOf } from "../support/evaluate";
import { modelOf, sum } from "./helpers";
import { twinChance } from "./twins";

/** A 95% half-width is 1.96 standard errors, so this allows 4.9 of them. */
const HALF_WIDTHS = 2.5;

/** Means over every fight of a 100-damage attack a second whose crits double it, the fight ending when `isOver`. */
function meanOverFights(luck: string, isOver: (history: number[]) => boolean, figure: (history: number[]) => number) {
  const model = modelOf(0.2, { luck, ...(luck === "random" ? {} : { pity: 7 }) });
  const walk = (history: number[]): number => {
    if (isOver(history)) return figure(history);
    const chance = twinChance(model, history);
    return (chance > 0 ? chance * walk([...history, 1]) : 0) + (chance < 1 ? (1 - chance) * walk([...history, 0]) : 0);
  };
  return walk([]);
}

const damageOf = (history: number[]) => 100 * (history.length + sum(history));

describe.each([...METHODS, "p/2+streak/10"])("%s drives the crit roll", (luck) => {
  const settings = `0.2,2,0,"luck","${luck}"${luck === "random" ? "" : ',"pity",7'}`;

  test("in SIMDPS, for the mean and the spread", async () => {
    const stat = (name: string) => evaluate(`=SIMDPS(100,1,1,${settings},"fight_length",9,"stat","${name}")`);
    const overNine = (figure: (dps: number) => number) =>
      meanOverFights(
        luck,
        ({ length }) => length === 9,
        (history) => figure(damageOf(history) / 9),
      );
    const mean = overNine((dps) => dps);
    expect(Math.abs((await stat("dps")) - mean)).toBeLessThan(HALF_WIDTHS * (await stat("dps_err")));
    const [variance, fourth] = [2, 4].map((power) => overNine((dps) => (dps - mean) ** power));
    const standardError = Math.sqrt((fourth - variance ** 2) / 10_000);
    expect(Math.abs((await stat("dps_sd")) ** 2 - variance)).toBeLessThan(5 * standardError);
  });

  test("in SIMTTK", async () => {
    const stat = (name: string) => evaluate(`=SIMTTK(1000,100,1,1,${settings},"stat","${name}")`);
    const mean = meanOverFights(
      luck,
      (history) => damageOf(history) >= 1000,
      ({ length }) => length - 1,
    );
    expect(Math.abs((await stat("ttk")) - mean)).toBeLessThan(HALF_WIDTHS * (await stat("ttk_err")));
  });
});

test("pity alone forces crits in a simulator", async () => {
  expect(await evaluate('=SIMDPS(100,1,1,0.01,2,0,"pity",2,"fight_length",10,"stat","dps_min")')).toBe(150);
});

test("a table's luck column picks each row's method, and a stat called Luck is left alone", async () => {
  const spreads = async (first: string, second: string) => {
    const table = `{"id","atk","interval","crit_rate","Luck";"a",100,1,0.2,${first};"b",100,1,0.2,${second}}`;
    return recordsOf(await evaluate(`=SIM.TABLE(${table})`)).map((row) => row.dps_sd);
  };
  const [random, bag] = await spreads('"random"', '"bag"');
  expect(bag).toBe(0);
  expect(await spreads("15", "40")).toEqual([random, random]);
});
