// A value typed into some rows of a table, in memory, so that all that reads those cells sees it.
import { EditedInputs } from "../../core/fields/edited-inputs";
import type { NumberField } from "../../core/fields/field";
import type { Inputs } from "../../core/fields/inputs";
import { wordIn } from "../../core/fields/layer-reader";
import { isBlankGiven, type Given, type Source } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import { excerpt } from "../../core/messages/phrase";
import { attempt } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { placeIn } from "../../tables/bind";
import { formulaSource } from "../../tables/binding/binder";
import { spellChoice } from "../../tables/binding/mapping";
import { cellAt, textOf, type Grid } from "../../tables/cells";
import { turnedGrid } from "../../tables/layout/turned";
import { tableSetting } from "../../tables/lookups";
import type { Setting } from "../../tables/settings";
import { WHERE } from "../../tables/select-rows";
import { positionOf, type TableColumn } from "../../tables/table";
import { columnOfKnob, otherReaderOf, type FieldColumn } from "./field-column";
import { numberIn } from "./knobs";
import { badInput } from "./problems";
import type { ReadTable } from "./subject";
import { tidy } from "./typed";

/** What a cell is to hold, or a step from what it holds. */
export type Entry = { readonly to: number | string } | { readonly by: number };

export function isFormula(given: Given | undefined, field?: NumberField): given is string {
  if (typeof given !== "string" || isBlankGiven(given)) return false;
  return (numberIn(given, field) ?? (field && wordIn(field, given))) === undefined;
}

function plus(formula: string, step: number): string {
  return `(${formula.replace(/^=/, "")})+${step}`;
}

/** What a name of the designer's own holds after a change. A formula stays one, so that it still follows what it names. */
export function changedOwn(given: Given, entry: Entry, blank = 0): Given {
  if ("to" in entry) return entry.to;
  return isFormula(given) ? plus(given, entry.by) : (numberIn(given) ?? (isBlankGiven(given) ? blank : 0)) + entry.by;
}

export function numberOf(read: () => unknown): number | undefined {
  const value = attempt(read);
  return typeof value === "number" ? value : undefined;
}

export function ownValue(inputs: Inputs, name: string, position: number): number | undefined {
  return numberOf(() => new Values(inputs).moveTo(position).lookUp(name));
}

/** Where a table's rows take a field from. */
interface Origin {
  readonly column: FieldColumn | undefined;
  /** Where a formula stands between the columns and the field. */
  readonly mapping: Source | undefined;
  /** A column among the settings, as an attacker's is, which formulas may read by its header. */
  readonly beside: Source | undefined;
}

/** A search tries one field of the same inputs thousands of times. */
const ORIGINS = new WeakMap<Inputs, Map<NumberField, Origin>>();

export function originOf(read: ReadTable, field: NumberField): Origin {
  const { inputs } = read.binding;
  const known = ORIGINS.get(inputs)?.get(field);
  if (known) return known;
  const [[layer], target] = [inputs.layersOf(field.name), columnOfKnob(read, field)];
  const column = "column" in target ? target : undefined;
  const isColumn = (source: Source): boolean =>
    inputs.knownNames().some((name) => inputs.column(nameKey(name))?.source.at === source.at);
  const origin = {
    column,
    mapping: layer?.tier === "mapping" && !column?.isDirect ? layer.source : undefined,
    beside: layer?.tier === "setting" && isColumn(layer.source) ? layer.source : undefined,
  };
  ORIGINS.set(inputs, (ORIGINS.get(inputs) ?? new Map<NumberField, Origin>()).set(field, origin));
  return origin;
}

/** How a row comes by a field now. */
export interface FieldState {
  readonly formula: string | undefined;
  readonly value: number | undefined;
}

/** What a family knows of how its formulas are worked out. */
export interface Play {
  /** Each row is played alone, and its stats stay as they are read, so a step may start from a formula's value. */
  readonly isFixed?: boolean;
  /** A formula's names may mean what is only known in play. */
  readonly hasLaterNames?: boolean;
  readonly inherits?: (field: NumberField, position: number, cell: Given | undefined) => boolean | undefined;
}

