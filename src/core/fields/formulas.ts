import type { Phrase } from "../messages/phrase";
import { badInput, phrase } from "./problems";
import { compileNumber, compileValue, unknownName } from "../formula/compile";
import type { Evaluate, Fault, Scope, Value } from "../formula/compile";
import { blamedOn, refuseLoop } from "../formula/errors";
import { tryParseFormula } from "../formula/parse";
import { nodesOf, type TreeOf } from "../formula/tree";
import { nameKey } from "../names";
import { Slot, type Cursor } from "./cursor";
import type { Field } from "./field";
import { TARGET_PREFIX, targetField, type Inputs, type Variable } from "./inputs";
import { numberInText } from "./numbers";
import { isBlankGiven, type Source } from "./source";

/** The values of a formula's local names, such as a rule's `raw` and `def`, in the order of `Context.locals`. */
export type Locals = readonly number[];

/** Where a formula stands, which decides what its names mean. */
export interface Context {
  readonly name: string;
  readonly source: Source | undefined;
  /** In a mapping a column beats a field of the same name; elsewhere the field wins. */
  readonly isMapping?: boolean;
  /** What the field's own name means in a formula that builds on it, as in `map.atk` = `atk*2`. */
  readonly own?: { readonly field: Field; value(): Value };
  readonly locals?: readonly string[];
}

interface FieldReader {
  valueInFormula(field: Field, fault: Fault): Value;
  isBusy(field: Field): boolean;
  /** If a trial changes the field that a column feeds: what the column would hold for that. */
  changedCell(column: Source): number | undefined;
}

interface KeptVariable {
  readonly slot: Slot<Value>;
  readonly read: Evaluate<Locals>;
}

export const NO_LOCALS: Locals = [];

/** Compiles the formulas of one set of inputs, and gives their names a meaning. */
export class Formulas {
  private readonly chain: string[] = [];
  private readonly variables = new Map<Variable, Map<unknown, KeptVariable>>();

  constructor(
    private readonly inputs: Inputs,
    private readonly cursor: Cursor,
    private readonly fields: FieldReader,
  ) {}

  number(formula: string, context: Context): Evaluate<Locals, number> {
    return this.tracked(context, () => compileNumber(formula, this.scope(context)));
  }

  value(formula: string, context: Context): Evaluate<Locals> {
    return this.tracked(context, () => compileValue(formula, this.scope(context)));
  }

  knows(name: string, locals: readonly string[] = []): boolean {
    const key = nameKey(name);
    return locals.includes(key) || (this.inputs.variable(key) ?? this.fieldOf(key)) !== undefined;
  }

  private fieldOf(key: string): Field | undefined {
    return this.inputs.vocabulary.find(key) ?? targetField(key, this.inputs.vocabulary);
  }

  private tracked<Result>(context: Context, compile: () => Evaluate<Locals, Result>): Evaluate<Locals, Result> {
    let compiled: Evaluate<Locals, Result> | undefined;
    return (locals) => {
      this.chain.push(context.name);
      try {
        return (compiled ??= compile())(locals);
      } catch (thrown) {
        throw blamedOn(this.cursor.subject(context.name, context.source), thrown);
      } finally {
        this.chain.pop();
      }
    };
  }

  private scope(context: Context): Scope<Locals> {
    return {
      bind: (name, fault) => this.bind(name, fault, context),
      roll: (_, dice, fault) => {
        if (!this.cursor.roll) throw fault(phrase("noDiceHere"));
        this.cursor.noteVarying();
        this.cursor.diceRolled++;
        return this.cursor.roll(dice);
      },
    };
  }

  private bind({ name, quoted }: TreeOf<"name">, fault: Fault, context: Context): Evaluate<Locals> {
    const key = nameKey(name);
    const local = quoted ? -1 : (context.locals?.indexOf(key) ?? -1);
    if (local >= 0) return (locals) => locals[local] ?? 0;
    const variable = this.inputs.variable(key);
    const fieldWins = !quoted && !context.isMapping && this.inputs.vocabulary.named(key)?.kind === "number";
    if (variable && !fieldWins) return this.bindVariable(variable, fault, context.locals);
    const field = this.fieldOf(key);
    if (!field) throw fault(this.whyUnknown(name, context));
    const aliasOfLocal = context.locals?.indexOf(field.name) ?? -1;
    if (aliasOfLocal >= 0) return (locals) => locals[aliasOfLocal] ?? 0;
    const { own } = context;
    if (own?.field === field) return () => own.value();
    return () => {
      refuseLoop(this.chain, field.name, fault, this.fields.isBusy(field));
      return this.fields.valueInFormula(field, fault);
    };
  }

  private whyUnknown(name: string, context: Context): Phrase {
    const { vocabulary } = this.inputs;
    const key = nameKey(name);
    const isTargets = key.startsWith(TARGET_PREFIX) && vocabulary.find(key.slice(TARGET_PREFIX.length));
    if (isTargets) return phrase("formulaNeeds", { name: key });
    const presets = vocabulary.presets?.field.name === context.name ? vocabulary.presets.all : [];
    return unknownName(name, [
      ...(context.locals ?? []),
      ...presets.map((each) => each.name),
      ...this.inputs.knownNames(),
    ]);
  }

  /** A name of the user's own sees the locals of the formula that uses it, so a rule can be split into parts. */
  private bindVariable(variable: Variable, fault: Fault, locals: readonly string[] | undefined): Evaluate<Locals> {
    const byLocals = this.variables.get(variable) ?? new Map<unknown, KeptVariable>();
    const entry = byLocals.get(locals) ?? this.keptVariable(variable, locals);
    this.variables.set(variable, byLocals.set(locals, entry));
    return (state) => {
      refuseLoop(this.chain, variable.name, fault, entry.slot.busy);
      return entry.read(state);
    };
  }

  private keptVariable(variable: Variable, locals: readonly string[] | undefined): KeptVariable {
    const slot = new Slot<Value>();
    const { name, source, isColumn } = variable;
    const meanings = new Map<string, Evaluate<Locals>>();
    let keptFor: Locals | undefined;
    const make = (state: Locals): Value => {
      const given = (isColumn ? this.fields.changedCell(source) : undefined) ?? this.cursor.read(source);
      if (isBlankGiven(given)) return 0;
      if (typeof given === "object" && given) {
        throw badInput("holdsError", { subject: this.cursor.subject(name, source), error: given.error });
      }
      if (typeof given !== "string") return Number(given);
      const meaning = meanings.get(given) ?? this.meaningOfText(given, isColumn, { name, source, locals });
      meanings.set(given, meaning);
      return meaning(state);
    };
    const read = (state: Locals): Value => {
      if (keptFor === state && this.cursor.holds(slot)) return slot.value ?? 0;
      keptFor = state;
      return this.cursor.fill(slot, () => make(state));
    };
    return { slot, read };
  }

  /** Text is a number if it reads as one, a formula if all its names are known, and otherwise just words. */
  private meaningOfText(text: string, isColumn: boolean, context: Context): Evaluate<Locals> {
    const number = numberInText(text, "seconds")?.value;
    const tree = number === undefined ? tryParseFormula(text) : undefined;
    const isWord = isColumn && tree?.kind === "name";
    const isFormula = tree && !isWord && nodesOf(tree, "name").every(({ name }) => this.knows(name, context.locals));
    return isFormula ? this.value(text, context) : () => number ?? text.trim();
  }
}
