import { hostedFunctions } from "../../src/families/catalog";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { cpuTimed, type Measure } from "./harness";

const CALLS = 5;

/**
 * The median processor time of a function, from a table's cells to the result. Each call has a new pool, which remembers
 * nothing. `figureOf` picks a number from the result, to show that the work was done.
 */
export async function timedCall(name: string, [table, ...rest], figureOf: (result) => number): Promise<Measure> {
  const args = [table, ...rest.map((value) => [[value]])];
  const measures = [];
  for (let repeat = 0; repeat < CALLS; repeat++) {
    const hosted = hostedFunctions(new WorkerPool()).find((each) => each.name === name);
    let result;
    const measure = await cpuTimed(
      async () => (result = await hosted.call({ args, addresses: ["Table!A1"], language: "en" })),
    );
    if (result[0][0].error) throw new Error(result[0][0].message);
    measures.push({ ...measure, figure: figureOf(result) });
  }
  return measures.sort((a, b) => a.ms - b.ms)[CALLS >> 1];
}
