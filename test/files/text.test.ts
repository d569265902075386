import { describe, expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { encodeText } from "../../src/files/text/codec";
import type { Matrix } from "../../src/tables/cells";
import { firstSheet, refusalOf, utf8 } from "./helpers";

const cellsOf = (text: string): Matrix => firstSheet(utf8(text), "skills.csv").cells;

describe("encodings", () => {
  const text = "id,攻击\n火球,12\n";
  const utf16 = (content: string): Buffer => Buffer.from(content, "utf16le");

  test.each([
    ["utf-8", false, utf8(text)],
    ["utf-8", true, utf8(`\uFEFF${text}`)],
    ["utf-16le", true, utf16(`\uFEFF${text}`)],
    ["utf-16le", false, utf16(text)],
    ["utf-16be", true, utf16(`\uFEFF${text}`).swap16()],
    ["utf-16be", false, utf16(text).swap16()],
    ["gbk", false, Buffer.from("69642cb9a5bbf70abbf0c7f22c31320a", "hex")],
  ])("%s, byte-order mark %s", (encoding, bom, bytes) => {
    expect(readBook(bytes, "data/skills.v2.csv")).toMatchObject({
      sheets: [
        {
          sheet: "skills.v2",
          cells: [
            ["id", "攻击"],
            ["火球", 12],
          ],
        },
      ],
      dialect: { encoding, bom },
    });
  });

  test.each([
    ["Épée", "Épée"],
    ["Größe", "Größe"],
    ["Café \x96 5\x80", "Café – 5€"],
  ])("%s is Windows-1252, even where it would pass for GBK", (stored, read) => {
    expect(firstSheet(Buffer.from(`id,atk\n${stored},1`, "latin1"), "a.csv").cells[1]).toEqual([read, 1]);
  });

  test("Big5 is told from traditional characters in GBK", () => {
    const text = "名稱,攻擊力,冷卻時間\n烈焰斬,120,3\n";
    const big5 = Buffer.from("a657bad92ca7f0c0bba44f2ca74eab6faec9b6a10aaf50b54bb1d92c3132302c330a", "hex");
    expect(encodeText(text, "big5")).toEqual(new Uint8Array(big5));
    expect(readBook(big5, "a.csv")).toMatchObject({
      dialect: { encoding: "big5" },
      sheets: [{ cells: cellsOf(text) }],
    });
    expect(readBook(encodeText(text, "gbk"), "a.csv").sheets[0]?.cells).toEqual(cellsOf(text));
  });

  test.each([
    ["gbk", "技能,伤害,冷却\n斩,1,2"],
    ["gbk", "id,name,atk\n1,战士,3\n2,法师,4"],
    ["big5", "技能,傷害\n斬,1"],
    ["big5", "id,atk\n長劍,1\n弓,2"],
    ["shift_jis", "名前,威力\n炎,1"],
    ["shift_jis", "id,atk\nスライム,1"],
    ["euc-kr", "이름,체력\n늑대,1"],
    ["euc-kr", "id,atk\n전사,1\n마법사,2"],
    ["windows-1252", "Name;Stärke;Rüstung\nBär;1;2"],
  ])("a small table in %s: %j", (encoding, text) => {
    expect(readBook(encodeText(text, encoding), "a.csv")).toMatchObject({
      dialect: { encoding },
      sheets: [{ cells: cellsOf(text) }],
    });
  });

  test("GB18030's four-byte characters are read", () => {
    const text = "名称,攻击,防御\n𠮷田,1,2";
    expect(firstSheet(encodeText(text, "gb18030"), "a.csv").cells).toEqual(cellsOf(text));
  });

  test("a name after 300 kB of ASCII settles the encoding", () => {
    const bytes = encodeText(`id,atk\n${"a_sword_of_no_name,1\n".repeat(15_000)}火球术,2`, "gbk");
    expect(firstSheet(bytes, "a.csv").cells.at(-1)).toEqual(["火球术", 2]);
  });

  test("a header that begins like a picture's signature is text", () => {
    expect(cellsOf("BM,atk\naxe,1")[0]).toEqual(["BM", "atk"]);
  });

  test("a chosen encoding is used, and refused if the bytes are not in it", () => {
    const bytes = encodeText("имя,урон\nмеч,3", "windows-1251");
    expect(readBook(bytes, "a.csv", "windows-1251").sheets[0]?.cells[1]).toEqual(["меч", 3]);
    expect(() => readBook(bytes, "a.csv", "utf-8")).toThrow("a.csv is not valid UTF-8 text");
  });

  test("a stray NUL is refused by its line", () => {
    expect(refusalOf(utf8("id,atk\r\naxe\0,12\r\nbow,8\r\nsling,3"), "a.csv").message).toContain("a.csv, line 2:");
    expect(refusalOf(utf8("id,atk\naxe\0,12\n火球,8"), "a.csv").message).toContain("a.csv, line 2:");
  });

  test("UTF-8 with a stray byte is refused, not read as another encoding", () => {
    const bytes = Buffer.concat([utf8("名称,攻击,防御,暴击\n火球,"), Buffer.of(0xff)]);
    expect(refusalOf(bytes, "a.csv").phrase.code).toBe("fileNotInEncoding");
  });
});

describe("rows and separators", () => {
  test.each(["\n", "\r\n", "\r"])("line end %j", (lineEnd) => {
    const book = readBook(utf8(["a,b", "", "1,2", ""].join(lineEnd)), "a.csv");
    expect(book.sheets[0]?.cells).toEqual([["a", "b"], [null], [1, 2]]);
    expect(book.dialect?.lineEnd).toBe(lineEnd);
  });

  test("a quoted line break stays in its cell, so later rows keep their numbers", () => {
    expect(cellsOf('"a\r\nb","say ""hi"""\r\n5" gun,2\n')).toEqual([
      ["a\nb", 'say "hi"'],
      ['5" gun', 2],
    ]);
  });

  test.each([
    [";", "Weapons, draft 2\nby Li, Monday\n\nid;atk;crit\naxe;10;0,5\nbow;8;0,25"],
    [",", "Weapons; draft\nid,levels\naxe,4;6;7\nbow,1;2;3"],
    [",", 'id,"a;b;c"\naxe,"4;6;7"'],
    ["\t", "id\tdrops\naxe\t1,2,3\nbow\t4,5,6"],
    ["|", "id|atk|note\naxe|10|sharp, heavy\nbow|8|long"],
    [",", "id,drops\naxe,1|2|3\nbow,4|5|6"],
    [",", "atk\n10\n12"],
  ])("finds %j in %j", (separator, text) => {
    expect(readBook(utf8(text), "a.txt").dialect?.separator).toBe(separator);
  });

  test("a space before a quoted cell does not shift the row, and spaces inside quotes stay", () => {
    expect(cellsOf('id, note, atk\naxe, "sharp, heavy", 12\nbow,"a, ""b"", c",8').slice(1)).toEqual([
      ["axe", "sharp, heavy", 12],
      ["bow", 'a, "b", c', 8],
    ]);
  });

  test("a Markdown fence becomes blank rows", () => {
    expect(cellsOf("```csv\nid,atk\naxe,12\n```\n")).toEqual([[null], ["id", "atk"], ["axe", 12], [null]]);
  });

  test("a fence inside a quoted cell is that cell's text", () => {
    expect(cellsOf('id,note\naxe,"use\n```\nhit()\n```\nonce"\n')[1]).toEqual(["axe", "use\n```\nhit()\n```\nonce"]);
  });

  test("an apostrophe is dropped only where it keeps a spreadsheet from running the text", () => {
    expect(cellsOf("'=atk*2,'-1|2,'tis,'-5")).toEqual([["=atk*2", "-1|2", "'tis", "'-5"]]);
  });

  test("a sep= line is obeyed and is not a row", () => {
    expect(cellsOf("sep=|\r\na,b|c\r\n")).toEqual([["a,b", "c"]]);
  });

  test("an unclosed quote names its row", () => {
    expect(refusalOf(utf8('id,note\n"two\nlines",x\naxe,"sharp\nbow,long'), "a.csv").phrase).toMatchObject({
      code: "fileQuoteUnclosed",
      params: { file: "a.csv", row: 3 },
    });
  });
});

describe("numbers", () => {
  test.each([
    ["-12", -12],
    [" 1.50 ", 1.5],
    ["3.2E+21", 3.2e21],
    ["95040.000000000015", 95040.00000000001],
    ["TRUE", true],
    ["#DIV/0!", { error: "#DIV/0!" }],
  ])("%j is %j", (field, cell) => {
    expect(cellsOf(`a,b\n${field},x`)[1]?.[0]).toEqual(cell);
  });

  test.each(["007", "1e5", "12345678901234567890", "20%", "1,200", "300ms", "１２", "0x10", "1e+999", "1,2", "=1+1"])(
    "%j stays text",
    (field) => {
      expect(cellsOf(`a,b\n"${field}",x`)[1]?.[0]).toBe(field);
    },
  );

  test("one plain decimal comma settles the others", () => {
    expect(cellsOf("a;b;c;d;e\n0,5;1,200;1.200;-1.234,5;12,5%")[1]).toEqual([0.5, 1.2, 1200, -1234.5, "12.5%"]);
  });

  test("thousands may be grouped by a no-break space or an apostrophe, but a plain space is left", () => {
    expect(cellsOf("a;b;c;d\n15\u00a0000;1\u202f200,5;1'200;100 200")[1]).toEqual([15000, 1200.5, 1200, "100 200"]);
  });

  test("one plain decimal point settles the others", () => {
    expect(cellsOf("a;b;c\n0.5;1,200;1.200")[1]).toEqual([0.5, "1,200", 1.2]);
  });

  test("a column of lists is not read as decimals", () => {
    expect(cellsOf("crit;drops\n0,5;1,2\n0,25;1,2,3").slice(1)).toEqual([
      [0.5, "1,2"],
      [0.25, "1,2,3"],
    ]);
  });

  test("between semicolons, quotes make a list of 1,2, unless the file quotes numbers or plain text too", () => {
    expect(cellsOf('a;b;c\n"x;y";"101,102";2,5')[1]).toEqual(["x;y", "101,102", 2.5]);
    expect(cellsOf('a;b\n"x";"2,5"')[1]).toEqual(["x", 2.5]);
    expect(cellsOf('a;b\n"0,5";"2,5"')[1]).toEqual([0.5, 2.5]);
  });

  test("a number that nothing settles is refused, with its cell and both readings", () => {
    expect(refusalOf(utf8("id;atk\naxe;1,200"), "a.csv").message).toContain('B2: "1,200" could be 1.2 or 1200');
  });
});
