import fc from "fast-check";
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { joinFiles } from "../../src/files/folder";
import { styleAt } from "../../src/files/layout";
import { readBook } from "../../src/files/read";
import { encodeText } from "../../src/files/text/codec";
import { Archive } from "../../src/files/xlsx/archive";
import { lossByCut } from "../../src/hosts/playground/cut-out";
import { followPlaces } from "../../src/hosts/playground/moved-places";
import { buildFile, buildZip } from "../../src/hosts/playground/save/build";
import { cellDataOf } from "../../src/hosts/playground/univer/cell-data";
import { lookOfStyle } from "../../src/hosts/playground/univer/looks";
import { pixelsOfHeight, pixelsOfWidth } from "../../src/hosts/playground/univer/sizes";
import { Spreadsheet } from "../../src/hosts/playground/univer/spreadsheet";
import { changeStored, loadStored } from "../../src/runtime/batches/store";
import { areaAddress, cellAddress } from "../../src/tables/address";
import { cellAt } from "../../src/tables/cells";
import { mapArea } from "../../src/workbook/areas";
import { changedParts, partsOf } from "../files/saving";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { NO_SAMPLES, samplesIn } from "../support/samples";
import { xlsxOf, zipParts } from "../support/xlsx";
import { CONFIG_PARTS, CONFIG_TABLE } from "./config-table";

vi.mock("../../src/hosts/playground/univer/create", () => import("./headless"));
vi.mock("../../src/hosts/playground/univer/alerts", () => ({ muteNeedlessAlerts() {} }));
vi.mock("../../src/hosts/playground/univer/function-help", () => ({ describeFunctions() {} }));
vi.mock("../../src/hosts/playground/univer/typing", () => ({ interpretEntries() {} }));
vi.mock("../../src/hosts/playground/univer/text-sheets", () => ({ TextSheets: class {} }));

const grid = new Spreadsheet(undefined, [], { language: "en", dark: false });
let original;
const book = () => grid.workbook.facade;
const sheet = (name = "Skills") => book().setActiveSheet(book().getSheetByName(name));
const range = (address, name = undefined) => sheet(name).getRange(address).activate();

async function open(bytes = CONFIG_TABLE, path = "game.xlsx", encoding = undefined) {
  original = { bytes, path, encoding };
  grid.showBook(readBook(bytes, path, encoding, true));
  await grid.calculation.settled();
}

async function request() {
  await grid.calculation.settled();
  return { ...(await grid.capture()).contents, addIn: undefined };
}

async function save() {
  return buildFile({ ...(await request()), original, name: original.path }).bytes;
}

const run = (command, params) => grid.api.executeCommand(`sheet.command.${command}`, params);
const cut = (from, to) =>
  run("move-range", {
    fromRange: from.getRange(),
    toRange: to.getRange(),
    fromSubUnitId: from.getSheetId(),
    toSubUnitId: to.getSheetId(),
  });

/** Whatever refers to cells, as the saved file spells it. */
function referencesIn(bytes, tab = 1) {
  const [parts, { sheets, names = [] }] = [partsOf(bytes), readBook(bytes, "game.xlsx")];
  const sheetPart = `xl/worksheets/sheet${tab}.xml`;
  const links = new Archive(bytes, "game.xlsx").relationships(sheetPart);
  const all = (part, pattern) =>
    [...(parts[part] ?? "").matchAll(pattern)].map((match) => match.slice(1).join(" ")).join("; ");
  const own = (pattern) => all(sheetPart, pattern);
  const linked = (kind) => links.find((link) => link.kind === kind)?.part;
  return {
    merge: own(/<mergeCell ref="(.*?)"/g),
    filter: own(/<autoFilter ref="(.*?)"/g),
    format: own(/<conditionalFormatting sqref="(.*?)".*?<formula>(.*?)</g),
    validation: own(/sqref="([^"]*)"><formula1>(.*?)</g),
    link: own(/<hyperlink ref="(.*?)" location="(.*?)"/g),
    pageBreak: own(/<brk id="(.*?)"/g),
    sparkline: own(/<xm:f>(.*?)<\/xm:f><xm:sqref>(.*?)</g),
    comment: all(linked("comments"), /<comment ref="(.*?)"/g),
    box: all(linked("vmlDrawing"), /<x:Anchor>(.*?)<.*?Row>(\d+).*?Column>(\d+)/g),
    anchor: all(linked("drawing"), /<xdr:col>(\d+).*?<xdr:row>(\d+)/g),
    chart: all("xl/charts/chart1.xml", /<c:f>(.*?)</g),
    pivot: all("xl/pivotCache/pivotCacheDefinition1.xml", /ref="(.*?)" sheet="(.*?)"/g),
    table: sheets
      .flatMap(({ tables = [] }) => tables.map(({ name, area, columns }) => `${name} ${areaAddress(area)} ${columns}`))
      .join("; "),
    ...Object.fromEntries(names.map(({ name, sheet, formula }) => [[sheet, name].filter(Boolean).join("!"), formula])),
    ...Object.fromEntries(
      sheets.flatMap(({ sheet, formulas }) =>
        formulas.map(({ row, column, text }) => [`${sheet}!${cellAddress(row, column)}`, text]),
      ),
    ),
  };
}

