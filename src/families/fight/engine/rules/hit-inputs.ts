import type { Param } from "../../../../core/messages/phrase";
import { RULE_NAMES } from "../../../damage/engine/hit";
import * as combat from "../../../../core/fields/combat";
import type { Field, NumberField } from "../../../../core/fields/field";
import { Inputs, namesIn, parseSettingName, targetField } from "../../../../core/fields/inputs";
import { constantSource, type Source } from "../../../../core/fields/source";
import { Values } from "../../../../core/fields/values";
import type { Evaluate, Value } from "../../../../core/formula/compile";
import { tryParseFormula } from "../../../../core/formula/parse";
import { nodesOf } from "../../../../core/formula/tree";
import { AMOUNT, FIGHT, STAT_FIELDS } from "../fields";
import type { Entry } from "../model";
import type { Scene } from "../play/scene";
import { READS_MORE_THAN_STATS, type Amount, type Usage } from "./amount";
import type { FightFormulas } from "./formulas";
import { bindName } from "./names";
import { sourceOfEntry, type Row } from "./row";
import { statIndex } from "./stats";
import { termOf } from "./term";
import type { Unit } from "./unit";

/** What deals a hit: a skill, its damage over time, or an effect, whose amount is the raw damage. */
export type HitSource = {
  readonly row: Row;
  readonly formulas: FightFormulas;
  readonly settings: readonly Entry[];
  /** The stats that some effect modifies. */
  readonly modified: ReadonlySet<number>;
} & ({ readonly form: "skill" | "dot" } | { readonly form: "effect"; readonly amount: Amount });

/** An input that can change while no stat does. */
export interface VaryingInput {
  readonly read: Evaluate<Scene, number>;
  readonly movesOdds: boolean;
  value: number;
}

const NOT_OF_A_HIT = ["time", "fight"];
const ONLY_IN_DAMAGE: readonly Field[] = [combat.ATK, combat.MULT, combat.FLAT, combat.TRUE_DMG, combat.CRIT_FLAT];
const PRESET_FORMULAS = (FIGHT.presets?.all ?? []).flatMap(({ values }) => Object.values(values).map(String));

function isRule(field: Field | undefined): boolean {
  return field?.group !== "run" && !STAT_FIELDS.some((stat) => stat === field);
}

/** Presents a moment of a fight to the hit calculation, as the fields that it would read from a skill row. */
export class HitInputs {
  readonly varying: VaryingInput[] = [];
  readonly ruleHasDice: boolean;
  private readonly inputs = new Inputs(FIGHT);
  private readonly values: Values;
  private scene: Scene | undefined = undefined;

  constructor(
    private readonly source: HitSource,
    private readonly attacker: Unit,
  ) {
    const texts = this.giveRules();
    const named = new Set([...texts, ...PRESET_FORMULAS].flatMap(namesIn));
    for (const field of STAT_FIELDS) {
      if (!NOT_OF_A_HIT.includes(field.group) || named.has(field.name)) this.giveStat(field, named.has(field.name));
    }
    for (const name of named) this.giveName(name);
    this.ruleHasDice = texts.some((text) => {
      const tree = tryParseFormula(text);
      return tree !== undefined && nodesOf(tree, "dice").length > 0;
    });
    this.values = new Values(this.inputs);
  }

  at(scene: Scene): Values {
    this.scene = scene;
    return this.values.moveTo(0);
  }

  /** The skill's rule beats its caster's, which beats the settings. Returns the texts among them. */
  private giveRules(): string[] {
    const { row, settings } = this.source;
    const given = settings.filter(({ name }) => isRule(parseSettingName(name, FIGHT).field));
    for (const setting of given) this.inputs.set(setting.name, sourceOfEntry(setting));
    for (const entry of [...this.attacker.row.fields.values(), ...row.fields.values()]) {
      const field = FIGHT.named(entry.name);
      const isBlank = entry.value === 0 || entry.value === null || entry.value === "";
      if (!field || !isRule(field) || isBlank) continue;
      this.inputs.give(field, sourceOfEntry(entry), "row");
      given.push(entry);
    }
    for (const column of row.columns.values()) this.inputs.addColumn(column.name, sourceOfEntry(column));
    const texts = given.flatMap(({ value }) => (typeof value === "string" ? value : []));
    const parts = texts.flatMap(namesIn).map((name) => row.columns.get(name)?.value);
    return [...texts, ...parts.filter((value) => typeof value === "string")];
  }

  private giveStat(field: NumberField, isNamed: boolean): void {
    const { source, attacker, inputs } = this;
    const movesOdds = isNamed || !ONLY_IN_DAMAGE.includes(field);
    if (source.form === "effect" && field === combat.FLAT) {
      const { amount } = source;
      const live = this.live((scene) => amount.at(scene), amount.reads, movesOdds);
      return inputs.give(field, { ...live, place: () => source.row.placeOf(AMOUNT) }, "row");
    }
    if (source.form === "effect" && (field === combat.MULT || field === combat.TRUE_DMG)) {
      return inputs.give(field, constantSource(0), "row");
    }
    const { at, reads, cell } = termOf(source.formulas, source.form === "effect" ? undefined : source.row, field);
    const isMentioned = (unit: Unit): boolean => unit.mentions(field);
    const owners = field.group === "target" ? source.formulas.glossary.units : [attacker];
    const canChange = cell !== undefined || source.modified.has(statIndex(field));
    // What nothing gives is left to the calculation, which knows its default and says so if it needs one.
    if (!canChange && !owners.some(isMentioned) && field !== combat.ATK) return;
    const isUnused = !isNamed && (field === combat.HITS || (field.group === "dot" && field !== combat.DOT_MULT));
    const isFixed = !canChange && reads === 0;
    if (isUnused) return;
    const place = (): Param => (cell ? source.row : this.ownerOf(field).row).placeOf(field);
    inputs.give(field, { ...this.live(at, reads, movesOdds), place, ...(isFixed && { rows: 1 }) }, "row");
  }

  private ownerOf({ group }: NumberField): Unit {
    return (group === "target" ? this.scene?.target.unit : undefined) ?? this.attacker;
  }

  /** A name in a rule that is no field, such as `target.level` or `target.hp_pct`. */
  private giveName(name: string): void {
    const { formulas, row } = this.source;
    const field = FIGHT.find(name) ?? targetField(name, FIGHT);
    const isOwn = formulas.glossary.columns.has(name) || formulas.glossary.ownStats.includes(name);
    const isTaken = row.columns.has(name) || (!isOwn && formulas.ownSettings.has(name));
    if (isTaken || RULE_NAMES.includes(name) || (field && !(field === combat.HP && name.includes(".")))) return;
    const lacksLevel = name === "target.level" && !formulas.glossary.units.some((unit) => unit.mentions(combat.LEVEL));
    const usage: Usage = { reads: 0, stats: new Set() };
    const read = lacksLevel ? undefined : bindName(formulas.glossary, name, usage);
    if (read) this.inputs.addColumn(name, this.live(read, usage.reads, true));
  }

  /** Two rows make `Values` read it again for each hit. */
  private live(read: Evaluate<Scene, Value>, reads: number, movesOdds: boolean): Source {
    if ((reads & READS_MORE_THAN_STATS) === 0) {
      return { rows: 2, columns: 1, at: () => (this.scene ? read(this.scene) : null) };
    }
    const input = { read: read as Evaluate<Scene, number>, movesOdds, value: NaN };
    this.varying.push(input);
    return { rows: 2, columns: 1, at: () => input.value };
  }
}
