// What the names in a damage rule become. A field, or a plain value of the designer's own, is a member of `Fields`
// whose default is the setting. A formula of the designer's own is a variable.
import { ATK, FLAT, TRUE_DMG, TYPE } from "../../../../core/fields/combat";
import type { ChoiceField, Field, NumberField } from "../../../../core/fields/field";
import type { Later, Mention } from "../../../../core/fields/fields";
import { localOf } from "../../../../core/fields/formulas";
import { parseSettingName, TARGET_PREFIX, type Variable } from "../../../../core/fields/inputs";
import { numberInText } from "../../../../core/fields/numbers";
import { constantSource } from "../../../../core/fields/source";
import type { Values } from "../../../../core/fields/values";
import type { Formula, Use, Value } from "../../../../core/formula/bound";
import type { Language } from "../../../../core/messages/catalog";
import { excerpt } from "../../../../core/messages/phrase";
import { attempt, isFailure } from "../../../../core/messages/problem";
import { nameKey } from "../../../../core/names";
import { COMBAT } from "../../../skill/engine/vocabulary";
import { identifiers } from "./listing";
import { certainInputs, read, type Name, type Printer } from "./printer";
import { badInput } from "./problems";
import { valuesOf, type RuleSetting } from "./settings";
import { commentText, type Member } from "./target";
import { EXPORT_TEXTS } from "./texts";
import { formulaOfOwn, Variables } from "./variables";

/** What a game may pass to `damage`. */
export interface RuleParameter extends Member {
  readonly field?: Field;
  /** Missing if it must be given, or is worked out. */
  readonly usual?: Value;
  readonly isRequired: boolean;
}

function bounded({ name, quantity, min, zero }: NumberField, value: string): string {
  if (quantity === "chance") return `share("${name}", ${value})`;
  return min === -Infinity ? `finite(${value})` : `notBelow(${zero === "unset" ? 0 : min}, "${name}", ${value})`;
}

export class RuleNames {
  /** By `nameKey`. */
  readonly parameters = new Map<string, RuleParameter>();
  /** The `nameKey` of every name that the code uses. */
  readonly used = new Set<string>();
  readonly variables: Variables;
  private readonly names = new Map<string, Name>();
  private readonly additions = new Map<Field | undefined, RuleSetting>();
  private readonly settings: RuleSetting[] = [];
  private readonly values: Values;
  private readonly memberIdentifier = identifiers(true);
  private readonly inFields = this.later();

  constructor(
    all: readonly RuleSetting[],
    private readonly printer: Printer,
    private readonly language: Language,
  ) {
    for (const setting of all) {
      const { adds, field } = parseSettingName(setting.name, COMBAT);
      if (adds && field) this.additions.set(field, setting);
      else this.settings.push(setting);
    }
    this.values = valuesOf(this.settings);
    this.variables = new Variables(printer);
  }

  /** The engine fixes a text of the designer's own as it binds. With a number in its place, it asks what the name means. */
  private hollow(...kept: RuleSetting[]): Values {
    const isOwn = ({ name, source }: RuleSetting): boolean => !source.table && !parseSettingName(name, COMBAT).field;
    return valuesOf([
      ...this.settings.map((each) => (isOwn(each) ? { ...each, source: constantSource(0) } : each)),
      ...kept,
    ]);
  }

  bind(field: Field, locals: Readonly<Record<string, Name>>): Formula<Name> | undefined {
    return this.hollow().bind(field, this.later(locals));
  }

  choice<Choice extends string>(field: ChoiceField<Choice>): Choice {
    this.used.add(field.name);
    if (!this.hollow().bind(field, { meaning: () => undefined })) return this.values.choice(field);
    throw badInput("choiceNotExported", { name: field.name, choices: field.choices });
  }

  field(field: NumberField | typeof TYPE): Name {
    return this.once(field.name, () => (field.kind === "number" ? this.number(field) : this.damageType()));
  }

  private once(key: string, make: () => Name): Name {
    const name = this.names.get(key) ?? this.variables.within(key, make);
    this.names.set(key, name);
    this.used.add(key);
    return name;
  }

  /** As in the engine, a part that both the rule and a field use is worked out, and rolled, for each of them. */
  private later(locals: Readonly<Record<string, Name>> = {}): Later<Name> {
    const [names, parts] = [Object.keys(locals), new Map<string, Name>()];
    const nameOf = (mention: Mention): Name | undefined => {
      const { key, field, use = "value" } = mention;
      const variable = mention.variable && this.values.inputs.variable(key);
      const own = locals[names[localOf(mention, names) ?? -1] ?? ""];
      if (own) return own;
      if (variable) return parts.get(key) ?? this.own(variable, use, later, parts);
      if (field) return field.kind === "number" || field === TYPE ? this.field(field as NumberField) : undefined;
      const isTargets = mention.use && key.startsWith(TARGET_PREFIX) && COMBAT.find(key.slice(TARGET_PREFIX.length));
      return isTargets ? this.parameter(key, undefined) : undefined;
    };
    const later: Later<Name> = {
      names,
      meaning: (mention) => {
        if (mention.variable) this.used.add(mention.key);
        const fixed = mention.variable && this.fixedJson(mention.variable);
        if (fixed !== undefined) return { value: fixed };
        const input = nameOf(mention);
        return input && { input, type: input.type };
      },
    };
    return later;
  }

