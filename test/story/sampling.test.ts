import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entropy, gini } from "../../src/families/story/engine/measures";
import { EXAMPLE_STORY } from "../../src/families/story/example-script";
import { evaluate, recordsOf } from "../support/evaluate";
import { call, column, example, PIER, storyOf, table } from "./helpers";
import { bruteForce, randomStory } from "./twin";

const TRUST = '"goal","trust"';

describe("GINI and ENTROPY", () => {
  test.each([
    ["=ENTROPY({270,2502,49,815,1364})", 1.7305, 3],
    ["=ENTROPY({407,2483,0,744,1366})", 1.7165, 3],
    ["=GINI({1,2,3,10})", 0.4375, 14],
    ['=GINI({0,"";0,8})', 0.75, 14],
    ["=GINI({0,0})", 0, 14],
    ["=ENTROPY(7)", 0, 14],
  ])("%s is %d", async (formula, value, digits) => expect(await evaluate(formula)).toBeCloseTo(value, digits));

  test("Gini is half the mean difference between two counts, over their mean", () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1 }), (counts) => {
      const differences = counts.flatMap((a) => counts.map((b) => Math.abs(a - b))).reduce((a, b) => a + b);
      expect(gini(counts)).toBeCloseTo(differences / (2 * counts.length * counts.reduce((a, b) => a + b)), 12);
    });
    fc.assert(property);
  });

  test.each([-2, "many", true])("%s is no count", async (cell) => {
    const { message } = await evaluate("=GINI(A1:A2)", { cells: [[1], [cell]] });
    expect(message).toContain(`counts (A2) is "${cell}"`);
  });
});

describe("measures", () => {
  test("of a small story", async () => {
    const [random, greedy, cover] = await table("SIM", PIER, '"goal","love"');
    expect(random).toMatchObject({ strategy: "random", runs: 5000, coverage: 0.8, trails: 5, unsampled: 1, stuck: 0 });
    expect(greedy).toMatchObject({ coverage: 0.6, trails: 2, len_min: 2, len_mean: 2, len_max: 2, unsampled: 2 });
    expect(greedy.warning).toBe(
      "Coverage is 60%, under 85%. Entropy is 0.999 bits, under 1.5. No path reached: truth, crown.",
    );
    expect(cover.strategy).toBe("cover");
  });

  test("agree with the endings and the edges, and Gini leaves out the edges not walked", async () => {
    const settings = `${TRUST},"strategy","greedy"`;
    const [row] = await table("SIM", example(), settings);
    const visits = await column("EDGES", example(), "visits", settings);
    expect(row.entropy).toBe(entropy(await column("ENDINGS", example(), "count", settings)));
    expect(row.gini).toBe(gini(visits.filter(Boolean)));
    expect(row.coverage).toBe(visits.filter(Boolean).length / visits.length);
    expect(row.len_mean).toBe(visits.reduce((a, b) => a + b) / 5000);
  });

  test("the mean length lies within its error of the true one", async () => {
    for (let seed = 0; seed < 30; seed++) {
      const story = randomStory(seed);
      const [row] = await table("SIM", story.cells, '"strategy=random; max_steps=8","columns","len_mean,len_err"');
      const { meanLength } = bruteForce(story, "random", 8);
      expect(Math.abs(row.len_mean - meanLength), `seed ${seed}`).toBeLessThan(2.5 * row.len_err + 1e-9);
    }
  });

  test("every one of 1,024 trails is told apart", async () => {
    const forks = Array.from({ length: 10 }, (_, n) => [`n${n}|left|n${n + 1}`, `n${n}|right|n${n + 1}`]).flat();
    const settings = '"strategy=random; runs=30000"';
    expect(await column("SIM", storyOf(...forks, "n10|||||end"), "trails", settings)).toEqual([1024]);
  });

  test("dead ends and paths at the step limit are counted", async () => {
    const story = storyOf("start||pit", "start||loop", "start||end", "pit", "loop||loop", "end|||||end");
    const columns = '"columns","stuck,dead_ends,too_long,len_max,warning"';
    const [row] = await table("SIM", story, `"strategy","random",${columns}`);
    const [ended] = await column("ENDINGS", story, "count");
    expect(row).toMatchObject({ stuck: 5000 - ended, too_long: row.stuck - row.dead_ends, len_max: 200 });
    expect(row.warning).toContain(`${row.dead_ends} path(s) met a dead end at: pit. ${row.too_long} path(s) hit`);
    const loop = (await table("EDGES", story)).at(-1);
    expect([loop.visits, loop.share]).toEqual([199 * row.too_long, row.too_long / 5000]);
  });

  test("an ending reached by the last allowed choice counts", async () => {
    expect(await column("ENDINGS", storyOf("a||b", "b||end", "end|||||end"), "count", '"max_steps",2')).toEqual([5000]);
  });
});

