import { refuseLikelyPercent, withinBounds } from "../../../../core/fields/bounds";
import * as combat from "../../../../core/fields/combat";
import type { ChoiceField, Field, NumberField, TextField } from "../../../../core/fields/field";
import { Fields, type Later, type Locals, type Mention } from "../../../../core/fields/fields";
import { localOf, NO_LOCALS } from "../../../../core/fields/formulas";
import { Inputs } from "../../../../core/fields/inputs";
import { chosen } from "../../../../core/fields/layer-reader";
import { nameInPlace } from "../../../../core/fields/source";
import { Values } from "../../../../core/fields/values";
import type { Meaning } from "../../../../core/formula/bind";
import type { Formula, Value } from "../../../../core/formula/bound";
import { refuseLoop } from "../../../../core/formula/errors";
import { interpret, interpretValue, type Evaluate, type Reader } from "../../../../core/formula/interpret";
import type { Param } from "../../../../core/messages/phrase";
import { AMOUNT, FIGHT, isStat } from "../fields";
import { phrase } from "../problems";
import { Amount, rollDice, type FightFormulas } from "./formulas";
import { READS, type FormulaContext } from "./names";
import { sourceOfEntry, type Row } from "./row";
import type { Unit } from "./unit";

/** What deals a hit: a skill, its damage over time, or an effect, whose amount is the raw damage. */
export type HitSource = {
  readonly row: Row;
  readonly formulas: FightFormulas;
} & ({ readonly form: "skill" | "dot" } | { readonly form: "effect"; readonly amount: Amount });

/** A result, with what it read that can change while no stat does, in the order read. */
export class Traced<Result> {
  result: Result | undefined = undefined;
  readonly reads: (() => Value)[] = [];
  readonly values: Value[] = [];
}

/** In a rule's formula: a local name's place, a field of the hit, or a reader of one of the fight's names. */
type Input = number | Field | (() => Value);

/**
 * The fields of one unit's hits with one skill or effect. Its stats are the fighters' as they stand. Its rules are the
 * skill's, or else the unit's, or else the settings, and may be formulas over the fight.
 */
export class HitFields extends Fields {
  readonly inputs = new Inputs(FIGHT);
  private readonly rules = new Values(this.inputs);
  /** By `Field.index`. */
  private readonly readers: ((() => Value | undefined) | undefined)[] = [];
  private readonly formulas: (Evaluate<Locals, number> | undefined)[] = [];
  private readonly ofTheFight = new Map<string, () => Value>();
  /** The rules being worked out, outermost first. */
  private readonly chain: string[] = [];
  private hit = 0;
  private tracing: Traced<unknown> | undefined = undefined;

  constructor(
    private readonly source: HitSource,
    private readonly attacker: Unit,
    private readonly context: FormulaContext,
  ) {
    super();
    const { row, formulas } = source;
    for (const setting of formulas.settings) this.inputs.set(setting.name, sourceOfEntry(setting));
    for (const entry of [...attacker.row.fields.values(), ...row.fields.values()]) {
      const field = FIGHT.named(entry.name);
      if (field && !isStat(field) && entry.value) this.inputs.give(field, sourceOfEntry(entry), "row");
    }
    for (const column of row.columns.values()) this.inputs.addColumn(column.name, sourceOfEntry(column));
  }

  /** Dice are rolled, and the fight is looked at, once a hit. */
  startHit(): void {
    this.hit++;
  }

  /** Works a result out again only if what it read has changed. It reads what that would, so it draws the same luck. */
  current<Result>(traced: Traced<Result>, calculate: (fields: Fields) => Result): Result {
    const { reads, values, result } = traced;
    let same = 0;
    while (same < reads.length && reads[same]?.() === values[same]) same++;
    if (result !== undefined && same === reads.length) return result;
    traced.result = undefined;
    reads.length = values.length = 0;
    this.tracing = traced;
    try {
      return (traced.result = calculate(this));
    } finally {
      this.tracing = undefined;
    }
  }

  given(field: NumberField): number | undefined {
    return this.read(field) as number | undefined;
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    return this.read(field) as Choice;
  }

  text(field: TextField): string | undefined {
    return this.rules.text(field);
  }

  isMentioned(field: Field): boolean {
    const [{ glossary }, { attacker }] = [this.source.formulas, this];
    if (!isStat(field)) return this.rules.isMentioned(field);
    if (field === combat.ATK || field === combat.HP || glossary.modified.has(field.name)) return true;
    if (this.cellOf(field)) return true;
    return (field.group === "target" ? glossary.units : [attacker]).some((each) => each.mentions(field));
  }

  subject(field: Field): Param {
    const { source, attacker, context } = this;
    if (!isStat(field)) return this.rules.subject(field);
    if (source.form === "effect" && field === combat.FLAT) return nameInPlace(field.name, source.row.placeOf(AMOUNT));
    return (this.cellOf(field) ? source : field.group === "target" ? context.target.unit : attacker).row.subject(field);
  }

  kept<Result>(read: (fields: this) => Result): Result {
    return read(this);
  }

