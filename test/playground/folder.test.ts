import { unzipSync, zipSync } from "fflate";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { encodeText } from "../../src/files/text/codec";
import { utf8 } from "../files/helpers";
import { PaneDriver, showTab } from "../pane/driver";
import { xlsxOf } from "../support/xlsx";
import { CONFIG_TABLE } from "./config-table";
import { PATIENCE, sharedPlayground, SMALL_FILE } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });
const FILES = {
  "a/Skills.csv": encodeText('名前,atk,cd\r\n"スライム",100,1.0\r\n勇者,300,2', "shift_jis"),
  "Boss.xlsx": xlsxOf({
    Sheet1: [
      ["id", "hp"],
      ["ogre", 500],
    ],
  }),
  "Curve.tsv": utf8("\uFEFFlevel\tgain\n1\t1.50\r\n"),
};
const scratch = mkdtempSync(join(tmpdir(), "critsheet-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const dialog = () => playground().page.getByRole("alertdialog");
async function saved() {
  const { page } = playground();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
let files;

test("a folder opens as one workbook, and is saved with the same bytes", async () => {
  const { page, grid } = playground();
  for (const [path, bytes] of Object.entries({ ...FILES, "icon.png": "x" })) {
    mkdirSync(dirname(join(scratch, "game", path)), { recursive: true });
    writeFileSync(join(scratch, "game", path), bytes);
  }
  await page.locator("#open-folder + input").setInputFiles(join(scratch, "game"));
  expect(await dialog().innerText()).toContain("left out: icon.png");
  await dialog().getByRole("button", { name: "Close" }).click();
  expect(await grid.sheetNames()).toEqual(["Skills", "Boss", "Curve"]);
  const { name, bytes } = await saved();
  expect([name, unzipSync(new Uint8Array(bytes))]).toEqual(["game.zip", FILES]);
});

test("edits go back to their own files, and the rest to the work file", async () => {
  const { page, grid, message } = playground();
  const pane = new PaneDriver(playground().pane);
  await grid.enter("B2", "=Boss!B2/2");
  await grid.select("A2:A3");
  await pane.shows("Rows 2–3.");
  await pane.run();
  await page.evaluate(() => window.critsheet.workbook.activateSheet("Boss"));
  await grid.enter("C2", "=Curve!B2*2");
  await page.evaluate(() => void window.critsheet.workbook.facade.insertSheet("Notes"));
  await grid.enter("A1", "=Boss!B2+1");
  files = unzipSync(new Uint8Array((await saved()).bytes));
  await expect.poll(() => message.innerText(), PATIENCE).toMatch(/Skills.csv, Boss.xlsx,? (and )?critsheet-work.xlsx/);
  expect(files["Curve.tsv"]).toEqual(FILES["Curve.tsv"]);
  expect(new TextDecoder("shift_jis").decode(files["a/Skills.csv"])).toContain('\r\n"スライム",250,1.0,250');
  expect(readBook(files["Boss.xlsx"], "Boss.xlsx").sheets).toMatchObject([
    {
      sheet: "Sheet1",
      cells: [
        ["id", "hp"],
        ["ogre", 500, 3],
      ],
      formulas: [],
    },
  ]);
});

test("reopening gives back sheets, formulas and batches, over the files as they now are", async () => {
  const { grid, openFile } = playground();
  const pane = new PaneDriver(playground().pane);
  await openFile("game.zip", zipSync({ ...files, "Curve.tsv": utf8("level\tgain\n1\t4\n") }));
  expect(await grid.sheetNames()).toEqual(["Skills", "Boss", "Curve", "Notes"]);
  expect([await grid.values("C2:C2", "Boss"), await grid.values("A1:A1", "Notes")]).toEqual([[[8]], [[501]]]);
  await showTab(pane.root, "Workbook");
  await pane.shows("Up to date");
  const again = unzipSync(new Uint8Array((await saved()).bytes));
  expect(again["a/Skills.csv"]).toEqual(files["a/Skills.csv"]);
  const work = readBook(again["critsheet-work.xlsx"], "work.xlsx");
  expect(work.sheets.flatMap(({ formulas }) => formulas.map(({ text }) => text))).toEqual([
    "=Boss!B2/2",
    "=Curve!B2*2",
    "=Boss!B2+1",
  ]);
  expect(work.settings["critsheet.batches"]).toContain("Skills");
});

test("a text file is read again in the encoding that is chosen, and saved in it", async () => {
  const { page, grid, openFile } = playground();
  await openFile("ru.csv", encodeText("имя,урон\nмеч,3", "windows-1251"));
  await page.getByLabel("Encoding of ru.csv").selectOption("windows-1251");
  await expect.poll(() => grid.value("A2"), PATIENCE).toBe("меч");
  await grid.enter("A2", "лук");
  expect((await saved()).bytes).toEqual(Buffer.from(encodeText("имя,урон\nлук,3", "windows-1251")));
});

test("a text file that was refused opens in the encoding that is chosen", async () => {
  const { grid, chooseFile } = playground();
  await chooseFile("cut.csv", Buffer.concat([utf8("\uFEFFid,atk\naxe,"), Buffer.of(0xe9)]));
  await dialog().getByLabel("Read as…").selectOption("windows-1252");
  await expect.poll(() => grid.sheetNames(), PATIENCE).toEqual(["cut"]);
});

test("a cell with a comment is not cut out of its file, and the reason is given", async () => {
  const { page, grid, openFile } = playground();
  await openFile("two.zip", zipSync({ "a.csv": utf8("id\n"), "game.xlsx": CONFIG_TABLE }));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await grid.showSheet("Skills");
  await grid.select("A6");
  await page.keyboard.press("ControlOrMeta+x");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText()), PATIENCE).toContain("nova");
  await grid.showSheet("a");
  await grid.select("A2");
  await page.keyboard.press("ControlOrMeta+v");
  expect(await dialog().innerText()).toMatch(/Skills!A6 has a comment.*out of game\.xlsx/);
  await dialog().getByRole("button", { name: "Close" }).click();
  expect([await grid.value("A6", "Skills"), await grid.value("A2", "a")]).toEqual(["nova", null]);
});

test("saving a lone text file says that its batch is not in it", async () => {
  const { page, grid, openFile } = playground();
  const pane = new PaneDriver(playground().pane);
  await openFile("lone.csv", "id,atk,cd\na,1,1\nb,2,1");
  await grid.select("A2:A3");
  await pane.shows("Rows 2–3.");
  await pane.run();
  expect((await saved()).name).toBe("lone.csv");
  expect(await dialog().innerText()).toContain("not the batches");
  expect(await page.evaluate(() => window.critsheet.edited)).toBe(false);
});
