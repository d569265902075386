import type { Argument, Result } from "../../../runtime/functions/hosting";
import type { Workplace } from "../../../pane/work/use-work";
import { argumentsOf, type Rule, type Scenario } from "./scenario";

/** Calls a cell function under one rule. `more` are further settings, and may hold a column of values. */
export type CallRule = (name: string, ...more: (string | readonly number[])[]) => Promise<Result>;

/** The tab shows what the cell functions give, so a sheet made from it has the same digits. They run in a worker. */
export function callerOf(
  { shared }: Scenario,
  { settings }: Rule,
  { pool, registry, signal, language }: Workplace,
): CallRule {
  return (name, ...more) => {
    const leftOut = registry.functions.find((each) => each.name === name)?.parameters.map(() => undefined) ?? [];
    const last = more.map((each): Argument => (typeof each === "string" ? [[each]] : each.map((value) => [value])));
    const args = [...leftOut, ...argumentsOf([...shared, ...settings]), ...last];
    return pool.run(registry.runner.task, { name, call: { args, language } }, { signal });
  };
}
