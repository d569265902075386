import { library } from "../support/library";

const { DPS, SIM, simulateFight, TTK } = library;

/** Each case gives a simulated figure with its error, and the truth, for a chance `p` and the settings of luck. */
type Case = (p: number, luck: { seed: string; runs: number }) => Promise<{ value; error; truth: number }>;

const SKILL = { atk: 100, mult: 1, interval: 1 };
const LENGTH = { fight_length: 3 };
/** A crit that is worth a tenth of all the damage. */
const jackpot = (p: number) => ({ crit_rate: p, crit_mult: 1 + 0.1 / p });
const exactDps = (settings) => DPS(100, 1, 1, { ...LENGTH, ...settings });

async function ofRow(stat: string, settings) {
  const [row] = await SIM.TABLE([{ id: 1 }], { ...SKILL, ...settings, columns: [stat, `${stat}_err`] });
  return { value: row[stat], error: row[`${stat}_err`] };
}

function rowDps(settingsFor): Case {
  return async (p, luck) => {
    const settings = settingsFor(p);
    return { ...(await ofRow("dps", { ...LENGTH, ...settings, ...luck })), truth: exactDps(settings) };
  };
}

function rowTtk(hp: number, settingsFor): Case {
  return async (p, luck) => {
    const settings = settingsFor(p);
    const truth = Number(TTK.HITS(hp, 100, 0, { ...settings, stat: "mean" })) - 1;
    return { ...(await ofRow("ttk", { hp, ...settings, ...luck })), truth };
  };
}

/** `settingsFor` gives the crit rates before and after, and what the two versions share. */
function rowChange(settingsFor): Case {
  return async (p, luck) => {
    const [before, after, shared] = settingsFor(p);
    const [old, now] = [before, after].map((crit_rate) => [{ id: 1, ...SKILL, crit_rate }]);
    const [{ change, err }] = await SIM.COMPARE(old, now, { ...LENGTH, ...shared, ...luck });
    const truth = exactDps({ ...shared, crit_rate: after }) - exactDps({ ...shared, crit_rate: before });
    return { value: change, error: err, truth };
  };
}

/** `a` strikes three times, for 100 each. */
function fightOf(stat: string, setupFor): Case {
  return async (p, luck) => {
    const { a = {}, foe = {}, hit = {}, effects = [], truth, ...settings } = setupFor(p);
    const { units } = await simulateFight({
      units: [
        { id: "a", atk: 100, skills: "hit", ...a },
        { id: "foe", ...foe },
      ],
      skills: [{ id: "hit", ...hit }],
      effects,
      settings: { ...LENGTH, ...settings, ...luck },
    });
    return { value: units[0][stat], error: units[0][stat === "win_rate" ? "win_err" : `${stat}_err`], truth };
  };
}

const fightChange: Case = async (p, luck) => {
  const [before, after] = [p, 2 * p].map((crit_rate) => [
    { id: "a", atk: 100, skills: "hit", crit_rate },
    { id: "foe", atk: 0, skills: "", crit_rate: 0 },
  ]);
  const settings = { skills: [{ id: "hit", mult: 1 }], crit_mult: 1 + 0.1 / p, spread: 0.1, ...LENGTH, ...luck };
  const [{ change, err }] = await SIM.COMPARE(before, after, settings);
  return { value: change, error: err, truth: 10 };
};

const proc = (chance: number, amount: number | string, more = {}) => ({
  id: "proc",
  kind: "damage",
  amount,
  chance,
  ...more,
});
/** Two dice whose lowest total has about the chance `p`, and that chance. */
const diceFor = (p: number) => [`2d${Math.round(p ** -0.5)}`, Math.round(p ** -0.5) ** -2] as const;

export const RARE_CASES: Record<string, Case> = {
  "a row's crit": rowDps(jackpot),
  "a row's crit beside a spread": rowDps((p) => ({ ...jackpot(p), spread: 0.3 })),
  "a row's hit": rowDps((p) => ({ hit_rate: p })),
  "a row's miss": rowDps((p) => ({ dodge: p })),
  "a row's damage over time": rowDps((p) => ({ dot_chance: p, dot_mult: 0.1 / p, dot_duration: 2 })),
  "a row's dice": rowDps((p) => ({ flat: `IF(${diceFor(p)[0]}=2, ${10 / p}, 0)` })),
  "a row's crit under prd": rowDps((p) => ({ ...jackpot(Math.sqrt(p)), luck: "prd" })),
  "a row's crit under pity": rowDps((p) => ({ ...jackpot(p), luck: "pity", pity: 2 })),
  "a kill by one crit": rowTtk(1000, (p) => ({ crit_rate: p, crit_mult: 10 })),
  "a kill that two crits shorten": rowTtk(300, (p) => ({ crit_rate: Math.sqrt(p), crit_mult: 1.5 })),
  "a kill that waits for a hit": async (p, luck) => ({
    ...(await ofRow("ttk", { hp: 200, hit_rate: p, ...luck })),
    truth: 2 / p - 1,
  }),
  "a row's crit, added": rowChange((p) => [0, p, { spread: 0.1, crit_mult: 1 + 0.1 / p }]),
  "a row's crit, doubled": rowChange((p) => [p, 2 * p, { crit_mult: 1 + 0.1 / p }]),
  "a common crit, made a little likelier": rowChange((p) => [0.2, 0.2 + p]),
  "a fight's crit": fightOf("dps", (p) => ({ a: { ...jackpot(p), spread: 0.1 }, truth: 110 })),
  "a fight's dodge": fightOf("dps", (p) => ({ foe: { dodge: p }, truth: 100 * (1 - p) })),
  "a fight's proc": fightOf("dps", (p) => ({ hit: { effects: "proc" }, effects: [proc(p, 10 / p)], truth: 110 })),
  "a fight's proc on a crit": fightOf("dps", (p) => ({
    a: { crit_rate: Math.sqrt(p), crit_mult: 1, passives: "proc" },
    effects: [proc(Math.sqrt(p), 10 / p, { on: "crit" })],
    truth: 110,
  })),
  "a fight's dice": fightOf("dps", (p) => ({
    hit: { flat: `IF(${diceFor(p)[0]}=2, ${10 / p}, 0)` },
    truth: 100 + (10 / p) * diceFor(p)[1],
  })),
  "a fight's length": fightOf("time", (p) => ({
    a: { crit_rate: p, crit_mult: 10 },
    foe: { hp: 300 },
    truth: 1 - p + (1 - p) ** 2,
  })),
  "a fight's win": fightOf("win_rate", (p) => ({
    a: { crit_rate: p, crit_mult: 10 },
    foe: { hp: 1000 },
    truth: 1 - (1 - p) ** 3,
  })),
  "a fight's crit, doubled": fightChange,
};

export const CHANCES = [1e-2, 1e-3, 1e-4, 1e-5, 1e-6];

/** The share of seeds whose error reaches the truth. */
export async function coverageOf(name: string, p: number, seeds: number, runs: number): Promise<number> {
  let covered = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const { value, error, truth } = await RARE_CASES[name](p, { seed: `${seed} at ${p}`, runs });
    covered += Number(Math.abs(value - truth) <= error + 1e-12 * Math.abs(truth));
  }
  return covered / seeds;
}
