import { existsSync } from "node:fs";
import { splitList } from "../../../core/names";
import type { Book } from "../../../files/book";
import { extensionOf, READABLE_EXTENSIONS } from "../../../files/extensions";
import type { Link } from "../../../families/skill/batch/saved";
import { SIDES, type LinkedGrids } from "../../../families/skill/join/link";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../problems";
import type { Grid } from "../../../tables/cells";
import type { Side } from "../../../tables/settings";
import { openBook, sheetNamed } from "../disk";
import type { Terminal } from "../terminal";
import { likeliestSheet } from "./table";

export type LinkOptions = Readonly<Partial<Record<Side, string>>>;

export interface Links {
  readonly links: Partial<Record<Side, Link>>;
  readonly grids: LinkedGrids;
}

export const NO_LINKS: Links = { links: {}, grids: new Map() };

function pickIn(rows: string): Link["pick"] {
  const column = /^\[(.+)\]$/s.exec(rows)?.[1];
  if (column !== undefined) return { column };
  return rows === "*" ? "all" : { ids: splitList(rows) };
}

/** `Bosses`, `bosses.csv` or `units.xlsx!Bosses`. Another file's sheet goes by the whole of that. */
async function tableNamed(book: Book, name: string, terminal: Terminal): Promise<Grid> {
  const isFile = (path: string): boolean => READABLE_EXTENSIONS.includes(extensionOf(path)) || existsSync(path);
  if (book.sheets.some(({ sheet }) => sheet === name)) return sheetNamed(book, name);
  const [, file = name, sheet] = isFile(name) ? [] : (/^(.+)!(.+)$/s.exec(name) ?? []);
  if (!isFile(file)) return sheetNamed(book, name);
  const other = await openBook(file, terminal);
  return { ...(sheet === undefined ? likeliestSheet(other) : sheetNamed(other, sheet)), sheet: name };
}

/** Reads `--attacker` and `--target`, each a table, "=" and rows of it. With no rows named, it is all of them. Formulas may look into any sheet of the books. */
export async function readLinks(
  book: Book,
  options: LinkOptions,
  terminal: Terminal,
  others: readonly Book[] = [],
): Promise<Links> {
  const links: Links["links"] = {};
  const sheets = [book, ...others].flatMap((each) => each.sheets);
  const grids = new Map<string, Grid>();
  for (const grid of sheets) {
    if (grids.has(grid.sheet)) throw badInput("sheetTwice", { sheet: grid.sheet });
    grids.set(grid.sheet, grid);
  }
  for (const side of SIDES) {
    const text = options[side];
    if (text === undefined) continue;
    const [, name, rows = "*"] = /^\s*([^=]+?)\s*(?:=\s*(.+?)\s*)?$/s.exec(text) ?? [];
    if (name === undefined) throw badInput("badLink", { option: `--${side}`, text: excerpt(text) });
    const grid = await tableNamed({ ...book, sheets }, name, terminal);
    grids.set(grid.sheet, grid);
    links[side] = { sheet: grid.sheet, pick: pickIn(rows), mapping: {}, headers: [] };
  }
  return { links, grids };
}
