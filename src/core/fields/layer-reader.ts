import { excerpt, type Param } from "../messages/phrase";
import { badInput } from "./problems";
import type { Meaning } from "../formula/bind";
import type { Value } from "../formula/bound";
import type { Evaluate } from "../formula/interpret";
import { tryParseFormula } from "../formula/parse";
import { nameKey } from "../names";
import { LIKELY_PERCENT, refuseLikelyPercent } from "./bounds";
import type { Cursor } from "./cursor";
import type { ChoiceField, Field, NumberField } from "./field";
import type { Later, Locals } from "./fields";
import { NO_LOCALS, type Formulas, type Own, type Site } from "./formulas";
import type { Inputs, Layer } from "./inputs";
import { numberInText, refuseMistypedNumber } from "./numbers";
import { isBlankGiven, type Given, type Source } from "./source";

export function choiceIn<Choice extends string>(field: ChoiceField<Choice>, text: string): Choice | undefined {
  const key = nameKey(text);
  const synonyms = field.synonyms ?? {};
  return field.choices.find((choice) => choice === key) ?? (Object.hasOwn(synonyms, key) ? synonyms[key] : undefined);
}

export function chosen<Choice extends string>(field: ChoiceField<Choice>, value: Value, subject: () => Param): Choice {
  const choice = choiceIn(field, String(value));
  if (choice !== undefined) return choice;
  throw badInput("notAChoice", { subject: subject(), text: excerpt(String(value)), choices: field.choices });
}

export function wordIn(field: NumberField, text: string): number | undefined {
  const key = nameKey(text);
  return field.words && Object.hasOwn(field.words, key) ? field.words[key] : undefined;
}

/** The column that a mapping is nothing but the name of. */
function columnKeyOf(mapping: string): string {
  const tree = tryParseFormula(mapping);
  return nameKey(tree?.kind === "name" ? tree.name : tree ? "" : mapping);
}

/** Reads what one layer gives for one field. `undefined` means "not given", so the next layer speaks. */
export class LayerReader {
  /** The layer's own source, or the column that a mapping names when it is nothing but that name. */
  source: Source;
  /** Whether the last value was a word such as `none`. */
  gaveWord = false;
  private readonly meanings = new Map<string, Evaluate<Locals, Value | undefined>>();

  constructor(
    private readonly field: Field,
    readonly layer: Layer,
    private readonly around: { inputs: Inputs; cursor: Cursor; formulas: Formulas },
    private readonly options: { adds: boolean; own: Own | undefined },
  ) {
    this.source = layer.source;
  }

  readonly subject = (): Param =>
    this.around.cursor.subject(this.options.adds ? `add.${this.field.name}` : this.field.name, this.source);

  read(): Value | undefined {
    const { field } = this;
    const given = this.given();
    this.gaveWord = false;
    if (typeof given === "object" && given)
      throw badInput("holdsError", { subject: this.subject(), error: given.error });
    if (field.kind === "number") return this.number(field, given);
    const keepsZero = field.kind === "text" && field.keepsZero;
    if (isBlankGiven(given) || given === 0) return keepsZero ? "0" : undefined;
    const text = String(given).trim();
    return field.kind === "text" ? text : this.meaning(text, () => this.choice(field, text));
  }

  /** As `read`, but a formula is handed on instead of being worked out. */
  readForLater<Input>(later: Later<Input>): Meaning<Input> | undefined {
    const { field, layer, around } = this;
    const given = this.given();
    const mapped = this.source !== layer.source && !this.source.convert && around.cursor.read(layer.source);
    const column = typeof mapped === "string" ? around.inputs.column(columnKeyOf(mapped)) : undefined;
    const ofColumn = column && later.meaning({ key: nameKey(column.name), quoted: true, variable: column });
    if (ofColumn) return ofColumn;
    if (typeof given === "string" && !isBlankGiven(given) && this.isFormula(given, later)) {
      if (field.kind === "number") this.refuseStrayText(given, later);
      return { formula: given, subject: this.subject(), scope: around.formulas.scopeFor(later, this.site) };
    }
    const value = this.read();
    return value === undefined ? undefined : { value };
  }

  /** Where the present element is read from. */
  cells(): Source {
    this.given();
    return this.source;
  }

