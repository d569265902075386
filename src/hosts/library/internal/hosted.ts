import { hostedFunctions } from "../../../families/catalog";
import { WorkerPool } from "../../../runtime/workers/pool";

/** Simulations run on the calling thread, in short slices, so the library needs no worker script and bundles anywhere. */
export const FUNCTIONS = hostedFunctions(new WorkerPool());
