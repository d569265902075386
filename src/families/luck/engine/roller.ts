import type { Values } from "../../../core/fields/values";
import type { LuckModel } from "./model";
import { readLuck } from "./read";

/** The luck of a simulator's crit roll, or `undefined` where every roll is independent. */
export function readCritLuck(values: Values, p: number): LuckModel | undefined {
  const model = readLuck(values, p, "random");
  return model.method === "random" ? undefined : model;
}
