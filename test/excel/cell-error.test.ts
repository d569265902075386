import { expect, test } from "vitest";
import { area, withAddin } from "../pane/addin";
import { eventually } from "../pane/driver";

const open = withAddin();
const CELLS = [[1000], ["lots"], ["plenty"]];

async function openWithErrors(locale: string, title: string) {
  const addin = await open({ calculates: true, cells: CELLS, selected: "A1", locale });
  const notice = addin.page.getByRole("region", { name: title });
  const store = (address: string, formula: string, error: string) =>
    addin.book
      .sheet("Skills")
      .store(area(address).top, area(address).left, { formula, value: { error }, numberFormat: "General" });
  return {
    ...addin,
    store,
    enter(address: string, formula: string) {
      store(address, formula, "#BUSY!");
      addin.book.calculator!.enter("Skills", area(address), formula);
    },
    reads: () => eventually(async () => (await notice.allInnerTexts()).join().replace(/\s+/g, " ")),
  };
}

test("the pane explains the selected error, in any tab, and follows the cell", async () => {
  const { pane, page, host, enter, store, select, reads } = await openWithErrors("en-US", "The selected cell's error");
  enter("C1", "=TTK(1000,0)");
  enter("D1", "=EHP(A1:A3,0)");
  select("C1");
  await reads().toMatch(/^C1 #N\/A .*never dies/);
  await pane.tab("Functions");
  select("D3");
  await reads().toMatch(/^D3 #VALUE! (?!.*lots).*plenty/);
  expect([...(await pane.clipped()), ...(await pane.accessibilityViolations())]).toEqual([]);
  select("D1");
  await reads().toBe("");

  // The selection stays, and the result changes.
  select("C1");
  await reads().toContain("never dies");
  enter("C1", '=EHP(1000,0,"dodg",0.1)');
  await reads().toMatch(/^C1 #VALUE! .*dodge/);
  enter("C1", "=EHP(1000,0)");
  await reads().toBe("");

  store("E1", "=_xldudf_DMG_AVG(1,2)", "#NAME?");
  select("E1");
  await reads().toContain("Re-enter #NAME?");
  store("E2", "=1/0", "#DIV/0!");
  select("E2");
  await reads().toBe("");

  select("D2");
  await reads().toContain("lots");
  host.chartIsSelected = true;
  await page.mouse.move(-1, -1);
  await page.mouse.move(100, 100);
  await reads().toBe("");
});

test("an error that was saved with the workbook is explained once it is calculated again, in Chinese too", async () => {
  const { pane, store, select, reads } = await openWithErrors("zh-CN", "所选单元格的错误");
  store("C1", "=TTK(1000,0)", "#N/A");
  select("C1");
  await reads().toContain("来自之前的计算");
  expect([...(await pane.clipped()), ...(await pane.accessibilityViolations())]).toEqual([]);
  await pane.button("重新计算").click();
  await reads().toMatch(/^C1 #N\/A .*永远不会死亡/);
});
