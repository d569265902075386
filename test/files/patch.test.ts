import { readFileSync } from "node:fs";
import { strFromU8 } from "fflate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FileWorkbook } from "../../src/files/file-workbook";
import { readBook } from "../../src/files/read";
import { storedFormula, typedFormula } from "../../src/files/xlsx/formula-text";
import { ADD_IN_ID } from "../../src/files/xlsx/settings";
import { parseArea } from "../../src/tables/address";
import { cellAt } from "../../src/tables/cells";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { buildXlsx, rowsXml, xlsxOf, xlsxParts, zipParts } from "../support/xlsx";
import { firstSheet, utf8 } from "./helpers";
import { changedParts, edited, partsOf } from "./saving";

const SHEET = "xl/worksheets/sheet1.xml";
const OURS = { addInFunctions: new Set(["EHP", "SIM.TABLE"]) };
const withRows = (rows, more = {}) => buildXlsx({ sheets: [{ name: "S", rows, ...more }] });
const enter = (entries) => (workbook) => {
  for (const [address, entry] of Object.entries(entries)) {
    const { top, left } = parseArea(address);
    workbook.allSheets()[0].enter(top, left, entry);
  }
};
const rowsAfter = async (bytes, edit, options?) =>
  /<sheetData>(.*)<\/sheetData>/s.exec(partsOf(await edited(bytes, edit, options))[SHEET])[1];

describe("a sheet", () => {
  const cell = fc.oneof(
    fc.constant(null),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    fc.boolean(),
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constantFrom("_x000D_", "a\r\nb", " <&> ", "\ud800", "=1+1", { error: "#N/A" }),
  );
  const place = fc.nat(6);
  const SPELLINGS = {
    usual: (xml) => xml,
    prefixed: (xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns=", "xmlns:x="),
    indented: (xml) => xml.replace(/(<\/?(?:row|c|sheetData)\b[^>]*)>/g, "\n  $1 >"),
    closed: (xml) => xml.replace(/<(row|sheetData)([^>]*)><\/\1>/g, "<$1$2/>"),
    sparse: (xml) => xml.replace(/<row r="\d+"><\/row>/g, ""),
    unnumbered: (xml) => xml.replace(/<row r="\d+"/g, "<row").replace(/<c r="A\d+"/g, "<c"),
  };

  test.each(Object.entries(SPELLINGS))("reads back as edited, in %s XML", (_, respell) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(fc.constantFrom(null, 1, "text"), { maxLength: 5 }), { maxLength: 5 }),
        fc.array(fc.tuple(place, place, cell), { minLength: 1 }),
        async (cells, edits) => {
          const parts = xlsxParts({ sheets: [{ name: "S", rows: rowsXml(cells) }] });
          const before = zipParts({ ...parts, [SHEET]: respell(parts[SHEET]) });
          const after = await edited(before, (book) => edits.forEach((edit) => book.sheet("S").enter(...edit)));
          const sheet = firstSheet(after, "book.xlsx");
          for (let index = 0; index < 49; index++) {
            const [row, column] = [Math.floor(index / 7), index % 7];
            const edit = edits.findLast(([down, across]) => down === row && across === column);
            expect(cellAt(sheet, row, column)).toEqual(edit ? edit[2] : (cells[row]?.[column] ?? null));
          }
          expect(changedParts(before, after).filter((part) => part !== SHEET)).toEqual([]);
          // Saving again shows that rows and cells are still in order.
          await edited(after, enter({ H9: 1 }));
        },
      ),
      { numRuns: 40 },
    ),
  );

  test("keeps the spelling of all that is not edited, and a cell's style", async () => {
    const rows = `<row r='1' ht="30" spans="1:3"><c r="A1" s="3"><v>1.50</v></c><!-- x --><c r="C1" s="4" t="s"><v>0</v></c></row>`;
    const book = buildXlsx({
      sheets: [{ name: "S", rows: `${rows}<row r='3' spans="1:1"><c><v>1e3</v></c></row>` }],
      strings: ["<t>a</t>"],
    });
    expect(await rowsAfter(book, enter({ B1: 2, C1: null }))).toBe(
      `<row r="1" ht="30"><c r="A1" s="3"><v>1.50</v></c><!-- x --><c r="B1"><v>2</v></c><c r="C1" s="4"/></row>` +
        `<row r='3' spans="1:1"><c><v>1e3</v></c></row>`,
    );
  });

  test("grows its dimension", async () => {
    const book = withRows(rowsXml([[1]]), { before: '<dimension ref="A1"/>' });
    expect(partsOf(await edited(book, enter({ C5: 1 })))[SHEET]).toContain('<dimension ref="A1:C5"/>');
  });

  test("with its rows out of order is refused, not made worse", async () => {
    const book = withRows('<row r="2"><c r="A2"><v>1</v></c></row><row r="1"><c r="A1"><v>1</v></c></row>');
    await expect(edited(book, enter({ B1: 1 }))).rejects.toThrow(/damaged/);
  });
});

