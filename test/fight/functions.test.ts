import { describe, expect, test } from "vitest";
import { evaluate, functions, recordsOf } from "../support/evaluate";

const array = (rows) => `{${rows.map((row) => row.map((cell) => JSON.stringify(cell)).join(",")).join(";")}}`;
const UNITS = ["id", "team", "hp", "atk", "def", "skills"];
const SKILLS = ["id", "mult", "cooldown", "target", "effects"];
const EFFECTS = ["id", "kind", "amount", "target", "status", "stat", "mode", "on"];
const STATUSES = ["id", "duration", "tick", "stacks", "effects"];
const HIT = ["hit", 1, 0, "", ""];
const DUMMY = ["dummy", 2, "", 0, 0, ""];
const a = (skills, hp = 1000) => ["a", 1, hp, 100, 0, skills];

function call(name, { units, skills = [HIT], effects = undefined, statuses = undefined }, settings = "") {
  const tables = [array([UNITS, ...units]), array([SKILLS, ...skills])];
  tables.push(effects ? array([EFFECTS, ...effects]) : "", statuses ? array([STATUSES, ...statuses]) : "");
  return evaluate(`=${name}(${tables.join(",")},"fight_length",60${settings})`);
}

function raging(seconds, cooldown, mode, amounts) {
  return {
    units: [a("rage,hit"), DUMMY],
    skills: [["rage", 0, cooldown, "self", "give"], HIT],
    effects: [
      ["give", "status", "", "self", "raging", "", "", ""],
      ...amounts.map((amount, index) => [`m${index}`, "modify", amount, "self", "", "atk", mode, ""]),
    ],
    statuses: [["raging", seconds, "", 1, amounts.map((_, index) => `m${index}`).join()]],
  };
}

const withZeros = (tables) =>
  Object.fromEntries(
    Object.entries(tables).map(([name, rows]) => [name, rows.map((row) => row.map((cell) => cell || 0))]),
  );

describe("FIGHT gives what can be worked out by hand", () => {
  const sting = {
    units: [a("sting"), DUMMY],
    skills: [["sting", 0, 15, "", "give"]],
    effects: [
      ["give", "status", "", "enemy", "poison", "", "", ""],
      ["bite", "damage", 50, "", "", "", "", "tick"],
    ],
    statuses: [["poison", 12, 3, 1, "bite"]],
  };
  const b = (skills) => ["b", 2, 1000, 100, 0, skills];
  test.each([
    [
      "1800 against 300 armour",
      {
        units: [
          ["a", 1, 1000, 1800, 0, "hit"],
          ["dummy", 2, "", 0, 300, ""],
        ],
      },
      "dps",
      1800 / 1.3,
    ],
    ["12 big and 48 plain", { units: [a("big,hit"), DUMMY], skills: [["big", 3, 5, "", ""], HIT] }, "dps", 140],
    ["a buff ends before the hit of that instant", raging(10, 20, "add", [0.2]), "dps", 104],
    ["blanks as desktop Excel passes them", withZeros(raging(10, 20, "add", [0.2])), "dps", 104],
    ["adds add", raging(60, 60, "add", [0.11, 0.23]), "dps", (59 * 134) / 60],
    ["mores multiply", raging(60, 60, "more", [0.18, 0.15]), "dps", (59 * 118 * 1.15) / 60],
    ["four ticks a sting", sting, "dps", 800 / 60],
    ["ten hits, the first at 0", { units: [a("hit"), b("")] }, "time", 9],
    ["a mirror match is a draw", { units: [a("hit"), b("hit")] }, "draw_rate", 1],
    ["one point of HP wins it", { units: [a("hit", 1001), b("hit")] }, "win_rate", 1],
    ["a time-out is a draw", { units: [a("hit"), ["b", 2, 6001, 0, 0, ""]] }, "draw_rate", 1],
  ])("%s", async (_, tables, column, value) => {
    expect(recordsOf(await call("FIGHT", tables))[0][column]).toBeCloseTo(value, 9);
  });
});

const DUEL = { units: [a("hit"), ["b", 2, 950, 100, 0, "hit"]] };

test("FIGHT spills its columns in the table's order, and more on request", async () => {
  const [header, ...rows] = await call("FIGHT", { units: DUEL.units.toReversed() });
  expect(header.join()).toBe(
    "id,team,win_rate,win_err,draw_rate,survival,time,dps,dps_err,damage,taken,healing,overkill",
  );
  expect(rows.map(([id]) => id)).toEqual(["b", "a"]);
  expect(rows[1].slice(9)).toEqual([950, 1000, 0, 50]);
  const units = [a("hit"), ["b", 2, 950, 0, 0, ""]];
  const [first, second] = recordsOf(await call("FIGHT", { units }, ',"columns","id,ttk,ttk_p95,time_err"'));
  expect(first).toEqual({ id: "a", ttk: 9, ttk_p95: 9, time_err: 0 });
  expect(second.ttk.error).toBe("#N/A");
});

test("a fight that is over at time 0 has no DPS", async () => {
  const [first] = recordsOf(await call("FIGHT", { units: [a("hit"), ["b", 2, 50, 0, 0, ""]] }));
  expect(first).toMatchObject({ win_rate: 1, time: 0, dps: { error: "#N/A" } });
});

