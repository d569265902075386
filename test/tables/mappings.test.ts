import { describe, expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { attempt } from "../../src/core/messages/problem";
import { questionsOf } from "../../src/runtime/family/bind-tables";
import { bindJob, jobAt, readJob, resolvedJob } from "../../src/runtime/family/job";
import { guessPlaces, lacksTables } from "../../src/runtime/family/places";
import { tableOf } from "../../src/runtime/family/results";
import { evaluate, evaluateWithZeros, recordsOf } from "../support/evaluate";
import { bound, familyNamed, finish, read } from "../support/family";
import { gridOf } from "../support/grids";

const FIGHT = familyNamed("fight");
const gridsOf = (texts) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, gridOf(text, name)]));
const asked = (id, texts, ...rest) =>
  questionsOf(familyNamed(id), bound(id, gridsOf(texts), ...rest)).map((question) => word(question, "en"));

async function column(id, texts, settings, name, show = undefined) {
  const finished = await finish(id, gridsOf(texts), settings, show && { show });
  return tableOf(finished, finished.show).rows.map((row) => row[name]);
}
const damage = async (texts, settings = {}) =>
  (await column("fight", texts, { fight_length: 10, runs: 20, ...settings }, "damage"))[0];
const refusal = (promise) =>
  promise.then(
    () => "no refusal",
    (problem) => word(problem.phrase, "en"),
  );

const DUEL = { units: "id,hp,atk,skills / hero,100,10,hit / dummy,-,0,-", skills: "id,mult / hit,1" };

describe("questions of each family", () => {
  test.each([
    [
      "fight",
      { units: "id,hp,atk,hit,skills / a,9,9,0.9,hit / b,9,9,0.5,hit", skills: "id,mult / hit,1" },
      /hit.*hit_rate/,
    ],
    ["draft", { pool: "id,概率 / ring,0.8 / gem,0.2" }, /概率.*weight.*"map.weight=概率".*"ignore=概率"/],
    [
      "fight",
      { ...DUEL, units: "id,hp,atk,cri,skills / a,9,9,10,hit / b,9,9,5,hit" },
      /"map.units.crit_rate=cri\/100"/,
    ],
    [
      "fight",
      { ...DUEL, units: "id,count,hp,atk,skills / a,0,9,9,hit / b,2,9,9,hit" },
      /count \(B2\).*"where.units=count<>0"/,
    ],
    ["fight", { ...DUEL, units: "id,team,hp,atk,skills / a,red,9,9,hit / b,-,9,9,hit" }, /team \(B3\) is blank/],
  ])("%s asks about %j", (id, texts, question) => {
    const [only, ...others] = asked(id, texts);
    expect([only, others]).toEqual([expect.stringMatching(question), []]);
    for (const [, name, value] of only.matchAll(/"([\w.]+)=([^"]*)"/g))
      expect(asked(id, texts, { [name]: value })).toEqual([]);
  });

  test("nothing is asked where the doubt cannot change the fight, or a 0 may be a blank", () => {
    const units = "id,team,count,hp,atk,skills / a,red,-,9,9,hit / b,-,2,9,9,hit";
    expect(asked("fight", { ...DUEL, units }, { teams: "a vs b" })).toEqual([]);
    expect(asked("fight", { ...DUEL, units: "id,count,hp,atk,skills / a,0,9,9,hit / b,2,9,9,hit" }, {}, true)).toEqual(
      [],
    );
  });
});

