import { bind, bindSum } from "../formula/bind";
import type { Formula, Use, Value } from "../formula/bound";
import { meanOf, overDice, type Distribution, type Roll } from "../formula/dice";
import type { Evaluate } from "../formula/interpret";
import { quoteName } from "../formula/parse";
import type { Param } from "../messages/phrase";
import { nameKey } from "../names";
import { Cursor, Memo } from "./cursor";
import type { ChoiceField, Field, NumberField, TextField } from "./field";
import { Fields, type Later, type Locals } from "./fields";
import { Formulas, NO_LOCALS } from "./formulas";
import type { Inputs, Variable } from "./inputs";
import { Resolver } from "./resolver";
import type { Source } from "./source";

const LEAST_TOTAL: Roll = ({ least }) => least;

/** Reads fields from inputs for one element at a time: a cell of a broadcast, or a row of a table. */
export class Values extends Fields {
  private readonly cursor = new Cursor();
  private readonly formulas: Formulas;
  private readonly resolver: Resolver;
  private readonly compiled = new Map<string, Evaluate<Locals, number>>();
  private readonly memos = new Map<unknown, Memo<unknown>>();

  constructor(readonly inputs: Inputs) {
    super();
    this.formulas = new Formulas(inputs, this.cursor, {
      inFormula: (field) => this.inFormula(field),
      isBusy: (field) => this.resolver.isBusy(field),
      subject: (field) => this.subject(field),
    });
    this.resolver = new Resolver(inputs, this.cursor, this.formulas);
  }

  moveTo(row: number, column = 0): this {
    this.cursor.moveTo(row, column);
    return this;
  }

  given(field: NumberField): number | undefined {
    return this.resolver.resolve(field) as number | undefined;
  }

  /** The value before any addition, which is what the row's own cell would hold. */
  own(field: NumberField): number | undefined {
    return this.resolver.own(field);
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    return (this.resolver.resolve(field) as Choice | undefined) ?? field.choices[0];
  }

  text(field: TextField): string | undefined {
    return (this.resolver.resolve(field) as string | undefined) ?? field.default;
  }

  isMentioned(field: Field): boolean {
    return this.resolver.isMentioned(field);
  }

  subject(field: Field): Param {
    return this.resolver.subject(field);
  }

  /** A column or a setting as a message names it, with its present cell. */
  subjectOfOwn({ name, source }: Variable): Param {
    return this.cursor.subject(name, source);
  }

  kept<Result>(read: (values: this) => Result): Result {
    const memo = this.memos.get(read);
    return (memo && this.cursor.holds(memo) ? memo.value : this.keep(read)) as Result;
  }

  private keep(read: (values: this) => unknown): unknown {
    const memo = this.memos.get(read) ?? new Memo();
    this.memos.set(read, memo);
    return this.cursor.fill(memo, () => read(this));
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
   * A calculation in which `hp_left` is all of the target's HP, and whether it read that name. Outside this the name is
   * an error, so that no figure takes the first hit for every hit.
   */
  atFullHp<Result>(calculate: () => Result): { readonly result: Result; readonly readsHpLeft: boolean } {
    const { cursor } = this;
    try {
      cursor.hpLeftReads = 0;
      return { result: calculate(), readsHpLeft: cursor.hpLeftReads > 0 };
    } finally {
      if (cursor.hpLeftReads) cursor.forget();
      cursor.hpLeftReads = undefined;
    }
  }

  formula(field: TextField, localNames: readonly string[]): Evaluate<Locals, number> {
    const text = this.formulaText(field) ?? "";
    const winner = this.resolver.winner(field);
    // Two layers may give the same text, and a message must name the right one.
    const key = `${field.index} ${winner?.layer.rank} ${text}`;
    const compiled =
      this.compiled.get(key) ??
      this.formulas.compile(text, { name: field.name, source: winner?.source, locals: localNames }, "number");
    this.compiled.set(key, compiled);
    return compiled;
  }

  /** A text field's formula, also where a preset's name stands for it. */
  formulaText(field: TextField): string | undefined {
    const text = this.text(field);
    return text && String(this.inputs.vocabulary.preset(text)?.values[field.name] ?? text);
  }

  bind<Input>(field: Field, later: Later<Input>): Formula<Input> | undefined {
    const formula = field.kind === "text" ? this.formulaText(field) : undefined;
    const scope = this.formulas.scopeFor(later, { name: field.name, source: undefined });
    if (formula) return bind(formula, scope, this.subject(field));
    const terms = this.resolver.termsForLater(field, later);
    return terms[0] && bindSum(terms, this.subject(field), field.kind === "number" ? "number" : "any");
  }

  /** A column or a setting of the user's own, as `bind` gives a field. */
  bindOwn<Input>(name: string, later: Later<Input>): Formula<Input> | undefined {
    const variable = this.inputs.variable(name);
    const within: Later<Input> = { meaning: (each) => (each.variable === variable ? undefined : later.meaning(each)) };
    const scope = this.formulas.scopeFor(within, { name, source: undefined });
    return variable && bind(quoteName(name), scope, undefined, "any");
  }

  /** The field that takes its present value from a column's cell, with no mapping between them. */
  fedBy(column: Source): { readonly field: Field; readonly revert: Source["revert"] } | undefined {
    for (const field of this.inputs.vocabulary.fields) {
      const [layer] = this.inputs.layersOf(field.name);
      if (layer?.source.at !== column.at || this.resolver.resolve(field) === undefined) continue;
      if (this.resolver.winner(field)?.layer === layer) return { field, revert: layer.source.revert };
    }
    return undefined;
  }

  /** The text of a column or a setting of the user's own, if it is not to be worked out for this use. */
  written(name: string, use: Use): string | undefined {
    const isField = this.inputs.vocabulary.named(name)?.kind === "number";
    const variable = isField ? undefined : this.inputs.variable(nameKey(name));
    return variable && this.formulas.written(variable, use);
  }

  /** What a formula would read for a name, or `undefined` if it is unknown. */
  lookUp(name: string, use: Use = "value"): Value | undefined {
    if (!this.formulas.knows(name)) return undefined;
    const written = this.written(name, use);
    if (written !== undefined) return written;
    const quoted = this.inputs.vocabulary.named(name) ? name : quoteName(name);
    return this.formulas.compile(quoted, { name, source: undefined }, "any")(NO_LOCALS);
  }
}