test("a file's fills, fonts, borders and frozen rows are shown, and it is saved with the same bytes", async () => {
  await open();
  expect(range("A2").getCellStyleData()).toMatchObject({
    ...{ ff: "Arial", fs: 12, bl: 1, cl: { rgb: "#FFFFFF" }, bg: { rgb: "#2F5597" }, ht: 2, tb: 3 },
    bd: { b: { s: 8, cl: { rgb: "#FF0000" } } },
  });
  expect([
    range("B6").getBackground(),
    sheet().getFrozenRows(),
    sheet().getFilter().getRange().getA1Notation(),
  ]).toEqual(["#FFFF00", 2, "A2:D7"]);
  expect(grid.workbook.sheet("Skills").cell(20, 2).numberFormat).toBe("@");
  expect(await save()).toBe(CONFIG_TABLE);
});

test.each([
  [
    "inserting a row",
    () => sheet().insertRows(4, 1),
    {
      ...{
        merge: "A1:B1",
        filter: "A2:D8",
        format: "B3:B8 $D3&gt;Const!$B$2",
        validation: "A7 Bosses!$A$2:$A$3",
        link: "A7 Const!B1",
      },
      ...{
        pageBreak: "6",
        sparkline: "Skills!B7:D7 E7",
        comment: "A7",
        box: "1, 15, 5, 10, 3, 15, 9, 4 6 0",
        anchor: "6 3; 10 13",
      },
      ...{
        chart: "Skills!$B$3:$B$8",
        pivot: "A2:D8 Skills",
        "Skills!_xlnm.Print_Area": "=Skills!$A$1:$D$10",
        Nova: "=Skills!$B$7",
      },
      ...{ "Skills!D7": "=B7*Const!$B$1+Const!B5", "Skills!D10": "=SUM(B3:B8*D3:D8)" },
    },
  ],
  [
    "inserting a column",
    () => sheet().insertColumns(1, 1),
    {
      merge: "A1:C1",
      filter: "A2:E7",
      format: "C3:C7 $E3&gt;Const!$B$2",
      validation: "A6:B6 Bosses!$A$2:$A$3",
      anchor: "7 3; 11 12",
      "Const!C9": "=Nova+SUM(Skills!C3:C4)",
    },
  ],
  [
    "deleting a row",
    () => sheet().deleteRows(5, 1),
    {
      validation: "",
      link: "",
      sparkline: "",
      comment: "",
      box: "",
      pageBreak: "",
      anchor: "6 3; 10 11",
      Nova: "=#REF!",
      "Skills!B8": "=SUM(B3:B6)",
    },
  ],
  [
    "deleting the first row of a rule",
    () => sheet().deleteRows(2, 1),
    { format: "B3:B6 $D3&gt;Const!$B$2", "Skills!D3": "=B3*Const!$B$1+Const!B3" },
  ],
  [
    "dragging a row to the top of its table",
    () => sheet().moveRows(range("6:6"), 2),
    {
      comment: "A3",
      validation: "A3 Bosses!$A$2:$A$3",
      format: "B3:B7 $D3&gt;Const!$B$2",
      chart: "Skills!$B$3:$B$7",
      "Skills!B9": "=SUM(B3:B7)",
      Nova: "=Skills!$B$3",
    },
  ],
  [
    "sorting",
    () => range("A3:E7").sort({ column: 1, ascending: false }),
    {
      comment: "A3",
      link: "A3 Const!B1",
      validation: "A3 Bosses!$A$2:$A$3",
      sparkline: "Skills!B3:D3 E3",
      "Skills!D3": "=B3*Const!$B$1+Const!B5",
    },
  ],
  [
    "inserting cells",
    () => run("insert-range-move-down", { range: range("A4:B4").getRange() }),
    {
      comment: "A7",
      format: "B3:B8 $D3&gt;Const!$B$2",
      chart: "Skills!$B$3:$B$8",
      "Skills!D6": "=B7*Const!$B$1+Const!B5",
      pivot: "A2:D7 Skills",
    },
  ],
  [
    "cutting and pasting",
    () => cut(range("A6:B6"), range("H20:I20")),
    { comment: "H20", Nova: "=Skills!$I$20", "Skills!D6": "=I20*Const!$B$1+Const!B5" },
  ],
  ["pasting on another sheet", () => cut(range("B9"), range("A20", "Const")), { "Const!A20": "=SUM(Skills!B3:B7)" }],
  [
    "pasting over cells from another sheet",
    () => cut(range("A1:B1", "Const"), range("A6:B6")),
    { comment: "", box: "", link: "", validation: "", format: "B3:B5 B7 $D3&gt;Const!$B$2" },
  ],
  [
    "pasting a table on another sheet",
    () => cut(range("A1:C3", "Bosses"), range("A20:C22", "Const")),
    { table: "Foes A20:C22 id,hp,def", "Const!D9": "=SUM(Foes[hp])", validation: "A6 Const!$A$21:$A$22" },
  ],
  [
    "renaming sheets",
    () => [sheet().setName("技能 表"), sheet("Const").setName("K")],
    {
      chart: "'技能 表'!$B$3:$B$7",
      pivot: "A2:D7 技能 表",
      link: "A6 K!B1",
      format: "B3:B7 $D3&gt;K!$B$2",
      "K!Bonus": "=K!$B$2",
      "技能 表!D3": "=B3*K!$B$1+K!B2",
    },
  ],
  [
    "deleting a sheet",
    () => book().deleteSheet(sheet("Bosses")),
    { table: "", validation: "A6 #REF!", "Const!D9": "=SUM(#REF!)" },
  ],
  [
    "moving a sheet",
    () => book().moveSheet(sheet(), 2),
    { "Skills!_xlnm.Print_Area": "=Skills!$A$1:$D$9", "Const!Bonus": "=Const!$B$2" },
  ],
  [
    "copying a sheet",
    () => book().duplicateSheet(sheet("Bosses")),
    { table: "Foes A1:C3 id,hp,def; Foes_1 A1:C3 id,hp,def" },
  ],
  [
    "inserting a column in a table",
    () => sheet("Bosses").insertColumns(1, 1),
    { table: "Foes A1:D3 id,Column1,hp,def", "Const!D9": "=SUM(Foes[hp])" },
  ],
  [
    "deleting a table's column",
    () => sheet("Bosses").deleteColumns(1, 1),
    { table: "Foes A1:B3 id,def", "Const!D9": "=SUM(#REF!)" },
  ],
  [
    "renaming a table's column",
    () => range("B1", "Bosses").setValue("life"),
    { table: "Foes A1:C3 id,life,def", "Const!D9": "=SUM(Foes[life])" },
  ],
  ["defining a name", () => book().insertDefinedName("Scale", "Const!$B$1"), { Scale: "=Const!$B$1" }],
])("%s takes along what refers to the cells, and can be undone and redone", async (_, edit, expected) => {
  await open();
  const count = [await edit()].flat().length;
  const saved = await save();
  expect(referencesIn(saved)).toMatchObject(expected);
  for (let done = 0; done < count; done++) book().undo();
  expect(referencesIn(await save())).toEqual(referencesIn(CONFIG_TABLE));
  for (let done = 0; done < count; done++) book().redo();
  expect(changedParts(saved, await save())).toEqual([]);
});