  /** JSON is read as the file is written, since Lua and Unity have no reader for it. */
  private fixedJson({ name }: Variable): string | undefined {
    const text = this.values.written(name, "text");
    return text !== undefined && /^(?:\{|\[.*[,\]].*\]$)/s.test(text) ? text : undefined;
  }

  private own({ name, source }: Variable, use: Use, later: Later<Name>, parts: Map<string, Name>): Name {
    const written = this.values.written(name, use);
    if (written !== undefined) return this.parameter(name, written);
    const formula = this.variables.within(nameKey(name), () =>
      formulaOfOwn(this.hollow({ name, source }), name, later),
    );
    if (typeof formula !== "object") return this.parameter(name, formula);
    const value = formula.inputs.length > 0 || formula.hasDice ? undefined : attempt(() => this.values.lookUp(name));
    if (value !== undefined && !isFailure(value)) return this.parameter(name, value);
    const part = this.variables.addPart(name, formula);
    parts.set(nameKey(name), part);
    return part;
  }

  private parameter(name: string, usual: Value | undefined): Name {
    const [{ listing }, known] = [this.printer, this.parameters.get(nameKey(name))];
    if (known && known.usual !== usual) throw badInput("numberAndText", { name: excerpt(name) });
    return this.once(nameKey(name), () => {
      const given = this.member(name, { usual, isRequired: usual === undefined });
      const value = `${given} ?? ${usual === undefined ? `missing(${listing.literal(name)})` : listing.literal(usual)}`;
      const isText = typeof usual === "string";
      const write = (): string => (isText ? value : `finite(${value})`);
      return this.variables.add(name, { type: isText ? "text" : "number", isPlain: usual !== undefined, write });
    });
  }

  /** Declares it, and gives the code that reads it. */
  private member(key: string, about: Pick<RuleParameter, "field" | "usual" | "isRequired">, formula?: string): string {
    const { field, usual, isRequired } = about;
    const shown = isRequired ? EXPORT_TEXTS.required[this.language] : `= ${formula ?? usual}`;
    const note = commentText(`${field?.label[this.language] ?? key} ${shown}`);
    const type = typeof usual === "string" ? "string" : "number";
    const identifier = this.memberIdentifier(key.toLowerCase());
    this.parameters.set(nameKey(key), { ...about, key, identifier, type, note });
    return this.access(nameKey(key));
  }

  private access(key: string): string {
    const { listing } = this.printer;
    return `fields${listing.verbatim(listing.target.access(this.parameters.get(key) as Member))}`;
  }

  private damageType(): Name {
    const usual = this.choice(TYPE);
    const given = this.member(TYPE.name, { field: TYPE, usual, isRequired: false });
    const write = (): string => `choice("type", ${given} ?? "${usual}", "${TYPE.choices.join("|")}")`;
    return this.variables.add(TYPE.name, { type: "text", isPlain: true, write });
  }

  private number(field: NumberField): Name {
    const [{ printer, variables }, { name }, addition] = [this, field, this.additions.get(field)];
    const formula = this.hollow().bind(field, this.inFields);
    const usual = formula ? undefined : (this.values.optional(field) ?? (addition && 0));
    const member = this.member(name, { field, usual, isRequired: !formula && usual === undefined }, formula?.text);
    const given = field.zero === "unset" && (formula ?? usual) !== undefined ? `nonZero(${member})` : member;
    const value = (): string => `${given} ?? ${formula ? printer.term(formula) : (usual ?? this.lacking(field))}`;
    const own = {
      type: "number",
      isPlain: usual !== undefined,
      remark: formula && `${name} = ${formula.text}`,
    } as const;
    if (!addition) return variables.add(name, { ...own, write: () => bounded(field, value()) });
    return this.withAddition(
      field,
      variables.add(`own ${name}`, {
        ...own,
        write: () => `${field.quantity === "chance" ? `notPercent("${name}", ` : "finite("}${value()})`,
      }),
      addition,
    );
  }

  /** A hit of flat or true damage alone needs no attack. */
  private lacking(field: NumberField): string {
    if (field !== ATK) return `missing("${field.name}")`;
    return `((${this.access(FLAT.name)} ?? ${this.access(TRUE_DMG.name)}) === undefined ? missing("atk") : 0)`;
  }

  private withAddition(field: NumberField, own: Name, { name, source }: RuleSetting): Name {
    const cell = (source.at(0, 0) ?? 0) as Value;
    const text = String(cell);
    const values = this.hollow({ name: `added ${field.name}`, source });
    const added =
      numberInText(text, field.quantity)?.value ??
      formulaOfOwn(values, `added ${field.name}`, this.later({ [field.name]: own }));
    const isFormula = typeof added === "object";
    return this.variables.add(field.name, {
      type: "number",
      remark: `${name} = ${text}`,
      isPlain: !isFormula && !own.isLazy,
      needs: [own, ...(isFormula ? certainInputs(added) : [])],
      write: () => {
        const term = isFormula ? this.printer.value(added) : this.printer.listing.literal(added);
        const isNumber = isFormula ? added.root.type === "number" : typeof added === "number";
        const sum = `${read(own)} + ${isNumber ? (isFormula ? `(${term})` : term) : `toNumber(${term})`}`;
        return bounded(field, field.quantity === "chance" ? `clamp(${sum}, 0, 1)` : sum);
      },
    });
  }
}
