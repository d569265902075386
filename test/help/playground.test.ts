import { expect, test } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { PaneDriver, showTab } from "../pane/driver";
import { sharedPlayground, SMALL_FILE } from "../playground/shared";
import { expectAnswer, linesOf, exampleOf } from "./helpers";

// In Chinese, where an example differs most from its declaration. The self-test enters the declared ones.
const playground = sharedPlayground({ language: "zh", file: SMALL_FILE });

async function functionsTab() {
  const pane = new PaneDriver(playground().pane);
  await showTab(pane.root, "函数");
  return pane;
}

test.each(DECLARATIONS.map((each) => [each.name, each]))(
  "%s's example calculates once inserted",
  async (name, each) => {
    const { page, grid } = playground();
    const pane = await functionsTab();
    const [first] = await grid.sheetNames();
    const freeCell = { top: 20, left: 0, rows: 1, columns: 1 };
    await page.evaluate(([sheet, cell]) => window.critsheet!.workbook!.select(sheet, cell), [first, freeCell] as const);
    await pane.box("搜索").fill(name);
    await pane.button("插入示例").click();
    const notice = pane.root.getByText(
      each.example.formula.includes("{") ? `已添加工作表“${name} 示例”` : "已将示例插入 A21",
    );
    await notice.waitFor();

    await grid.settled();
    const shown = await page.evaluate(async () => {
      const workbook = window.critsheet!.workbook!;
      const { sheet, areas } = await workbook.selection();
      return workbook.readValues(sheet, { ...areas[0], rows: 2, columns: 20 });
    });
    expectAnswer(shown, exampleOf(each, "zh"));

    await pane.button("撤销").click();
    await notice.waitFor({ state: "detached" });
    expect([await grid.sheetNames(), await grid.value("A21", first)]).toEqual([[first], null]);
  },
);

test("the self-test passes its portable checks, and skips Excel's own as such", async () => {
  const { page, grid } = playground();
  const state = async () => [
    await grid.sheetNames(),
    await page.evaluate(() => window.critsheet!.workbook!.selection()),
  ];
  const pane = await functionsTab();
  await grid.select("B2:C3");
  const before = await state();
  await pane.unfold("自检");
  await pane.button("开始自检").click();
  const report = await pane.box("报告").inputValue({ timeout: 110_000 });
  expect(linesOf(report, "失败")).toEqual([]);
  expect(linesOf(report, "通过")).toEqual(expect.arrayContaining(DECLARATIONS.map(({ name }) => `函数示例 / ${name}`)));
  expect(linesOf(report, "跳过")).toContain("筛选状态下写入：只有在 Excel 中才能检查");
  expect(await state()).toEqual(before);
});
