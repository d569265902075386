import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, isFailure } from "../../src/core/messages/problem";
import { FILE_LIMITS } from "../../src/files/limits";
import { readBook } from "../../src/files/read";
import { buildXlsx, xlsxOf, xlsxParts, zipParts } from "../support/xlsx";
import { refusalOf, utf8 } from "./helpers";

const SHEET_PART = "xl/worksheets/sheet1.xml";
const good = xlsxOf({
  Skills: [
    ["id", "atk"],
    ["axe", 10],
  ],
});
const withRows = (rows: string): Uint8Array => buildXlsx({ sheets: [{ name: "Skills", rows }] });

function compoundFile(stream: string): Uint8Array {
  return Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.alloc(504), Buffer.from(stream, "utf16le")]);
}

function withSheetCutShort(): Uint8Array {
  const parts = xlsxParts({ sheets: [{ name: "Skills", rows: "<row><c><v>1234</v></c></row>" }] });
  return zipParts({ ...parts, [SHEET_PART]: parts[SHEET_PART]!.split("34")[0]! });
}

/** Sets the sizes in the sheet's entry of the zip directory, so that nothing so large has to be built. */
function claimingToUnzipTo(size: number): Uint8Array {
  const parts = xlsxParts({ sheets: [{ name: "Skills", rows: "" }] });
  const padding = Array.from({ length: 400_000 }, (_, index) => Math.sin(index)).join();
  const zip = Buffer.from(zipParts({ ...parts, padding }));
  const entry = zip.lastIndexOf(SHEET_PART) - 46;
  zip.writeUInt32LE(Math.ceil(size / 1000), entry + 20);
  zip.writeUInt32LE(size, entry + 24);
  return zip;
}

test.each<[string, string, () => Uint8Array]>([
  ["nothing.xlsx", "fileEmpty", () => new Uint8Array()],
  ["blank.csv", "fileEmpty", () => utf8("\uFEFF\r\n")],
  ["old.xls", "fileOldExcel", () => compoundFile("Workbook")],
  ["renamed.xlsx", "fileOldExcel", () => compoundFile("Workbook")],
  ["locked.xlsx", "fileEncrypted", () => compoundFile("EncryptedPackage")],
  ["half.xlsx", "fileDamaged", () => good.subarray(0, good.length / 2)],
  ["half-sheet.xlsx", "fileDamaged", withSheetCutShort],
  ["text.xlsx", "fileDamaged", () => utf8("id,atk")],
  ["lost-string.xlsx", "fileDamaged", () => withRows('<row><c t="s"><v>7</v></c></row>')],
  ["off-sheet.xlsx", "fileDamaged", () => withRows('<row><c r="A2000000"><v>7</v></c></row>')],
  ["calc.ods", "fileKindUnknown", () => zipParts({ "content.xml": "<a/>" })],
  ["skills.json", "fileKindUnknown", () => utf8("[]")],
  ["picture.csv", "fileBinary", () => Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["huge.csv", "fileTooLarge", () => new Uint8Array(FILE_LIMITS.bytes + 1)],
  ["wide.csv", "fileBeyondSheet", () => utf8("a,".repeat(20_000))],
  ["inflating.xlsx", "fileUnzipsTooLarge", () => claimingToUnzipTo(FILE_LIMITS.unzippedBytes + 1)],
  [
    "sparse.xlsx",
    "fileTooManyCells",
    () => withRows(Array.from({ length: 1300 }, (_, row) => `<row><c r="XFD${row + 1}"><v>1</v></c></row>`).join("")),
  ],
])("%s is refused as %s, by name", (name, code, bytes) => {
  const problem = refusalOf(bytes(), name);
  expect(problem.phrase.code).toBe(code);
  expect(problem.message).toContain(name);
});

test("separators inside quotes count towards no limit", () => {
  const quoted = `"${'a,""b"",'.repeat(20_000)}"`;
  expect(readBook(utf8(`id,note\n5" axe,${quoted}\n`), "a.csv").sheets[0]?.cells[1]).toHaveLength(2);
});

test("a workbook is read as one whatever it is called", () => {
  expect(readBook(good, "skills.csv").sheets[0]?.cells[1]).toEqual(["axe", 10]);
});

test.each([
  ["a.xlsx", good],
  ["a.csv", utf8('id;攻击\r\n"a;b";0,5\r\n')],
])("damage to %s is read or refused, and never a fault", (name, original) => {
  const damage = fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(damage, (changes) => {
      const bytes = original.slice();
      for (const [index, byte] of changes) bytes[index] = byte;
      const outcome = attempt(() => readBook(bytes, name));
      expect(isFailure(outcome) && outcome.phrase.code).not.toBe("unexpected");
    }),
    { numRuns: 1000 },
  );
});