describe("formulas", () => {
  const SHARED = [1, 2, 3]
    .map(
      (row) =>
        `<row r="${row}"><c r="B${row}"><f t="shared" si="0"${row === 1 ? ' ref="B1:B3">A1*2</f>' : "/>"}<v>0</v></c></row>`,
    )
    .join("");

  test("that share one outlive the cell that held it, and the order of calculation is dropped", async () => {
    const parts = xlsxParts({ sheets: [{ name: "S", rows: SHARED }] });
    const links = "xl/_rels/workbook.xml.rels";
    parts[links] = parts[links].replace("</", '<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/></');
    const after = await edited(zipParts({ ...parts, "xl/calcChain.xml": "<calcChain/>" }), enter({ B1: 7 }));
    expect(firstSheet(after, "a.xlsx").formulas.map(({ text }) => text)).toEqual(["=A2*2", "=A3*2"]);
    expect(JSON.stringify(partsOf(after))).not.toContain("calcChain");
  });

  test("of Excel's keep their text when only the result changes", async () => {
    expect(await rowsAfter(withRows(SHARED), (book) => book.sheet("S").fill(1, 1, [["x"]]))).toBe(
      SHARED.replace('"B2"><f t="shared" si="0"/><v>0', '"B2" t="str"><f t="shared" si="0"/><v>x'),
    );
  });

  test("of ours are stored as Excel stores an add-in's, with what they spill", async () => {
    const edit = (book) => {
      enter({ A1: { formula: '=sim.table(D1:E9,"EHP(")' } })(book);
      book.sheet("S").fill(0, 0, [["id"], [2]]);
    };
    const parts = partsOf(await edited(withRows(""), edit, OURS));
    expect(parts[SHEET]).toContain(
      '<c r="A1" cm="1" t="str"><f t="array" ref="A1:A2">_xldudf_SIM_TABLE(D1:E9,&quot;EHP(&quot;)</f><v>id</v></c></row><row r="2"><c r="A2"><v>2</v></c>',
    );
    expect(parts["xl/metadata.xml"]).toMatch(
      /<metadataTypes.*XLDAPR.*<futureMetadata.*fDynamic="1".*<cellMetadata.*<rc t="1" v="0"/,
    );
    expect(parts["xl/webextensions/webextension1.xml"]).toContain(ADD_IN_ID);
  });

  test.each([
    ["=ROUND(ehp(A1,'My EHP(x)'!B1),0)", "ROUND(_xldudf_EHP(A1,'My EHP(x)'!B1),0)"],
    ["=XLOOKUP(1,A:A,SORT(B:B))+STDEV.S(C1:C9)", "_xlfn.XLOOKUP(1,A:A,_xlfn._xlws.SORT(B:B))+_xlfn.STDEV.S(C1:C9)"],
    ["=LET(hp,A1,n,SUM({1,2},hp),hp*n)", "_xlfn.LET(_xlpm.hp,A1,_xlpm.n,SUM({1,2},_xlpm.hp),_xlpm.hp*_xlpm.n)"],
  ])("%s is stored as %s", (typed, stored) => {
    expect(storedFormula(typed, OURS.addInFunctions)).toBe(stored);
    expect(typedFormula(stored).toUpperCase()).toBe(typed.toUpperCase());
  });
});

