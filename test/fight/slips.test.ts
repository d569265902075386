// Cells and columns that a designer means one way, and that would play another way if they were passed over.
import { describe, expect, test } from "vitest";
import { guessPlaces } from "../../src/runtime/family/places";
import { evaluate, recordsOf } from "../support/evaluate";
import { familyNamed, read } from "../support/family";
import { applying as withStatus, fight } from "./helpers";

const passive = (effect) => ({ a: { passives: "e" }, effects: [{ id: "e", ...effect }] });
const applying = (status, skill, effects, skills) => ({ ...withStatus(status, skill, effects), a: { skills } });
const STUN = [{ id: "s", duration: 5, control: "stun" }];

describe("a cell of Effects that its kind does not use", () => {
  test.each([
    [passive({ kind: "modify", stat: "atk", amount: 100, duration: 2 }), /duration \(Effects "e"\) would not be used/],
    [{ ...passive({ kind: "status", status: "s", duration: 1 }), statuses: STUN }, /no duration of its own/],
    [passive({ kind: "damage", amount: 1, on: "hit", skill: "hit" }), /every skill would set the effect off/],
    [passive({ kind: "cast", skill: "hit", amount: 3 }), /casts once/],
    [passive({ kind: "heal", amount: "30%" }), /30%\*target.max_hp/],
    [passive({ kind: "cooldown", amount: "-50%" }), /does not say of what/],
    [passive({ kind: "modify", stat: "atk", amount: "20%" }), /set mode to add or more/],
    [passive({ kind: "modify", stat: "speed", amount: "30%" }), /set mode to add or more/],
    [passive({ kind: "resource", amount: "30%" }), /30%\*target.max_mana/],
    [passive({ kind: "heal", amount: 1, chance: "50/50" }), /write 50%/],
    [passive({ type: "heal", amount: 5 }), /no column for the kind/],
  ])("is refused: %j", async (setup, message) => {
    await expect(fight(setup)).rejects.toThrow(message);
  });

  test.each([
    [passive({ kind: "modify", stat: "atk", amount: 100, duration: -1 }), 200],
    [passive({ kind: "modify", stat: "atk", amount: "20%", mode: "add" }), 120],
    [passive({ kind: "modify", stat: "dmg_bonus", amount: "20%" }), 120],
    [{ ...passive({ kind: "status", status: "s", duration: 5, target: "enemy" }), statuses: STUN }, 100],
    [passive({ kind: "cast", skill: "hit,hit,hit" }), 105],
    [
      applying({ duration: 3 }, { cooldown: 99 }, [{ id: "m", kind: "damage", amount: 100, duration: 3 }], "apply,hit"),
      100,
    ],
  ])("plays if it says nothing else: %j", async (setup, dps) => {
    expect((await fight(setup)).a.dps).toBeCloseTo(dps, 9);
  });
});

describe("a column that nothing reads", () => {
  const UNITS = '{"id","hp","atk","skills";"a",1000,100,"s";"wolf",10,1,"";"d",1000,0,""}';
  const said = async (skills, effects = "", settings = "") =>
    evaluate(`=FIGHT(${UNITS},${skills},${effects},,"fight_length",5${settings})`);
  const SUMMONS = ['{"id","effects";"s","e"}', '{"id","kind","unit","count";"e","summon","wolf",3}'];

  test.each([
    ['{"id","uses";"s",1}', "", /any number of times/, "uses"],
    ['{"id","off_gcd","cooldown";"s",TRUE,9}', "", /may mean free/, "off_gcd"],
    ['{"id","冷却","初始冷却";"s",9,5}', "", /ready at the start/, "初始冷却"],
    ['{"id","charge_count";"s",2}', "", /may mean charges/, "charge_count"],
    ['{"id","effects";"s","e"}', '{"id","kind","amount","max_procs";"e","heal",1,2}', /may mean uses/, "max_procs"],
    [...SUMMONS, /how many are summoned/, "count"],
  ])("stops the fight until it is ignored: %s %s", async (skills, effects, message, header) => {
    expect((await said(skills, effects)).message).toMatch(message);
    expect(recordsOf(await said(skills, effects, `,"ignore","${header}"`))[0].id).toBe("a");
  });
});

