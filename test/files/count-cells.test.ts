import fc from "fast-check";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { expect, test } from "vitest";
import { surelyHaveMoreCells } from "../../src/files/count-cells";
import { readBook } from "../../src/files/read";
import { fewestCellsInText } from "../../src/files/text/read-text";
import { fewestCellsInXlsx } from "../../src/files/xlsx/count-cells";
import { MOST_CELLS_SHOWN, readShowable } from "../../src/hosts/playground/read";
import { buildXlsx, rowsXml, xlsxOf, xlsxParts, zipParts } from "../support/xlsx";
import { utf8 } from "./helpers";

const cellsIn = (bytes, name) => readBook(bytes, name).sheets.flatMap(({ cells }) => cells.flat()).length;
const counted = (bytes) => fewestCellsInXlsx(bytes, "a.xlsx", Infinity);
const withRows = (rows, before = "") => buildXlsx({ sheets: [{ name: "Skills", rows, before }] });
const filled = (rows, columns) => Array.from({ length: rows }, (_, row) => Array(columns).fill(row));

test("the quick count of a workbook is the reader's", async () => {
  const cell = fc.constantFrom(null, null, 1.5, "斧 <c>", true, { error: "#N/A" });
  const sheet = fc.array(fc.array(cell, { maxLength: 30 }), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(sheet, sheet, async (one, other) => {
      const bytes = xlsxOf({ one, other });
      expect(await counted(bytes)).toBe(cellsIn(bytes, "a.xlsx"));
    }),
  );
});

test.each([
  ["a stated size that is wrong", '<row><c r="B1"><v>1</v></c></row>', 2, '<dimension ref="A1:XFD1048576"/>'],
  ["cells that only have a format", '<row><c r="A1"><v>1</v></c><c r="Y1" s="1"/><c r="Z1" s="1"></c></row>', 1],
  ["an empty value", '<row><c r="A1"><v>1</v></c><c r="Z1"><v></v></c><c r="AA1"><v/></c></row>', 1],
  ["a formula with no result", '<row><c r="C1"><f>1+1</f></c></row>', 3],
  ["cells with no address", "<row><c><v>1</v></c><c><v>2</v></c><c/></row>", 2],
  ["a row that comes twice", '<row><c r="Z1"><v>1</v></c></row>'.repeat(2), 26],
  ["a row in a comment", '<!-- <row><c r="XFD1"><v>1</v></c></row> -->', 0],
])("%s adds nothing to the count that the reader would not", async (_, rows, cells, before = "") => {
  const bytes = withRows(rows, before);
  expect([await counted(bytes), cellsIn(bytes, "a.xlsx")]).toEqual([cells, cells]);
});

test("a sheet without a tab is not counted, and a prefix hides none", async () => {
  const parts = xlsxParts({ sheets: ["one", "other"].map((name) => ({ name, rows: rowsXml(filled(3, 4)) })) });
  const [book, sheet] = ["xl/workbook.xml", "xl/worksheets/sheet1.xml"];
  parts[book] = parts[book].replace(/<sheet name="other".*?>/, "");
  parts[sheet] = parts[sheet].replace(/<\/?/g, "$&x:");
  expect(await counted(zipParts(parts))).toBe(12);
});

test.each([ZipDeflate, ZipPassThrough])("a zip that gives its sizes after its parts is counted too", async (Entry) => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, xml] of Object.entries(xlsxParts({ sheets: [{ name: "one", rows: rowsXml(filled(3, 4)) }] }))) {
    const entry = new Entry(name);
    zip.add(entry);
    entry.push(utf8(xml), true);
  }
  zip.end();
  expect(await counted(Buffer.concat(pieces))).toBe(12);
});

test("a long sheet is counted whole, or only until there are enough", async () => {
  const bytes = xlsxOf({ long: filled(8000, 10) });
  expect(await counted(bytes)).toBe(80_000);
  expect(await fewestCellsInXlsx(bytes, "a.xlsx", 100)).toSatisfy((cells) => cells > 100 && cells < 80_000);
});

test("the quick count of a text is the reader's", () => {
  const field = fc.constantFrom("", "1", '"a,b"', '"two\nlines, ""quoted"""', '5" axe', ' "a, b"');
  const rows = fc.array(fc.array(field, { minLength: 1, maxLength: 4 }), { maxLength: 6 });
  fc.assert(
    fc.property(rows, (lines) => {
      const bytes = utf8(["sep=,", "id,atk", ...lines].join("\r\n"));
      expect(fewestCellsInText(bytes, "a.csv", Infinity)).toBe(cellsIn(bytes, "a.csv"));
    }),
  );
});

test("files are counted together, up to the limit itself, and one that cannot be read counts for nothing", async () => {
  const files = [
    { path: "a.csv", bytes: utf8(filled(10, 3).join("\n")) },
    { path: "half.xlsx", bytes: xlsxOf({ one: filled(9, 9) }).subarray(0, 600) },
    { path: "notes.md", bytes: utf8("a,b\nc,d") },
    { path: "b.xlsx", bytes: xlsxOf({ one: filled(5, 4) }) },
  ];
  expect(await Promise.all([49, 50].map((limit) => surelyHaveMoreCells(files, limit)))).toEqual([true, false]);
});

test("the playground refuses a file past its limit before it reads as far as a fault", async () => {
  const bytes = utf8(`${`${"1,".repeat(999)}1\n`.repeat(MOST_CELLS_SHOWN / 1000 + 1)}"never closed`);
  await expect(readShowable({ name: "a.csv", sources: [{ path: "a.csv", bytes }], isFolder: false })).rejects.toThrow(
    "the playground shows",
  );
});
