import { describe, expect, test } from "vitest";
import { evaluate, recordsOf } from "../support/evaluate";
import { POOL, STORY } from "./tunables";

const array = (cells) => `{${cells.map((row) => row.map((cell) => JSON.stringify(cell ?? "")).join(",")).join(";")}}`;
const rowsOf = async (formula) => recordsOf(await evaluate(formula));

/** What a designer would type: the value in one row, under a header that is added if need be. */
function edited(cells, row, header, value, others = null) {
  const all = cells[0].includes(header) ? cells : cells.map((line, index) => [...line, index ? others : header]);
  return all.with(row, all[row].with(all[0].indexOf(header), value));
}

describe("a trial in a fight gives what the same edit would", () => {
  const TABLES = {
    units: [
      ["id", "hp", "str", "level", "crit%", "skills", "passives"],
      ["hero", 3000, 10, 2, 20, "slash,stab", "rage"],
      ["orc", 4000, 8, 1, 10, "stab", null],
    ],
    skills: [
      ["id", "mult", "cooldown", "extra"],
      ["slash", 2, 3, 5],
      ["stab", 1, 0, 0],
    ],
    effects: [
      ["id", "kind", "stat", "mode", "amount"],
      ["rage", "modify", "str", "flat", 5],
    ],
  };
  const SETTINGS = '"map.atk=scale*str*level; map.flat=extra*2; scale=5; def=100; runs=40"';
  const dpsWith = async ({ units, skills, effects }, more = "") =>
    (await rowsOf(`=FIGHT(${array(units)},${array(skills)},${array(effects)},${SETTINGS}${more})`))[0].dps;
  const others = `"skills",${array(TABLES.skills)},"effects",${array(TABLES.effects)},"only","hero",${SETTINGS}`;
  const inCell = (table, ...edit) => dpsWith({ ...TABLES, [table]: edited(TABLES[table], ...edit) });

  test.each([
    ["str", 14, () => inCell("units", 1, "str", 14)],
    ["level", 3, () => inCell("units", 1, "level", 3)],
    ["crit_rate", 0.5, () => inCell("units", 1, "crit%", 50)],
    ["pen", 40, () => inCell("units", 1, "pen", 40)],
    ["orc.def", 900, () => inCell("units", 2, "def", 900, 100)],
    ["slash.cooldown", 1, () => inCell("skills", 1, "cooldown", 1)],
    ["slash.extra", 90, () => inCell("skills", 1, "extra", 90)],
    ["slash.dmg_bonus", 1, () => inCell("skills", 1, "dmg_bonus", 1)],
    ["rage.amount", 9, () => inCell("effects", 1, "amount", 9)],
    ["scale", 7, () => dpsWith(TABLES, ',"scale",7')],
    ["fight_length", 2, () => dpsWith(TABLES, ',"fight_length",2')],
  ])("%s at %d", async (field, value, byHand) => {
    const [, [, swept]] = await evaluate(`=SIM.SWEEP(${array(TABLES.units)},"${field}",${value},${others})`);
    expect(swept).toBeCloseTo(await byHand(), 9);
    expect(swept).not.toBeCloseTo(await dpsWith(TABLES), 1);
  });

  test("a step of a mapped stat keeps the buff that reaches it, and a column's step reaches the mapping", async () => {
    const units = '{"id","str","level","skills","passives";"hero",10,2,"hit","rage";"dummy",0,1,"",""}';
    const rows = await rowsOf(
      `=SIM.WEIGHTS(${units},"skills",{"id";"hit"},"effects",${array(TABLES.effects)},
        "only=hero; map.atk=10*str*level; fight_length=10; fields=atk,str,level")`,
    );
    expect(rows.map(({ gain, worth }) => [gain, worth].map((figure) => +figure.toFixed(9)))).toEqual([
      [1, 1],
      [20, 20],
      [150, 150],
    ]);
  });

  test("a skill's trial leaves the other skills to their caster", async () => {
    const units = '{"id","atk","hits","skills";"hero",100,2,"big,small";"dummy",0,1,""}';
    const skills = '"skills",{"id","cooldown";"big",5;"small",0},"only=hero; fight_length=10; header=FALSE"';
    expect(await evaluate(`=SIM.SWEEP(${units},"big.hits",{2,7},${skills})`)).toEqual([["hero", 200, 300]]);
    const crits = units.replace('"hits"', '"crit_rate"').replace("100,2", "100,1");
    expect(await evaluate(`=SIM.SWEEP(${crits},"big.crit_rate",1,${skills})`)).toEqual([["hero", 150]]);
  });
});

