import type { Field, NumberField } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { excerpt, type Param, type Phrase } from "../../core/messages/phrase";
import type { Problem } from "../../core/messages/problem";
import { compareText, nameKey, splitList } from "../../core/names";
import { atLeast } from "../../core/tolerance";
import { bindChances, chanceIn, plainSettings, requireColumns } from "../../runtime/family/chance-tables";
import type { BoundTable, BoundTables, Reader, TableShape } from "../../runtime/family/family";
import { holdsBlank, numberOrBlank, ZERO_OR_BLANK } from "../../runtime/family/zeros";
import { placeIn } from "../../tables/bind";
import { columnHeadedAs } from "../../tables/table";
import { BREAKS, TRIES, type Ladder, type Rung } from "./engine/climb";
import * as fields from "./engine/fields";
import { badInput, phrase } from "./engine/problems";
import { requireOneCurrency } from "./engine/protection";
import { askOfLadder } from "./questions";

const { LEVEL, SUCCESS, GREAT, BREAK, DROP, STEP, PITY, COST, BREAK_COST, BREAK_TO, PROTECT } = fields;
const { FROM, TO, PROTECTED, MEASURE, BUDGET, LADDER, UPGRADE, MOST_LEVELS } = fields;

export interface UpgradeModel {
  readonly ladder: Ladder;
  readonly from: number;
  readonly to: number;
  /** All that is counted. */
  readonly measures: readonly string[];
  /** Whether any column or setting gives the unnamed cost. It is counted even if none does. */
  readonly hasMainCost: boolean;
  /** The one that the charts and the budget are in. */
  readonly measure: string;
  readonly budget: number | undefined;
  /** Of the table's rows, in their order. */
  readonly levels: readonly number[];
}

const LADDER_TABLE: TableShape = {
  title: { en: "Ladder", zh: "强化表" },
  help: {
    en: "A row a level, under a header: level, success, and any of great, break, drop, step, pity, cost, break_cost, break_to, protect.",
    zh: "含表头的强化表，每级一行：强化等级、成功率，可选大成功率、损坏率、失败掉级、失败加成、保底次数、消耗、保护价格等。",
  },
  vocabulary: LADDER,
  hasNoIds: true,
  recognisedBy: [[LEVEL], [SUCCESS]],
  bind: (request) => bindChances(request, askOfLadder, [PROTECTED]),
};

interface LevelRow {
  readonly level: number;
  readonly position: number;
  readonly subject: Param;
}

function levelAt(values: Values, position: number): number {
  const level = values.moveTo(position).own(LEVEL) ?? 0;
  if (level <= 0 && holdsBlank(values, LEVEL, position))
    throw badInput("ladderNoLevel", { subject: values.subject(LEVEL) });
  return values.number(LEVEL);
}

/** By level, ascending. */
function rowsByLevel({ table }: BoundTable, levels: readonly number[]): Map<number, LevelRow> {
  const column = columnHeadedAs(table, LEVEL.name, LADDER)?.column ?? table.area.left;
  const rows = new Map<number, LevelRow>();
  for (const [position, level] of levels.entries()) {
    const subject = phrase("ladderRow", { level, place: placeIn(table.grid, table.rows[position] ?? 0, column) });
    const other = rows.get(level)?.subject;
    if (other !== undefined) throw badInput("ladderLevelTwice", { row: subject, other });
    rows.set(level, { level, position, subject });
  }
  return new Map([...rows].sort(([a], [b]) => a - b));
}

function missingLevel(rows: ReadonlyMap<number, LevelRow>, level: number): Problem {
  const all = [...rows.values()];
  const before = all.findLast((row) => row.level < level);
  return before
    ? badInput("ladderLacksLevel", { level: before.level + 1, row: before.subject })
    : badInput("ladderStartsLater", { level, row: all[0]?.subject ?? "" });
}

/** Many tables end with a row for the top level itself, from which no try leads on. */
function topLevelOf(rows: readonly LevelRow[], values: Values): number {
  const { level = 0, position = 0 } = rows.at(-1) ?? {};
  const leadsOn = [SUCCESS, GREAT, STEP, PITY].some((field) => values.moveTo(position).optional(field));
  return leadsOn || rows.length === 1 ? level + 1 : level;
}

/** `fallsTo` and `breaksTo` are still levels. */
function readRung(values: Values, row: LevelRow, first: number, costs: readonly NumberField[]): Rung {
  const { level, subject, position } = row;
  const [success, great, breaks] = [chanceIn(values, SUCCESS), chanceIn(values, GREAT), chanceIn(values, BREAK)];
  const total = success + great + breaks;
  if (!atLeast(1, total)) throw badInput("ladderOverWhole", { row: subject, percent: 100 * total });
  const given = breaks > 0 ? numberOrBlank(values, BREAK_TO, position, false) : level;
  // If the ladder starts at 0, a blank means the same. If not, the 0 is refused.
  const breaksTo = given === ZERO_OR_BLANK ? 0 : (given ?? first);
  if (breaksTo < first || breaksTo > level) {
    throw badInput("ladderBreaksUp", { subject: values.subject(BREAK_TO), to: breaksTo, level, first });
  }
  return {
    ...{ level, subject, success, great, breaksTo },
    break: breaks,
    step: chanceIn(values, STEP),
    pity: values.optional(PITY) ?? Infinity,
    fallsTo: atLeast(total, 1) ? level : Math.max(first, level - values.number(DROP)),
    costs: Object.fromEntries(costs.map((field) => [field.name, values.optional(field) ?? 0])),
    breakCost: values.number(BREAK_COST),
    protect: values.number(PROTECT),
  };
}

