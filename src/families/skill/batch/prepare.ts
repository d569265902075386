import { HP } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import { namesIn } from "../../../core/fields/inputs";
import { previewOf } from "../../../core/fields/preview";
import { Values } from "../../../core/fields/values";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import type { Value } from "../../../core/formula/bound";
import { isOfValues } from "../../../core/formula/errors";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { isFailure, Problem, type Failure, attempt } from "../../../core/messages/problem";
import type { RowId } from "../../../runtime/tuning/subject";
import { bind, type Binding, type BindRequest } from "../../../tables/bind";
import { isCellError, textOf, dataAt } from "../../../tables/cells";
import { settingsOfTable } from "../../../tables/directives";
import { isNameHeader } from "../../../tables/headers";
import { type RowIds, rowIdsOf } from "../../../tables/id-column";
import { isEmpty } from "../../../tables/layout/row-kinds";
import { selectRows } from "../../../tables/select-rows";
import type { Table, TableColumn } from "../../../tables/table";
import { DPS_STATS, STATS, type Stat } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { badInput, says } from "../problems";
import { ownStatsQuestion } from "./own-stats";

export interface BatchRequest extends Omit<BindRequest, "vocabulary" | "table"> {
  readonly table: Table;
  /** `COMBAT`, or that with more fields. */
  readonly vocabulary?: Vocabulary;
  /** The headers of the columns in which each row names its own attacker or target. */
  readonly pairedBy?: readonly string[];
}

/** What a setting such as `map.skills.atk` calls the table. */
export const SKILL_ROWS = "skills";

function isSameInEveryRow({ code, params }: Phrase, given: string): boolean {
  if (code === "faultOf")
    return (
      params.formula === excerpt(given) &&
      !isOfValues(params.reason as Phrase) &&
      !says(params.reason as Phrase, "keyTwice")
    );
  return params.text === excerpt(given) || namesIn(given).length === 0;
}

/** A request for the table whose rows are simulated. Throws a `Problem` if its rows cannot be chosen. */
export function ofSkillRows(given: BatchRequest): BatchRequest {
  const request = { ...given, settings: settingsOfTable(SKILL_ROWS, given.settings), doubt: ownStatsQuestion };
  // A setting that has a value for each row cannot be read until the rows are known.
  const settings = request.settings.filter((each) => "name" in each && each.source.rows === 1);
  const table = selectRows({ vocabulary: COMBAT, ...request, settings });
  if (table.columns.some(({ numbered }) => numbered)) throw badInput("numberedSkillRows");
  return { ...request, table };
}

/** A table of skill rows, bound to its settings. Rows are the sheet's, from 0. */
export class Batch {
  readonly table: Table;
  readonly binding: Binding;
  private readonly values: Values;
  private readonly positions: ReadonlyMap<number, number>;
  readonly ids: RowIds;
  private readonly nameColumn: TableColumn | undefined;

  /** Throws a `Problem` for a setting that cannot be used. `binding` is the request's, if it was made and then edited. */
  constructor(
    readonly request: BatchRequest,
    binding?: Binding,
  ) {
    const { table, vocabulary = COMBAT } = request;
    this.table = table;
    this.binding = binding ?? bind({ ...request, vocabulary });
    this.values = new Values(this.binding.inputs);
    this.positions = new Map(table.rows.map((row, position) => [row, position]));
    this.ids = rowIdsOf(table, this.binding);
    this.nameColumn = table.columns.find(({ names }) => names.some(isNameHeader));
  }

  /** Those of DPS, and of time to kill if anything gives `hp`. */
  get usualStats(): readonly Stat[] {
    return this.values.isMentioned(HP) ? STATS : DPS_STATS;
  }

  /** Whether rows have names apart from their ids. */
  get hasNames(): boolean {
    return this.nameColumn !== undefined && this.nameColumn !== this.ids.column;
  }

  /** Throws a `Problem` for a setting or mapping that is wrong whatever the row: misspelt, out of bounds or unparsable. */
  refuseBadSettings(): void {
    const { inputs } = this.binding;
    inputs.refuseUnknownNames();
    for (const field of inputs.vocabulary.fields) {
      const [strongest] = inputs.layersOf(field.name);
      if (!strongest || strongest.tier === "row" || strongest.source.rows > 1) continue;
      const value = this.preview(this.table.rows[0] ?? 0, field);
      if (isFailure(value) && isSameInEveryRow(value.phrase, textOf(strongest.source.at(0, 0))))
        throw new Problem(value);
    }
  }

  has(row: number): boolean {
    return this.positions.has(row);
  }

  positionOf(row: number): number {
    return this.positions.get(row) ?? 0;
  }

  /** The reader, moved to a row. It moves again at the next call. */
  valuesAt(row: number): Values {
    return this.values.moveTo(this.positionOf(row));
  }

  /** What a field comes to in a row, for showing. Dice give their mean. */
  preview(row: number, field: Field): Value | Failure | undefined {
    return previewOf(this.valuesAt(row), field);
  }

  idOf(row: number): RowId {
    const position = this.positions.get(row);
    const cell = position === undefined ? null : attempt(() => this.ids.at(position));
    if (isFailure(cell)) return cell.kind;
    return isCellError(cell) ? cell.error : (cell ?? "");
  }

  /** The row's name if the table has a column of them, else its id. */
  titleOf(row: number): string {
    const name = this.nameColumn && dataAt(this.table.grid, row, this.nameColumn.column);
    return textOf(isEmpty(name) ? this.idOf(row) : name).trim();
  }
}
