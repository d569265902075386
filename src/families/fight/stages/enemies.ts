// A stage's enemies: rows of Units, read again with the stage's cells in place of their own.
import { EditedInputs, type Edit } from "../../../core/fields/edited-inputs";
import type { Inputs } from "../../../core/fields/inputs";
import { constantSource, type Source } from "../../../core/fields/source";
import { compareText, nameKey } from "../../../core/names";
import type { BoundTable } from "../../../runtime/family/family";
import { COPIES } from "../engine/fields";
import type { Entry, FightRow } from "../engine/model";
import { Rows } from "../engine/rules/row";
import { readRows } from "../tables/rows";
import type { StageRow } from "./rows";

function sourceOf({ value, place }: Entry): Source {
  return { ...constantSource(value), place: () => place ?? "" };
}

/** The unit's own column is replaced where it has one, so that its mappings work on the stage's value. */
function editOfField(inputs: Inputs, entry: Entry): Edit {
  const column = inputs.layersOf(entry.name).find(({ tier }) => tier === "row")?.source;
  if (!column) return { adds: entry.name, by: sourceOf(entry) };
  const value = typeof entry.value === "number" && entry.value !== 0 ? column.revert?.(entry.value) : undefined;
  return { replaces: column, by: sourceOf({ ...entry, value: value ?? entry.value }) };
}

function editOfColumn(inputs: Inputs, entry: Entry): Edit {
  const column = inputs.column(nameKey(entry.name))?.source;
  return column ? { replaces: column, by: sourceOf(entry) } : { names: entry.name, by: sourceOf(entry) };
}

function keyOf({ unit, fields, columns }: StageRow): string {
  return JSON.stringify([nameKey(unit.value), [...fields, ...columns].map(({ name, value }) => [name, value])]);
}

export class Enemies {
  private readonly byId: Rows;
  private readonly positions: ReadonlyMap<string, number>;
  private readonly changed = new Map<string, FightRow>();

  /** `rows` are those of `units`, as they stand. */
  constructor(
    private readonly units: BoundTable,
    private readonly rows: readonly FightRow[],
  ) {
    this.byId = new Rows("units", rows);
    this.positions = new Map(rows.map(({ id }, position) => [nameKey(id), position]));
  }

  /** Each gets an id of its own, by an order that sorting the stage's rows does not change. */
  of(rows: readonly StageRow[]): FightRow[] {
    const inOrder = rows.toSorted(
      (a, b) => a.wave - b.wave || compareText(keyOf(a), keyOf(b)) || (a.count?.value ?? 0) - (b.count?.value ?? 0),
    );
    return inOrder.map((row, index) => {
      const unit = this.unitOf(row);
      const own = unit.fields.find(({ name, value }) => name === COPIES.name && value);
      const count = row.count ? { name: COPIES.name, value: row.count.value, place: row.count.subject } : own;
      const fields = [...unit.fields.filter(({ name }) => name !== COPIES.name), ...(count ? [count] : [])];
      return { ...unit, fields, id: `${unit.id} (${index + 1})`, wave: row.wave };
    });
  }

  private unitOf(row: StageRow): FightRow {
    const key = keyOf(row);
    const unit = this.changed.get(key) ?? this.reread(row);
    this.changed.set(key, unit);
    return unit;
  }

  private reread({ unit: { value: id, subject }, fields, columns }: StageRow): FightRow {
    const { units } = this;
    // A fault of the row as it stands may be one that the stage's cells mend.
    const position = this.positions.get(nameKey((this.byId.find(id) ?? this.byId.named(id, subject)).id)) ?? 0;
    if (!this.rows[position]?.fault) this.byId.named(id, subject);
    const own = units.binding.inputs;
    const edits = [
      ...fields.map((entry) => editOfField(own, entry)),
      ...columns.map((entry) => editOfColumn(own, entry)),
    ];
    const inputs = edits.reduce((sofar, edit) => new EditedInputs(sofar, edit), own);
    const [unit] = readRows("units", { ...units, binding: { ...units.binding, inputs } }, () => undefined, [position]);
    return { ...(unit as FightRow), columns: [...(unit?.columns ?? []), ...columns] };
  }
}
