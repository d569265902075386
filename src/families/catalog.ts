import type { HostedFunction } from "../runtime/functions/hosting";
import { registryOf } from "../runtime/registry";
import { tuningTopic } from "../runtime/tuning/functions";
import type { WorkerPool } from "../runtime/workers/pool";
import * as families from ".";

export const REGISTRY = registryOf(Object.values(families), tuningTopic);
export const { functions: DECLARATIONS, taskNamed, exampleSheets } = REGISTRY;

/** Every cell function, ready for a host to register. */
export function hostedFunctions(pool: WorkerPool): HostedFunction[] {
  return REGISTRY.runner.hosted(pool);
}
