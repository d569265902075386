import type { Vocabulary } from "../../core/fields/vocabulary";
import { nameKey } from "../../core/names";
import { textOf, widthOf, type Matrix } from "../cells";
import type { HeaderBlock } from "./header-block";
import { isEmpty, isMark, isUnit, isUnitRow, isWords, meaningOf, isNumeric, isScale } from "./row-kinds";

export interface NamedColumn {
  /** Counted from the grid's first. */
  readonly index: number;
  /** Its name in the row of field names, if there is one. */
  readonly header: string;
  /** `header` first, then its name in each other header row. */
  readonly names: readonly string[];
  /** Notes bind to no field, and do not make a row count as filled. */
  readonly isNote: boolean;
}

/** Exporters put their marks this far above the header at most. */
const ROWS_OF_MARKS = 2;

function identifierCount(cells: Matrix, row: number): number {
  return (cells[row] ?? []).filter((cell) => /^[a-z_][\w.]*$/i.test(textOf(cell).trim())).length;
}

/** The name rows, the one that looks most like a program's field names first. */
export function byIdentifiers(cells: Matrix, { nameRows }: HeaderBlock): number[] {
  return [...nameRows].sort((a, b) => identifierCount(cells, b) - identifierCount(cells, a));
}

/** The name rows of `block` come in the order of `byIdentifiers`. */
export function namedColumns(cells: Matrix, block: HeaderBlock, notes: readonly string[]): NamedColumn[] {
  const above = cells.slice(Math.max(0, block.first - ROWS_OF_MARKS), block.last + 1);
  const units = cells.slice(block.first, block.last + 1).find(isUnitRow);
  const noteKeys = new Set(notes.map(nameKey));
  return Array.from({ length: widthOf(above) }, (_, index) => index).flatMap((index) => {
    // A 0 is a blank on some hosts, unless it begins a scale such as 0, 10, 20.
    const isName = (row: number): boolean =>
      !isEmpty(cells[row]?.[index]) || (cells[row]?.[index] === 0 && isNumeric(cells[row]?.[index + 1]));
    const texts = block.nameRows.filter(isName).map((row) => cells[row]?.[index]);
    const words = texts.map((cell) => textOf(cell).trim());
    // A bare "#" only marks a note, which its label names better.
    const [first, ...others] = words[0] === "#" && index > 0 ? [...words.slice(1), "#"] : words;
    if (first === undefined) return [];
    // Under a lone header row, a first column called "#" numbers the rows, and a "#" above it begins a comment.
    const isNumbering = index === 0 && block.first === block.last && !first.startsWith("##");
    const isMarked = above.some(
      (line) => isMark(line[index]) && (texts.includes(line[index]) || /^\s*#+\s*$/.test(textOf(line[index]))),
    );
    const unit = isUnit(units?.[index])
      ? [
          `${first} (${textOf(units?.[index])
            .replace(/[()[\]（）]/g, "")
            .trim()})`,
        ]
      : [];
    const names = [...new Set([first, ...others, ...unit])];
    return [
      {
        index,
        header: first,
        names,
        isNote: (isMarked && !isNumbering) || names.some((name) => noteKeys.has(nameKey(name))),
      },
    ];
  });
}

/** Numbers a header that an earlier column already has. */
export function withDistinctHeaders(columns: readonly NamedColumn[]): NamedColumn[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    let { header } = column;
    for (let copy = 2; taken.has(nameKey(header)); copy++) header = `${column.header} #${copy}`;
    taken.add(nameKey(header));
    return { ...column, header, names: [...new Set([header, ...column.names])] };
  });
}

interface Group {
  readonly columns: readonly NamedColumn[];
  readonly score: number;
  readonly lastRow: number;
}

/** Runs of columns with a wholly empty column between them. */
function groupsOf(columns: readonly NamedColumn[], body: Matrix, vocabulary: Vocabulary): Group[] {
  const runs: NamedColumn[][] = [];
  for (const column of columns) {
    const previous = runs.at(-1)?.at(-1)?.index ?? -Infinity;
    const isAdjacent = column.index === previous + 1 || (runs[0] && body.some((line) => !isEmpty(line[previous + 1])));
    if (isAdjacent) runs.at(-1)?.push(column);
    else runs.push([column]);
  }
  return runs.map((run) => ({
    columns: run,
    score: run.filter(({ names }) => names.some((name) => meaningOf(name, vocabulary))).length,
    lastRow: body.findLastIndex((line) => run.some(({ index }) => !isEmpty(line[index]))),
  }));
}

/** Leaves out what only stands beside the table, such as a block of settings or a second table. */
export function ownColumns(
  columns: readonly NamedColumn[],
  body: Matrix,
  vocabulary: Vocabulary,
  nearColumn = -1,
): NamedColumn[] {
  const groups = groupsOf(columns, body, vocabulary);
  const holdsSelection = ({ columns: run, score }: Group): boolean =>
    score > 1 && run.some(({ index }) => index === nearColumn);
  const main = groups.find(holdsSelection) ?? [...groups].sort((a, b) => b.score - a.score)[0];
  if (!main) return [];
  const mainNames = new Set(main.columns.flatMap(({ names }) => names.map(nameKey)));
  const belongs = ({ columns: run, lastRow }: Group): boolean => {
    const names = run.flatMap((column) => column.names);
    if (!(names.every(isWords) || isScale(names)) || names.some((name) => mainNames.has(nameKey(name)))) return false;
    const holdsNames = body.some((line) => meaningOf(line[run[0]?.index ?? 0], vocabulary) !== undefined);
    // The ids may run on past the last row that has a value in the columns that we know.
    const leads = run[0] === columns[0] && run.length > main.columns.length;
    return (lastRow <= main.lastRow || leads) && !(run.length === 2 && holdsNames);
  };
  return groups.filter((group) => group === main || belongs(group)).flatMap((group) => group.columns);
}
