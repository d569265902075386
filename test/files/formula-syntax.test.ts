import { describe, expect, test } from "vitest";
import { loadableFormula } from "../../src/files/xlsx/formula-syntax";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { buildXlsx, xlsxOf } from "../support/xlsx";
import { edited, partsOf } from "./saving";

const SCOPE = {
  sheets: ["S", "Bob's", "技能"],
  tables: [{ name: "Units", columns: ["atk", "max hp"] }],
  ownTable: "Units",
  hasLinks: false,
  argumentCounts: new Map<string, [number, number]>([
    ["SUM", [1, 255]],
    ["ROUND", [2, 2]],
    ["SUMIFS", [3, 255]],
  ]),
};

async function stored(formula) {
  const bytes = await edited(xlsxOf({ S: [[1]] }), (book) => book.sheet("S").enter(0, 5, { formula }));
  const [, mark, array, text] = /<c r="F1"( cm="1")?><f( t="array" ref="F1")?>(.*?)<\/f>/.exec(
    partsOf(bytes)["xl/worksheets/sheet1.xml"],
  );
  expect(!mark).toBe(!array);
  return { text, isDynamic: !!array };
}

describe("a typed formula is stored", () => {
  test.each([
    "=SUM(A2:A4*B2:B4)",
    "=MAX(IF(A2:A4>1,B2:B4))",
    "=SUM(LEN(A:A))",
    "=INDEX(B2:B4,MATCH(1,(A2:A4=1)*(C2:C4=2),0))",
    "=VLOOKUP(A2:A4,A2:B4,2,0)",
    "=SUM(SUMIF(A2:A4,C2:C3,B2:B4))",
    "=SUM(ROW(A2:A4))",
    "=SUM(SEQUENCE(3)*2)",
    '=SUM(INDIRECT("A2:A4")*2)',
    "=SUM({1,2}*A1)",
    "=Levels*2",
    "=SUM(Units[atk]*2)",
    "=A2:A4",
  ])("as a dynamic array: %s", async (formula) => expect((await stored(formula)).isDynamic).toBe(true));

  test.each([
    "=A1*2+$b$2%",
    "=SUM(A2:A4,'Bob''s'!B:B)/COUNT(A2:A4)",
    '=IF(A1>1,VLOOKUP(A1,技能!A:C,3,FALSE),"A1:A3")',
    '=SUMIFS(A:A,B:B,C1,D:D,">1")',
    "=Units[[#This Row],[atk]]*2",
  ])("plain: %s", async (formula) => expect((await stored(formula)).isDynamic).toBe(false));

  test.each([
    ["=SUM(D2#)", "SUM(_xlfn.ANCHORARRAY(D2))"],
    ["=技能!$D$2#*Top#", "_xlfn.ANCHORARRAY(技能!$D$2)*_xlfn.ANCHORARRAY(Top)"],
    ["=INDEX(A:A,2)#", "_xlfn.ANCHORARRAY(INDEX(A:A,2))"],
    ["=@A2:A4", "_xlfn.SINGLE(A2:A4)"],
    ["=-@D2#+1", "-_xlfn.SINGLE(_xlfn.ANCHORARRAY(D2))+1"],
    ["=@INDEX(A:B,@C1:C3,0)*2", "_xlfn.SINGLE(INDEX(A:B,_xlfn.SINGLE(C1:C3),0))*2"],
    ["=@A1:INDEX(A:A,3)", "_xlfn.SINGLE(A1:INDEX(A:A,3))"],
    ['=IFERROR(@(A1:A3),#N/A)&"@#"', "IFERROR(_xlfn.SINGLE((A1:A3)),#N/A)&amp;&quot;@#&quot;"],
  ])("with functions for operators: %s", async (typed, text) =>
    expect(await stored(typed)).toEqual({ text, isDynamic: true }),
  );
});

