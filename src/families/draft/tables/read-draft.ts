import { DRAFT } from "../engine/fields";
import type { Draft } from "../engine/model";
import { readPool, type ItemId } from "../engine/read-pool";
import { readRules } from "../engine/read-rules";
import { SEED } from "../../../core/fields/run";
import { Values } from "../../../core/fields/values";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { PITY } from "../../luck/engine/fields";
import { badInput } from "../engine/problems";
import { bind, placeIn, refuseQuestions, type Binding, type BindRequest } from "../../../tables/bind";
import { cellAt, isBlank, isCellError, type Grid } from "../../../tables/cells";
import { idColumnOf, mapsId } from "../../../tables/id-column";
import { beginsWithNames } from "../../../tables/layout/turned";
import { findTableOr, type Table, type TableHints } from "../../../tables/table";

export interface DraftRequest extends Omit<BindRequest, "vocabulary" | "table"> {
  readonly table: Table;
  /** `DRAFT`, or that with more fields. Each setting must be a single value. */
  readonly vocabulary?: Vocabulary;
}

export interface BoundDraft {
  readonly draft: Draft;
  readonly binding: Binding;
  /** For the settings that are no part of the draft itself. */
  readonly values: Values;
}

export function findPool(grid: Grid, hints?: TableHints): Table {
  return findTableOr(() => badInput("draftNoPool"), grid, DRAFT, { ...hints, turned: beginsWithNames(grid, DRAFT) });
}

function idsOf({ table, settings }: DraftRequest): ItemId[] {
  const column = idColumnOf(table, settings)?.column;
  if (column === undefined || table.rows.length === 0) throw badInput("draftNoPool");
  return table.rows.map((row) => {
    const [cell, place] = [cellAt(table.grid, row, column), placeIn(table.grid, row, column)];
    if (isCellError(cell)) throw badInput("holdsError", { subject: place, error: cell.error });
    if (isBlank(cell)) throw badInput("draftNoId", { place });
    return { id: typeof cell === "number" ? cell : String(cell).trim(), place };
  });
}

export function bindPool({ vocabulary = DRAFT, settings, ...request }: DraftRequest): Binding {
  return bind({ ...request, vocabulary, settings: settings.filter((setting) => !mapsId(setting)) });
}

/** Throws a `Problem` for the first thing that is wrong with the pool or the settings. */
export function readDraft(request: DraftRequest): BoundDraft {
  const binding = bindPool(request);
  refuseQuestions(binding);
  const values = new Values(binding.inputs);
  const pool = readPool(values, idsOf(request));
  // Other functions know `pity`, so it would pass as theirs, and a designer who means a guarantee would get none.
  const formulas = [...pool.settings, ...pool.items.flatMap(({ when, boost }) => [when, boost])];
  const isPityRead = formulas.some((formula) => formula?.names.includes(PITY.name));
  if (binding.inputs.variable(PITY.name)?.isColumn === false && !isPityRead) throw badInput("draftPity");
  // A setting that reads a column then means the same whatever the order of the rows.
  values.moveTo(pool.rowOrder.indexOf(0));
  return { draft: { pool, rules: readRules(values, pool), seed: values.text(SEED) ?? "" }, binding, values };
}