interface TypedCell {
  readonly row: number;
  readonly column: number;
  readonly given: Given;
}

function always(given: Given): () => Given {
  return () => given;
}

function over(source: Source, cells: ReadonlyMap<number, Given>): (position: number) => Given {
  return (position) => cells.get(position) ?? source.at(position, 0);
}

/** Rows are named by their position. Each change throws a `Problem` if it cannot be made. */
export class EditedTable<Read extends ReadTable = ReadTable> {
  /** The rows that had no cell for a field, and were given one. */
  readonly added: { readonly field: NumberField; readonly position: number }[] = [];
  private readonly typed: (readonly [TableColumn, ReadonlyMap<number, Given>])[] = [];
  private edited: ReadTable;

  constructor(
    readonly unedited: Read,
    private readonly play: Play,
  ) {
    this.edited = unedited;
  }

  get inputs(): Inputs {
    return this.edited.binding.inputs;
  }

  stateOf(field: NumberField, position: number): FieldState {
    const [{ inputs, play }, { column, mapping }] = [this, originOf(this.edited, field)];
    const cell = (mapping ?? column?.source)?.at(position, 0);
    const isLeftOut =
      cell === undefined || (field.zero !== "zero" && (isBlankGiven(cell) || (cell === 0 && field.zero === "unset")));
    const setting = inputs.layersOf(field.name).find(({ tier }) => tier === "setting");
    const given = isLeftOut ? setting?.source.at(position, 0) : cell;
    const inherits = !mapping && play.inherits?.(field, position, isLeftOut ? undefined : cell);
    const formula = inherits ? field.name : isFormula(given, field) ? given : undefined;
    const isKnown = formula === undefined || mapping !== undefined || !play.hasLaterNames;
    const value = isKnown ? numberOf(() => new Values(inputs).moveTo(position).own(field)) : undefined;
    return { formula: play.isFixed && value !== undefined ? undefined : formula, value };
  }

  /** Changes a column of the designer's own in some rows, or such a setting in all. */
  changeOwn(name: string, entry: Entry, positions: readonly number[], blank?: number): void {
    const source = this.inputs.variable(nameKey(name))?.source;
    if (!source) return;
    const column = this.edited.table.columns.find((each) => this.sourceOf(each)?.at === source.at);
    const at = (position: number): Given => changedOwn(source.at(position, 0), entry, blank);
    if (column) this.type(column, new Map(positions.map((position) => [position, at(position)])));
    else this.replace(source, at, source.rows);
  }

  /** `name` is what the designer called it. */
  changeField(field: NumberField, entry: Entry, positions: readonly number[], name = field.name): void {
    const { edited, inputs } = this;
    const { column, mapping, beside } = originOf(edited, field);
    const [cells, others] = [new Map<number, Given>(), new Map<number, number | string>()];
    for (const position of positions) {
      const next = "to" in entry ? entry.to : this.stepped(field, position, entry.by, name);
      // A mapped value goes into its cell wherever Apply would put it there, so that what is applied is what was tried.
      const goesToCell =
        column && (!mapping || (typeof next === "number" && !otherReaderOf(edited, field, column.column, position)));
      const cell = goesToCell ? this.cellFor(next, column.toCell, !!mapping) : undefined;
      if (cell === undefined) others.set(position, next);
      else cells.set(position, cell);
    }
    if (column && cells.size > 0) this.type(column.column, cells);
    if (others.size === 0) return;
    const inOthers = (position: number, toCell: (value: number) => number = Number): Given | undefined => {
      const next = this.of(others, position);
      return next === undefined ? next : this.cellFor(next, toCell, false);
    };
    const { length: rows } = edited.table.rows;
    if (mapping) {
      // A mapping that gives 0 may leave the field to its column, whose value is not the one that is tried.
      for (const { source, tier } of [...others.values()].includes(0) ? inputs.layersOf(field.name) : []) {
        const by = { rows, at: (row: number) => (this.of(others, row) === 0 ? null : source.at(row, 0)) };
        const edit = { replaces: source, by, onlyIn: field.name };
        if (tier === "row") this.use(new EditedInputs(this.inputs, edit, this.keepsZerosInDoubt));
      }
      return this.replace(mapping, (row) => inOthers(row) ?? mapping.at(row, 0), rows);
    }
    if (beside) this.replace(beside, (row) => inOthers(row, beside.revert) ?? beside.at(row, 0), rows);
    let values: Values | undefined;
    const asNow = (row: number): Given =>
      field.zero === "zero" ? (numberOf(() => (values ??= new Values(inputs)).moveTo(row).own(field)) ?? null) : null;
    const by = { rows, columns: 1, at: (row: number) => inOthers(row) ?? asNow(row) };
    this.use(new EditedInputs(this.inputs, { adds: field.name, by }, this.keepsZerosInDoubt));
    for (const position of others.keys()) this.added.push({ field, position });
  }

