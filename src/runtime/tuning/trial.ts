// A trial is the designer's own edit, made in memory: a cell or a setting holds another value, and all is read again.
import { EditedInputs, type Edit } from "../../core/fields/edited-inputs";
import type { NumberField } from "../../core/fields/field";
import { parseSettingName, type Inputs } from "../../core/fields/inputs";
import { wordIn } from "../../core/fields/layer-reader";
import { constantSource, isBlankGiven, type Given, type Source } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import { attempt } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { bindTables, settingValues } from "../family/bind-tables";
import type { BoundTable, BoundTables, TableFamily } from "../family/family";
import type { FieldOfRow } from "./declaration";
import { columnOfKnob, otherReaderOf, type FieldColumn } from "./field-column";
import { fieldOf, numberIn } from "./knobs";
import { badInput } from "./problems";
import type { Change, Knob } from "./subject";
import { tidy } from "./typed";

function isFormula(given: Given | undefined, field?: NumberField): given is string {
  if (typeof given !== "string" || isBlankGiven(given)) return false;
  return (numberIn(given, field) ?? (field && wordIn(field, given))) === undefined;
}

function plus(formula: string, step: number): string {
  return `(${formula.replace(/^=/, "")})+${step}`;
}

/** What a name of the designer's own holds after a change. A formula stays one, so that it still follows what it names. */
function changedOwn(given: Given, change: Change): Given {
  if ("to" in change) return change.to;
  const blank = (isBlankGiven(given) && change.field.at?.blank) || 0;
  return isFormula(given) ? plus(given, change.by) : (numberIn(given) ?? blank) + change.by;
}

function numberOf(read: () => unknown): number | undefined {
  const value = attempt(read);
  return typeof value === "number" ? value : undefined;
}

export function ownValue(inputs: Inputs, name: string, position: number): number | undefined {
  return numberOf(() => new Values(inputs).moveTo(position).lookUp(name));
}

/** With a column or a setting of the designer's own changed in some rows, or else in all. */
export function withOwn(inputs: Inputs, name: string, change: Change, positions?: readonly number[]): Inputs {
  const source = inputs.variable(nameKey(name))?.source;
  if (!source) return inputs;
  const changed = positions && source.rows > 1 ? new Set(positions) : undefined;
  const at = (row: number): Given =>
    changed && !changed.has(row) ? source.at(row, 0) : changedOwn(source.at(row, 0), change);
  return new EditedInputs(inputs, { replaces: source, by: { rows: source.rows, at } }, inputs.blanksArriveAsZero);
}

/** How a row comes by a field now. */
interface FieldState {
  readonly column: FieldColumn | undefined;
  /** Where a formula stands between the columns and the field. */
  readonly mapping: Source | undefined;
  readonly formula: string | undefined;
  readonly value: number | undefined;
}

/** Tries changes on a family's tables. `own` is the position of the subject's row, if it has one. */
export class Trials<Model> {
  constructor(
    private readonly family: TableFamily<Model>,
    private readonly bound: BoundTables,
    private readonly model: Model,
  ) {}

  /** `undefined` also where the rows that it is of differ. */
  current(knob: Knob, own: number | undefined): number | undefined {
    const field = fieldOf(knob);
    if (knob.at?.isSetting) return this.settingNow(field);
    const { table, positions } = this.rowsOf(knob, own, this.bound);
    const { inputs } = table.binding;
    const values = positions.map((position) => {
      if (typeof field !== "string") return this.stateOf(table, { table: table.name, position, field }).value;
      const isBlank = isBlankGiven(inputs.variable(nameKey(field))?.source.at(position, 0) ?? null);
      return (isBlank ? knob.at?.blank : undefined) ?? ownValue(inputs, field, position);
    });
    return values.every((value) => value === values[0]) ? values[0] : undefined;
  }

  /** Throws a `Problem` if the tables cannot take the values. */
  modelWith(changes: readonly Change[], own: number | undefined): Model {
    if (changes.length === 0) return this.model;
    const { family } = this;
    const added: FieldOfRow[] = [];
    let bound = this.withSettings(changes.filter(({ field }) => field.at?.isSetting));
    for (const change of changes.filter(({ field }) => !field.at?.isSetting)) {
      const [field, { table, positions }] = [fieldOf(change.field), this.rowsOf(change.field, own, bound)];
      // The tables were read once as they stand, so a 0 that might be a blank has been refused by now.
      const withInputs = (inputs: Inputs): BoundTable => ({
        ...table,
        binding: { ...table.binding, inputs },
        request: { ...table.request, blanksArriveAsZero: false },
      });
      const changed =
        typeof field === "string"
          ? withInputs(withOwn(table.binding.inputs, field, change, positions))
          : positions.reduce((sofar, position) => {
              const at = { table: table.name, position, field };
              const edit = this.editOf(sofar, at, change);
              if ("adds" in edit) added.push(at);
              return withInputs(new EditedInputs(sofar.binding.inputs, edit));
            }, table);
      const tables = { ...bound.tables, [table.name]: changed };
      bound = { ...bound, tables, main: tables[bound.main.name] ?? changed };
    }
    const model = family.read(bound, () => undefined);
    return added.reduce((sofar, at) => family.tuning?.keepTo?.(at, sofar) ?? sofar, model);
  }

