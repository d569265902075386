import { textField } from "../../../core/fields/field";
import { constantSource } from "../../../core/fields/source";
import { GOAL, MIXES, STORY, STORY_COLUMNS } from "../engine/fields";
import { FaultyStory, type Remark } from "../engine/lines";
import { PURE_MIXES, USUAL_MIXES, type Mix } from "../engine/mix";
import { goalInDoubt, isNameInUse, readMixes, USUAL_RUNS, type Setup } from "../engine/setup";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import { StoryStudy, type JudgedSample } from "../jobs/study";
import { STORY_PANE_TEXTS } from "../texts";
import type { Phrase } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { attempt, isFailure } from "../../../core/messages/problem";
import { cellAt, textOf, type Grid } from "../../../tables/cells";
import { isWords } from "../../../tables/layout/row-kinds";
import type { NamedSetting } from "../../../tables/settings";
import { bindStory, readStory, type BoundStory } from "../tables/read-story";
import { cellArea, overlaps } from "../../../workbook/areas";
import type { Typed } from "../../../pane/study/form";
import type { Workplace } from "../../../pane/study/use-study";

/** A box for settings as text. */
export const MORE = textField("more", STORY_PANE_TEXTS.otherSettings);

interface StoryForm {
  readonly grid: Grid;
  /** Under a story column's name stands the header chosen for it. */
  readonly typed: Typed;
}

export interface ReportProps {
  readonly report: Report;
}

export interface Report {
  readonly bound: BoundStory;
  readonly setup: Setup;
  /** In the order of `STRATEGIES`. */
  readonly samples: readonly JudgedSample[];
  readonly mixes: readonly Mix[];
  readonly doubts: readonly Phrase[];
}

interface BadCells {
  readonly bound: BoundStory;
  readonly faults: readonly Remark[];
}

function settingsOf(typed: Typed): NamedSetting[] {
  return Object.entries(typed).flatMap(([name, text]) => {
    if (name === MORE.name) return settingsInText(text, STORY);
    if (text.trim() === "") return [];
    return { name: name in STORY_COLUMNS ? `map.${name}` : name, source: constantSource(text.trim()) };
  });
}

/** Only the chosen columns count, so that a slip in another box does not hide the table. */
export function tableOf({ grid, typed }: StoryForm): BoundStory | undefined {
  const columns = Object.entries(typed).filter(([name]) => name in STORY_COLUMNS);
  const bound = attempt(() => bindStory({ grid, settings: settingsOf(Object.fromEntries(columns)) }));
  return isFailure(bound) ? undefined : bound;
}

/** The form starts with the goal that a block of settings beside the table gives to the sheet's own formulas. */
export function firstTyped(grid: Grid): Typed {
  const area = tableOf({ grid, typed: {} })?.table.area;
  for (const [offset, line] of area ? grid.cells.entries() : []) {
    const at = line.findLastIndex((cell) => isWords(cell) && STORY.find(cell) === GOAL);
    const [row, column] = [grid.top + offset, grid.left + at];
    const value = cellAt(grid, row, column + 1);
    if (area && at >= 0 && !overlaps(area, cellArea(row, column)) && isWords(value)) return { goal: textOf(value) };
  }
  return {};
}

async function reportOn(bound: BoundStory, workplace: Workplace): Promise<Report> {
  const [{ values, table, warnings }, setup] = [bound, readStory(bound)];
  values.inputs.refuseUnknownNames((name) => isNameInUse(setup, name));
  const mixes = readMixes(values, MIXES) ?? USUAL_MIXES;
  const study = new StoryStudy(setup, workplace);
  const samples = await Promise.all(PURE_MIXES.map((mix) => study.judge(mix, USUAL_RUNS)));
  const [disabled] = table.disabledRows;
  const doubts = [
    ...warnings,
    disabled === undefined
      ? undefined
      : phrase("rowsDisabled", { count: table.disabledRows.length, first: disabled + 1 }),
    goalInDoubt(setup),
    await study.shortfall(),
  ];
  return { bound, setup, samples, mixes, doubts: doubts.filter((doubt) => doubt !== undefined) };
}

export async function studyStory({ grid, typed }: StoryForm, workplace: Workplace): Promise<Report | BadCells> {
  const bound = bindStory({ grid, settings: settingsOf(typed) });
  try {
    return await reportOn(bound, workplace);
  } catch (thrown) {
    if (thrown instanceof FaultyStory) return { bound, faults: thrown.faults };
    throw thrown;
  }
}
