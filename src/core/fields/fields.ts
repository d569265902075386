import type { Meaning } from "../formula/bind";
import type { Formula, Use, Value } from "../formula/bound";
import type { Evaluate } from "../formula/interpret";
import type { Param } from "../messages/phrase";
import type { ChoiceField, Field, NumberField, TextField } from "./field";
import type { Inputs, Variable } from "./inputs";
import { badInput } from "./problems";

/** The values of a formula's local names, such as a rule's `raw` and `def`, in the order of those names. */
export type Locals = readonly number[];

/** A name in a formula, with the field, or else the column or setting, that it means in the row. It may mean neither. */
export interface Mention {
  readonly key: string;
  readonly quoted: boolean;
  readonly field?: Field;
  readonly variable?: Variable;
  readonly use?: Use;
}

/** For a formula that is bound now and worked out later: the names whose values will have changed by then. */
export interface Later<Input> {
  /** Where it gives nothing, a column or setting that holds a formula is a part, and any other name keeps its value. */
  meaning(mention: Mention): Meaning<Input> | undefined;
  /** To offer for a name that is unknown. */
  readonly names?: readonly string[];
  readonly refusesDice?: boolean;
}

/** What a calculation reads: the fields of a cell or a row, or of one hit in a fight. */
export abstract class Fields {
  abstract readonly inputs: Inputs;

  /** The value, if the user or a preset gave one. */
  abstract given(field: NumberField): number | undefined;
  abstract choice<Choice extends string>(field: ChoiceField<Choice>): Choice;
  abstract text(field: TextField): string | undefined;
  /** Whether anything gives the field, even a blank. */
  abstract isMentioned(field: Field): boolean;
  /** The field as a message names it, with the cell that it was last read from. */
  abstract subject(field: Field): Param;
  /** What `read` makes of these fields. It need be called again only if it read something that has since changed. */
  abstract kept<Result>(read: (fields: this) => Result): Result;
  /**
   * A text field as a formula with local names, which hide fields of the same name. A preset's name stands for its
   * formula. Always pass the same `localNames` for a field, and a new array of values for each evaluation.
   */
  abstract formula(field: TextField, localNames: readonly string[]): Evaluate<Locals, number>;
  /** The formula that gives a field, or `undefined` if a plain value or nothing does. Any text is taken for one. */
  abstract bind<Input>(field: Field, later: Later<Input>): Formula<Input> | undefined;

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

  /** What a formula reads for the field, or `undefined` if it is needed but not given. */
  inFormula(field: Field): Value | undefined {
    if (field.kind !== "number") return (field.kind === "choice" ? this.choice(field) : this.text(field)) ?? "";
    return this.optional(field) ?? (this.isMentioned(field) ? 0 : undefined);
  }
}
