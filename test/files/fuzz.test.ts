import fc from "fast-check";
import { expect, test } from "vitest";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { FileWorkbook } from "../../src/files/file-workbook";
import { openFile, readBook } from "../../src/files/read";
import { savedBytes } from "../../src/files/save";
import { Problem } from "../../src/core/messages/problem";
import { cellAt } from "../../src/tables/cells";
import { findTable } from "../../src/tables/table";
import { rowsXml, xlsxParts, zipParts } from "../support/xlsx";
import { utf8 } from "./helpers";

/** Raise it to fuzz for longer. */
const numRuns = Number(process.env.CRITSHEET_FUZZ_RUNS ?? 300);

const FORMULAS =
  '<row r="4" spans="1:3"><c r="A4" t="s"><v>0</v></c><c r="B4"><f t="shared" si="0" ref="B4:C4">B2*Rate</f><v>2</v></c>' +
  '<c r="C4"><f t="shared" si="0"/><v>2</v></c><c r="D4" cm="1"><f t="array" ref="D4:D5">_xldudf_EHP(B2:B3,T[atk])</f><v>1</v></c></row>';
const PARTS = xlsxParts({
  sheets: [
    {
      name: "S",
      before: '<dimension ref="A1:D4"/><cols><col min="1" max="2" width="9"/></cols>',
      rows:
        rowsXml([
          ["id", "攻击力", "cd"],
          [1, 100, 1.5],
          [2, "20%", true],
        ]) + FORMULAS,
      after: '<mergeCells><mergeCell ref="A7:B7"/></mergeCells>',
    },
  ],
  strings: ["<r><t>a_x000D_</t></r><rPh><t>b</t></rPh>"],
  styles:
    '<numFmts><numFmt numFmtId="164" formatCode="0.0"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>',
});
const TEXT = '编号,攻击力,冷却(毫秒)\r\nid,atk,cd\r\n1,"1,200",300\r\n2,"a ""b""\n",0,5\r\n';

const TOKENS = [
  "<",
  ">",
  "/>",
  '"',
  "&",
  "&#0;",
  "</c>",
  "</row>",
  "<row>",
  "<c>",
  "<![CDATA[",
  "<!--",
  "-1",
  "1e999",
  "XFD1048576",
  "99999999",
  ":",
  "\0",
  ",",
  ";",
  "\t",
  "\n",
  "#",
  "##column",
];
const splices = fc.array(fc.tuple(fc.nat(1e6), fc.nat(12), fc.constantFrom("", ...TOKENS)), {
  minLength: 1,
  maxLength: 4,
});
const flips = fc.array(fc.tuple(fc.nat(1e6), fc.nat(255)), { minLength: 1, maxLength: 6 });

function spliced(text, changes) {
  return changes.reduce(
    (now, [at, length, token]) =>
      now.slice(0, at % (now.length + 1)) + token + now.slice((at % (now.length + 1)) + length),
    text,
  );
}

function flipped(bytes, changes) {
  const copy = bytes.slice();
  for (const [at, byte] of changes) copy[at % copy.length] = byte;
  return copy;
}

function unlessRefused(work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
  }
}

/** A file is refused in words, or else is read; and if it is then saved with an edit, that is all that changed. */
function survives(bytes, name) {
  const file = unlessRefused(() => openFile(bytes, name));
  if (!file) return;
  const [sheet] = file.book.sheets;
  unlessRefused(() => findTable(sheet, COMBAT));
  const workbook = new FileWorkbook(file.book);
  workbook.sheet(sheet.sheet).enter(1, 1, 42);
  const saved = unlessRefused(() => savedBytes(file, workbook, name));
  if (!saved || file.book.dialect) return;
  const [again] = readBook(saved, name).sheets;
  const others = ({ cells }) =>
    cells.flatMap((line, row) =>
      line.flatMap((cell, column) => (cell === null || (row === 1 && column === 1) ? [] : [[row, column, cell]])),
    );
  expect([cellAt(again, 1, 1), others(again)]).toEqual([42, others(sheet)]);
}

test("a workbook with damaged XML", () => {
  const part = fc.constantFrom(...Object.keys(PARTS), ...Array(5).fill("xl/worksheets/sheet1.xml"));
  fc.assert(
    fc.property(part, splices, (name, changes) =>
      survives(zipParts({ ...PARTS, [name]: spliced(PARTS[name], changes) }), "a.xlsx"),
    ),
    { numRuns },
  );
});

test("a workbook with a damaged or shortened zip", () => {
  const bytes = zipParts(PARTS);
  fc.assert(
    fc.property(flips, fc.nat(3 * bytes.length), (changes, length) =>
      survives(flipped(bytes, changes).slice(0, length), "a.xlsx"),
    ),
    { numRuns },
  );
});

test("damaged text, in UTF-8 and UTF-16", () => {
  const encode = fc.constantFrom(utf8, (text) => Buffer.from(`\ufeff${text}`, "utf16le"));
  fc.assert(
    fc.property(splices, fc.option(flips, { freq: 2 }), encode, (changes, bytes, encoded) =>
      survives(flipped(Uint8Array.from(encoded(spliced(TEXT, changes))), bytes ?? []), "a.csv"),
    ),
    { numRuns },
  );
});

test("any bytes at all", () => {
  fc.assert(fc.property(fc.uint8Array({ size: "medium" }), fc.constantFrom("a.csv", "a.xlsx"), survives), { numRuns });
});
