// Which cell a knob is read from, and how a value gets back into it.
import type { NumberField } from "../../core/fields/field";
import type { Inputs } from "../../core/fields/inputs";
import type { Source } from "../../core/fields/source";
import { tryParseFormula } from "../../core/formula/parse";
import { nodesOf, type Operator, type Tree } from "../../core/formula/tree";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { fieldOf, type Bound } from "./knobs";
import { phrase } from "./problems";
import type { Knob } from "./subject";
import { spellingsOf } from "../../tables/headers";
import type { TableColumn } from "../../tables/table";
import { UNITS } from "../../tables/units";

/** Between what a cell holds and the value that a field reads from it. */
export interface Conversion {
  readonly toField: (cell: number) => number;
  readonly toCell: (value: number) => number;
}

export const AS_WRITTEN: Conversion = { toField: (cell) => cell, toCell: (value) => value };

type Binary = (a: number, b: number) => number;

/** Each operator, and its left or right operand from the result and the other operand. */
const ARITHMETIC: Partial<Record<Operator, { apply: Binary; left: Binary; right: Binary }>> = {
  "+": { apply: (a, b) => a + b, left: (result, b) => result - b, right: (result, a) => result - a },
  "-": { apply: (a, b) => a - b, left: (result, b) => result + b, right: (result, a) => a - result },
  "*": { apply: (a, b) => a * b, left: (result, b) => result / b, right: (result, a) => result / a },
  "/": { apply: (a, b) => a / b, left: (result, b) => result * b, right: (result, a) => a / result },
};

/** NaN unless the tree is arithmetic on numbers. */
function constantIn(tree: Tree): number {
  if (tree.kind === "constant") return typeof tree.value === "number" ? tree.value : NaN;
  if (tree.kind !== "binary") return NaN;
  return ARITHMETIC[tree.operator]?.apply(constantIn(tree.left), constantIn(tree.right)) ?? NaN;
}

function conversionIn(tree: Tree): Conversion | undefined {
  if (tree.kind === "name") return AS_WRITTEN;
  if (tree.kind !== "binary") return undefined;
  const operator = ARITHMETIC[tree.operator];
  const isLeft = nodesOf(tree.left, "name").length > 0;
  const [inner, constant] = [
    conversionIn(isLeft ? tree.left : tree.right),
    constantIn(isLeft ? tree.right : tree.left),
  ];
  const losesTheCell = constant === 0 && (tree.operator === "*" || tree.operator === "/");
  if (!operator || !inner || !Number.isFinite(constant) || losesTheCell) return undefined;
  return {
    toField: (cell) =>
      isLeft ? operator.apply(inner.toField(cell), constant) : operator.apply(constant, inner.toField(cell)),
    toCell: (value) => inner.toCell(operator[isLeft ? "left" : "right"](value, constant)),
  };
}

/** For a formula that names one column once, and otherwise holds only numbers and `+ - * /`. */
export function invert(formula: string): (Conversion & { readonly name: string }) | undefined {
  const tree = tryParseFormula(formula);
  const [conversion, name] = tree ? [conversionIn(tree), nodesOf(tree, "name")[0]?.name] : [];
  return conversion && name !== undefined ? { ...conversion, name } : undefined;
}

/** The column that a field is read from. */
export interface FieldColumn extends Conversion {
  readonly column: TableColumn;
  readonly source: Source;
  /** No formula stands between the two, only a unit at most. */
  readonly isDirect: boolean;
}

function keysOf({ names }: TableColumn): string[] {
  return names.flatMap(spellingsOf).map(nameKey);
}

/** Or why the knob's value cannot be written to the table. */
export function columnOfKnob({ table, binding: { readings, inputs } }: Bound, knob: Knob): FieldColumn | Phrase {
  const field = fieldOf(knob);
  const notInTable = phrase("fieldNotInTable", { field: knob.name });
  const named = (name: string, conversion: Conversion, isDirect: boolean): FieldColumn | Phrase => {
    const [key, source] = [nameKey(name), inputs.column(nameKey(name))?.source];
    const column =
      table.columns.find(({ header }) => nameKey(header) === key) ??
      table.columns.find((each) => keysOf(each).includes(key));
    return column && source ? { ...conversion, column, source, isDirect } : notInTable;
  };
  if (knob.at?.isSetting) return notInTable;
  if (typeof field === "string") return named(field, AS_WRITTEN, true);
  const choice = readings.find(({ target }) => target === field.name)?.choice;
  if (!choice) return notInTable;
  if ("column" in choice)
    return named(choice.column, { toField: UNITS[choice.unit].convert, toCell: UNITS[choice.unit].revert }, true);
  // A mapping that is nothing but a column's name reads it in the unit that its header states.
  const tree = tryParseFormula(choice.formula);
  const bare = tree?.kind === "name" ? tree.name : tree ? "" : choice.formula;
  const whole = inputs.column(nameKey(bare))?.source;
  if (whole) return named(bare, { toField: whole.convert ?? Number, toCell: whole.revert ?? Number }, true);
  const inverse = invert(choice.formula);
  if (inverse) return named(inverse.name, inverse, false);
  return phrase("cannotInvert", { field: knob.name, formula: excerpt(choice.formula) });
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
  { binding: { inputs, readings } }: Bound,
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
