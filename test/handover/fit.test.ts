import { describe, expect, test } from "vitest";
import { evaluate, recordsOf } from "../support/evaluate";
import { logOf, rangeOf, ratio } from "./logs";

const fit = (cells, fields, settings) => evaluate(`=DMG.FIT(${rangeOf(cells)},"${fields}","${settings}")`, { cells });
const crit = (random, mult, rate = 0.25) => (random() < rate ? mult : 1);
const spread = (random, width) => 1 + width * (2 * random() - 1);

describe("DMG.FIT", () => {
  test.each([
    ["a constant far from its default", { k: 37 }, "round=floor", (row) => Math.floor(ratio(row, 37))],
    ["one whose rounding is not known", { k: 602 }, "ratio", (row) => Math.ceil(ratio(row, 602))],
    [
      "one among crits and misses",
      { k: 4200 },
      "crit_rate=25%; round=round",
      (row, random) => Math.round(ratio(row, 4200) * crit(random, 1.5) * crit(random, 0, 0.1)),
    ],
    [
      "the crit multiplier too, with no crit rate given",
      { k: 602, crit_mult: 2.2 },
      "round=floor",
      (row, random) => Math.floor(ratio(row, 602) * crit(random, 2.2)),
    ],
    [
      "the designer's own names",
      { a: 1.8, b: 0.35 },
      "formula=a*raw-b*def; round=floor",
      ({ atk, def }) => Math.floor(1.8 * atk - 0.35 * def),
    ],
    [
      "a power",
      { k: 2500, n: 1.2 },
      "formula=raw*k/(k+def^n)",
      ({ atk, def }) => +((atk * 2500) / (2500 + def ** 1.2)).toFixed(3),
    ],
    ["a whole number that rounding could hide", { true_dmg: 10 }, "formula=raw; round=floor", ({ atk }) => atk + 10],
    [
      "one despite a few wild hits",
      { k: 602 },
      "round=floor",
      (row, random) => Math.floor(ratio(row, 602) * crit(random, 3, 0.05)),
    ],
    [
      "one under dice",
      { def_mult: 0.25 },
      "subtract; flat=2d6",
      ({ atk, def }, random) => atk - 0.25 * def + Math.ceil(6 * random()) + Math.ceil(6 * random()),
    ],
  ])("finds %s, within an error that is small", async (_, truth, settings, game) => {
    const rows = recordsOf(await fit(logOf(80, game), Object.keys(truth).join(), settings));
    expect(rows.map(({ field }) => field)).toEqual(Object.keys(truth));
    for (const { field, value, err } of rows) {
      expect(Math.abs(value - truth[field])).toBeLessThanOrEqual(1.5 * err);
      expect(err).toBeLessThan(0.06 * truth[field]);
    }
  });

  test.each([0.05, 0.3])(
    "gives errors that cover the truth and are no wider than need be, under a spread of %s",
    async (width) => {
      const misses = [];
      for (let seed = 0; seed < 20; seed++) {
        const cells = logOf(
          60,
          (row, random) => Math.floor(ratio(row, 602) * crit(random, 1.5) * spread(random, width)),
          { seed: String(seed) },
        );
        const [{ value, err }] = recordsOf(await fit(cells, "k", `round=floor; crit_rate=25%; spread=${width}`));
        misses.push((1.96 * (value - 602)) / err);
      }
      // The root mean square of 20 standard normal values has a standard error of 0.16.
      expect(Math.abs(Math.hypot(...misses) / Math.sqrt(20) - 1)).toBeLessThan(0.5);
    },
  );

  test.each([
    [0.2, 1.45],
    [0.3, 1.3],
  ])("tells harder hits from harder crits where a spread of %s has them meet at %s", async (width, mult) => {
    const misses = [];
    for (let seed = 18; seed < 26; seed++) {
      const game = (row, random) => Math.floor(ratio(row, 1700) * crit(random, mult, 0.3) * spread(random, width));
      const settings = `round=floor; crit_rate=30%; spread=${width}`;
      const [k, crits] = recordsOf(await fit(logOf(80, game, { seed: String(seed) }), "k, crit_mult", settings));
      misses.push((1.96 * (k.value - 1700)) / k.err, (1.96 * (crits.value - mult)) / crits.err);
      expect(k.err).toBeLessThan(500);
    }
    // The two of a log move together, so they count as one: the standard error of eight is 0.25.
    expect(Math.hypot(...misses) / Math.sqrt(16)).toBeLessThan(1 + 3 * 0.25);
  });

  test("still finds crits that lower the damage", async () => {
    const cells = logOf(60, (row, random) => Math.floor(ratio(row) * crit(random, 0.5)));
    const [{ value }] = recordsOf(await fit(cells, "crit_mult", "round=floor; crit_rate=25%"));
    expect(value).toBeCloseTo(0.5, 2);
  });

  test("says when the log cannot tell two constants apart, and still gives a third", async () => {
    const [mult, bonus, k] = recordsOf(
      await fit(
        logOf(40, (row) => 1.8 * ratio(row, 602)),
        "mult, dmg_bonus, k",
        "ratio",
      ),
    );
    for (const { value, note } of [mult, bonus])
      expect([value.error, note]).toEqual(["#N/A", expect.stringContaining("cannot tell mult, dmg_bonus apart")]);
    expect(k.value).toBeCloseTo(602, 3);
  });

  test("says so too when every hit met the same defence", async () => {
    const rows = recordsOf(
      await fit(
        logOf(20, (row) => ratio(row, 602), { fields: { def: 300 } }),
        "k, mult",
        "ratio",
      ),
    );
    expect(rows.map(({ value }) => value.error)).toEqual(["#N/A", "#N/A"]);
  });

  test("says when no hit depends on a constant, and when the rule itself does not fit", async () => {
    const cells = logOf(40, ({ atk, def }) => Math.floor(atk - 0.3 * def));
    const [k, res] = recordsOf(await fit(cells, "k, res", "round=floor"));
    expect([k.note, res.value.message]).toEqual([
      expect.stringContaining("The rule itself may differ"),
      expect.stringContaining("says nothing about res"),
    ]);
  });

  test.each([
    ["round", "no number that the rule reads"],
    ["def", "a column of the log"],
    ["crit_rate", "DMG.RATES"],
    [" ", "from 1 to 8"],
  ])("refuses to fit %j", async (fields, cause) => {
    expect((await fit(logOf(5, ratio.bind(undefined, { atk: 9, def: 0 }, 1)), fields, "ratio")).message).toContain(
      cause,
    );
  });
});
