import { namesIn, parseSettingName } from "../../../core/fields/inputs";
import { columnKeyOf } from "../../../core/fields/layer-reader";
import { valuesInSeries } from "../../../core/fields/series";
import { constantSource } from "../../../core/fields/source";
import { excerpt } from "../../../core/messages/phrase";
import type { Failure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { originOf } from "../../../runtime/tuning/edits";
import type { Setting } from "../../../tables/settings";
import { columnNamed, type Table } from "../../../tables/table";
import { Batch, type BatchRequest } from "../batch/prepare";
import type { Case } from "../batch/run";
import type { SavedBatch } from "../batch/saved";
import { COMBAT } from "../engine/vocabulary";
import { badInput } from "../problems";
import { inputsWith, type RowChange } from "../tuning/trial";
import { sidePhrase, type LinkedTable } from "./link";
import { pairingByColumn, sideFault, sideSettings, type Pairing } from "./side-settings";

const MOST_CASES = 200;
const MOST_RESULTS = 1_000_000;

/** One choice along one axis of a grid: an attacker, a target, or a value of a setting. */
interface Variant {
  readonly label: string;
  readonly settings?: () => readonly Setting[];
  /** Of a value: the batch with it. */
  readonly batchOf?: (request: BatchRequest) => Batch;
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
function batchWithValue(request: BatchRequest, name: string, value: string): Batch {
  const { field, adds } = parseSettingName(name, COMBAT);
  const withSetting = (setting: string): Batch =>
    new Batch({ ...request, settings: [...request.settings, { name: setting, source: constantSource(value) }] });
  const cell = Number.isNaN(Number(value)) ? value : Number(value);
  const changed = (batch: Batch, change: RowChange): Batch =>
    new Batch(batch.request, { ...batch.binding, inputs: inputsWith(batch, [change]) });

  const plain = new Batch(request);
  const { inputs, questions } = plain.binding;
  const column = field?.name === nameKey(name) ? undefined : columnNamed(request.table, name);
  if (column) return changed(plain, { field: column.header, to: cell });
  if (!field) return inputs.variable(nameKey(name)) ? changed(plain, { field: name, to: value }) : withSetting(name);
  const isOfCells =
    field.kind === "number" &&
    !adds &&
    (cell === 0 || !originOf(plain, field).mapping) &&
    !inputs.column(columnKeyOf(value)) &&
    !questions.some((question) => question.field === field) &&
    !namesIn(value).some((each) => COMBAT.find(each) === field);
  if (isOfCells) return changed(plain, { field, to: cell });
  // As a mapping, so that it beats the table's own column.
  const mapped = withSetting(`map.${name}`);
  return field.kind === "number" ? mapped : changed(mapped, { field: name, to: value });
}

function valueVariants({ name, values }: NonNullable<SavedBatch["across"]>): Variant[] {
  const listed = valuesInSeries(values, (count) => {
    if (count > MOST_CASES) throw badInput("gridTooLarge", { count, limit: MOST_CASES });
  });
  if (listed.length === 0) throw badInput("settingLacksValue", { name: excerpt(name) });
  return listed.map((value) => ({
    label: excerpt(`${name}=${value}`),
    batchOf: (request) => batchWithValue(request, name, value),
  }));
}

/**
 * Every attacker against every target at every value. A typed setting beats a linked row's field, as the later.
 * Throws a `Problem` if a link or a setting cannot be used.
 */
export function casesOf(request: BatchRequest, links: readonly LinkedTable[], across: SavedBatch["across"]): Case[] {
  const { table } = request;
  const axes = [...links.map((linked) => sideVariants(table, linked)), ...(across ? [valueVariants(across)] : [])];
  const count = axes.reduce((product, axis) => product * axis.length, 1);
  const limit = Math.min(MOST_CASES, Math.floor(MOST_RESULTS / Math.max(1, table.rows.length)));
  if (count > limit) throw badInput("gridTooLarge", { count, limit });

  const combinations = axes.reduce<Variant[][]>(
    (earlier, axis) => earlier.flatMap((chosen) => axis.map((variant) => [...chosen, variant])),
    [[]],
  );
  const positions = new Map(links.length > 0 ? table.rows.map((row, position) => [row, position]) : []);
  const pairedBy = links.flatMap(({ link: { pick } }) => (pick !== "all" && "column" in pick ? pick.column : []));
  return combinations.map((chosen) => {
    const [sides, values] = [chosen.slice(0, links.length), chosen.slice(links.length)];
    const settings = [...sides.flatMap((side) => side.settings?.() ?? []), ...request.settings];
    const joined = { ...request, settings, pairedBy };
    return {
      label: chosen.flatMap(({ label }, axis) => (axes[axis]?.length === 1 ? [] : label)).join(" / "),
      batch: values[0]?.batchOf?.(joined) ?? new Batch(joined),
      faultOf: (row) => sides.map(({ faultAt }) => faultAt?.(positions.get(row) ?? 0)).find(Boolean),
    };
  });
}
