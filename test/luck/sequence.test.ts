import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { METHODS } from "../../src/families/luck/engine/model";
import { evaluate, recordsOf } from "../support/evaluate";
import { modelOf, sum } from "./helpers";
import { isForced, streakOf, twinChance } from "./twins";

const critsOf = async (formula: string) =>
  recordsOf(await evaluate(formula))
    .map(({ crit }) => crit)
    .join("");

// Games test themselves against these. A failure here is never mended by changing a string.
describe("the frozen sequences", () => {
  test.each([
    ["0.2,40", "0001000001000100000000000011000110000000"],
    ['0.5,40,"seed",42', "1001000111010010101010010100101010101010"],
    ['0.2,40,"luck=random"', "0000000001100100000000000011000110000000"],
    ['0.2,40,"luck=pity; pity=10"', "0000000001110010000000001000110001100000"],
    ['0.2,40,"luck=dynamic; pity=10"', "0001000001000100000000010001100010000000"],
    ['0.2,40,"luck=mirror; pity=10"', "0001000101000000010000100010000100010000"],
    ['0.2,40,"luck=step; pity=10"', "1000000101100100000000010001100011000000"],
    ['0.2,40,"luck=prd; pity=10"', "0000000101000100000000010001100011000001"],
    ['0.2,40,"luck=bag; pity=10"', "0001000100100000001000001010000100000010"],
    ['0.2,40,"luck=even; pity=10"', "0001000101000100000000010001100011000001"],
  ])("DYNCRIT.SEQ(%s)", async (args, crits) => {
    expect(await critsOf(`=DYNCRIT.SEQ(${args})`)).toBe(crits);
  });

  test("a long fight ends on the same digits under every method and its defaults", async () => {
    const settings = [
      ...METHODS.map((luck) => `luck=${luck}`),
      "warm=50",
      "luck=step; clamp_low=none; clamp_high=none",
    ];
    const endings = settings.map(async (setting) => {
      const rows = recordsOf(await evaluate(`=DYNCRIT.SEQ(0.137,3000,"seed","长","${setting}")`));
      const critPlaces = sum(rows.map(({ attack, crit }) => attack * crit));
      return `${setting}: ${critPlaces} ${sum(rows.map(({ chance }) => chance))}`;
    });
    expect(await Promise.all(endings)).toMatchInlineSnapshot(`
      [
        "luck=random: 600068 411.0000000000013",
        "luck=pity: 625080 427.3970000000013",
        "luck=dynamic: 617796 371.44157121365464",
        "luck=mirror: 615880 434.2357938982199",
        "luck=step: 611592 403.7213260852662",
        "luck=prd: 622561 399.2085834983966",
        "luck=bag: 616252 397.2761096062106",
        "luck=even: 622570 399.3754906484543",
        "warm=50: 617991 372.80504282747995",
        "luck=step; clamp_low=none; clamp_high=none: 583288 398.8492265880207",
      ]
    `);
  });

  test("the manual prints them as they are", async () => {
    const manual = readFileSync(new URL("../../docs/luck.md", import.meta.url), "utf8");
    for (const luck of METHODS) {
      const crits = await critsOf(`=DYNCRIT.SEQ(0.2,40,"luck","${luck}"${luck === "random" ? "" : ',"pity",10'})`);
      expect(manual).toContain(`${luck.padEnd(9)}${crits}`);
    }
  });
});

test.each(METHODS)("a programmer can reproduce %s from seedrandom and the method's description", async (luck) => {
  const [model, random, history] = [modelOf(0.23, { luck, pity: 7 }), seedrandom("7"), [] as number[]];
  for (const row of recordsOf(await evaluate(`=DYNCRIT.SEQ(0.23,150,"luck","${luck}","pity",7,"seed",7)`))) {
    const chance = twinChance(model, history);
    const attack = history.push(Number(isForced(model, history) || random() < chance));
    const rate = sum(history) / attack;
    const [crit, streak, drift] = [history.at(-1), streakOf(history), Math.abs(rate - 0.23)];
    expect(row).toEqual({ attack, crit, chance: expect.closeTo(chance, 10), rate, drift, streak });
  }
});

test.each(METHODS.filter((luck) => luck !== "step"))("DYNCRIT gives the chances of %s's sequence", async (luck) => {
  const rows = recordsOf(await evaluate(`=DYNCRIT.SEQ(0.3,25,"luck","${luck}","pity",5)`));
  for (const [attacks, { chance }] of rows.entries()) {
    const history = rows.slice(0, attacks).map(({ crit }) => crit);
    const counts = [attacks, sum(history), streakOf(history)];
    expect(await evaluate(`=DYNCRIT(0.3,${counts},"luck","${luck}","pity",5)`)).toBe(chance);
  }
});

describe.each([
  ["coin", 0.5, 5, 0.45724],
  ["die", 1 / 6, 15, 0.14416],
])("the article's %s", (_, p, pity, overTwenty) => {
  test("keeps its guarantee over 10,000 throws, and ends where the chain says", async () => {
    const rows = recordsOf(await evaluate(`=DYNCRIT.SEQ(${p},10000,"pity",${pity})`));
    expect(Math.max(...rows.map(({ streak }) => streak))).toBe(pity - 1);
    // The method holds the count within a few crits of its mean; independent throws would stray by 40 or 50.
    const exact = await evaluate(`=DYNCRIT.RATE(${p},10000,"pity",${pity})`);
    expect(Math.abs(rows.at(-1)!.rate - exact) * 10_000).toBeLessThan(12);
    expect(p - exact).toBeGreaterThan(0);
    expect(p - exact).toBeLessThan(0.0015);
  });

  test("runs low over twenty throws, which even does not", async () => {
    expect(await evaluate(`=DYNCRIT.RATE(${p},20,"pity",${pity})`)).toBeCloseTo(overTwenty, 5);
    expect(await evaluate(`=DYNCRIT.RATE(${p},20,"pity",${pity},"luck","even")`)).toBe(p);
  });
});
