import type { Param } from "../messages/phrase";
import { badInput, phrase } from "./problems";
import type { Evaluate, Fault, Value } from "../formula/compile";
import { meanOf, overDice, type Distribution, type Roll } from "../formula/dice";
import { quoteName } from "../formula/parse";
import { Cursor, Slot } from "./cursor";
import type { ChoiceField, Field, NumberField, TextField } from "./field";
import { Formulas, NO_LOCALS, type Locals } from "./formulas";
import type { Inputs } from "./inputs";
import { Resolver } from "./resolver";

const LEAST_TOTAL: Roll = ({ least }) => least;

/** A trial value for a field, or a step from its own. What `add.` gives still comes on top. */
export type Change = { readonly field: NumberField } & ({ readonly to: number } | { readonly by: number });

/** Reads fields from inputs for one element at a time: a cell of a broadcast, or a row of a table. */
export class Values {
  private readonly cursor = new Cursor();
  private readonly formulas: Formulas;
  private readonly resolver: Resolver;
  private readonly compiled = new Map<string, Evaluate<Locals, number>>();
  private readonly keptSlots = new Map<unknown, Slot<unknown>>();

  constructor(
    readonly inputs: Inputs,
    changes: readonly Change[] = [],
  ) {
    this.formulas = new Formulas(inputs, this.cursor, {
      valueInFormula: (field, fault) => this.valueInFormula(field, fault),
      isBusy: (field) => this.resolver.isBusy(field),
      changedCell: (column) => this.resolver.changedCell(column),
    });
    this.resolver = new Resolver(inputs, this.cursor, this.formulas, changes);
  }

  moveTo(row: number, column = 0): this {
    this.cursor.moveTo(row, column);
    return this;
  }

  /** The value, if the user or a preset gave one. */
  given(field: NumberField): number | undefined {
    return this.resolver.resolve(field) as number | undefined;
  }

  /** The value before any change or addition, which is what the row's own cell would hold. */
  own(field: NumberField): number | undefined {
    return this.resolver.own(field);
  }

  optional(field: NumberField): number | undefined {
    const value = this.given(field) ?? field.default;
    return value ?? (field.optionalWith?.some((other) => this.isMentioned(other)) ? 0 : undefined);
  }

  number(field: NumberField): number {
    const value = this.optional(field);
    if (value !== undefined) return value;
    const subject = this.subject(field);
    if (field.zero === "unset" && this.isMentioned(field)) throw badInput("blankOrZero", { subject });
    throw badInput("missing", { subject, name: field.name });
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    return (this.resolver.resolve(field) as Choice | undefined) ?? field.choices[0];
  }

  text(field: TextField): string | undefined {
    return (this.resolver.resolve(field) as string | undefined) ?? field.default;
  }

  /** Whether anything gives the field, even a blank. */
  isMentioned(field: Field): boolean {
    return this.resolver.isMentioned(field);
  }

  /** The field as a message names it, with the cell that it was last read from. */
  subject(field: Field): Param {
    return this.resolver.subject(field);
  }

  /** What `read` makes of these values. It is called again only if it read something that has since changed. */
  kept<Result>(read: (values: Values) => Result): Result {
    const slot = this.keptSlots.get(read);
    return (slot && this.cursor.holds(slot) ? slot.value : this.keep(read)) as Result;
  }

  private keep(read: (values: Values) => unknown): unknown {
    const slot = this.keptSlots.get(read) ?? new Slot();
    this.keptSlots.set(read, slot);
    return this.cursor.fill(slot, () => read(this));
  }

  /** The mean of `overDice`. Most calculations roll nothing, so one is first tried as if it were such. */
  meanOverDice(calculate: (values: Values) => number): number {
    const { cursor } = this;
    const rolledBefore = cursor.diceRolled;
    try {
      cursor.roll = LEAST_TOTAL;
      const result = calculate(this);
      if (cursor.diceRolled === rolledBefore) return result;
    } finally {
      cursor.roll = undefined;
      if (cursor.diceRolled > rolledBefore) cursor.forget();
    }
    return meanOf(this.overDice(calculate.bind(undefined, this)));
  }

  /** Every result of a calculation whose fields may hold dice. Outside it, a die is an error. */
  overDice<Result>(calculate: () => Result): Distribution<Result> {
    const { cursor } = this;
    let rolledBefore = cursor.diceRolled;
    const forgetRolls = (): void => {
      if (cursor.diceRolled > rolledBefore) cursor.forget();
      rolledBefore = cursor.diceRolled;
    };
    try {
      return overDice((roll) => {
        forgetRolls();
        cursor.roll = roll;
        return calculate();
      });
    } finally {
      forgetRolls();
      cursor.roll = undefined;
    }
  }

  /**
   * A text field as a formula with local names, which hide fields of the same name. A preset's name stands for its
   * formula. Always pass the same `localNames` for a field, and a new array of values for each evaluation.
   */
  formula(field: TextField, localNames: readonly string[]): Evaluate<Locals, number> {
    const text = this.text(field) ?? "";
    const winner = this.resolver.winner(field);
    // Two layers may give the same text, and a message must name the right one.
    const key = `${field.index} ${winner?.layer.rank} ${text}`;
    let compiled = this.compiled.get(key);
    if (!compiled) {
      const formula = String(this.inputs.vocabulary.preset(text)?.values[field.name] ?? text);
      compiled = this.formulas.number(formula, { name: field.name, source: winner?.source, locals: localNames });
      this.compiled.set(key, compiled);
    }
    return compiled;
  }

  /** What a formula would read for a name, or `undefined` if it is unknown. For formulas that go to a worker. */
  lookUp(name: string): Value | undefined {
    if (!this.formulas.knows(name)) return undefined;
    const quoted = this.inputs.vocabulary.named(name) ? name : quoteName(name);
    return this.formulas.value(quoted, { name, source: undefined })(NO_LOCALS);
  }

  private valueInFormula(field: Field, fault: Fault): Value {
    if (field.kind !== "number") return (field.kind === "choice" ? this.choice(field) : this.text(field)) ?? "";
    const value = this.optional(field) ?? (this.isMentioned(field) ? 0 : undefined);
    if (value === undefined) throw fault(phrase("formulaNeeds", { name: field.name }));
    return value;
  }
}
