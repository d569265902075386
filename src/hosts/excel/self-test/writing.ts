import {
  type Check,
  type Judgement,
  cellsText,
  compared,
  reasonOf,
  sameCells,
  type Scratch,
} from "../../../pane/self-test/check";
import { area } from "../../../pane/work/sheet-parts";
import type { Matrix } from "../../../tables/cells";
import { changeCells } from "../../../workbook/change";
import { planWriteBack } from "../../../workbook/plan";
import { writeBack } from "../../../workbook/write-back";
import { Batches, rangeOf } from "../batches";

const batches = new Batches();

function change({ sheet: name }: Scratch, queue: (sheet: Excel.Worksheet) => unknown): Promise<void> {
  return batches.onSheet(name, (sheet, context) => {
    queue(sheet);
    return context.sync();
  });
}

const FILTERED = [["show"], ["keep"], ["drop"], ["keep"], ["drop"], ["keep"]];
const ROW_NUMBERS = [[2], [3], [4], [5], [6]];

async function blockWrite(scratch: Scratch): Promise<Judgement> {
  const { t } = scratch.place;
  const observed = (detail: string): Judgement => ({ part: t("blockWrite"), verdict: "observed", detail });
  try {
    await change(scratch, (sheet) => (rangeOf(sheet, area("C2:C6")).formulas = ROW_NUMBERS));
  } catch (thrown) {
    return observed(reasonOf(thrown));
  }
  const seen = await scratch.read(area("C2:C6"));
  if (sameCells(ROW_NUMBERS, seen)) return observed(t("rightRows"));
  return observed(t("mismatch", { expected: cellsText(ROW_NUMBERS, t), seen: cellsText(seen, t) }));
}

export const filter: Check = async (scratch) => {
  const { workbook, t } = scratch.place;
  await scratch.put(area("A1"), FILTERED);
  await change(scratch, (sheet) =>
    sheet.autoFilter.apply(rangeOf(sheet, area("A1:A6")), 0, { filterOn: "Values", values: ["keep"] }),
  );
  const hidden = (await workbook.hiddenRows(scratch.sheet, area("A1:A6"))).map((row) => row + 1);
  const found = { part: t("filteredRows"), ...compared([[3, 5]], [hidden], t) };
  if (found.verdict !== "passed") return [found];
  const changes = ROW_NUMBERS.flat().map((entry) => ({ row: entry - 1, column: 1, entry }));
  await changeCells(workbook, scratch.sheet, changes);
  const written = { part: t("ownWrite"), ...compared(ROW_NUMBERS, await scratch.read(area("B2:B6")), t) };
  return [found, written, await blockWrite(scratch)];
};

export const table: Check = async (scratch) => {
  const { sheet, place } = scratch;
  const { workbook, t } = place;
  const [cells, own] = [[["atk"], [100]], area("A1:A2")];
  await scratch.put(own, cells);
  await change(scratch, (on) => on.tables.add(rangeOf(on, own), true));
  /** The table's width, and what stands in its second column. */
  const state = async (): Promise<Matrix[number]> => [
    (await workbook.sheetState(sheet)).tables[0]?.area.columns ?? 0,
    ...(await scratch.read(area("B1:B2"))).flat(),
  ];
  const plan = await planWriteBack(workbook, {
    sheet,
    table: own,
    headerRow: 0,
    rows: [1],
    columns: [{ label: "dps" }],
    earlierLabels: [],
    destination: { kind: "beside" },
  });
  const snapshot = { sheet, top: 0, left: 0, cells };
  const { undo } = await writeBack(workbook, plan, { snapshot, values: new Map([[1, [150]]]) });
  const grown = compared([[2, "dps", 150]], [await state()], t);
  if (grown.verdict !== "passed") return [grown];
  await undo();
  return [compared([[1, null, null]], [await state()], t)];
};

/** The categories are numbers, which Excel is apt to plot as one more series. */
export const chart: Check = async (scratch) => {
  const { workbook, t } = scratch.place;
  // prettier-ignore
  await scratch.put(area("A1"), [["level", "hp", "atk"], [1, 100, 10], [2, 120, 14], [3, 150, 19]]);
  await workbook.addChart(scratch.sheet, { type: "line", title: "hp", data: area("A1:C4"), place: area("E1:K15") });
  const series = await batches.onSheet(scratch.sheet, async (sheet, context) => {
    const count = sheet.charts.getItemAt(0).series.getCount();
    await context.sync();
    return count.value;
  });
  return [compared([[2]], [[series]], t)];
};

export const undoGroup: Check = async (scratch) => {
  const { t } = scratch.place;
  if (!Office.context.requirements.isSetSupported("ExcelApi", "1.20")) {
    return [{ verdict: "skipped", detail: t("needsApi", { set: "ExcelApi 1.20" }) }];
  }
  await Excel.run({ mergeUndoGroup: true }, async (context) => {
    const sheet = context.workbook.worksheets.getItem(scratch.sheet);
    for (const [index, address] of ["A1", "B1"].entries()) {
      rangeOf(sheet, area(address)).formulas = [[index + 1]];
      await context.sync();
    }
  });
  return [compared([[1, 2]], await scratch.read(area("A1:B1")), t)];
};
