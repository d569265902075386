import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { styleAt } from "../../src/files/layout";
import { readBook } from "../../src/files/read";
import { partsOf } from "../files/saving";
import { PaneDriver } from "../pane/driver";
import { NO_SAMPLES, samplesIn } from "../support/samples";
import { rowsXml, xlsxParts, zipParts } from "../support/xlsx";
import { CONFIG_TABLE } from "./config-table";
import { downloaded } from "./downloads";
import { PATIENCE, sharedPlayground, SMALL_FILE } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });
const STUDIO = samplesIn("tables");

function lookAt({ layout }, row, column) {
  return layout.looks[styleAt(layout, row, column)];
}

async function command(id, params = undefined) {
  const isDone = await playground().page.evaluate(
    ([id, params]) => window.critsheet.api.executeCommand(id, params),
    [id, params],
  );
  expect(isDone).toBe(true);
}

test("typing keeps a cell's format, the toolbar's is saved, and a comment goes with what is cut and pasted", async () => {
  const { page, grid, openFile } = playground();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openFile("game.xlsx", CONFIG_TABLE);
  await grid.enter("B2", "attack");
  await grid.enter("B3", "150");
  await grid.select("B4");
  await page.locator('[data-u-command="sheet.command.set-range-bold"]').first().click();
  await grid.select("A6");
  await page.keyboard.press("ControlOrMeta+x");
  await grid.select("E4");
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => grid.value("E4"), PATIENCE).toBe("nova");
  const { bytes } = await downloaded(page);
  const [before, after] = [CONFIG_TABLE, bytes].map((each) => readBook(each, "game.xlsx", undefined, true).sheets[0]);
  expect([lookAt(after, 1, 1), lookAt(after, 2, 1)]).toEqual([lookAt(before, 1, 1), lookAt(before, 2, 1)]);
  expect(lookAt(after, 3, 1)).toEqual({ ...lookAt(before, 3, 1), bold: true });
  expect(partsOf(bytes)["xl/comments1.xml"]).toContain('<comment ref="E4"');
});

test("a sort takes whole rows, and leaves a header of several rows where it is", async () => {
  const { page, grid, openFile } = playground();
  await openFile("units.csv", "id,hp,atk\nint,int,int\n编号,生命,攻击\n1,30,5\n2,10,6\n3,20,7\n");
  await grid.select("B5");
  await page.locator('[data-u-command="sheet.menu.sheets-sort"]').first().click();
  await page.getByText("Expand Ascending").waitFor();
  expect(await page.getByText("Ascending", { exact: true }).count()).toBe(0);
  await page.getByText("Expand Ascending").click();
  await expect
    .poll(() => grid.values("A1:C6").then((rows) => rows.join(" ")), PATIENCE)
    .toBe("id,hp,atk int,int,int 编号,生命,攻击 2,10,6 3,20,7 1,30,5");
});

async function sortBy(address, item) {
  const { page, grid } = playground();
  await grid.select(address);
  await page.locator('[data-u-command="sheet.menu.sheets-sort"]').first().click();
  await page.getByText(item).click();
}

async function expectRows(address, rows) {
  const read = async () => (await playground().grid.values(address)).join(" ");
  await expect.poll(read, PATIENCE).toBe(rows);
}

test.each([
  ["takes the columns beyond an empty one", "id,atk,,mult 2,20,,2 1,10,,1", "id,atk,,mult 1,10,,1 2,20,,2"],
  ["leaves a second table beside it", "id,atk,,level 2,20,,1 1,10,,2 ,,,3", "id,atk,,level 1,10,,1 2,20,,2 ,,,3"],
])("a sort %s", async (_, before, after) => {
  await playground().openFile("skills.csv", before.replaceAll(" ", "\n"));
  await sortBy("A2", "Expand Ascending");
  await expectRows(`A1:D${after.split(" ").length}`, after);
});

test("a custom sort of some cells takes their whole rows, and a spill beside them follows", async () => {
  const { page, grid, openFile } = playground();
  await openFile("units.csv", "id,hp,atk\n3,30,5\n2,10,6\n1,5,7\n");
  await grid.enter("D2", "=B2:B4*2");
  await expectRows("D2:D4", "60 20 10");
  await sortBy("B2:B3", "Custom Sort");
  await page.getByText("Only the selected rows").waitFor();
  await page.getByRole("button", { name: "Confirm" }).click();
  await page.getByText("Add condition").waitFor();
  await page.getByRole("button", { name: "Confirm" }).click();
  await expectRows("A2:D4", "2,10,6,20 3,30,5,60 1,5,7,10");
});

