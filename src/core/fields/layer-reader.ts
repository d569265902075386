import { excerpt, type Param } from "../messages/phrase";
import { badInput } from "./problems";
import type { Evaluate, Value } from "../formula/compile";
import { tryParseFormula } from "../formula/parse";
import { nameKey } from "../names";
import { LIKELY_PERCENT, refuseLikelyPercent } from "./bounds";
import type { Cursor } from "./cursor";
import type { ChoiceField, Field, NumberField } from "./field";
import { NO_LOCALS, type Context, type Formulas, type Locals } from "./formulas";
import type { Inputs, Layer } from "./inputs";
import { numberInText, refuseMistypedNumber } from "./numbers";
import { isBlankGiven, type Given, type Source } from "./source";

export function choiceIn<Choice extends string>(field: ChoiceField<Choice>, text: string): Choice | undefined {
  const key = nameKey(text);
  const synonyms = field.synonyms ?? {};
  return field.choices.find((choice) => choice === key) ?? (Object.hasOwn(synonyms, key) ? synonyms[key] : undefined);
}

export function wordIn(field: NumberField, text: string): number | undefined {
  const key = nameKey(text);
  return field.words && Object.hasOwn(field.words, key) ? field.words[key] : undefined;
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
    private readonly options: { adds: boolean; own: (() => Value) | undefined },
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
    const tree = tryParseFormula(given);
    const column = inputs.column(nameKey(tree?.kind === "name" ? tree.name : tree ? "" : given));
    if (!column) return given;
    this.source = column.source;
    return cursor.read(this.source);
  }

  private get isMapping(): boolean {
    return this.layer.tier === "mapping" && this.source === this.layer.source;
  }

  private get context(): Context {
    const { field, source, isMapping, options } = this;
    return { name: field.name, source, isMapping, own: options.own && { field, value: options.own } };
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
    const tree = tryParseFormula(text);
    if (tree?.kind === "name" && !this.isMapping && !formulas.knows(tree.name)) {
      throw badInput("notANumber", { subject: this.subject(), text: excerpt(text) });
    }
    refuseMistypedNumber(text, this.subject);
    const [evaluate, { isMapping }] = [formulas.number(text, this.context), this];
    return (locals) => {
      const diceBefore = cursor.diceRolled;
      const value = evaluate(locals);
      // A mapping over blank cells comes to 0, and is then as blank as they are. Any other 0 was meant.
      return value === 0 && (!isMapping || cursor.diceRolled > diceBefore) ? 0 : this.plain(field, value);
    };
  }

  private refuseMisplacedPercent(field: NumberField, text: string, value: number): void {
    const typo = { subject: this.subject(), text: excerpt(text) };
    if (field.percentTwin) throw badInput("percentInFlat", { ...typo, twin: field.percentTwin });
    if (field.isAmount && this.options.adds) throw badInput("percentAdded", { ...typo, name: field.name });
    if (field.quantity === "chance" && value >= LIKELY_PERCENT) throw badInput("percentTooLarge", typo);
  }

  private choice(field: ChoiceField, text: string): Evaluate<Locals, string> {
    const { formulas } = this.around;
    const tree = choiceIn(field, text) === undefined ? tryParseFormula(text) : undefined;
    const isFormula = tree?.kind === "call" || (tree?.kind === "name" && formulas.knows(tree.name));
    const evaluate = isFormula ? formulas.value(text, this.context) : () => text;
    return (locals) => {
      const value = String(evaluate(locals));
      const choice = choiceIn(field, value);
      if (choice !== undefined) return choice;
      throw badInput("notAChoice", { subject: this.subject(), text: excerpt(value), choices: field.choices });
    };
  }
}
