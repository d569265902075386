import { finish } from "../core/work";
import type { WorkerPool } from "../runtime/workers/pool";
import { widthOf } from "../tables/cells";
import { DECLARATIONS } from "./catalog";
import { nameOf, type Declaration } from "../runtime/functions/declaration";
import type { Call, HostedFunction } from "../runtime/functions/hosting";
import { isImmediate, runImmediate, runSimulated } from "../runtime/functions/runner/run";
import { failedResult } from "../runtime/functions/runner/wording";
import { CALL_TASK } from "./tasks";

/** About 10 ms of the cheap functions, before the engine has warmed to them. */
const MOST_ELEMENTS_AT_ONCE = 1000;
const DICE = /(?<![\p{L}_])d\d/iu;
/** A slow call is most often a millisecond or so, and a sheet of them should travel to a worker together. */
const COST_OF_A_CALL = 100_000;

function isCheap({ args }: Call): boolean {
  const given = args.filter((cells) => cells !== undefined);
  const elements = Math.max(...given.map((cells) => cells.length), 1) * Math.max(...given.map(widthOf), 1);
  const holdsDice = (): boolean => given.flat(2).some((cell) => typeof cell === "string" && DICE.test(cell));
  return elements <= MOST_ELEMENTS_AT_ONCE && !holdsDice();
}

function hosted(declaration: Declaration, pool: WorkerPool): HostedFunction {
  const { name, help, parameters, example } = declaration;
  const description = {
    name,
    help,
    example: example.formula,
    parameters: parameters.map((each) => ({ name: nameOf(each), help: each.help, optional: each.optional ?? false })),
    readsTables: parameters.some((parameter) => !("field" in parameter)),
  };
  if (!isImmediate(declaration)) {
    return { ...description, simulates: true, call: (call) => runSimulated(declaration, call, pool) };
  }
  return {
    ...description,
    simulates: false,
    call: (call) => finish(runImmediate(declaration, call)),
    callWithoutBlocking: ({ signal, ...call }) =>
      !declaration.slow && isCheap(call)
        ? finish(runImmediate(declaration, call))
        : pool
            .run(CALL_TASK, { name, call }, { signal, cost: COST_OF_A_CALL })
            .catch((thrown: unknown) => failedResult(thrown, call.language)),
  };
}

/** Every cell function, ready for a host to register. */
export function hostedFunctions(pool: WorkerPool): HostedFunction[] {
  return DECLARATIONS.map((declaration) => hosted(declaration, pool));
}
