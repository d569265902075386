import type { Text } from "../messages/catalog";
import { aliasKey, nameKey } from "../names";
import { kindOf, type Field, type TextField } from "./field";

/** A named set of field values. */
export interface Preset {
  readonly name: string;
  readonly label: Text;
  /** Where the rule is published. */
  readonly source: string;
  readonly values: Readonly<Record<string, number | string>>;
}

interface Presets {
  /** The field that a preset's name is given to. */
  readonly field: TextField;
  readonly all: readonly Preset[];
}

/** The names that a family of functions understands. */
export class Vocabulary {
  private readonly byName: ReadonlyMap<string, Field>;
  private readonly byAlias: ReadonlyMap<string, Field>;
  private readonly presetByName: ReadonlyMap<string, Preset>;
  private readonly presetFields: ReadonlySet<string>;

  /** Of two fields with one name, the later stands. */
  constructor(
    fields: readonly Field[],
    readonly presets?: Presets,
  ) {
    this.byName = new Map(fields.map((field) => [field.name, field]));
    this.byAlias = new Map(
      this.fields.flatMap((field) => [field.name, ...field.aliases].map((alias) => [aliasKey(alias), field] as const)),
    );
    this.presetByName = new Map(presets?.all.map((preset) => [preset.name, preset]));
    this.presetFields = new Set(presets?.all.flatMap((preset) => Object.keys(preset.values)));
  }

  get fields(): Field[] {
    return [...this.byName.values()];
  }

  named(name: string): Field | undefined {
    const key = nameKey(name);
    return this.byName.get(key) ?? this.kindNamed(key);
  }

  private kindNamed(key: string): Field | undefined {
    const dot = key.indexOf(".");
    const field = dot > 0 && dot < key.length - 1 ? this.byAlias.get(aliasKey(key.slice(0, dot))) : undefined;
    return field?.kind === "number" && field.hasKinds ? kindOf(field, key.slice(dot + 1).trim()) : undefined;
  }

  /** By name or alias. */
  find(name: string): Field | undefined {
    return this.named(name) ?? this.byAlias.get(aliasKey(name));
  }

  preset(name: string): Preset | undefined {
    return this.presetByName.get(name) ?? this.presetByName.get(nameKey(name));
  }

  presetsSet(field: Field): boolean {
    return this.presetFields.has(field.name);
  }

  with(fields: readonly Field[]): Vocabulary {
    return new Vocabulary([...this.fields, ...fields], this.presets);
  }
}
