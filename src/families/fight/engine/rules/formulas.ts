import { LIKELY_PERCENT, refuseLikelyPercent } from "../../../../core/fields/bounds";
import * as combat from "../../../../core/fields/combat";
import type { NumberField } from "../../../../core/fields/field";
import { parseSettingName } from "../../../../core/fields/inputs";
import { numberInText } from "../../../../core/fields/numbers";
import { isBlankGiven, nameInPlace } from "../../../../core/fields/source";
import { bind, type Meaning, type Scope } from "../../../../core/formula/bind";
import { operandsOf, type Expression, type Formula, type Use } from "../../../../core/formula/bound";
import { COMPARISONS } from "../../../../core/formula/builtins";
import { compile } from "../../../../core/formula/compile";
import { pickerOfDice, type DiceSum } from "../../../../core/formula/dice";
import { FormulaProblem, unknownName } from "../../../../core/formula/errors";
import type { LookupTable } from "../../../../core/formula/given";
import { interpret, type Evaluate } from "../../../../core/formula/interpret";
import { tryParseFormula } from "../../../../core/formula/parse";
import { asWritten } from "../../../../core/formula/text";
import type { Param } from "../../../../core/messages/phrase";
import { nameKey } from "../../../../core/names";
import { FIGHT, LATER_FIELDS, resourceKey, WHEN } from "../fields";
import type { Entry } from "../model";
import { badInput, phrase } from "../problems";
import { READS, type FightInput, type FormulaContext, type Glossary } from "./names";
import type { Row } from "./row";
import { heldInBounds, NO_PROFILE, statIndex } from "./stats";

/** New code runs slowly for some milliseconds, which a short simulation would never win back. */
const USES_BEFORE_COMPILING = 20_000;

/** A number or a formula of a skill, an effect or a status. */
export class Amount {
  /** A formula that reads only its caster's stats is worked out again only when they change. */
  private valueIsFor = NO_PROFILE;
  private value = NaN;
  private usesUntilCompiled = USES_BEFORE_COMPILING;

  constructor(
    value: number,
    private formula?: Evaluate<FormulaContext, number>,
    readonly reads = 0,
    /** The caster's stats that it names. */
    readonly stats: readonly number[] = [],
    /** Gives `formula` again, as code of its own. */
    private readonly compile?: () => Evaluate<FormulaContext, number>,
  ) {
    this.value = value;
  }

  /** `undefined` for a formula. */
  get constant(): number | undefined {
    return this.formula ? undefined : this.value;
  }

  at(context: FormulaContext): number {
    if (this.formula !== undefined && this.valueIsFor !== context.stats.id) this.workOut(this.formula, context);
    return this.value;
  }

  private workOut(formula: Evaluate<FormulaContext, number>, context: FormulaContext): void {
    this.value = formula(context);
    if (this.reads === 0) this.valueIsFor = context.stats.id;
    if (this.usesUntilCompiled > 0 && --this.usesUntilCompiled === 0) this.formula = this.compile?.() ?? formula;
  }
}

/** A skill's bonuses, which come on top of its caster's. */
const ADDED = [
  ...[combat.FLAT, combat.TRUE_DMG, combat.SPREAD, combat.DMG_BONUS, combat.CRIT_RATE, combat.CRIT_FLAT],
  ...[combat.GLANCE, combat.PIERCE, combat.PEN, combat.PEN_PCT],
];
/** A blank arrives as 0, and in these a skill's 0 would only wipe out what its caster has. */
const BLANK_IF_ZERO = [...ADDED, combat.ATK, combat.LEVEL, combat.GLANCE_MULT];

export function rollDice(dice: DiceSum): Evaluate<FormulaContext, number> {
  const picker = pickerOfDice(dice);
  return (context) => dice.least + context.caster.roll(picker);
}

/** `hp_pct<30` would always hold. */
function refuseShareAgainstPercent(formula: Formula<FightInput>, part: Expression): void {
  const [{ text, inputs, subject }, operands] = [formula, operandsOf(part)];
  for (const operand of operands) refuseShareAgainstPercent(formula, operand);
  if (part.kind !== "chain" || !((part.links[0]?.operator ?? "") in COMPARISONS)) return;
  const limit = operands.find((each) => each.kind === "constant" && /\p{N}/u.test(text.charAt(each.at - 1)));
  const value = limit?.kind === "constant" ? Number(limit.value) : 0;
  if (
    value >= LIKELY_PERCENT &&
    operands.some((each) => each.kind === "input" && inputs[each.slot]?.kind === "hp_pct")
  ) {
    throw new FormulaProblem(text, limit?.at ?? 0, phrase("shareAgainstPercent", { value }), subject);
  }
}

function meaningOf({ name, value, place }: Entry, use: Use, isColumn: boolean): Meaning<never> {
  const written = asWritten(value, use, isColumn);
  if (written !== undefined) return { value: written };
  const subject = nameInPlace(name, place);
  if (typeof value === "object" && value) throw badInput("holdsError", { subject, error: value.error });
  if (typeof value !== "string" || isBlankGiven(value)) return { value: Number(value) };
  const number = numberInText(value, "seconds")?.value;
  const tree = number === undefined ? tryParseFormula(value) : undefined;
  return !tree || tree.kind === "name" ? { value: number ?? value.trim() } : { formula: value, subject };
}

