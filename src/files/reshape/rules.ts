/** Validation, conditional formats and their kin, which belong to cells and go wherever those do. */
import { SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import type { Area } from "../../tables/cells";
import { bottomOf, enclosing, overlaps, rightOf } from "../../workbook/areas";
import { shiftFormula } from "../xlsx/formula-text";
import { followFormula, LOST, type Edit } from "./references";
import { along, followCell, followRange, isSameName, piecesOf, rearranges } from "./steps";
import type { Axis, CellStep, Place, Range, Step } from "./steps";

export interface Rule {
  readonly areas: readonly Area[];
  /** As the top left cell of all its areas reads them. */
  readonly formulas: readonly string[];
}

/** Formulas are compared as this cell would read them, since nothing near it is off the sheet. */
const MIDDLE = { row: SHEET_ROWS / 2, column: SHEET_COLUMNS / 2 };

function cornerOf(areas: readonly Area[]): typeof MIDDLE {
  const { top: row, left: column } = areas.reduce(enclosing);
  return { row, column };
}

function seenFrom(to: typeof MIDDLE, from: typeof MIDDLE, formulas: readonly string[]): string[] {
  return formulas.map((formula) => shiftFormula(formula, to.row - from.row, to.column - from.column));
}

function joinedAlong(axis: Axis, areas: readonly Area[]): Area[] {
  const joined: Area[] = [];
  const turned = areas.map((area) => along(axis, area));
  for (const area of turned.sort((a, b) => a.left - b.left || a.columns - b.columns || a.top - b.top)) {
    const last = joined.at(-1);
    if (last?.left === area.left && last.columns === area.columns && bottomOf(last) >= area.top)
      joined[joined.length - 1] = enclosing(last, area);
    else joined.push(area);
  }
  return joined.map((area) => along(axis, area));
}

function followPiece(piece: Range, step: CellStep, spreads: boolean): Range | undefined {
  if (step.kind === "sort") {
    const { area } = piece;
    const top = area.rows === 1 && overlaps(area, step.area) ? step.rows.get(area.top) : undefined;
    return { ...piece, area: { ...area, top: top ?? area.top } };
  }
  const after = followRange(piece, step);
  if (!after || !spreads || step.kind !== "insert") return after;
  const [area, block] = [along(step.axis, after.area), along(step.axis, step.area)];
  const isJustAfter = block.top === bottomOf(area) && area.left >= block.left && area.left < rightOf(block);
  return isJustAfter ? { ...after, area: along(step.axis, { ...area, rows: area.rows + block.rows }) } : after;
}

/** Where the cells of a range are after the step, which may part them. */
export function followPieces(range: Range, step: Step): Range[] {
  if (!rearranges(step, range.sheet)) return [followRange(range, step) ?? []].flat();
  return piecesOf(range.area, step).flatMap((area) => followPiece({ ...range, area }, step, false) ?? []);
}

/** The formulas of a piece, by a corner of it that survives, and if possible one that has lost nothing that it reads. */
function formulasOfPiece(rule: Rule, sheet: string, piece: Area, edit: Edit): string[] {
  const corner = cornerOf(rule.areas);
  if (edit.step.kind === "sort" && piece.rows > 1) return seenFrom(MIDDLE, corner, rule.formulas);
  const corners: Place[] = [
    { sheet, row: piece.top, column: piece.left },
    { sheet, row: bottomOf(piece) - 1, column: rightOf(piece) - 1 },
  ];
  const readings = corners.flatMap((cell) => {
    const after = followCell(cell, edit.step);
    const followed = seenFrom(cell, corner, rule.formulas).map((formula) => followFormula(formula, cell, edit));
    return after ? [seenFrom(MIDDLE, after, followed)] : [];
  });
  return readings.find((each) => !each.join().includes(LOST)) ?? readings[0] ?? seenFrom(MIDDLE, corner, rule.formulas);
}

/**
 * Several, if its cells no longer read their formulas alike. One that `spreads` also takes the cells that are inserted
 * just after it, as they take its formats. It gives what is then on the sheet `onto`.
 */
export function followRule(rule: Rule, sheet: string, edit: Edit, spreads: boolean, onto: string): Rule[] {
  const { step } = edit;
  const corner = { sheet, ...cornerOf(rule.areas) };
  if (!rearranges(step, sheet))
    return [{ ...rule, formulas: rule.formulas.map((each) => followFormula(each, corner, edit)) }];
  const groups = new Map<string, { areas: Area[]; formulas: string[] }>();
  for (const piece of rule.areas.flatMap((area) => piecesOf(area, step))) {
    const after = followPiece({ sheet, area: piece }, step, spreads);
    if (!after || !isSameName(after.sheet, onto)) continue;
    const formulas = formulasOfPiece(rule, sheet, piece, edit);
    const group = groups.get(formulas.join("\0")) ?? { areas: [], formulas };
    groups.set(formulas.join("\0"), group);
    group.areas.push(after.area);
  }
  return [...groups.values()].map(({ areas, formulas }) => ({
    areas: joinedAlong("columns", joinedAlong("rows", areas)),
    formulas: seenFrom(cornerOf(areas), MIDDLE, formulas),
  }));
}