test("an array of fixed size stays one when it gets new results", async () => {
  const rows = '<row r="1"><c r="A1"><f t="array" ref="A1:B1">C1:D1*2</f><v>0</v></c><c r="B1"><v>0</v></c></row>';
  const bytes = await edited(buildXlsx({ sheets: [{ name: "S", rows }] }), (book) =>
    book.sheet("S").fill(0, 0, [[2, 4]]),
  );
  expect(partsOf(bytes)["xl/worksheets/sheet1.xml"]).toContain(
    '<c r="A1"><f t="array" ref="A1:B1">C1:D1*2</f><v>2</v>',
  );
});

test("LibreOffice calculates a saved formula over its whole ranges", async ({ skip }) => {
  skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
  const formulas = ["=SUM(A2:A4*B2:B4)", "=MAX(IF(A2:A4<3,B2:B4))", "=SUM(A2:A4)"];
  const bytes = await edited(
    new TextEncoder().encode("a,b\n1,100\n2,200\n3,300\n"),
    (book) => formulas.forEach((formula, row) => book.sheet("S").enter(row + 1, 2, { formula })),
    { name: "S.csv", as: "book.xlsx" },
  );
  const rows = sheetsInLibreOffice({ "book.xlsx": bytes })["book-S"];
  expect(rows.slice(1).map((line) => line[2])).toEqual(["1400", "200", "6"]);
});

describe("Excel can load", () => {
  test.each([
    "=EHP(1000, 300)",
    "=SUM(D2#,@A1:A3,,{1,-2;TRUE,#N/A})",
    "='Bob''s'!A1+技能!A:A+攻击力",
    "=S!#REF!+'Bob''s'!#REF!",
    "=LET(x,1,LAMBDA(y,x+y)(2))",
    "=SUM(A1:B2 B1:C3,(A1,B2))",
    "=SUMIF(OFFSET(A1,0,0,3),1)",
    '="，（不改）"&\nA1',
    "=NO.SUCH.FUNCTION(1)",
  ])("%s as it is", (formula) => expect(loadableFormula(formula, SCOPE)).toBe(formula));

  test.each([
    ["=@A2:A4)", "=@A2:A4"],
    ["=SUM (A1，B1)", "=SUM(A1,B1)"],
    ["=EHP(1000，300)", "=EHP(1000,300)"],
    ['=IF（A1＞1，"是，对"，B1：B2）', '=IF(A1>1,"是，对",B1:B2)'],
    ["＝SUM（１，2。5", "=SUM(1,2.5)"],
    ["=“甲，（乙）”&‘S’！￥A￥1", "=\"甲，（乙）\"&'S'!$A$1"],
    ['=LEN（"他说“好”"）', '=LEN("他说“好”")'],
    ["=[@atk]*Units[@[max hp]]", "=Units[[#This Row],[atk]]*Units[[#This Row],[max hp]]"],
    [`=LEN("${"x".repeat(300)}")`, `=LEN(("${"x".repeat(127)}"&"${"x".repeat(127)}"&"${"x".repeat(46)}"))`],
  ])("%.40s once it is respelt", (typed, formula) => expect(loadableFormula(typed, SCOPE)).toBe(formula));

  test.each([
    ...["=1+*2", "=", "=1)+2", '="open', "=1 2", "=1==2", "=A1!=2", "=SUM(1;2)", "=A1×2", "=(1+2)#"],
    ...["=SUM()", "=ROUND(1.5)", "=round(1,2,3)", "=SUMIFS(A:A,B:B,1,C:C)", "=COUNTIF(A1:A3*2,1)", "=SUMIF({1,2},1)"],
    ...["={1,2;3}", "={A1,2}", "=1e999", "=#ERROR!", "=R1C1", "=A1.:.B9"],
    ...["=Gone!A1", "=[other.xlsx]S!A1", "=[1]S!A1", "=Nope[atk]", "=Units[def]"],
    `=${"ABS(".repeat(70)}1${")".repeat(70)}`,
    `=1${"+1".repeat(4096)}`,
  ])("no file with %.40s", (formula) => expect(loadableFormula(formula, SCOPE)).toBeUndefined());
});