describe("strategies", () => {
  test("cover walks twenty doors in twenty paths, and random does not", async () => {
    const doors = Array.from({ length: 20 }, (_, n) => [`hall||room${n}`, `room${n}|||||room${n}`]).flat();
    const [random, , cover] = await column("SIM", storyOf(...doors), "coverage", '"runs",20');
    expect(cover).toBe(1);
    expect(random).toBeLessThan(1);
  });

  test("without a goal, greedy players go for all the variables, and the row says so", async () => {
    const [, unset] = await table("SIM", PIER);
    const [, sum] = await table("SIM", PIER, '"goal","love+clue"');
    expect(unset).toEqual({ ...sum, warning: expect.stringContaining(`${sum.warning} No goal is set`) });
  });

  test("a pure mix repeats the pure strategy", async () => {
    const mixes = await table("MIX", example(), TRUST);
    expect(mixes.map(({ runs }) => runs)).toEqual(Array(7).fill(3000));
    expect(mixes.slice(0, 3)).toEqual(await table("SIM", example(), `${TRUST},"runs",3000`));
  });

  test("drawing the strategy takes no luck from the choices", async () => {
    const noGains = example().map((row, index) => (index === 0 ? row : row.with(3, "").with(4, "")));
    const [random, mixed] = await table("MIX", noGains, '"mixes","R, RG"');
    expect({ ...mixed, strategy: "R" }).toEqual(random);
  });

  test("a mix may be spelt in several ways, or be a row of weights", async () => {
    const trails = await column(
      "MIX",
      example(),
      "trails",
      `${TRUST},"mixes","75/25/0; 3*random+greedy; 75%随机+25%贪心"`,
    );
    const byRows = await table("MIX", example(), `${TRUST},"mixes",{3,1,0;0,0,1}`);
    expect(trails).toEqual(Array(3).fill(byRows[0].trails));
    expect(byRows.map(({ strategy }) => strategy)).toEqual(["3/1/0", "0/0/1"]);
  });

  test("the seed changes the digits, and the order of the rows does not", async () => {
    const [header, first, ...rest] = example();
    const usual = await call("MIX", example(), TRUST);
    expect(await call("MIX", [header, first, ...rest.reverse()], TRUST)).toEqual(usual);
    expect(await call("MIX", example(), `${TRUST},"seed",2`)).not.toEqual(usual);
  });

  test("the targets can be moved", async () => {
    const [row] = await table("SIM", PIER, '"strategy=random; min_coverage=80%; min_entropy=1"');
    expect(row.warning).toBe("No path reached: crown.");
  });
});

describe("the example", () => {
  test("has over 50 edges and five endings, and only pure greed loses one", async () => {
    expect((await table("EDGES", example())).length).toBeGreaterThan(50);
    expect(await column("MIX", example(), "warning", TRUST)).toEqual(
      Array(7).fill("").with(1, "No path reached: The Truth."),
    );
    expect(await column("ENDINGS", example(), "verdict", `${TRUST},"strategy","greedy"`)).toEqual([
      ...Array(4).fill("seen"),
      "closed",
    ]);
  });

  test.each(["random", "greedy"])("is the same story in Chinese, under %s play", async (strategy) => {
    const english = await column("ENDINGS", example(), "exact", `${TRUST},"strategy","${strategy}"`);
    const chinese = recordsOf(await call("ENDINGS", example("zh"), `"goal=好感; lang=zh; strategy=${strategy}"`));
    expect(chinese.map((row) => row["精确概率"])).toEqual(english.map((chance) => expect.closeTo(chance, 12)));
  });

  test("is the file that the manual uses", () => {
    expect(readFileSync("assets/examples/story.csv", "utf8").trim()).toBe(EXAMPLE_STORY.en);
  });
});
