import { expect, test } from "vitest";
import { equilibriumOf } from "../../src/families/fight/roster/equilibrium";
import { ask, call, CYCLE, messageOf, reversed, rowsOf } from "./helpers";
import { AUTO, generatedRoster, lots } from "./rosters";

const SUBTRACT = { formula: "subtract" };

test("a counter cycle is picked evenly, and one who loses to all never", async () => {
  const rows = await rowsOf("FIGHT.RANK", CYCLE, SUBTRACT);
  expect(rows.map(({ id, err, best_against, worst_against }) => [id, err, best_against, worst_against])).toEqual([
    ["tank", 0, "peasant", "mage"],
    ["rogue", 0, "mage", "tank"],
    ["mage", 0, "peasant", "rogue"],
    ["peasant", 0, "mage", "mage"],
  ]);
  rows.forEach(({ score, pick }, row) =>
    expect([score, pick]).toEqual([2 / 3, 1 / 3].map((share) => expect.closeTo(row < 3 ? share : 0))),
  );
});

test("a unit at 50% that is never worth picking is named", async () => {
  const units = [["id", "hp", "atk", "skills"], ...[30, 20, 10].map((atk) => [`u${atk}`, 100, atk, "auto"])];
  expect((await ask("rank", { units, skills: AUTO })).warnings).toEqual([
    "u20 scores 50%, yet a player who wants to win would never pick it.",
  ]);
});

test("no row gains against the equilibrium of a random game, and twins share their part", () => {
  for (const count of [2, 3, 6, 15, 60]) {
    const lot = lots(count);
    const game = Array.from({ length: count }, () => new Array(count).fill(0.5));
    for (let a = 0; a < count; a++)
      for (let b = 0; b < a; b++) game[b][a] = 1 - (game[a][b] = Math.round(lot(0, 4)) / 4);
    const mix = equilibriumOf(game);
    expect(mix.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
    for (const row of game)
      expect(row.reduce((sum, score, column) => sum + score * mix[column], 0)).toBeLessThan(0.5 + 1e-7);
  }
  expect(
    equilibriumOf([
      [1, 0],
      [1, 0],
      [0, 1],
    ]),
  ).toEqual([0.25, 0.25, 0.5].map((share) => expect.closeTo(share)));
});

test("a score is the matrix's mean of wins and half the draws, within its error, whatever the order of the rows", async () => {
  const [tables, settings] = [generatedRoster(4), { runs: 1000, spread: 0.2 }];
  const [ranked, wins, draws] = await Promise.all([
    rowsOf("FIGHT.RANK", tables, settings),
    ...["win_rate", "draw_rate"].map((stat) => rowsOf("FIGHT.MATRIX", tables, { ...settings, stat })),
  ]);
  ranked.forEach(({ id, score, err }, row) => {
    const others = ranked.filter((other) => other.id !== id);
    const mean = others.reduce((sum, other) => sum + wins[row][other.id] + draws[row][other.id] / 2, 0) / 3;
    expect(Math.abs(score - mean)).toBeLessThan(3 * err);
  });
  expect((await rowsOf("FIGHT.RANK", reversed(tables), settings)).reverse()).toEqual(ranked);
});

test("versus gives the columns, of units or of teams", async () => {
  const heroes = { ...SUBTRACT, teams: "tank vs rogue" };
  expect(await call("FIGHT.MATRIX", CYCLE, { ...heroes, versus: "mage, peasant" })).toEqual([
    ["id", "mage", "peasant"],
    ["tank", 0, 1],
    ["rogue", 1, 1],
  ]);
  expect(await call("FIGHT.MATRIX", CYCLE, { ...SUBTRACT, versus: [["mage"], [""], ["peasant"]] })).toEqual(
    await call("FIGHT.MATRIX", CYCLE, { ...heroes, versus: "mage, peasant" }),
  );
  expect((await call("FIGHT.MATRIX", CYCLE, { ...heroes, versus: "mage, peasant vs mage" }))[0]).toEqual([
    "id",
    "mage+peasant",
    "mage",
  ]);
  const ranked = await rowsOf("FIGHT.RANK", CYCLE, { ...heroes, versus: "mage, peasant" });
  expect(ranked.map(({ score, pick }) => [score, pick])).toEqual([
    [0.5, 0],
    [1, 1],
  ]);
  expect(await messageOf("FIGHT.MATRIX", CYCLE, { versus: "maeg" })).toMatch(/versus.*maeg.*mage/);
});

test("contestants may be teams", async () => {
  const ranked = await rowsOf("FIGHT.RANK", CYCLE, { ...SUBTRACT, teams: "tank, rogue vs mage vs peasant" });
  expect(ranked.map(({ id, score }) => [id, score])).toEqual([
    ["tank+rogue", 1],
    ["mage", 0.5],
    ["peasant", 0],
  ]);
});

test("the tools' settings stay the designer's own names in a fight", async () => {
  const units = [
    ["id", "hp", "atk", "skills"],
    ["a", 100, "size*step", "auto"],
    ["b", 1000, 0, ""],
  ];
  expect((await rowsOf("FIGHT", { units, skills: AUTO }, { size: 5, step: 20 }))[0]).toMatchObject({ time: 9 });
});

test("more than 40 contestants are played, and more than 200 or too many runs refused", async () => {
  const ladder = (count) => ({
    units: [["id", "hp", "atk", "skills"], ...Array.from({ length: count }, (_, n) => [`u${n}`, n + 1, 1, "auto"])],
    skills: AUTO,
  });
  const matrix = await ask("matrix", ladder(41));
  expect(matrix.cells[40].map(({ win_rate }) => win_rate)).toEqual([...new Array(40).fill(1), 0]);
  expect(await messageOf("FIGHT.RANK", ladder(201))).toMatch(/201 contestants, past the limit of 200/);
  expect(await messageOf("FIGHT.RANK", generatedRoster(200), { runs: 100_000 })).toMatch(
    /too long. Set "runs" to \d+ or fewer/,
  );
});

test.each(["FIGHT.RANK", "FIGHT.MATRIX"])("%s offers the nearest id among all the rows, used or not", async (name) => {
  const skills = [
    ["id", "mult"],
    ["auto", 1],
    ["smash", 2],
    ["zap", 1],
  ];
  const units = CYCLE.units.with(1, CYCLE.units[1].with(5, "smsh"));
  expect(await messageOf(name, { units, skills })).toMatch(/"smsh".*"smash"/);
});
