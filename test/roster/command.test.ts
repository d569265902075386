import { expect, test } from "vitest";
import { scratchCommand } from "../cli/command";
import { bookAt, family, recalc } from "../cli/in-process";
import { xlsxOf } from "../support/xlsx";
import { AUTO, generatedRoster } from "./rosters";

const { path, save, critsheet } = scratchCommand();
const { units, skills } = generatedRoster(4);
const ITEMS = [
  ["id", "slot", "cost", "atk"],
  ["sword", "hand", 60, 80],
  ["dagger", "hand", 25, 30],
  ["ring", "finger", 40, 40],
];
save("game.xlsx", xlsxOf({ Units: units, Skills: skills, Gear: ITEMS }));

test("workers change no digit of a balance, which is printed with its new values", () => {
  const args = [
    "fight",
    "game.xlsx",
    "--show",
    "balance",
    "--set",
    "runs=300",
    "--set",
    "fields=atk,hp",
    "--set",
    "step=1",
  ];
  const [one, three] = [1, 3].map((workers) => critsheet(...args, "--workers", String(workers)));
  expect(one.status, one.stderr).toBe(0);
  expect(one.stdout).toMatch(/^id +before +after +err +factor +atk +hp/);
  expect(three.stdout).toBe(one.stdout);
});

test("a search for gear takes its sheet, and is kept as a batch that can be rerun", async () => {
  const options = {
    show: "best",
    items: "Gear",
    set: ["only=u1; versus=u2; budget=70; runs=50"],
    out: path("kept.xlsx"),
  };
  const { status, json, said } = await family("fight", [path("game.xlsx")], options);
  expect(status, said).toBe(0);
  expect(json[0]).toMatchObject({ rank: 1, choice: "sword", cost: 60 });
  const cells = bookAt(path("kept.xlsx")).sheets.at(-1).cells.flat();
  expect(cells).toContainEqual(expect.stringMatching(/^All 5 choices were tried/));
  expect((await recalc(path("kept.xlsx"))).status).toBe(0);
});

test("the best choice's win rate is printed as a share, and its rank as a number", () => {
  const settings = `only=${units[1][0]}; versus=${units[2][0]}; stat=win_rate; runs=20`;
  expect(critsheet("fight", "game.xlsx", "--show", "best", "--items", "Gear", "--set", settings).stdout).toMatch(
    /^ +1 +\D+ +[\d.]+% +[\d.]+% +\d+$/m,
  );
});

test("a tool's setting is refused where no view reads it", async () => {
  const { status, said } = await family("fight", [path("game.xlsx")], { set: ["budget=70"] });
  expect([status, said]).toEqual([2, expect.stringContaining("budget")]);
});

test.each([
  ["level", "level"],
  ["tier", "tier"],
  ["tier", "note"],
])("--across %s levels both sides together, with the column %s", async (name, column) => {
  const levelled = [
    ["id", column, "hp", "atk", "skills"],
    ["hero", 7, 1000, `100*${name}`, "auto"],
    ["imp", 2, `500*${name}^2`, 0, ""],
  ];
  save("levels.xlsx", xlsxOf({ Units: levelled, Skills: AUTO }));
  const { json, said } = await family("fight", [path("levels.xlsx")], {
    across: `${name}=1..3`,
    set: ["columns=id,time"],
  });
  expect(
    json?.filter(({ id }) => id === "hero"),
    said,
  ).toEqual([4, 9, 14].map((time, at) => ({ [name]: at + 1, id: "hero", time })));
  const matrix = await family("fight", [path("levels.xlsx")], {
    across: `${name}=1,2`,
    show: "matrix",
    out: path("across.xlsx"),
  });
  expect(matrix.json.map((record) => record[name])).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
  expect(bookAt(path("across.xlsx")).sheets[0].cells[0]).toEqual([name, "id", "hero", "imp"]);
});

test("--across refuses a name that nothing uses, and too many values", async () => {
  expect((await family("fight", [path("game.xlsx")], { across: "levle=1..3" })).said).toMatch(/levle.*level/);
  await expect(family("fight", [path("game.xlsx")], { across: "level=1..999" })).rejects.toThrow(/999 values.*200/);
});

test("a JSON file takes the tools' settings too", async () => {
  const fighter = (id, atk) => ({ id, hp: 100, atk, skills: ["auto"] });
  save(
    "game.json",
    JSON.stringify({ units: [fighter("a", 10), fighter("b", 20), fighter("c", 30)], skills: [{ id: "auto" }] }),
  );
  const { json } = await family("fight", [path("game.json")], { show: "rank", set: ["versus=a, c"] });
  expect(json).toMatchObject([{ id: "b", score: 0.5 }]);
});
