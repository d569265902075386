import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { enoughFor } from "../../src/core/stats/chain";
import { finish } from "../../src/core/work";
import { exactTries, ratesOf } from "../../src/families/gacha/engine/chains";
import { puller } from "../../src/families/gacha/engine/player";
import { wishedPool } from "../../src/families/gacha/tables";
import { evaluate, evaluateOn as on, evaluateWithZeros as inExcel, recordsOf } from "../support/evaluate";
import { gridOfRows, read } from "../support/family";
import { expectLikePlayed, meanOf, picker } from "../support/players";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

function randomBanner(random) {
  const among = picker(random);
  const rows = [0.04, 0.1, 0.3].map((p, index) => {
    const soft = among(0, 3);
    return {
      ...{ rarity: `r${index}`, p, soft, step: soft && 0.15, pity: among(0, 4, 9), start: among(0, 2) },
      ...among({ featured: 1, guarantee: 0, lost: 0 }, { featured: 0.5, guarantee: among(0, 1, 2), lost: among(0, 1) }),
      ...{ spark: among(0, 0, 12), ten_pull: among(0, 0, 1) },
    };
  });
  return { rows, settings: { clears: among(0, 1), pull_size: among(3, 5) } };
}

/** A player's pulls, by the rules as the manual words them. Each gives the rarity pulled, and the featured prizes held. */
function* pulls({ rows, settings }, random) {
  const [failed, lost, held] = [rows.map((row) => row.start), rows.map((row) => row.lost), rows.map(() => 0)];
  for (let tries = 1, best = Infinity; ; tries++) {
    const endsPull = tries % settings.pull_size === 0;
    let [roll, pulled] = [random(), Infinity];
    for (const [index, { p, soft, step, pity, ten_pull }] of rows.entries()) {
      const isDue = (pity > 0 && failed[index] + 1 >= pity) || (ten_pull && endsPull && best > index);
      roll -= isDue ? 1 : p + step * Math.max(0, failed[index] + 2 - soft);
      if (roll < 0) pulled = Math.min(pulled, index);
    }
    best = endsPull ? Infinity : Math.min(best, pulled);
    for (const [index, { featured, guarantee, spark }] of rows.entries()) {
      failed[index] = pulled === index || (settings.clears && pulled < index) ? 0 : failed[index] + 1;
      if (tries % spark === 0) held[index]++;
      if (pulled !== index) continue;
      const wins = (guarantee > 0 && lost[index] >= guarantee) || random() < featured;
      [held[index], lost[index]] = wins ? [held[index] + 1, 0] : [held[index], lost[index] + 1];
    }
    yield { pulled, held, tries };
  }
}

const modelOf = ({ rows, settings }, more = {}) =>
  read("gacha", { table: gridOfRows(rows) }, { ...settings, ...more }).model;

test.each(SEEDS)("true rates are those of a long run of pulls, seed %i", (seed) => {
  const random = seedrandom(`rates ${seed}`);
  const banner = randomBanner(random);
  const run = pulls(banner, random);
  const blocks = Array.from({ length: 40 }, () => Array.from({ length: 1500 }, () => run.next().value.pulled));
  for (const [index, rate] of finish(ratesOf(modelOf(banner).pool)).entries()) {
    const shares = blocks.map((block) => meanOf(block.map((pulled) => Number(pulled === index))));
    const error = Math.sqrt(meanOf(shares.map((share) => (share - meanOf(shares)) ** 2)) / (shares.length - 1));
    expect(Math.abs(meanOf(shares) - rate)).toBeLessThan(5 * error);
  }
});

test.each(SEEDS)("a wish list takes as many tries as simulated players need, seed %i", (seed) => {
  const random = seedrandom(`wishes ${seed}`);
  const [banner, counts] = [randomBanner(random), picker(random)([2, 0, 0], [1, 2, 0], [0, 1, 2])];
  const pool = wishedPool(
    modelOf(banner, { wanted: counts.flatMap((count, index) => (count ? `r${index}:${count}` : [])).join() }),
  );
  const wait = finish(exactTries(pool));
  const plainly = () => {
    for (const { held, tries } of pulls(banner, random))
      if (counts.every((count, index) => held[index] >= count)) return tries;
  };
  for (const player of [plainly, puller(pool, random)]) {
    expectLikePlayed(Array.from({ length: 2000 }, player), { ...wait, p90: enoughFor(wait, 0.9) });
  }
});