  formula(field: TextField, locals: readonly string[]): Evaluate<Locals, number> {
    return (this.formulas[field.index] ??= interpret(this.bindRule(field, locals) as Formula<Input>, this.reader()));
  }

  /** What `later` does not follow keeps the value that it has in this hit. */
  bind<Wanted>(field: Field, later: Later<Wanted>): Formula<Wanted> | undefined {
    const fixed = (mention: Mention): Meaning<Wanted> | undefined => {
      const input = this.inputOf(mention);
      const value = typeof input === "function" ? input() : input && this.inFormula(input);
      return value === undefined ? undefined : { value };
    };
    return this.rules.bind(field, { ...later, meaning: (mention) => later.meaning(mention) ?? fixed(mention) });
  }

  private read(field: Field): Value | undefined {
    return (this.readers[field.index] ??= isStat(field) ? this.statReader(field) : this.ruleReader(field))();
  }

  private cellOf(field: NumberField): Amount | undefined {
    const { source } = this;
    if (source.form !== "effect") return source.formulas.cell(source.row, field);
    if (field === combat.FLAT) return source.amount;
    return field === combat.MULT || field === combat.TRUE_DMG ? new Amount(0) : undefined;
  }

  private statReader(field: NumberField): () => number | undefined {
    const { form, row, formulas } = this.source;
    if (!this.isMentioned(field)) return () => undefined;
    const amount =
      form === "effect" ? (this.cellOf(field) ?? formulas.stat(undefined, field)) : formulas.stat(row, field);
    const read = this.traced((context) => amount.at(context), amount.reads) as () => number;
    return field.zero === "unset" ? () => read() || undefined : read;
  }

  private ruleReader(field: Field): () => Value | undefined {
    const { rules, attacker, source, context } = this;
    const subject = (): Param => rules.subject(field);
    const formula = this.bindRule(field, []);
    const fixed = formula ? undefined : field.kind === "number" ? rules.given(field) : rules.inFormula(field);
    const written = formula ? interpretValue(formula, this.reader()).bind(undefined, NO_LOCALS) : () => fixed ?? 0;
    const cell = source.row.fields.get(field.name)?.value ? undefined : attacker.row.fields.get(field.name);
    const mapped = cell?.formula && ((): Value => attacker.named(field.name)(context.stats));
    if (!formula && !mapped) return () => fixed;
    if (field.kind !== "number") return () => chosen(field as ChoiceField, (mapped ?? written)(), subject);
    return () => {
      // The rules hold the value that a mapping had before the fight, with any addition on top.
      const value = Number(written()) + (mapped ? Number(mapped()) - Number(cell.value) : 0);
      refuseLikelyPercent(field, value, subject);
      return withinBounds(field, value, subject);
    };
  }

  private bindRule(field: Field, locals: readonly string[]): Formula<Input> | undefined {
    return this.rules.bind<Input>(field, {
      names: locals,
      meaning: (mention) => {
        const input = localOf(mention, locals) ?? this.inputOf(mention);
        const isNumber = typeof input === "number" || mention.field?.kind === "number";
        return input === undefined ? undefined : { input, type: isNumber ? "number" : "any" };
      },
    });
  }

  /** In a rule `hp` is the target's most, as in a skill row, and `target.hp` is what it has left. */
  private inputOf({ key, field, variable, use }: Mention): Exclude<Input, number> | undefined {
    const { glossary } = this.source.formulas;
    if (variable && (variable.isColumn || !glossary.isOfUnits(key))) return undefined;
    if (field && !(field === combat.HP && key.includes("."))) return field.kind === "text" ? undefined : field;
    const input = glossary.inputNamed(key);
    if (!input || (key === "target.level" && !glossary.units.some((unit) => unit.mentions(combat.LEVEL)))) return;
    const [used, id] = input.kind === "column" ? [{ ...input, use }, `${use} ${key}`] : [input, key];
    const read = this.ofTheFight.get(id) ?? this.traced(glossary.reader(used), glossary.reads(used));
    this.ofTheFight.set(id, read);
    return read;
  }

  private reader(): Reader<Input, Locals> {
    const { chain } = this;
    return {
      dice: (dice) => this.traced(rollDice(dice), READS.dice) as () => number,
      input: (input, fault) => {
        if (typeof input !== "object") return typeof input === "number" ? (locals) => locals[input] ?? 0 : input;
        return () => {
          refuseLoop(chain, input.name, fault);
          chain.push(input.name);
          try {
            const value = this.inFormula(input);
            if (value === undefined) throw fault(phrase("formulaNeeds", { name: input.name }));
            return value;
          } finally {
            chain.pop();
          }
        };
      },
    };
  }

  private traced(evaluate: Evaluate<FormulaContext>, reads: number): () => Value {
    const { context } = this;
    if ((reads & ~READS.targetStats) === 0) return () => evaluate(context);
    let [value, hit]: [Value, number] = [0, -1];
    const read = (): Value => {
      if (hit !== this.hit) value = evaluate(context);
      hit = this.hit;
      this.tracing?.reads.push(read);
      this.tracing?.values.push(value);
      return value;
    };
    return read;
  }
}
