import type { FigureName } from "../engine/figures";
import { translator, type Language } from "../../../core/messages/catalog";
import { DRAFT_PANE_TEXTS } from "../texts";
import { word } from "../../../core/messages/phrase";
import type { Area, Cell } from "../../../tables/cells";
import { headerIn } from "../../../tables/result-columns";
import type { SheetDescription, Style } from "../../../workbook/insert-sheet";
import { FURTHER_ITEM_COLUMNS, ITEM_COLUMNS, itemRows } from "./rows";
import type { Pair, Study } from "./study";

const PERCENT = "0.0%";
const DECIMAL = "0.00";
const FIGURES_TOP = 3;
const CURVE_TOP = 11;
const CHART: Area = { top: CURVE_TOP, left: 6, rows: 18, columns: 7 };

export const isShare = (name: FigureName): boolean => name !== "drought";

const cellOf = (value: unknown): Cell => (typeof value === "string" || Number.isFinite(value) ? (value as Cell) : null);
const pairCells = ({ own, pure }: Pair): Cell[] => [own?.mean, pure?.mean, own?.error, pure?.error].map(cellOf);

export interface ReportHeading {
  readonly name: string;
  readonly sheet: string;
  readonly settings: readonly (readonly [string, string])[];
}

/** The figures, the warnings, the curve and a row an item, as values. Only the number of picks moves a block. */
export function reportOf(study: Study, heading: ReportHeading, language: Language): SheetDescription {
  const t = translator(DRAFT_PANE_TEXTS, language);
  const { curve, figures, warnings, outcome } = study;
  const columns = [...ITEM_COLUMNS, ...FURTHER_ITEM_COLUMNS];
  const items = itemRows(outcome);
  const itemsTop = CURVE_TOP + Math.max(curve.length + 1, curve.length > 0 ? CHART.rows : 0) + 1;
  const cells = Array.from({ length: itemsTop + 1 + items.length }, (): Cell[] => []);
  const styles: Style[] = [];
  const block = (top: number, left: number, rows: readonly (readonly Cell[])[]): void => {
    rows.forEach((row, index) => row.forEach((cell, column) => ((cells[top + index] ?? [])[left + column] = cell)));
    styles.push({ area: { top, left, rows: 1, columns: rows[0]?.length ?? 1 }, bold: true });
  };
  const format = (top: number, left: number, rows: number, width: number, numberFormat: string): void =>
    void styles.push({ area: { top, left, rows, columns: width }, numberFormat });
  const pairHeaders = [t("own"), t("pure"), t("ownError"), t("pureError")];

  block(0, 0, [
    [t("reportTitle", { sheet: heading.sheet, runs: outcome.tally.runs })],
    [heading.settings.map((setting) => setting.join("=")).join("; ")],
  ]);
  block(FIGURES_TOP, 0, [[t("figure"), ...pairHeaders], ...figures.map((each) => [t(each.name), ...pairCells(each)])]);
  figures.forEach(({ name }, index) => format(FIGURES_TOP + 1 + index, 1, 1, 4, isShare(name) ? PERCENT : DECIMAL));
  const remarks = warnings.length > 0 ? warnings.map((warning) => word(warning, language)) : [t("noWarnings")];
  block(0, CHART.left, [[t("warnings")], ...fitted(remarks, CURVE_TOP - 1).map((remark) => [remark])]);
  if (curve.length > 0) {
    block(CURVE_TOP, 0, [[t("pick"), ...pairHeaders], ...curve.map((pair, index) => [index + 1, ...pairCells(pair)])]);
    format(CURVE_TOP + 1, 1, curve.length, 4, PERCENT);
  }
  block(itemsTop, 0, [
    columns.map((column) => headerIn(language, column)),
    ...items.map((row) => columns.map(({ name }) => cellOf(row[name]))),
  ]);
  columns.forEach(({ name }, left) => {
    if (left > 0) format(itemsTop + 1, left, items.length, 1, name.startsWith("first") ? DECIMAL : "0.00%");
  });

  const data = { top: CURVE_TOP, left: 0, rows: curve.length + 1, columns: 3 };
  return {
    name: t("resultSheet", { name: heading.name }),
    cells: cells.map((row) => Array.from(row, (cell = null) => cell)),
    styles,
    columnWidths: [20, ...columns.slice(1).map(() => 13)],
    charts: curve.length > 0 ? [{ type: "line", title: t("curveTitle"), data, place: CHART, xTitle: t("pick") }] : [],
  };
}

/** What does not fit joins the last line. */
function fitted(lines: readonly string[], room: number): string[] {
  return lines.length <= room ? [...lines] : [...lines.slice(0, room - 1), lines.slice(room - 1).join(" ")];
}
