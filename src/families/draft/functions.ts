import { Inputs } from "../../core/fields/inputs";
import { STAT } from "../../core/fields/run";
import { constantSource } from "../../core/fields/source";
import { failureOf } from "../../core/messages/problem";
import { readSampling } from "../../core/stats/sampling";
import { bindTables, findTables, readModel } from "../../runtime/family/bind-tables";
import type { Reader } from "../../runtime/family/family";
import { parametersOf } from "../../runtime/family/functions";
import { columnsOf } from "../../runtime/family/results";
import { asOneList, sourceOf } from "../../runtime/functions/arguments/ranges";
import { askedStat, percentNamed } from "../../runtime/functions/asked-stat";
import type { Declaration, Element, Figures, Runtime, TableCall } from "../../runtime/functions/declaration";
import { mapPaced } from "../../runtime/workers/map-paced";
import { NO_CELLS } from "../../tables/cells";
import { isEmpty } from "../../tables/layout/row-kinds";
import { asNamedSettings } from "../../tables/settings";
import { BY, DRAFT, LIST_FIELDS, OWNED, PICK, REROLL, RUN } from "./engine/fields";
import { completionBy, droughtPercentile, FIGURES, type FigureName, type DraftRuns } from "./engine/figures";
import { badInput, noAnswer } from "./problems";
import { simulateDraft, type Measure } from "./simulate";
import { DRAFT_READER, POOL, readDraft, readMoment } from "./tables";
import { itemRows, ITEMS, LOG, ODDS } from "./views";

type ReadDraft = ReturnType<typeof readDraft>;

interface Drafts {
  readonly rows: number;
  readonly columns: number;
  at(row: number, column: number): ReadDraft;
}

/** Ranges among a call's settings give a draft for each of their elements. */
function draftsOf({ ranges: { pool = NO_CELLS, owned }, settings: given, values }: TableCall): Drafts {
  const { vocabulary, blanksArriveAsZero } = values.inputs;
  const reader: Reader<ReadDraft> = {
    vocabulary,
    tables: { pool: { ...POOL, vocabulary } },
    read: ({ main }) => readDraft(main),
  };
  // No rule is a column of the pool, so a row of headers over a row of values can only mean settings.
  const named = asNamedSettings(given);
  if (owned?.cells.some((row) => !row.every(isEmpty))) named.push({ name: OWNED.name, source: sourceOf(owned) });
  const settings = named.map(({ name, source }) => {
    const isList = LIST_FIELDS.some((field) => field === vocabulary.find(name));
    return { name, source: isList ? asOneList(source) : source };
  });
  const inputs = new Inputs(vocabulary);
  for (const { name, source } of settings) inputs.set(name, source);
  const [shape, found] = [inputs.shape(), findTables(reader, { pool: { grid: pool } }, [])];
  return {
    ...shape,
    at(row, column) {
      const own = settings.map(({ name, source: { place, ...source } }) => ({
        name,
        source: {
          ...constantSource(source.at(row, column)),
          table: source.table,
          place: place && (() => place(row, column)),
        },
      }));
      return readModel(reader, bindTables(reader, found, own, blanksArriveAsZero)).model;
    },
  };
}

function draftOf(call: TableCall): ReadDraft {
  const { rows, columns, ...drafts } = draftsOf(call);
  if (rows * columns > 1) throw badInput("singleValuesOnly", { rows, columns });
  return drafts.at(0, 0);
}

/** Each element reads the whole pool again. */
const MOST_FIGURES = 2000;
const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

interface Stat {
  readonly measure?: Measure;
  readonly read: (outcome: DraftRuns) => number;
}

function statOf({ draft, values }: ReadDraft): Stat {
  const [{ name: key, notAmong }, by, { picks }] = [askedStat(values), values.optional(BY), draft.rules];
  if (by !== undefined && by > picks) throw badInput("draftByAfterEnd", { subject: values.subject(BY), by, picks });
  const name = FIGURE_NAMES.find((figure) => key === figure || key === `${figure}_err`);
  if (name) {
    const measure = name === "completion" ? (outcome: DraftRuns) => completionBy(outcome, by) : FIGURES[name];
    return { measure, read: (outcome) => measure(outcome)[key === name ? "mean" : "error"] };
  }
  if (key === "runs") return { read: ({ tally }) => tally.runs };
  const percent = key === "drought_max" ? 100 : percentNamed(key, "drought_");
  if (percent !== undefined)
    return { measure: FIGURES.drought, read: (outcome) => droughtPercentile(outcome, percent) };
  const choices = [...FIGURE_NAMES.flatMap((each) => [each, `${each}_err`]), "drought_max", "drought_p0…p100", "runs"];
  throw notAmong(choices);
}

