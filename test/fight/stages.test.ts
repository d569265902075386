import { describe, expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { runMatch } from "../../src/families/fight/simulate";
import { stageSheets } from "../../src/families/fight/stages/example";
import { fixtureOf } from "../../src/families/fight/stages/model";
import { wallsOf } from "../../src/families/fight/stages/play";
import { Trimmer } from "../../src/families/fight/trim";
import { guessPlaces } from "../../src/runtime/family/places";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { evaluate, recordsOf } from "../support/evaluate";
import { bound, familyNamed, finish, read } from "../support/family";

const cellOf = (text) => (text === "-" ? "" : Number.isNaN(+text) ? text.replaceAll("|", ",") : +text);
const rowsOf = (text) => text.split(" / ").map((row) => row.split(",").map(cellOf));
const literal = (text) =>
  `{${rowsOf(text)
    .map((row) => row.map((cell) => JSON.stringify(cell)))
    .join(";")}}`;
const gridsOf = (tables) =>
  Object.fromEntries(
    Object.entries(tables).map(([sheet, text]) => [sheet, { sheet, top: 0, left: 0, cells: rowsOf(text) }]),
  );

const UNITS = "id,hp,atk,skills / hero,1000,100,auto / imp,200,50,auto / squire,500,100,auto";
const SKILLS = "id,mult / auto,1";

const call = (stages, settings = '"party","hero"', units = UNITS) =>
  evaluate(`=FIGHT.STAGES(${[stages, units, SKILLS].map(literal)}${settings && `,${settings}`})`);
const figures = async (...args) =>
  recordsOf(await call(...args)).map(({ stage, win_rate, time, hp_left, wave }) => [
    stage,
    win_rate,
    time,
    hp_left,
    wave,
  ]);
const near = (rows) =>
  rows.map((row) => row.map((cell) => (typeof cell === "number" ? expect.closeTo(cell, 9) : cell)));
const refusal = async (...args) => (await call(...args)).message;

// The hero strikes at 0, 1, 2 and so on. An imp takes two blows, and gives two; a later one enters as the last falls.
describe("stages", () => {
  test("HP carries over from wave to wave, and a stage's column replaces the unit's", async () => {
    const stages = "stage,wave,unit,count,hp / easy,1,imp,1,- / easy,2,imp,1,- / hard,1,imp,1,5000 / hard,2,imp,1,-";
    expect((await call(stages))[0]).toEqual(["stage", "win_rate", "win_err", "time", "hp_left", "wave"]);
    expect(await figures(stages)).toEqual(
      near([
        ["easy", 1, 3, 0.8, 2],
        ["hard", 0, 19, 0, 1],
      ]),
    );
  });

  test("a stage and a wave that are written once hold for the rows below, and a count of 0 is no one", async () => {
    const written = "stage,wave,unit,count / 1,1,imp,1 / 1,2,imp,1 / 1,2,imp,1";
    const short = "关卡,波次,怪物,数量 / 1,-,imp,- / -,2,imp,- / -,-,imp,1 / -,-,squire,0";
    expect(await figures(written)).toEqual(near([[1, 1, 5, 0.6, 2]]));
    expect(await figures(short)).toEqual(await figures(written));
  });

  test("stages that each chapter numbers anew are not taken for one", async () => {
    const stages = "chapter,stage,unit / 1,1,imp / 1,2,imp / 2,1,squire";
    const settled = (more) => figures(stages, `"party","hero",${more}`);
    expect(await refusal(stages)).toMatch(/stage 1 differ in the column chapter.*map.stage=\[chapter\]&"-"&\[stage\]/);
    expect((await settled('"map.stage","[chapter]&""-""&[stage]"')).map(([id]) => id)).toEqual(["1-1", "1-2", "2-1"]);
    expect(await settled('"ignore.stages","chapter"')).toHaveLength(2);
    expect(await settled('"where","chapter=1"')).toHaveLength(2);
  });

  test.each(["hp_mult", "血量倍率", "难度系数"])(
    "a column %s is not passed over, and its remedy works",
    async (header) => {
      const stages = `stage,unit,${header} / 1,imp,- / 2,imp,3`;
      const [, remedy] = /settings such as (".*?")/.exec(await refusal(stages));
      const times = async (more) => (await figures(stages, `"party","hero",${more}`)).map(([, , time]) => time);
      expect(await times(remedy)).toEqual([1, 5]);
      expect(await times(`"ignore.stages","${header}"`)).toEqual([1, 1]);
    },
  );

  test("numbered columns are asked about until each is mapped", async () => {
    const stages = "stage,monster1_id,monster1_count,monster2_id,monster2_count / 1,imp,1,imp,2";
    const unit = '"party","hero","map.unit","[monster#_id]"';
    expect(await refusal(stages)).toMatch(/monster1_id .*may mean unit.*map.stages.unit=\[monster#_id\]/);
    expect(await refusal(stages, unit)).toMatch(/monster1_count .*may mean count/);
    expect(await figures(stages, `${unit},"map.count","[monster#_count]"`)).toEqual(
      await figures("stage,unit,count / 1,imp,3"),
    );
  });

  test.each([
    ["monster_count", "count"],
    ["qty", "count"],
    ["怪物数量", "count"],
    ["怪物等级", "level"],
    ["enemy_hp", "hp"],
    ["round", "wave"],
    ["max_turns", "time_limit"],
  ])("%s is asked about, and can be read as %s", async (header, field) => {
    const [stages, party] = [(name) => `stage,unit,${name} / 1,imp,2 / 2,imp,3`, '"party","hero"'];
    expect(await refusal(stages(header))).toContain(`may mean ${field}`);
    expect(await figures(stages(header), `${party},"map.stages.${field}","[${header}]"`)).toEqual(
      await figures(stages(field)),
    );
  });

  test("a percentage is not taken for an enemy's HP", async () => {
    expect(await refusal("stage,unit,hp / 1,imp,300%")).toMatch(/"300%", but it takes the place of the unit's hp/);
  });

  test("a stage named NaN keeps its name", async () => {
    const cells = [
      ["stage", "unit"],
      ["NaN", "imp"],
    ];
    const grids = { ...gridsOf({ units: UNITS, skills: SKILLS }), stages: { sheet: "stages", top: 0, left: 0, cells } };
    expect(read("stages", grids).model.stages[0].id).toBe("NaN");
  });

  test("a fight's own settings hold", async () => {
    const [[, , , together], [, , , inOrder]] = await Promise.all(
      ["together", "in_order"].map(
        async (ties) => (await figures("stage,unit / 1,imp", `"party","hero","ties","${ties}"`))[0],
      ),
    );
    expect(inOrder).toBeGreaterThan(together);
  });

  test("a unit may fight on both sides", async () => {
    expect(await figures("stage,unit,hp / 1,hero,300")).toEqual(near([[1, 1, 2, 0.7, 1]]));
  });

  const LEVELLED = "id,hp,lv_hp,atk,skills / hero,1000,0,100,auto / imp,200,100,50,auto";
  test.each([
    ["a mapping", LEVELLED, '"map.hp","hp+lv_hp*(level-1)"'],
    ["a qualified mapping", LEVELLED, '"map.units.hp","hp+lv_hp*(level-1)"'],
    ["a formula in its cell", "id,hp,atk,skills / hero,1000,100,auto / imp,100+100*level,50,auto", '"seed",1'],
    [
      "a mapping over a column of its own",
      "id,Lv,base,atk,skills / hero,9,100,100,auto / imp,1,100,50,auto",
      '"map.hp","base+100*Lv"',
    ],
  ])("a stage's level reaches a unit's stats through %s", async (_, units, settings) => {
    const stages = "stage,unit,level / 1,imp,- / 2,imp,4";
    const results = await figures(stages, `"party","hero","level",1,${settings}`, units);
    expect(results).toEqual(
      near([
        [1, 1, 1, 0.9, 1],
        [2, 1, 4, 0.75, 1],
      ]),
    );
  });

  test("a column of the designer's own replaces the unit's, or a setting", async () => {
    const units = "id,hp,str,skills / hero,1000,10,auto / imp,200,5,auto";
    const settings = '"party","hero","map.atk","10*str*scale","scale",1';
    const results = await figures("stage,unit,str,scale / 1,imp,-,- / 2,imp,10,- / 3,imp,10,3", settings, units);
    expect(results.map(([, , , left]) => left)).toEqual([0.9, 0.8, 0.4].map((left) => expect.closeTo(left, 9)));
  });

  test("a column in percent replaces one in shares", async () => {
    const units = "id,hp,atk,dodge,skills / hero,1000,100,0,auto / imp,200,50,0,auto";
    expect(await figures("stage,unit,dodge(%) / 1,imp,100", undefined, units)).toEqual(near([[1, 0, 19, 0, 1]]));
  });

  test("numbered columns give a row each", async () => {
    const stages = "stage_id,wave,m1_id,m1_count,m2_id,m2_count / 1,1,imp,1,-,- / 1,2,imp,1,imp,1";
    expect(await figures(stages, '"party","hero","map.unit","[m#_id]","map.count","[m#_count]"')).toEqual(
      near([[1, 1, 5, 0.6, 2]]),
    );
  });

  test("a stage's time limit ends it in a draw, which is said", async () => {
    const stages = "stage,unit,hp,turn_limit / 1,imp,900,5 / 2,imp,900,-";
    const { result, doubts } = await finish("stages", gridsOf({ stages, units: UNITS, skills: SKILLS }), {
      party: "hero",
    });
    expect(result[0].stages.map(({ draw_rate, time }) => [draw_rate, time])).toEqual([
      [1, 5],
      [0, 8],
    ]);
    expect(word(doubts[0], "en")).toMatch(/draw in 1 of the stages, first in 1/);
  });

  test("several parties get a row each", async () => {
    const rows = recordsOf(await call("stage,unit,hp / 1,imp,1500", '"party","hero vs squire"'));
    expect(rows.map(({ party, win_rate }) => [party, win_rate])).toEqual([
      ["hero", 1],
      ["squire", 0],
    ]);
  });

  test("the order of a stage's rows and of the units changes no digit", async () => {
    const [header, ...rows] = ["stage,wave,unit,atk", "1,1,imp,70", "1,1,imp,40", "1,2,squire,-", "1,2,imp,-"];
    const settings = '"party","hero","crit_rate",0.3,"spread",0.2,"runs",200';
    const backwards = await call(
      [header, ...rows.toReversed()].join(" / "),
      settings,
      "id,hp,atk,skills / squire,500,100,auto / imp,200,50,auto / hero,1000,100,auto",
    );
    expect(backwards).toEqual(await call([header, ...rows].join(" / "), settings));
  });

  test.each([
    ["stage,unit / 1,imp / 2,imb", undefined, /unit \(row 3, column 2 of Stages\).*imb.*imp/],
    ["stage,unit / -,imp", undefined, /stage \(row 2, column 1 of Stages\) is blank/],
    ["stage,wave,unit / 1,first,imp / 1,2,imp / 1,3,imp", undefined, /wave.*first/],
    ["stage,unit,hp / 7,imp,-5", undefined, /Stage 7: .*of Stages.*-5/],
    ["stage,unit,count / 1,imp,0", undefined, /Stage 1 has no enemy/],
    ["stage,unit,time_limit / 1,imp,5 / 1,imp,6", undefined, /one time limit/],
    ["stage,unit,helth / 1,imp,500", undefined, /helth.*hp/],
    ["stage,unit / 1,imp", "", /setting party/],
    ["stage,unit / 1,imp", '"party","herro"', /herro.*hero/],
  ])("%s is refused", async (stages, settings, message) => {
    expect(await refusal(stages, settings)).toMatch(message);
  });

  test("where a blank arrives as 0, one that could be a true 0 is refused", () => {
    const inExcel = (stages) => read("stages", gridsOf({ stages, units: UNITS, skills: SKILLS }), {}, true).model;
    expect(
      inExcel("stage,wave,unit,count,hp / 1,2,imp,0,0 / 0,0,imp,2,9").stages[0].enemies.map(({ wave }) => wave),
    ).toEqual([2, 2]);
    expect(() => inExcel("stage,unit,def / 1,imp,0 / 2,imp,5")).toThrow(/def \(C2 of Stages\) is blank or 0/);
  });

  test("the reading does not call a column unread that replaces one of Units", () => {
    const tables = {
      stages: "stage,unit,tier,music / 1,imp,2,a",
      units: "id,hp,tier,skills / imp,9,1,auto",
      skills: SKILLS,
    };
    expect(bound("stages", gridsOf(tables)).main.binding.unread()).toEqual(["music"]);
  });

  test("a check finds a fault in any stage, with no party", () => {
    const tables = { stages: "stage,unit,skills / 1,imp,- / 2,imp,autto", units: UNITS, skills: SKILLS };
    expect(() => familyNamed("stages").check(read("stages", gridsOf(tables)).model)).toThrow(/Stage 2.*autto.*auto/);
  });

  test("Solve finds the attack with which a party keeps 80% of its HP", async () => {
    const tables = `"units",${literal(UNITS)},"skills",${literal(SKILLS)},"party","hero"`;
    const formula = `=SIM.SOLVE(${literal("stage,unit / 1,imp")},"imp.atk","hp_left",0.8,${tables})`;
    expect(recordsOf(await evaluate(formula))[0].value).toBeCloseTo(100, 2);
  });
});

test("a wall is a sharp drop that luck cannot explain", () => {
  const wallsAt = (rates, win_err) =>
    wallsOf({ stages: rates.map((win_rate) => ({ win_rate, win_err })) }).map(({ index }) => index);
  expect(wallsAt([1, 0.9, 0.7, 0.3, 0.9, 0], 0.02)).toEqual([3, 5]);
  expect(wallsAt([1, 0.9, 0.7, 0.3, 0.9, 0], 0.3)).toEqual([5]);
});

describe("the example", () => {
  const campaignIn = (language, party) => {
    const sheets = stageSheets(language, []).map(({ name, cells }) => ({ sheet: name, top: 0, left: 0, cells }));
    const [stages, units, skills, effects, statuses] = sheets;
    return [
      { stages, units, skills, effects, statuses },
      { party, runs: 40, formula: "subtract", min_dmg: 0.05, [language === "zh" ? "治疗系数" : "heal_power"]: 1 },
    ];
  };

  test.each([
    ["en", "knight, mage"],
    ["zh", "骑士, 法师"],
  ])("has a wall in %s", async (language, party) => {
    const [curve] = (await finish("stages", ...campaignIn(language, party))).result;
    expect(curve.stages[0].win_rate).toBe(1);
    expect(wallsOf(curve).length).toBeGreaterThan(0);
  });

  test("gives the same digits with every row as with only those that a stage uses", async () => {
    const { model } = read("stages", ...campaignIn("en", "rogue, priest"));
    const { units, skills, effects, statuses } = model.fight;
    const trimmers = [[], [...units, ...skills, ...effects, ...statuses]].map((rows) => new Trimmer(model.fight, rows));
    for (const stage of model.stages) {
      const [few, all] = trimmers.map((trimmer) => trimmer.match(fixtureOf(stage, model.parties[0])));
      expect(few.model.skills.length).toBeLessThan(all.model.skills.length);
      const [one, other] = await Promise.all([few, all].map((match) => runMatch(match, { pool: new WorkerPool() })));
      expect([one.times, one.damages]).toEqual([other.times, other.damages]);
    }
  });
});

test.each([
  ["stage,wave,unit / 1,1,imp", "Monsters"],
  ["stage,wave,monster1_id,monster2_id / 1,1,imp,orc", "Monsters"],
  ["stage,wave,foe / 1,1,imp", "Heroes"],
])("Units is the table that holds the stages' enemies, with a column of skills or without: %s", (Waves, units) => {
  const grids = gridsOf({
    Waves,
    Gear: "id,hp / ring,5",
    Drops: "id,gold / imp,1 / orc,2",
    Heroes: "id,hp,atk,skills / hero,9,9,auto",
    Monsters: "id,hp,atk / imp,5,1 / orc,9,2",
  });
  expect(guessPlaces(familyNamed("stages"), Object.values(grids)).tables).toEqual({ stages: "Waves", units });
});
