import { bind, type Meaning, type Scope } from "../formula/bind";
import type { Type, Use, Value } from "../formula/bound";
import { blamedOn, refuseLoop, unknownName, type Fault } from "../formula/errors";
import { interpretValue, type Evaluate, type Reader } from "../formula/interpret";
import { tryParseFormula } from "../formula/parse";
import { asWritten } from "../formula/text";
import { nodesOf } from "../formula/tree";
import type { Param, Phrase } from "../messages/phrase";
import { attempt, isFailure } from "../messages/problem";
import { nameKey } from "../names";
import { HP } from "./combat";
import { Memo, type Cursor } from "./cursor";
import type { Field } from "./field";
import type { Later, Locals, Mention } from "./fields";
import { TARGET_PREFIX, targetField, type Inputs, type Variable } from "./inputs";
import { numberInText } from "./numbers";
import { badInput, noAnswer, phrase } from "./problems";
import { isBlankGiven, type Source } from "./source";

/** What a field would be without the formula that builds on it, as in `map.atk` = `atk*2`. */
export interface Own {
  readonly field: Field;
  value(): Value;
  meaning<Input>(later: Later<Input>): Meaning<Input>;
}

/** Where a formula stands, which decides what its names mean. */
export interface Site {
  readonly name: string;
  readonly source: Source | undefined;
  /** In a mapping a column beats a field of the same name; elsewhere the field wins. */
  readonly isMapping?: boolean;
  readonly own?: Own;
  readonly locals?: readonly string[];
}

interface FieldReader {
  inFormula(field: Field): Value | undefined;
  isBusy(field: Field): boolean;
  subject(field: Field): Param;
}

/** A local's number, or what is read from the present element. */
type Input = number | Field | typeof HP_LEFT | { readonly variable: Variable; readonly use: Use };

/** The target's HP before a hit. It is no field, so that a column or a setting of this name stays the user's. */
export const HP_LEFT = "hp_left";

export const NO_LOCALS: Locals = [];

/** Gives the names in one set of inputs a meaning, for formulas that are worked out now or later. */
export class Formulas {
  private readonly chain: string[] = [];
  private readonly variables = new Map<Variable, Map<unknown, (locals: Locals, fault: Fault) => Value>>();

  constructor(
    private readonly inputs: Inputs,
    private readonly cursor: Cursor,
    private readonly fields: FieldReader,
  ) {}

  /** A formula over whichever element the cursor is at. It is bound when it is first worked out. */
  compile(text: string, site: Site, type: "number"): Evaluate<Locals, number>;
  compile(text: string, site: Site, type: Type): Evaluate<Locals>;
  compile(text: string, site: Site, type: Type): Evaluate<Locals> {
    let compiled: Evaluate<Locals> | undefined;
    return (locals) => {
      this.chain.push(site.name);
      try {
        return (compiled ??= interpretValue(bind(text, this.scope(site), undefined, type), this.reader(site)))(locals);
      } catch (thrown) {
        throw blamedOn(this.cursor.subject(site.name, site.source), thrown);
      } finally {
        this.chain.pop();
      }
    };
  }

  /** The names of the present element, for a formula that is worked out later. */
  scopeFor<Wanted>(later: Later<Wanted>, site: Site): Scope<Wanted> {
    const scope: Scope<Wanted> = {
      whyUnknown: (name) => this.whyUnknown(name, site, later.names),
      noDice: later.refusesDice ? phrase("noDiceHere") : undefined,
      tables: this.inputs.tables,
      joinsDigits: site.isMapping && !!site.own,
      meaning: (key, quoted, use) => {
        const mention = this.mentionOf(key, quoted, site);
        const { variable, field } = mention;
        const written = variable && this.written(variable, use);
        if (written !== undefined) return { value: written };
        const meaning =
          field && field === site.own?.field ? site.own.meaning(later) : later.meaning({ ...mention, use });
        if (meaning) return meaning;
        const value = variable ? attempt(() => this.cellOf(variable)) : field && this.fields.inFormula(field);
        if (isFailure(value)) return { failure: value };
        if (!variable || typeof value !== "string") return value === undefined ? undefined : { value };
        const plain = plainValueOf(value, variable, (name) => this.knows(name, later));
        if (plain !== undefined) return { value: plain };
        return { formula: value, subject: this.cursor.subject(variable.name, variable.source), scope: ofParts };
      },
    };
    const ofParts = site.isMapping || site.own ? this.scopeFor(later, { name: "", source: undefined }) : scope;
    return scope;
  }

  knows(name: string, later?: Later<unknown>): boolean {
    const key = nameKey(name);
    if (this.isHpLeft(key)) return true;
    return (this.inputs.variable(key) ?? this.fieldOf(key) ?? later?.meaning({ key, quoted: false })) !== undefined;
  }

  private isHpLeft(key: string): boolean {
    return key === HP_LEFT && !this.inputs.variable(key) && this.inputs.vocabulary.named(HP.name) === HP;
  }

  private fullHp(fault: Fault): Value {
    const { cursor, fields } = this;
    if (cursor.hpLeftReads === undefined) throw noAnswer("hpLeftNotFollowed");
    cursor.hpLeftReads++;
    cursor.noteVarying();
    refuseLoop(this.chain, HP.name, fault, fields.isBusy(HP));
    const hp = fields.inFormula(HP);
    if (!hp) throw badInput("hpLeftNeedsHp", { subject: fields.subject(HP) });
    return hp;
  }

  private fieldOf(key: string): Field | undefined {
    return this.inputs.vocabulary.find(key) ?? targetField(key, this.inputs.vocabulary);
  }

