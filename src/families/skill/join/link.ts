import type { Field } from "../../../core/fields/field";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { attempt, isFailure, Problem, type Failure } from "../../../core/messages/problem";
import { resolve } from "../../../runtime/batches/mapping";
import type { Question, Reading } from "../../../tables/binding/mapping";
import type { Grid } from "../../../tables/cells";
import { idKey } from "../../../tables/id-column";
import type { NamedSetting, Side } from "../../../tables/settings";
import { findTable, type Table } from "../../../tables/table";
import { Batch } from "../batch/prepare";
import type { Link } from "../batch/saved";
import { COMBAT } from "../engine/vocabulary";
import { badInput, phrase } from "../problems";

export const SIDES = ["attacker", "target"] as const satisfies readonly Side[];

export function sidePhrase(side: Side): Phrase {
  return phrase(side === "attacker" ? "attackerSide" : "targetSide");
}

/** The sheets that links and formulas name, as they now stand. */
export type LinkedGrids = ReadonlyMap<string, Grid>;

export function rowsBy(rows: readonly number[], keyOf: (row: number) => string): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const same = found.get(key);
    if (same) same.push(row);
    else found.set(key, [row]);
  }
  return found;
}

/** The table that one side comes from, with its columns bound. */
export class LinkedTable {
  readonly batch: Batch;
  /** Resolved against the table as it now stands. */
  readonly link: Link;
  readonly readings: readonly Reading[];
  readonly questions: readonly Question[];
  private readonly byId: ReadonlyMap<string, readonly number[]>;
  private readonly byName: ReadonlyMap<string, readonly number[]>;

  /** Throws a `Problem` if the sheet is missing or holds no table. */
  constructor(
    readonly side: Side,
    link: Link,
    grids: LinkedGrids,
    tables: readonly NamedSetting[] = [],
    neighbours: readonly Table[] = [],
  ) {
    const grid = grids.get(link.sheet);
    const table = grid?.cells[0] && attempt(() => findTable(grid, COMBAT));
    if (!table) throw badInput("linkedSheetGone", { side: sidePhrase(side), sheet: link.sheet });
    if (isFailure(table)) throw badInput("inLinkedSheet", { sheet: link.sheet, reason: table.phrase });
    const batch = new Batch({
      table,
      neighbours: neighbours.map((table) => ({ table, vocabulary: COMBAT })),
      settings: tables,
      mapping: link.mapping,
      settledHeaders: link.headers,
    });
    this.batch = batch;
    this.link = { ...link, ...resolve(table, link.mapping, batch.binding) };
    this.readings = batch.binding.readings.filter(({ field }) => this.takes(field));
    this.questions = batch.binding.questions.filter(({ field }) => !field || this.takes(field));
    this.byId = rowsBy(table.rows, (row) => idKey(batch.idOf(row)));
    this.byName = rowsBy(table.rows, (row) => idKey(batch.titleOf(row)));
  }

  takes({ group }: Field): boolean {
    return (group === "target") === (this.side === "target");
  }

  /** The row that has an id, or failing that a name. */
  rowNamed(id: string): number | Failure {
    const [row, twin] = this.byId.get(idKey(id)) ?? this.byName.get(idKey(id)) ?? [];
    const { sheet } = this.link;
    if (row === undefined) return { kind: "#VALUE!", phrase: phrase("noRowWithId", { id: excerpt(id), sheet }) };
    if (twin === undefined) return row;
    return { kind: "#VALUE!", phrase: phrase("twoRowsWithId", { id: excerpt(id), sheet, rows: [row + 1, twin + 1] }) };
  }

  /** The rows that were picked. Throws a `Problem` for one that is gone. */
  pickedRows(): readonly number[] {
    const { pick } = this.link;
    if (pick === "all") return this.batch.table.rows;
    return ("ids" in pick ? pick.ids : []).map((id) => {
      const row = this.rowNamed(id);
      if (isFailure(row)) throw new Problem(row);
      return row;
    });
  }
}