test.each([
  ["one of the file's", 2, () => "Const"],
  ["a new one", 5, () => book().insertSheet("New").getSheetName()],
])("all that is attached to cells goes with them to another sheet, %s, and follows them there", async (_, tab, add) => {
  await open();
  const target = add();
  await cut(range("A4:L14"), range("B24:M34", target));
  sheet(target).insertRows(15, 1).setName("To");
  const saved = await save();
  const nothing = { comment: "", box: "", link: "", validation: "", sparkline: "", anchor: "" };
  expect(referencesIn(saved)).toMatchObject({ ...nothing, format: expect.stringMatching(/^B3 \$D3&gt;/) });
  expect(referencesIn(saved, tab)).toMatchObject({
    comment: "B27",
    box: "2, 15, 25, 10, 4, 15, 29, 4 26 1",
    link: expect.stringMatching(/^B27 \w+!B1$/),
    validation: "B27 Bosses!$A$2:$A$3",
    format: expect.stringMatching(/^C25:C28 \$E25&gt;\w+!\$B\$2$/),
    sparkline: "To!C27:E27 F27",
    anchor: "7 24; 11 33",
  });
  const archive = new Archive(saved, "game.xlsx");
  const charts = (drawing) => archive.relationships(`xl/drawings/${drawing}.xml`).map(({ part }) => part);
  expect([charts("drawing1"), charts("drawing2")]).toEqual([[], ["xl/charts/chart1.xml"]]);
  const [, afterRows] = partsOf(saved)[`xl/worksheets/sheet${tab}.xml`].split("</sheetData>");
  const order = [...afterRows.matchAll(/<(\w+)[ >]/g)];
  expect(order.map(([, name]) => name).join(" ")).toBe(
    "conditionalFormatting cfRule formula dataValidations dataValidation formula1 hyperlinks hyperlink drawing legacyDrawing extLst ext",
  );
});

test("what is pasted joins what the other sheet has, with its own author and web address", async () => {
  const links = "xl/worksheets/_rels/sheet1.xml.rels";
  const web = '<Relationship Id="web" Type="/hyperlink" Target="https://example.com/nova" TargetMode="External"/>';
  await open(
    zipParts({
      ...CONFIG_PARTS,
      [links]: CONFIG_PARTS[links].replace("<Relationship ", `${web}$&`),
      "xl/worksheets/sheet1.xml": CONFIG_PARTS["xl/worksheets/sheet1.xml"].replace(
        "</hyperlinks>",
        '<hyperlink xmlns:r="r" ref="A7" r:id="web"/>$&',
      ),
    }),
  );
  book().duplicateSheet(sheet()).setName("Copy");
  const copied = partsOf(await save());
  await open(zipParts({ ...copied, "xl/comments2.xml": copied["xl/comments2.xml"].replace(">a<", ">b<") }));
  await cut(range("A6:A7"), range("A20:A21", "Copy"));
  const saved = await save();
  const parts = partsOf(saved);
  expect(referencesIn(saved, 5)).toMatchObject({
    comment: "A6; A20",
    box: "1, 15, 4, 10, 3, 15, 8, 4 5 0; 1, 15, 18, 10, 3, 15, 22, 4 19 0",
    validation: "A6 Bosses!$A$2:$A$3; A20 Bosses!$A$2:$A$3",
  });
  expect(parts["xl/comments2.xml"]).toMatch(/<author>b<\/author><author>a<.*<comment ref="A20" authorId="1"/);
  expect(parts["xl/worksheets/sheet5.xml"]).toContain('<dataValidations count="2">');
  const [, id] = /ref="A21" r:id="(\w+)"/.exec(parts["xl/worksheets/sheet5.xml"]);
  expect(parts["xl/worksheets/_rels/sheet5.xml.rels"]).toContain(web.replace("web", id));
  expect(parts[links]).not.toContain("example.com");
});

test("the zoom and a name's comment are saved, and shown again", async () => {
  await open();
  sheet().getSheet().getConfig().zoomRatio = 1.3;
  book().getDefinedName("Nova").setComment("the ultimate\n<of> the mage");
  book().getDefinedName("Bonus").setComment("x".repeat(300));
  sheet().insertRows(0, 1);
  await open(await save());
  const comments = ["Nova", "Bonus"].map((name) => book().getDefinedName(name).getComment());
  expect([sheet().getSheet().getZoomRatio(), comments]).toEqual([
    1.3,
    ["the ultimate\n<of> the mage", "x".repeat(255)],
  ]);
  book().getDefinedName("Nova").setComment("");
  expect(partsOf(await save())["xl/workbook.xml"]).toContain('<definedName name="Nova">');
});