test("FIGHT.LOG ranks runs as the first team sees them, and shows a hit's steps", async () => {
  const units = [a("hit"), ["b", 2, 1000, 0, 250, ""]];
  const log = async (run) =>
    recordsOf(await call("FIGHT.LOG", { units }, `,"crit_rate",0.5,"crit_mult",2,"runs",2000,"run","${run}"`));
  const [best, median, worst] = await Promise.all(["best", "median", "worst"].map(log));
  expect([best, median].map((entries) => entries.at(-1).time)).toEqual([6, 8]);
  expect(worst.at(-1).time).toBeGreaterThan(10);
  expect(best.find(({ outcome }) => outcome === "crit")).toMatchObject({
    raw: 100,
    def: 250,
    after_def: 80,
    roll_mult: 2,
    amount: 160,
  });
  expect(await log(2)).not.toEqual(await log(1));
  expect((await call("FIGHT.LOG", { units }, ',"run","last"')).message).toContain("best, median or worst");
});

test("FIGHT.MATRIX is a square whose pairs sum to 1 with their draws", async () => {
  const tables = { units: [...DUEL.units, [7, 2, 2000, 100, 0, "hit"]] };
  const [rates, draws, errors] = await Promise.all(
    ["win_rate", "draw_rate", "win_err"].map((stat) =>
      call("FIGHT.MATRIX", tables, `,"crit_rate",0.3,"runs",500,"stat","${stat}"`),
    ),
  );
  expect(rates.map(([id]) => id)).toEqual(["id", "a", "b", "7"]);
  expect(rates[0]).toEqual(["id", "a", "b", "7"]);
  expect(rates[1][2] + rates[2][1] + draws[1][2]).toBeCloseTo(1, 12);
  expect([rates[3][1], rates[1][3]]).toEqual([1, 0]);
  expect(errors[3][1]).toBeCloseTo(3.84 / 503.84, 4);
});

test("the setting teams picks who fights, by id or by team", async () => {
  const tables = { units: [...DUEL.units, ["c", 2, 1000, 100, 0, "hit"]] };
  const rows = recordsOf(await call("FIGHT", tables, ',"teams=a, b vs c"'));
  expect(rows.map(({ team, win_rate }) => [team, win_rate])).toEqual([
    ["a+b", 1],
    ["a+b", 1],
    ["c", 0],
  ]);
  expect((await call("FIGHT.MATRIX", tables, ',"teams","1 vs 2"'))[2]).toEqual(["2", 1, 0]);
});

describe("tables as designers keep them", () => {
  const skills = '{"id";"hit"}';
  const dpsOf = async (formula) => recordsOf(await evaluate(formula))[0].dps;

  test("Chinese headers with units, and numbers as ids", async () => {
    const units = '{"编号","阵营","攻击力","暴击率(万分比)","技能";1001,"甲",100,10000,"2001|2002";1002,"乙",0,0,""}';
    expect(await dpsOf(`=FIGHT(${units},{"ID","技能倍率","冷却时间(毫秒)";2001,3,5000;2002,1,0})`)).toBe(210);
  });

  test("an unclear unit is asked about, and a mapping settles it", async () => {
    const tables = '{"id","atk","skills";"a",100,"hit";"b",0,""},{"id","Percent";"hit",120}';
    expect((await evaluate(`=FIGHT(${tables})`)).message).toMatch(/^Skills: .*"map.skills.mult=Percent\/100"/);
    expect(await dpsOf(`=FIGHT(${tables},"map.mult=Percent/100")`)).toBe(120);
  });

  test("a cooldown of 999 is once a fight, but a column of thousands is asked about", async () => {
    const units = '{"id","atk","skills";"a",300,"x,y";"b",0,""}';
    expect(await dpsOf(`=FIGHT(${units},{"id","cooldown";"x",999;"y",999})`)).toBe(2);
    expect((await evaluate(`=FIGHT(${units},{"id","cooldown";"x",1500;"y",8000})`)).message).toContain("cooldown/1000");
  });

  test("a block of settings gives every unit a stat, and a name that formulas use", async () => {
    const units = '{"id","atk","skills";"a","100*power","hit";"b",0,""}';
    expect(await dpsOf(`=FIGHT(${units},${skills},{"power",2;"reduction",0.25;"add.atk",40})`)).toBe(180);
    expect((await evaluate(`=FIGHT(${units},${skills},"power=2; critrat=1")`)).message).toContain("crit_rate");
  });

  test("in desktop Excel a chance of 0 may be a blank, so it is asked about", async () => {
    const args = [
      [
        ["id", "passives"],
        ["a", "e"],
        ["b", 0],
      ],
      [["id"], ["x"]],
      [
        ["id", "kind", "chance"],
        ["e", "heal", 0],
      ],
    ];
    const addresses = ["U!A1:B3", "S!A1:A2", "E!B2:D3"];
    const fight = functions.find(({ name }) => name === "FIGHT");
    const [[cell]] = await fight.call({ args, addresses, language: "en", blanksArriveAsZero: true });
    expect(cell.message).toContain('chance (Effects "e", D3) is blank or 0');
  });
});
