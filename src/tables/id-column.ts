import { nameKey } from "../core/names";
import { excerpt } from "../core/messages/phrase";
import { badInput } from "./problems";
import { textOf, type Cell } from "./cells";
import { isIdHeader } from "./headers";
import type { NamedSetting, Setting } from "./settings";
import { columnNamed, dataColumnsOf, type Table, type TableColumn } from "./table";

export function mapsId(setting: Setting): setting is NamedSetting {
  return "name" in setting && nameKey(setting.name) === "map.id";
}

/** The column that `map.id` names, else one called so, else the first. */
export function idColumnOf(table: Table, settings: readonly Setting[] = []): TableColumn | undefined {
  const mapped = settings.findLast(mapsId)?.source.at(0, 0);
  if (mapped === undefined) {
    const data = dataColumnsOf(table);
    return data.find(({ names }) => names.some(isIdHeader)) ?? data[0];
  }
  const column = columnNamed(table, textOf(mapped).replace(/^\[(.*)\]$/, "$1"));
  if (!column) throw badInput("noSuchIdColumn", { column: excerpt(textOf(mapped)) });
  return column;
}

/** So that 1001, "1001" and full-width digits are one id. */
export function idKey(id: Cell | undefined): string {
  return nameKey(textOf(id));
}
