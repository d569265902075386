import { expect, test } from "vitest";
import { compareWithBaseline, findBaseline, forgetBaseline, keepBaseline } from "../../src/runtime/tuning/baseline";
import { BASELINES_KEY, loadBaselines } from "../../src/runtime/tuning/baseline-store";
import VERSION_1 from "./baselines-version-1.json";
import { against, bookOf, codeOf, DUEL, jobIn, POOL, running, skillsIn, STORY, unitIn } from "./tunables";

const NOW = new Date("2026-01-02T03:04:05Z");
const LATER = new Date("2026-02-02T03:04:05Z");
const GAME = {
  Skills: [
    ["id", "atk", "Power", "cooldown"],
    ["slash", 100, 100, 1],
    ["smash", 100, 300, 2],
    ["bad", { error: "#REF!" }, null, 1],
  ],
  Bosses: [
    ["id", "def"],
    ["ogre", 500],
  ],
  ...DUEL,
};
const BATCH = {
  mapping: { mult: { column: "Power", unit: "percent" } },
  settings: [["k", "500"]],
  ...against({ ids: ["ogre"] }),
};
const LUCKY = [
  ["id", "atk", "cooldown", "crit_rate"],
  ["a", 100, 1, 0.3],
  ["b", 100, 1, 0.3],
  ["c", 100, 1, 0.3],
];

const compared = (workbook, tunable, stat = "dps") => compareWithBaseline(workbook, tunable, stat, running);
const linesOf = ({ rows }) => rows.map(({ id, change, verdict }) => [id, change, verdict.phrase?.code ?? verdict]);

// Workbooks hold this for ever: the file must never be edited.
test("version 1 is read whole, and compares as it did", async () => {
  const workbook = bookOf(GAME);
  await workbook.setSetting(BASELINES_KEY, VERSION_1);
  expect(await loadBaselines(workbook)).toEqual([VERSION_1.baselines[0], expect.objectContaining({ sheet: "Units" })]);
  workbook.sheet("Skills").enter(2, 2, 400);
  workbook.sheet("Skills").enter(3, 1, 100);
  const skills = await compared(workbook, await skillsIn(workbook, BATCH));
  expect(linesOf(skills)).toEqual([
    ["slash", 0, "same"],
    ["smash", 25, "up"],
    ["bad", undefined, "inBaseline"],
  ]);
  expect(skills.termsDiffer).toBe(false);

  workbook.sheet("Units").enter(2, 2, 200);
  const fight = await compared(workbook, await unitIn(workbook, "orc", [["fight_length", "60"]]), "win_rate");
  expect(linesOf(fight)).toEqual([
    ["knight", -1, "down"],
    ["orc", 1, "up"],
  ]);
  expect(fight.termsDiffer).toBe(false);
});

test("a fight of version 1 outlasts the keeping of another baseline, with the values that its mappings gave", async () => {
  const Units = DUEL.Units.map(([id, hp, atk, skills], row) => [id, hp, row ? atk / 10 : "str", skills]);
  const workbook = bookOf({ ...GAME, Units, Other: LUCKY });
  await workbook.setSetting(BASELINES_KEY, VERSION_1);
  await keepBaseline(workbook, await skillsIn(workbook, {}, { sheet: "Other" }), NOW);
  expect(await workbook.getSetting(BASELINES_KEY)).toMatchObject({ version: 2, baselines: { length: 3 } });
  const fight = await compared(
    workbook,
    await unitIn(workbook, "orc", [
      ["fight_length", "60"],
      ["map.atk", "10*str"],
    ]),
  );
  expect([fight.termsDiffer, ...linesOf(fight)]).toEqual([false, ["knight", 0, "same"], ["orc", 0, "same"]]);
});

test.each([
  ["fight", DUEL, "damage", ["Moves", 1, 1, 0.9], ["same", "down"], [["map.atk", "atk*2"]]],
  ["draft", { Pool: POOL }, "offer_rate", ["Pool", 1, 1, 3], ["up", "down", "down", "down"], [["offer", "1"]]],
  ["story", { Story: STORY }, "share", ["Story", 3, 6, 0], ["up", "down"], [["trust", "0"]]],
])(
  "a %s is compared with its baseline, whatever the seed has become",
  async (kind, sheets, stat, [sheet, ...cell], verdicts, settings) => {
    const workbook = bookOf(sheets);
    const now = (...more) => jobIn(workbook, kind, undefined, [...settings, ["runs", "400"], ...more]);
    await keepBaseline(workbook, await now(), NOW);
    const untouched = await compared(workbook, await now(["seed", "5"]), stat);
    expect([untouched.termsDiffer, ...untouched.rows.map(({ verdict, error }) => [verdict, error])]).toEqual([
      false,
      ...verdicts.map(() => ["same", 0]),
    ]);
    expect((await compared(workbook, await now([settings[0][0], "2"]), stat)).termsDiffer).toBe(true);
    workbook.sheet(sheet).enter(...cell);
    expect((await compared(workbook, await now(), stat)).rows.map(({ verdict }) => verdict)).toEqual(verdicts);
  },
);

