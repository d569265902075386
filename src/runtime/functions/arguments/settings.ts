import { parseSettingName } from "../../../core/fields/inputs";
import { constantSource } from "../../../core/fields/source";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { excerpt, type Param } from "../../../core/messages/phrase";
import type { Problem } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { placeIn } from "../../../tables/bind";
import { ignoreKey } from "../../../tables/binding/mapping";
import { isCellError, textOf, widthOf, type Cell, type Grid } from "../../../tables/cells";
import { headersIgnoredBy, directiveOf } from "../../../tables/directives";
import { isEmpty, isMark, isWords, isHeaderOfBlock } from "../../../tables/layout/row-kinds";
import { tableNameIn, tableSetting } from "../../../tables/lookups";
import type { HeaderSetting, NamedSetting, Setting, Side } from "../../../tables/settings";
import { badInput } from "../problems";
import { isSingle, sourceOf } from "./ranges";
import { isSettingText, lacksValue, leadingName, presetSetting, settingsInText } from "./setting-text";

const SIDES = new Map<string, Side>([
  ["attacker", "attacker"],
  ["target", "target"],
  ["攻击方", "attacker"],
  ["目标", "target"],
]);

export function sideNamed(text: string): Side | undefined {
  return SIDES.get(nameKey(text));
}

/** A range of presets' names gives each element its own rule. */
export function holdsOnlyPresets({ cells }: Grid, vocabulary: Vocabulary): boolean {
  const filled = cells.flat().filter((cell) => !isEmpty(cell));
  return filled.length > 0 && filled.every((cell) => typeof cell === "string" && vocabulary.preset(cell.trim()));
}

function headerSetting(headers: Grid, values: Grid, skipped: number, side: Side | undefined): HeaderSetting {
  const columns = (headers.cells[0] ?? []).flatMap((cell, index) => {
    if (isEmpty(cell)) return [];
    const header = textOf(cell).trim();
    const part = { top: skipped, left: index, rows: values.cells.length - skipped, columns: 1 };
    const place = headers.sheet === "" ? undefined : placeIn(headers, headers.top, headers.left + index);
    return [{ header, names: [header], isNote: isMark(cell), source: sourceOf(values, part), place }];
  });
  return { columns, side };
}

/** Reads the arguments that follow a function's own. */
export class SettingsReader {
  private readonly settings: Setting[] = [];

  constructor(
    private readonly args: readonly (Grid | undefined)[],
    private position: number,
    private readonly vocabulary: Vocabulary,
    private readonly blanksArriveAsZero = false,
  ) {}

  read(): Setting[] {
    while (this.position < this.args.length) {
      const grid = this.args[this.position++];
      if (!grid || grid.cells.every((row) => row.every(isEmpty))) continue;
      if (isSingle(grid)) this.readSingle(grid.cells[0]?.[0] ?? null);
      else this.readRange(grid, undefined);
    }
    return this.settings;
  }

  private readSingle(cell: Cell): void {
    if (!isWords(cell)) throw this.notAName(cell, this.position);
    const side = sideNamed(cell);
    if (side) return this.readSide(side, cell.trim());
    if (isSettingText(cell, this.vocabulary)) return void this.settings.push(...settingsInText(cell, this.vocabulary));
    if (this.position >= this.args.length) throw lacksValue(cell.trim(), this.vocabulary);
    const value = this.args[this.position++];
    const table = tableNameIn(cell);
    // One value, or a range of numbers, is a name of the user's own that happens to begin so.
    if (table && value && !isSingle(value) && value.cells.some((row) => row.some(isWords))) {
      this.settings.push(tableSetting(table, value, value.sheet, this.blanksArriveAsZero));
    } else if (value) {
      const setting = { name: cell, source: sourceOf(value) };
      // A range of headers is one list, and not a value for each element.
      const list = directiveOf(setting) === "ignore" && constantSource(headersIgnoredBy(setting).map(ignoreKey).join());
      this.settings.push(list ? { name: cell, source: list } : setting);
    }
  }

  private readSide(side: Side, asTyped: string): void {
    const grid = this.args[this.position++];
    if (!grid) throw badInput("sideLacksRow", { side: asTyped });
    this.readRange(grid, side);
  }

  private readRange(grid: Grid, side: Side | undefined): void {
    const [rows, columns] = [grid.cells.length, widthOf(grid.cells)];
    const { presets } = this.vocabulary;
    if (presets && !side && holdsOnlyPresets(grid, this.vocabulary)) {
      this.settings.push({ name: presets.field.name, source: sourceOf(grid) });
    } else if (rows === 1 && (side || columns > 2 || this.isPairOfHeaders(grid))) {
      const values = this.args[this.position++];
      if (!values || widthOf(values.cells) !== columns) throw badInput("headersLackRow", { count: columns });
      this.settings.push(headerSetting(grid, values, 0, side));
    } else if (columns === 2 && !side) {
      this.settings.push(...this.block(grid));
    } else if (columns === 2 && side && grid.cells.every(([name]) => isEmpty(name) || isWords(name))) {
      const asColumns = this.block(grid).map(({ name, source }) => ({
        header: name,
        names: [name],
        isNote: false,
        source,
      }));
      this.settings.push({ columns: asColumns, side });
    } else if ((columns > 2 || side) && grid.cells[0]?.some(isWords)) {
      this.settings.push(headerSetting(grid, grid, 1, side));
    } else throw badInput("notSettings", { position: this.position, rows, columns });
  }

  /** One row of two cells is a name and its value, unless the second could not be a value and a row of two follows. */
  private isPairOfHeaders({ cells }: Grid): boolean {
    const [first, second] = cells[0] ?? [];
    const next = this.args[this.position];
    if (!next || widthOf(next.cells) !== 2 || !isWords(first) || !isWords(second)) return false;
    if (this.vocabulary.find(second)) return true;
    const takesWords = (this.vocabulary.find(first)?.kind ?? "number") !== "number";
    return !takesWords && !isWords(next.cells[0]?.[0]) && leadingName(second) !== undefined;
  }

  private block(grid: Grid): NamedSetting[] {
    return grid.cells.flatMap(([name = null, value = null], row) => {
      if ((isEmpty(name) && isEmpty(value)) || isMark(name) || (row === 0 && isHeaderOfBlock(name, value))) return [];
      if (!isWords(name)) {
        throw badInput("blockLacksName", {
          cell: placeIn(grid, grid.top + row, grid.left),
          text: excerpt(textOf(name)),
        });
      }
      const preset = isEmpty(value) ? presetSetting(name.trim(), this.vocabulary) : undefined;
      const source =
        grid.sheet === "" ? constantSource(value) : sourceOf(grid, { top: row, left: 1, rows: 1, columns: 1 });
      return preset ?? { name: name.trim(), source };
    });
  }

  /** A misspelt preset takes the next name for its value, and so puts a value where a name belongs. */
  private notAName(cell: Cell, position: Param): Problem {
    const last = this.settings.at(-1);
    if (
      last &&
      "name" in last &&
      isWords(last.source.at(0, 0)) &&
      !parseSettingName(last.name, this.vocabulary).field
    ) {
      return lacksValue(last.name, this.vocabulary);
    }
    if (isCellError(cell)) return badInput("argumentHoldsError", { position, error: cell.error });
    return badInput("notASettingName", { position, text: excerpt(textOf(cell)) });
  }
}