describe("in a cell", () => {
  const BANNER = [
    ["rarity", "p", "soft", "step", "pity", "featured"],
    ["gold", 0.006, 74, 0.06, 90, 0.5],
    ["purple", 0.051, 9, 0.51, 10],
  ];
  const rates = async (cells, rest?) => recordsOf(await on(cells, "GACHA.RATES", rest)).map(({ rate }) => rate);

  test("each rarity has its own pity", async () => {
    expect(await rates(BANNER)).toEqual([
      expect.closeTo(0.016052051785518495, 10),
      expect.closeTo(0.13056656683391482, 10),
    ]);
  });

  test("counts that only go round in circles have their rates", async () => {
    expect(
      await rates([
        ["rarity", "p", "pity"],
        ["a", 0, 6],
        ["b", 0, 4],
      ]),
    ).toEqual([expect.closeTo(1 / 6, 10), expect.closeTo(0.25, 10)]);
  });

  test.each(["mean", "sd", "p90", "max"])("the best rarity's %s is that of PITY.TRIES", async (stat) => {
    const rest = `"guarantee=2; lost=1; start=30; spark=200; stat=${stat}"`;
    const alone = await evaluate(`=PITY.TRIES(0.006,90,"soft=74; step=6%; featured=50%; copies=3",${rest})`);
    expect(await on(BANNER, "GACHA.TRIES", `"gold:3",${rest}`)).toBeCloseTo(alone, 7);
  });

  test("a studio's headers are read, and a table that runs upward is asked about", async () => {
    const cells = [
      ["品质", "概率(万分比)", "保底", "十连保底"],
      ["R", 8000],
      ["SR", 1800, null, "是"],
      ["SSR", 200, 50],
    ];
    expect((await on(cells, "GACHA.RATES")).message).toMatch(/best_is=last/);
    const [r, sr, ssr] = await rates(cells, '"best_is","last"');
    expect([r + sr + ssr, ssr, sr > 0.18]).toEqual([
      expect.closeTo(1, 10),
      expect.closeTo(0.02 / (1 - 0.98 ** 50), 10),
      true,
    ]);
  });

  test.each([
    [
      [
        ["rarity", "p"],
        ["a", 0.4],
        ["b", 0.7],
      ],
      /p \(B3\).*110%/,
    ],
    [
      [
        ["rarity", "p"],
        ["a", 0.6],
        ["b", 5.1],
        ["c", 94.3],
      ],
      /map.p=p\/100"/,
    ],
    [
      [
        ["rarity", "p"],
        ["a", 0.1],
        ["a", 0.2],
      ],
      /rarity \(A3\) repeats/,
    ],
    [
      [
        ["rarity", "p", "guarantee"],
        ["a", 0.01, 90],
      ],
      /guarantee \(C1\) holds 90.*map.pity=guarantee/,
    ],
    [
      [
        ["rarity", "p", "guarantee"],
        ["a", 0.01, 3],
      ],
      /guarantee \(C2\) is 3/,
    ],
    [
      [
        ["rarity", "p", "必出次数"],
        ["a", 0.01, 90],
      ],
      /必出次数 \(C1\) is not read/,
    ],
    [
      [
        ["rarity", "p"],
        ["a", 0],
        ["b", 0.5],
      ],
      /a is wanted, but never comes: p \(B2\)/,
    ],
  ])("a refusal names the cell: %j", async (cells, message) => {
    expect((await on(cells, "GACHA.TRIES", '"a"')).message).toMatch(message);
  });

  test("Solve finds the base chance of a true rate", async () => {
    const [{ value }] = recordsOf(await on(BANNER, "SIM.SOLVE", '"p","rate",0.02,"only","gold"'));
    expect(value).toBeCloseTo(await evaluate('=PITY.BASE(0.02,90,"soft=74; step=6%")'), 8);
  });
});

describe("the featured share", () => {
  const tries = (header, share) =>
    evaluate(`=GACHA.TRIES({"rarity","p","pity","${header}";"SSR",0.1,10,${share}},"SSR")`);

  test("is not taken to be certain where it is written 50/50", async () => {
    expect((await tries("featured", '"50/50"')).message).toContain("write 50%");
    expect((await evaluate('=PITY.TRIES(0.006,90,"featured=55/45")')).message).toContain("write 55%");
    expect(await tries("featured", '"1/2"')).toBe(await tries("featured", 0.5));
  });

  test("may be given as a chance in each try, if it is within the base chance", async () => {
    const call = (settings) =>
      evaluate(
        `=GACHA.TRIES({"rarity","p","PickupRate","spark","guarantee";"SSR",0.03,0.007,200,FALSE},"SSR"${settings})`,
      );
    const [, formula] = /map\.featured=(\([^,]*\)),/.exec((await call("")).message.replaceAll('"', ""));
    expect(await call(`,"map.featured","${formula}"`)).toBeCloseTo((1 - 0.993 ** 200) / 0.007, 6);
  });

  test.each(["featured_chance", "up_chance", "rate-up chance", "UP比例"])("is asked about under %s", async (header) => {
    expect((await tries(header, 0.5)).message).toContain("may mean featured");
  });
});