describe("a mapping", () => {
  test("names its table, and gives text", async () => {
    const texts = { units: "id,Life,Power,Kind / hero,100,10,1 / dummy,-,0,2", skills: "id,Power / hit,3" };
    const settings = {
      "map.units.hp": "Life",
      "map.units.atk": "Power",
      "map.skills.mult": "Power",
      "map.units.skills": 'IF(Kind=1,"hit","")',
    };
    expect(await damage(texts, settings)).toBe(300);
    expect(await refusal(damage(texts, { ...settings, "map.units.atck": "Power" }))).toMatch(/atck.*atk/);
    expect(await refusal(damage(texts, { ...settings, "where.unit": "Kind=1" }))).toMatch(/where.unit/);
  });

  test("that is plain text, or a condition, gives what it says", async () => {
    const units = "id,hp,atk / hero,100,10 / dummy,-,0";
    expect(await damage({ ...DUEL, units }, { "map.skills": "hit", "map.when": "time<5" })).toBe(50);
    const skills = "id,mult,Rule / hit,1,2";
    expect(await damage({ ...DUEL, skills }, { "map.when": 'IF(Rule=2,"time<3","")' })).toBe(30);
  });

  test("makes a row of each numbered column, which where may then pick from", async () => {
    const pool = "pool,item1,odds1,item2,odds2,item3,odds3 / early,a,3,-,-,b,1 / late,c,1,d,4,-,-";
    const settings = { "map.id": "[item#]", "map.weight": "[odds#]", offer: 1 };
    expect(await column("draft", { pool }, settings, "id", "odds")).toEqual(["a", "b", "c", "d"]);
    expect(await column("draft", { pool }, { ...settings, where: 'pool="early"' }, "offered", "odds")).toEqual([
      0.75, 0.25,
    ]);
    expect(await column("draft", { pool }, { ...settings, where: "[odds#]>1" }, "id", "odds")).toEqual(["a", "d"]);
    expect(
      word(attempt(() => read("draft", gridsOf({ pool }), { ...settings, where: "odds1>9" })).phrase, "en"),
    ).toMatch(/No row meets/);
  });

  test("makes a story's choices of its numbered columns", async () => {
    const story = '{"node","next1","next2","ending";"a","b","c","";"c","b","d","";"b","","","B";"d","","","D"}';
    expect(
      recordsOf(await evaluate(`=STORY.ENDINGS(${story},"map.goto","[next#]")`)).map(({ exact }) => exact),
    ).toEqual([0.75, 0.25]);
  });

  test("and where and ignore reach a table function, but a number under their names is the designer's", async () => {
    const table = '{"id","atk","cd","on","cri";"a",100,1,1,5;"b",200,1,0,5}';
    const dps = async (settings) => recordsOf(await evaluate(`=SIM.TABLE(${table},${settings})`)).map((row) => row.dps);
    expect(await dps('"where","on=1","ignore",{"cri","on"}')).toEqual([100, ""]);
    expect(await dps('"ignore.skills=cri; map.skills.mult=2"')).toEqual([200, 400]);
    expect(await evaluate('=DMG(100,0,"ignore",0.5,"mult","ignore*4")')).toBe(200);
    expect(await evaluate('=DMG(100,0,{"setting","value";"map.units.hp","Life*grow";"grow",2;"mult",3})')).toBe(300);
  });

  test("settles a slip in a row of headers among a function's settings", async () => {
    const dps = (more) => evaluate(`=DPS(100,1,1,{"id","cooldwon","cri"},{"a",4,5}${more})`);
    expect((await dps("")).message).toContain('"map.cooldown","cooldwon"');
    expect([await dps(',"map.cooldown","cooldwon"'), await dps(',"ignore","cooldwon"')]).toEqual([25, 100]);
  });

  test("that is a setting leaves a saved job's columns open", () => {
    const grids = Object.values(gridsOf({ ...DUEL, skills: "id,mult,cd / hit,1,2" }));
    const sheets = { names: grids.map(({ sheet }) => sheet), grids };
    const job = jobAt(FIGHT, { tables: { units: "units", skills: "skills" }, rules: [] }, [["ignore", "cd"]]);
    const saved = resolvedJob(FIGHT, bindJob(FIGHT, sheets, job));
    const fieldsOf = (each) =>
      readJob(FIGHT, bindJob(FIGHT, sheets, each)).model.skills[0].fields.map(({ name }) => name);
    expect([fieldsOf(saved), fieldsOf({ ...saved, settings: [] })]).toEqual([["mult"], ["mult", "cooldown"]]);
  });
});