  private rowsOf(
    { at, name }: Knob,
    own: number | undefined,
    bound: BoundTables,
  ): { table: BoundTable; positions: readonly number[] } {
    const table = at?.rows ? bound.tables[at.rows.table] : bound.main;
    const positions = at?.rows?.positions ?? (own === undefined ? undefined : [own]);
    if (!table || !positions) throw badInput("notOfARow", { field: name });
    return { table, positions };
  }

  private settingNow(field: NumberField | string): number | undefined {
    const { family, bound, model } = this;
    const values = settingValues(family.vocabulary, bound.settings);
    if (typeof field !== "string") return numberOf(() => values.own(field));
    const held = family.tuning?.settingsIn?.(model).findLast(([name]) => nameKey(name) === nameKey(field));
    return numberOf(() => values.lookUp(field)) ?? numberIn(held?.[1]);
  }

  private withSettings(changes: readonly Change[]): BoundTables {
    const { family, bound } = this;
    if (changes.length === 0) return bound;
    const settings = changes.reduce((sofar, change) => {
      const field = fieldOf(change.field);
      const name = typeof field === "string" ? field : field.name;
      const isSame = (setting: { name: string }): boolean => {
        const parsed = parseSettingName(setting.name, family.vocabulary);
        return !parsed.adds && (parsed.field ?? parsed.bare) === (typeof field === "string" ? nameKey(field) : field);
      };
      const written = sofar.findLast(isSame)?.source.at(0, 0);
      const now = isFormula(written, change.field) ? written : this.settingNow(field);
      if (now === undefined && "by" in change) throw badInput("noValueToWeigh", { field: name });
      return [...sofar.filter((each) => !isSame(each)), { name, source: constantSource(changedOwn(now ?? 0, change)) }];
    }, bound.settings);
    const found = Object.values(bound.tables).map(
      ({ name, table, request }) =>
        [name, { table, mapping: request.mapping, headers: request.settledHeaders }] as const,
    );
    return { ...bindTables(family, Object.fromEntries(found), settings), blanksArriveAsZero: bound.blanksArriveAsZero };
  }

  private stateOf(table: BoundTable, at: FieldOfRow): FieldState {
    const [{ field, position }, { inputs }] = [at, table.binding];
    const [layers, target] = [inputs.layersOf(field.name), columnOfKnob(table, field)];
    const column = "column" in target ? target : undefined;
    const mapping = layers[0]?.tier === "mapping" && !column?.isDirect ? layers[0].source : undefined;
    const cell = (mapping ?? column?.source)?.at(position, 0);
    const isLeftOut =
      cell === undefined || (field.zero !== "zero" && (isBlankGiven(cell) || (cell === 0 && field.zero === "unset")));
    const given = isLeftOut ? layers.find(({ tier }) => tier === "setting")?.source.at(0, 0) : cell;
    const inherits = !mapping && this.family.tuning?.inherits?.(at, isLeftOut ? undefined : cell);
    const formula = inherits ? field.name : isFormula(given, field) ? given : undefined;
    // Outside the main table a formula's names may mean what is only known in play.
    const isKnown = formula === undefined || mapping !== undefined || table.name === this.bound.main.name;
    const value = isKnown ? numberOf(() => new Values(inputs).moveTo(position).own(field)) : undefined;
    return { column, mapping, formula, value };
  }

  private editOf(table: BoundTable, at: FieldOfRow, change: Change): Edit {
    const [{ field, position }, { rows }] = [at, table.table];
    const { column, mapping, formula, value } = this.stateOf(table, at);
    if ("by" in change && (formula ?? value) === undefined && field.zero === "unset") {
      throw badInput("noValueToWeigh", { field: change.field.name });
    }
    // What is certain already cannot be made more so, and some tables refuse a chance past 100%.
    const most = field.quantity === "chance" && (value ?? 0) <= 1 ? 1 : Infinity;
    const stepped = (by: number): Given =>
      formula === undefined ? Math.min((value ?? 0) + by, most) : plus(formula, by);
    const next = "to" in change ? change.to : stepped(change.by);
    const put = (given: Given, others: (row: number) => Given): Pick<Source, "rows" | "at"> => ({
      rows: rows.length,
      at: (row) => (row === position || rows.length === 1 ? given : others(row)),
    });
    // A mapped value goes into its cell wherever Apply would put it there, so that what is applied is what was tried.
    const goesToCell =
      !mapping || (typeof next === "number" && column && !otherReaderOf(table, field, column.column, position));
    if (column && goesToCell) {
      const cell = typeof next === "number" && (next !== 0 || mapping) ? tidy(column.toCell(next)) : next;
      const given = cell === 0 && next !== 0 && !mapping ? plus("0", Number(next)) : cell;
      const isUsable = typeof cell !== "number" || Number.isFinite(cell);
      if (isUsable) return { replaces: column.source, by: put(given, (row) => column.source.at(row, 0)) };
    }
    if (mapping) return { replaces: mapping, by: put(next, (row) => mapping.at(row, 0)) };
    const values = new Values(table.binding.inputs);
    const asNow = (row: number): Given =>
      field.zero === "zero" ? (numberOf(() => values.moveTo(row).own(field)) ?? null) : null;
    return { adds: field.name, by: { columns: 1, ...put(next, asNow) } };
  }
}