test("rows are matched by id and meet the same luck, whatever the seed and runs have become", async () => {
  const workbook = bookOf({ Skills: LUCKY });
  await keepBaseline(workbook, await skillsIn(workbook), NOW);
  workbook.sheet("Skills").enter(2, 3, 0.2);
  workbook.sheet("Skills").enter(3, 0, "d");
  const comparison = await compared(
    workbook,
    await skillsIn(workbook, {
      settings: [
        ["seed", "7"],
        ["runs", "400"],
      ],
    }),
  );
  expect(comparison.rows.map(({ id, verdict }) => `${id} ${verdict}`)).toEqual([
    "a same",
    "b down",
    "d added",
    "c removed",
  ]);
  const { change, error } = comparison.rows[1];
  expect(Math.abs(change + 5)).toBeLessThan(2 * error);
  expect(comparison.termsDiffer).toBe(false);
});

test("a baseline keeps its own settings and target, and a change of settings is said", async () => {
  const workbook = bookOf(GAME);
  await keepBaseline(workbook, await skillsIn(workbook, BATCH), NOW);
  const softer = await compared(workbook, await skillsIn(workbook, { ...BATCH, settings: [["k", "1500"]] }));
  expect([softer.rows[0].change, softer.termsDiffer]).toEqual([25, true]);
  workbook.sheet("Bosses").enter(1, 1, 0);
  expect((await compared(workbook, await skillsIn(workbook, BATCH))).rows[0].change).toBe(50);
});

test("each case is compared with its own", async () => {
  const workbook = bookOf(GAME);
  const across = (values) => ({ across: { name: "def", values } });
  await keepBaseline(workbook, await skillsIn(workbook, across("0, 1000")), NOW);
  const under = async (label) => compared(workbook, await skillsIn(workbook, across("0, 1000, 3000"), { label }));
  expect((await under("def=1000")).rows[0]).toMatchObject({ before: 50, verdict: "same" });
  expect(await codeOf(under("def=3000"))).toBe("inBaseline");
});

test("a baseline is replaced or forgotten only if it is the one that the designer saw", async () => {
  const workbook = bookOf({ Skills: LUCKY, Other: LUCKY });
  const [skills, other] = [await skillsIn(workbook), await skillsIn(workbook, {}, { sheet: "Other" })];
  await keepBaseline(workbook, skills, NOW);
  expect(await codeOf(compared(workbook, other))).toBe("noBaseline");
  await keepBaseline(workbook, other, NOW);
  expect(await codeOf(keepBaseline(workbook, skills, LATER))).toBe("baselineIsAnother");
  const first = await findBaseline(workbook, skills);
  await keepBaseline(workbook, skills, LATER, first);
  expect(await codeOf(forgetBaseline(workbook, skills, first))).toBe("baselineIsAnother");
  await forgetBaseline(workbook, skills, await findBaseline(workbook, skills));
  expect((await loadBaselines(workbook)).map(({ sheet }) => sheet)).toEqual(["Other"]);
});

test.each([
  ["savedByLaterRelease", { version: 3, anything: [] }],
  ["savedDamaged", { version: 1, baselines: [{ ...VERSION_1.baselines[0], rows: "none" }] }],
  ["savedDamaged", "text"],
])("what cannot be read is left as it is: %s", async (code, stored) => {
  const workbook = bookOf({ Skills: LUCKY });
  await workbook.setSetting(BASELINES_KEY, stored);
  expect(await codeOf(keepBaseline(workbook, await skillsIn(workbook), NOW))).toBe(code);
  expect(await workbook.getSetting(BASELINES_KEY)).toEqual(stored);
});

test("a table past the size limit is refused", async () => {
  const rows = Array.from({ length: 50 }, (_, index) => [index, 100, 1, "long ".repeat(5000)]);
  const workbook = bookOf({ Skills: [["id", "atk", "cooldown", "lore"], ...rows] });
  expect(await codeOf(keepBaseline(workbook, await skillsIn(workbook), NOW))).toBe("storedTooLarge");
  expect(await workbook.getSetting(BASELINES_KEY)).toBeUndefined();
});
