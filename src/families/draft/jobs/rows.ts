import { itemFigures, type Outcome } from "../engine/figures";
import { itemAt } from "../engine/model";
import type { Failure } from "../../../core/messages/problem";
import { missingFigure } from "../engine/problems";
import { ID_COLUMN } from "../../../tables/result-columns";

export const ITEM_COLUMNS = [
  ID_COLUMN,
  { name: "offer_rate", zh: "出现率" },
  { name: "offer_err", zh: "出现率误差" },
  { name: "pick_rate", zh: "选取率" },
  { name: "pick_err", zh: "选取率误差" },
  { name: "seen", zh: "遇见率" },
  { name: "seen_err", zh: "遇见率误差" },
  { name: "first", zh: "首次出现" },
  { name: "first_err", zh: "首次出现误差" },
] as const;

export const FURTHER_ITEM_COLUMNS = [
  { name: "held", zh: "持有率" },
  { name: "held_err", zh: "持有率误差" },
  { name: "completed", zh: "凑齐率" },
  { name: "completed_err", zh: "凑齐率误差" },
] as const;

type ColumnName = (typeof ITEM_COLUMNS | typeof FURTHER_ITEM_COLUMNS)[number]["name"];

export type ItemRow = Readonly<Record<ColumnName, string | number | Failure>>;

/** A row an item, in the pool's own order. */
export function itemRows(outcome: Outcome): ItemRow[] {
  const { pool } = outcome.draft;
  const { runs, items } = outcome.tally;
  return pool.rowOrder.map((item) => {
    const { offer, pick, seen, first, held, completed } = itemFigures(outcome, item);
    const { id, subject } = itemAt(pool, item);
    const known = (value: number, among: number): number | Failure => {
      if (!Number.isNaN(value)) return value;
      return among === 0 ? missingFigure("draftNeverSeen", { item: subject, runs }) : missingFigure("draftOneRun");
    };
    const sightings = items.seen[item] ?? 0;
    return {
      id,
      offer_rate: offer.mean,
      offer_err: known(offer.error, runs),
      pick_rate: pick.mean,
      pick_err: known(pick.error, runs),
      seen: seen.mean,
      seen_err: seen.error,
      first: known(first.mean, sightings),
      first_err: known(first.error, sightings),
      held: held.mean,
      held_err: held.error,
      completed: completed.mean,
      completed_err: completed.error,
    };
  });
}
