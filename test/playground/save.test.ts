import { expect, test } from "vitest";
import { hostedFunctions } from "../../src/families/catalog";
import { FileWorkbook } from "../../src/files/file-workbook";
import { readBook } from "../../src/files/read";
import { BookCalculation } from "../../src/hosts/calculation/book-calculation";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { changedParts, partsOf } from "../files/saving";
import { PaneDriver, showTab } from "../pane/driver";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { rowsXml, xlsxParts, zipParts } from "../support/xlsx";
import { clickInDialog, downloaded } from "./downloads";
import { PATIENCE, sharedPlayground } from "./shared";

const playground = sharedPlayground();
const SKILLS = [
  ["id", "atk", "cd"],
  ["a", 100, 1],
  ["b", 300, 2],
];
const OTHERS = '<row r="1"><c r="A1"><f>Skills!B2*2</f><v>200</v></c><c r="B1"><f>SomeName+1</f><v>5</v></c></row>';
const BOOK = zipParts({
  ...xlsxParts({
    sheets: [
      { name: "Skills", rows: rowsXml(SKILLS) },
      { name: "Other", rows: OTHERS },
    ],
    styles: "<cellXfs><xf/></cellXfs>",
  }),
  "xl/charts/chart1.xml": "<chart/>",
});

const saved = (action?) => downloaded(playground().page, action);
const inDialog = (name) => () => clickInDialog(playground().page, name);

test("the example becomes a workbook whose formulas the command calculates alike", async ({ skip }) => {
  const { name, bytes } = await saved();
  const workbook = new FileWorkbook(readBook(bytes, name));
  const pool = new WorkerPool();
  const calculation = new BookCalculation(workbook, hostedFunctions(pool), "en");
  await calculation.update("all");
  const formulas = [...calculation.outcomes.values()];
  expect(formulas.length).toBeGreaterThan(0);
  expect(formulas.filter(({ status }) => status !== "fresh")).toEqual([]);
  const rounded = ({ cells }) =>
    cells.map((line) =>
      line
        .map((cell) => (typeof cell === "number" ? cell.toPrecision(9) : cell || ""))
        .join()
        .replace(/,+$/, ""),
    );
  expect(workbook.allSheets().map((sheet) => rounded(sheet.values()))).toEqual(workbook.book.sheets.map(rounded));
  skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
  expect(Object.keys(sheetsInLibreOffice({ [name]: bytes }))).toHaveLength(workbook.book.sheets.length);
});

test("an example that was edited and saved is not replaced by the other language's", async () => {
  const { page, grid } = playground();
  const names = await grid.sheetNames();
  await page.evaluate(() => void window.critsheet.workbook.facade.getActiveSheet().getRange("B2").setValue(999));
  await saved();
  await page.locator("#frame select").selectOption("zh");
  // A save waits for whatever the change of language has started.
  const { name, bytes } = await saved();
  await page.locator("#frame select").selectOption("en");
  expect(readBook(bytes, name).sheets.map(({ sheet }) => sheet)).toEqual(names);
});

test("an edit made while the file is being built, or to a batch alone, still counts as unsaved", async () => {
  const { page, openFile } = playground();
  const isEdited = () => page.evaluate(() => window.critsheet.edited);
  await openFile("game.xlsx", BOOK);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      postMessage.call(this, request);
      if (!request.addInFunctions) return;
      Worker.prototype.postMessage = postMessage;
      window.critsheet.workbook.facade.getActiveSheet().getRange("B2").setValue(1);
    };
  });
  await saved();
  expect(await isEdited()).toBe(true);
  await saved();
  expect(await isEdited()).toBe(false);
  await page.evaluate(() => window.critsheet.workbook.setSetting("name", "new"));
  expect(await isEdited()).toBe(true);
});

test("a file that is not edited comes back with every part as it was", async () => {
  await playground().openFile("game.xlsx", BOOK);
  const { name, bytes } = await saved(() => playground().page.keyboard.press("ControlOrMeta+s"));
  expect([name, changedParts(BOOK, bytes)]).toEqual(["game.xlsx", []]);
});

test("edits, spills and batches are patched in, and the batch is there when the file is opened again", async () => {
  const { grid, openFile } = playground();
  const pane = new PaneDriver(playground().pane);
  await grid.enter("B2", "150");
  await grid.select("A2:A3");
  await pane.shows("Rows 2–3.");
  await pane.run();
  await grid.enter("J1", "=EHP(B2:B3,1000)");
  const { bytes } = await saved();

  const [skills, other] = readBook(bytes, "game.xlsx").sheets;
  expect([skills.cells[1][3], skills.numberFormats[1][3], skills.cells[1][9]]).toEqual([150, "#,##0.00", 600]);
  expect([other.cells[0], other.formulas.map(({ text }) => text)]).toEqual([
    [300, 5],
    ["=Skills!B2*2", "=SomeName+1"],
  ]);
  expect(partsOf(bytes)["xl/worksheets/sheet1.xml"]).toContain(
    '<f t="array" ref="J1:J2">_xldudf_EHP(B2:B3,1000)</f><v>300</v>',
  );
  expect(changedParts(BOOK, bytes)).not.toContain("xl/charts/chart1.xml");

  await openFile("game.xlsx", bytes);
  await showTab(pane.root, "Workbook");
  await pane.shows("Up to date");
});

