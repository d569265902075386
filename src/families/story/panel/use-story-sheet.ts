import { useCallback } from "react";
import type { Failure } from "../../../core/messages/problem";
import type { Grid } from "../../../tables/cells";
import { holdsStory } from "../tables/read-story";
import { readUsedBlock } from "../../../workbook/read-rows";
import type { Workbook } from "../../../workbook/workbook";
import { usePane } from "../../../pane/context";
import { useFollowed } from "../../../pane/shell/use-sheet-follower";

interface Found {
  readonly sheets: readonly string[];
  readonly grid?: Grid;
}

interface StorySheet extends Partial<Found> {
  readonly failure?: Failure;
  /** Reads that sheet; by default the active one if it holds a story, or else the one read last. */
  readonly read: (sheet?: string) => Promise<void>;
}

async function gridOf(workbook: Workbook, sheet: string): Promise<Grid> {
  return (await readUsedBlock(workbook, sheet))?.grid ?? { sheet, top: 0, left: 0, cells: [] };
}

async function storyGrid(workbook: Workbook, last: string | undefined): Promise<Grid | undefined> {
  const { sheet } = await workbook.selection();
  if (sheet === last) return gridOf(workbook, sheet);
  // Another sheet that cannot be read is no reason to drop the story.
  const active = await gridOf(workbook, sheet).catch(() => undefined);
  if (active && holdsStory({ grid: active, settings: [] })) return active;
  return last === undefined ? undefined : gridOf(workbook, last);
}

/** A sheet that has not changed stays the same object, so that it starts no new study. */
async function find(workbook: Workbook, last: Grid | undefined, chosen?: string): Promise<Found> {
  const sheets = await workbook.sheetNames();
  const kept = sheets.find((sheet) => sheet === last?.sheet);
  const grid = await (chosen === undefined ? storyGrid(workbook, kept) : gridOf(workbook, chosen));
  return { sheets, grid: JSON.stringify(grid) === JSON.stringify(last) ? last : grid };
}

export function useStorySheet(): StorySheet {
  const { workbook } = usePane();
  const { found, failure, read } = useFollowed<Found>(useCallback((last) => find(workbook, last?.grid), [workbook]));
  return { ...found, failure, read: (sheet) => read((last) => find(workbook, last?.grid, sheet)) };
}
