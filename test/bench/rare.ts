import { CHANCES, coverageOf, RARE_CASES } from "../engine/rare-cases";
import { library } from "../support/library";
import { timed, under, type Benchmark } from "./harness";

const [SEEDS, RUNS] = [100, 1000];

/** A share may fall three standard errors short of 95%, since over a hundred are judged. */
function verdictOn(name: string, shares: number[], trials: number) {
  return {
    figure: `${shares.map((share) => `${(100 * share).toFixed(1)}%`.padStart(7)).join("")}  ${name}`,
    meets: shares.every((share) => share >= 0.95 - 3 * Math.sqrt((0.95 * 0.05) / trials)),
  };
}

async function coverages(name: string) {
  const shares = {};
  const { ms } = await timed(async () => {
    for (const p of CHANCES) shares[p] = await coverageOf(name, p, SEEDS, RUNS);
  });
  return { ms, ...shares };
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "rare-coverage",
    about: `of ${SEEDS} seeds of ${RUNS} runs, the share whose error reaches the truth, at chances of ${CHANCES.join(", ")}`,
    cases: Object.fromEntries(Object.keys(RARE_CASES).map((name) => [name, () => coverages(name)])),
    verdicts(measures) {
      const all = Object.entries(measures).map(([name, shares]) => ({ name, shares: CHANCES.map((p) => shares[p]) }));
      const means = CHANCES.map((_, index) => all.reduce((sum, { shares }) => sum + shares[index], 0) / all.length);
      return [
        ...all.map(({ name, shares }) => verdictOn(name, shares, SEEDS)),
        verdictOn("all together", means, SEEDS * all.length),
      ];
    },
  },
  {
    name: "rare-kill",
    about: "10,000 kills that only a crit of one in a million can make",
    cases: {
      SIMTTK: () =>
        timed(() => library.SIMTTK(1000, 100, 1, 1, 1e-6, 2, 100, { formula: "subtract", crit_flat: 1000 })),
    },
    verdicts: ({ SIMTTK: { ms } }) => [under("the first call", ms, 500)],
  },
];