test("formulas that use names and tables stay live after cells have moved", async () => {
  await open();
  sheet().insertRows(4, 1);
  sheet("Bosses").insertColumns(1, 1).insertRows(2, 1);
  range("B7").setValue(1000);
  range("C3", "Bosses").setValue(1);
  const [, { cells }] = readBook(await save(), "game.xlsx").sheets;
  expect([cells[8].slice(2), cells[9][4], cells[10][4]]).toEqual([[1400, 1201, 1000], 2, 1400]);
});

test("a batch's ranges and header rows follow their cells, and come back on Undo", async () => {
  await open();
  followPlaces(grid.workbook);
  const batch = {
    kind: "fight",
    name: "a",
    tables: { skills: { place: "Skills!A2:D7", headerRow: 1 }, units: { place: "Bosses!A1:C3" } },
  };
  await changeStored(grid.workbook, () => [batch]);
  const tables = async () => (await save(), await loadStored(grid.workbook))[0].tables;
  sheet().insertRows(4, 1).insertRows(0, 2).deleteColumns(3, 1);
  expect(await tables()).toEqual({ ...batch.tables, skills: { place: "Skills!A4:C10", headerRow: 3 } });
  book().undo().undo().undo();
  expect(await tables()).toEqual(batch.tables);
});

test("a new format keeps the theme's colours, the protection and the parts of a text, and changes no other cell", async () => {
  await open();
  range("A2:A3").setFontStyle("italic");
  const saved = await save();
  const parts = partsOf(saved);
  expect(parts["xl/styles.xml"]).toContain('<font><b/><i/><sz val="12"/><color theme="0"/><name val="Arial"/></font>');
  expect(parts["xl/styles.xml"]).toMatch(
    /<xf fontId="2" fillId="2" borderId="1" applyFont="1"><alignment [^>]*><protection locked="0"/,
  );
  expect(parts["xl/worksheets/sheet1.xml"]).toContain('<c r="A3" t="s" s="6"><v>0</v></c>');
  expect(changedParts(CONFIG_TABLE, saved)).toEqual(["xl/styles.xml", "xl/worksheets/sheet1.xml"]);
});

test("a font that is given to a part of a text is saved with it", async () => {
  await open();
  range("A4").setRichTextValueForCell(grid.api.newRichText().insertText("bolt").setStyle(0, 2, { bl: 1 }));
  const font = '<sz val="11"/><rFont val="Calibri"/>';
  const [, runs] = /<c r="A4".*?<is>(.*?)<\/is>/.exec(partsOf(await save())["xl/worksheets/sheet1.xml"]);
  expect(runs.replaceAll(' xml:space="preserve"', "")).toBe(
    `<r><rPr><b/>${font}</rPr><t>bo</t></r><r><rPr>${font}</rPr><t>lt</t></r>`,
  );
});

test("a format of a whole column is saved as the column's, and adds no rows", async () => {
  await open();
  range("B:B").setBackground("#00ff00");
  range("B12").clearFormat();
  const saved = await save();
  const { layout } = readBook(saved, "game.xlsx", undefined, true).sheets[0];
  const fills = [2, 7, 11, 12, 5000].map((row) => layout.looks[styleAt(layout, row, 1)].fill);
  expect(fills).toEqual(["#00FF00", "#00FF00", undefined, "#00FF00", "#00FF00"]);
  expect(partsOf(saved)["xl/worksheets/sheet1.xml"]).toContain('<dimension ref="A1:D12"/>');
});

test("a filter is saved with its criteria, on the sheet or in its table, and can be cleared after reopening", async () => {
  await open();
  sheet()
    .getFilter()
    .setColumnFilterCriteria(1, {
      colId: 1,
      customFilters: { customFilters: [{ operator: "greaterThan", val: 250 }] },
    });
  sheet("Bosses")
    .getFilter()
    .setColumnFilterCriteria(0, { colId: 0, filters: { filters: ["lich"] } });
  sheet().insertColumns(1, 1);
  sheet().deleteRows(2, 2);
  const saved = await save();
  const parts = partsOf(saved);
  expect(parts["xl/worksheets/sheet1.xml"]).toContain(
    '<autoFilter ref="A2:E6"><filterColumn colId="2"><customFilters><customFilter operator="greaterThan" val="250"/>',
  );
  expect(parts["xl/tables/table1.xml"]).toContain('<filterColumn colId="0"><filters><filter val="lich"/>');
  expect(parts["xl/worksheets/sheet3.xml"]).not.toContain("autoFilter");
  const [skills] = readBook(saved, "game.xlsx").sheets;
  expect(skills.hiddenRows.map((row) => skills.cells[row][0])).toEqual(["slash", "aura", "kick"]);
  await open(saved);
  sheet().getFilter().remove();
  expect(readBook(await save(), "game.xlsx").sheets[0]).toMatchObject({ hiddenRows: [] });
});

test("a text file's fields move with their own spelling, in its encoding", async () => {
  await open(encodeText('名,攻,cd\r\n"斩",1.50,007\r\n"火\n球",3e2,2.0\r\n盾\r\n', "gbk"), "技能.csv", "gbk");
  sheet("技能").setName("other").insertColumns(1, 1).insertRows(2, 1);
  range("A3", "other").setValue("冰");
  sheet("other").moveColumns(range("D:D", "other"), 0);
  range("A2:D4", "other").sort({ column: 1, ascending: false });
  const text = new TextDecoder("gbk").decode(await save());
  expect(text.split("\r\n").sort()).toEqual(
    ["cd,名,,攻", '007,"斩",,1.50', ",冰,,", '2.0,"火\n球",,3e2', ",盾", ""].sort(),
  );
});