  /** The first of the rows that `where` chose and, after the changes, would not. */
  firstDropped(positions: readonly number[]): number | undefined {
    const { where } = this.unedited.binding.mapping;
    if (!where) return undefined;
    const [before, after] = [this.unedited.binding.inputs, this.inputs].map((inputs) => {
      const by = formulaSource(inputs, spellChoice(where));
      const values = new Values(new EditedInputs(inputs, { adds: WHERE.name, by, tier: "mapping" }));
      return (position: number): boolean => !!numberOf(() => values.moveTo(position).given(WHERE));
    });
    return positions.find((position) => !after?.(position) && before?.(position));
  }

  /** A plain run would give such a row no figure. */
  refuseDropped(positions: readonly number[]): void {
    const [{ table, binding }, position] = [this.unedited, this.firstDropped(positions)];
    if (position === undefined || !binding.mapping.where) return;
    const place = placeIn(table.grid, table.rows[position] ?? 0, table.area.left);
    throw badInput("rowDropsOut", { place, condition: excerpt(spellChoice(binding.mapping.where)) });
  }

  /** The settings, where any is a table to look into that holds a changed cell. */
  withLookups<Each extends Setting>(settings: readonly Each[]): (Each | ReturnType<typeof tableSetting>)[] | undefined {
    const changed = settings.map((setting) => {
      const { grid, source } = "name" in setting ? setting : {};
      const typed = grid && source?.table && this.typedInto(grid);
      const place = textOf(source?.at(0, 0));
      return typed && source.table ? tableSetting(source.table.name, typed, place, this.keepsZerosInDoubt) : setting;
    });
    return changed.some((setting, index) => setting !== settings[index]) ? changed : undefined;
  }

  /** Other families have read all their rows once by now, and so refused any 0 that might be a blank. */
  private get keepsZerosInDoubt(): boolean {
    return !!this.play.isFixed && this.unedited.binding.inputs.blanksArriveAsZero;
  }

  private typedInto(other: Grid): Grid | undefined {
    const { grid } = this.unedited.table;
    // Arrays, and ranges whose address the host does not tell, are not known to be the same cells.
    if (["", "?"].includes(grid.sheet) || other.sheet !== grid.sheet) return undefined;
    const alike = !other.turned === !grid.turned ? other : turnedGrid(other);
    const within = this.typed
      .flatMap((each) => this.placed(...each))
      .filter(
        ({ row, column }) =>
          column >= alike.left &&
          column - alike.left < Math.max(alike.cells[0]?.length ?? 0, alike.cells[row - alike.top]?.length ?? 0) &&
          alike.cells[row - alike.top] &&
          cellAt(alike, row, column) === cellAt(grid, row, column),
      );
    if (within.length === 0) return undefined;
    const cells = [...alike.cells];
    for (const { row, column, given } of within) {
      const line = [...(cells[row - alike.top] ?? [])];
      line[column - alike.left] = given;
      cells[row - alike.top] = line;
    }
    return alike === other ? { ...alike, cells } : turnedGrid({ ...alike, cells });
  }

