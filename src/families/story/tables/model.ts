import { PRECISION } from "../../../core/fields/run";
import { Values } from "../../../core/fields/values";
import { Problem } from "../../../core/messages/problem";
import { requireSingleValue, settingValues } from "../../../runtime/family/bind-tables";
import type { Reader, Remark } from "../../../runtime/family/family";
import type { TableCall } from "../../../runtime/functions/declaration";
import { cellAt, textOf } from "../../../tables/cells";
import { isWords } from "../../../tables/layout/row-kinds";
import { asNamedSettings, type NamedSetting } from "../../../tables/settings";
import type { Table } from "../../../tables/table";
import { cellArea, overlaps } from "../../../workbook/areas";
import { GOAL, MIXES, STORY, STRATEGY } from "../engine/fields";
import { FaultyStory, type LineRemark } from "../engine/lines";
import type { Mix } from "../engine/mix";
import { badInput } from "../engine/problems";
import { isNameInUse, readMixes, type Setup } from "../engine/setup";
import { bindJsonStory } from "./read-json";
import { readStory, remarkOn, STORY_TABLE, storyTableOf } from "./read-story";

export interface StoryModel {
  readonly setup: Setup;
  /** What the settings `strategy` and `mixes` list. */
  readonly strategies: readonly Mix[] | undefined;
  readonly mixes: readonly Mix[] | undefined;
  readonly precision: number | undefined;
  /** Gives a remark its cell. */
  readonly place: (remark: LineRemark) => Remark;
}

/** For a `FaultyStory`, its faults with their cells. */
export function withCells(thrown: unknown, place: StoryModel["place"]): unknown {
  if (!(thrown instanceof FaultyStory)) return thrown;
  return new Problem({ kind: thrown.kind, phrase: thrown.phrase, all: thrown.faults.map(place) });
}

const SETTINGS = STORY.with([PRECISION]);

function modelOf(
  { read, values, place }: { read: () => Setup; values: Values; place: StoryModel["place"] },
  settings: readonly NamedSetting[],
  doubt: (remark: Remark) => void,
): StoryModel {
  try {
    const setup = read();
    for (const note of setup.notes) doubt(place(note));
    // A story may well have a variable of that name, and the setting is then its value at the start.
    const ofSampling = settings.filter(({ name }) => SETTINGS.find(name) === PRECISION && !isNameInUse(setup, name));
    const precision = settingValues(SETTINGS, ofSampling).optional(PRECISION);
    return { setup, place, precision, strategies: readMixes(values, STRATEGY), mixes: readMixes(values, MIXES) };
  } catch (thrown) {
    throw withCells(thrown, place);
  }
}

export const STORY_READER: Reader<StoryModel> = {
  tables: { story: STORY_TABLE },
  vocabulary: SETTINGS,
  read({ main, settings, blanksArriveAsZero }, doubt) {
    const [story, values] = [storyTableOf(main), new Values(main.binding.inputs)];
    return modelOf(
      { values, read: () => readStory(story, values, blanksArriveAsZero), place: (remark) => remarkOn(story, remark) },
      settings,
      doubt,
    );
  },
  usesSetting: ({ setup }, name) => isNameInUse(setup, name),
  readJson([file, ...others]) {
    if (others.length > 0) throw badInput("storyOneFile");
    return (settings, doubt) =>
      modelOf({ ...bindJsonStory(file?.data, settings), place: ({ phrase }) => phrase }, settings, doubt);
  },
};

/** Only a list of mixes may be a range. */
export function settingsOfCall({ settings }: Pick<TableCall, "settings">): NamedSetting[] {
  const named = asNamedSettings(settings);
  named.filter(({ name }) => STORY.find(name) !== MIXES && STORY.find(name) !== STRATEGY).forEach(requireSingleValue);
  return named;
}

/** The goal that a block of settings beside the table gives to the sheet's own formulas. */
export function goalBeside({ grid, area }: Table): string | undefined {
  for (const [offset, line] of grid.cells.entries()) {
    const at = line.findLastIndex((cell) => isWords(cell) && STORY.find(cell) === GOAL);
    const [row, column] = [grid.top + offset, grid.left + at];
    const value = cellAt(grid, row, column + 1);
    if (at >= 0 && !overlaps(area, cellArea(row, column)) && isWords(value)) return textOf(value);
  }
  return undefined;
}
