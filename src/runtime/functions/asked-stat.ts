import { STAT } from "../../core/fields/run";
import type { Values } from "../../core/fields/values";
import { nameKey } from "../../core/names";
import { excerpt } from "../../core/messages/phrase";
import type { Problem } from "../../core/messages/problem";
import { badInput } from "./problems";

interface AskedStat {
  readonly name: string;
  /** For a name that is none of the function's. It holds even once `values` has moved on. */
  readonly notAmong: (choices: readonly string[]) => Problem;
}

/** What the setting `stat` asks for. */
export function askedStat(values: Values, usual = ""): AskedStat {
  const [text, subject] = [values.text(STAT) ?? usual, values.subject(STAT)];
  return {
    name: nameKey(text),
    notAmong: (choices) => badInput("notAChoice", { subject, text: excerpt(text), choices }),
  };
}

const NAMED_PERCENTILES = new Map([
  ["min", 0],
  ["median", 50],
  ["max", 100],
]);

export const PERCENTILE_CHOICES = [...NAMED_PERCENTILES.keys(), "p0…p100"];

/** 95 for `p95`. With a prefix, only the numbered ones count: `ttk_p95`. */
export function percentNamed(name: string, prefix = ""): number | undefined {
  const digits = name.startsWith(prefix) ? /^p(\d+(?:\.\d+)?)$/.exec(name.slice(prefix.length))?.[1] : undefined;
  if (digits === undefined) return prefix === "" ? NAMED_PERCENTILES.get(name) : undefined;
  return Number(digits) <= 100 ? Number(digits) : undefined;
}
