// What can be changed, by name.
import { numberField, type Field, type NumberField } from "../../core/fields/field";
import type { Inputs } from "../../core/fields/inputs";
import { numberInText } from "../../core/fields/numbers";
import { PRECISION, RUNS } from "../../core/fields/run";
import { isBlankGiven, type Given, type Source } from "../../core/fields/source";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure, type Problem } from "../../core/messages/problem";
import { nameKey, nearestName } from "../../core/names";
import { cellAt, textOf } from "../../tables/cells";
import { canBeColumn } from "../../tables/headers";
import { columnHeadedAs, columnNamed, dataColumnsOf, type Table, type TableColumn } from "../../tables/table";
import type { BoundTable, BoundTables, TableFamily } from "../family/family";
import { badInput } from "./problems";
import type { Knob } from "./subject";

export type Bound = Pick<BoundTable, "table" | "binding" | "ids">;

const OWN_NAME = numberField("", { en: "", zh: "" }, { min: -Infinity });

/** Before a dot, it stands for every row, unless one has that id. */
export const ALL = "all";
export const EVERY_ROW = { en: "Every row", zh: "所有行" };

export function meansAll(id: string): boolean {
  return [ALL, "全部", "所有"].includes(nameKey(id));
}

export function numberIn(given: Given | undefined, field?: NumberField): number | undefined {
  if (typeof given === "string") return numberInText(given, field?.quantity ?? "seconds")?.value;
  return typeof given === "number" ? given : undefined;
}

export function fieldOf(knob: Knob): NumberField | string {
  return knob.at?.field ?? knob;
}

export function isOfOwnRow({ at }: Knob): boolean {
  return !at?.isSetting && !at?.rows;
}

export function ownKnob(name: string, isSetting = false): Knob {
  return { ...OWN_NAME, name, label: { en: name, zh: name }, at: { field: name, isSetting } };
}

function holdsNumbers(source: Source): boolean {
  return Array.from({ length: source.rows }).some((_, row) => numberIn(source.at(row, 0)) !== undefined);
}

function isOfRows(field: Field | undefined): field is NumberField {
  return field?.kind === "number" && canBeColumn(field);
}

/** The names of the designer's own settings that are numbers. */
export function ownSettingsOf(inputs: Inputs): string[] {
  const variables = inputs.knownNames().flatMap((name) => inputs.variable(nameKey(name)) ?? []);
  return variables.filter(({ isColumn, source }) => !isColumn && holdsNumbers(source)).map(({ name }) => name);
}

/** A column that has a field's alias for a header, but is added to the field, mapped by a formula or not read at all. */
function isColumnApart({ table, binding }: Bound, name: string, field: Field): boolean {
  const column = name.trim().toLowerCase() === field.name ? undefined : columnNamed(table, name);
  const choice = binding.readings.find(({ target }) => target === field.name)?.choice;
  return !!column && !(choice && "column" in choice && choice.column === column.header);
}

/** A field of a table's rows, or a column or setting of numbers that formulas may read. */
export function knobOfRows(bound: Bound, name: string): Knob | undefined {
  const { inputs } = bound.binding;
  const [field, variable] = [inputs.vocabulary.find(name), inputs.variable(nameKey(name))];
  if (isOfRows(field) && !(variable && holdsNumbers(variable.source) && isColumnApart(bound, name, field)))
    return field;
  return variable && holdsNumbers(variable.source) ? ownKnob(variable.name) : undefined;
}

/** A table's fields, and then its other columns of numbers. */
export function knobsOfRows(bound: Bound): Knob[] {
  const { inputs, readings } = bound.binding;
  const taken = readings.flatMap(({ target, field, choice }) =>
    "column" in choice && target === field.name ? choice.column : [],
  );
  const own = dataColumnsOf(bound.table)
    .filter((column) => column !== bound.ids.column && !taken.includes(column.header))
    .flatMap(({ header }) => knobOfRows(bound, header) ?? []);
  return [...new Set([...inputs.vocabulary.fields.filter(isOfRows), ...own])];
}

