import { refuseLikelyPercent, withinBounds } from "../../../../core/fields/bounds";
import type { ChoiceField, Field, NumberField } from "../../../../core/fields/field";
import { choiceIn, wordIn } from "../../../../core/fields/layer-reader";
import { numberInText, refuseMistypedNumber, refuseOdds } from "../../../../core/fields/numbers";
import { constantSource, isBlankGiven, nameInPlace, type Source } from "../../../../core/fields/source";
import { excerpt, type Param, type Phrase } from "../../../../core/messages/phrase";
import { Problem } from "../../../../core/messages/problem";
import { compareText, nameKey, nearestName, splitList } from "../../../../core/names";
import type { Entry, FightRow, TableName } from "../model";
import { badInput, phrase } from "../problems";

const TABLE_PHRASES = {
  units: "unitsTable",
  skills: "skillsTable",
  effects: "effectsTable",
  statuses: "statusesTable",
} as const;

export function tablePhrase(table: TableName): Phrase {
  return phrase(TABLE_PHRASES[table]);
}

export function placeOfRow(table: TableName, id: string, cell: Param | undefined): Param {
  const row = phrase("rowOfTable", { table: tablePhrase(table), id: excerpt(id) });
  return cell === undefined ? row : [row, cell];
}

export function sourceOfEntry({ value, place, table }: Entry): Source {
  return { ...constantSource(value), table, ...(place !== undefined && { place: () => place }) };
}

const ROWS = new WeakMap<FightRow, Row>();

/** Reads a row's cells, and names them in messages by table, id and address. */
export class Row {
  readonly id: string;
  readonly fields: ReadonlyMap<string, Entry>;
  /** The user's own, by `nameKey`. */
  readonly columns: ReadonlyMap<string, Entry>;
  readonly key: string;
  /** Numbers within ids count as numbers. */
  readonly sortKey: string;
  readonly wave: number;
  readonly fault: Phrase | undefined;
  private readonly choices = new Map<Field, string | undefined>();

  /** A roster or a table of stages compiles thousands of matches from the same rows. */
  static of(table: TableName, data: FightRow): Row {
    let row = ROWS.get(data);
    if (row?.table !== table) ROWS.set(data, (row = new Row(table, data)));
    return row;
  }

  constructor(
    readonly table: TableName,
    private readonly data: FightRow,
  ) {
    const placed = (entry: Entry): Entry => ({ ...entry, place: placeOfRow(table, data.id, entry.place) });
    [this.id, this.key, this.wave, this.fault] = [data.id, nameKey(data.id), data.wave ?? 1, data.fault];
    this.sortKey = `${this.key.replace(/\d+/g, (digits) => digits.padStart(20, "0"))} ${data.id}`;
    this.fields = new Map(data.fields.map((entry) => [entry.name, placed(entry)]));
    this.columns = new Map(data.columns.map((entry) => [nameKey(entry.name), placed(entry)]));
  }

  get place(): Param {
    return placeOfRow(this.table, this.id, this.data.place);
  }

  placeOf({ name }: Pick<Field, "name">): Param {
    return this.fields.get(name)?.place ?? this.place;
  }

  subject(field: Pick<Field, "name">): Param {
    return nameInPlace(field.name, this.placeOf(field));
  }

  text(field: Field): string | undefined {
    const value = this.value(field);
    return value === 0 || isBlankGiven(value) ? undefined : String(value).trim();
  }

  choice<Choice extends string>(field: ChoiceField<Choice>, others: readonly string[] = []): Choice | undefined {
    if (this.choices.has(field)) return this.choices.get(field) as Choice | undefined;
    const text = this.text(field);
    const choice = text === undefined ? undefined : choiceIn(field, text.replace(/[\s-]+/g, "_"));
    if (text === undefined || choice !== undefined) {
      this.choices.set(field, choice);
      return choice;
    }
    const choices = [...field.choices, ...others];
    throw badInput("notAChoice", { subject: this.subject(field), text: excerpt(text), choices });
  }

  /** A number that has passed the field's checks, the text of a formula, or `undefined` if it is not given. */
  number(field: NumberField): number | string | undefined {
    if (!this.fields.has(field.name)) return undefined;
    const value = this.value(field);
    if (isBlankGiven(value)) return field.zero === "zero" ? 0 : undefined;
    const number =
      typeof value === "string" ? (wordIn(field, value) ?? numberInText(value, field.quantity)?.value) : Number(value);
    const subject = (): Param => this.subject(field);
    if (number === undefined) {
      refuseMistypedNumber(String(value), subject);
      if (field.quantity === "chance") refuseOdds(String(value), subject);
      return String(value);
    }
    if (number === 0 && field.zero === "unset") return undefined;
    refuseLikelyPercent(field, number, subject);
    return withinBounds(field, number, subject);
  }

  flag(field: NumberField): boolean {
    const value = this.number(field);
    if (typeof value !== "string") return value === 1;
    throw badInput("notAChoice", { subject: this.subject(field), text: excerpt(value), choices: ["TRUE", "FALSE"] });
  }

  private value(field: Field): number | string | boolean | null {
    const value = this.fields.get(field.name)?.value ?? null;
    if (typeof value !== "object" || value === null) return value;
    throw badInput("holdsError", { subject: this.subject(field), error: value.error });
  }
}

/** A table's rows by id, in the order of the ids, so that the order on the sheet changes nothing. */
export class Rows {
  private readonly byKey = new Map<string, Row>();
  private readonly faults = new Map<Row, Phrase>();

  constructor(
    readonly table: TableName,
    rows: readonly FightRow[],
  ) {
    for (const row of rows.map((data) => Row.of(table, data)).sort((a, b) => compareText(a.sortKey, b.sortKey))) {
      const twin = this.byKey.get(row.key);
      if (twin) this.faults.set(twin, phrase("idTwice", { one: twin.place, other: row.place }));
      else this.byKey.set(row.key, row);
      if (!twin && row.fault) this.faults.set(row, row.fault);
    }
  }

  get all(): Row[] {
    return [...this.byKey.values()];
  }

  find(id: string): Row | undefined {
    return this.byKey.get(id) ?? this.byKey.get(nameKey(id));
  }

  /** Those whose ids a cell lists. */
  listedIn(user: Row, field: Field): Row[] {
    return splitList(user.text(field) ?? "").map((id) => this.named(id, user.subject(field)));
  }

  /** `subject` is the cell that holds the id. Throws the row's own fault, now that it is used. */
  named(id: string, subject: Param): Row {
    const row = this.find(id);
    const fault = row && this.faults.get(row);
    if (fault) throw new Problem({ kind: "#VALUE!", phrase: fault });
    if (row) return row;
    const params = { subject, id: excerpt(id), table: tablePhrase(this.table) };
    const nearest = nearestName(
      id,
      this.all.map((each) => each.id),
    );
    throw nearest === undefined
      ? badInput("idWithoutTable", params)
      : badInput("danglingId", { ...params, nearest: excerpt(nearest) });
  }
}
