import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { joinFiles, unzipped } from "../../src/files/folder";
import { buildXlsx, rowsXml, xlsxOf } from "../support/xlsx";
import { utf8 } from "./helpers";

function joined(files) {
  const sources = Object.entries(files).map(([path, bytes]) => ({
    path,
    bytes: typeof bytes === "string" ? utf8(bytes) : bytes,
  }));
  const { book, notes, ...rest } = joinFiles(sources, "game");
  return { ...rest, sheets: book.sheets.map(({ sheet }) => sheet), notes: notes.map((note) => word(note, "en")) };
}

test("each file's sheet goes by the file's name, unless it has one of its own", () => {
  const files = { "b.csv": "id\n1", "Boss.xlsx": xlsxOf({ Sheet1: [["id"]] }), "c.xlsx": xlsxOf({ Drops: [["id"]] }) };
  expect(joined(files)).toMatchObject({ sheets: ["b", "Boss", "Drops"], notes: [] });
});

test("a name that is taken is changed, and said", () => {
  const data = xlsxOf({ Data: [["id"]] });
  const { sheets, notes } = joined({ "a.csv": "id", "old/A.tsv": "id", "x.xlsx": data, "y.xlsx": data });
  expect(sheets).toEqual(["a", "A (2)", "Data", "y Data"]);
  expect(notes).toEqual([expect.stringContaining('old/A.tsv is "A (2)"'), expect.stringContaining('"y Data"')]);
});

test("a workbook whose formulas would read another file's sheet is left out", () => {
  const sheets = [
    { name: "Sheet1", rows: rowsXml([[1]]) },
    { name: "Sum", rows: '<row r="1"><c r="A1"><f>Sheet1!A1</f><v>1</v></c></row>' },
  ];
  expect(joined({ "a.xlsx": buildXlsx({ sheets }), "b.xlsx": buildXlsx({ sheets }) })).toMatchObject({
    sheets: ["Sheet1", "Sum"],
    members: [{ path: "a.xlsx" }],
    notes: [expect.stringMatching(/^Left out b.xlsx: .*"Sheet1"/)],
  });
});

test("what is no table or cannot be read is named, and the rest opens", () => {
  expect(joined({ "a.csv": "id", "icon.png": "", "empty.csv": "", "odd.txt": new Uint8Array(40) })).toMatchObject({
    sheets: ["a"],
    notes: [/icon.png \(1 in all/, /empty.csv is empty/, /odd.txt holds binary/].map((each) =>
      expect.stringMatching(each),
    ),
    undecoded: ["odd.txt"],
  });
});

test("a .zip loses the folder that it is all in, and its litter", () => {
  const bytes = zipSync({ "game/a.csv": utf8("id"), "game/~$b.xlsx": utf8("x"), "__MACOSX/game/a.csv": utf8("x") });
  expect(unzipped({ path: "game.zip", bytes })).toEqual([{ path: "a.csv", bytes: utf8("id") }]);
  expect(() => unzipped({ path: "game.zip", bytes: bytes.slice(0, 30) })).toThrow("game.zip is damaged");
});
