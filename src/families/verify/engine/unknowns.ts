// The constants that a fit may move.
import { CRIT_FLAT, CRIT_MULT, CRIT_RATE, SPREAD } from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import { parseSettingName, type Inputs } from "../../../core/fields/inputs";
import { constantSource } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { excerpt } from "../../../core/messages/phrase";
import { attempt } from "../../../core/messages/problem";
import { nameKey, splitList } from "../../../core/names";
import { UNKNOWNS } from "./fields";
import type { Log } from "./log";
import { badInput } from "./problems";
import { CHANCE_FIELDS } from "./rates";

export interface Unknown {
  readonly name: string;
  /** Missing for a name of the designer's own. */
  readonly field?: NumberField;
  /** Where the search begins: the setting's value, or else the field's default, or else 1. */
  readonly start: number;
  readonly least: number;
  readonly most: number;
}

const MOST_UNKNOWNS = 8;
/** Stands for 0 where that would mean "not given". */
const NEARLY_NOTHING = 1e-9;
/** Lets hits be crits where the designer asks about crits without knowing how often they come. */
const SOME_CRITS = 0.25;

function unknownNamed(name: string, values: Values): Unknown {
  const { inputs } = values;
  const { field, adds, maps } = parseSettingName(name, inputs.vocabulary);
  const shown = { name: excerpt(name) };
  if (adds || maps || (field && field.kind !== "number")) throw badInput("notAConstant", shown);
  if (field && [SPREAD, ...Object.values(CHANCE_FIELDS)].includes(field)) throw badInput("chanceNotFitted", shown);
  const isColumn = field
    ? inputs.layersOf(field.name).some(({ tier }) => tier === "row")
    : inputs.column(nameKey(name));
  if (isColumn) throw badInput("constantInLog", shown);
  const given = attempt(() => (field ? values.own(field) : values.lookUp(name)));
  const least = field?.zero === "unset" ? Math.max(field.min, NEARLY_NOTHING) : (field?.min ?? -Infinity);
  return {
    name: field?.name ?? name,
    field,
    start: typeof given === "number" ? given : 1,
    least,
    most: field?.max ?? Infinity,
  };
}

export function readUnknowns(log: Log): Unknown[] {
  const values = new Values(log.inputs());
  const named = splitList(values.text(UNKNOWNS) ?? "").map((name) => unknownNamed(name, values));
  const unknowns = [...new Map(named.map((unknown) => [nameKey(unknown.name), unknown])).values()];
  if (unknowns.length === 0 || unknowns.length > MOST_UNKNOWNS)
    throw badInput("nothingToFit", { limit: MOST_UNKNOWNS });
  return unknowns;
}

export function withTrial(inputs: Inputs, unknowns: readonly Unknown[], trial: readonly number[]): Values {
  unknowns.forEach(({ name, field }, index) =>
    inputs.set(field ? `map.${name}` : name, constantSource(trial[index] ?? 0)),
  );
  const isGiven = ({ name }: NumberField): boolean => inputs.layersOf(name).length > 0;
  if (!isGiven(CRIT_RATE) && [CRIT_MULT, CRIT_FLAT].some(isGiven))
    inputs.set(CRIT_RATE.name, constantSource(SOME_CRITS));
  return new Values(inputs);
}
