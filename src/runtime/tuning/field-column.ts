import type { NumberField } from "../../core/fields/field";
import type { Inputs } from "../../core/fields/inputs";
import type { Source } from "../../core/fields/source";
import { tryParseFormula } from "../../core/formula/parse";
import { nodesOf } from "../../core/formula/tree";
import { nameKey } from "../../core/names";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { phrase } from "./problems";
import { formulaOf } from "../../tables/binding/mapping";
import { spellingsOf } from "../../tables/headers";
import type { TableColumn } from "../../tables/table";
import { invert, type Conversion } from "./conversion";
import type { Tunable } from "./tunable";

/** The column that a field is read from. */
export interface FieldColumn extends Conversion {
  readonly column: TableColumn;
}

function keysOf({ names }: TableColumn): string[] {
  return names.flatMap(spellingsOf).map(nameKey);
}

/** Or why the field's value cannot be written to the table. */
export function columnOfField({ table, binding }: Tunable, field: NumberField): FieldColumn | Phrase {
  const choice = binding.readings.find(({ target }) => target === field.name)?.choice;
  const notInTable = phrase("fieldNotInTable", { field: field.name });
  if (!choice) return notInTable;
  const formula = "formula" in choice ? choice.formula : formulaOf(choice);
  const inverse = invert(formula);
  if (!inverse) return phrase("cannotInvert", { field: field.name, formula: excerpt(formula) });
  const key = nameKey(inverse.name);
  const column =
    table.columns.find(({ header }) => nameKey(header) === key) ??
    table.columns.find((each) => keysOf(each).includes(key));
  return column ? { ...inverse, column } : notInTable;
}

/** The columns and own names that a formula reads, directly or through another such name. */
function addNamesRead(inputs: Inputs, source: Source, position: number, isMapping: boolean, found: Set<string>): void {
  const given = source.at(position, 0);
  const tree = typeof given === "string" ? tryParseFormula(given) : undefined;
  for (const { name, quoted } of tree ? nodesOf(tree, "name") : []) {
    const key = nameKey(name);
    const meansField = !quoted && !isMapping && inputs.vocabulary.named(key)?.kind === "number";
    const variable = meansField || found.has(key) ? undefined : inputs.variable(key);
    if (variable) addNamesRead(inputs, variable.source, position, false, found.add(key));
  }
}

/** Another field that reads the same cell. Writing there would change both, where the designer asked for one. */
export function otherReaderOf(
  { binding: { inputs, readings } }: Tunable,
  field: NumberField,
  column: TableColumn,
  position: number,
): string | undefined {
  const keys = keysOf(column);
  const readsColumn = (target: string): boolean => {
    const choice = readings.find((reading) => reading.target === target)?.choice;
    if (choice && "column" in choice && choice.column === column.header) return true;
    const [layer] = inputs.layersOf(target);
    const names = new Set<string>();
    if (layer) addNamesRead(inputs, layer.source, position, layer.tier === "mapping", names);
    return keys.some((key) => names.has(key));
  };
  const targets = inputs.vocabulary.fields.flatMap(({ name }) => [name, `add.${name}`]);
  return targets.find((target) => target !== field.name && readsColumn(target));
}
