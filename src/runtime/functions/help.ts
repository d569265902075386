// What the pane, the site and the reference pages all say of a function.
import type { Field } from "../../core/fields/field";
import { nameOf, type Declaration } from "./declaration";
import { SPILL_FIELDS } from "./runner/spill";

export function signatureOf({ name, parameters, vocabulary }: Declaration): string {
  const names = parameters.map((parameter) => (parameter.optional ? `[${nameOf(parameter)}]` : nameOf(parameter)));
  return `${name}(${[...names, ...(vocabulary.fields.length > 0 ? ["…"] : [])].join(", ")})`;
}

/** The fields that it takes after its own arguments. */
export function settingsOf(declaration: Declaration): Field[] {
  const { parameters, vocabulary } = declaration;
  const { fields } = "columns" in declaration ? vocabulary.with(SPILL_FIELDS) : vocabulary;
  const byPosition = new Set(parameters.map(nameOf));
  return fields.filter(({ name }) => !byPosition.has(name));
}

/** As a user would type it: by its word where it has one, such as `yes` or `none`. */
export function defaultOf(field: Field): string | number | undefined {
  if (field.kind !== "number") return field.kind === "choice" ? field.choices[0] : field.default;
  const [spelt] = Object.entries(field.words ?? {}).find(([, value]) => value === field.default) ?? [];
  return spelt ?? field.default;
}
