import { refuseLikelyPercent, withinBounds } from "../../../../core/fields/bounds";
import { HP } from "../../../../core/fields/combat";
import type { ChoiceField, Field, NumberField, TextField } from "../../../../core/fields/field";
import { Fields, type Locals } from "../../../../core/fields/fields";
import { HP_LEFT, NO_LOCALS } from "../../../../core/fields/formulas";
import { Inputs } from "../../../../core/fields/inputs";
import { chosen } from "../../../../core/fields/layer-reader";
import type { Formula, Value } from "../../../../core/formula/bound";
import { js } from "../../../../core/formula/code";
import { compileValue, type CodeReader } from "../../../../core/formula/compile";
import type { Roll } from "../../../../core/formula/dice";
import { refuseLoop } from "../../../../core/formula/errors";
import type { Evaluate } from "../../../../core/formula/interpret";
import type { Param } from "../../../../core/messages/phrase";
import { isFailure, Problem } from "../../../../core/messages/problem";
import { phrase } from "../problems";
import { COMBAT } from "../vocabulary";
import type { FieldRule, HpLeftRules, Input } from "./rules";

/** A row's fields as they stand at one hit, for the same calculation that serves every other figure. */
export class FieldsAtHit extends Fields {
  readonly inputs = new Inputs(COMBAT);
  /** The target's in the present fight. */
  fullHp = 0;
  private hpLeft = 0;
  private roll: Roll = ({ least }) => least;
  private hit = 0;
  /** How often something was read that may differ at another hit. */
  private changingReads = 0;
  /** By `Field.index`. */
  private readonly readers: ((() => Value | undefined) | undefined)[] = [];
  private readonly formulas: (Evaluate<Locals> | undefined)[] = [];
  private readonly constants = new Map<unknown, unknown>();
  /** The fields being worked out, outermost first. */
  private readonly chain: string[] = [];

  constructor(private readonly rules: HpLeftRules["fields"]) {
    super();
  }

  /** Each formula is then worked out afresh, and rolls its dice once. */
  startHit(hpLeft: number, roll: Roll): this {
    this.hit++;
    this.hpLeft = hpLeft;
    this.roll = roll;
    return this;
  }

  given(field: NumberField): number | undefined {
    return this.read(field) as number | undefined;
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    return this.read(field) as Choice;
  }

  text(field: TextField): string | undefined {
    return this.read(field) as string | undefined;
  }

  isMentioned({ name }: Field): boolean {
    return name in this.rules;
  }

  subject({ name }: Field): Param {
    return this.rules[name]?.subject ?? name;
  }

  kept<Result>(read: (fields: this) => Result): Result {
    const constant = this.constants.get(read);
    if (constant !== undefined) return constant as Result;
    const [readsBefore, result] = [this.changingReads, read(this)];
    if (this.changingReads === readsBefore) this.constants.set(read, result);
    return result;
  }

  formula(field: Field): Evaluate<Locals, number> {
    const formula = this.rules[field.name]?.formula as Formula<Input>;
    return (this.formulas[field.index] ??= compileValue(formula, this.reader)) as Evaluate<Locals, number>;
  }

  /** Every formula was bound when the row was read. */
  bind(): undefined {
    return undefined;
  }

  private read(field: Field): Value | undefined {
    return (this.readers[field.index] ??= this.readerOf(field, this.rules[field.name]))();
  }

  private readerOf(field: Field, rule: FieldRule | undefined): () => Value | undefined {
    const { value, formula } = rule ?? {};
    if (field === HP) return () => (this.changingReads++, this.fullHp);
    if (formula && field.kind !== "text") return this.oncePerHit(field, this.formula(field));
    if (!isFailure(value)) return () => value;
    return () => {
      throw new Problem(value);
    };
  }

  private oncePerHit(field: NumberField | ChoiceField, evaluate: Evaluate<Locals>): () => Value {
    const subject = (): Param => this.subject(field);
    const checked = (value: Value): Value => {
      if (field.kind === "choice") return chosen(field, value, subject);
      refuseLikelyPercent(field, value as number, subject);
      return withinBounds(field, value as number, subject);
    };
    let [value, hit]: [Value, number] = [0, -1];
    return () => {
      this.changingReads++;
      if (hit !== this.hit) value = checked(evaluate(NO_LOCALS));
      hit = this.hit;
      return value;
    };
  }

  private readonly reader: CodeReader<Input, Locals> = {
    dice: (dice) => () => this.roll(dice),
    code: (input) => (typeof input === "number" ? js`state[${input}]` : undefined),
    input: (input, fault) => {
      if (typeof input === "number") return (locals) => locals[input] ?? 0;
      if (input === HP_LEFT) return () => this.hpLeft;
      const [field, { chain }] = [COMBAT.named(input) as Field, this];
      return () => {
        refuseLoop(chain, input, fault);
        chain.push(input);
        try {
          const value = this.inFormula(field);
          if (value === undefined) throw fault(phrase("formulaNeeds", { name: input }));
          return value;
        } finally {
          chain.pop();
        }
      };
    },
  };
}
