import { unknownName } from "../formula/errors";
import type { LookupTable } from "../formula/given";
import { TABLE_PREFIX } from "../formula/lookups";
import { tryParseFormula } from "../formula/parse";
import { nodesOf } from "../formula/tree";
import { excerpt } from "../messages/phrase";
import { nameKey } from "../names";
import type { Field } from "./field";
import { badInput, phrase } from "./problems";
import { textsIn, subjectOf, type Source, constantSource } from "./source";
import type { Vocabulary } from "./vocabulary";

/** Weakest first. `row` is a row's cell or a positional argument. Within a tier, the later wins. */
const TIERS = ["setting", "row", "mapping"] as const;
export type Tier = (typeof TIERS)[number];
const TIER_WIDTH = 1e9;

export interface Layer {
  readonly source: Source;
  readonly tier: Tier;
  readonly rank: number;
}

/** A name of the user's own: a column or a setting that is not a field. */
export interface Variable {
  readonly name: string;
  readonly source: Source;
  readonly isColumn: boolean;
}

/** A setting's name, taken apart. `field` is missing for a name of the user's own. */
interface SettingName {
  readonly maps: boolean;
  readonly adds: boolean;
  readonly bare: string;
  readonly field: Field | undefined;
}

export function parseSettingName(name: string, vocabulary: Vocabulary): SettingName {
  const [, map, add, bare = ""] = /^(map\.)?(add\.)?(.*)$/s.exec(nameKey(name)) ?? [];
  return {
    maps: Boolean(map),
    adds: Boolean(add),
    bare,
    field: vocabulary.find(bare) ?? targetField(bare, vocabulary),
  };
}

export const TARGET_PREFIX = "target.";

/** `target.def` is `def`. */
export function targetField(key: string, vocabulary: Vocabulary): Field | undefined {
  const field = key.startsWith(TARGET_PREFIX) ? vocabulary.find(key.slice(TARGET_PREFIX.length)) : undefined;
  return field?.group === "target" ? field : undefined;
}

/** A preset named in a row yields to that row's own cells; among settings it takes its turn like any other. */
export function rankOfPresetIn(layer: Layer): number {
  return layer.tier === "setting" ? layer.rank : TIERS.indexOf(layer.tier) * TIER_WIDTH;
}

/** Everything that a call or a batch was given, by name. `Values` reads it one element at a time. */
export class Inputs {
  /** What formulas may look into. */
  readonly tables: LookupTable[] = [];
  private readonly layers = new Map<string, Layer[]>();
  private readonly variables = new Map<string, Variable>();
  private readonly columns = new Map<string, Variable>();
  private readonly all: { readonly name: string; readonly source: Source }[] = [];
  private readonly unrecognised = new Map<string, Variable>();

  constructor(
    readonly vocabulary: Vocabulary,
    readonly blanksArriveAsZero = false,
  ) {}

  /** What is then given to the copy leaves this one as it is. */
  copy(): Inputs {
    const copy = new Inputs(this.vocabulary, this.blanksArriveAsZero);
    copy.tables.push(...this.tables);
    copy.all.push(...this.all);
    for (const [key, layers] of this.layers) copy.layers.set(key, layers);
    for (const names of ["variables", "columns", "unrecognised"] as const) {
      for (const [key, variable] of this[names]) copy[names].set(key, variable);
    }
    return copy;
  }

  give(field: Field, source: Source, tier: Tier, adds = false): void {
    const key = adds ? `add.${field.name}` : field.name;
    const layer = { source, tier, rank: TIERS.indexOf(tier) * TIER_WIDTH + this.all.push({ name: key, source }) };
    const strongestFirst = [layer, ...(this.layers.get(key) ?? [])].sort((a, b) => b.rank - a.rank);
    this.layers.set(key, strongestFirst);
  }

