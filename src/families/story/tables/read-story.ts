import { parseSettingName } from "../../../core/fields/inputs";
import { columnKeyOf } from "../../../core/fields/layer-reader";
import type { Values } from "../../../core/fields/values";
import { tryParseFormula } from "../../../core/formula/parse";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { remarkAt } from "../../../runtime/family/bind-tables";
import type { BoundTable, Remark, TableShape } from "../../../runtime/family/family";
import { bind, type BindRequest } from "../../../tables/bind";
import type { Choice } from "../../../tables/binding/mapping";
import { textOf } from "../../../tables/cells";
import { isEmpty } from "../../../tables/layout/row-kinds";
import type { Setting } from "../../../tables/settings";
import { columnNamed, type Table } from "../../../tables/table";
import { STORY, STORY_COLUMNS, type StoryColumn } from "../engine/fields";
import type { Line, LineRemark } from "../engine/lines";
import { badInput } from "../engine/problems";
import { readScript } from "../engine/read-script";
import { initialValueIn, readSetup, type Setup } from "../engine/setup";
import { findStoryTable, type Headers } from "./find-story";

const COLUMNS = Object.keys(STORY_COLUMNS) as StoryColumn[];
const WEIGHTS: readonly StoryColumn[] = ["weight", "chance"];

/** A `map.` setting names the header of one of the story's columns, or none. */
function mappedHeader(setting: Setting): [StoryColumn, string | null] | undefined {
  if (!("name" in setting)) return undefined;
  const { maps, field } = parseSettingName(setting.name, STORY);
  const [column, given] = [COLUMNS.find((each) => each === field?.name), setting.source.at(0, 0)];
  const kind = tryParseFormula(textOf(given))?.kind;
  if (!maps || !column || WEIGHTS.includes(column) || kind === "call" || textOf(given).includes("&")) return undefined;
  return [column, isEmpty(given) ? null : textOf(given).replace(/^\s*\[(.*)\]\s*$/s, "$1")];
}

function choiceOf(table: Table, column: string, header: string | null): Choice {
  if (header === null) return null;
  const found = columnNamed(table, header);
  if (found) return { column: found.header, unit: "plain" };
  throw badInput("storyNoSuchColumn", { column, header: excerpt(header) });
}

function mappedHeaders({ settings }: Pick<BindRequest, "settings">): Headers {
  return Object.fromEntries(settings.map(mappedHeader).filter((mapped) => mapped !== undefined));
}

export const STORY_TABLE: TableShape = {
  title: { en: "Story", zh: "剧情表" },
  help: {
    en: "The story table, one row for each choice, with its header: node, choice, goto, when, effects, ending.",
    zh: "含表头的剧情表，每行一个选项：节点、选项、跳转、条件、效果、结局。",
  },
  vocabulary: STORY,
  hasNoIds: true,
  repeats: { fields: [STORY_COLUMNS.node] },
  recognisedBy: [[STORY_COLUMNS.node], [STORY_COLUMNS.goto]],
  sheetNames: /story|dialog|剧情|对话/i,
  find(grid, hints, request) {
    const chosen = Object.entries(request.mapping ?? {}).flatMap(([column, choice]) =>
      choice && "column" in choice ? [[column, choice.column] as const] : [],
    );
    return findStoryTable(grid, { ...Object.fromEntries(chosen), ...mappedHeaders(request) }, hints);
  },
  bind(request) {
    const choices = Object.entries(mappedHeaders(request)).map(
      ([column, header]) => [column, choiceOf(request.table, column, header)] as const,
    );
    const settings = request.settings.filter((setting) => !mappedHeader(setting));
    return bind({
      ...request,
      settings,
      blanksArriveAsZero: false,
      mapping: { ...request.mapping, ...Object.fromEntries(choices) },
    });
  },
};

/** A line of the story is a row of `table.rows`. */
export interface StoryTable {
  readonly table: Table;
  /** On the sheet, from 0. A column that a formula gives stands for the table's first. */
  readonly columns: Partial<Readonly<Record<StoryColumn, number>>>;
}

export function storyTableOf({ table, binding }: BoundTable): StoryTable {
  const places = binding.readings.map(({ target, choice }) => {
    const found = table.columns.find(({ header }) => "column" in choice && choice.column === header);
    return [target, found?.column ?? table.area.left] as const;
  });
  return { table, columns: Object.fromEntries(places) };
}

/** A column that the table lacks stands for its `goto`. */
export function remarkOn({ table, columns }: StoryTable, { line, column, phrase }: LineRemark): Remark {
  return remarkAt(
    table,
    table.rows[line] ?? table.labelRow,
    columns[column] ?? columns.goto ?? table.area.left,
    phrase,
  );
}

/** Elsewhere in a story a 0 is a blank. */
function holdsZero({ inputs }: Values, column: StoryColumn, row: number): boolean {
  const [layer] = inputs.layersOf(column);
  const mapped = layer?.tier === "mapping" && inputs.column(columnKeyOf(textOf(layer.source.at(row, 0))));
  return (mapped || layer)?.source.at(row, 0) === 0;
}

function linesOf({ table, columns }: StoryTable, values: Values): Line[] {
  const present = COLUMNS.filter((column) => columns[column] !== undefined);
  let above: string | undefined;
  return table.rows.map((row, index): Line => {
    const cells: Partial<Record<StoryColumn, string>> = {};
    values.moveTo(index);
    for (const column of present) {
      cells[column] =
        WEIGHTS.includes(column) && holdsZero(values, column, index) ? "0" : values.text(STORY_COLUMNS[column]);
    }
    // Designers name a node once and list its choices below, often in merged cells.
    above = cells.node ??= table.rows[index - 1] === row - 1 ? above : undefined;
    return {
      ...cells,
      subject: (column) => values.moveTo(index).subject(STORY_COLUMNS[column]),
      tables: values.inputs.tables,
      lookUp(name, use) {
        const variable = values.inputs.variable(nameKey(name));
        const field = STORY.find(name);
        const isStoryColumn =
          variable?.isColumn && !field?.yieldsName && present.some((column) => field?.name === column);
        return variable && !isStoryColumn ? values.moveTo(index).lookUp(name, use) : undefined;
      },
    };
  });
}

/** Throws a `FaultyStory` for bad cells, and a plain `Problem` for anything else. */
export function readStory(story: StoryTable, values: Values, blanksArriveAsZero: boolean): Setup {
  const missing = (["node", "goto"] as const).find((column) => story.columns[column] === undefined);
  if (missing) throw badInput("storyColumnMissing", { column: missing });
  const read = readScript({
    lines: linesOf(story, values),
    blanksArriveAsZero,
    initialValue: (name) => initialValueIn(values, name),
  });
  return readSetup(read, values.moveTo(0));
}
