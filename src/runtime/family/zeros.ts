// Telling a 0 from a blank in a table that leaves many cells blank, where Excel may hand both over as 0.
import type { Field, NumberField } from "../../core/fields/field";
import { namesIn } from "../../core/fields/inputs";
import { isBlankGiven, type Given } from "../../core/fields/source";
import type { Values } from "../../core/fields/values";
import { attempt, isFailure, Problem } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { says } from "./problems";

/** The row's own cell for a field, or those that its mapping names. */
function cellsBehind({ inputs }: Values, { name }: Field, position: number): Given[] {
  const [layer] = inputs.layersOf(name);
  const given = layer?.source.at(position, 0) ?? null;
  if (layer?.tier !== "mapping" || typeof given !== "string") return [given];
  const columns = [nameKey(given), ...namesIn(given)].flatMap((key) => inputs.column(key) ?? []);
  return columns.map(({ source }) => source.at(position, 0));
}

/** A text field reads a 0 as a blank, though a game may number its groups or its rarities from 0. */
export function holdsZero(values: Values, field: Field, position: number): boolean {
  const cells = cellsBehind(values, field, position);
  return cells.length > 0 && cells.every((cell) => cell === 0);
}

export function holdsBlank(values: Values, field: Field, position: number): boolean {
  return cellsBehind(values, field, position).some(isBlankGiven);
}

export const ZERO_OR_BLANK = "zeroOrBlank";

/**
 * Reads a field whose 0 is no blank, and leaves it to the caller to ask which was meant, since that often changes nothing.
 * A mapping such as `up/10000` is as blank as its cell. `blanksArriveAsZero` is the job's: a trial's inputs forget it.
 */
export function numberOrBlank(
  values: Values,
  field: NumberField,
  position: number,
  blanksArriveAsZero: boolean,
): number | undefined | typeof ZERO_OR_BLANK {
  const value = attempt(() => values.moveTo(position).given(field));
  if (isFailure(value)) {
    if (says(value.phrase, ZERO_OR_BLANK)) return ZERO_OR_BLANK;
    throw new Problem(value);
  }
  if (value !== 0) return value;
  if (holdsBlank(values, field, position)) return undefined;
  return blanksArriveAsZero && cellsBehind(values, field, position).includes(0) ? ZERO_OR_BLANK : 0;
}
