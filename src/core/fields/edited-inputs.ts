import { nameKey } from "../names";
import { Inputs, type Layer, type Variable } from "./inputs";
import type { Source } from "./source";

export type Edit =
  | { readonly replaces: Source; readonly by: Pick<Source, "rows" | "at" | "place"> }
  | { readonly adds: string; readonly by: Source }
  | { readonly names: string; readonly by: Source };

/** Other inputs with other values in one source, under every name that reads it, or with one more field or name of the user's own. */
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
    this.added = "adds" in edit ? { source: edit.by, tier: "row", rank: Infinity } : undefined;
    this.named = "names" in edit ? { name: edit.names, source: edit.by, isColumn: false } : undefined;
    this.tables.push(...base.tables);
  }

  override layersOf(key: string): readonly Layer[] {
    const layers = this.base.layersOf(key).map((layer) => this.copyOf(layer));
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

  private copyOf<Held extends Layer | Variable | undefined>(held: Held): Held {
    const { edit, copies } = this;
    if (!held || !("replaces" in edit) || held.source.at !== edit.replaces.at) return held;
    if (!copies.has(held)) copies.set(held, { ...held, source: { ...held.source, ...edit.by } });
    return copies.get(held) as Held;
  }
}
