import { batchOnWorkers, plainLoop, USUAL } from "./burn-job";
import { atLeastTimes, under, type Benchmark } from "./harness";

const REPEATS = 5;

export const BENCHMARKS: Benchmark[] = [
  {
    name: "burn",
    about: "200 rows x 10,000 fights x 60 casts; hit 90%, crit 20%, spread 10%, a 30% burn of 4 ticks",
    cases: {
      "plain loop": () => plainLoop(USUAL),
      "one worker": () => batchOnWorkers(1, USUAL, {}, REPEATS),
      "two workers": () => batchOnWorkers(2, USUAL, {}, REPEATS),
    },
    verdicts: ({ "plain loop": plain, "one worker": one, "two workers": two }) => [
      under("gap between the two mean DPS", 100 * Math.abs(one.dps / plain.dps - 1), 0.3, "%"),
      atLeastTimes("one worker against the plain loop", plain.ms / one.ms, 25),
      atLeastTimes("two workers against one", one.ms / two.ms, 1.5),
      {
        figure: `the first batch, with the workers' start: ${one.firstMs.toFixed(0)} ms on one, ${two.firstMs.toFixed(0)} ms on two`,
      },
    ],
  },
];
