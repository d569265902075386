import { expect, test } from "vitest";
import { logistic, slopesOf } from "../../src/families/fight/roster/power/fit";
import { ask, messageOf, reversed, rowsOf } from "./helpers";
import { AUTO, lots } from "./rosters";

const LUCK = { spread: 0.3, crit_rate: 0.3, runs: 150 };
const lot = lots("power");
const stats = Array.from({ length: 12 }, () => [
  Math.round(lot(1500, 2200)),
  Math.round(lot(90, 130)),
  Math.round(lot(80, 120)) / 100,
]);
/** The game's own power counts HP ten times too much. */
const SLUGGERS = {
  units: [
    ["id", "hp", "atk", "interval", "战力", "skills"],
    ...stats.map(([hp, atk, interval], n) => [`u${n}`, hp, atk, interval, hp + atk, "auto"]),
  ],
  skills: AUTO,
};

test("the fit is the likeliest on a grid of slopes", () => {
  const features = Array.from({ length: 7 }, () => [lot(0, 1), lot(0, 1)]);
  const duels = features.flatMap((_, a) => features.slice(0, a).map((__, b) => ({ a, b, score: lot(0.1, 0.9) })));
  const likelihood = (slopes) =>
    duels.reduce((sum, { a, b, score }) => {
      const chance = logistic(
        slopes.reduce((lead, slope, at) => lead + slope * (features[a][at] - features[b][at]), 0),
      );
      return sum + score * Math.log(chance) + (1 - score) * Math.log(1 - chance);
    }, 0);
  const axis = Array.from({ length: 201 }, (_, step) => (step - 100) / 50);
  const best = axis.flatMap((x) => axis.map((y) => [x, y])).reduce((a, b) => (likelihood(b) > likelihood(a) ? b : a));
  slopesOf(features, duels).forEach((slope, at) => expect(Math.abs(slope - best[at])).toBeLessThan(0.02));
});

test("in a slugging match power is HP times attack over the interval, and beats the game's own", async () => {
  const { weights, fitted, game, formula, sheetFormula } = await ask("power", SLUGGERS, LUCK);
  expect(weights.map(({ field }) => field)).toEqual(["hp", "atk", "interval"]);
  weights.forEach(({ weight, error }, at) => expect(Math.abs(weight - [1, 1, -1][at])).toBeLessThan(0.05 + 2 * error));
  expect(formula).toMatch(/^hp\^[\d.]+\*atk\^[\d.]+\*interval\^\(-[\d.]+\)$/);
  expect(sheetFormula).toBe(`=${formula.replace("hp", "B2").replace("atk", "C2").replace("interval", "D2")}`);
  expect(fitted.accuracy).toBeGreaterThan(0.97);
  expect(game.accuracy).toBeLessThan(0.85);
  expect(fitted.miss).toBeLessThan(game.miss / 3);
  expect(fitted.bands.map(({ score }) => score)).toEqual(fitted.bands.map(({ score }) => score).sort());
  expect(fitted.bands.reduce((sum, { pairs }) => sum + pairs, 0)).toBe(66);

  const power = Object.fromEntries(SLUGGERS.units.map((row) => [row[0], row[4]]));
  const upsets = (await rowsOf("FIGHT.UPSETS", SLUGGERS, LUCK)).filter((row) => row.power === "战力");
  expect(upsets.length).toBeGreaterThan(5);
  for (const { stronger, weaker, ratio, score } of upsets)
    expect([ratio, score < 0.5]).toEqual([expect.closeTo(power[stronger] / power[weaker]), true]);
});

test("the formula can be pasted, and the order of the rows changes no digit", async () => {
  const rows = await rowsOf("FIGHT.POWER", SLUGGERS, LUCK);
  expect(await rowsOf("FIGHT.POWER", reversed(SLUGGERS), LUCK)).toEqual(rows);
  const units = SLUGGERS.units.map((row, at) => row.with(4, at === 0 ? "power" : rows[0].formula));
  expect((await rowsOf("FIGHT.POWER", { ...SLUGGERS, units }, LUCK))[0].game_accuracy).toBeGreaterThanOrEqual(
    rows[0].accuracy - 0.02,
  );
});

test("a stat that some lack gets an offset, and a roster without luck has a fit", async () => {
  const units = [
    ["id", "hp", "atk", "def", "skills"],
    ...stats.map(([hp, atk], n) => [`u${n}`, hp, atk, (n % 4) * 200, "auto"]),
  ];
  const { formula, fitted } = await ask("power", { units, skills: AUTO });
  expect(formula).toMatch(/\(300\+def\)\^0\.\d+$/);
  expect(fitted.accuracy).toBeGreaterThan(0.9);
});

test.each([
  [{ fields: "hp, def" }, /def does not vary/],
  [{ fields: "interval" }, /does not win more/],
  [{ power: "rating" }, /"rating", which is no stat/],
])("%j is refused", async (settings, message) => {
  expect(await messageOf("FIGHT.POWER", SLUGGERS, settings)).toMatch(message);
});

const trio = { ...SLUGGERS, units: SLUGGERS.units.slice(0, 4) };
/** Their speed differs far more than anything that the formula may use. */
const HASTY = { ...SLUGGERS, units: SLUGGERS.units.map((row, at) => (at % 3 === 1 ? row.with(3, 0.5) : row)) };

test.each([
  ["its weights are mostly noise", HASTY, /mostly noise: that of \w+ is .* ± .*Add contestants/],
  ["there are too few contestants to test it", trio, /2 weights need 4 contestants/],
])("no formula is offered where %s", async (_, tables, reason) => {
  const settings = { ...LUCK, fields: "hp, atk" };
  const [first] = await rowsOf("FIGHT.POWER", tables, settings);
  expect(first.formula.message).toMatch(reason);
  const { formula, sheetFormula } = await ask("power", tables, settings);
  expect([formula, sheetFormula]).toEqual([undefined, undefined]);
});

test("a cell that gives no power is named, and not taken for 0", async () => {
  const withCell = (column, value) => ({
    ...SLUGGERS,
    units: SLUGGERS.units.with(3, SLUGGERS.units[3].with(column, value)),
  });
  expect((await rowsOf("FIGHT.POWER", withCell(4, ""), LUCK))[0].game_accuracy.message).toMatch(
    /战力 is not judged, since "u2"/,
  );
  expect(await messageOf("FIGHT.POWER", withCell(4, "tbd"), { fields: "hp, 战力" })).toMatch(
    /"u2" has no number for 战力/,
  );
  expect(await messageOf("FIGHT.POWER", withCell(1, ""))).toMatch(/"u2" has no number for hp/);
});

test("a usual stat that hardly varies is left out, unless it is asked for, so that it does not unsettle the rest", async () => {
  const units = SLUGGERS.units.map((row, at) => [...row, at === 0 ? "dodge" : 0.1 + (at % 3) / 1000]);
  const { formula, leftOut } = await ask("power", { ...SLUGGERS, units }, LUCK);
  expect([formula, leftOut]).toEqual([expect.stringMatching(/^hp.*atk.*interval[^*]*$/), ["dodge"]]);
  const named = { ...LUCK, fields: "hp, atk, interval, dodge" };
  expect(await messageOf("FIGHT.POWER", { ...SLUGGERS, units }, named)).toMatch(/mostly noise/);
});
