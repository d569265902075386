import { under, type Benchmark } from "./harness";
import { timedCall } from "./whole-call";

const HEADER = ["level", "success", "drop", "break", "step", "pity", "cost", "break_cost"];

const ladder = (rowAt: (level: number) => number[]) => () => {
  const rows = Array.from({ length: 30 }, (_, level) => [level, ...rowAt(level), 137 * (level + 1), 5000]);
  return timedCall("UPGRADE.COST", [[HEADER, ...rows], 0, 30], (spill) => spill[1][1]);
};

export const BENCHMARKS: Benchmark[] = [
  {
    name: "upgrade",
    about: "UPGRADE.COST on 30 levels with a mean of about 100,000 tries, the median of 5 calls",
    cases: {
      "falls at every level": ladder(() => [0.4335, 1, 0, 0, 0]),
      "floors at +10 and +20": ladder((level) => [0.288, Number(level % 10 > 0), 0, 0, 0]),
      "breaks, steps and pity": ladder((level) => [0.3, 0, level < 10 ? 0 : 0.156, 0.02, 10]),
    },
    verdicts: (measures) =>
      Object.entries(measures).map(([name, { ms, figure }]) => under(`${name}, ${Math.round(figure)} tries`, ms, 200)),
  },
];