  private stepped(field: NumberField, position: number, by: number, name: string): number | string {
    const { formula, value } = this.stateOf(field, position);
    if (formula !== undefined) return plus(formula, by);
    if (this.play.isFixed) return (value ?? 0) + by;
    if (value === undefined && field.zero === "unset") throw badInput("noValueToWeigh", { field: name });
    // What is certain already cannot be made more so, and some tables refuse a chance past 100%.
    return Math.min((value ?? 0) + by, field.quantity === "chance" && (value ?? 0) <= 1 ? 1 : Infinity);
  }

  /** `undefined` if no cell gives the value. A plain 0 is never converted from a column's unit. */
  private cellFor(next: number | string, toCell: (value: number) => number, isMapped: boolean): Given | undefined {
    if (typeof next === "string") return next;
    if (next === 0 && !isMapped) return this.keepsZerosInDoubt ? "0" : 0;
    if (toCell === Number) return next;
    const cell = tidy(toCell(next));
    if (cell === 0 && !isMapped) return plus("0", next);
    return Number.isFinite(cell) ? cell : undefined;
  }

  private sourceOf({ header }: TableColumn): Source | undefined {
    return this.inputs.column(nameKey(header))?.source;
  }

  /** A source of one row answers for any position. */
  private of<Held>(byPosition: ReadonlyMap<number, Held>, position: number): Held | undefined {
    return byPosition.get(this.edited.table.rows.length > 1 ? position : 0);
  }

  private placed(of: TableColumn, cells: ReadonlyMap<number, Given>): TypedCell[] {
    return [...cells].map(([position, given]) => {
      const [row, column] = positionOf(this.edited.table, of, position);
      return { row, column, given };
    });
  }

  private type(column: TableColumn, cells: ReadonlyMap<number, Given>): void {
    const { table } = this.edited;
    this.typed.push([column, cells]);
    if (!table.columns.some(({ numbered }) => numbered)) return this.put(column, cells);
    const typed = this.placed(column, cells);
    // A line of numbered columns is several rows, which share its cells, and `[odds#]` reads those of `odds1`.
    const byPlace = new Map(typed.map(({ row, column, given }) => [[row, column].join(), given]));
    const pattern = nameKey(column.header).replace(/\d+/, "#");
    for (const each of table.columns.filter(
      (other) => other.numbered ?? typed.some((at) => at.column === other.column),
    )) {
      const places = table.rows.map((_, position) => positionOf(table, each, position).join());
      const isSlot = each.numbered && nameKey(each.header) === pattern;
      // To fill an empty slot may add a row.
      const empty = isSlot && typed.find(({ row, column }) => !places.includes([row, column].join()));
      if (empty) throw badInput("slotNotRead", { place: placeIn(table.grid, empty.row, empty.column) });
      const held = places.flatMap((place, at) =>
        byPlace.has(place) ? [[at, byPlace.get(place) ?? null] as const] : [],
      );
      if (held.length > 0) this.put(each, new Map(held));
    }
  }

  private put(column: TableColumn, cells: ReadonlyMap<number, Given>): void {
    const source = this.sourceOf(column);
    if (!source) return;
    // A grid keeps up to a million such cells.
    const [first = null, other] = cells.size === source.rows ? new Set(cells.values()) : [null, null];
    this.replace(source, other === undefined ? always(first) : over(source, cells), source.rows);
  }

  private replace(source: Source, at: (position: number) => Given, rows: number): void {
    this.use(new EditedInputs(this.inputs, { replaces: source, by: { rows, at } }, this.keepsZerosInDoubt));
  }

  private use(inputs: Inputs): void {
    const { table, binding } = this.edited;
    this.edited = { table, binding: { ...binding, inputs } };
  }
}
