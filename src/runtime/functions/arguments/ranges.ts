import { constantSource, matrixSource, type Source } from "../../../core/fields/source";
import { nameKey } from "../../../core/names";
import { cellAddress, parseArea } from "../../../tables/address";
import { isCellError, widthOf, type Area, type Grid } from "../../../tables/cells";
import { isEmpty } from "../../../tables/layout/row-kinds";
import type { NamedSetting, Setting } from "../../../tables/settings";
import type { Call } from "../hosting";

/** Every argument as a grid. One whose address is unknown has no sheet, and starts at the origin. */
export function gridsOf({ args, addresses }: Call): (Grid | undefined)[] {
  return args.map((cells, index) => {
    if (!cells) return undefined;
    const address = addresses?.[index];
    const area = address ? parseArea(address) : undefined;
    if (!address || !area) return { sheet: "", top: 0, left: 0, cells };
    return {
      sheet: address.slice(0, Math.max(0, address.lastIndexOf("!"))) || "?",
      top: area.top,
      left: area.left,
      cells,
    };
  });
}

/** `part` counts from the grid's corner. */
export function sourceOf(grid: Grid, part?: Area): Source {
  const { top = 0, left = 0 } = part ?? {};
  const cells = part
    ? grid.cells.slice(top, top + part.rows).map((row) => row.slice(left, left + part.columns))
    : grid.cells;
  const source = matrixSource(cells);
  if (grid.sheet === "") return source;
  const place = (row: number, column: number): string =>
    cellAddress(grid.top + top + (source.rows > 1 ? row : 0), grid.left + left + (source.columns > 1 ? column : 0));
  return { ...source, place };
}

export function isSingle({ cells }: Grid): boolean {
  return cells.length === 1 && widthOf(cells) === 1;
}

function gridOf(source: Source): Grid {
  const cells = Array.from({ length: source.rows }, (_, row) =>
    Array.from({ length: source.columns }, (__, column) => source.at(row, column)),
  );
  const place = source.place?.(0, 0);
  const corner = typeof place === "string" ? parseArea(place) : undefined;
  return { sheet: corner ? "?" : "", top: corner?.top ?? 0, left: corner?.left ?? 0, cells };
}

export function settingNamed(settings: readonly Setting[], name: string): NamedSetting | undefined {
  return settings.findLast((setting): setting is NamedSetting => "name" in setting && nameKey(setting.name) === name);
}

export function rangeSetting({ settings }: { readonly settings: readonly Setting[] }, name: string): Grid | undefined {
  const setting = settingNamed(settings, name);
  return setting && gridOf(setting.source);
}

/** A range of cells as one list. */
export function asOneList(source: Source): Source {
  const { rows, columns } = source;
  if (rows * columns === 1) return source;
  const cells = Array.from({ length: rows * columns }, (_, at) => source.at(Math.floor(at / columns), at % columns));
  const entries = cells.filter((cell) => !isEmpty(cell)).map((cell) => (isCellError(cell) ? "" : String(cell)));
  return constantSource(cells.find(isCellError) ?? entries.join(","));
}
