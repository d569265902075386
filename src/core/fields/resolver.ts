import type { Param } from "../messages/phrase";
import { badInput, phrase } from "./problems";
import type { Meaning } from "../formula/bind";
import type { Value } from "../formula/bound";
import { clamp } from "../tolerance";
import { withinBounds } from "./bounds";
import { Memo, type Cursor } from "./cursor";
import type { Field, NumberField } from "./field";
import type { Later } from "./fields";
import type { Formulas, Own } from "./formulas";
import { rankOfPresetIn, type Inputs, type Layer } from "./inputs";
import { LayerReader } from "./layer-reader";
import { constantSource } from "./source";
import type { Preset } from "./vocabulary";

const readNow = (reader: LayerReader): Value | undefined => reader.read();

function defaultOf(field: Field): Value {
  return (field.kind === "choice" ? field.choices[0] : field.default) ?? 0;
}

interface ActivePreset {
  readonly preset: Preset;
  readonly rank: number;
}

class FieldState extends Memo<Value | undefined> {
  readers: LayerReader[] = [];
  additions: LayerReader[] = [];
  /** The reader that gave the value. */
  winner: LayerReader | undefined;
  readonly presetReaders = new Map<Preset, LayerReader>();

  /** The closures are made once, since a broadcast calls them for every element. */
  constructor(
    readonly make: () => Value | undefined,
    readonly subject: () => Param,
    readonly isSetByPresets: boolean,
  ) {
    super();
  }
}

/** Settles a field's value among all that gives one: its layers by rank, a preset and additions. */
export class Resolver {
  private readonly states: (FieldState | undefined)[] = [];
  private readonly presetMemo = new Memo<ActivePreset | undefined>();

  constructor(
    private readonly inputs: Inputs,
    private readonly cursor: Cursor,
    private readonly formulas: Formulas,
  ) {}

  resolve(field: Field): Value | undefined {
    const state = this.stateOf(field);
    return this.cursor.holds(state) ? state.value : this.cursor.fill(state, state.make);
  }

  /** The terms of a field: its own value and an addition. There are none if both are plain values. */
  termsForLater<Input>(field: Field, later: Later<Input>): Meaning<Input>[] {
    const state = this.stateOf(field);
    const terms = [this.below(field, state, 0).meaning(later), state.additions[0]?.readForLater(later)].filter(
      (term) => term !== undefined,
    );
    return terms.every((term) => "value" in term) ? [] : terms;
  }

  own(field: NumberField): number | undefined {
    return (this.base(field, this.stateOf(field), 0, readNow) as number | undefined) ?? field.default;
  }

  /** The reader that gave the field's last value. */
  winner(field: Field): LayerReader | undefined {
    return this.stateOf(field).winner;
  }

  isBusy(field: Field): boolean {
    return this.stateOf(field).busy;
  }

  isMentioned(field: Field): boolean {
    const { readers, additions } = this.stateOf(field);
    return readers.length + additions.length > 0;
  }

  subject(field: Field): Param {
    const { winner, readers } = this.stateOf(field);
    return (winner ?? readers[0])?.subject() ?? field.name;
  }

  private stateOf(field: Field): FieldState {
    return this.states[field.index] ?? this.newState(field);
  }

  private newState(field: Field): FieldState {
    const state: FieldState = new FieldState(
      () => this.combined(field, state),
      () => this.subject(field),
      this.inputs.vocabulary.presetsSet(field),
    );
    this.states[field.index] = state;
    const below = (start: number): Own => this.below(field, state, start);
    state.readers = this.inputs
      .layersOf(field.name)
      .map((layer, index) => this.reader(field, layer, false, layer.tier === "mapping" ? below(index + 1) : undefined));
    state.additions = this.inputs
      .layersOf(`add.${field.name}`)
      .map((layer) => this.reader(field, layer, true, below(0)));
    return state;
  }

  /** The field as the layers from `start` down give it. */
  private below(field: Field, state: FieldState, start: number): Own {
    return {
      field,
      value: () => this.base(field, state, start, readNow) ?? defaultOf(field),
      meaning: (later) =>
        this.base(field, state, start, (reader) => reader.readForLater(later)) ?? { value: defaultOf(field) },
    };
  }

  private reader(field: Field, layer: Layer, adds: boolean, own?: Own): LayerReader {
    const { inputs, cursor, formulas } = this;
    return new LayerReader(field, layer, { inputs, cursor, formulas }, { adds, own });
  }

  private combined(field: Field, state: FieldState): Value | undefined {
    const base = this.base(field, state, 0, readNow);
    if (field.kind !== "number" || (state.winner?.gaveWord && !state.additions[0])) return base;
    const addition = state.additions[0]?.read() as number | undefined;
    if (base === undefined && !addition) return undefined;
    // Without a value of its own such a count is "no limit" or is worked out, and neither is 0.
    if (base === undefined && field.quantity === "count" && field.zero === "unset" && field.default === undefined) {
      throw badInput("nothingToAddTo", { name: field.name });
    }
    const total = ((base as number | undefined) ?? field.default ?? 0) + (addition ?? 0);
    // A penalty larger than a chance leaves none of it.
    const held = addition && field.quantity === "chance" ? clamp(total, 0, 1) : total;
    return withinBounds(field, held, state.subject);
  }

  /** The strongest value from the layer `start` down, before additions. */
  private base<Read>(
    field: Field,
    state: FieldState,
    start: number,
    read: (reader: LayerReader) => Read,
  ): Read | undefined {
    const active = state.isSetByPresets ? this.presetFor(field) : undefined;
    for (let index = start; index < state.readers.length; index++) {
      const reader = state.readers[index];
      if (!reader || (active && active.rank > reader.layer.rank)) break;
      const value = read(reader);
      state.winner = reader;
      if (value !== undefined) return value;
    }
    state.winner = active && this.presetReader(field, state, active.preset);
    return state.winner && read(state.winner);
  }

  private presetFor(field: Field): ActivePreset | undefined {
    const { cursor, presetMemo } = this;
    if (field === this.inputs.vocabulary.presets?.field) return undefined;
    const active = cursor.holds(presetMemo) ? presetMemo.value : cursor.fill(presetMemo, () => this.strongestPreset());
    return active?.preset.values[field.name] === undefined ? undefined : active;
  }

  /** Only the strongest preset counts, so that one game's cap does not linger under another's rule. */
  private strongestPreset(): ActivePreset | undefined {
    const { vocabulary } = this.inputs;
    for (const reader of vocabulary.presets ? this.stateOf(vocabulary.presets.field).readers : []) {
      const preset = vocabulary.preset(String(reader.read() ?? ""));
      if (preset) return { preset, rank: rankOfPresetIn(reader.layer) };
    }
    return undefined;
  }

  private presetReader(field: Field, state: FieldState, preset: Preset): LayerReader {
    const known = state.presetReaders.get(preset);
    if (known) return known;
    const place = (): Param => phrase("presetPlace", { name: preset.name });
    const source = { ...constantSource(preset.values[field.name] ?? null), place };
    const reader = this.reader(field, { source, tier: "setting", rank: 0 }, false);
    state.presetReaders.set(preset, reader);
    return reader;
  }
}