async function savedText(text, edits) {
  await open(encodeText(text, "utf-8"), "a.csv");
  for (const [address, value] of Object.entries(edits)) range(address, "a").setValue(cellDataOf(value));
  const { bytes, misreading } = buildFile({ ...(await request()), original, name: "a.csv" });
  return { bytes, text: new TextDecoder().decode(bytes), why: misreading && word(misreading, "en") };
}

test.each([
  ["id;drops\na;1\n", { B2: "101,102" }, 'id;drops\na;"101,102"\n'],
  ["id;drops\na;1\n", { B2: "1,2" }, 'id;drops\na;"1,2"\n'],
  ["id;drops\n0.5;1\n", { B2: "101,102" }, "id;drops\n0.5;101,102\n"],
  ["id;drops\n0.5;101,102\n", { A2: 1 }, 'id;drops\n1;"101,102"\n'],
  ["id;cd\na;1\n", { B2: 1.125 }, "id;cd\na;1.1250\n"],
  ["cd;drops\n0,5;1,2,3\n2;4\n", { B3: "101,102" }, "cd;drops\n0,5;1,2,3\n2;101,102\n"],
  ["cd;drops\n0,5;4\n", { B2: "1,2,3" }, "cd;drops\n0,5;1,2,3\n"],
])("%j with %j is spelt so that it opens with the same cells", async (before, edits, after) => {
  const { bytes, text, why } = await savedText(before, edits);
  expect([text, why]).toEqual([after, undefined]);
  expect(readBook(bytes, "a.csv").sheets[0].cells).toEqual((await request()).sheets[0].cells);
});

test.each([
  ['id,drops\na,"1,2"\n', { A2: "0,1" }, '"0,1" in A2 would be read as "0.1"'],
  ["cd;atk\n0,5;1,125\n", { A2: 1 }, 'could not be opened here again: a.csv, B2: "1,125" could be'],
])("no spelling of %j with %j opens the same, and the cell is named", async (before, edits, why) => {
  expect((await savedText(before, edits)).why).toContain(why);
});

test("a change to the last digit of a long id is saved", async () => {
  const id = 900_000_000_000_001;
  expect((await savedText(`id\n${id}\n`, { A2: id + 1 })).text).toBe(`id\n${id + 1}\n`);
  await open(xlsxOf({ Skills: [[id]] }));
  range("A1").setValue(id + 1);
  expect(readBook(await save(), "game.xlsx").sheets[0].cells).toEqual([[id + 1]]);
});

test("a date that has come into a text file's sheet is saved as it is shown", async () => {
  await open(encodeText("id,from,rate\na,45356,0.125\n", "utf-8"), "a.csv");
  range("B2", "a").setNumberFormat("yyyy-mm-dd");
  range("C2", "a").setNumberFormat("0.0");
  expect(new TextDecoder().decode(await save())).toBe("id,from,rate\na,2024-03-05,0.125\n");
});

async function openFolder(sources) {
  const folder = joinFiles(sources, "all");
  grid.showBook(folder.book);
  await grid.calculation.settled();
  return folder;
}

test("a formula's date is saved to a text file as it is shown, and the formula is back unless that was changed", async () => {
  const folder = await openFolder([{ path: "a.csv", bytes: encodeText("id,from,to\na\nb\n", "utf-8") }]);
  range("B2", "a").setValue("=DATE(2024,3,5)");
  range("C2", "a").setValue("=SEQUENCE(2,1,45356)");
  range("B2:C3", "a").setNumberFormat("yyyy-mm-dd");
  const files = unzipSync(buildZip({ ...(await request()), name: "all.zip" }, folder).bytes);
  const text = new TextDecoder().decode(files["a.csv"]);
  expect(text).toBe("id,from,to\na,2024-03-05,2024-03-05\nb,,2024-03-06\n");
  const reopened = async (csv) => {
    const sources = Object.entries({ ...files, "a.csv": encodeText(csv, "utf-8") });
    const again = await openFolder(sources.map(([path, bytes]) => ({ path, bytes })));
    const saved = unzipSync(buildZip({ ...(await request()), name: "all.zip" }, again).bytes);
    return [again.book.sheets[0].formulas.length, new TextDecoder().decode(saved["a.csv"])];
  };
  expect(await reopened(text)).toEqual([2, text]);
  const changed = text.replace("a,2024-03-05", "a,2025-01-01");
  expect(await reopened(changed)).toEqual([1, changed]);
});

test("a formula's time is saved to a text file in the words that the grid shows", async () => {
  await open(encodeText("at\n", "utf-8"), "a.csv");
  range("A2", "a").setValue("=TIME(10,30,0)").setNumberFormat("h:mm A/P");
  const text = new TextDecoder().decode(await save());
  expect([text.split("\n")[1], text]).toEqual([range("A2", "a").getDisplayValue(), expect.stringContaining("10:30")]);
});

