// A row of the fight's tables with other numbers in it, as if the designer had typed them.
import type { NumberField } from "../../../core/fields/field";
import { numberInText } from "../../../core/fields/numbers";
import { isBlankGiven } from "../../../core/fields/source";
import type { Formula, Link } from "../../../core/formula/bound";
import { meanOf, overDice, type Roll } from "../../../core/formula/dice";
import { interpret, type Reader } from "../../../core/formula/interpret";
import { attempt, isFailure, Problem } from "../../../core/messages/problem";
import { nameKey, splitList } from "../../../core/names";
import type { Entry, FightModel, FightRow } from "../engine/model";
import { Row } from "../engine/rules/row";
import { valuesOf } from "../engine/rules/unit";

/** A field, or the name of a column of the designer's own. */
export type RowStat = NumberField | string;

export function nameOfStat(stat: RowStat): string {
  return typeof stat === "string" ? stat : stat.name;
}

export function entryOf({ fields, columns }: FightRow, stat: RowStat): Entry | undefined {
  if (typeof stat !== "string") return fields.find(({ name }) => name === stat.name);
  return columns.find(({ name }) => nameKey(name) === nameKey(stat));
}

/** The ids that a cell lists. */
export function listIn(row: FightRow, field: { readonly name: string }): string[] {
  const value = row.fields.find(({ name }) => name === field.name)?.value;
  return typeof value === "object" || !value ? [] : splitList(String(value));
}

export function withList(row: FightRow, { name }: { readonly name: string }, ids: readonly string[]): FightRow {
  const entry = { ...row.fields.find((each) => each.name === name), name, value: ids.join(",") };
  return { ...row, fields: [...row.fields.filter((each) => each.name !== name), entry] };
}

/** A unit's stat before any modifier, from its cell, a setting or the default. Dice count as their mean. */
export function statOfUnit({ settings }: FightModel, unit: FightRow, stat: RowStat): number | undefined {
  const read = (): number =>
    valuesOf(settings, new Row("units", unit)).meanOverDice((values) =>
      Number((typeof stat === "string" ? values.lookUp(stat) : values.optional(stat)) ?? NaN),
    );
  const value = attempt(read);
  if (isFailure(value) && typeof stat !== "string") throw new Problem(value);
  return isFailure(value) || Number.isNaN(value) ? undefined : value;
}

export function formulaIn({ value }: Pick<Entry, "value">, stat: RowStat): string | undefined {
  const quantity = typeof stat === "string" ? undefined : stat.quantity;
  return typeof value === "string" && !isBlankGiven(value) && !numberInText(value, quantity) ? value : undefined;
}

/** A stat becomes `to`. A formula stays one, so that it still follows what it names, and is only multiplied or added to. */
export interface StatEdit {
  readonly stat: RowStat;
  readonly to: number;
  readonly operator: "*" | "+";
  readonly by: number;
}

function followedBy(formula: Formula<string>, { operator, by }: StatEdit): Formula<string> {
  const link: Link = { operator, operand: { kind: "constant", type: "number", value: by, at: 0 }, at: 0 };
  return { ...formula, root: { kind: "chain", type: "number", first: formula.root, links: [link], at: 0 } };
}

function editedEntry(entry: Entry, edit: StatEdit): Entry {
  if (entry.formula) return { ...entry, value: edit.to, formula: followedBy(entry.formula, edit) };
  const formula = formulaIn(entry, edit.stat);
  return { ...entry, value: formula ? `(${formula.replace(/^=/, "")})${edit.operator}(${edit.by})` : edit.to };
}

function withEdit(row: FightRow, edit: StatEdit): FightRow {
  const { stat } = edit;
  const [list, old] = [typeof stat === "string" ? "columns" : "fields", entryOf(row, stat)] as const;
  if (!old) return { ...row, [list]: [...row[list], { name: nameOfStat(stat), value: edit.to }] };
  // A column stands under each of its names.
  const isSameCell = (entry: Entry): boolean =>
    entry === old || (list === "columns" && !!old.place && JSON.stringify(entry.place) === JSON.stringify(old.place));
  return { ...row, [list]: row[list].map((entry) => (isSameCell(entry) ? editedEntry(entry, edit) : entry)) };
}

/** What a mapping gave was worked out when the table was read. This works it out again where its inputs have changed. */
function withMappingsRedone({ settings }: FightModel, row: FightRow, changed: readonly string[]): FightRow {
  const stale = row.fields.filter(({ formula }) => formula?.inputs.some((name) => changed.includes(name)));
  if (stale.length === 0) return row;
  const values = valuesOf(settings, new Row("units", row));
  const reader: Reader<string, Roll> = {
    input: (name) => () => values.lookUp(name) ?? 0,
    dice: (dice) => (roll) => roll(dice),
  };
  const redone = (formula: Formula<string>): number => meanOf(overDice(interpret(formula, reader)));
  return {
    ...row,
    fields: row.fields.map((entry) =>
      entry.formula && stale.includes(entry) ? { ...entry, value: redone(entry.formula) } : entry,
    ),
  };
}

export function edited(model: FightModel, row: FightRow, edits: readonly StatEdit[]): FightRow {
  let [next, changed] = [edits.reduce(withEdit, row), edits.map(({ stat }) => nameKey(nameOfStat(stat)))];
  // A mapping may name a stat that another mapping gives.
  for (let depth = 0; changed.length > 0 && depth < row.fields.length; depth++) {
    const before = next;
    next = withMappingsRedone(model, before, changed);
    changed = next.fields.filter((entry, index) => entry.value !== before.fields[index]?.value).map(({ name }) => name);
  }
  return next;
}