export function notTunable(name: string, known: readonly Knob[]): Problem {
  const names = known.map((knob) => knob.name);
  return badInput("notTunable", { name: excerpt(name), nearest: nearestName(name, names) ?? "" });
}

/** The rows of a table that bear one name. */
export interface Owner {
  readonly id: string;
  readonly table: string;
  readonly positions: number[];
  readonly isEveryRow?: boolean;
  /** It is a row's own name, as a choice's is, and not that of a group of rows. */
  readonly isRowName?: boolean;
}

/** A name that is written once above several rows, as a story's node is, holds for them all. */
function ownersIn(name: string, { grid, rows }: Table, column: TableColumn | undefined, fillsDown: boolean): Owner[] {
  const owners = new Map<string, Owner>();
  let id = "";
  for (const [position, row] of rows.entries()) {
    id = (column ? textOf(cellAt(grid, row, column.column)).trim() : "") || (fillsDown ? id : "");
    const owner = owners.get(nameKey(id)) ?? { id, table: name, positions: [] };
    owner.positions.push(position);
    if (id !== "") owners.set(nameKey(id), owner);
  }
  return [...owners.values()];
}

/** The knobs of a family with tables. */
export class TableKnobs {
  constructor(
    private readonly family: TableFamily,
    private readonly bound: BoundTables,
    private readonly model: unknown,
  ) {}

  /**
   * Rows that can be named before a dot, or only those that have a knob. The main table's come last, so that
   * `burn.duration` is first a status's.
   */
  owners(withKnobs = false): Owner[] {
    const { family, bound } = this;
    const tables = [...Object.values(bound.tables).filter((each) => each !== bound.main), bound.main];
    return tables.flatMap((each) => {
      const { name, table, ids, binding } = each;
      const [hasNoIds = false, rowName] = [family.tables[name]?.hasNoIds, family.tuning?.rowName];
      const named = hasNoIds && rowName ? columnHeadedAs(table, rowName.name, binding.inputs.vocabulary) : undefined;
      const declared = each === bound.main ? family.tuning?.namedRows?.(this.model) : undefined;
      const owners = declared?.map((rows) => ({ ...rows, table: name })) ?? [
        ...ownersIn(name, table, ids.column, hasNoIds),
        ...ownersIn(name, table, named, false).map((owner) => ({ ...owner, isRowName: true })),
      ];
      const knobs = withKnobs ? this.knobsOf(each) : undefined;
      return owners.filter((owner) => knobs?.some((knob) => this.placed(knob, each, owner)) ?? true);
    });
  }

  /** The owner that stands for all of the main table's rows, unless a row has its name or they have no ids. */
  everyRow(): Owner[] {
    const {
      name: table,
      table: { rows },
    } = this.bound.main;
    const isFree = !this.family.tables[table]?.hasNoIds && !this.owners().some(({ id }) => nameKey(id) === ALL);
    return isFree ? [{ id: ALL, table, positions: [...rows.keys()], isEveryRow: true }] : [];
  }

  /** Those of a named row, or else those that need no name: the subject's own, and the settings. */
  list(owner?: Owner): Knob[] {
    if (owner?.isEveryRow) return knobsOfRows(this.bound.main).map(({ name }) => this.ofAll(name));
    const table = owner ? this.bound.tables[owner.table] : this.bound.main;
    const ofRows = table ? this.knobsOf(table).flatMap((knob) => this.placed(knob, table, owner) ?? []) : [];
    return owner ? ofRows : [...ofRows, ...this.settings()];
  }

  usual(): Knob[] {
    const { family, bound } = this;
    const isGiven = (knob: Knob): boolean =>
      typeof fieldOf(knob) === "string" || bound.main.binding.inputs.layersOf(knob.name).length > 0;
    return family.tuning?.usualFields?.map(({ name }) => this.find(name)) ?? this.list().filter(isGiven);
  }

