import type { LookupTable } from "../formula/given";
import { nameKey } from "../names";
import { Inputs, type Layer, type Tier, type Variable } from "./inputs";
import type { Source } from "./source";

export type Edit =
  /** With `onlyIn`, a field's name, formulas still read the source as it was. */
  | { readonly replaces: Source; readonly by: Pick<Source, "rows" | "at" | "place">; readonly onlyIn?: string }
  | { readonly adds: string; readonly by: Source; readonly tier?: Tier }
  | { readonly names: string; readonly by: Source }
  | { readonly looksInto: readonly LookupTable[] };

/**
 * Other inputs with other values in one source, under every name that reads it, with one more field or name of the
 * user's own, or with other tables to look into.
 */
export class EditedInputs extends Inputs {
  /** Readers tell layers and variables apart by identity. */
  private readonly copies = new Map<Layer | Variable, Layer | Variable>();
  private readonly added: Layer | undefined;
  private readonly named: Variable | undefined;

  constructor(
    private readonly base: Inputs,
    private readonly edit: Edit,
    blanksArriveAsZero = false,
  ) {
    super(base.vocabulary, blanksArriveAsZero);
    this.added = "adds" in edit ? { source: edit.by, tier: edit.tier ?? "row", rank: Infinity } : undefined;
    this.named = "names" in edit ? { name: edit.names, source: edit.by, isColumn: false } : undefined;
    this.tables.push(...("looksInto" in edit ? edit.looksInto : base.tables));
  }

  override layersOf(key: string): readonly Layer[] {
    const layers = this.base.layersOf(key).map((layer) => this.copyOf(layer, key));
    return this.added && "adds" in this.edit && key === this.edit.adds ? [this.added, ...layers] : layers;
  }

  override column(key: string): Variable | undefined {
    return this.copyOf(this.base.column(key));
  }

  override variable(key: string): Variable | undefined {
    return this.named && nameKey(this.named.name) === key ? this.named : this.copyOf(this.base.variable(key));
  }

  override knownNames(): string[] {
    return this.base.knownNames();
  }

  override refuseUnknownNames(isExcused?: (key: string) => boolean): void {
    this.base.refuseUnknownNames(isExcused);
  }

  private copyOf<Held extends Layer | Variable | undefined>(held: Held, field?: string): Held {
    const { edit, copies } = this;
    if (!held || !("replaces" in edit) || (edit.onlyIn ?? field) !== field) return held;
    const { source } = held;
    const isReplaced = source.at === edit.replaces.at;
    if (!isReplaced && !source.remade) return held;
    if (!copies.has(held)) {
      const next = isReplaced
        ? { ...source, ...edit.by, remade: undefined }
        : source.remade?.(edit.replaces, edit.by.at);
      copies.set(held, next ? { ...held, source: next } : held);
    }
    return copies.get(held) as Held;
  }
}
