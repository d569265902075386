import { excerpt } from "../../../../core/messages/phrase";
import { nameKey, nearestName } from "../../../../core/names";
import type { View } from "../../../../runtime/family/family";
import type { Element, Row } from "../../../../runtime/functions/declaration";
import { badInput } from "../../../../runtime/functions/problems";
import { resultColumns } from "../../../../tables/result-columns";
import { entryOf, formulaIn } from "../edits";
import { scoresView } from "../scores-view";
import type { ScaledModel } from "../stats";
import { ROSTER_TEXTS as TEXTS } from "../texts";
import { BALANCING, type Adjustment, type Balanced } from "./balance";
import type { DialChange, ScaledField } from "./dials";

const COLUMNS = resultColumns({
  id: "编号",
  before: ["调整前", "share"],
  after: ["调整后", "share"],
  err: ["误差", "share"],
  factor: ["系数", "amount"],
});
const FURTHER = resultColumns({ goal: ["目标", "share"], lopsided: "一边倒的对手", note: "说明" });

/** A skill's formula has no value outside a fight, and so is shown as it would have to be written. */
export function newValueOf({ now, shown, row, field: { stat } }: DialChange): number | string {
  const entry = now === undefined ? entryOf(row, stat) : undefined;
  return entry ? `(${formulaIn(entry, stat)})*${shown}` : shown;
}

export function oldValueOf({ now, row, field: { stat, rounding } }: DialChange): number | string {
  return now === undefined ? (formulaIn(entryOf(row, stat) ?? { value: "" }, stat) ?? "") : rounding.scale.toShown(now);
}

/** A team has a value for each of its units, and a unit one for each of its skills. */
function valuesOf({ name, changes }: Adjustment, field: string): Element | undefined {
  const own = changes.filter((change) => change.field.name === field);
  if (own[0]?.field.table === "units" && own.length === 1 && nameKey(own[0].row.id) === nameKey(name))
    return newValueOf(own[0]);
  return own.map((change) => `${change.row.id}: ${newValueOf(change)}`).join(", ") || undefined;
}

/** What a mapping of several columns must come to is no value for the cell of that name. */
function headerOf({ name, rounding }: ScaledField): string {
  return rounding.scale.isTangled ? `map.${name}` : name;
}

function rowsOf({ fields, adjustments, lopsided }: Balanced, columns: readonly string[]): Row[] {
  const [names, fixed] = [fields.map(({ name }) => name), [...COLUMNS, ...FURTHER].map(({ name }) => name)];
  const unknown = columns.find((column) => ![...fixed, ...names.map(nameKey)].includes(column));
  if (unknown)
    throw badInput("unknownColumn", {
      name: excerpt(unknown),
      nearest: nearestName(unknown, [...fixed, ...names]) ?? "",
    });
  const isUsual =
    COLUMNS.every(({ name }, index) => columns[index] === name) && columns.every((name) => fixed.includes(name));
  const hasNotes = adjustments.some(({ note }) => note) && !columns.includes("note");
  const ofFields = fields.map((field) => ({ name: field.name, header: headerOf(field) }));
  const trailing = JSON.stringify(
    isUsual ? [...ofFields, ...(hasNotes ? [{ name: "note", header: "note" }] : [])] : [],
  );
  return adjustments.map((adjustment) => {
    const { name, before, after, factor, goal, note } = adjustment;
    const opponents = lopsided.flatMap(({ winner, loser }) => (winner === name ? loser : loser === name ? winner : []));
    return {
      ...Object.fromEntries(
        names.flatMap((field) => [field, nameKey(field)].map((key) => [key, valuesOf(adjustment, field)])),
      ),
      ...{ id: name, before: before.score, after: after.score, err: after.error, factor, goal, note, trailing },
      lopsided: opponents.join(", "),
    };
  });
}

export const BALANCE: View<ScaledModel, Balanced> = {
  of: BALANCING,
  title: TEXTS.balance,
  columns: COLUMNS,
  further: FURTHER,
  // Which fields there are is known only with the result.
  extraColumn: (name) => ({ name, zh: name }),
  columnsOfRows: ([row]) =>
    JSON.parse((row?.trailing as string | undefined) ?? "[]") as { name: string; header: string }[],
  rows: rowsOf,
  alongside: ["balance_lopsided"],
};

export const BALANCE_CHANGES: View<ScaledModel, Balanced> = {
  of: BALANCING,
  title: TEXTS.newValues,
  columns: resultColumns({ id: "编号", row: "行", field: "字段", old: "原值", new: "新值" }),
  rows: ({ adjustments }) =>
    adjustments.flatMap(({ name, changes }) =>
      changes.map((change) => {
        return {
          id: name,
          row: change.row.id,
          field: headerOf(change.field),
          old: oldValueOf(change),
          new: newValueOf(change),
        };
      }),
    ),
};

export const BALANCE_LOPSIDED: View<ScaledModel, Balanced> = {
  of: BALANCING,
  title: TEXTS.lopsided,
  columns: resultColumns({ winner: "优势方", loser: "劣势方", score: ["得分率", "share"], err: ["误差", "share"] }),
  rows: ({ lopsided }) => lopsided.map(({ error, ...match }) => ({ ...match, err: error })),
};

export const BALANCE_BEFORE = scoresView(BALANCING, TEXTS.before, ({ before }) => before);
export const BALANCE_AFTER = scoresView(BALANCING, TEXTS.after, ({ after }) => after);
