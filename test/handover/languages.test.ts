// Exported files are run in each language. Their test vectors are the engine's values, so one that passes agrees with it.
import { spawnSync } from "node:child_process";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { FUNCTIONS } from "../../src/core/formula/builtins";
import { Problem } from "../../src/core/messages/problem";
import { PRESETS } from "../../src/families/damage/engine/presets";
import { METHODS } from "../../src/families/luck/engine/model";
import { scratchCommand } from "../cli/command";
import { EDGE_FORMULAS, exported, loaded, randomFormulas, TABLES } from "./rules";

const { path, save, critsheet } = scratchCommand();

const run = (program, ...args) => spawnSync(program, args, { cwd: path(""), encoding: "utf8" });
const lacks = (program) => !process.env.CRITSHEET_NEEDS_LANGUAGES && run(program, "-v").error !== undefined;

const HOSTILE =
  'x"]] */ \\" --[[ \n os.exit(3) \r \u2028 throw 1; \u2029 \u0085 \\u0022 ${a} `\0\u202e\uE0000\uE001 $& 😀';
const quote = (text) => `"${text.replaceAll('"', '""')}"`;
const NAMES = [
  "end",
  "class",
  "护盾",
  "减免",
  "math",
  "fields",
  "dealt",
  "Finite",
  "constructor",
  "__proto__",
  "a.b",
  "a_b",
  "nil",
];

const HOSTILE_RULES = [
  { formula: `raw+${NAMES.join("+")}`, ...Object.fromEntries(NAMES.map((name, index) => [name, 2 ** index])) },
  { formula: `raw+${NAMES.join("+")}`, ...Object.fromEntries(NAMES.map((name, index) => [name, `def/${index + 1}`])) },
  { formula: `raw*IF(type&word=${quote(`physical${HOSTILE}`)},2,3)\n+1`, word: HOSTILE },
  { formula: `raw+[${HOSTILE.replaceAll("]", "]]")}]`, [HOSTILE]: 5 },
  { formula: `raw*TABLE(${quote(HOSTILE)},IF(def>0,${quote(HOSTILE)},"end"),"until")` },
];
const ALL_TABLES = {
  ...TABLES,
  [HOSTILE]: [
    ["key", "until"],
    [HOSTILE, 2],
    ["end", 3],
  ],
};

const RANDOM_RULES = randomFormulas(80, "export").map((formula) => ({
  formula: `ABS(x)+IF(x<0,1000,0)+0*boost*(kind=part)`,
  x: formula,
  boost: 1.25,
  kind: "light",
  part: "IF(def=0,0,raw/def)",
}));

const RULES = [
  "formula=raw/攻速; 攻速=8",
  ...PRESETS.map(({ name }, index) => `${name}; round=${["none", "floor", "round", "ceil"][index % 4]}`),
  ...METHODS.flatMap((method) => [`luck=${method}; crit_rate=20%`, `luck=${method}; crit_rate=12.5%; pity=9`]),
  "luck=dynamic; damping=0.3; warm=20; pity=none; p=0.3",
  "luck=step; clamp_low=none; clamp_high=none",
  "luck=bag; bag_size=7",
  "luck=even; pity=none; crit_rate=1%",
  "seen=crits/(attacks+1); owed=(attacks+1)*(p-seen)+seen; luck=owed*ABS(p-seen)^IF(attacks<50,0.25,0.5)",
  "luck=CHOOSE(MOD(streak,2)+1,p,2*p)+1/pity; crit_rate=20%",
  "flat=2d6+4; crit_flat=2d6; mult=IF(def>0,1,2); add.atk=atk*10%; add.pen_pct=20%; add.crit_mult=0.5x",
  "formula=raw*k/(k+def)+IF(def=0,0,per)+target.level; per=raw/def; k=IFERROR(1/def,5)+level; type=magic",
  ...EDGE_FORMULAS.map((formula) => ({ formula })),
  ...HOSTILE_RULES,
];