  private mentionOf(key: string, quoted: boolean, { isMapping }: Site): Mention {
    const fieldWins = !quoted && !isMapping && this.inputs.vocabulary.named(key)?.kind === "number";
    const variable = fieldWins ? undefined : this.inputs.variable(key);
    return variable ? { key, quoted, variable } : { key, quoted, field: this.fieldOf(key) };
  }

  private whyUnknown(name: string, site: Site, locals = site.locals ?? []): Phrase {
    const { vocabulary } = this.inputs;
    const key = nameKey(name);
    const isField = vocabulary.find(key.startsWith(TARGET_PREFIX) ? key.slice(TARGET_PREFIX.length) : key);
    if (isField) return phrase("formulaNeeds", { name: key });
    const presets = vocabulary.presets?.field.name === site.name ? vocabulary.presets.all : [];
    return unknownName(name, [...locals, ...presets.map((each) => each.name), ...this.inputs.knownNames()]);
  }

  private scope(site: Site): Scope<Input> {
    return {
      whyUnknown: (name) => this.whyUnknown(name, site),
      tables: this.inputs.tables,
      joinsDigits: site.isMapping && !!site.own,
      meaning: (key, quoted, use) => {
        if (this.isHpLeft(key)) return { input: HP_LEFT };
        const mention = this.mentionOf(key, quoted, site);
        const { variable, field } = mention;
        const input = localOf(mention, site.locals ?? []) ?? (variable ? { variable, use } : field);
        const isNumber = typeof input === "number" || mention.field?.kind === "number";
        return input === undefined ? undefined : { input, type: isNumber ? "number" : "any" };
      },
    };
  }

  private reader({ own, locals }: Site): Reader<Input, Locals> {
    const { cursor, fields, chain } = this;
    return {
      input: (input, fault) => {
        if (typeof input === "number") return (values) => values[input] ?? 0;
        if (input === HP_LEFT) return () => this.fullHp(fault);
        if ("variable" in input) {
          const [{ variable, use }, read] = [input, this.variableReader(input.variable, locals)];
          if (use === "value") return (values) => read(values, fault);
          return (values) => this.written(variable, use) ?? read(values, fault);
        }
        if (own?.field === input) return () => own.value();
        return () => {
          refuseLoop(chain, input.name, fault, fields.isBusy(input));
          const value = fields.inFormula(input);
          if (value === undefined) throw fault(phrase("formulaNeeds", { name: input.name }));
          return value;
        };
      },
      subject(input) {
        if (typeof input !== "object") return undefined;
        return "variable" in input ? cursor.subject(input.variable.name, input.variable.source) : fields.subject(input);
      },
      dice: (dice, fault) => () => {
        if (!cursor.roll) throw fault(phrase("noDiceHere"));
        cursor.noteVarying();
        cursor.diceRolled++;
        return cursor.roll(dice);
      },
    };
  }

  /** A name of the user's own sees the locals of the formula that uses it, so a rule can be split into parts. */
  private variableReader(variable: Variable, locals: Site["locals"]): (locals: Locals, fault: Fault) => Value {
    const byLocals = this.variables.get(variable) ?? new Map<unknown, (locals: Locals, fault: Fault) => Value>();
    const read = byLocals.get(locals) ?? this.newVariableReader(variable, locals);
    this.variables.set(variable, byLocals.set(locals, read));
    return read;
  }

  private newVariableReader(variable: Variable, locals: Site["locals"]): (locals: Locals, fault: Fault) => Value {
    const [memo, byText] = [new Memo<Value>(), new Map<string, Evaluate<Locals>>()];
    let keptFor: Locals | undefined;
    const compile = (text: string): Evaluate<Locals> => {
      const plain = plainValueOf(text, variable, (name) => this.knows(name) || !!locals?.includes(nameKey(name)));
      return plain === undefined ? this.compile(text, { ...variable, locals }, "any") : () => plain;
    };
    const make = (values: Locals): Value => {
      const cell = this.cellOf(variable);
      if (typeof cell === "number") return cell;
      const evaluate = byText.get(cell) ?? compile(cell);
      byText.set(cell, evaluate);
      return evaluate(values);
    };
    return (values, fault) => {
      refuseLoop(this.chain, variable.name, fault, memo.busy);
      if (keptFor === values && this.cursor.holds(memo)) return memo.value ?? 0;
      keptFor = values;
      return this.cursor.fill(memo, () => make(values));
    };
  }

  /** A column's or a setting's text, if that is not to be worked out for this use. */
  written({ source, isColumn }: Variable, use: Use): string | undefined {
    return asWritten(this.cursor.read(source), use, isColumn);
  }

  private cellOf({ name, source }: Variable): Value {
    const given = this.cursor.read(source);
    if (typeof given === "object" && given) {
      throw badInput("holdsError", { subject: this.cursor.subject(name, source), error: given.error });
    }
    return typeof given === "string" && !isBlankGiven(given) ? given : Number(given);
  }
}

/** The place of the local name that a mention means. A field's aliases mean the local that has its name. */
export function localOf({ key, quoted, field }: Mention, locals: readonly string[]): number | undefined {
  const index = locals.findIndex((name) => (name === key && !quoted) || name === field?.name);
  return index < 0 ? undefined : index;
}

/** Text is a number if it reads as one, a formula (`undefined`) if all its names are known, and otherwise just words. */
function plainValueOf(text: string, { isColumn }: Variable, knows: (name: string) => boolean): Value | undefined {
  if (asWritten(text, "value", isColumn) !== undefined) return text.trim();
  const number = numberInText(text, "seconds")?.value;
  const tree = number === undefined ? tryParseFormula(text) : undefined;
  const isWord = isColumn && tree?.kind === "name";
  return tree && !isWord && nodesOf(tree, "name").every(({ name }) => knows(name))
    ? undefined
    : (number ?? text.trim());
}
