import type { Values } from "../../../core/fields/values";
import type { Setup } from "../../../families/story/engine/setup";
import { excerpt } from "../../../core/messages/phrase";
import { badInput, phrase } from "../problems";
import type { Grid } from "../../../tables/cells";
import type { NamedSetting } from "../../../tables/settings";
import { bindJsonStory } from "../../../families/story/tables/read-json";
import { bindStory, holdsStory, readStory } from "../../../families/story/tables/read-story";
import { isJsonFile, openBook, readUtf8, sheetNamed, sheetsInSight } from "../disk";
import { remarkOnDisabledRows } from "../run/remarks";
import type { Terminal } from "../terminal";

export interface StoryFile {
  readonly values: Values;
  /** Throws a `FaultyStory` for bad cells. */
  read(): Setup;
}

async function jsonIn(file: string): Promise<unknown> {
  const text = await readUtf8(file);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw badInput("storyJsonBroken", { file, cause: excerpt((thrown as SyntaxError).message) });
  }
}

export async function openStory(
  file: string,
  sheet: string | undefined,
  settings: readonly NamedSetting[],
  terminal: Terminal,
): Promise<StoryFile> {
  if (isJsonFile(file)) return bindJsonStory(await jsonIn(file), settings);
  const book = await openBook(file);
  const isStory = (grid: Grid): boolean => holdsStory({ grid, settings });
  const visible = sheetsInSight(book);
  const likeliest = (): Grid | undefined => (visible.length > 1 ? visible.find(isStory) : undefined) ?? visible[0];
  const grid = sheet === undefined ? likeliest() : sheetNamed(book, sheet);
  if (!grid) throw badInput("storyColumnMissing", { column: "node" });
  if (sheet === undefined && visible.length > 1) terminal.remark(phrase("sheetChosen", { sheet: grid.sheet }));

  const bound = bindStory({ grid, settings });
  for (const remark of [...remarkOnDisabledRows(bound.table), ...bound.warnings]) terminal.remark(remark);
  return { values: bound.values, read: () => readStory(bound) };
}