/** A random formula may have no value at all, and is then refused. */
function filesIn(to) {
  const write = (rule, index) => ({
    rule,
    code: exported(rule, to, { stem: `r${index}`, tables: ALL_TABLES, language: index % 2 ? "zh" : "en" }),
    index,
  });
  const random = RANDOM_RULES.flatMap((rule, index) => {
    try {
      return write(rule, RULES.length + index);
    } catch (thrown) {
      if (thrown instanceof Problem) return [];
      throw thrown;
    }
  });
  expect(random.length).toBeGreaterThan(0.7 * RANDOM_RULES.length);
  return [...RULES.map(write), ...random];
}

/** Each line is a file's number and what went wrong. */
function expectOnlyBroken(files, { stdout, stderr, status }) {
  const lines = stdout.trim().split("\n");
  const named = lines.map((line) =>
    line.replace(/^\d+/, (number) => JSON.stringify(files.find(({ index }) => index === +number)?.rule)),
  );
  expect({ status, stderr, named }).toEqual({
    status: 0,
    stderr: "",
    named: ['"broken" a test vector fails: a plain hit'],
  });
}

/** With a file whose rule has been changed, which must be found out. */
function withBroken(to) {
  const code = exported("k=777", to, { stem: "r999" }).replace(/(\?\?|or) 777/, "$1 778");
  return [...filesIn(to), { rule: "broken", index: 999, code }];
}

test("the edge formulas use every function of the formula language", () => {
  const unused = [...FUNCTIONS.keys()].filter(
    (name) => !EDGE_FORMULAS.some((formula) => formula.includes(name === "&" ? name : `${name}(`)),
  );
  expect(unused).toEqual([]);
});