test("a buff's row is both the effect and the status", async () => {
  const buffs = gridOf("id,kind,stat,amount,target,duration / rage,modify,atk,10,self,3", "Buffs");
  const grids = {
    ...gridsOf({
      units: "id,hp,atk,skills / hero,100,10,roar;hit / dummy,-,0,-",
      skills: "id,mult,cd,effects / roar,0,99,rage / hit,1,0,-",
    }),
  };
  const apart = gridsOf({
    effects: "id,kind,stat,amount,target,status / rage,status,-,-,self,rage / more,modify,atk,10,-,-",
    statuses: "id,duration,effects / rage,3,more",
  });
  const unitsOf = async (tables) =>
    tableOf(await finish("fight", { ...grids, ...tables }, { fight_length: 10 }), "units").rows;
  const together = await unitsOf({ effects: buffs, statuses: buffs });
  expect(together).toEqual(await unitsOf(apart));
  expect(together[0].damage).toBe(110);
});

describe("a fault in a row that nothing uses", () => {
  test.each([
    ["a bad cell", { skills: "id,mult,target / hit,1,- / old,oops,nowhere" }, {}],
    ["a mapping that fails", { skills: "id,Ratio / hit,100 / old,oops" }, { "map.mult": "Ratio/100" }],
    ["an id twice", { skills: "id,mult / hit,1 / old,1 / old,2" }, {}],
    ["a dangling id", { skills: "id,mult,effects / hit,1,- / old,1,gone" }, {}],
    [
      "a bad effect",
      { skills: "id,mult,effects / hit,1,- / old,1,zap", effects: "id,kind,amount / zap,explode,1" },
      {},
    ],
  ])("%s stops no fight, but a check and a fight that uses it", async (_, texts, settings) => {
    expect(await damage({ ...DUEL, ...texts }, settings)).toBe(100);
    expect(() => FIGHT.check(read("fight", gridsOf({ ...DUEL, ...texts }), settings).model)).toThrow();
    const units = "id,hp,atk,skills / hero,100,10,old / dummy,-,0,-";
    expect(await refusal(damage({ ...texts, units }, settings))).toMatch(/old|zap|oops/);
  });
});

describe("finding tables", () => {
  const rulesAmong = (sheet, text) => guessPlaces(FIGHT, [...Object.values(gridsOf(DUEL)), gridOf(text, sheet)]).rules;

  test("a game's own Settings are not our rules", () => {
    expect(rulesAmong("Settings", "key,value / start_gold,100 / level,60 / lives,3")).toEqual([]);
    expect(rulesAmong("Settings", "key,value / k,600 / fight_length,60")).toEqual(["Settings"]);
    expect(rulesAmong("Reading", "map.units.hp,Life*grow / grow,2")).toEqual(["Reading"]);
  });

  test("a copy of a sheet yields to the sheet itself, wherever it stands", () => {
    const copies = gridsOf({ Units_old: DUEL.units, "skills (2)": DUEL.skills });
    const { tables } = guessPlaces(FIGHT, Object.values({ ...copies, ...gridsOf(DUEL) }));
    expect(tables).toEqual({ units: "units", skills: "skills" });
  });

  test("a table that only a late row refers to is found", () => {
    const filler = Array.from({ length: 400 }, (_, index) => `s${index},1,-`).join(" / ");
    const grids = gridsOf({ ...DUEL, skills: `id,mult,effects / hit,1,- / ${filler} / last,1,zap` });
    const sheets = [...Object.values(grids), gridOf("id,kind,amount / zap,damage,1", "Sheet9")];
    expect(guessPlaces(FIGHT, sheets).tables.effects).toBe("Sheet9");
    expect([lacksTables(FIGHT, grids), lacksTables(FIGHT, gridsOf(DUEL))]).toEqual([true, false]);
  });
});

test("a column headed target.def is the target's defence", async () => {
  const dpsUnder = async (header) =>
    recordsOf(await evaluate(`=SIM.TABLE({"id","atk","interval","${header}";"a",1000,1,300})`))[0].dps;
  expect(await dpsUnder("target.def")).toBe(await dpsUnder("def"));
  expect(await dpsUnder("def")).toBeLessThan(1000);
});