describe("a featured share of 0", () => {
  const banner = (featured, guarantee = null) => [
    ["rarity", "p", "featured", "guarantee"],
    ["gold", 0.1, 0.5, 1],
    ["blue", 0.5, featured, guarantee],
  ];
  const featuredRates = async (cells, more = "") =>
    (await on(cells, "GACHA.RATES", `"columns","featured_rate"${more}`)).flat().at(-1);

  test("gives no featured prize, but for a guarantee that is written out", async () => {
    expect(await featuredRates(banner(0))).toBe(0);
    expect((await on(banner(0), "GACHA.TRIES", '"blue"')).message).toMatch(/no featured prize: featured \(C3\)/);
    expect(await on(banner(0, 2), "GACHA.TRIES", '"blue"')).toBeCloseTo(6, 9);
  });

  test("is not what a mapping makes of a blank", async () => {
    expect(await featuredRates(banner(null), ',"map.featured","[featured]/2"')).toBeCloseTo(0.5, 9);
  });

  test("is asked about where it may be a blank, but only for a figure that it changes", async () => {
    expect(await inExcel(banner(0), "GACHA.TRIES", "gold")).toBeCloseTo(15, 9);
    expect((await inExcel(banner(0), "GACHA.TRIES", "blue")).message).toMatch(/featured .* is blank or 0/);
    expect((await inExcel(banner(0), "GACHA.RATES", "columns", "rate,featured_rate"))[2]).toEqual([
      expect.closeTo(0.5, 9),
      expect.objectContaining({ message: expect.stringMatching(/blank or 0/) }),
    ]);
    expect((await inExcel(banner("never"), "GACHA.RATES", "columns", "rate,featured_rate"))[2][1]).toBe(0);
  });

  test("does not stop Solve, which may try it", async () => {
    const [{ value }] = recordsOf(await inExcel(banner(0), "SIM.SOLVE", "gold.featured", "tries", 18, "wanted=gold"));
    expect(value).toBeCloseTo(0.2, 5);
  });
});

test("a rarity may be numbered 0", async () => {
  expect(await evaluate('=GACHA.TRIES({"quality","p";1,0.2;0,0.5},"0:2")')).toBeCloseTo(4, 9);
});

describe("a 大保底 that counts tries", () => {
  const banner = (tries, pity = "小保底") => [
    ["品质", "概率", "UP占比", pity, "大保底"],
    ["五星", 0.006, 0.5, 90, tries],
    ["四星", 0.051],
  ];

  test.each([
    [180, "小保底", "map.guarantee"],
    [270, "小保底", "map.guarantee"],
    [120, "小保底", "map.spark"],
  ])("is offered a reading whose worst case is %i", async (tries, pity, name) => {
    const { message } = await on(banner(tries, pity), "GACHA.TRIES", '"五星"');
    const [setting] = /"map\.[^"]*"/.exec(message);
    expect(setting).toContain(name);
    expect(await on(banner(tries, pity), "GACHA.TRIES", `"五星",${setting},"stat","max"`)).toBe(tries);
  });

  test("is offered as the pity where there is no other, and one that counts tosses as the guarantee", async () => {
    expect((await on(banner(180, "人数"), "GACHA.RATES")).message).toContain("map.pity=大保底");
    expect((await on(banner(1), "GACHA.RATES")).message).toContain("map.guarantee=大保底");
  });
});

test.each(["must_times", "add_weight", "up_weight", "概率提升", "限定概率", "兑换所需"])(
  "%s is not passed over",
  async (header) => {
    const { message } = await evaluate(`=GACHA.RATES({"rarity","p","${header}";"SSR",0.01,1})`);
    expect(message).toMatch(new RegExp(`${header} .*is not read`));
  },
);

test("the mapping offered for a featured chance in each try leaves 概率 as the base chance", async () => {
  const call = (more) =>
    evaluate(`=GACHA.TRIES({"品质","概率","UP概率","guarantee";"SSR",0.04,0.01,FALSE},"SSR"${more})`);
  const [setting] = /"map\.[^"]*"/.exec((await call("")).message);
  expect(await call(`,${setting}`)).toBeCloseTo(100, 6);
});
