import { BY, DRAFT } from "../engine/fields";
import { completionBy, droughtPercentile, FIGURES, type FigureName, type Outcome } from "../engine/figures";
import { STAT } from "../../../core/fields/run";
import { readSampling } from "../../../core/stats/sampling";
import type { Estimate } from "../../../core/stats/summary";
import { FURTHER_ITEM_COLUMNS, ITEM_COLUMNS, itemRows } from "../jobs/rows";
import { simulateDraft } from "../jobs/simulate";
import { mapPaced } from "../../../runtime/workers/map-paced";
import { failureOf } from "../../../core/messages/problem";
import { badInput, noAnswer } from "../problems";
import type { BoundDraft } from "../tables/read-draft";
import { oneOf } from "../../../tables/result-columns";
import { askedStat, percentNamed } from "../../../runtime/functions/asked-stat";
import type { Element, Figures, Runtime, SimulatedTableDeclaration } from "../../../runtime/functions/declaration";
import { DraftCall, POOL } from "./call";

/** Each element reads the whole pool again. */
const MOST_FIGURES = 2000;
const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

interface Stat {
  readonly measure?: (outcome: Outcome) => Estimate;
  readonly read: (outcome: Outcome) => number;
}

function statOf({ draft, values }: BoundDraft): Stat {
  const [{ name: key, notAmong }, by, { picks }] = [askedStat(values), values.optional(BY), draft.rules];
  if (by !== undefined && by > picks) throw badInput("draftByAfterEnd", { subject: values.subject(BY), by, picks });
  const name = FIGURE_NAMES.find((figure) => key === figure || key === `${figure}_err`);
  if (name) {
    const measure = name === "completion" ? (outcome: Outcome) => completionBy(outcome, by) : FIGURES[name];
    return { measure, read: (outcome) => measure(outcome)[key === name ? "mean" : "error"] };
  }
  if (key === "runs") return { read: ({ tally }) => tally.runs };
  const percent = key === "drought_max" ? 100 : percentNamed(key, "drought_");
  if (percent !== undefined)
    return { measure: FIGURES.drought, read: (outcome) => droughtPercentile(outcome, percent) };
  const choices = [...FIGURE_NAMES.flatMap((each) => [each, `${each}_err`]), "drought_max", "drought_p0…p100", "runs"];
  throw notAmong(choices);
}

async function figuresOf(call: DraftCall, runtime: Runtime): Promise<Figures> {
  const { rows, columns } = call.shape;
  if (rows * columns > MOST_FIGURES) throw badInput("spillTooLarge", { rows, columns, limit: MOST_FIGURES });
  const figureAt = async (index: number): Promise<Element> => {
    const bound = call.at(Math.floor(index / columns), index % columns);
    const { measure, read } = statOf(bound);
    const figure = read(await simulateDraft(bound.draft, readSampling(bound.values), { ...runtime, measure }));
    if (Number.isNaN(figure)) throw noAnswer("draftOneRun");
    return figure;
  };
  const indices = new Array<undefined>(rows * columns).keys();
  const all = await mapPaced(indices, (index) => figureAt(index).catch(failureOf), runtime.signal);
  return { figures: Array.from({ length: rows }, (_, row) => all.slice(row * columns, (row + 1) * columns)) };
}

export const DRAFT_SIM: SimulatedTableDeclaration = {
  kind: "simulatedTable",
  name: "DRAFT.SIM",
  help: {
    en: 'Simulates draft runs: how often each item is offered and picked. "stat","completion" gives how often a "build" is completed.',
    zh: '模拟多局肉鸽选卡，给出每件道具的出现率与选取率。加上 "stat","completion" 可得 "build" 所指构筑的成型率。',
  },
  parameters: [POOL],
  vocabulary: DRAFT.with([STAT, BY]),
  columns: ITEM_COLUMNS,
  extraColumn: oneOf(FURTHER_ITEM_COLUMNS),
  example: {
    formula: '=DRAFT.SIM({"id";"bow";"oil";"net";"gold"}, "offer=1; picks=2; build=bow; stat=completion")',
    gives: 0.4375,
    within: 0.02,
  },
  async body(tableCall, runtime) {
    const call = new DraftCall(tableCall);
    if (tableCall.values.text(STAT) !== undefined) return figuresOf(call, runtime);
    const bound = call.single();
    return itemRows(await simulateDraft(bound.draft, readSampling(bound.values), runtime));
  },
};
