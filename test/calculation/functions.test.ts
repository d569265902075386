import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { ITEMS } from "./balance-formulas";

const shown = async (formula, cells = ITEMS) => {
  const answer = await evaluate(`=${formula}`, { cells });
  return answer?.error ?? answer;
};

// What LibreOffice lacks or does otherwise, by Microsoft's description of each function.
test.each([
  ['ROUNDUP(DMG(100,0,"mult=1.1"),0)', 110],
  ['ROUNDDOWN(DMG(100,0,"mult=1.15"),0)', 115],
  ["CEILING(2.1,0.3)", 2.1],
  ["TRUNC({-2.5,-110},1)", [[-2.5, -110]]],
  ['"2"^2+ABS(F3)', 106],
  ['"ab"="a*"', false],
  ["3/{10,49}", [[3 / 10, 3 / 49]]],
  [
    '{"a,b;c","50%";"x""y}",20%}',
    [
      ["a,b;c", "50%"],
      ['x"y}', 0.2],
    ],
  ],
  ['"it\'s "&""""&" {(\n"', "it's \" {(\n"],
  ['XLOOKUP("axe",A2:A9,B2:C9)', [[10, 72.5]]],
  ['XLOOKUP("none",A2:A9,B2:B9,"-")', "-"],
  ['XLOOKUP("sword",A2:A9,B2:B9,,0,-1)', 60],
  ['XLOOKUP("B*",A2:A9,B2:B9)', "#N/A"],
  ['XLOOKUP("B*",A2:A9,B2:B9,,2)', 35],
  ['XLOOKUP({"atk","level"},A1:C1,A2:C2)', [[50, 1]]],
  ["XLOOKUP(1,A2:A9,B2:B8)", "#VALUE!"],
  ['FILTER(B2:B9,D2:D9="trinket")', [[5], [60]]],
  ["TAKE(SORT(B2:B9,,-1),1)&TAKE(B2:B9,1)", "601"],
  ["TAKE(SORTBY(A2:A4,C2:C4),1)", "Ring"],
  ["ROWS(UNIQUE(B2:B9))", 7],
  ['SUM(--TEXTSPLIT(H2,";"))', 321],
  ['TEXTAFTER(H2,";",-1)&TEXTBEFORE(H2,";")', "3001"],
  ["SUM(IFERROR(1/{0,1},5))+SUM(IFERROR(B2:B3/0,1),B2:B3)", 14],
  ["LET(x,2,y,x*3,LET(x,y+1,x*y))", 42],
  ["LET(twice,LAMBDA(a,a*2),twice(twice(3)))", 12],
  ["MAP({1,2},LAMBDA(gap,SIMDPS(100,1,gap)))", [[100, 50]]],
  ["SCAN(0,B2:B4,LAMBDA(sum,each,sum+each))", [[1], [6], [16]]],
  ["SUM(B2:C2 B:B)+LARGE((B2,B4),2)", 2],
  ['SUM(G2,C2)+MAX(G2:G4)+COUNTIF(B2:B9,"*")', 50],
  ['COUNTIF(F2:F9,102)+COUNTIF(D2:D9,"")', 2],
  ["VLOOKUP(1,B2:C9,3)", "#REF!"],
  ["IFERROR(S!#REF!+#REF!A1,1)", 1],
  ["IFERROR(MACRO(),1)", "#NAME?"],
  ["{1,2;3}", "#VALUE!"],
  ["SUM(A1:Z1000000)", "#VALUE!"],
  [`COUNTIF(A2:A9,"${"*a".repeat(40)}b")+ISNA(MATCH("${"*a".repeat(40)}b",{"${"a".repeat(200)}"},0))`, 1],
])("%s", async (formula, value) => expect(await shown(formula)).toEqual(value));

test("an error of ours keeps its message through Excel's functions", async () => {
  expect(await evaluate("=ROUND(EHP(A2,0),0)+1", { cells: ITEMS, language: "zh" })).toEqual({
    error: "#VALUE!",
    message: expect.stringMatching(/A2.*不是数字/),
  });
});

test("the indexed look-ups find what a search through every cell finds", async () => {
  const key = fc.oneof(fc.integer({ min: 1, max: 6 }), fc.constantFrom("a", "B", "b", "c"));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.option(key), { minLength: 2, maxLength: 9 }), key, async (keys, wanted) => {
      const lower = (cell) => (typeof cell === "string" ? cell.toLowerCase() : cell);
      const ofKind = keys
        .map(lower)
        .filter((cell) => typeof cell === typeof wanted)
        .sort();
      const rowsWith = (cell) => keys.flatMap((each, row) => (lower(each) === cell ? row + 1 : []));
      const rows = rowsWith(lower(wanted));
      const [below, above] = [
        ofKind.findLast((cell) => cell <= lower(wanted)),
        ofKind.find((cell) => cell >= lower(wanted)),
      ];
      const expected = {
        "MATCH(?,A:A,0)": rows[0],
        "VLOOKUP(?,A:B,2,0)": rows[0],
        "HLOOKUP(?,TRANSPOSE(A:B),2,0)": rows[0],
        "XMATCH(?,A:A,0,-1)": rows.at(-1),
        "XLOOKUP(?,A:A,B:B,,-1)": rowsWith(below)[0],
        "XLOOKUP(?,A:A,B:B,,1)": rowsWith(above)[0],
        "SUMIF(A:A,?,B:B)": rows.reduce((sum, row) => sum + row, 0),
        'COUNTIFS(B:B,">1",A:A,?)': rows.filter((row) => row > 1).length,
      };
      const cells = keys.map((each, row) => [each, row + 1]);
      for (const [formula, value = "#N/A"] of Object.entries(expected))
        expect([formula, await shown(formula.replace("?", JSON.stringify(wanted)), cells)]).toEqual([formula, value]);
    }),
    { numRuns: 60 },
  );
});