/** Compiles the cells of skills, effects and statuses, whose names are those of a fight under way. */
export class FightFormulas {
  /** The settings that are no field, by `nameKey`. */
  private readonly ownSettings: ReadonlyMap<string, Entry>;
  private readonly tables: readonly LookupTable[];

  constructor(
    readonly glossary: Glossary,
    readonly settings: readonly Entry[],
  ) {
    const own = settings.filter(({ name, table }) => !table && !parseSettingName(name, FIGHT).field);
    this.tables = settings.flatMap(({ table }) => table ?? []);
    this.ownSettings = new Map(own.map((setting) => [nameKey(setting.name), setting]));
  }

  amount(row: Row, field: NumberField): Amount | undefined {
    const given = row.number(field);
    if (typeof given === "string") return this.compile(row, given, row.subject(field), field);
    return given === undefined ? undefined : new Amount(given);
  }

  condition(row: Row): Amount | undefined {
    const text = row.text(WHEN);
    return text === undefined ? undefined : this.compile(row, text, row.subject(WHEN));
  }

  /** What a skill's row gives for a stat, unless it leaves that to its caster. */
  cell(skill: Row | undefined, field: NumberField): Amount | undefined {
    const given = skill && this.amount(skill, field);
    return given?.constant === 0 && BLANK_IF_ZERO.includes(field) ? undefined : given;
  }

  /** A stat as a skill has it. Without a skill it is the caster's alone, and a field of the target is the target's. */
  stat(skill: Row | undefined, field: NumberField): Amount {
    const [index, cell] = [statIndex(field), this.cell(skill, field)];
    const input = { kind: "stat", index, whose: field.group === "target" ? "target" : "caster" } as const;
    const ofUnit = this.glossary.reader(input) as Evaluate<FormulaContext, number>;
    if (!cell) return new Amount(NaN, (context) => heldInBounds(index, ofUnit(context)), this.glossary.reads(input));
    const read = (context: FormulaContext): number => {
      if (cell.stats.includes(index)) return cell.at(context);
      if (isAdded) return ofUnit(context) + cell.at(context);
      return field === combat.HIT_RATE
        ? ofUnit(context) * cell.at(context)
        : context.stats.modified(index, cell.at(context));
    };
    const [isAdded, reads] = [ADDED.includes(field), this.glossary.reads(input) | cell.reads];
    return new Amount(NaN, (context) => heldInBounds(index, read(context)), reads);
  }

  /** A formula that names nothing of the target would rank all alike, so its names can only mean the target's. */
  ranking(row: Row, text: string, subject: Param): Amount {
    const formula = bind(text, this.scopeOf(row), subject);
    const isOfTarget = formula.inputs.some(({ whose }) => whose === "target");
    const inputs = formula.inputs.map((input): FightInput => ({ ...input, whose: "target" }));
    return this.amountOf(isOfTarget ? formula : { ...formula, inputs }, subject);
  }

  compile(row: Row, text: string, subject: Param, field?: NumberField): Amount {
    return this.amountOf(bind(text, this.scopeOf(row), subject), subject, field);
  }

  private amountOf(formula: Formula<FightInput>, subject: Param, field?: NumberField): Amount {
    const { glossary } = this;
    refuseShareAgainstPercent(formula, formula.root);
    const reader = { input: (input: FightInput) => glossary.reader(input), dice: rollDice };
    const evaluate = interpret(formula, reader);
    const reads = formula.inputs.reduce((all, input) => all | glossary.reads(input), formula.hasDice ? READS.dice : 0);
    const stats = formula.inputs.flatMap((each) => (each.kind === "stat" && each.whose === "caster" ? each.index : []));
    // Buffs and stacks may push a chance anywhere, but a formula of cells alone is held to a cell's rule.
    if (field?.quantity !== "chance" || reads !== 0 || stats.length > 0) {
      return new Amount(NaN, evaluate, reads, stats, () => compile(formula, reader));
    }
    return new Amount(NaN, (context) => {
      const value = evaluate(context);
      refuseLikelyPercent(field, value, () => subject);
      return value;
    });
  }

  /** The row's own columns come first, then the units' own, then the settings' own, then the fight's names. */
  private scopeOf({ columns, fields, table }: Row): Scope<FightInput> {
    const { glossary, ownSettings, tables } = this;
    return {
      tables,
      whyUnknown: (name) => unknownName(name, [...columns.keys(), ...ownSettings.keys(), ...glossary.knownNames()]),
      meaning(key, _quoted, use) {
        const isOfUnits = glossary.isOfUnits(key) || glossary.resources.includes(resourceKey(key));
        const entry = columns.get(key) ?? (isOfUnits ? undefined : ownSettings.get(key));
        const input = glossary.inputNamed(key);
        if (entry) return meaningOf(entry, use, columns.has(key));
        const later = !input && LATER_FIELDS[table].some(({ name }) => name === key) && fields.get(key);
        if (later) return meaningOf(later, use, true);
        return input?.kind === "column" ? { input: { ...input, use }, type: "any" } : input && { input };
      },
    };
  }
}
