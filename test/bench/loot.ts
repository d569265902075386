import { under, type Benchmark } from "./harness";
import { timedCall } from "./whole-call";

const HEADER = ["group", "entry", "weight", "chance", "min", "max"];
const DEPTH = 10;

/** Ten layers of 50 groups of 20 rows. `inner` says which group of the next layer a row holds, if any. */
function layers(inner: (group: number, row: number) => number | undefined) {
  const rows = Array.from({ length: 10_000 }, (_, at) => {
    const [layer, group, row] = [Math.floor(at / 1000), Math.floor(at / 20) % 50, at % 20];
    const held = layer + 1 < DEPTH ? inner(group, row) : undefined;
    const entry = held === undefined ? `item${at % 3001}` : `g${layer + 1}_${held % 50}`;
    return [
      layer === 0 ? "boss" : `g${layer}_${group}`,
      entry,
      ...(row % 4 ? [1 + (at % 7), null] : [null, 0.05]),
      1,
      1 + (at % 3),
    ];
  });
  return timedCall("LOOT.YIELD", [[HEADER, ...rows], "boss"], (spill) => spill.length - 1);
}

const PIECES = Array.from({ length: 11 }, (_, piece) => ["gear", `piece${piece}`, 1 + piece]);
const SET = [HEADER, ["boss", "mount", null, 0.0001], ["boss", "gear", null, 0.4, 1, 2], ...PIECES];
const WANTED = ["mount", ...PIECES.map(([, piece]) => piece)].join();

export const BENCHMARKS: Benchmark[] = [
  {
    name: "loot-yield",
    about: "LOOT.YIELD on 10,000 rows nested ten deep, the median of 5 calls",
    cases: {
      "each group in one other": () => layers((group, row) => (row === 0 ? group : undefined)),
      "each group in three others": () => layers((group, row) => (row < 3 ? 3 * group + row : undefined)),
    },
    verdicts: (measures) =>
      Object.entries(measures).map(([name, { ms, figure }]) => under(`${name}, ${figure} items`, ms, 200)),
  },
  {
    name: "loot-collect",
    about: "LOOT.COLLECT of 12 items, one of them a drop of 0.01%, the median of 5 calls",
    cases: {
      p90: () => timedCall("LOOT.COLLECT", [SET, "boss", WANTED, "stat", "p90"], Number),
    },
    verdicts: ({ p90 }) => [under(`P90 of ${p90.figure} rolls`, p90.ms, 200)],
  },
];
