import { expect, test } from "vitest";
import { fightSheets } from "../../src/families/fight/example/index";
import { isFormula } from "../../src/workbook/workbook";
import { scratchCommand } from "../cli/command";
import { xlsxOf } from "../support/xlsx";

const { save, critsheet } = scratchCommand();

function json(...args) {
  const { status, stdout, stderr } = critsheet("fight", ...args, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function saveExample(language) {
  const values = ({ cells }) => cells.map((row) => row.map((entry) => (isFormula(entry) ? null : entry)));
  const sheets = Object.fromEntries(fightSheets(language).map((sheet) => [sheet.name, values(sheet)]));
  save(
    `${language}.xlsx`,
    xlsxOf({
      Skills: [
        ["id", "mult"],
        ["decoy", 1],
      ],
      ...sheets,
    }),
  );
}

test("a workbook's tables and rules are found, and workers change no digit", () => {
  saveExample("en");
  const [one, three] = [1, 3].map((workers) => json("en.xlsx", "--set", "runs=700", "--workers", String(workers)));
  expect(three).toEqual(one);
  const formula = `=FIGHT(Units!A:N,Abilities!A:M,Effects!A:L,Statuses!A:G,'Fight rules'!A2:B6,"runs",700)`;
  const [, ...rows] = JSON.parse(critsheet("eval", formula, "--book", "en.xlsx", "--json").stdout);
  expect(one.map(Object.values)).toEqual(rows);
});

test("the matrix names its cycles, under a second block of rules", () => {
  saveExample("zh");
  const rules = ["--rules", "战斗规则", "--rules", "战斗规则!D2:E5"];
  const { stdout } = critsheet("--lang", "zh", "fight", "zh.xlsx", ...rules, "--show", "matrix", "--set", "runs=200");
  const [matrix, cycles] = stdout.split("\n\n");
  expect(matrix.split("\n")).toHaveLength(6);
  expect(cycles).toContain("骑士 克 刺客，刺客 克 法师，法师 克 骑士");
});

test("check finds no fault in the example, and takes its rules for no table", () => {
  saveExample("en");
  expect(critsheet("check", "en.xlsx")).toMatchObject({ status: 0, stdout: "" });
});

test("check lists every id that leads nowhere", () => {
  save(
    "dangling.xlsx",
    xlsxOf({
      Units: [
        ["id", "hp", "atk", "skills", "passives"],
        ["a", 100, 10, "hit,lost1,lost2", "call,echo"],
        ["b", 100, 10, "hit", "lost3"],
      ],
      Skills: [
        ["id", "mult", "effects"],
        ["hit", 1, "call,lost4"],
      ],
      Effects: [
        ["id", "kind", "unit", "skill"],
        ["call", "summon", "lost5", null],
        ["echo", "cast", null, "lost6"],
      ],
    }),
  );
  expect(
    critsheet("check", "dangling.xlsx")
      .stdout.match(/"lost\d"/g)
      .sort(),
  ).toEqual([1, 2, 3, 4, 5, 6].map((n) => `"lost${n}"`));
});

test("entity and skill files give a programmer expected values", () => {
  const attributes = { attack: 1000, crit_rate: 0.2, crit_damage: 1.5, armor_penetration: 0 };
  const effects = [{ type: "DamageEffect", power_source: "attack", multiplier: 1.8, damage_type: "physical" }];
  save("warrior.json", JSON.stringify({ entity_type: "Warrior", base_attributes: attributes }));
  save("strike.json", JSON.stringify({ skill_id: "heavy", name: "Heavy Strike", effects }));
  save(
    "target.json",
    JSON.stringify({ entity_type: "Target", base_attributes: { armor: 300, max_hp: 1e4, current_hp: 1e4 } }),
  );
  const [warrior] = json("warrior.json", "strike.json", "--set", "def=300; runs=1000");
  expect(Math.abs(warrior.dps - 1523.077)).toBeLessThan(2 * warrior.dps_err);
  const log = json("warrior.json", "target.json", "strike.json", "--show", "log", "--set", "run=median");
  expect(log.find(({ outcome }) => outcome === "hit").amount).toBeCloseTo(1384.615, 3);
  expect(log.at(-1)).toMatchObject({ event: "end", source: "Warrior" });
});

test("tables come as JSON, or as a file each", () => {
  const units = [
    { id: "a", hp: 300, atk: 100, skills: ["hit", "idle"] },
    { id: "b", hp: 300 },
  ];
  save("all.json", JSON.stringify({ units, skills: [{ id: "hit" }, { id: "idle" }], settings: { def: 1000 } }));
  save("one.csv", 'id,hp,atk,skills\na,300,100,"hit,idle"\nb,300,0,\n');
  save("two.csv", "id,mult\nhit,1\nidle,1\n");
  const skills = json("all.json", "--show", "skills");
  expect(skills.map(({ casts }) => casts)).toEqual([6, 0]);
  expect(json("two.csv", "one.csv", "--show", "skills", "--set", "def=1000")).toEqual(skills);
});

test.each([
  ['{"units":[{"id":"a","skills":"hti"},{"id":"b"}],"skills":[{"id":"hit"}]}', [], 1, 'Did you mean "hit"'],
  ['{"units":[{"id":"a"},{"id":"b"}]}', ["--set", "fight_lenght=5"], 2, "fight_length"],
  ['{"units":[{"id":"a","hp":{}}]}', [], 2, "units.0.hp"],
  ["{units", [], 2, "not valid JSON"],
  ["{}", ["--units", "Sheet1"], 2, "cannot be mixed"],
  ['{"entity_type":"a","base_attributes":{"armor_penetration":0.3}}', [], 2, "pen or pen_pct"],
])("%s %j exits with %i", (text, args, code, message) => {
  save("bad.json", text);
  const { status, stdout, stderr } = critsheet("fight", "bad.json", ...args);
  expect([status, stdout]).toEqual([code, ""]);
  expect(stderr).toContain(message);
});