test("cells are not cut out of their file if a comment, link, rule or table would stay behind", async () => {
  const folder = await openFolder([
    { path: "a.csv", bytes: encodeText("id\n", "utf-8") },
    { path: "game.xlsx", bytes: CONFIG_TABLE },
  ]);
  let refusal;
  grid.workbook.allows = (step) => !(refusal = lossByCut(folder, grid.workbook.steps, step));
  const tried = async (from, to) => (await cut(from, to)) || word(refusal.phrase, "en").split(" has")[0];
  sheet().insertRows(0, 2).setName("Moves");
  expect(await tried(range("A7:A8", "Moves"), range("A5:A6", "a"))).toBe("Moves!A8");
  expect(await tried(range("B5", "Moves"), range("A5", "a"))).toBe("Moves!B5");
  expect(await tried(range("A1:C3", "Bosses"), range("A5:C7", "a"))).toBe("Bosses!A1");
  expect(await tried(range("A6", "Moves"), range("A5", "a"))).toBe(true);
  expect(await tried(range("A8", "Moves"), range("A20", "Const"))).toBe(true);
  expect(await tried(range("A20", "Const"), range("A9", "a"))).toBe("Const!A20");
});

const filterOn = (on) => [
  on.getFilter()?.getRange().getA1Notation(),
  on
    .getFilter()
    ?.getFilteredOutRows()
    .toSorted((a, b) => a - b),
];

async function openFiltered() {
  await open();
  const criteria = { colId: 0, filters: { filters: ["slash", "nova"] } };
  sheet().getFilter().setColumnFilterCriteria(0, criteria);
  await open(await save());
  expect(filterOn(sheet())).toEqual(["A2:D7", [3, 4, 6]]);
}

test.each([
  ["Skills", "H21:K26", [22, 23, 25]],
  ["Const", "H21:K26", [22, 23, 25]],
])(
  "a table that is cut and pasted on %s takes its filter along, and Undo brings it back",
  async (target, area, hidden) => {
    await openFiltered();
    await cut(range("A2:D7"), range(area, target));
    const saved = readBook(await save(), "game.xlsx", undefined, true).sheets.slice(0, 2);
    const filtered = saved.flatMap(({ sheet, layout: { filter }, hiddenRows }) =>
      filter || hiddenRows.length > 0
        ? [[sheet, areaAddress(filter.area), [...filter.criteria.keys()], hiddenRows]]
        : [],
    );
    expect([filterOn(sheet(target)), filtered]).toEqual([[area, hidden], [[target, area, [7], hidden]]]);
    expect(Object.entries(referencesIn(await save())).filter(([key]) => key.endsWith("_FilterDatabase"))).toEqual([
      [`${target}!_xlnm._FilterDatabase`, `=${target}!$H$21:$K$26`],
    ]);
    book().undo();
    expect([filterOn(sheet()), filterOn(sheet("Const"))[0]]).toEqual([["A2:D7", [3, 4, 6]], undefined]);
    book().redo();
    expect(filterOn(sheet(target))).toEqual([area, hidden]);
  },
);

test.each([
  [4, ["A2:D11", [3, 8, 10]]],
  [7, ["A2:D7", [3, 4, 6]]],
])("rows that are inserted at %i under a filter are shown, and the hidden ones stay hidden", async (at, expected) => {
  await openFiltered();
  sheet().insertRows(at, 4);
  expect(filterOn(sheet())).toEqual(expected);
});

test("cells that come from another sheet leave this sheet's filter where it is", async () => {
  await openFiltered();
  await cut(range("A1:E8", "Const"), range("H21:L28"));
  expect(filterOn(sheet())).toEqual(["A2:D7", [3, 4, 6]]);
});

test("the rows that a filter hides stay the same rows when another is dragged past them", async () => {
  await openFiltered();
  sheet().moveRows(range("6:6"), 2);
  expect(filterOn(sheet())).toEqual(["A2:D7", [4, 5, 6]]);
});

test.each([
  ["typing under the table", () => range("A8").setValue("dash")],
  ["inserting a row and then a column", () => [sheet().insertRows(5, 1), sheet().insertColumns(0, 1)]],
  ["deleting rows, some of them hidden", () => sheet().deleteRows(2, 4)],
  ["deleting the header", () => sheet().deleteRows(1, 2)],
])("Undo of %s under a filter hides the rows that were hidden", async (_, edit) => {
  await openFiltered();
  const count = [edit()].flat().length;
  const after = filterOn(sheet());
  for (let done = 0; done < count; done++) book().undo();
  expect(filterOn(sheet())).toEqual(["A2:D7", [3, 4, 6]]);
  for (let done = 0; done < count; done++) book().redo();
  expect(filterOn(sheet())).toEqual(after);
});

test("among several files, each takes the steps of its own sheets", async () => {
  const sources = [
    { path: "a.csv", bytes: encodeText("id,n\nx,1.0\n", "utf-8") },
    { path: "game.xlsx", bytes: CONFIG_TABLE },
    { path: "other.xlsx", bytes: xlsxOf({ Sheet1: [["id"]] }) },
  ];
  const folder = joinFiles(sources, "all");
  grid.showBook(folder.book);
  sheet("a").insertRows(1, 1);
  sheet().insertRows(4, 1).setName("Moves");
  const { bytes, changed } = buildZip({ ...(await request()), name: "all.zip" }, folder);
  const files = unzipSync(bytes);
  expect([changed, new TextDecoder().decode(files["a.csv"])]).toEqual([["a.csv", "game.xlsx"], "id,n\n,\nx,1.0\n"]);
  expect(referencesIn(files["game.xlsx"])).toMatchObject({
    comment: "A7",
    chart: "Moves!$B$3:$B$8",
    Nova: "=Moves!$B$7",
  });
});

