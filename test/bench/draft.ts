import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { bookOf } from "../support/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { timed, under, type Benchmark } from "./harness";

const SCHOOLS = ["smart", "survivors", "brotato", "hades"];

/** Two of 16 tags an item; a tenth are upgrades, a fifth clash with a tag, and one in fifty is a key card. */
function poolOf(size: number) {
  const rows = Array.from({ length: size }, (_, item) => [
    `i${item}`,
    1 + ((item * 37) % 100),
    `t${item % 16},t${(item >> 4) % 16}`,
    item % 5 === 0 ? `t${(item + 8) % 16}` : null,
    item % 10 === 9 ? `i${item - 1},i${item - 2}` : null,
    `s${item % 8}`,
    ["tower", "boon", "relic", "relic"][item % 4],
    item % 3 === 0 ? 3 : null,
    ...(item % 50 === 0 ? ["pick>20", 5] : [null, null]),
  ]);
  return [["id", "weight", "tags", "conflicts", "requires", "source", "kind", "max", "when", "boost"], ...rows];
}

/** The whole call on one thread, from the cells to the spill. Each repeat has a new pool, which remembers nothing. */
const formula = (name: string, size: number, rest: string, repeats: number) => () => {
  const cells = poolOf(size);
  const book = bookOf({ Pool: cells });
  return timed(async () => {
    const functions = hostedFunctions(new WorkerPool());
    const spill = await evaluateFormula(`=${name}(A1:J${size + 1},${rest})`, { functions, language: "en", book });
    if (!Array.isArray(spill) || spill.length !== size + 1) throw new Error(JSON.stringify(spill));
  }, repeats);
};

const eachUnder = (goalMs: number) => (measures) =>
  Object.keys(measures).map((name) => under(name, measures[name].ms, goalMs));

export const BENCHMARKS: Benchmark[] = [
  {
    name: "draft-sim",
    about: "DRAFT.SIM, 10,000 runs of 30 offers from 200 items on one thread, the median of 5 calls",
    cases: {
      defaults: formula("DRAFT.SIM", 200, '"picks=30"', 5),
      ...Object.fromEntries(SCHOOLS.map((school) => [school, formula("DRAFT.SIM", 200, `"${school}; picks=30"`, 5)])),
    },
    verdicts: eachUnder(1000),
  },
  {
    name: "draft-odds",
    about: "DRAFT.ODDS on 1,000 items, the median of 11 calls",
    cases: {
      defaults: formula("DRAFT.ODDS", 1000, '"i1,i7,i8"', 11),
      "smart, an offer of 5": formula("DRAFT.ODDS", 1000, '"i1,i7,i8","smart; offer=5"', 11),
    },
    verdicts: eachUnder(100),
  },
];