describe("every preset, every method of luck, edge cases, hostile names and random formulas give the engine's values", () => {
  let luaFiles;
  for (const lua of ["lua5.1", "lua5.4"]) {
    test.skipIf(lacks(lua))(`in ${lua}`, () => {
      luaFiles ??= withBroken("lua");
      for (const { index, code } of luaFiles) save(`r${index}.lua`, code);
      save(
        "all.lua",
        `setmetatable(_G, { __newindex = function(_, name) error("sets the global " .. name) end })
        for _, index in ipairs({ ${luaFiles.map(({ index }) => index)} }) do
          local ok, why = pcall(function() dofile("r" .. index .. ".lua").self_test() end)
          if not ok then print(index .. " " .. why) end
        end`,
      );
      expectOnlyBroken(luaFiles, run(lua, "all.lua"));
    });
  }

  test.skipIf(lacks("mcs"))("in C#, under a culture that writes a decimal comma and a dotless i", () => {
    const files = withBroken("csharp");
    for (const { index, code } of files) save(`r${index}.cs`, code);
    const tries = files.map(
      ({ index }) =>
        `try { R${index}Rule.SelfTest(); } catch (Exception e) { Console.WriteLine("${index} " + e.Message); }`,
    );
    const culture =
      'System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("tr-TR");';
    save("all.cs", `using System; class All { static void Main() { ${culture} ${tries.join("\n")} } }`);
    const sources = files.map(({ index }) => `r${index}.cs`);
    const compiled = run(
      "mcs",
      "-warn:0",
      "-langversion:4",
      "-define:UNITY_5_3_OR_NEWER",
      "-out:all.exe",
      "all.cs",
      ...sources,
    );
    expect(compiled.stderr).toBe("");
    expectOnlyBroken(files, run("mono", "all.exe"));
  });

  test("in TypeScript, which also passes the strict type checker", () => {
    const files = withBroken("typescript");
    const faults = files.flatMap(({ index, code }) => {
      try {
        return loaded(code) && [];
      } catch (thrown) {
        return `${index} ${thrown.message}`;
      }
    });
    expectOnlyBroken(files, { stdout: faults.join("\n"), stderr: "", status: 0 });
    const checked = files.filter(({ index }) => index % 3 === 0);
    for (const { index, code } of checked) save(`r${index}.ts`, code);
    const options = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      types: [],
      lib: ["lib.es2016.d.ts"],
      target: ts.ScriptTarget.ES2016,
    };
    const program = ts.createProgram(
      checked.map(({ index }) => path(`r${index}.ts`)),
      options,
    );
    expect(
      ts
        .getPreEmitDiagnostics(program)
        .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`),
    ).toEqual([]);
  });
});

describe("critsheet export", () => {
  test.skipIf(lacks("lua5.4"))("writes a Lua module that checks itself when run, and takes along a table", () => {
    save("armour.csv", "kind,factor\nlight,1\nheavy,0.5\n");
    const settings = [
      "--set",
      'formula=raw*k/(k+def)*TABLE("armour",kind,"factor")',
      "--set",
      "kind=light; round=floor; cooldown=2",
    ];
    const { status, stderr } = critsheet("export", "armour.csv", "--to", "lua", ...settings, "--out", "rule.lua");
    expect([status, stderr]).toEqual([0, expect.stringContaining("does not use them: cooldown")]);
    expect(run("lua5.4", "rule.lua").stdout).toBe("All test vectors hold.\n");
    const use =
      'local rule = require("rule") print(rule.damage{atk=1000, def=300}, rule.damage{atk=1000, def=300, kind="Heavy"})';
    expect(run("lua5.4", "-e", use).stdout).toBe("769\t384\n");
  });

  test.skipIf(lacks("mcs"))("writes C# that compiles without a warning, and checks itself when run", () => {
    expect(critsheet("export", "--set", "wow; luck=even; crit_rate=20%", "--out", "damage.cs").status).toBe(0);
    expect(run("mcs", "-warn:4", "-warnaserror", "damage.cs").stderr).toBe("");
    expect(run("mono", "damage.exe").stdout).toBe("All test vectors hold.\n");
  });

  test("refuses a misspelt setting as bad usage", () => {
    const { status, stderr } = critsheet("export", "--to", "lua", "--set", "pen_pcnt=10%");
    expect([status, stderr]).toEqual([2, expect.stringContaining("pen_pct")]);
  });
});

describe("a misspelt key", () => {
  const SLIPS = {
    deff: "def",
    dfe: "def",
    Def: "def",
    armor: "def",
    mul: "mult",
    penPct: "pen_pct",
    pen_pc: "pen_pct",
    dmg_bonos: "dmg_bonus",
    sheild: "shield",
    target_level: "target.level",
  };
  const OF_A_UNIT = ["hp", "x", "id", "dex", "ref", "flag", "pet", "speed", "damage", "crit_rate", "matk", "名字"];
  const RULE = "formula=raw-def-shield+IF(def>0,target.level,0); shield=10";
  const refusals = Object.entries(SLIPS).map(([key, field]) => expect.stringMatching(`^the key ${key} .* ${field},`));
  const calls = [
    ...Object.keys(SLIPS).map((key) => ({ atk: 100, [key]: 1 })),
    { atk: 100, ...Object.fromEntries(OF_A_UNIT.map((key) => [key, 1])) },
    { atk: 100, def: 0, armor: 7 },
  ];

  test.each(["lua5.1", "lua5.4"].filter((lua) => !lacks(lua)))(
    "is an error in %s, and a unit's other keys are not",
    (lua) => {
      save("slips.lua", exported(RULE, "lua"));
      const tables = calls.map((call) => `{ ${Object.entries(call).map(([key, value]) => `["${key}"] = ${value}`)} }`);
      const script = `local rule = dofile("slips.lua")
      for _, fields in ipairs({ ${tables} }) do
        local ok, result = pcall(rule.damage, fields)
        print(ok and math.floor(result) or result)
      end`;
      expect(run(lua, "-e", script).stdout.trim().split("\n")).toEqual([...refusals, "90", "90"]);
    },
  );

  test("is an error in TypeScript, whose compiler looks only at literals", () => {
    const { damage } = loaded(exported(RULE, "typescript"));
    const resultOf = (fields) => {
      try {
        return damage(fields);
      } catch ({ message }) {
        return message;
      }
    };
    expect(calls.map(resultOf)).toEqual([...refusals, 90, 90]);
  });
});