  /** The main table's columns of the designer's own that some formula reads, such as strength. */
  ownStats(): Knob[] {
    const unread = this.bound.main.binding.unread().map(nameKey);
    return this.list().filter((knob) => knob.at && isOfOwnRow(knob) && !unread.includes(nameKey(knob.name)));
  }

  /** Refuses a field of the subjects that could change nothing. */
  named(name: string): Knob {
    const knob = this.find(name);
    const [field, { table = this.bound.main.name } = {}] = [fieldOf(knob), knob.at?.rows];
    const isOfMain = typeof field !== "string" && table === this.bound.main.name;
    const id = isOfMain ? this.family.tuning?.replacedIn?.(field, this.model) : this.shadowOf(knob);
    if (id === undefined) return knob;
    throw badInput("fieldReplaced", {
      name: excerpt(name),
      example: `${excerpt(id)}.${name.slice(name.lastIndexOf(".") + 1)}`,
    });
  }

  /** The id of a row of another table, if its column hides a setting of the designer's own that nothing else reads. */
  private shadowOf({ at }: Knob): string | undefined {
    if (!at?.isSetting || typeof at.field !== "string") return undefined;
    const [key, tables] = [nameKey(at.field), Object.values(this.bound.tables)];
    const hiding = tables.find(({ binding }) => binding.inputs.column(key));
    const isUnread = ({ binding: { inputs } }: BoundTable): boolean =>
      !!inputs.column(key) || isFailure(attempt(() => inputs.refuseUnknownNames((other) => other !== key)));
    if (hiding === this.bound.main || !hiding || !tables.every(isUnread)) return undefined;
    return this.owners().find(({ table }) => table === hiding.name)?.id;
  }

  private find(name: string): Knob {
    const { family, bound } = this;
    const dot = name.lastIndexOf(".");
    const [field, ofRows] = [family.vocabulary.find(name), this.ofRows(bound.main, name)];
    const setting = this.settings().find((knob) => fieldOf(knob) === field || nameKey(knob.name) === nameKey(name));
    const plain = ofRows ?? setting;
    if (plain) return plain;
    if (dot <= 0) throw notTunable(name, this.list());

    const [id, rest] = [name.slice(0, dot), name.slice(dot + 1)];
    const owners = this.owners().filter((owner) => nameKey(owner.id) === nameKey(id));
    if (!owners[0] && meansAll(id)) return this.ofAll(rest);
    if (!owners[0]) throw badInput("noRowToTune", { id: excerpt(id) });
    const knobs = owners.flatMap((owner) => this.ofRows(bound.tables[owner.table], rest, owner) ?? []);
    // An effect and the status that it applies often share an id, and either may have a duration.
    const knob = knobs.find((each) => this.isFilled(each)) ?? knobs[0];
    if (knob) return knob;
    const table = bound.tables[owners[0].table] ?? bound.main;
    throw knobOfRows(table, rest)
      ? badInput("blankNotTuned", { name: excerpt(name) })
      : notTunable(rest, knobsOfRows(table));
  }

  private isFilled(knob: Knob): boolean {
    const [field, { table = "", positions = [] } = {}] = [fieldOf(knob), knob.at?.rows];
    const inputs = this.bound.tables[table]?.binding.inputs;
    const source =
      typeof field === "string"
        ? inputs?.column(nameKey(field))?.source
        : inputs?.layersOf(field.name).find(({ tier }) => tier !== "setting")?.source;
    return positions.some((row) => !!source?.at(row, 0));
  }

