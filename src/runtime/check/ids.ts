import { excerpt } from "../../core/messages/phrase";
import { aliasKey } from "../../core/names";
import { placeIn } from "../../tables/bind";
import { cellAt, isBlank, textOf } from "../../tables/cells";
import { isIdHeader } from "../../tables/headers";
import { idColumnOf, idKey } from "../../tables/id-column";
import type { Table, TableColumn } from "../../tables/table";
import { findingAt, type Finding } from "./finding";
import { typeOf } from "./numbers";
import { phrase } from "./problems";

/** `SkillId`, `drop_ids`, `BuffIdList`, `技能编号`. */
const REFERRING = /^(.*?)[ _]?(?:(?:Id|ID|(?<=[ _]|\P{ASCII})id)s?(?:[ _]?[Ll]ist)?|编号)(?:列表)?$/u;
const TABLE_WORDS = /^tb|(?:config|table|data|proto|配置表?|表|s)$/g;
/** Ids that mean "none". */
const NO_ID = new Set(["", "0", "-1", "null"]);
/** Of a first column with no such header, the share of values that must differ for it to be taken for ids. */
const MOSTLY_DISTINCT = 0.9;
const FEWEST_MATCHES = 3;

export interface IdTable {
  readonly table: Table;
  readonly column: TableColumn;
  readonly ids: ReadonlySet<string>;
  /** Whether a header says that they are ids. */
  readonly isDeclared: boolean;
}

export function idsOf(table: Table): IdTable | undefined {
  const column = idColumnOf(table);
  if (!column) return undefined;
  const isDeclared = column.names.some(isIdHeader);
  const ids = new Set(table.rows.map((row) => idKey(cellAt(table.grid, row, column.column))));
  return isDeclared || ids.size >= MOSTLY_DISTINCT * table.rows.length ? { table, column, ids, isDeclared } : undefined;
}

export function isReferring({ names }: TableColumn): boolean {
  return names.some((name) => REFERRING.test(name));
}

export function checkDuplicates({ table, column: { column }, isDeclared }: IdTable): Finding[] {
  const firstRows = new Map<string, number>();
  return table.rows.flatMap((row) => {
    const id = cellAt(table.grid, row, column);
    const first = firstRows.get(idKey(id));
    if (first === undefined) firstRows.set(idKey(id), row);
    // A record that goes on over several rows leaves its id blank.
    if (first === undefined || isBlank(id)) return [];
    const message = phrase("duplicateId", { id: excerpt(textOf(id)), first: placeIn(table.grid, first, column) });
    return findingAt(table, row, column, "duplicate_id", message, isDeclared ? "error" : "warning");
  });
}

/** `4;6;7` and `1|2` are lists, and `10001*110` is an id with its count. */
function idsIn(table: Table, row: number, { column }: TableColumn): string[] {
  const items = textOf(cellAt(table.grid, row, column)).split(/[,;|，；、]/);
  return items.map((item) => item.replace(/[*:].*/s, "").trim()).filter((id) => !NO_ID.has(idKey(id)));
}

function tableKey(name: string): string {
  return aliasKey(name.slice(name.lastIndexOf(".") + 1)).replace(TABLE_WORDS, "");
}

/** Columns such as `item1_id` and `item2_id` are one list. Alone, one of them may match a table by chance. */
function idsListedWith(table: Table, of: TableColumn): string[] {
  const pattern = ({ header }: TableColumn): string => header.replace(/\d+/g, "#");
  const columns = table.columns.filter((each) => pattern(each) === pattern(of));
  return [...new Set(columns.flatMap((each) => table.rows.flatMap((row) => idsIn(table, row, each).map(idKey))))];
}

/** The table that a column refers to: as its type or its name says, or else the one that holds most of its values. */
function referredBy(
  table: Table,
  of: TableColumn,
  others: readonly IdTable[],
): { to: IdTable; isSure: boolean } | undefined {
  const declared = /\bref=([\w.]+)/.exec(typeOf(table, of))?.[1];
  const stems = declared ? [declared] : of.names.flatMap((name) => REFERRING.exec(name)?.[1] || []);
  if (stems.length === 0) return undefined;
  const used = idsListedWith(table, of);
  const matches = ({ ids }: IdTable): number => used.filter((id) => ids.has(id)).length;
  const named = others.find((other) => stems.some((stem) => tableKey(stem) === tableKey(other.table.grid.sheet)));
  if (named && (declared || matches(named) > 0)) return { to: named, isSure: true };
  const [likeliest] = others.filter(({ isDeclared }) => isDeclared).sort((a, b) => matches(b) - matches(a));
  const isLikely = likeliest && !declared && matches(likeliest) >= Math.max(FEWEST_MATCHES, 0.7 * used.length);
  return isLikely ? { to: likeliest, isSure: false } : undefined;
}

export function checkReferences(table: Table, of: TableColumn, others: readonly IdTable[]): Finding[] {
  const referred = referredBy(table, of, others);
  if (!referred) return [];
  const { to, isSure } = referred;
  return table.rows.flatMap((row) => {
    const id = idsIn(table, row, of).find((each) => !to.ids.has(idKey(each)));
    if (id === undefined) return [];
    const message = phrase("idNotInTable", { column: excerpt(of.header), sheet: to.table.grid.sheet, id: excerpt(id) });
    return findingAt(table, row, of.column, "dangling_id", message, isSure ? "error" : "warning");
  });
}
