import { expect, test } from "vitest";
import { encodeText } from "../../src/files/text/codec";
import { buildXlsx, xlsxOf } from "../support/xlsx";
import { PATIENCE, sharedPlayground, SMALL_FILE } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });

test("starts with the file that the command was given", async () => {
  const { grid, page } = playground();
  expect(await grid.values("A2:B2", "boss")).toEqual([["ogre", 900]]);
  expect(await page.title()).toBe("boss.csv – Critsheet playground");
});

test("opens GBK text, and runs none of it as a formula", async () => {
  const { grid, openFile } = playground();
  await openFile("技能.csv", encodeText("名称,攻击,备注\r\n火球,120,=1+1\r\n", "gbk"));
  expect(await grid.values("A2:C2", "技能")).toEqual([["火球", 120, "=1+1"]]);
});

test("opens every sheet of a workbook", async () => {
  const { grid, openFile } = playground();
  await openFile("game.xlsx", xlsxOf({ Skills: [["slash", 1.5]], 怪物: [[], [null, "007", true]] }));
  expect(await grid.sheetNames()).toEqual(["Skills", "怪物"]);
  await grid.showSheet("怪物");
  await expect.poll(() => grid.values("B2:C2"), PATIENCE).toEqual([["007", true]]);
});

test("keeps saved results until an input changes, and says which formulas it cannot recalculate", async () => {
  const { grid, message, openFile } = playground();
  const cells = [
    '<c r="A1"><v>100</v></c>',
    '<c r="B1"><f>A1*2</f><v>201</v></c>',
    '<c r="C1"><f>_xldudf_EHP(A1,1000)</f></c>',
    '<c r="D1"><f>A1*Bonus</f><v>130</v></c>',
    '<c r="E1"><f t="array" ref="E1:F1">_xldudf_EHP(A1:B1,0)</f><v>1</v></c><c r="F1"><v>2</v></c>',
  ];
  await openFile("saved.xlsx", buildXlsx({ sheets: [{ name: "Saved", rows: `<row r="1">${cells.join("")}</row>` }] }));
  await expect.poll(() => grid.values("A1:F1"), PATIENCE).toEqual([[100, 201, 200, 130, 100, 201]]);
  expect(await message.textContent()).toContain("Saved!D1");
  await grid.enter("A1", "5");
  expect(await grid.values("A1:F1")).toEqual([[5, 10, 10, { error: "#NAME?" }, 5, 10]]);
});

test("says why a file cannot be read, and keeps the workbook", async () => {
  const { grid, page, chooseFile, openFile } = playground();
  await openFile("kept.csv", "id\nkept");
  await chooseFile("cut.xlsx", xlsxOf({ Skills: [["slash"]] }).slice(0, 200));
  const dialog = page.getByRole("alertdialog");
  expect(await dialog.textContent()).toContain("cut.xlsx is damaged");
  await dialog.getByRole("button", { name: "Close" }).click();
  expect(await grid.value("A2")).toBe("kept");
  await page.getByRole("button", { name: "Open…" }).waitFor();
});

test("asks before it discards an edit, even one that is still being typed", async () => {
  const { grid, page, chooseFile, openFile } = playground();
  await openFile("first.csv", "id\nslash");
  await grid.type("B2", "mine");
  await chooseFile("second.csv", "id\nstab");
  await page.getByRole("alertdialog").getByRole("button", { name: "Cancel" }).click();
  expect(await grid.values("A2:B2")).toEqual([["slash", "mine"]]);
  await openFile("second.csv", "id\nstab");
  expect(await grid.values("A2:B2")).toEqual([["stab", null]]);
});

test("opens a file that is dropped on the page", async () => {
  const { grid, page, openFile } = playground();
  await openFile("first.csv", "id\nslash");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["id\nbite"], "dropped.csv"));
    return transfer;
  });
  await page.locator("#grid").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => grid.sheetNames(), PATIENCE).toEqual(["dropped"]);
  expect(await grid.value("A2")).toBe("bite");
});
