import { IFunctionService } from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import type { SaveRequest } from "../save/request";

/** Excel lets these have more, or fewer, than the grid does. */
const LOOSER_IN_EXCEL = /^(CELL|SHEETS|GROUPBY|REDUCE|SCAN|REGEX\w+)$/;
const MOST_ARGUMENTS = 255;

/** Of Excel's own functions. It loads a call to an add-in with any number. */
export function argumentCountsIn(injector: Injector, addIn: ReadonlySet<string>): SaveRequest["argumentCounts"] {
  const counts = new Map<string, [number, number]>();
  for (const [key, { minParams, maxParams }] of injector.get(IFunctionService).getExecutors()) {
    const name = String(key);
    if (!addIn.has(name) && !LOOSER_IN_EXCEL.test(name))
      counts.set(name, [minParams, maxParams < 0 ? MOST_ARGUMENTS : maxParams]);
  }
  return counts;
}