  /** In every row of the main table at once: in its column, or else in the setting that stands for each row. */
  private ofAll(name: string): Knob {
    const {
      name: table,
      binding,
      table: { rows },
    } = this.bound.main;
    const knob = this.find(name);
    if (!isOfOwnRow(knob)) return { ...knob, name: `${ALL}.${knob.name}` };
    const field = fieldOf(knob);
    const isInRows =
      typeof field === "string" || binding.inputs.layersOf(field.name).some(({ tier }) => tier !== "setting");
    const at = { field, isSetting: !isInRows, rows: { table, positions: [...rows.keys()], id: ALL } };
    const label = { en: `${EVERY_ROW.en}: ${knob.label.en}`, zh: `${EVERY_ROW.zh}：${knob.label.zh}` };
    return { ...knob, at, label, name: `${ALL}.${knob.name}` };
  }

  /** The columns whose blanks stand for a number, which may therefore hold none. */
  private withBlanks({ binding }: BoundTable): Knob[] {
    return binding.readings.flatMap(({ target, choice }) => {
      const blank = this.family.tuning?.blanks?.[target];
      if (blank === undefined || !("column" in choice)) return [];
      return { ...ownKnob(choice.column), at: { field: choice.column, blank } };
    });
  }

  private knobsOf(table: BoundTable): Knob[] {
    const filled = knobsOfRows(table);
    return [...filled, ...this.withBlanks(table).filter(({ name }) => !filled.some((knob) => knob.name === name))];
  }

  private ofRows(table: BoundTable | undefined, name: string, owner?: Owner): Knob | undefined {
    const isNamed = (knob: Knob): boolean => nameKey(knob.name) === nameKey(name);
    const knob = table && (knobOfRows(table, name) ?? this.withBlanks(table).find(isNamed));
    return knob && (!knob.at || table.binding.inputs.column(nameKey(name)))
      ? this.placed(knob, table, owner)
      : undefined;
  }

  /** Where rows have no ids, no subject has a row, and a column changes wherever it is filled. */
  private placed(knob: Knob, bound: BoundTable, owner?: Owner): Knob | undefined {
    const [table, { binding }, { rows }] = [bound.name, bound, bound.table];
    const hasNoIds = this.family.tables[table]?.hasNoIds;
    if (!owner && (!hasNoIds || this.family.tuning?.hasSubjectRows)) return knob;
    const column = hasNoIds && knob.at ? binding.inputs.column(nameKey(knob.name))?.source : undefined;
    const isSame = ({ name }: Knob): boolean => binding.inputs.column(nameKey(name))?.source.at === column?.at;
    const blank = owner?.isRowName ? this.withBlanks(bound).find(isSame)?.at?.blank : undefined;
    const positions = (owner?.positions ?? [...rows.keys()]).filter(
      (row) => !column || blank !== undefined || !isBlankGiven(column.at(row, 0)),
    );
    const at = { field: fieldOf(knob), blank, rows: { table, positions, id: owner?.id } };
    if (positions.length === 0) return undefined;
    if (!owner) return { ...knob, at };
    const label = { en: `${owner.id}: ${knob.label.en}`, zh: `${owner.id}：${knob.label.zh}` };
    return { ...knob, at, label, name: `${owner.id}.${knob.name}` };
  }

  private settings(): Knob[] {
    const { family, bound, model } = this;
    const { inputs } = bound.main.binding;
    const fields = family.vocabulary.fields
      .filter((field): field is NumberField => field.kind === "number" && field !== RUNS && field !== PRECISION)
      .filter(({ name }) => !isOfRows(inputs.vocabulary.named(name)));
    const held = (family.tuning?.settingsIn?.(model) ?? []).filter(([, value]) => numberIn(value) !== undefined);
    const own = [...held.map(([name]) => name), ...ownSettingsOf(inputs)].filter(
      (name) => !family.vocabulary.find(name.replace(/^add\./i, "")),
    );
    return [
      ...fields.map((field) => ({ ...field, at: { field, isSetting: true } })),
      ...new Map(own.map((name) => [nameKey(name), ownKnob(name, true)])).values(),
    ];
  }
}
