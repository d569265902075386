import fc from "fast-check";
import { expect, test } from "vitest";
import type { Dialect } from "../../src/files/book";
import { readBook } from "../../src/files/read";
import { DEFAULT_DIALECT, writeCsv } from "../../src/files/write-csv";
import { firstSheet } from "./helpers";

const asText = (bytes: Uint8Array): string => Buffer.from(bytes).toString("utf8");

test("the default is what Excel opens correctly", () => {
  const rows = [
    ["名称", 'a "b", c'],
    [0.1 + 0.2, null, true, { error: "#N/A" }],
  ];
  expect(asText(writeCsv(rows))).toBe('\uFEFF名称,"a ""b"", c"\r\n0.30000000000000004,,TRUE,#N/A\r\n');
});

test.each(["=1+1", "+cmd", "-2+3", "@SUM(A1)", "\t=1", " =1"])("%j cannot run as a formula", (text) => {
  const bytes = writeCsv([
    ["id", "note"],
    [text, "x"],
  ]);
  expect(asText(bytes).split("\r\n")[1].replaceAll('"', "")).toBe(`'${text},x`);
  expect(firstSheet(bytes, "a.csv").cells[1]?.[0]).toBe(text);
});

test("negative numbers are left alone, as numbers or as text", () => {
  expect(asText(writeCsv([[-1.5, "-20%", -1e-7]]))).toBe("\uFEFF-1.5,-20%,-1e-7\r\n");
});

test("a GBK file with semicolons and decimal commas is written back byte for byte", () => {
  const bytes = Buffer.concat([Buffer.from("sep=;\n"), Buffer.from("b9a5bbf7", "hex"), Buffer.from(";b\n0,5;12,5%\n")]);
  const { sheets, dialect } = readBook(bytes, "a.csv");
  expect(Buffer.from(writeCsv(sheets[0]!.cells, dialect))).toEqual(bytes);
});

test("a character that the encoding lacks is refused, not replaced", () => {
  expect(() => writeCsv([["伤害"]], { ...DEFAULT_DIALECT, encoding: "windows-1252", bom: false })).toThrow(
    '"伤" cannot be written in Windows-1252',
  );
});

test("any table in any dialect reads back as it was, dialect and all", () => {
  const dialects: fc.Arbitrary<Dialect> = fc
    .record({
      encoding: fc.constantFrom("utf-8", "utf-16le", "utf-16be", "gbk"),
      bom: fc.boolean(),
      separator: fc.constantFrom(",", ";", "\t"),
      declaresSeparator: fc.boolean(),
      lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
      decimalMark: fc.constantFrom(".", ","),
    })
    .map((dialect) => ({ ...dialect, bom: dialect.bom && dialect.encoding !== "gbk" }));
  const cell = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    fc.integer(),
    fc.string({ unit: fc.constantFrom(..."ab暴击 ,;\t\n\"'") }).map((text) => `x${text}`),
    fc.constantFrom(null, true, false),
  );
  fc.assert(
    fc.property(dialects, fc.array(fc.tuple(cell, cell, cell)), (dialect, body) => {
      const rows = [["名称", "攻击", "crit"], ["axe", 10, 0.5], ...body];
      const isMarked = dialect.bom || dialect.encoding === "utf-8";
      const book = readBook(writeCsv(rows, dialect), "a.csv", isMarked ? undefined : dialect.encoding);
      expect(book.sheets[0]?.cells).toEqual(rows);
      expect(book.dialect).toEqual(dialect);
    }),
    { numRuns: 200 },
  );
});