test("freezing takes a formula's spill with it, and Undo brings the formula back", async () => {
  const { grid } = playground();
  const pane = new PaneDriver(playground().pane);
  await pane.button("Freeze to values…").click();
  await pane.button("Freeze them").click();
  await pane.shows("Formulas frozen: 1.");
  const [skills] = readBook((await saved()).bytes, "game.xlsx").sheets;
  expect([skills.formulas, skills.cells[0][9], skills.cells[1][9]]).toEqual([[], 300, 600]);
  await pane.button("Undo").click();
  await pane.shows("The formulas are back.");
  await grid.enter("B3", "1");
  expect(await grid.values("J1:J2")).toEqual([[300], [2]]);
});

test("a text file stays text, until another file's sheet is added to it", async () => {
  const { page, grid, openFile } = playground();
  await openFile("skills.csv", "id;atk;cd\r\na;1,50;0,5\r\n");
  await grid.enter("A2", "b");
  expect((await saved()).bytes.toString()).toBe("id;atk;cd\r\nb;1,50;0,5\r\n");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#add").click()]);
  await chooser.setFiles({ name: "bosses.csv", mimeType: "text/csv", buffer: Buffer.from("id,def\n1,5") });
  await expect.poll(() => grid.sheetNames(), PATIENCE).toEqual(["skills", "bosses"]);
  await page.locator("#save").click();
  const { name, bytes } = await saved(inDialog("Save a new .xlsx"));
  expect([name, readBook(bytes, name).sheets.map(({ cells }) => cells[1])]).toEqual([
    "skills.xlsx",
    [
      ["b", 1.5, 0.5],
      [1, 5],
    ],
  ]);
});

test("formulas mean in the file what they meant in the grid, and one that Excel could not load stays as text", async () => {
  const { page, grid, openFile } = playground();
  await openFile("game.xlsx", BOOK);
  const typed = ["=SUM(B2:B3*C2:C3)", "=@B2:B3", "=EHP(1000，300)", "=1+*2", "=ROUND(1.5)", "=SUM(B2:B3)"];
  for (const [row, formula] of typed.entries()) await grid.enter(`E${row + 1}`, formula);
  expect(await grid.value("E3")).toBe(1300);
  const { bytes } = await saved();
  await expect
    .poll(() => page.getByRole("alertdialog").innerText(), PATIENCE)
    .toContain("Skills!E4, Skills!E5 (2 in all)");
  await inDialog("Close")();

  const sheet = partsOf(bytes)["xl/worksheets/sheet1.xml"];
  expect(sheet.match(/<f.*?<\/f>/g)).toEqual([
    '<f t="array" ref="E1">SUM(B2:B3*C2:C3)</f>',
    '<f t="array" ref="E2">_xlfn.SINGLE(B2:B3)</f>',
    '<f t="array" ref="E3">_xldudf_EHP(1000,300)</f>',
    "<f>SUM(B2:B3)</f>",
  ]);
  const { cells } = readBook(bytes, "game.xlsx").sheets[0];
  expect([cells[3][4], cells[4][4]]).toEqual(["=1+*2", "=ROUND(1.5)"]);
});

test.each([
  ["filter", { after: '<autoFilter ref="A1:C3"/>' }, ({ filter }) => filter],
  ["table", {}, ({ tables }) => tables[0].area],
])("the file's %s grows over the pane's results", async (kind, sheet, areaIn) => {
  const { grid, openFile } = playground();
  const columns = SKILLS[0].map((name, index) => `<tableColumn id="${index + 1}" name="${name}"/>`).join("");
  const table = {
    "xl/worksheets/_rels/sheet1.xml.rels":
      '<Relationships><Relationship Id="t" Type="/table" Target="../tables/table1.xml"/></Relationships>',
    "xl/tables/table1.xml": `<table name="Moves" displayName="Moves" ref="A1:C3"><tableColumns count="3">${columns}</tableColumns></table>`,
  };
  const parts = xlsxParts({
    sheets: [{ name: "Skills", rows: rowsXml(SKILLS), ...sheet }],
    styles: "<cellXfs><xf/></cellXfs>",
  });
  await openFile("game.xlsx", zipParts({ ...parts, ...(kind === "table" && table) }));
  const pane = new PaneDriver(playground().pane);
  await grid.select("A2:A3");
  await pane.shows("Rows 2–3.");
  await pane.run();
  const [skills] = readBook((await saved()).bytes, "game.xlsx").sheets;
  expect([skills.cells[0].at(-1), areaIn(skills)]).toEqual(["Sim note", { top: 0, left: 0, rows: 3, columns: 8 }]);
});