async function figuresOf(drafts: Drafts, runtime: Runtime): Promise<Figures> {
  const { rows, columns } = drafts;
  if (rows * columns > MOST_FIGURES) throw badInput("spillTooLarge", { rows, columns, limit: MOST_FIGURES });
  const figureAt = async (index: number): Promise<Element> => {
    const bound = drafts.at(Math.floor(index / columns), index % columns);
    const { measure, read } = statOf(bound);
    const figure = read(await simulateDraft(bound.draft, readSampling(bound.values), runtime, measure));
    if (Number.isNaN(figure)) throw noAnswer("draftOneRun");
    return figure;
  };
  const indices = new Array<undefined>(rows * columns).keys();
  const all = await mapPaced(indices, (index) => figureAt(index).catch(failureOf), runtime.signal);
  return { figures: Array.from({ length: rows }, (_, row) => all.slice(row * columns, (row + 1) * columns)) };
}

const POOL_PARAMETERS = parametersOf(DRAFT_READER);

export const DRAFT_FUNCTIONS: readonly Declaration[] = [
  {
    kind: "table",
    name: "DRAFT.ODDS",
    slow: true,
    help: {
      en: "For a roguelike draft: each item's weight, its share of one draw, and its exact chance of being in the next offer.",
      zh: "肉鸽选卡：每件道具的权重、单抽占比，以及出现在下一次候选中的精确概率。",
    },
    parameters: [
      ...POOL_PARAMETERS,
      {
        name: "owned",
        holds: "list",
        optional: true,
        help: {
          en: 'The ids of the items that the player already holds, as a range or a list such as "bow, oil".',
          zh: "玩家已持有道具的编号：区域，或用逗号分隔的列表。",
        },
      },
    ],
    vocabulary: DRAFT.with([PICK, REROLL]),
    ...columnsOf(ODDS),
    example: {
      formula: '=DRAFT.ODDS({"id","tags";"torch","fire";"oil","fire";"bow","arrow";"net","trap"}, "oil")',
      column: "share",
      gives: 0.3,
    },
    body(call) {
      const { draft, values } = draftOf(call);
      return ODDS.rows({ draft, moment: readMoment(values) }, call.columns);
    },
  },
  {
    kind: "simulatedTable",
    name: "DRAFT.SIM",
    help: {
      en: 'Simulates draft runs: how often each item is offered and picked. "stat","completion" gives how often a "build" is completed.',
      zh: '模拟多局肉鸽选卡，给出每件道具的出现率与选取率。加上 "stat","completion" 可得 "build" 所指构筑的成型率。',
    },
    parameters: POOL_PARAMETERS,
    vocabulary: DRAFT.with([STAT, BY]),
    ...columnsOf(ITEMS),
    example: {
      formula: '=DRAFT.SIM({"id";"bow";"oil";"net";"gold"}, "offer=1; picks=2; build=bow; stat=completion")',
      gives: 0.4375,
      within: 0.02,
    },
    async body(call, runtime) {
      if (call.values.text(STAT) !== undefined) return figuresOf(draftsOf(call), runtime);
      const { draft, values } = draftOf(call);
      return itemRows(await simulateDraft(draft, readSampling(values), runtime));
    },
  },
  {
    kind: "table",
    name: "DRAFT.LOG",
    slow: true,
    help: {
      en: 'Lists one draft run\'s offers and picks, with the reason for each weight. Add "run",2 to see another run.',
      zh: '列出一局肉鸽选卡的每次候选与选择，以及每个权重的由来。加上 "run",2 可查看另一局。',
    },
    parameters: POOL_PARAMETERS,
    vocabulary: DRAFT.with([RUN]),
    ...columnsOf(LOG),
    example: {
      formula:
        '=DRAFT.LOG({"id","kind";"bow","tower";"oil","buff";"net","trap";"gold","buff"}, "guarantee", "tower:1")',
      column: "via",
      gives: "guarantee",
    },
    body(call) {
      const { draft, values } = draftOf(call);
      return LOG.rows({ draft, moment: readMoment(values) }, call.columns);
    },
  },
];
