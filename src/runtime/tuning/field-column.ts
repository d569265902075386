// Which cell a knob is read from, and how a value gets back into it.
import type { NumberField } from "../../core/fields/field";
import type { Inputs } from "../../core/fields/inputs";
import type { Source } from "../../core/fields/source";
import { tryParseFormula } from "../../core/formula/parse";
import { nodesOf, type Operator, type Tree } from "../../core/formula/tree";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import type { Reading } from "../../tables/binding/mapping";
import { spellingsOf } from "../../tables/headers";
import type { TableColumn } from "../../tables/table";
import { fieldOf } from "./knobs";
import { phrase } from "./problems";
import type { Knob, ReadTable } from "./subject";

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

function columnCalled(
  { table, binding }: ReadTable,
  name: string,
  conversion: Conversion,
  isDirect: boolean,
): FieldColumn | undefined {
  const key = nameKey(name);
  const source = binding.inputs.column(key)?.source;
  const column =
    table.columns.find(({ header }) => nameKey(header) === key) ??
    table.columns.find((each) => keysOf(each).includes(key));
  return column && source && { ...conversion, column, source, isDirect };
}

function conversionOf({ convert = Number, revert = Number }: Pick<Source, "convert" | "revert"> = {}): Conversion {
  return { toField: convert, toCell: revert };
}

function columnOfReading(read: ReadTable, { target, choice }: Reading): FieldColumn | undefined {
  if ("column" in choice) {
    // Not the unit that was chosen, since a percent format may have settled it since.
    const layer = read.binding.inputs.layersOf(target).find(({ tier }) => tier === "row");
    return columnCalled(read, choice.column, conversionOf(layer?.source), true);
  }
  // A mapping that is nothing but a column's name reads it in the unit that its header states.
  const tree = tryParseFormula(choice.formula);
  const bare = tree?.kind === "name" ? tree.name : tree ? "" : choice.formula;
  const whole = read.binding.inputs.column(nameKey(bare))?.source;
  if (whole) return columnCalled(read, bare, conversionOf(whole), true);
  const inverse = invert(choice.formula);
  return inverse && columnCalled(read, inverse.name, inverse, false);
}

/** Or why the knob's value cannot be written to the table. */
export function columnOfKnob(read: ReadTable, knob: Knob): FieldColumn | Phrase {
  const field = fieldOf(knob);
  const notInTable = phrase("fieldNotInTable", { field: knob.name });
  if (knob.at?.isSetting) return notInTable;
  if (typeof field === "string") return columnCalled(read, field, AS_WRITTEN, true) ?? notInTable;
  const reading = read.binding.readings.find(({ target }) => target === field.name);
  if (!reading) return notInTable;
  const { choice } = reading;
  const isTangled = "formula" in choice && !invert(choice.formula);
  return (
    columnOfReading(read, reading) ??
    (isTangled ? phrase("cannotInvert", { field: knob.name, formula: excerpt(choice.formula) }) : notInTable)
  );
}

/** How the first field that is read from a column alone, or has it added, converts it. */
export function readerOfColumn(read: ReadTable, column: TableColumn): FieldColumn | undefined {
  return read.binding.readings.map((reading) => columnOfReading(read, reading)).find((each) => each?.column === column);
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
  { binding: { inputs, readings } }: ReadTable,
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