  /** A setting under any name: a field, `add.FIELD`, `map.FIELD`, `table.NAME` or one of the user's own. */
  set(name: string, source: Source): void {
    if (source.table) return void this.tables.push(source.table);
    const { maps, adds, bare, field } = parseSettingName(name, this.vocabulary);
    if (adds && field && field.kind !== "number") throw badInput("cannotAdd", { name: field.name });
    if (field && (maps || !field.yieldsName)) return this.give(field, source, maps ? "mapping" : "setting", adds);
    const variable = { name: maps || adds ? bare : name.trim(), source, isColumn: false };
    this.all.push(variable);
    this.columns.delete(bare);
    this.variables.set(bare, variable);
    this.unrecognised.set(adds ? `add.${bare}` : bare, variable);
  }

  /** Lets formulas use a column by its header, whether or not it is also a field. */
  addColumn(header: string, source: Source): void {
    const column = { name: header, source, isColumn: true };
    this.all.push(column);
    this.columns.set(nameKey(header), column);
  }

  /** A formula that gives no field, but whose names count as used. */
  noteFormula(formula: string): void {
    this.all.push({ name: "", source: constantSource(formula) });
  }

  /** Drops all that was given for a field. */
  forget(field: Field): void {
    this.layers.delete(field.name);
    this.layers.delete(`add.${field.name}`);
  }

  layersOf(key: string): readonly Layer[] {
    return this.layers.get(key) ?? [];
  }

  column(key: string): Variable | undefined {
    return this.columns.get(key);
  }

  /** Of a column and a setting with one name, the later stands. A table's own columns come after all settings. */
  variable(key: string): Variable | undefined {
    return this.columns.get(key) ?? this.variables.get(key);
  }

  knownNames(): string[] {
    const own = [...this.columns.values(), ...this.variables.values()];
    return [...own, ...this.vocabulary.fields].map(({ name }) => name);
  }

  /** The size of the result when every source is broadcast. */
  shape(): { rows: number; columns: number } {
    const lengthAlong = (side: "rows" | "columns"): number => {
      const [first, ...others] = this.all.filter(({ source }) => source[side] > 1);
      const odd = others.find(({ source }) => source[side] !== first?.source[side]);
      if (!first || !odd) return first?.source[side] ?? 1;
      const [one = "", other = ""] = [first, odd].map(({ name, source: { rows, columns } }) =>
        phrase("sizeOf", { name: excerpt(name), rows, columns }),
      );
      throw badInput("shapesDiffer", { one, other });
    };
    return { rows: lengthAlong("rows"), columns: lengthAlong("columns") };
  }

  /** Refuses a setting that is no field and that no formula uses, since it is most likely misspelt. */
  refuseUnknownNames(isExcused: (key: string) => boolean = () => false): void {
    const isTargets = (key: string): boolean =>
      key.startsWith(TARGET_PREFIX) && this.vocabulary.find(key.slice(TARGET_PREFIX.length)) !== undefined;
    // One block of settings may say where a table stands, for the pane, and serve a cell that is given its range.
    const isTable = (key: string): boolean => this.tables.some(({ name }) => TABLE_PREFIX + nameKey(name) === key);
    const suspects = [...this.unrecognised].filter(([key]) => !isTargets(key) && !isTable(key) && !isExcused(key));
    if (suspects.length === 0) return;
    const used = this.namesInFormulas();
    const [, unknown] = suspects.find(([key]) => !used.has(key)) ?? [];
    if (!unknown) return;
    const known = [...this.vocabulary.fields, ...(this.vocabulary.presets?.all ?? [])].map(({ name }) => name);
    const prefix = nameKey(unknown.name).startsWith(TARGET_PREFIX) ? TARGET_PREFIX : "";
    const subject = subjectOf(unknown.name, unknown.source, 0, 0);
    throw badInput("badSetting", {
      subject,
      reason: unknownName(
        unknown.name,
        known.map((name) => prefix + name),
      ),
    });
  }

  private namesInFormulas(): Set<string> {
    return new Set(textsIn(this.all.map(({ source }) => source)).flatMap(namesIn));
  }
}

/** The names that text uses. A broken formula keeps its words, so that its own fault is the one reported. */
export function namesIn(text: string): string[] {
  const tree = tryParseFormula(text);
  const names = tree ? nodesOf(tree, "name").map(({ name }) => name) : text.match(/[\p{L}_][\p{L}\p{N}_.]*/gu);
  return (names ?? []).map(nameKey);
}
