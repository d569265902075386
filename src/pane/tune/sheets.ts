import { translator, type Language } from "../../core/messages/catalog";
import { word, type Phrase } from "../../core/messages/phrase";
import { isFailure, type Failure } from "../../core/messages/problem";
import type { BaselineComparison } from "../../runtime/tuning/baseline";
import type { Breakpoint } from "../../runtime/tuning/breakpoints";
import { changesFirst, shareChanged } from "../../runtime/tuning/compare";
import type { Curves, MarkedLine } from "../../runtime/tuning/curves";
import type { Proposals } from "../../runtime/tuning/proposals";
import type { Scale } from "../../runtime/tuning/scale";
import type { StudiedStat, Study, Subject } from "../../runtime/tuning/subject";
import type { Weight, WeightRow } from "../../runtime/tuning/weights";
import type { Cell } from "../../tables/cells";
import type { ResultUnit } from "../../tables/result-columns";
import { figuresIn } from "../../workbook/formats";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { TUNE_TEXTS } from "../texts/tune";
import { verdictCode } from "./results";

/** A failure leaves its cell empty, and is told in the row's note. */
type Column<Row> = readonly [
  header: string | number,
  cell: (row: Row) => Cell | Failure | undefined,
  unit?: ResultUnit,
];
type Named = Pick<Subject, "id" | "title">;

function sheetOf<Row>(name: string, rows: readonly Row[], columns: readonly Column<Row>[]): SheetDescription {
  const stored = (cell: Cell | Failure | undefined): Cell =>
    cell === undefined || cell === "" || isFailure(cell) || (typeof cell === "number" && !Number.isFinite(cell))
      ? null
      : cell;
  const header = {
    area: { top: 0, left: 0, rows: 1, columns: columns.length },
    bold: true,
    numberFormat: figuresIn(undefined),
  };
  const body = columns.flatMap(([, , unit], left) =>
    rows.length > 0 ? { area: { top: 1, left, rows: rows.length, columns: 1 }, numberFormat: figuresIn(unit) } : [],
  );
  return {
    name,
    cells: [columns.map(([header]) => header), ...rows.map((row) => columns.map(([, cell]) => stored(cell(row))))],
    styles: [header, ...body],
  };
}

function namingColumns<Row>(rows: readonly Row[], named: (row: Row) => Named, language: Language): Column<Row>[] {
  const hasNames = rows.map(named).some(({ id, title }) => String(id).trim() !== title);
  const name: Column<Row> = [TUNE_TEXTS.name[language], (row) => named(row).title];
  return [[TUNE_TEXTS.id[language], (row) => named(row).id], ...(hasNames ? [name] : [])];
}

function noteColumn<Row>(notes: (row: Row) => readonly (Phrase | undefined)[], language: Language): Column<Row> {
  return [
    TUNE_TEXTS.note[language],
    (row) =>
      notes(row)
        .flatMap((note) => (note ? word(note, language) : []))
        .join(" "),
  ];
}

function reasonIn(...values: readonly unknown[]): [Phrase | undefined] {
  return [values.find(isFailure)?.phrase];
}

function unitOf({ isShare }: StudiedStat): ResultUnit {
  return isShare ? "share" : "amount";
}

/** With the unit that the numbers under it are in. */
function columnName({ column, knob, suffix }: Scale): string {
  const name = column?.column.header ?? knob.name;
  return suffix === "" ? name : `${name} (${suffix})`;
}

export function solveSheet({ rows, field, scale, stat }: Proposals, language: Language): SheetDescription {
  const t = translator(TUNE_TEXTS, language);
  const name = columnName(scale);
  return sheetOf(t("solveSheet", { field: field.name }), rows, [
    ...namingColumns(rows, ({ subject }) => subject, language),
    [t("labelled", { name: t("old"), text: name }), ({ old }) => old],
    [t("labelled", { name: t("new"), text: name }), ({ proposed }) => proposed],
    [t("goal"), ({ goal }) => goal, unitOf(stat)],
    [stat.label[language], ({ achieved }) => achieved?.value, unitOf(stat)],
    [t("error"), ({ achieved }) => achieved?.error, unitOf(stat)],
    [t("labelled", { name: t("otherSide"), text: name }), ({ other }) => other?.shown],
    [
      t("labelled", { name: t("otherSide"), text: stat.label[language] }),
      ({ other }) => other?.achieved.value,
      unitOf(stat),
    ],
    noteColumn(({ note, obstacle }) => [note, obstacle], language),
  ]);
}

