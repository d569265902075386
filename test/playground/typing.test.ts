import { expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { partsOf } from "../files/saving";
import { eventually, PaneDriver } from "../pane/driver";
import { rowsXml, xlsxOf, xlsxParts, zipParts } from "../support/xlsx";
import { CONFIG_TABLE } from "./config-table";
import { chooseInMenu, downloaded } from "./downloads";
import { SMALL_FILE, sharedPlayground } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });
const TEXTS = ["1-2", "101,102", "012", "1e5", "12345678901234567890", "10:30", "1/2"];
const TYPED = [...TEXTS, "2024-03-05", "20%", "1.5", "true"];
const BOOK = zipParts(
  xlsxParts({
    sheets: [
      {
        name: "Skills",
        rows: `${rowsXml([["id", "pasted", "alone", "text"]])}<row r="2"><c r="D2" s="1"/></row><row r="3"><c r="D3" s="1"/></row>`,
      },
    ],
    // With a font, as every saved workbook has: the editor then treats what is typed otherwise.
    styles:
      '<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs>',
  }),
);

const shown = (address) =>
  playground().page.evaluate(
    (address) => window.critsheet.workbook.facade.getActiveSheet().getRange(address).getDisplayValues().flat(),
    address,
  );

async function paste(address, text, html = "") {
  const { page, grid } = playground();
  await grid.select(address);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    ([text, html]) =>
      navigator.clipboard.write([new ClipboardItem({ "text/plain": text, ...(html && { "text/html": html }) })]),
    [text, html],
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => grid.value(address)).not.toBeNull();
}

async function typeAndPaste() {
  for (const [row, text] of TYPED.entries()) await playground().grid.enter(`A${row + 2}`, text);
  await paste("B2", TYPED.join("\n"));
  await paste("C2", "1-2");
  await paste("C3", "012");
}

test("what is typed or pasted into a text file's sheet is shown and saved letter for letter", async () => {
  const { page, openFile } = playground();
  await openFile("skills.csv", "id\tpasted\talone\n");
  await typeAndPaste();
  const alone = ["1-2", "012"];
  expect([await shown("A2:A12"), await shown("B2:B12"), await shown("C2:C3")]).toEqual([TYPED, TYPED, alone]);
  const lines = (await downloaded(page)).bytes.toString().trimEnd().split("\n").slice(1);
  expect(lines.map((line) => line.trimEnd())).toEqual(
    TYPED.map((text, row) => [text, text, ...alone.slice(row, row + 1)].join("\t")),
  );
});

test("cells copied from Excel come into a text file as Excel showed them, and Undo takes them back", async () => {
  const { page, grid } = playground();
  const style = '<style>.t{mso-number-format:"\\@";}.d{mso-number-format:"yyyy\\-mm\\-dd";}</style>';
  await paste(
    "E2",
    "1-2\t2024-03-05",
    `<html><head>${style}</head><body><table><tr><td class="t">1-2</td><td class="d">2024-03-05</td></tr></table></body></html>`,
  );
  expect(await grid.values("E2:F2")).toEqual([["1-2", "2024-03-05"]]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => grid.values("E2:F2")).toEqual([[null, null]]);
});

test("in a workbook, lists and ids stay text, and percentages and whole dates are numbers with their formats", async () => {
  const { page, grid, openFile } = playground();
  await openFile("game.xlsx", BOOK);
  await typeAndPaste();
  await grid.enter("D2", "12");
  await paste("D3", "20%");
  const before = await shown("A2:D12");
  expect(await shown("A2:A12")).toEqual([...TYPED.slice(0, -1), "TRUE"]);
  const { name, bytes } = await downloaded(page);
  const [{ cells, numberFormats }] = readBook(bytes, name).sheets;
  const values = [...TEXTS, 45_356, 0.2, 1.5, true];
  expect(cells.slice(1).map((row) => row.slice(0, 2))).toEqual(values.map((value) => [value, value]));
  expect([cells[1][3], cells[2][3], numberFormats[1][3], numberFormats[2][3]]).toEqual(["12", "20%", "@", "@"]);
  await openFile(name, bytes);
  expect(await shown("A2:D12")).toEqual(before);
});

test("what is typed in a cell takes the cell's font, unless a part of it is given another", async () => {
  const { page, grid, openFile } = playground();
  await openFile("game.xlsx", CONFIG_TABLE);
  await grid.enter("C2", "007");
  await grid.type("A4", "1-");
  await page.keyboard.press("ControlOrMeta+b");
  await page.keyboard.type("2\n");
  await eventually(() => grid.value("A4")).toBe("1-2");
  const sheet = partsOf((await downloaded(page)).bytes)["xl/worksheets/sheet1.xml"].replaceAll(
    ' xml:space="preserve"',
    "",
  );
  expect(sheet).toMatch(/<c r="C2" s="1"[^>]*><is><t>007</);
  expect(sheet).toMatch(/<t>1-<\/t><\/r><r><rPr><b\/>.*?<t>2</);
});

test.each(["en", "zh"])("full-width punctuation works in a formula, and stays in its text (%s)", async (language) => {
  const { page, grid, openFile } = playground();
  await page.locator("#frame select").last().selectOption(language);
  await openFile("game.xlsx", BOOK);
  const formulas = [
    "=EHP（1000，300）",
    "＝ehp（1000，60，“lol”）",
    '=IF（1＞0，"甲，（乙）“丙”"，0）',
    "=SUM（1，2",
    "=“甲，乙”&1",
  ];
  for (const [row, formula] of formulas.entries()) await grid.enter(`F${row + 1}`, formula);
  await paste("F6", "=SUM（F1，1）");
  expect((await grid.values("F1:F6")).flat()).toEqual([1300, 1600, "甲，（乙）“丙”", 3, "甲，乙1", 1301]);
  await page.locator("#frame select").last().selectOption("en");
});