test("LibreOffice opens sample workbooks after every kind of step, and finds the grid's cells in them", async ({
  skip,
}) => {
  const samples = Object.entries({ ...samplesIn("workbooks"), ...samplesIn("tables") }).filter(([name]) =>
    name.endsWith(".xlsx"),
  );
  skip(samples.length === 0, NO_SAMPLES);
  skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
  const [books, expected] = [{}, {}];
  const texts = (rows) =>
    rows.flatMap((line, row) =>
      line.flatMap((cell, column) =>
        /^[\p{L}]+$/u.test(typeof cell === "string" ? cell : "") && !/^(TRUE|FALSE)$/.test(cell)
          ? `${cellAddress(row, column)} ${cell}`
          : [],
      ),
    );
  for (const [name, path] of samples) {
    await open(new Uint8Array(readFileSync(path)), name);
    const first = book().getSheets()[0].insertRows(1, 2).insertColumns(1, 1).deleteRows(1, 1).setName("A b");
    first
      .moveColumns(first.getRange("E:E"), 3)
      .getRange("A8:Z12")
      .setBackground("#ffcc00")
      .sort({ column: 3, ascending: false });
    book().duplicateSheet(first);
    books[name] = await save();
    for (const { sheet, cells } of (await request()).sheets.slice(0, 2))
      expected[`${name.slice(0, -5)}-${sheet}`] = texts(cells);
  }
  const read = sheetsInLibreOffice(books);
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, read[key] && texts(read[key])]))).toEqual(
    expected,
  );
});

const COLOURS = ["#ff0000", "rgb(0, 128, 255)", "#0f0"];
/** Each takes the sheet, a range on it, and a number to choose by. */
const EDITS = {
  insertRows: (on, at) => on.insertRows(at.getRow(), at.getHeight()),
  insertColumns: (on, at) => on.insertColumns(at.getColumn(), at.getWidth()),
  deleteRows: (on, at) => on.deleteRows(at.getRow(), at.getHeight()),
  deleteColumns: (on, at) => on.deleteColumns(at.getColumn(), at.getWidth()),
  insertCells: (_, at, n) =>
    run(n % 2 ? "insert-range-move-down" : "insert-range-move-right", { range: at.getRange() }),
  deleteCells: (_, at, n) => run(n % 2 ? "delete-range-move-up" : "delete-range-move-left", { range: at.getRange() }),
  dragRows: (on, at, n) =>
    (n < at.getRow() || n > at.getLastRow() + 1) &&
    on.moveRows(on.getRange(at.getRow(), 0, at.getHeight(), on.getMaxColumns()), n),
  dragColumns: (on, at, n) =>
    (n < at.getColumn() || n > at.getLastColumn() + 1) &&
    on.moveColumns(on.getRange(0, at.getColumn(), on.getMaxRows(), at.getWidth()), n),
  cut: (on, at, n) =>
    cut(at, (n % 3 ? on : shownSheets().at(n % 2 ? 0 : -1)).getRange(n, n % 4, at.getHeight(), at.getWidth())),
  sort: (on, at, n) => on.getRange(at.getRow(), 0, 6, 5).sort({ column: at.getColumn() % 5, ascending: n % 2 === 0 }),
  type: (_, at, n) => at.setValue([n, `text ${n}`, "=SUM(H1:H20)+1", true][n % 4]),
  clear: (_, at, n) => (n % 2 ? at.clearFormat() : at.clearContent()),
  fillColumn: (on, at, n) => on.getRange(0, at.getColumn(), on.getMaxRows(), 1).setBackground(COLOURS[n % 3]),
  fill: (_, at, n) => at.setBackground(COLOURS[n % 3]),
  font: (_, at, n) =>
    [
      () => at.setFontWeight("bold"),
      () => at.setFontWeight("normal"),
      () => at.setFontSize(9 + n),
      () => at.setFontFamily("SimSun"),
      () => at.setFontColor(COLOURS[n % 3]),
      () => at.setFontLine("underline"),
    ][n % 6](),
  align: (_, at, n) =>
    [
      () => at.setHorizontalAlignment("center"),
      () => at.setVerticalAlignment("top"),
      () => at.setWrap(true),
      () => at.setTextRotation(n * 9 - 45),
    ][n % 4](),
  border: (_, at, n) => at.setBorder(grid.api.Enum.BorderType.ALL, 1 + n, COLOURS[n % 3]),
  numberFormat: (_, at, n) => at.setNumberFormat(["0.0%", "@", "#,##0"][n % 3]),
  merge: (_, at, n) =>
    n % 3 ? at.isPartOfMerge() || at.merge({ defaultMerge: true, isForceMerge: true }) : at.breakApart(),
  size: (on, at, n) =>
    n % 2 ? on.setRowHeightsForced(at.getRow(), 1, 30 + n) : on.setColumnWidth(at.getColumn(), 60 + n),
  hide: (on, at, n) =>
    [() => on.hideRow(at), () => on.hideColumn(at), () => on.showRows(0, 12), () => on.showColumns(0, 8)][n % 4](),
  freeze: (on, at, n) => (n % 2 ? on.setFrozenRows(at.getRow() + 1) : on.cancelFreeze()),
  rename: (on, _, n) => book().getSheetByName(`it's ${n}`) ?? on.setName(`it's ${n}`),
  sheets: (on, _, n) =>
    [
      () => book().insertSheet(),
      () => on.getSheetName().length < 15 && book().duplicateSheet(on),
      () => book().moveSheet(on, 0),
      () => on.setTabColor("#ff0000"),
    ][n % 4](),
  removeSheet: (on, _, n) => shownSheets().length > 1 && (n % 2 ? book().deleteSheet(on) : on.hideSheet()),
  undo: () => book().undo(),
  redo: () => book().redo(),
  save,
};
const shownSheets = () =>
  book()
    .getSheets()
    .filter((each) => !each.isSheetHidden());
