import { parseSettingName } from "../../../core/fields/inputs";
import { valuesInSeries } from "../../../core/fields/series";
import { constantSource } from "../../../core/fields/source";
import { excerpt } from "../../../core/messages/phrase";
import type { Failure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import type { Setting } from "../../../tables/settings";
import { columnNamed, type Table } from "../../../tables/table";
import { Batch, type BatchRequest, type FilledColumn } from "../batch/prepare";
import type { Case } from "../batch/run";
import type { SavedBatch } from "../batch/saved";
import { COMBAT } from "../engine/vocabulary";
import { badInput } from "../problems";
import { sidePhrase, type LinkedTable } from "./link";
import { pairingByColumn, sideFault, sideSettings, type Pairing } from "./side-settings";

const MOST_CASES = 200;
const MOST_RESULTS = 1_000_000;

/** One choice along one axis of a grid: an attacker, a target, or a value of a setting. */
interface Variant {
  readonly label: string;
  readonly settings: () => readonly Setting[];
  readonly filled?: FilledColumn;
  readonly faultAt?: (position: number) => Failure | undefined;
}

function sideVariants(table: Table, linked: LinkedTable): Variant[] {
  const { link, batch, side } = linked;
  const variant = (label: string, pairing: Pairing): Variant => ({
    label,
    settings: () => sideSettings(linked, pairing),
    faultAt: (position) => sideFault(linked, pairing, position),
  });
  if (link.pick !== "all" && "column" in link.pick)
    return [variant("", pairingByColumn(table, linked, link.pick.column))];
  const rows = [...new Set(linked.pickedRows())];
  if (rows.length === 0) throw badInput("noRowPicked", { side: sidePhrase(side), sheet: link.sheet });
  if (rows.length > MOST_CASES) throw badInput("gridTooLarge", { count: rows.length, limit: MOST_CASES });
  const tellsApart = (labels: readonly string[]): boolean =>
    new Set(labels).size === rows.length && !labels.includes("");
  const labels = [
    rows.map((row) => excerpt(batch.titleOf(row))),
    rows.map((row) => excerpt(String(batch.idOf(row)))),
  ].find(tellsApart);
  return rows.map((row, index) => variant(labels?.[index] ?? `#${row + 1}`, [row]));
}

/** As in tuning, a header names its column, in that column's unit, unless it is spelt like the field. */
function valueVariants(table: Table, { name, values }: NonNullable<SavedBatch["across"]>): Variant[] {
  const listed = valuesInSeries(values, (count) => {
    if (count > MOST_CASES) throw badInput("gridTooLarge", { count, limit: MOST_CASES });
  });
  if (listed.length === 0) throw badInput("settingLacksValue", { name: excerpt(name) });
  const { field } = parseSettingName(name, COMBAT);
  const column = field?.name === nameKey(name) ? undefined : columnNamed(table, name);
  // As a mapping, so that it beats the table's own column.
  const setting = field ? `map.${name}` : name;
  return listed.map((value) => ({
    label: excerpt(`${name}=${value}`),
    settings: () => (column ? [] : [{ name: setting, source: constantSource(value) }]),
    filled: column && { header: column.header, value: String(value) },
  }));
}

/**
 * Every attacker against every target at every value. A typed setting beats a linked row's field, as the later.
 * Throws a `Problem` if a link or a setting cannot be used.
 */
export function casesOf(request: BatchRequest, links: readonly LinkedTable[], across: SavedBatch["across"]): Case[] {
  const { table } = request;
  const axes = [
    ...links.map((linked) => sideVariants(table, linked)),
    ...(across ? [valueVariants(table, across)] : []),
  ];
  const count = axes.reduce((product, axis) => product * axis.length, 1);
  const limit = Math.min(MOST_CASES, Math.floor(MOST_RESULTS / Math.max(1, table.rows.length)));
  if (count > limit) throw badInput("gridTooLarge", { count, limit });

  const combinations = axes.reduce<Variant[][]>(
    (earlier, axis) => earlier.flatMap((chosen) => axis.map((variant) => [...chosen, variant])),
    [[]],
  );
  const positions = new Map(links.length > 0 ? table.rows.map((row, position) => [row, position]) : []);
  return combinations.map((chosen) => {
    const [sides, values] = [chosen.slice(0, links.length), chosen.slice(links.length)];
    const settingsIn = (variants: readonly Variant[]): Setting[] => variants.flatMap(({ settings }) => settings());
    return {
      label: chosen.flatMap(({ label }, axis) => (axes[axis]?.length === 1 ? [] : label)).join(" / "),
      batch: new Batch(
        { ...request, settings: [...settingsIn(sides), ...request.settings, ...settingsIn(values)] },
        values[0]?.filled,
      ),
      faultOf: (row) => sides.map(({ faultAt }) => faultAt?.(positions.get(row) ?? 0)).find(Boolean),
    };
  });
}
