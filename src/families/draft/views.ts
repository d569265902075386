import { phraseOf } from "../../core/messages/phrase";
import type { Failure } from "../../core/messages/problem";
import type { View } from "../../runtime/family/family";
import type { Row } from "../../runtime/functions/declaration";
import { ID_COLUMN, resultColumns, type ResultHeader } from "../../tables/result-columns";
import { itemFigures, type DraftRuns } from "./engine/figures";
import { logOf, type LogLine } from "./engine/log";
import { itemAt } from "./engine/model";
import { oddsOf } from "./engine/odds";
import { missingFigure } from "./problems";
import { AGAINST_PURE_RANDOM, type DraftResult, type Pair } from "./simulate";
import type { DraftModel } from "./tables";
import { DRAFT_PANE_TEXTS as TEXTS } from "./texts";

/** A row an item, in the pool's own order. */
export function itemRows(outcome: DraftRuns): Row[] {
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

export const ITEMS: View<DraftModel, DraftResult> = {
  of: AGAINST_PURE_RANDOM,
  title: TEXTS.items,
  columns: resultColumns({
    id: "编号",
    offer_rate: ["出现率", "share"],
    offer_err: ["出现率误差", "share"],
    pick_rate: ["选取率", "share"],
    pick_err: ["选取率误差", "share"],
    seen: ["遇见率", "share"],
    seen_err: ["遇见率误差", "share"],
    first: ["首次出现", "amount"],
    first_err: ["首次出现误差", "amount"],
  }),
  further: resultColumns({
    held: ["持有率", "share"],
    held_err: ["持有率误差", "share"],
    completed: ["凑齐率", "share"],
    completed_err: ["凑齐率误差", "share"],
  }),
  rows: ({ outcome }) => itemRows(outcome),
  alongside: ["figures"],
  top: 13,
};

const PAIR_COLUMNS: readonly ResultHeader[] = [
  { name: "own", ...TEXTS.own, unit: "share" },
  { name: "pure", ...TEXTS.pure, unit: "share" },
  { name: "own_err", ...TEXTS.ownError, unit: "share" },
  { name: "pure_err", ...TEXTS.pureError, unit: "share" },
];

function pairRow({ own, pure }: Pair): Row {
  return { own: own?.mean, pure: pure?.mean, own_err: own?.error, pure_err: pure?.error };
}

export const WHOLE_RUNS: View<DraftModel, DraftResult> = {
  of: AGAINST_PURE_RANDOM,
  title: TEXTS.results,
  columns: [{ name: "figure", ...TEXTS.figure }, ...PAIR_COLUMNS],
  rows: ({ figures }) =>
    figures.map(({ name, ...pair }) => ({ name, figure: phraseOf(TEXTS[name]), ...pairRow(pair) })),
  unitOf: ({ name }) => (name === "drought" ? "amount" : undefined),
  records: ({ figures }) => figures.map(({ name, ...pair }) => ({ figure: name, ...pairRow(pair) })),
  top: 3,
};

export const CURVE: View<DraftModel, DraftResult> = {
  of: AGAINST_PURE_RANDOM,
  title: TEXTS.curveTitle,
  columns: [{ name: "pick", ...TEXTS.pick, unit: "count" }, ...PAIR_COLUMNS],
  rows: ({ curve }) => curve.map((pair, index) => ({ pick: index + 1, ...pairRow(pair) })),
  top: 11,
  chart: { type: "line", series: 2 },
};

type Exact = Pick<DraftModel, "draft" | "moment">;

const WEIGHT_COLUMNS = resultColumns({ weight: ["权重", "amount"], share: ["单抽占比", "share"] });
const WHY = { name: "why", zh: "权重由来" };

export const ODDS: View<DraftModel, Exact> = {
  of: { run: (model) => Promise.resolve(model) },
  title: { en: "The next offer", zh: "下一次候选" },
  columns: [ID_COLUMN, ...WEIGHT_COLUMNS, { name: "offered", zh: "入选概率", unit: "share" }],
  further: [WHY],
  rows({ draft, moment }, columns) {
    const odds = oddsOf(draft, moment.pick ?? draft.rules.owned.length + 1, moment.reroll);
    return draft.pool.rowOrder.map((item) => {
      const { weight, share, offered, why } = odds[item] ?? {};
      return {
        id: itemAt(draft.pool, item).id,
        weight,
        share,
        offered,
        why: columns.includes(WHY.name) ? why?.() : undefined,
      };
    });
  },
};

const ROUTES: Record<LogLine["via"], string> = {
  guarantee: "保底",
  evolution: "进化",
  lock: "锁定",
  off_build: "流派外",
  draw: "抽取",
};
const ACTIONS: Record<LogLine["action"], string> = { taken: "选取", locked: "锁定", rerolled: "刷新", passed: "未选" };

export const LOG: View<DraftModel, Exact> = {
  of: { run: (model) => Promise.resolve(model), runsOf: () => 1 },
  title: { en: "One run", zh: "单局记录" },
  columns: [
    ...resultColumns({ pick: ["第几次选择", "count"], reroll: ["已刷新", "count"], id: "编号" }),
    ...WEIGHT_COLUMNS,
    ...resultColumns({ via: ["入选方式", ROUTES], action: ["玩家操作", ACTIONS] }),
    WHY,
  ],
  rows: ({ draft, moment }) =>
    logOf(draft, moment.run - 1).map((line) => ({ id: itemAt(draft.pool, line.item).id, ...line })),
};