describe("where, in a table whose blanks repeat the row above", () => {
  const DROPS = "group,entry,weight,lv / boss,a,1,2 / -,b,1,2 / mob,c,1,1 / -,d,1,2";

  test.each([
    [DROPS, { where: "lv=2" }],
    [DROPS, { where: 'group="boss"' }],
    [DROPS.replace("group", "Owner"), { where: 'Owner="boss"', "map.group": "Owner" }],
  ])("leaves each drop in its group: %s %j", async (table, settings) => {
    const means = await column("loot", { table }, { group: "boss", ...settings }, "mean");
    expect(means).toEqual([0.5, 0.5]);
  });

  test("does so where blanks arrive as 0", async () => {
    const spill = await evaluateWithZeros(gridOf(DROPS).cells, "LOOT.YIELD", "mob", "where", "lv=2");
    expect(recordsOf(spill)).toEqual([{ item: "d", mean: 1, chance: 1 }]);
  });

  test("leaves each enemy in its stage and wave", async () => {
    const tables = {
      stages: "stage,wave,unit,hard / s1,1,imp,1 / -,2,imp,1 / s2,-,imp,0 / -,-,imp,1 / -,2,imp,0 / -,-,imp,1",
      units: "id,hp,atk,skills / hero,1000,100,auto / imp,100,50,auto",
      skills: "id,mult / auto,1",
    };
    const waves = (where) => column("stages", tables, { party: "hero", "where.stages": where }, "wave");
    expect([await waves('stage="s2"'), await waves("hard=1")]).toEqual([[2], [2, 2]]);
  });

  test("leaves each choice at its node", async () => {
    const story = "node,goto,ending,cut / a,b,-,0 / b,lost,-,1 / -,won,-,0 / won,-,Won,0 / lost,-,Lost,0";
    const [endings, shares] = await Promise.all(
      ["ending", "exact"].map((name) => column("story", { story }, { where: "cut=0", runs: 10 }, name, "endings")),
    );
    expect(shares[endings.indexOf("Won")]).toBe(1);
  });
});

test.each([
  ["Remember to nerf a", ["a", "b"]],
  ["备注：下个版本调整", ["a", "b"]],
  ["Ring of Fire", ["a", "b", "Ring of Fire"]],
])("a sentence under a pool is no item, but a name is: %s", async (text, ids) => {
  const pool = `id,weight / a,1 / b,1 / -,- / ${text},-`;
  expect(await column("draft", { pool }, { offer: 1, picks: 1, runs: 10 }, "id")).toEqual(ids);
});

describe("a blank group in a drop table", () => {
  const means = (rest, settings = {}) =>
    column(
      "loot",
      { table: `group,entry,weight / boss,gold,1 / -,helm,1 / ${rest}` },
      { group: "boss", ...settings },
      "mean",
    );

  test.each([
    ["-,-,2", /C4.*sum of the weights/],
    ["imp,ore,3 / -,-,- / -,-,5", /C6.*sum of the weights/],
    ["#imp,gem,1 / -,ore,8", /A5.*switched off/],
  ])("is refused where it may be no row of the group above: %s", async (rest, message) => {
    expect(await refusal(means(rest))).toMatch(message);
    expect(await refusal(means(rest, { where: "weight>0" }))).toMatch(message);
  });

  test.each([
    ["-,-,6", [0.125, 0.125]],
    ["-,nothing,2", [0.25, 0.25]],
    ["-,-,- / Boss: the imp,-,- / -,ore,2", [0.5, 0.5]],
    ["#,gem,1 / -,ore,2", [0.25, 0.25, 0.5]],
    ["# the rare ones,-,- / -,ore,2", [0.25, 0.25, 0.5]],
  ])("goes on with it otherwise: %s", async (rest, expected) => {
    expect((await means(rest)).toSorted()).toEqual(expected);
  });
});