test("a skill row's own column and own setting can be swept and weighed", async () => {
  const rows = '{"id","str","interval";"a",10,1;"b",20,1}';
  const settings = '"map.atk=scale*str; scale=5","header",FALSE';
  expect(await evaluate(`=SIM.SWEEP(${rows},"str",{1,3},${settings})`)).toEqual([
    ["a", 5, 15],
    ["b", 5, 15],
  ]);
  expect(await evaluate(`=SIM.WEIGHTS(${rows},"fields=scale; columns=gain",${settings})`)).toEqual([[10], [20]]);
});

describe("a draft", () => {
  const [pool, RULES] = [array(POOL), "offer=1; picks=2; synergy=1; build=bow; runs=2000"];

  test("has the weight for a share of the offers, which then gives it", async () => {
    const [{ value, achieved }] = await rowsOf(`=SIM.SOLVE(${pool},"weight","offer_rate",0.5,"${RULES}; only=oil")`);
    expect(value).toBeCloseTo(3, 0);
    const items = await rowsOf(`=DRAFT.SIM(${array(edited(POOL, 2, "weight", value))},"${RULES}")`);
    expect(items[1].offer_rate).toBe(achieved);
  });

  test("has one completion under a setting, and one for each item under a weight", async () => {
    const completion = (cells, more) => evaluate(`=DRAFT.SIM(${array(cells)},"${RULES}; stat=completion; ${more}")`);
    const swept = (field, more = "") =>
      evaluate(`=SIM.SWEEP(${pool},"${field}",4,"${RULES}; stat=completion; header=FALSE; ${more}")`);
    expect(await swept("picks", "by=3")).toEqual([["all", await completion(POOL, "picks=4; by=3")]]);
    const heavy = await completion(edited(POOL, 1, "weight", 4), "");
    expect(await swept("bow.weight")).toEqual([["all", heavy]]);
    expect(await swept("weight")).toMatchObject({ length: 4, 0: ["bow", heavy] });
  });

  test("is told by its headers, its stat or its name, and takes a school", async () => {
    const figure = async (cells, settings) =>
      (await evaluate(`=SIM.SWEEP(${array(cells)},"offer",2,"runs=100; ${settings}")`))[1][1];
    const ids = POOL.map(([id]) => [id]);
    const expected = async (cells, more = "") =>
      (await rowsOf(`=DRAFT.SIM(${array(cells)},"runs=100; ${more}; offer=2")`))[0].offer_rate;
    expect([
      await figure(POOL, "smart"),
      await figure(ids, "stat=offer_rate"),
      await figure(ids, "family=draft"),
    ]).toEqual([await expected(POOL, "smart"), await expected(ids), await expected(ids)]);
    expect((await evaluate(`=SIM.SWEEP(${pool},"offer",2,"family","drat")`)).message).toContain(
      "skill, fight, stages, draft, story",
    );
  });

  test("has weights, with no attack to price them in", async () => {
    const [weight, clash] = await rowsOf(`=SIM.WEIGHTS(${pool},"${RULES}; only=bow; fields=weight,clash")`);
    expect(Math.abs(weight.gain - (2 / 5 - 1 / 4))).toBeLessThan(2 * weight.err);
    expect([weight.verdict, weight.worth, clash.verdict]).toEqual(["up", "", "none"]);
  });

  test("is the same in another order, and has an error where no run met a rare item", async () => {
    const compared = async (before, after) =>
      (await rowsOf(`=SIM.COMPARE(${array(before)},${array(after)},"${RULES}; only=gold; stat=seen")`))[0];
    expect(await compared(POOL, [POOL[0], ...POOL.slice(1).toReversed()])).toMatchObject({ verdict: "same", err: 0 });
    const rare = await compared(edited(POOL, 4, "weight", 1e-6), edited(POOL, 4, "weight", 1e-5));
    expect(rare.change).toBe(0);
    expect(rare.err).toBeGreaterThan((2 * 9e-6) / 3);
  });
});