const WINDOW = { top: 0, left: 0, rows: 28, columns: 18 };

/** The grid keeps a filter's header in place, and saving names a table's header cell that is blank or doubled. */
function unlessRefused(thrown) {
  if (!/heads a column of the table|Cannot move header row|overlap.* merged/i.test(thrown.message)) throw thrown;
}

function described(cellAt) {
  return Object.fromEntries(
    mapArea(WINDOW, (row, column) => [cellAddress(row, column), JSON.stringify(cellAt(row, column))]).flat(),
  );
}

/** Reads Univer's model on its own, and not by what saving reads. */
function gridAsShown() {
  return book()
    .getSheets()
    .map((facade) => {
      const [model, own] = [facade.getSheet(), grid.workbook.sheet(facade.getSheetName())];
      return {
        sheet: [
          facade.getSheetName(),
          facade.isSheetHidden(),
          facade.getFrozenRows(),
          facade.getTabColor()?.toUpperCase() || undefined,
        ],
        merges: facade
          .getMergedRanges()
          .map((merge) => merge.getA1Notation())
          .sort(),
        ...described((row, column) => {
          const { value, formula } = own.cell(row, column);
          const look = lookOfStyle(model.getComposedCellStyle(row, column));
          const sizes = [
            model.getRowHeight(row),
            model.getColumnWidth(column),
            model.getRowVisible(row),
            model.getColVisible(column),
          ];
          return comparable(value, formula, look, sizes);
        }),
      };
    });
}

function fileAsSaved(bytes) {
  return readBook(bytes, "game.xlsx", undefined, true).sheets.map((saved) => {
    const { layout } = saved;
    return {
      sheet: [saved.sheet, saved.hidden, layout.frozen.rows, layout.tabColour],
      merges: saved.merges.map(areaAddress).sort(),
      ...described((row, column) => {
        const [across, down] = [layout.rows.get(row), layout.columns.get(column)];
        const formula = saved.formulas.find((each) => each.row === row && each.column === column)?.text;
        const sizes = [
          across?.size ? pixelsOfHeight(across.size) : 24,
          down?.size ? pixelsOfWidth(down.size) : 88,
          !across?.hidden,
          !down?.hidden,
        ];
        return comparable(cellAt(saved, row, column), formula, layout.looks[styleAt(layout, row, column)], sizes);
      }),
    };
  });
}

/** A file has fewer kinds of error, and follows a table's header at once. The grid shows a number in a Text cell as General. */
function comparable(value, formula, look, sizes) {
  const shown = {
    font: "Calibri",
    size: 11,
    ...look,
    ...(typeof value === "number" && look.numberFormat === "@" && { numberFormat: undefined }),
  };
  return [
    value?.error ? "error" : value === "" ? null : value,
    formula?.replace(/\[.*\]/, "[]"),
    Object.entries(shown)
      .filter(([, each]) => each)
      .sort(),
    sizes,
  ];
}

test("after random edits, the saved file's cells and formats are the grid's", async () => {
  const edit = fc.record({
    name: fc.constantFrom(...Object.keys(EDITS)),
    sheet: fc.constantFrom(0, 0, 0, 1, 2),
    place: fc.tuple(fc.nat(8), fc.nat(4), fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 2 })),
    n: fc.nat(9),
  });
  const property = fc.asyncProperty(fc.array(edit, { minLength: 8, maxLength: 14, size: "max" }), async (edits) => {
    await open();
    for (const { name, sheet, place, n } of edits) {
      const on = book().setActiveSheet(shownSheets()[sheet % shownSheets().length]);
      await (async () => EDITS[name](on, on.getRange(...place).activate(), n))().catch(unlessRefused);
    }
    const saved = await save().catch(unlessRefused);
    fc.pre(saved !== undefined);
    const [file, shown] = [fileAsSaved(saved), gridAsShown()];
    const differences = shown.flatMap((facts, index) =>
      Object.keys(facts).flatMap((key) =>
        String(facts[key]) === String(file[index]?.[key])
          ? []
          : `${facts.sheet[0]} ${key}: ${facts[key]}, saved as ${file[index]?.[key]}`,
      ),
    );
    expect([file.length, ...differences.slice(0, 5)]).toEqual([shown.length]);
  });
  await fc.assert(property, { numRuns: Number(process.env.CRITSHEET_FUZZ_RUNS ?? 25) });
});

test("after random edits under a filter, undoing them all hides just the rows that were hidden", async () => {
  const names = ["insertRows", "insertColumns", "deleteRows", "deleteColumns", "insertCells", "deleteCells"];
  const edit = fc.record({
    name: fc.constantFrom(...names, "dragRows", "dragColumns", "cut", "sort", "type", "clear", "undo", "redo"),
    place: fc.tuple(fc.nat(8), fc.nat(4), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 2 })),
    n: fc.nat(9),
  });
  await openFiltered();
  const { bytes } = original;
  const state = () => [filterOn(sheet()), grid.workbook.sheet("Skills").hiddenRows(WINDOW)];
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 8, size: "max" }), async (edits) => {
    await open(bytes);
    const before = state();
    for (const { name, place, n } of edits)
      await (async () =>
        EDITS[name](
          sheet(),
          sheet()
            .getRange(...place)
            .activate(),
          n,
        ))().catch(unlessRefused);
    for (let left = 3 * edits.length; left > 0; left--) book().undo();
    expect(state()).toEqual(before);
  });
  await fc.assert(property, { numRuns: Number(process.env.CRITSHEET_FUZZ_RUNS ?? 25) });
});
