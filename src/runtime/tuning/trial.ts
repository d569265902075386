// A trial is the designer's own edit, made in memory: a cell or a setting holds another value, and all is read again.
import type { NumberField } from "../../core/fields/field";
import { parseSettingName } from "../../core/fields/inputs";
import { constantSource, isBlankGiven } from "../../core/fields/source";
import { excerpt } from "../../core/messages/phrase";
import type { Problem } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { spellChoice } from "../../tables/binding/mapping";
import type { NamedSetting } from "../../tables/settings";
import { bindTables, settingValues } from "../family/bind-tables";
import type { BoundTable, BoundTables, TableFamily } from "../family/family";
import { changedOwn, EditedTable, isFormula, numberOf, ownValue } from "./edits";
import { fieldOf, numberIn } from "./knobs";
import { badInput } from "./problems";
import type { Change, Knob } from "./subject";

/** Tables with changes, and what they give. */
export interface Tried<Model> {
  readonly model: Model;
  readonly bound: BoundTables;
}

export function picksOtherRows({ binding: { mapping } }: BoundTable, changes: readonly Change[]): Problem {
  const names = changes.flatMap(({ field }) => (field.at?.isSetting ? field.name : []));
  const condition = excerpt(mapping.where ? spellChoice(mapping.where) : "");
  return badInput("picksOtherRows", { name: excerpt(names.join(", ")), condition });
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
      if (typeof field !== "string") return this.editable(table).stateOf(field, position).value;
      const isBlank = isBlankGiven(inputs.variable(nameKey(field))?.source.at(position, 0) ?? null);
      return (isBlank ? knob.at?.blank : undefined) ?? ownValue(inputs, field, position);
    });
    return values.every((value) => value === values[0]) ? values[0] : undefined;
  }

  /** Throws a `Problem` if the tables cannot take the values. */
  with(changes: readonly Change[], own: number | undefined): Tried<Model> {
    const { family } = this;
    if (changes.length === 0) return { model: this.model, bound: this.bound };
    const ofRows = changes.filter(({ field }) => !field.at?.isSetting);
    let bound = this.withSettings(changes.filter(({ field }) => field.at?.isSetting));
    let edited = this.edit(bound, ofRows, own);
    // Positions name other rows once a setting has picked others.
    const moved = edited.find(({ unedited }) => this.picksOthers(unedited));
    if (moved) throw picksOtherRows(moved.unedited, changes);
    const settings = edited.reduce((sofar, table) => table.withLookups(sofar) ?? sofar, bound.settings);
    if (settings !== bound.settings) edited = this.edit((bound = this.rebound(settings)), ofRows, own);

    const tables = { ...bound.tables };
    for (const { unedited: table, inputs } of edited) {
      // The tables were read once as they stand, so a 0 that might be a blank has been refused by now.
      const request = { ...table.request, blanksArriveAsZero: false };
      tables[table.name] = { ...table, binding: { ...table.binding, inputs }, request };
    }
    bound = { ...bound, tables, main: tables[bound.main.name] ?? bound.main };
    const added = edited.flatMap(({ unedited, added }) => added.map((at) => ({ ...at, table: unedited.name })));
    const model = family.read(bound, () => undefined);
    return { bound, model: added.reduce((sofar, at) => family.tuning?.keepTo?.(at, sofar) ?? sofar, model) };
  }

  /** Whether `where` gives a table other rows than it has now. */
  picksOthers({ name, table: { rows } }: BoundTable): boolean {
    const now = this.bound.tables[name]?.table.rows ?? [];
    return rows !== now && rows.join() !== now.join();
  }

  private editable(table: BoundTable): EditedTable<BoundTable> {
    const inherits = this.family.tuning?.inherits;
    return new EditedTable(table, {
      hasLaterNames: table.name !== this.bound.main.name,
      inherits: (field, position, cell) => inherits?.({ table: table.name, position, field }, cell),
    });
  }

  private edit(bound: BoundTables, changes: readonly Change[], own: number | undefined): EditedTable<BoundTable>[] {
    const tables = new Map<BoundTable, EditedTable<BoundTable>>();
    for (const change of changes) {
      const [field, { table, positions }] = [fieldOf(change.field), this.rowsOf(change.field, own, bound)];
      const edited = tables.get(table) ?? this.editable(table);
      tables.set(table, edited);
      if (typeof field === "string") edited.changeOwn(field, change, positions, change.field.at?.blank);
      else edited.changeField(field, change, positions, change.field.name);
      edited.refuseDropped(positions);
    }
    return [...tables.values()];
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
    return this.rebound(settings);
  }

  private rebound(settings: readonly NamedSetting[]): BoundTables {
    const { family, bound } = this;
    const found = Object.values(bound.tables).map(
      ({ name, table, request }) =>
        [name, { table, mapping: request.mapping, headers: request.settledHeaders }] as const,
    );
    return { ...bindTables(family, Object.fromEntries(found), settings), blanksArriveAsZero: bound.blanksArriveAsZero };
  }
}