test("a spill grows its sheet, and a copy with values only has all of it and no formula", async () => {
  const { page, grid, openFile } = playground();
  await openFile("game.xlsx", BOOK);
  await grid.enter("F1", "=SUM(H:H)");
  await grid.enter("F2", "=EHP(1000,300)");
  await grid.enter("H1", "=SEQUENCE(5000)");
  await grid.enter("J1", "=SEQUENCE(1,80)");
  const wanted = [12_502_500, 1300, 5000, 80];
  expect(await Promise.all(["F1", "F2", "H5000", "CK1"].map((cell) => grid.value(cell)))).toEqual(wanted);
  await grid.enter("G2", "=H:H");
  expect(await grid.value("G2")).toEqual({ error: "#SPILL!" });

  const { name, bytes } = await downloaded(page, () => chooseInMenu(page, "Save a copy with values only"));
  const [{ cells, formulas }] = readBook(bytes, name).sheets;
  expect([name, formulas, [cells[0][5], cells[1][5], cells[4999][7], cells[0][88]]]).toEqual([
    "game-values.xlsx",
    [],
    wanted,
  ]);
  expect(Object.values(partsOf(bytes)).join()).not.toContain("_xldudf_");
  expect(await page.evaluate(() => window.critsheet.edited)).toBe(true);
});

test("a 1% drop that is put on a sheet grows it, and is saved whole", async () => {
  const { page, grid, openFile } = playground();
  const pane = new PaneDriver(playground().pane);
  await openFile("game.xlsx", BOOK);
  await pane.tab("Luck");
  await pane.tab("Banner or drop");
  for (const box of await pane.root.getByRole("textbox").all()) await box.fill("");
  await pane.set({ "Base chance p": "1%", Copies: "3" });
  await eventually(() => pane.root.getByRole("row", { name: /^Mean tries/ }).innerText()).toMatch(/\b300\b/);
  await pane.button("Put on a sheet").click();
  await pane.shows('Added the sheet "Banner"');
  await eventually(() => grid.values("E2101:F2101", "Banner")).toEqual([[2100, expect.closeTo(1, 6)]]);
  const { name, bytes } = await downloaded(page);
  expect(readBook(bytes, name).sheets[1].cells[2100][4]).toBe(2100);
});

test("the fill handle counts on from a short id, and copies one that is too long to count with", async () => {
  const { page, grid, openFile } = playground();
  const long = "12345678901234567891";
  await openFile("ids.csv", `short,long,named\n012,${long},item_${long}\n`);
  await page.evaluate(() => {
    const sheet = window.critsheet.workbook.facade.getActiveSheet();
    return sheet.getRange("A2:C2").autoFill(sheet.getRange("A2:C3"));
  });
  expect(await grid.values("A3:C3")).toEqual([["013", long, `item_${long}`]]);
});

test("Ctrl+Enter types into each selected cell that a filter shows, as one step", async () => {
  const { page, grid, openFile } = playground();
  const rows = rowsXml([
    ["id", "kind"],
    [1, "a"],
    [2, "b"],
    [3, "a"],
  ]);
  await openFile("fill.xlsx", zipParts(xlsxParts({ sheets: [{ name: "Skills", rows }] })));
  await page.evaluate(() => {
    const sheet = window.critsheet.workbook.facade.getActiveSheet();
    sheet.getRange("D2").setValue(5).setNumberFormat("0.0");
    sheet.getRange("E2").setNumberFormat("0.00");
    sheet.getRange("E4").setNumberFormat("@");
    sheet
      .getRange("A1:B4")
      .createFilter()
      .setColumnFilterCriteria(1, { colId: 1, filters: { filters: ["a"] } });
  });
  const fill = async (address, text) => {
    await grid.type(address, text);
    await grid.finishEditing("ControlOrMeta+Enter");
  };
  await fill("C2:C4", "=A2*10+$A$2");
  await eventually(() => grid.values("C2:C4")).toEqual([[11], [null], [31]]);
  await fill("D2:E4", "5");
  await eventually(() => grid.values("D2:E4").then((cells) => cells.flat())).toEqual([5, 5, null, null, 5, "5"]);
  expect([await shown("D2:E2"), await shown("D4")]).toEqual([["5.0", "5.00"], ["5"]]);
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(() => grid.values("C2:D4").then((cells) => cells.flat())).toEqual([null, 5, null, null, null, null]);
});

test.each([
  ["7", "", [7, 7, null, null, 7, 7]],
  ["012\r\n", "", ["012", "012", null, null, "012", "012"]],
  ["1-2", "<table><tr><td>1-2</td></tr></table>", ["1-2", "1-2", null, null, "1-2", "1-2"]],
  ["=A2*2", "", [2, 4, null, null, 6, 12]],
])("%j pasted from outside fills each selected cell that a filter shows, as one step", async (text, html, expected) => {
  const { page, grid, openFile } = playground();
  await openFile(
    "skills.xlsx",
    xlsxOf({
      Skills: [
        ["id", "x", "y", "tag"],
        [1, null, null, "a"],
        [2, null, null, "b"],
        [3, null, null, "a"],
      ],
    }),
  );
  await page.evaluate(() => {
    const filter = window.critsheet.workbook.facade.getActiveSheet().getRange("A1:D4").createFilter();
    filter.setColumnFilterCriteria(3, { colId: 3, filters: { filters: ["a"] } });
  });
  const cells = async () => (await grid.values("B2:C4")).flat();
  await paste("B2:C4", text, html);
  await eventually(cells).toEqual(expected);
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(cells).toEqual(expected.map(() => null));
});