test("a custom sort from one cell takes the rows under the header, names columns by it, and can drop a condition", async () => {
  const { page, openFile } = playground();
  await openFile("units.csv", "id,hp,atk\nint,int,int\n1,30,5\n2,10,7\n3,20,6\n");
  await sortBy("B4", "Custom Sort");
  await page.getByText("Custom Sort: A3:C5").waitFor();
  const bins = page.locator('div:has(> [data-u-comp="sort-panel-item-handler"]) + div > a').filter({ visible: true });
  await page.getByText("A · id").waitFor();
  expect(await bins.count()).toBe(0);
  await page.getByText("Add condition").click();
  await page.getByText("B · hp").waitFor();
  await bins.first().click();
  await page.getByText("A · id").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Confirm" }).click();
  await expectRows("A1:C5", "id,hp,atk int,int,int 2,10,7 3,20,6 1,30,5");
});

test("merged cells in a header do not stop a sort", async () => {
  const cells = [
    ["##var", "id", "stats", null],
    ["##var", null, "hp", "atk"],
    [null, 2, 20, 6],
    [null, 1, 10, 5],
  ];
  const { page, openFile } = playground();
  await openFile("units.xlsx", zipParts(xlsxParts({ sheets: [{ name: "Units", rows: rowsXml(cells) }] })));
  await page.evaluate(() => void window.critsheet.workbook.facade.getActiveSheet().getRange("C1:D1").merge());
  await sortBy("B3", "Expand Ascending");
  await expectRows("B2:D4", ",hp,atk 1,10,5 2,20,6");
});

test("a studio's table gets a row, a column, a new order and a new name, and its batch runs again after reopening", async ({
  skip,
}) => {
  const name = "legend2_SkillConfig.xlsx";
  skip(!STUDIO[name], NO_SAMPLES);
  const { page, grid, openFile } = playground();
  const [pane, original] = [new PaneDriver(playground().pane), readFileSync(STUDIO[name])];
  await openFile(name, original);
  await grid.select("C6:C8");
  for (const answer of [/^Multiplier: percent/, /^Percent penetration: percent/]) await pane.button(answer).click();
  await pane.set({ Attack: "1000", "Attack interval": "1" });
  await pane.run();
  await downloaded(page);
  const rows = await grid.values("C6:BA8");

  await grid.select("D6");
  await command("sheet.command.insert-col-before", { value: 1 });
  await grid.select("C2");
  await command("sheet.command.insert-row-before", { value: 1 });
  await page.evaluate(() => {
    const sheet = window.critsheet.workbook.facade.getActiveSheet();
    sheet.getRange("C7:BB9").sort({ column: 0, ascending: false });
    sheet.setName("技能");
  });
  const { bytes } = await downloaded(page);
  const [before, after] = [original, bytes].map((each) => readBook(each, name, undefined, true).sheets[0]);
  expect([after.sheet, after.layout.frozen.rows, lookAt(after, 3, 4)]).toEqual(["技能", 6, lookAt(before, 2, 3)]);
  expect(partsOf(bytes)["xl/worksheets/sheet1.xml"]).toContain("<formula1>COUNTIF($C:$C,C4)&lt;2</formula1>");

  await openFile(name, bytes);
  await pane.tab("Workbook");
  await pane.shows("Up to date");
  await pane.tab("Simulate");
  await grid.select("C7:C9");
  await pane.shows("Rows 7–9.");
  await pane.run();
  expect(await grid.values("C7:BB9")).toEqual(rows.toReversed().map((row) => row.toSpliced(1, 0, null)));
});

test("a filter is by values or by conditions, since a file has none for several colours", async () => {
  const { page, openFile } = playground();
  await openFile("game.xlsx", CONFIG_TABLE);
  await page.evaluate(() => {
    const { api, workbook } = window.critsheet;
    return api.executeCommand("sheet.operation.open-filter-panel", { ...workbook.sheet("Skills").ids, col: 1 });
  });
  const ways = page.locator('[data-u-comp="sheets-filter-panel"]').getByRole("button", { name: /^By / });
  await expect.poll(() => ways.allInnerTexts(), PATIENCE).toEqual(["By Values", "By Conditions"]);
});