/** From the goal down, as far as the start and every level that a fall or a break leads to. */
function readRungs(from: number, to: number, rungAt: (level: number) => Rung): Rung[] {
  const rungs: Rung[] = [];
  let lowest = from;
  for (let level = to - 1; level >= lowest; level--) {
    const rung = rungAt(level);
    lowest = Math.min(lowest, rung.fallsTo, rung.breaksTo);
    if (to - lowest > MOST_LEVELS) throw badInput("ladderTooLong", { count: to - lowest, limit: MOST_LEVELS });
    rungs.push(rung);
  }
  return rungs.reverse().map((rung) => ({ ...rung, fallsTo: rung.fallsTo - lowest, breaksTo: rung.breaksTo - lowest }));
}

const LEVELS_LISTED = /^\+?(\d+)(?: ?(?:-|~|–|\.\.|至|到) ?\+?(\d+))?$/;
const canLose = (rung: Rung, position: number): boolean => rung.break > 0 || rung.fallsTo < position;

/** `levels` are all of the table's, some of which the climb may not need. */
function readProtects(text: string, rungs: readonly Rung[], levels: readonly number[]): Ladder["protects"] {
  const word = nameKey(text);
  if (["best", "最优"].includes(word)) return "best";
  if (["none", "false", "无"].includes(word)) return [];
  if (["all", "全部"].includes(word)) {
    const [priced, risky] = [rungs.flatMap(({ level, protect }) => (protect > 0 ? level : [])), rungs.find(canLose)];
    if (risky && priced.length === 0) throw badInput("ladderNoPrice", { row: risky.subject });
    return priced;
  }
  const spans = splitList(word).map((item) => {
    const [, low, high = low] = LEVELS_LISTED.exec(item) ?? [];
    if (!(Number(low) <= Number(high))) throw badInput("ladderBadProtect", { text: excerpt(item) });
    if (!levels.some((level) => level >= Number(low) && level <= Number(high)))
      throw badInput("ladderProtectsNothing", { text: excerpt(item) });
    return [Number(low), Number(high)] as const;
  });
  const listed = rungs.filter(
    (rung, position) => canLose(rung, position) && spans.some(([low, high]) => rung.level >= low && rung.level <= high),
  );
  const unpriced = listed.find(({ protect }) => protect === 0);
  if (unpriced) throw badInput("ladderNoPrice", { row: unpriced.subject });
  return listed.map(({ level }) => level);
}

/** `cost`, and each named cost that a column, a mapping or a setting gives. */
function costFieldsOf({ main, settings }: BoundTables): NumberField[] {
  const given = [...main.binding.readings.map(({ field }) => field), ...settings.map(({ name }) => LADDER.find(name))];
  const isNamedCost = (field: Field | undefined): field is NumberField => !!field?.name.startsWith(`${COST.name}.`);
  return [COST, ...new Set(given.filter(isNamedCost))].sort((a, b) => compareText(a.name, b.name));
}

/** Throws a `Problem` if the ladder does not count it. A named cost may go by its own name. */
export function measureNamed(name: string, measures: readonly string[]): string {
  const key =
    ({ 次数: TRIES, 损坏次数: BREAKS } as Record<string, string>)[name] ?? LADDER.find(name)?.name ?? nameKey(name);
  const measure = measures.find((each) => each === key || each === `${COST.name}.${key}`);
  if (measure === undefined) throw badInput("ladderNoMeasure", { name: excerpt(name), measures });
  return measure;
}

function idleCounts({ rungs }: Ladder): Phrase[] {
  const idle = rungs.find(
    ({ step, pity, fallsTo, protect }, position) =>
      fallsTo < position && protect === 0 && (step > 0 || (pity > 1 && pity < Infinity)),
  );
  return idle ? [phrase("ladderCountIdle", { row: idle.subject })] : [];
}

export const UPGRADE_READER: Reader<UpgradeModel> = {
  tables: { table: LADDER_TABLE },
  vocabulary: UPGRADE,
  read(bound, doubt) {
    const { main } = bound;
    requireColumns(main, [[LEVEL], [SUCCESS]]);
    const [values, given, costs] = [
      new Values(main.binding.inputs),
      plainSettings(UPGRADE, bound),
      costFieldsOf(bound),
    ];
    const levels = main.table.rows.map((_, position) => levelAt(values, position));
    const rows = rowsByLevel(main, levels);
    const [first = 0] = rows.keys();
    const [from, to] = [given.optional(FROM) ?? first, given.optional(TO) ?? topLevelOf([...rows.values()], values)];
    if (to <= from) throw badInput("ladderGoalBelow", { from, to });
    const rungs = readRungs(from, to, (level) => {
      const row = rows.get(level);
      if (!row) throw missingLevel(rows, level);
      return readRung(values.moveTo(row.position), row, first, costs);
    });
    const ladder = {
      rungs,
      start: rungs.length - (to - from),
      protects: readProtects(given.text(PROTECTED) ?? "", rungs, levels),
    };
    if (ladder.protects === "best") requireOneCurrency(ladder);
    idleCounts(ladder).forEach(doubt);
    const measures = [TRIES, BREAKS, ...costs.map(({ name }) => name)];
    const usual = costs.find(({ name }) => rungs.some((rung) => rung.costs[name]))?.name ?? TRIES;
    const measure = measureNamed(given.text(MEASURE) ?? usual, measures);
    const hasMainCost = [COST, BREAK_COST, PROTECT].some(({ name }) => values.inputs.layersOf(name).length > 0);
    return { ladder, from, to, measures, hasMainCost, measure, budget: given.optional(BUDGET), levels };
  },
};
