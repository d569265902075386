import type { Meaning } from "../formula/bind";
import type { Value } from "../formula/bound";
import type { Evaluate } from "../formula/interpret";
import { tryParseFormula } from "../formula/parse";
import { nodesOf, type Tree } from "../formula/tree";
import { excerpt, type Param } from "../messages/phrase";
import { nameKey } from "../names";
import { LIKELY_PERCENT, refuseLikelyPercent } from "./bounds";
import type { Cursor } from "./cursor";
import type { ChoiceField, Field, NumberField, TextField } from "./field";
import type { Later, Locals } from "./fields";
import { NO_LOCALS, type Formulas, type Own, type Site } from "./formulas";
import type { Inputs, Layer } from "./inputs";
import { numberInText, refuseMistypedNumber, refuseOdds } from "./numbers";
import { badInput } from "./problems";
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
export function columnKeyOf(mapping: string): string {
  const tree = tryParseFormula(mapping);
  return nameKey(tree?.kind === "name" ? tree.name : tree ? "" : mapping);
}

const GIVE_TEXT = ["LIST", "SPLIT", "JSON", "TABLE"];
const CHOOSE_AMONG = ["IF", "IFS", "SWITCH", "CHOOSE", "IFERROR"];

/** Whether text, and not only a number or a condition, may be the formula's result. */
function mayGiveText(tree: Tree | undefined): boolean {
  if (tree?.kind === "constant") return typeof tree.value === "string";
  if (tree?.kind === "binary") return tree.operator === "&";
  if (tree?.kind !== "call") return false;
  const name = tree.name.toUpperCase();
  // SWITCH(rarity,"rare",2,1) compares text, and gives a number.
  const isResult = (_: Tree, at: number): boolean =>
    name !== "SWITCH" || (at > 0 && (at % 2 === 0 || at === tree.args.length - 1));
  return GIVE_TEXT.includes(name) || (CHOOSE_AMONG.includes(name) && tree.args.filter(isResult).some(mayGiveText));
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
    if (field.kind === "choice") return this.meaning(text, () => this.choice(field, text));
    return this.isMapping ? this.meaning(text, () => this.mappedText(field, text)) : text;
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
    if (field.quantity === "chance") refuseOdds(text, this.subject);
    const { isMapping } = this;
    const evaluate = formulas.compile(
      text,
      this.site,
      isMapping && mayGiveText(tryParseFormula(text)) ? "any" : "number",
    );
    return (locals) => {
      const diceBefore = cursor.diceRolled;
      const value = evaluate(locals);
      if (typeof value === "string") return this.numberInResult(field, value);
      // A mapping over blank cells comes to 0, and is then as blank as they are. Any other 0 was meant.
      return value === 0 && (!isMapping || cursor.diceRolled > diceBefore) ? 0 : this.plain(field, value);
    };
  }

  /** Text that a mapping gives is read as a cell's would be, but is no formula. */
  private numberInResult(field: NumberField, text: string): number | undefined {
    const word = wordIn(field, text);
    this.gaveWord = word !== undefined;
    const number = text.trim() === "" ? 0 : numberInText(text, field.quantity)?.value;
    if (word === undefined && number === undefined) {
      throw badInput("notANumber", { subject: this.subject(), text: excerpt(text) });
    }
    return text.trim() === "" && field.zero === "never" ? undefined : (word ?? this.plain(field, number ?? 0));
  }

  /** `map.team=red` and `map.when=hp<50%` give what they say. A formula that comes to nothing leaves the field blank. */
  private mappedText(field: TextField, text: string): Evaluate<Locals, string | undefined> {
    const [tree, { formulas }] = [tryParseFormula(text), this.around];
    const isCalculation =
      tree?.kind === "call" ||
      (tree?.kind === "binary" && nodesOf(tree, "name").some(({ name }) => this.around.inputs.column(nameKey(name))));
    if (!mayGiveText(tree) && (field.isFormula || !isCalculation)) return () => text;
    const evaluate = formulas.compile(text, this.site, "text");
    return (locals) => {
      const result = String(evaluate(locals)).trim();
      return result === "" || (result === "0" && !field.keepsZero) ? undefined : result;
    };
  }

  private isFormula(text: string, later?: Later<unknown>): boolean {
    const { field } = this;
    if (field.kind === "number") return (wordIn(field, text) ?? numberInText(text, field.quantity)) === undefined;
    const tree = field.kind === "choice" && choiceIn(field, text) === undefined ? tryParseFormula(text) : undefined;
    return (
      mayGiveText(tree) ||
      tree?.kind === "call" ||
      (tree?.kind === "name" && this.around.formulas.knows(tree.name, later))
    );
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

  private choice(field: ChoiceField, text: string): Evaluate<Locals, string | undefined> {
    const evaluate = this.isFormula(text) ? this.around.formulas.compile(text, this.site, "any") : () => text;
    return (locals) => {
      const value = evaluate(locals);
      return value === "" ? undefined : chosen(field, value, this.subject);
    };
  }
}
