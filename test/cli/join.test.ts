import { expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { xlsxOf } from "../support/xlsx";
import { scratchCommand } from "./command";
import { bookAt, run } from "./in-process";

const { critsheet, save, path } = scratchCommand();
const GAME = path("game.xlsx");
save(
  "game.xlsx",
  xlsxOf({
    Skills: [
      ["id", "mult", "cd", "BossId", "CritRate"],
      ["slash", 2, 1, 7, 0],
      ["stab", 1, 1, "８", 0],
      ["lost", 1, 1, 99, 0],
      ["blank", 1, 1, null, 0],
    ],
    Heroes: [
      ["id", "name", "攻击力", "Def", "CritRate", "str"],
      [1, "Ann", 100, 5000, 0, 3],
      [2, "Bo", 300, 5000, 20, 4],
    ],
    Bosses: [
      ["Id", "Name", "PhyAttr", "Def", "HP", "等级"],
      [7, "Imp", 9999, 0, 1000, 10],
      [8, "Ogre", 9999, 1000, "2,000", 30],
      [9, "Slip", 1, "x", 1, 1],
    ],
  }),
);
const ANN = { attacker: "Heroes=Ann", map: ["attacker.crit_rate="] };
const figures = ({ json }, stat = "dps") => json.map((result) => result[stat] ?? result.message);

test("each side takes only its own fields, from the row with that id or name", async () => {
  const result = await run(GAME, { ...ANN, target: "Bosses=8", rows: "2" });
  expect(result.json).toMatchObject([{ id: "slash", dps: 100, ttk: 19 }]);
});

test("a column names each row's target, and a row that names none fails alone", async () => {
  const result = await run(GAME, { ...ANN, target: "Bosses=[BossId]" });
  expect([result.status, ...figures(result)]).toEqual([
    1,
    200,
    50,
    expect.stringMatching(/D4.*"Bosses".*"99"/),
    expect.stringContaining("D5 is blank"),
  ]);
});

test("several targets and values give a grid, in which a bad target fails alone", async () => {
  const options = {
    ...ANN,
    target: "Bosses",
    across: "mult=1..2",
    rows: "2",
    set: ["columns=dps"],
    out: path("grid.xlsx"),
  };
  const { json } = await run(GAME, options);
  expect(json[5]).toMatchObject({ case: "Slip / mult=2", message: expect.stringContaining("Bosses!D4") });
  const [header, row] = bookAt(options.out).sheets[0].cells.map((line) => line.slice(5));
  expect(header.slice(1, 5)).toEqual([
    "dps [Imp / mult=1]",
    "dps [Imp / mult=2]",
    "dps [Ogre / mult=1]",
    "dps [Ogre / mult=2]",
  ]);
  expect(row).toEqual([expect.stringContaining("[Slip / mult=1]"), 100, 200, 50, 100]);
  await run(options.out, options);
  expect(bookAt(options.out).sheets[0].cells[0].slice(5)).toEqual(header);
});

test("an unclear column of a linked table is asked about, though the skills have one of that name", async () => {
  const options = { attacker: "Heroes=2", rows: "2" };
  const refused = await run(GAME, options);
  expect([refused.status, refused.said]).toEqual([
    2,
    expect.stringContaining("--map 'attacker.crit_rate=CritRate/100'"),
  ]);
  const settled = await run(GAME, {
    ...options,
    map: ["attacker.crit_rate=CritRate/100", "add.crit_rate=CritRate", "crit_rate="],
  });
  expect(figures(settled)).toEqual([await evaluate("=SIMDPS(300,2,1,0.2)")]);
});

test("formulas reach the other columns, and a typed setting wins with a warning", async () => {
  const result = await run(GAME, { ...ANN, target: "Bosses=Ogre", rows: "2", set: ["def=0", "flat=str*target.level"] });
  expect([...figures(result), result.said]).toEqual([
    290,
    expect.stringContaining('def overrides that of the target in "Bosses"'),
  ]);
});

test("the tables may be other files", () => {
  save("skills.csv", "id,atk,cd\na,100,1\n");
  save("foes.csv", "id,def\nx,1000\n");
  const dps = (target) => JSON.parse(critsheet("run", "skills.csv", "--target", target, "--json").stdout)[0].dps;
  expect([dps("foes.csv=x"), dps("game.xlsx!Bosses=7")]).toEqual([50, 100]);
});

test.each([
  [{ target: "Bosses=70" }, /"70"/],
  [{ target: "Nope=1" }, /Heroes/],
  [{ target: "Bosses=[Nope]" }, /Nope/],
  [{ across: "level=1..1000" }, /limit of 200/],
  [{ across: "levle=1,2" }, /"level"/],
  [{ target: `${GAME}!Bosses=7`, batch: "B", out: path("b.xlsx") }, /another file/],
])("%j is refused", (options, words) => expect(run(GAME, options)).rejects.toThrow(words));

test.each([
  ["Percent=100,200", [500, 1000]],
  ["Might=100,200", [600, 1200]],
  ["CD (ms)=4000,8000", [300, 150]],
  ["mult=1,2", [500, 1000]],
])("values across %s are in the unit of what is named", async (across, dps) => {
  save("mapped.csv", "id,Might,Percent,CD (ms)\nx,100,120,2000\n");
  const options = { across, map: ["mult=Percent/100", "atk=Might*10"], set: ["fight_length=80"] };
  expect(figures(await run(path("mapped.csv"), options))).toEqual(dps);
});
