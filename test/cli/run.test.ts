import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { scratchCommand } from "./command";

const { critsheet, save, path } = scratchCommand();

save("skills.csv", ["id,技能倍率,CD,CritRate", "slash,1.8,1,20%", "", "broken,lots,1,0", "=cmd,2,4,0"].join("\n"));
save(
  "exported.csv",
  [
    ",,,,,#",
    ",,编号,伤害比例,无视防御,备注",
    ",,Id,Percent,IgnoreDef,Memo",
    ",,int,int,int,string",
    ",,1001,120,0,",
    ",,1007,500,50,x",
  ].join("\r\n"),
);
const ATTACKER = ["--set", "atk=1000", "--set", "def=300"];

test("a bad row is named, and the others run with the digits of a cell", async () => {
  const run = critsheet("run", "skills.csv", ...ATTACKER, "--json");
  expect(JSON.parse(run.stdout)).toEqual([
    expect.objectContaining({
      row: 2,
      id: "slash",
      status: "ok",
      message: "",
      dps: await evaluate("=SIMDPS(1000,1.8,1,0.2,1.5,300)"),
    }),
    { row: 4, id: "broken", status: "error", message: expect.stringContaining('mult (B4) is "lots"') },
    expect.objectContaining({ row: 5, status: "ok", dps_err: 0 }),
  ]);
  expect(run.status).toBe(1);
});

test("neither the number of workers nor the choice of rows changes a digit", () => {
  save(
    "many.csv",
    ["id,atk,crit_rate", ...Array.from({ length: 12 }, (_, row) => `${row},${100 + row},0.${row + 10}`)].join("\n"),
  );
  const run = (...more) =>
    JSON.parse(critsheet("run", "many.csv", "--set", "interval=1; hp=900; spread=10%", "--json", ...more).stdout);
  const alone = run("--workers", "1");
  expect(run("--workers", "3")).toEqual(alone);
  expect(run("--rows", "4:5,9")).toEqual([alone[2], alone[3], alone[7]]);
});

test("unclear columns are refused with the --map that settles them", () => {
  const refused = critsheet("run", "exported.csv", ...ATTACKER, "--set", "interval=1", "--json", "--out", "never.csv");
  expect([refused.status, refused.stdout, existsSync(path("never.csv"))]).toEqual([2, "", false]);
  const maps = [...refused.stderr.matchAll(/one of: --map '(.*?)'/g)].flatMap(([, map]) => ["--map", map]);
  expect(maps).toEqual(["--map", "mult=Percent/100", "--map", "pen_pct=IgnoreDef/100"]);
  const settled = critsheet("run", "exported.csv", ...ATTACKER, "--set", "interval=5", ...maps, "--json");
  expect(JSON.parse(settled.stdout)).toMatchObject([
    { row: 5, id: 1001, dmg: expect.closeTo(923.08) },
    { row: 6, dps: expect.closeTo(869.57) },
  ]);
  expect(settled.status).toBe(0);
});

test("a shadowed setting is warned of, beside the JSON and not in it", () => {
  const run = critsheet("run", "skills.csv", ...ATTACKER, "--set", "crit_rate=50%", "--rows", "5", "--json");
  expect([JSON.parse(run.stdout).length, run.stderr]).toEqual([1, expect.stringContaining("CritRate (D1) overrides")]);
});

describe("--out", () => {
  const OPTIONS = ["--set", "def=1000", "--set", "columns=dmg_min", "--rows", "4:5"];

  test("adds columns to a CSV, keeps text as text, and updates the same columns next time", () => {
    critsheet("run", "skills.csv", "--set", "atk=10", ...OPTIONS, "--out", "out.csv");
    critsheet("run", "out.csv", "--set", "atk=30", ...OPTIONS, "--out", "out.csv");
    const lines = readFileSync(path("out.csv"), "utf8").split("\n");
    expect([lines[0], lines[1], lines[4]]).toEqual([
      "id,技能倍率,CD,CritRate,sim_note,dmg_min,sim_columns [dmg_min]",
      "slash,1.8,1,20%,,,",
      "=cmd,2,4,0,,30,",
    ]);
    expect(lines[3]).toContain("B4");
  });

  test("writes JSON", () => {
    critsheet("run", "skills.csv", "--set", "atk=10", ...OPTIONS, "--out", "out.json");
    expect(JSON.parse(readFileSync(path("out.json"), "utf8"))[1]).toEqual({
      row: 5,
      id: "=cmd",
      status: "ok",
      message: "",
      dmg_min: 10,
    });
  });
});

test.each([
  [["--set", "crit_rat=0.2"], "crit_rate"],
  [["--set", "runs=1e12"], "runs"],
  [["--set", "dodge=20"], "20%"],
  [["--set", "def"], "has no value"],
  [["--map", "mult"], "--map"],
  [["--map", "mult=Nope*2"], "Nope"],
  [["--map", "mult=CD*"], "CD*"],
  [["--rows", "9:2"], "--rows"],
  [["--rows", "50:60"], "from 2 to 5"],
  [["--workers", "0"], "--workers"],
  [["--sheet", "Other"], "skills"],
  [["--out", "out.pdf"], ".csv"],
  [["--out", "absent/out.csv"], "its folder does not exist"],
])("%j is bad usage, and mentions %s", (args, words) => {
  expect(critsheet("run", "skills.csv", ...ATTACKER, ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});