const BREAKPOINT_KINDS = ["starts", "jump", "stops"] as const;

export function breakpointsText(
  found: readonly Breakpoint[],
  format: (value: number) => string,
  language: Language,
): string {
  const t = translator(TUNE_TEXTS, language);
  return BREAKPOINT_KINDS.flatMap((kind) => {
    const values = found.filter((each) => each.kind === kind).map(({ value }) => format(value));
    return values.length > 0 ? t(kind, { values: values.join(" · ") }) : [];
  }).join(t("clauses"));
}

export function sweepSheet({ first, second, lines, stat }: Curves, language: Language): SheetDescription {
  const t = translator(TUNE_TEXTS, language);
  const figures = first.values.map((value, index): Column<MarkedLine> => [
    value,
    ({ figures: { [index]: figure } }) => (isFailure(figure) ? figure : figure?.value),
    unitOf(stat),
  ]);
  const [across, down] = [first.scale.knob.name, second?.scale.knob.name];
  const field = down === undefined ? across : t("bothFields", { first: across, second: down });
  return sheetOf(t("sweepSheet", { field }), lines, [
    ...namingColumns(lines, ({ subject }) => subject, language),
    ...(second ? [[columnName(second.scale), (line) => line.second] satisfies Column<MarkedLine>] : []),
    [t("stat"), () => t("statBy", { stat: stat.label[language], field: columnName(first.scale) })],
    ...figures,
    [t("breakpoints"), ({ breakpoints }) => breakpointsText(breakpoints, String, language)],
    noteColumn((line) => [line.note, ...reasonIn(...line.figures)], language),
  ]);
}

export function weightsSheet(
  rows: readonly WeightRow[],
  { stat, pricedIn }: Study,
  language: Language,
): SheetDescription {
  const t = translator(TUNE_TEXTS, language);
  const of =
    (read: (weight: Weight) => Cell | undefined) =>
    ({ weight }: WeightRow) =>
      isFailure(weight) ? weight : read(weight);
  const ofWorth: Column<WeightRow>[] = [
    [t("worth"), of(({ worth }) => worth), "amount"],
    [t("error"), of(({ worthError }) => worthError), "amount"],
  ];
  return sheetOf(t("weights"), rows, [
    ...namingColumns(rows, ({ subject }) => subject, language),
    [t("field"), ({ field }) => field.name],
    [t("amount"), of(({ point }) => point)],
    [t("gainIn", { stat: stat.label[language] }), of(({ gain }) => gain), unitOf(stat)],
    [t("error"), of(({ error }) => error), unitOf(stat)],
    ...(pricedIn ? ofWorth : []),
    [t("verdict"), of((weight) => t(verdictCode(weight)))],
    noteColumn(({ weight }) => reasonIn(weight), language),
  ]);
}

export function compareSheet({ sheet, rows, stat }: BaselineComparison, language: Language): SheetDescription {
  const t = translator(TUNE_TEXTS, language);
  const text = stat.label[language];
  return sheetOf(t("compareSheet", { sheet }), changesFirst(rows), [
    ...namingColumns(rows, (row) => row, language),
    [t("labelled", { name: t("before"), text }), ({ before }) => before, unitOf(stat)],
    [t("labelled", { name: t("after"), text }), ({ after }) => after, unitOf(stat)],
    [t("change"), ({ change }) => change, unitOf(stat)],
    [t("error"), ({ error }) => error, unitOf(stat)],
    [t("changeShare"), shareChanged, "share"],
    [t("verdict"), ({ verdict }) => t(isFailure(verdict) ? "faulty" : verdict)],
    noteColumn(({ verdict, before, after }) => reasonIn(verdict, before, after), language),
  ]);
}
