import fc from "fast-check";
import { expect, test } from "vitest";
import { openFile } from "../../src/files/read";
import { encodeText } from "../../src/files/text/codec";
import { utf8 } from "./helpers";

/** Each edit is a row, a column and a value. */
function patched(bytes, edits, encoding?) {
  const cells = [];
  for (const [row, column, value] of edits) (cells[row] ??= [])[column] = { value };
  return Buffer.from(openFile(bytes, "a.csv", encoding).patch({ sheets: [{ sheet: "a", cells }] }));
}
const patchedText = (text, ...edits) => patched(utf8(text), edits).toString();

test.each([
  ["no last line end", "id,atk\naxe,§"],
  ["mixed line ends", "id,atk\r\naxe,§\nbow,8\rsling,3\r\n\r\n"],
  ["line breaks in a cell", 'id,atk\r\n"a\r\nb\nc",§\r\n'],
  ["a byte-order mark and a quoted sep= line", '\uFEFF"SEP=;"\r\nid;atk\r\n"axe";§\r\n'],
  ["spaces before quotes", 'id, note, atk\naxe, "sharp, heavy",§\n'],
  ["a Markdown fence", "```csv\nid,atk\naxe,§\n```\n"],
  ["lists and formulas that begin with a sign", "id,to,atk\n=a,-1|2,§\n"],
  ["short rows", "id,atk,cd\naxe,§,1.50\nbow\n"],
])("one changed cell leaves every other byte: %s", (_, text) => {
  const before = text.replace("§", "77");
  const { cells } = openFile(utf8(before), "a.csv").book.sheets[0];
  const row = cells.findIndex((line) => line.includes(77));
  expect(patchedText(before)).toBe(before);
  expect(patchedText(before, [row, cells[row].indexOf(77), 5])).toBe(text.replace("§", "5"));
});

test.each([
  ["shift_jis", "ed40fa5c879081e0"],
  ["big5", "a2cca451"],
  ["gbk", "80a2e39534b235"],
])("%s characters that have two codes keep their own", (encoding, hex) => {
  const file = (end) => Buffer.concat([Buffer.from("id,atk\n"), Buffer.from(hex, "hex"), Buffer.from(end)]);
  expect(patched(file(",1\n"), [[1, 1, 20]], encoding)).toEqual(file(",20\n"));
});

test("an emptied last row leaves no blank one", () => {
  expect(patchedText("id,cd\naxe,1.0\nbow,2.50\n", [2, 0, null], [2, 1, null])).toBe("id,cd\naxe,1.0\n");
});

test("new rows and columns follow the file's own line end", () => {
  expect(patchedText("id\r\naxe", [0, 1, "dps"], [2, 0, "=x"])).toBe("id,dps\r\naxe,\r\n'=x,");
});

test.each([
  ["shift_jis", "¥"],
  ["gbk", "😀"],
  ["euc-kr", "伤"],
])("%s refuses %s, which it would not give back", (encoding, character) => {
  expect(() => patched(utf8("id,atk\naxe,1"), [[1, 0, `a${character}b`]], encoding)).toThrow(`"${character}" cannot`);
});

test("patching is the same as spelling the changed table", () => {
  const spellings = ["1.50", "", "火球", '"a,""b"""', '"x\r\ny"', "𠮷𠮷", " 7"];
  const table = fc.array(fc.array(fc.constantFrom(...spellings), { minLength: 2, maxLength: 2 }), { minLength: 1 });
  const encodings = fc.constantFrom("utf-8", "utf-16le", "utf-16be", "gb18030");
  fc.assert(
    fc.property(table, encodings, fc.nat(), fc.nat(1), (rows, encoding, pick, column) => {
      const spelt = () => encodeText(["a,b", ...rows.map((row) => row.join(","))].join("\r\n"), encoding);
      const [before, row] = [spelt(), pick % rows.length];
      rows[row][column] = "新";
      expect(patched(before, [[row + 1, column, "新"]], encoding)).toEqual(Buffer.from(spelt()));
    }),
  );
});
