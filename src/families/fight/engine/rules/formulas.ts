import type { Param } from "../../../../core/messages/phrase";
import { badInput, phrase } from "../problems";
import { LIKELY_PERCENT, refuseLikelyPercent } from "../../../../core/fields/bounds";
import type { NumberField } from "../../../../core/fields/field";
import { parseSettingName } from "../../../../core/fields/inputs";
import { numberInText } from "../../../../core/fields/numbers";
import { isBlankGiven, nameInPlace } from "../../../../core/fields/source";
import { COMPARISONS } from "../../../../core/formula/builtins";
import { compileNumber, compileValue, unknownName } from "../../../../core/formula/compile";
import type { Evaluate, Fault, Scope } from "../../../../core/formula/compile";
import { pickerOfDice } from "../../../../core/formula/dice";
import { blamedOn, FormulaProblem, refuseLoop } from "../../../../core/formula/errors";
import { parseFormula, tryParseFormula } from "../../../../core/formula/parse";
import { nodesOf } from "../../../../core/formula/tree";
import { nameKey } from "../../../../core/names";
import { FIGHT, WHEN } from "../fields";
import type { Entry } from "../model";
import type { Scene } from "../play/scene";
import { Amount, READS, type Usage } from "./amount";
import { bindName, knownNames, ownStatIndex, type Glossary } from "./names";
import type { Row } from "./row";

interface Compiling {
  readonly row: Row;
  readonly usage: Usage;
  /** The user's own names whose formulas are being compiled, outermost first. */
  readonly chain: readonly string[];
  /** Each is compiled once, or names that each use the next twice would take for ever. */
  readonly known: Map<string, Evaluate<Scene>>;
}

const SHARE_OF_HP = /^(?:(?:caster|target|enemy)\.)?hp_pct$/;

/** `hp_pct<30` would always hold. */
function refuseShareAgainstPercent(formula: string): void {
  for (const { operator, left, right } of nodesOf(parseFormula(formula), "binary")) {
    const [share, limit] = left.kind === "name" ? [left, right] : [right, left];
    if (!(operator in COMPARISONS) || share.kind !== "name" || limit.kind !== "constant") continue;
    const value = Number(limit.value);
    if (value >= LIKELY_PERCENT && SHARE_OF_HP.test(nameKey(share.name))) {
      throw new FormulaProblem(formula, limit.at, phrase("shareAgainstPercent", { value }));
    }
  }
}

/** Compiles the cells of skills, effects and statuses, whose names are those of a fight under way. */
export class FightFormulas {
  /** The settings that are no field, by `nameKey`. */
  readonly ownSettings: ReadonlyMap<string, Entry>;

  constructor(
    readonly glossary: Glossary,
    settings: readonly Entry[],
  ) {
    const own = settings.filter(({ name }) => !parseSettingName(name, FIGHT).field);
    this.ownSettings = new Map(own.map((setting) => [nameKey(setting.name), setting]));
  }

  amount(row: Row, field: NumberField): Amount | undefined {
    const given = row.number(field);
    if (typeof given === "string") return this.compile(row, given, row.subject(field), field);
    return given === undefined ? undefined : Amount.of(given);
  }

  condition(row: Row): Amount | undefined {
    const text = row.text(WHEN);
    return text === undefined ? undefined : this.compile(row, text, row.subject(WHEN));
  }

  compile(row: Row, formula: string, subject: Param, field?: NumberField): Amount {
    const usage: Usage = { reads: 0, stats: new Set() };
    try {
      if (!this.isOwn(row, "hp_pct")) refuseShareAgainstPercent(formula);
      const evaluate = compileNumber(formula, this.scope({ row, usage, chain: [], known: new Map() }));
      // Buffs and stacks may push a chance anywhere, but a formula of cells alone is held to a cell's rule.
      const isOfCells = usage.reads === 0 && usage.stats.size === 0;
      if (field?.quantity !== "chance" || !isOfCells) return Amount.from(evaluate, usage, subject);
      const checked = (scene: Scene): number => {
        const value = evaluate(scene);
        refuseLikelyPercent(field, value, () => subject);
        return value;
      };
      return Amount.from(checked, usage, subject);
    } catch (thrown) {
      throw blamedOn(subject, thrown);
    }
  }

  private isOwn(row: Row, key: string): boolean {
    return row.columns.has(key) || this.glossary.columns.has(key) || this.ownSettings.has(key);
  }

  private scope(compiling: Compiling): Scope<Scene> {
    return {
      bind: ({ name }, fault) => this.bind(name, fault, compiling),
      noteDice: () => (compiling.usage.reads |= READS.dice),
      roll: (scene, dice) => dice.least + scene.caster.luck.dice.pick(pickerOfDice(dice)),
    };
  }

  /** The row's own columns come first, then the units' own, then the settings' own, then the fight's names. */
  private bind(name: string, fault: Fault, compiling: Compiling): Evaluate<Scene> {
    const { glossary } = this;
    const { row, usage, chain, known } = compiling;
    const key = nameKey(name);
    const isOfUnits = glossary.columns.has(key) || ownStatIndex(glossary, key) >= 0 || glossary.resources.includes(key);
    const entry = row.columns.get(key) ?? (isOfUnits ? undefined : this.ownSettings.get(key));
    refuseLoop(chain, key, fault);
    const bound =
      known.get(key) ??
      (entry ? this.bindEntry(entry, { ...compiling, chain: [...chain, key] }) : bindName(glossary, key, usage));
    if (!bound)
      throw fault(unknownName(name, [...row.columns.keys(), ...this.ownSettings.keys(), ...knownNames(glossary)]));
    known.set(key, bound);
    return bound;
  }

  private bindEntry({ name, value, place }: Entry, compiling: Compiling): Evaluate<Scene> {
    const subject = nameInPlace(name, place);
    if (typeof value === "object" && value) throw badInput("holdsError", { subject, error: value.error });
    if (typeof value !== "string" || isBlankGiven(value)) return () => Number(value);
    const number = numberInText(value, "seconds")?.value;
    const tree = number === undefined ? tryParseFormula(value) : undefined;
    if (!tree || tree.kind === "name") return () => number ?? value.trim();
    try {
      return compileValue(value, this.scope(compiling));
    } catch (thrown) {
      throw blamedOn(subject, thrown);
    }
  }
}