describe("a team's resource", () => {
  // The bard gives a point in each of five seconds, and the hero then spends what the pool could hold.
  const castsOf = async (hero, bard, settings = {}) => {
    const { by } = await fight({
      a: { skills: "ult", ...hero },
      others: [
        { id: "bard", team: 1, atk: 0, skills: "song", ...bard },
        { id: "dummy", team: 2 },
      ],
      skills: [
        { id: "ult", cost: 1, resource: "team.sp", when: "time>=5" },
        { id: "song", mult: 0, effects: "give", when: "time<5" },
      ],
      effects: [{ id: "give", kind: "resource", stat: "team.sp", amount: 1 }],
      ...settings,
    });
    return by.ult.casts;
  };

  test("has the start and the cap that any member gives it", async () => {
    expect(await castsOf({}, {})).toBe(5);
    expect(await castsOf({ "max_team.sp": 2 }, {})).toBe(2);
    expect(await castsOf({}, { "team.sp": 3 })).toBe(8);
    await expect(castsOf({ "team.sp": 3 }, { "team.sp": 6 })).rejects.toThrow(/different values for team.sp: 3, 6/);
  });

  test("is one under its English and its Chinese name", async () => {
    const units = '{"id","atk","skills";"a",100,"u";"d",0,""}';
    const damageOf = async (skill, settings) =>
      recordsOf(await evaluate(`=FIGHT(${units},{"id","cost","resource","when";"u",1,${skill}},,,${settings})`))[0]
        .damage;
    expect(await damageOf('"队伍.sp",""', '"team.sp",3,"max_team.sp",5')).toBe(300);
    expect(await damageOf('"team.sp","队伍.sp>1"', '"队伍.sp",3')).toBe(200);
  });

  test("is set by a sheet of rules that holds nothing else, in a fight and in stages", () => {
    const sheets = {
      Units: [
        ["id", "hp", "skills"],
        ["a", 1, "u"],
        ["d", 1, "u"],
      ],
      Skills: [
        ["id", "cost", "resource"],
        ["u", 1, "team.sp"],
      ],
      Rules: [
        ["team.sp", 1],
        ["max_team.sp", 2],
      ],
      Stages: [
        ["stage", "unit"],
        [1, "d"],
      ],
    };
    const grids = Object.entries(sheets).map(([sheet, cells]) => ({ sheet, top: 0, left: 0, cells }));
    for (const id of ["fight", "stages"]) expect(guessPlaces(familyNamed(id), grids).rules).toEqual(["Rules"]);
    const { model } = read(
      "stages",
      Object.fromEntries(grids.map((grid) => [grid.sheet.toLowerCase(), grid]).filter(([name]) => name !== "rules")),
    );
    expect(familyNamed("stages").usesSetting(model, "max_team.sp")).toBe(true);
  });

  test("can be capped among a cell's settings", async () => {
    const tables = `{"id","atk","skills";"a",100,"u";"d",0,""},{"id","cost","resource";"u",1,"team.sp"},,`;
    expect(recordsOf(await evaluate(`=FIGHT(${tables},"team.sp",3,"max_team.sp",5)`))[0].damage).toBe(300);
    expect((await evaluate(`=FIGHT(${tables},"max_team.pp",5)`)).message).toMatch(/unknown name/);
  });
});

describe("a summon", () => {
  const SUMMON = '{"id","mult";"auto",1},{"id","kind","unit";"call","summon","spirit"}';

  test.each(["seconds", "turns", "gauge"])("leaves a mirror match even, whatever the ids, in %s", async (clock) => {
    const units = `{"id","hp","atk","skills","passives";"druid",300,100,"auto","call";"witch",300,100,"auto","call";"spirit",100,50,"auto",""}`;
    const [druid] = recordsOf(await evaluate(`=FIGHT(${units},${SUMMON},,"clock","${clock}","speed",100)`));
    expect(druid.draw_rate).toBe(1);
  });

  test("starts inside where it is named in a team that cannot summon it", async () => {
    const timeOf = async (passives) => {
      const units = `{"id","hp","atk","skills","passives";"a",1000,100,"auto","${passives}";"spirit",1000,100,"auto","";"imp",200,1,"auto",""}`;
      return recordsOf(await evaluate(`=FIGHT(${units},${SUMMON},,"teams","a, spirit vs imp")`))[0].time;
    };
    expect([await timeOf(""), await timeOf("call")]).toEqual([0, 1]);
  });
});

test("a field that every skill gives for itself is tuned by the skill's id", async () => {
  const swept = (field) =>
    evaluate(
      `=SIM.SWEEP({"id","atk","skills";"a",100,"s";"b",0,""},"${field}",{2,4},"skills",{"id","cooldown";"s",1},"only","a")`,
    );
  expect((await swept("cooldown")).message).toMatch(/would change nothing.*s\.cooldown/);
  expect((await swept("s.cooldown"))[1]).toEqual(["a", 50, 25]);
});

test("a 0 names the row that has that id, and otherwise none", async () => {
  const dpsWith = async (skills) => (await fight({ a: { skills: 0 }, skills })).a.dps;
  expect([await dpsWith([{ id: 0, mult: 5 }]), await dpsWith([{ id: 1, mult: 5 }])]).toEqual([500, 0]);
});

test("an amount under a header in milliseconds is offered in seconds first", async () => {
  const tables =
    '{"id","atk","skills";"a",1,"s";"d",0,""},{"id","effects";"s","c"},{"id","kind","amount(ms)";"c","cooldown",-1000}';
  expect((await evaluate(`=FIGHT(${tables})`)).message).toMatch(/one of: [^,]*\/1000/);
});

test("a free skill's chance is rolled once for each action", async () => {
  const { by } = await fight({ a: { skills: "jab,hit" }, skills: [{ id: "jab", free: true, chance: 0.5 }] });
  const standardError = Math.sqrt((60 * 0.25) / 2000);
  expect(Math.abs(by.jab.casts - 30)).toBeLessThan(4 * standardError);
});