describe("an Excel table", () => {
  const TABLE = "xl/tables/table1.xml";
  const book = zipParts({
    ...xlsxParts({
      sheets: [
        {
          name: "S",
          rows: rowsXml([
            ["id", "atk"],
            [1, 2],
          ]),
        },
      ],
    }),
    "xl/worksheets/_rels/sheet1.xml.rels":
      '<Relationships><Relationship Id="t" Type="x/table" Target="../tables/table1.xml"/></Relationships>',
    [TABLE]:
      '<table displayName="T" ref="A1:B2"><autoFilter ref="A1:B2"/><tableColumns count="2"><tableColumn id="1" name="id"/><tableColumn id="5" name="atk"/></tableColumns></table>',
  });

  test("grows by the columns that it is given", async () => {
    expect(partsOf(await edited(book, (workbook) => workbook.appendTableColumns("S", "T", ["dps"])))[TABLE]).toBe(
      '<table displayName="T" ref="A1:C2"><autoFilter ref="A1:C2"/><tableColumns count="3"><tableColumn id="1" name="id"/><tableColumn id="5" name="atk"/><tableColumn id="6" name="dps"/></tableColumns></table>',
    );
  });

  test("follows a changed header, and refuses one that Excel would call damage", async () => {
    expect(partsOf(await edited(book, enter({ B1: "攻击" })))[TABLE]).toContain('id="5" name="攻击"');
    await expect(edited(book, enter({ B1: "ID" }))).rejects.toThrow(/B1/);
  });
});

test("settings are kept where Excel keeps the add-in's, as the pane's string", async () => {
  const once = await edited(xlsxOf({ S: [[1]] }), (book) => book.setSetting("critsheet.x", { a: '<"\n' }));
  const twice = await edited(once, (book) => book.setSetting("critsheet.y", 2));
  expect(changedParts(once, twice)).toEqual(["xl/webextensions/webextension1.xml"]);
  expect(partsOf(twice)["xl/webextensions/webextension1.xml"]).toContain('name="critsheet.y" value="&quot;2&quot;"');
  expect(await new FileWorkbook(readBook(twice, "a.xlsx")).getSetting("critsheet.x")).toEqual({ a: '<"\n' });
  expect(readFileSync("manifest.xml", "utf8")).toContain(`<Id>${ADD_IN_ID}</Id>`);
});

describe("a new workbook", () => {
  const addSheet = (name) => (book) =>
    insertSheet(book, {
      name,
      cells: [["名称", "dps"], ["斩", 1234.5], [{ formula: "=B2*2" }]],
      styles: [
        { area: parseArea("A1:B1"), bold: true },
        { area: parseArea("B2"), numberFormat: "0.0 \\s" },
      ],
      columnWidths: [20],
    });
  const made = () => edited(utf8("id,x\n007,1.5\n"), addSheet("结果"), { name: "a[1].csv", as: "a.xlsx" });

  test("has the text file's sheet and added ones, whose styles are made once", async () => {
    const once = await made();
    const [first, second] = readBook(once, "a.xlsx").sheets;
    expect(first).toMatchObject({
      sheet: "a 1",
      cells: [
        ["id", "x"],
        ["007", 1.5],
      ],
    });
    expect([second.numberFormats[1][1], second.columnSpans[0].width]).toEqual(["0.0 \\s", 20]);
    expect(changedParts(once, await edited(once, addSheet("More")))).not.toContain("xl/styles.xml");
  });

  test("opens in LibreOffice", async ({ skip }) => {
    skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
    expect(sheetsInLibreOffice({ "a.xlsx": await made() })).toEqual({
      "a-a 1": [
        ["id", "x"],
        ["007", "1.5"],
      ],
      "a-结果": [
        ["名称", "dps"],
        ["斩", "1234.5"],
        ["2469", ""],
      ],
    });
  });
});

describe("a text file", () => {
  const patched = async (text, entries, name = "a.csv") =>
    strFromU8(await edited(utf8(text), enter(entries), { name }));

  test("keeps the spelling of its other fields, and guards new text that a spreadsheet would run", async () => {
    expect(
      await patched('title\r\nid,v,list\r\n"a",1.50,4;6\r\n=cmd,-5,"x,\n""y"""\r\n', { D2: "dps", B4: "-x", D4: 0.5 }),
    ).toBe('title\r\nid,v,list,dps\r\n"a",1.50,4;6,\r\n=cmd,\'-x,"x,\n""y""",0.5\r\n');
  });

  test("keeps its separator and decimal comma", async () => {
    expect(await patched("id;v\n;0,50\n", { C2: 1.25 })).toBe("id;v;\n;0,50;1,25\n");
  });
});
