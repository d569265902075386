import type { Value } from "../formula/bound";
import { meanOf } from "../formula/dice";
import { attempt, type Failure } from "../messages/problem";
import type { Field } from "./field";
import type { Values } from "./values";

/** What a field comes to, for showing. Dice give their mean, and `hp_left` is the full HP. */
export function previewOf(values: Values, field: Field): Value | Failure | undefined {
  const read = (): Value | undefined => {
    if (field.kind !== "number") return field.kind === "choice" ? values.choice(field) : values.text(field);
    const mean = meanOf(values.overDice(() => values.optional(field) ?? NaN));
    return Number.isNaN(mean) ? undefined : mean;
  };
  return attempt(() => values.atFullHp(read).result);
}
