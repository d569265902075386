// What the table around the selection seems to hold.
import type { Field } from "../../core/fields/field";
import type { Family, TableKind } from "../../runtime/family/family";
import { tableOn } from "../../runtime/family/places";
import { resembles } from "../../tables/binding/look-alikes";
import type { Grid } from "../../tables/cells";
import { fieldOfHeader } from "../../tables/headers";
import { dataColumnsOf, type TableColumn, type TableHints } from "../../tables/table";

export interface Offer {
  readonly family: Family;
  readonly kind: TableKind;
}

export interface Recognised extends Offer {
  /** Those that gave it away. */
  readonly headers: readonly string[];
}

export function offersOf(families: readonly Family[]): Offer[] {
  return families.flatMap((family) => (family.kinds ?? []).map((kind) => ({ family, kind })));
}

/** Of `item1_ratio`, `item2_ratio` and so on, the first also goes by `item_ratio` and `ratio`. */
function namesOf(column: TableColumn, columns: readonly TableColumn[]): readonly string[] {
  const [, before, after = ""] = /^(\D+)1(\D*)$/.exec(column.header) ?? [];
  const beginsSeries = before !== undefined && columns.some(({ header }) => header === `${before}2${after}`);
  return beginsSeries ? [before + after, after] : column.names;
}

/** A header that only resembles a field counts for half, as does the sheet's name. */
function scored(offer: Offer, grid: Grid, hints: TableHints): (Recognised & { score: number })[] {
  const { shape, toldBy } = offer.kind;
  const table = tableOn(shape, grid, hints);
  if (!table) return [];
  // A leading underscore marks a column that the game itself does not read.
  const columns = dataColumnsOf(table)
    .filter(({ header }) => !header.startsWith("_"))
    .map((column, _, all) => ({ header: column.header, names: namesOf(column, all) }));
  const signOf = (field: Field): { header: string; weight: number }[] => {
    const headed = (fits: (name: string) => boolean): string | undefined =>
      columns.find(({ names }) => names.some(fits))?.header;
    const sure = headed((name) => fieldOfHeader(name, shape.vocabulary) === field);
    const header = sure ?? headed((name) => resembles(name, field, shape.vocabulary));
    return header === undefined ? [] : [{ header, weight: sure === undefined ? 0.5 : 1 }];
  };
  const signs = toldBy.map((fields) => fields.flatMap(signOf));
  const isNamed = shape.sheetNames?.test(grid.sheet) ?? false;
  const score = signs.flat().reduce((sum, { weight }) => sum + weight, isNamed ? 0.5 : 0);
  const headers = [...new Set(signs.flat().map(({ header }) => header))];
  const isTold = (isNamed ? signs.slice(0, 1) : signs).every(({ length }) => length > 0);
  const restsOnLikeness = !isNamed && signs.flat().every(({ weight }) => weight < 1);
  return isTold && !restsOnLikeness && score >= 1 ? [{ ...offer, headers, score }] : [];
}

/** Of two that are as likely, the earlier offer. */
export function recognise(offers: readonly Offer[], grid: Grid, hints: TableHints = {}): Recognised | undefined {
  return offers.flatMap((offer) => scored(offer, grid, hints)).sort((a, b) => b.score - a.score)[0];
}
