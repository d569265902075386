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

/** A result, with what it read of the target and of the fight, in the order read. */
export class Traced<Result> {
  result: Result | undefined = undefined;
  /** Whether all of that was the target's stats, so that it holds for as long as they do. */
  isSteady = true;
  count = 0;
  readonly reads: (() => Value)[] = [];
  readonly values: Value[] = [];
}

/** By `Field.index`: a place among the fight's fields, which are fewer. */
const PLACES = new Int16Array(Math.max(...FIGHT.fields.map(({ index }) => index)) + 1).fill(-1);
FIGHT.fields.forEach(({ index }, place) => (PLACES[index] = place));
const NOTHING_KNOWN: readonly undefined[] = FIGHT.fields.map(() => undefined);

/** What has been read of a hit that depends on nothing but its attacker's stats. */
export class AttackerMemo {
  readonly values: (Value | undefined)[] = NOTHING_KNOWN.slice();
  /** The last call of `kept`. */
  keptFor: unknown = undefined;
  kept: unknown = undefined;
}

/** In a rule's formula: a local name's place, a field of the hit, or a reader of one of the fight's names. */
type Input = number | Field | (() => Value);

const SHARED = new WeakMap<FightFormulas, Map<string, HitFields>>();

/**
 * The fields of the hits of one skill or effect, by units whose rules are alike. Its stats are the fighters' as they stand.
 * Its rules are the skill's, or else the unit's, or else the settings, and may be formulas over the fight.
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
  private readonly blank = new Traced<unknown>();
  private memo = new AttackerMemo();
  /** Counts the reads of the target and of the fight. A value whose reading adds none goes into the memo. */
  private looks = 0;

  /** A crowd's units share theirs, which would otherwise take most of its memory. */
  static of(source: HitSource, context: FormulaContext): HitFields {
    const [{ formulas, row, form }, { unit }] = [source, context.caster];
    const known = SHARED.get(formulas) ?? new Map<string, HitFields>();
    const key = JSON.stringify([form, row.key, unit.rulesKey]);
    const fields = known.get(key) ?? new HitFields(source, unit, context);
    SHARED.set(formulas, known.set(key, fields));
    return fields;
  }

  private constructor(
    private readonly source: HitSource,
    private readonly attacker: Unit,
    private context: FormulaContext,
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
  startHit(memo: AttackerMemo, context: FormulaContext): void {
    this.context = context;
    this.memo = memo;
    this.hit++;
  }

  /** For a result that is not to be kept. It serves until the next call. */
  blankTrace<Result>(): Traced<Result> {
    this.blank.result = undefined;
    this.blank.count = 0;
    return this.blank as Traced<Result>;
  }

  /** Works a result out again only if what it read has changed. It reads what that would, so it draws the same luck. */
  current<Result>(traced: Traced<Result>, calculate: (fields: Fields) => Result): Result {
    const { reads, values, result, count } = traced;
    let same = 0;
    while (same < count && reads[same]?.() === values[same]) same++;
    if (result !== undefined && same === count) return result;
    traced.result = undefined;
    traced.count = 0;
    traced.isSteady = true;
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

  override number(field: NumberField): number {
    const known = this.memo.values[PLACES[field.index] as number];
    if (known !== undefined) return known as number;
    const { looks } = this;
    return this.remember(field, looks, super.number(field));
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    const { looks } = this;
    return (this.memo.values[PLACES[field.index] as number] ??
      this.remember(field, looks, this.read(field) as Choice)) as Choice;
  }

  text(field: TextField): string | undefined {
    return this.rules.text(field);
  }

  isMentioned(field: Field): boolean {
    const [{ glossary }, { attacker }] = [this.source.formulas, this];
    if (!isStat(field)) return this.rules.isMentioned(field);
    if (field === combat.ATK || field === combat.HP || glossary.modified.has(field.name)) return true;
    if (this.cellOf(field)) return true;
    return field.group === "target" ? glossary.isMentioned(field) : attacker.mentions(field);
  }

  subject(field: Field): Param {
    const { source, context } = this;
    if (!isStat(field)) return this.rules.subject(field);
    if (source.form === "effect" && field === combat.FLAT) return nameInPlace(field.name, source.row.placeOf(AMOUNT));
    return (
      this.cellOf(field) ? source : field.group === "target" ? context.target.unit : context.caster.unit
    ).row.subject(field);
  }

  kept<Result>(read: (fields: this) => Result): Result {
    const { memo, looks } = this;
    if (memo.keptFor === read) return memo.kept as Result;
    const result = read(this);
    if (this.looks === looks) [memo.keptFor, memo.kept] = [read, result];
    return result;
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

  private remember<Read extends Value>(field: Field, looksBefore: number, value: Read): Read {
    if (this.looks === looksBefore) this.memo.values[PLACES[field.index] as number] = value;
    return value;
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
    const { rules, attacker, source } = this;
    const subject = (): Param => rules.subject(field);
    const formula = this.bindRule(field, []);
    const fixed = formula ? undefined : field.kind === "number" ? rules.given(field) : rules.inFormula(field);
    const written = formula ? interpretValue(formula, this.reader()).bind(undefined, NO_LOCALS) : () => fixed ?? 0;
    const cell = source.row.fields.get(field.name)?.value ? undefined : attacker.row.fields.get(field.name);
    const mapped = cell?.formula && ((): Value => attacker.named(field.name)(this.context.stats));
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
    if (!input || (key === "target.level" && !glossary.isMentioned(combat.LEVEL))) return;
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
        const place = PLACES[input.index] as number;
        return () => {
          const known = this.memo.values[place];
          const { looks } = this;
          if (known !== undefined) return known;
          refuseLoop(chain, input.name, fault);
          chain.push(input.name);
          try {
            const value = this.inFormula(input);
            if (value === undefined) throw fault(phrase("formulaNeeds", { name: input.name }));
            // A field that is unset reads as 0 here alone.
            return value === 0 ? value : this.remember(input, looks, value);
          } finally {
            chain.pop();
          }
        };
      },
    };
  }

  private traced(evaluate: Evaluate<FormulaContext>, reads: number): () => Value {
    if (reads === 0) return () => evaluate(this.context);
    const isSteady = reads === READS.targetStats;
    let [value, hit]: [Value, number] = [0, -1];
    const read = (): Value => {
      if (hit !== this.hit) value = evaluate(this.context);
      hit = this.hit;
      this.looks++;
      const { tracing } = this;
      if (tracing === undefined) return value;
      tracing.reads[tracing.count] = read;
      tracing.values[tracing.count++] = value;
      tracing.isSteady &&= isSteady;
      return value;
    };
    return read;
  }
}
