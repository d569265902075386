import { ATK, DEF, FLAT } from "../../src/core/fields/combat";
import { FIGHT_READER } from "../../src/families/fight/tables/model";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { bindJob, readJob } from "../../src/runtime/family/job";
import { findTable } from "../../src/tables/table";
import { under, type Benchmark, type Measure } from "./harness";

const REPEATS = 5;
const FORMULAS = {
  atk: 'TABLE("Curve",level,"power")',
  flat: 'INTERPOLATE("Curve",level+0.5,"power")',
  def: 'LIST("Curve","code","c"&level,"power")',
};
const mapping = Object.fromEntries(Object.entries(FORMULAS).map(([field, formula]) => [field, { formula }]));

/** The rows look up every key once, in an order that is not the table's. */
function gridsOf(count: number) {
  const gridOf = (sheet: string, header: string[], rowAt: (index: number) => (string | number)[]) => ({
    sheet,
    top: 0,
    left: 0,
    cells: [header, ...Array.from({ length: count }, (_, index) => rowAt(index + 1))],
  });
  return [
    gridOf("Rows", ["id", "level"], (index) => [`row${index}`, ((index * 7919) % count) + 1]),
    gridOf("Curve", ["key", "code", "power"], (index) => [index, `c${index}`, 2 * index]),
  ];
}

/** Each reader gives the sum of `atk`, which is checked, so that no look-up can have been left out. */
function measured(count: number, read: (grids: ReturnType<typeof gridsOf>) => number): Measure {
  const times = Array.from({ length: REPEATS }, () => {
    const [grids, began] = [gridsOf(count), process.cpuUsage()];
    const sum = read(grids);
    const { user, system } = process.cpuUsage(began);
    if (sum !== count * (count + 1)) throw new Error(`The rows were misread: ${sum}`);
    return (user + system) / 1000;
  });
  return { ms: Math.min(...times) };
}

function readSkills([rows, curve]: ReturnType<typeof gridsOf>): number {
  const table = findTable(rows, COMBAT);
  const { batch } = resolveBatch(table, { ...UNEDITED, mapping }, new Map([[curve.sheet, curve]]));
  return table.rows.reduce(
    (sum, row) => sum + [ATK, FLAT, DEF].map((field) => batch.valuesAt(row).number(field))[0],
    0,
  );
}

/** With the JSON by which a task and a batch are told apart, since each unit's formula holds the table. */
function readUnits(grids: ReturnType<typeof gridsOf>): number {
  const job = { tables: { units: { place: "Rows", mapping } }, rules: [], settings: [], show: "" };
  const { model } = readJob(FIGHT_READER, bindJob(FIGHT_READER, { names: ["Rows", "Curve"], grids }, job));
  const { units } = JSON.parse(JSON.stringify(model));
  return units.reduce((sum, { fields }) => sum + fields.find(({ name }) => name === "atk").value, 0);
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "lookups",
    about: "each row looks three times into a table as long as its own (CPU time)",
    cases: {
      "2,500 skill rows": () => measured(2500, readSkills),
      "10,000 skill rows": () => measured(10_000, readSkills),
      "1,250 units": () => measured(1250, readUnits),
      "5,000 units": () => measured(5000, readUnits),
    },
    verdicts: (measures) => [
      under(
        "time a skill row at 10,000 over that at 2,500",
        measures["10,000 skill rows"].ms / measures["2,500 skill rows"].ms / 4,
        1.5,
        "times",
      ),
      under(
        "time a unit at 5,000 over that at 1,250",
        measures["5,000 units"].ms / measures["1,250 units"].ms / 4,
        1.5,
        "times",
      ),
    ],
  },
];
