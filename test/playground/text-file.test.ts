import { expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { eventually } from "../pane/driver";
import { CONFIG_TABLE } from "./config-table";
import { clickInDialog, downloaded } from "./downloads";
import { SMALL_FILE, sharedPlayground } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE, viewport: { width: 2000, height: 700 } });
const offered = () =>
  playground()
    .page.locator("#grid header [data-u-command]:visible")
    .evaluateAll((items) => items.map((item) => item.getAttribute("data-u-command").replace(/^\w+\.\w+\./, "")));

test("a text file's sheet takes no format from the toolbar, a shortcut or the clipboard, and a workbook's does", async () => {
  const { page, grid, openFile, message } = playground();
  await openFile("skills.csv", "id,atk\na,45356\n");
  const upToFunctions = async () => (await offered()).filter((id) => !id.includes("function"));
  await eventually(upToFunctions).toEqual([
    ...["sheets-sort", "smart-toggle-filter", "undo", "redo", "clear-formatting", "paste"],
    ...["base-ui.operation.toggle-shortcut-panel", "open-feature-search"],
  ]);
  await grid.select("B2");
  await page.keyboard.press("ControlOrMeta+b");
  await eventually(() => message.innerText()).toContain("A text file holds no formats.");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    const html = '<table><tr><td colspan="2" style="background:red;font-weight:bold">b</td><td>7%</td></tr></table>';
    return navigator.clipboard.write([new ClipboardItem({ "text/plain": "b\t\t7%", "text/html": html })]);
  });
  await grid.select("A3");
  await page.keyboard.press("ControlOrMeta+v");
  await eventually(() => grid.values("A3:C3")).toEqual([["b", null, "7%"]]);
  const [sheet] = await page.evaluate(async () => (await window.critsheet.capture()).contents.sheets);
  expect([sheet.merges, sheet.layout.looks.flatMap(Object.keys)]).toEqual([[], []]);

  await openFile("game.xlsx", CONFIG_TABLE);
  await eventually(offered).toContain("set-range-bold");
});

test("a list that is typed into a file with semicolons is a list when the file is opened again", async () => {
  const { page, grid, openFile } = playground();
  await openFile("drops.csv", "id;drops\na;7\n");
  await grid.enter("B2", "101,102");
  const { name, bytes } = await downloaded(page);
  await openFile(name, bytes);
  expect(await grid.values("A2:B2")).toEqual([["a", "101,102"]]);

  const lists = "cd;drops\n0,5;1,2,3\n";
  await openFile("drops.csv", lists);
  await grid.enter("A3", "1,5");
  await grid.enter("B3", "101,102");
  expect(await grid.values("A3:B3")).toEqual([[1.5, "101,102"]]);
  expect((await downloaded(page)).bytes.toString()).toBe(`${lists}1,5;101,102\n`);
});

test("text that would be read as other cells is saved only if the designer insists", async () => {
  const { page, grid, openFile } = playground();
  const saveAnswering = async (button) => {
    await page.locator("#save").click();
    await eventually(() => page.getByRole("alertdialog").innerText()).toContain('"0,1" in B2 would be read as "0.1"');
    return downloaded(page, () => clickInDialog(page, button));
  };
  await openFile("drops.csv", "id,drops\na,7\n");
  await grid.enter("B2", "0,1");
  const { name, bytes } = await saveAnswering("Save a new .xlsx");
  expect(readBook(bytes, name).sheets[0].cells[1]).toEqual(["a", "0,1"]);
  expect((await saveAnswering("Save as text anyway")).bytes.toString()).toBe('id,drops\na,"0,1"\n');
});
