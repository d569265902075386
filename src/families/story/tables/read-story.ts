import { parseSettingName } from "../../../core/fields/inputs";
import { Values } from "../../../core/fields/values";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { nameKey } from "../../../core/names";
import { STORY, STORY_COLUMNS, type StoryColumn } from "../engine/fields";
import type { Line } from "../engine/lines";
import { readScript } from "../engine/read-script";
import { readSetup, type Setup } from "../engine/setup";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { badInput } from "../engine/problems";
import { bind, refuseQuestions, type Binding } from "../../../tables/bind";
import type { Choice } from "../../../tables/binding/mapping";
import { textOf, type Grid } from "../../../tables/cells";
import { isEmpty } from "../../../tables/layout/row-kinds";
import type { Setting } from "../../../tables/settings";
import { columnNamed, type Table } from "../../../tables/table";
import { findStoryTable, type Headers } from "./find-story";
import { initialValueIn, requireSingleValues } from "./settings";

const COLUMNS = Object.keys(STORY_COLUMNS) as StoryColumn[];

export interface StoryRequest {
  readonly grid: Grid;
  readonly settings: readonly Setting[];
  /** `STORY`, or that with more fields. */
  readonly vocabulary?: Vocabulary;
}

/** A story's table, before its cells are read. A line of the story is a row of `table.rows`. */
export interface BoundStory {
  readonly table: Table;
  /** On the sheet, from 0. */
  readonly columns: Partial<Readonly<Record<StoryColumn, number>>>;
  readonly values: Values;
  readonly warnings: readonly Phrase[];
}

/** A `map.` setting names the header of one of the story's columns, or none. */
function mappedHeader(setting: Setting): [StoryColumn, string | null] | undefined {
  if (!("name" in setting)) return undefined;
  const { maps, field } = parseSettingName(setting.name, STORY);
  const [column, given] = [COLUMNS.find((each) => each === field?.name), setting.source.at(0, 0)];
  if (!maps || !column) return undefined;
  return [column, isEmpty(given) ? null : textOf(given).replace(/^\s*\[(.*)\]\s*$/s, "$1")];
}

function choiceOf(table: Table, column: string, header: string | null): Choice {
  if (header === null) return null;
  const found = columnNamed(table, header);
  if (found) return { column: found.header, unit: "plain" };
  throw badInput("storyNoSuchColumn", { column, header: excerpt(header) });
}

function columnsRead({ columns }: Table, { readings }: Binding): BoundStory["columns"] {
  const places = readings.flatMap(({ target, choice }) => {
    const found = columns.find(({ header }) => "column" in choice && choice.column === header);
    return found ? [[target, found.column] as const] : [];
  });
  return Object.fromEntries(places);
}

export function bindStory({ grid, settings, vocabulary = STORY }: StoryRequest): BoundStory {
  requireSingleValues(settings);
  const headers: Headers = Object.fromEntries(settings.map(mappedHeader).filter((mapped) => mapped !== undefined));
  const table = findStoryTable(grid, headers);
  const choices = Object.entries(headers).map(([column, header]) => [column, choiceOf(table, column, header)] as const);
  const others = settings.filter((setting) => !mappedHeader(setting));
  const binding = bind({ vocabulary, table, settings: others, mapping: Object.fromEntries(choices) });
  refuseQuestions(binding);
  const warnings = [...binding.warnings, ...binding.misspeltHeaders().map(({ warning }) => warning)];
  return { table, columns: columnsRead(table, binding), values: new Values(binding.inputs), warnings };
}

function linesOf({ table, columns, values }: BoundStory): Line[] {
  const present = COLUMNS.filter((column) => columns[column] !== undefined);
  let above: string | undefined;
  return table.rows.map((row, index): Line => {
    const cells: Partial<Record<StoryColumn, string>> = {};
    values.moveTo(index);
    for (const column of present) cells[column] = values.text(STORY_COLUMNS[column]);
    // Designers name a node once and list its choices below, often in merged cells.
    above = cells.node ??= table.rows[index - 1] === row - 1 ? above : undefined;
    return {
      ...cells,
      subject: (column) => values.moveTo(index).subject(STORY_COLUMNS[column]),
      lookUp(name) {
        const variable = values.inputs.variable(nameKey(name));
        const isStoryColumn = variable?.isColumn && present.some((column) => STORY.find(name)?.name === column);
        return variable && !isStoryColumn ? values.moveTo(index).lookUp(name) : undefined;
      },
    };
  });
}

/** A column that no story can do without. */
export function missingColumn({ columns }: BoundStory): StoryColumn | undefined {
  return (["node", "goto"] as const).find((column) => columns[column] === undefined);
}

export function holdsStory(request: StoryRequest): boolean {
  const bound = attempt(() => bindStory(request));
  return !isFailure(bound) && !missingColumn(bound);
}

/** Throws a `FaultyStory` for bad cells, and a plain `Problem` for anything else. */
export function readStory(bound: BoundStory): Setup {
  const [{ values }, missing] = [bound, missingColumn(bound)];
  if (missing) throw badInput("storyColumnMissing", { column: missing });
  const read = readScript({ lines: linesOf(bound), initialValue: (name) => initialValueIn(values, name) });
  return readSetup(read, values.moveTo(0));
}