test("a skill table with tags and weights is still one of skill rows, and a formula keeps the name family", async () => {
  const rows = '{"id","atk","interval","tags","weight";"a","10*family",1,"fire",2}';
  expect(await evaluate(`=SIM.SWEEP(${rows},"mult",2,"family",3,"header",FALSE)`)).toEqual([["a", 60]]);
});

describe("a story", () => {
  const story = array(STORY);
  const homeIn = async (cells, settings = "") =>
    (await rowsOf(`=STORY.ENDINGS(${array(cells)},"runs=1000; ${settings}")`))[0].share;

  test.each(["need", "gate.need", "ask.need"])("has each ending's share at each %s", async (field) => {
    const [, home] = await evaluate(`=SIM.SWEEP(${story},"${field}",{0,2,3},"runs",1000)`);
    expect(home).toEqual(["home", await homeIn(edited(STORY, 3, "need", 0)), await homeIn(STORY), 0]);
  });

  test.each([
    ["weight", 3, 9],
    ["权重", "", 3],
  ])("has a choice's blank %s changed from 1, beside one of %j", async (header, other, wanted) => {
    const fork = array([
      ["node", "choice", "goto", header, "ending"],
      ["start", "stay", "home", "", ""],
      ["start", "sail", "sea", other, ""],
      ["home", "", "", "", "home"],
      ["sea", "", "", "", "sea"],
    ]);
    const [{ value, current }] = await rowsOf(
      `=SIM.SOLVE(${fork},"stay.${header}","share",0.75,"runs=4000; only=home; columns=value,current")`,
    );
    expect([current, value / wanted]).toEqual([1, expect.closeTo(1, 0.5)]);
    const [{ gain, err }] = await rowsOf(`=SIM.WEIGHTS(${fork},"runs=4000; only=home; fields=stay.${header}")`);
    const rival = Number(other) || 1;
    expect(Math.abs(gain - (2 / (2 + rival) - 1 / (1 + rival)))).toBeLessThan(2 * err);
  });

  test("has a variable's start solved for, under a strategy with a goal of its own", async () => {
    const settings = "strategy=greedy; goal=-trust";
    const [{ value, current, achieved }] = await rowsOf(
      `=SIM.SOLVE(${story},"trust","share",0.3,"${settings}; runs=1000; only=home; columns=value,current,achieved")`,
    );
    expect([current, value, achieved]).toEqual([0, expect.closeTo(2, 5), await homeIn(STORY, `${settings}; trust=2`)]);
  });

  test.each([
    ["coverage", -1 / 3],
    ["entropy", 0.25 * Math.log2(0.25) + 0.75 * Math.log2(0.75)],
  ])("loses %s when a way is closed", async (stat, change) => {
    const [row] = await rowsOf(`=SIM.COMPARE(${story},${array(edited(STORY, 3, "need", 3))},"stat","${stat}")`);
    expect([row.id, row.verdict]).toEqual(["all", "down"]);
    expect(Math.abs(row.change - change)).toBeLessThan(2 * row.err + 1e-12);
  });

  test("has a change whose error covers the truth in about 95% of seeds", async () => {
    const [SEEDS, open] = [60, array(edited(STORY, 3, "need", 0))];
    let covered = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const [{ change, err }] = await rowsOf(`=SIM.COMPARE(${story},${open},"runs=400; only=home; seed=${seed}")`);
      covered += Number(Math.abs(change - 0.25) <= err && err < 0.07);
    }
    expect(covered / SEEDS).toBeGreaterThan(0.95 - 3 * Math.sqrt((0.95 * 0.05) / SEEDS));
  });
});
