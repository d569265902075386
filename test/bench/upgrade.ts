import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { bookOf } from "../support/evaluate";
import { timed, under, type Benchmark } from "./harness";

const HEADER = ["level", "success", "drop", "break", "step", "pity", "cost", "break_cost"];

/** The whole call on one thread, from the cells to the spill. Each repeat has a new pool, which remembers nothing. */
const ladder = (rowAt: (level: number) => number[]) => async () => {
  const rows = Array.from({ length: 30 }, (_, level) => [level, ...rowAt(level), 137 * (level + 1), 5000]);
  const book = bookOf({ Ladder: [HEADER, ...rows] });
  let tries = 0;
  const measure = await timed(async () => {
    const functions = hostedFunctions(new WorkerPool());
    const spill = await evaluateFormula("=UPGRADE.COST(A1:H31,0,30)", { functions, language: "en", book });
    if (!Array.isArray(spill)) throw new Error(JSON.stringify(spill));
    tries = Number(spill[1][1]);
  }, 5);
  return { ...measure, tries };
};

export const BENCHMARKS: Benchmark[] = [
  {
    name: "upgrade",
    about: "UPGRADE.COST on 30 levels with a mean of about 100,000 tries, the median of 5 calls",
    cases: {
      "falls at every level": ladder(() => [0.4338, 1, 0, 0, 0]),
      "floors at +10 and +20": ladder((level) => [0.2746, Number(level % 10 > 0), 0, 0, 0]),
      "breaks, steps and pity": ladder((level) => [0.3, 0, level < 10 ? 0 : 0.1755, 0.02, 10]),
    },
    verdicts: (measures) =>
      Object.entries(measures).map(([name, { ms, tries }]) => under(`${name}, ${Math.round(tries)} tries`, ms, 200)),
  },
];
