import { expect, test } from "vitest";
import { at, run, SHEET, SKILLS } from "../workbook/contract/skills";
import { useExcelAdapter } from "./adapter/remote";

const open = useExcelAdapter();
const BY_ID = { filterOn: "Values", values: ["slash", "smash", "火球"] };
const BY_MULT = { filterOn: "Custom", criterion1: ">1", operator: "And" };

const filterBy = (page, columns, index, criteria) =>
  page.evaluate(
    ([columns, index, criteria]) =>
      Excel.run(async ({ workbook }) => {
        const sheet = workbook.worksheets.getItem("Skills");
        sheet.autoFilter.apply(sheet.getRangeByIndexes(1, 1, 5, columns), index, criteria);
      }),
    [columns, index, criteria],
  );

async function filtered() {
  const { workbook, host, page } = await open([SKILLS]);
  const sheet = host.book.sheet(SHEET);
  const state = () => [sheet.filter, { ...host.book.criteria.get(sheet) }, [...sheet.hiddenRows].sort()];
  await filterBy(page, 3, 0, BY_ID);
  return { workbook, page, sheet, state };
}

test("a filter that grows keeps its criteria, and rows hidden by hand stay hidden", async () => {
  const { workbook, page, sheet, state } = await filtered();
  await filterBy(page, 3, 2, BY_MULT);
  sheet.hiddenRows.add(4);
  const { undo } = await run(workbook);
  expect(state()).toEqual([at("B2:F6"), { 0: BY_ID, 2: BY_MULT }, [2, 4, 5]]);
  await undo();
  expect(state()).toEqual([at("B2:D6"), { 0: BY_ID, 2: BY_MULT }, [2, 4, 5]]);
});

test("Undo drops a criterion on the results, and shows the rows that it hid", async () => {
  const { workbook, page, state } = await filtered();
  const { undo } = await run(workbook);
  await filterBy(page, 5, 3, { filterOn: "Custom", criterion1: ">250" });
  await undo();
  expect(state()).toEqual([at("B2:D6"), { 0: BY_ID }, [5]]);
});
