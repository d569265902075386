import { LIST_FIELDS, OWNED } from "../engine/fields";
import { Inputs } from "../../../core/fields/inputs";
import { constantSource, type Source } from "../../../core/fields/source";
import { badInput } from "../problems";
import { isCellError, NO_CELLS } from "../../../tables/cells";
import { findPool, readDraft, type BoundDraft } from "../tables/read-draft";
import { isEmpty } from "../../../tables/layout/row-kinds";
import { asNamedSettings, type NamedSetting } from "../../../tables/settings";
import type { Table } from "../../../tables/table";
import { sourceOf } from "../../../runtime/functions/arguments/ranges";
import type { RangeParameter, TableCall } from "../../../runtime/functions/declaration";

export const POOL: RangeParameter = {
  name: "pool",
  help: {
    en: "The item table with its header: id, and any of weight, tags, conflicts, requires, source, kind, max, when, boost.",
    zh: "含表头的道具表：编号必填，可选列有权重、标签、互斥、前置、来源、类别、上限、条件、加权。",
  },
};

function asOneList(source: Source): Source {
  const { rows, columns } = source;
  if (rows * columns === 1) return source;
  const cells = Array.from({ length: rows * columns }, (_, at) => source.at(Math.floor(at / columns), at % columns));
  const entries = cells.filter((cell) => !isEmpty(cell)).map((cell) => (isCellError(cell) ? "" : String(cell)));
  return constantSource(cells.find(isCellError) ?? entries.join(","));
}

/** A call's pool and settings. Ranges among the settings give a draft for each of their elements. */
export class DraftCall {
  readonly shape: { readonly rows: number; readonly columns: number };
  private readonly table: Table;
  private readonly settings: readonly NamedSetting[];

  constructor(private readonly call: TableCall) {
    const { pool = NO_CELLS, owned } = call.ranges;
    const { vocabulary } = call.values.inputs;
    // No rule is a column of the pool, so a row of headers over a row of values can only mean settings.
    const named = asNamedSettings(call.settings);
    const hasOwned = owned?.cells.some((row) => !row.every(isEmpty));
    if (owned && hasOwned) named.push({ name: OWNED.name, source: sourceOf(owned) });
    this.settings = named.map(({ name, source }) => {
      const isList = LIST_FIELDS.some((field) => field === vocabulary.find(name));
      return { name, source: isList ? asOneList(source) : source };
    });
    const inputs = new Inputs(vocabulary);
    for (const { name, source } of this.settings) inputs.set(name, source);
    this.shape = inputs.shape();
    this.table = findPool(pool);
  }

  at(row: number, column: number): BoundDraft {
    const { vocabulary, blanksArriveAsZero } = this.call.values.inputs;
    const settings = this.settings.map(({ name, source: { place, ...source } }) => ({
      name,
      source: { ...constantSource(source.at(row, column)), place: place && (() => place(row, column)) },
    }));
    return readDraft({ table: this.table, settings, vocabulary, blanksArriveAsZero });
  }

  single(): BoundDraft {
    const { rows, columns } = this.shape;
    if (rows * columns > 1) throw badInput("singleValuesOnly", { rows, columns });
    return this.at(0, 0);
  }
}
