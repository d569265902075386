import { CHANCES, coverageOf, RARE_CASES } from "../engine/rare-cases";
import { library } from "../support/library";
import { timed, under, type Benchmark } from "./harness";

const [SEEDS, RUNS] = [400, 1000];
/** Three standard errors below 95%, since a hundred figures are judged. */
const LEAST = 0.95 - 3 * Math.sqrt((0.95 * 0.05) / SEEDS);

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
    verdicts: (measures) =>
      Object.entries(measures).map(([name, shares]) => ({
        figure: `${CHANCES.map((p) => `${(100 * shares[p]).toFixed(1)}%`.padStart(7)).join("")}  ${name}`,
        meets: CHANCES.every((p) => shares[p] >= LEAST),
      })),
  },
  {
    name: "rare-kill",
    about: "10,000 kills that only a crit of one in a million can make",
    cases: {
      SIMTTK: () => timed(() => library.SIMTTK(1000, 100, 1, 1, 1e-6, 2, 100, { formula: "subtract", crit_flat: 1000 })),
    },
    verdicts: ({ SIMTTK: { ms } }) => [under("the first call", ms, 500)],
  },
];
