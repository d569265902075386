// The rows of Stages: which unit comes in which wave, and what the row changes in it.
import { withinBounds } from "../../../core/fields/bounds";
import type { Field, NumberField } from "../../../core/fields/field";
import { columnKeyOf } from "../../../core/fields/layer-reader";
import { isPercentText, numberInText } from "../../../core/fields/numbers";
import { isBlankGiven, nameInPlace } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { excerpt, type Param } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import type { BoundTable } from "../../../runtime/family/family";
import { textOf } from "../../../tables/cells";
import { isIdHeader } from "../../../tables/headers";
import { asId } from "../../../tables/result-columns";
import { COPIES, isInPoints } from "../engine/fields";
import type { Entry } from "../engine/model";
import { entryOfField, ownColumnsOf } from "../tables/rows";
import { ENEMY, REPLACED, STAGE, TIME_LIMIT, WAVE } from "./fields";
import { badInput, phrase } from "./problems";

const MOST_STAGE_ROWS = 20_000;

/** A cell that is filled, with how a message names it. */
interface Filled<Value> {
  readonly value: Value;
  readonly subject: Param;
}

export interface StageRow {
  readonly stage: string | number;
  readonly wave: number;
  readonly unit: Filled<string>;
  readonly count: Filled<number> | undefined;
  readonly timeLimit: Filled<number> | undefined;
  /** What it replaces in the unit: fields, and columns of the designer's own. */
  readonly fields: readonly Entry[];
  readonly columns: readonly Entry[];
}

const placed = (entry: Entry): Entry => ({ ...entry, place: phrase("cellOfStages", { cell: entry.place ?? "" }) });
const subjectOf = ({ name, place }: Entry): Param => nameInPlace(name, place ?? phrase("stagesTable"));

class RowReader {
  private readonly values: Values;
  private readonly replaced: readonly Field[];
  private readonly ownColumns: ReturnType<typeof ownColumnsOf>;

  /** `counts` says whether a column of the designer's own changes anything. */
  constructor(
    private readonly bound: BoundTable,
    counts: (header: string) => boolean,
  ) {
    const { table, binding } = bound;
    this.values = new Values(binding.inputs);
    this.replaced = REPLACED.filter((field) => this.has(field));
    this.ownColumns = ownColumnsOf(table, binding).filter(({ name }) => !isIdHeader(name) && counts(name));
  }

  has({ name }: Field): boolean {
    return this.values.inputs.layersOf(name).some(({ tier }) => tier !== "setting");
  }

  /** A stage or a wave that is written once holds for the rows directly below. */
  read(position: number, above: StageRow | undefined): StageRow {
    const [stageCell, unitCell] = [this.cell(STAGE, position), this.cell(ENEMY, position)];
    const stage = this.stageIn(stageCell) ?? above?.stage;
    if (stage === undefined) throw badInput("stageIsBlank", { subject: subjectOf(stageCell) });
    if (!unitCell.value) throw badInput("enemyIsBlank", { subject: subjectOf(unitCell) });
    const waveAbove = above && nameKey(String(above.stage)) === nameKey(String(stage)) ? above.wave : undefined;
    const wave = this.number(WAVE, position)?.value;
    const isWaveBlank = wave === undefined || (wave === 0 && this.mayBeBlank && waveAbove !== undefined);
    const columns = this.ownColumns.map(({ name, source }) =>
      placed({ name, value: source.at(position, 0), place: source.place?.(position, 0) }),
    );
    return {
      stage,
      wave: isWaveBlank ? (waveAbove ?? 1) : wave,
      unit: { value: textOf(unitCell.value).trim(), subject: subjectOf(unitCell) },
      count: this.number(COPIES, position),
      timeLimit: this.number(TIME_LIMIT, position),
      fields: this.replaced.flatMap((field) => this.replacement(this.cell(field, position), field)),
      columns: columns.flatMap((entry) => this.replacement(entry)),
    };
  }

  private get mayBeBlank(): boolean {
    return this.bound.request.blanksArriveAsZero ?? false;
  }

  private cell(field: Field, position: number): Entry {
    const { inputs } = this.values;
    const [layer] = inputs.layersOf(field.name);
    const [entry] = entryOfField(field, this.values.moveTo(position), position);
    const isWorkedOut = layer?.tier === "mapping" && !inputs.column(columnKeyOf(textOf(layer.source.at(position, 0))));
    // A mapping over blank cells comes to 0, and is then as blank as they are.
    const value = isWorkedOut && entry?.value === 0 ? null : (entry?.value ?? null);
    const cell = placed({ name: field.name, value, place: entry?.place ?? layer?.source.place?.(position, 0) });
    if (typeof value !== "object" || value === null) return isBlankGiven(value) ? { ...cell, value: null } : cell;
    throw badInput("holdsError", { subject: subjectOf(cell), error: value.error });
  }

  private stageIn({ value }: Entry): StageRow["stage"] | undefined {
    if (value === null || (value === 0 && this.mayBeBlank)) return undefined;
    return asId(textOf(value).trim());
  }

  private number(field: NumberField, position: number): Filled<number> | undefined {
    const cell = this.cell(field, position);
    const [{ value: given }, subject] = [cell, subjectOf(cell)];
    if (given === null) return undefined;
    const value = typeof given === "number" ? given : numberInText(textOf(given), field.quantity)?.value;
    if (value === undefined) throw badInput("stageNeedsNumber", { subject, text: excerpt(textOf(given)) });
    if (value !== 0) return { value: withinBounds(field, value, () => subject), subject };
    return field === TIME_LIMIT || (field === COPIES && this.mayBeBlank) ? undefined : { value, subject };
  }

  /** A blank leaves the unit its own. So does a 0 that could mean nothing else. */
  private replacement(entry: Entry, field?: Field): Entry[] {
    if (isBlankGiven(entry.value)) return [];
    if (field && isInPoints(field) && isPercentText(entry.value))
      throw badInput("stageGivesShare", { subject: subjectOf(entry), text: excerpt(entry.value), stat: field.name });
    if (entry.value !== 0) return [entry];
    if (field && (field.kind !== "number" || field.zero === "unset")) return [];
    if (this.mayBeBlank) throw badInput("stageZeroOrBlank", { subject: subjectOf(entry) });
    return [entry];
  }
}

export function readStageRows(bound: BoundTable, counts: (header: string) => boolean): StageRow[] {
  const [reader, { rows }] = [new RowReader(bound, counts), bound.table];
  const lacking = [STAGE, ENEMY].find((field) => !reader.has(field));
  if (lacking) throw badInput("stagesLackColumn", { column: lacking.name });
  if (rows.length === 0) throw badInput("noStages");
  if (rows.length > MOST_STAGE_ROWS) throw badInput("tooManyStageRows", { count: rows.length, limit: MOST_STAGE_ROWS });
  const read: StageRow[] = [];
  rows.forEach((row, position) => {
    const isDirectlyBelow = row - (rows[position - 1] ?? -Infinity) <= 1;
    read.push(reader.read(position, isDirectlyBelow ? read.at(-1) : undefined));
  });
  return read;
}