  private given(): Given {
    const { cursor, inputs } = this.around;
    this.source = this.layer.source;
    const given = cursor.read(this.source);
    if (this.layer.tier !== "mapping" || typeof given !== "string") return given;
    const column = inputs.column(columnKeyOf(given));
    if (!column) return given;
    this.source = column.source;
    return cursor.read(this.source);
  }

  private get isMapping(): boolean {
    return this.layer.tier === "mapping" && this.source === this.layer.source;
  }

  private get site(): Site {
    const { field, source, isMapping, options } = this;
    return { name: field.name, source, isMapping, own: options.own };
  }

  private meaning(text: string, make: () => Evaluate<Locals, Value | undefined>): Value | undefined {
    let meaning = this.meanings.get(text);
    if (!meaning) this.meanings.set(text, (meaning = make()));
    return meaning(NO_LOCALS);
  }

  private number(field: NumberField, given: number | string | boolean | null): number | undefined {
    if (given === 0 && field.zero === "never" && !this.options.adds && this.around.inputs.blanksArriveAsZero) {
      throw badInput("zeroOrBlank", { subject: this.subject(), default: field.default ?? 0 });
    }
    if (typeof given === "number") return this.plain(field, given, this.source.convert);
    if (typeof given === "boolean") return Number(given);
    if (given === null || isBlankGiven(given)) return field.zero === "zero" ? 0 : undefined;
    return this.meaning(given, () => this.numberOfText(field, given)) as number | undefined;
  }

  private plain(field: NumberField, value: number, convert?: (value: number) => number): number | undefined {
    if (value === 0) return field.zero === "unset" ? undefined : 0;
    const converted = convert ? convert(value) : value;
    refuseLikelyPercent(field, converted, this.subject);
    return converted;
  }

  private numberOfText(field: NumberField, text: string): Evaluate<Locals, number | undefined> {
    const { cursor, formulas } = this.around;
    const word = wordIn(field, text);
    if (word !== undefined) {
      return () => {
        this.gaveWord = true;
        return word;
      };
    }
    const typed = numberInText(text, field.quantity);
    if (typed?.hasUnit && typed.value !== 0) this.refuseMisplacedPercent(field, text, typed.value);
    if (typed) return () => this.plain(field, typed.value, typed.hasUnit ? undefined : this.source.convert);
    this.refuseStrayText(text);
    const [evaluate, { isMapping }] = [formulas.compile(text, this.site, "number"), this];
    return (locals) => {
      const diceBefore = cursor.diceRolled;
      const value = evaluate(locals);
      // A mapping over blank cells comes to 0, and is then as blank as they are. Any other 0 was meant.
      return value === 0 && (!isMapping || cursor.diceRolled > diceBefore) ? 0 : this.plain(field, value);
    };
  }

  private isFormula(text: string, later?: Later<unknown>): boolean {
    const { field } = this;
    if (field.kind === "number") return (wordIn(field, text) ?? numberInText(text, field.quantity)) === undefined;
    const tree = field.kind === "choice" && choiceIn(field, text) === undefined ? tryParseFormula(text) : undefined;
    return tree?.kind === "call" || (tree?.kind === "name" && this.around.formulas.knows(tree.name, later));
  }

  private refuseStrayText(text: string, later?: Later<unknown>): void {
    const tree = tryParseFormula(text);
    if (tree?.kind === "name" && !this.isMapping && !this.around.formulas.knows(tree.name, later)) {
      throw badInput("notANumber", { subject: this.subject(), text: excerpt(text) });
    }
    refuseMistypedNumber(text, this.subject);
  }

  private refuseMisplacedPercent(field: NumberField, text: string, value: number): void {
    const typo = { subject: this.subject(), text: excerpt(text) };
    if (field.percentTwin) throw badInput("percentInFlat", { ...typo, twin: field.percentTwin });
    if (field.isAmount && this.options.adds) throw badInput("percentAdded", { ...typo, name: field.name });
    if (field.quantity === "chance" && value >= LIKELY_PERCENT) throw badInput("percentTooLarge", typo);
  }

  private choice(field: ChoiceField, text: string): Evaluate<Locals, string> {
    const evaluate = this.isFormula(text) ? this.around.formulas.compile(text, this.site, "any") : () => text;
    return (locals) => chosen(field, evaluate(locals), this.subject);
  }
}
