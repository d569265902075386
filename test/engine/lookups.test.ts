import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bind } from "../../src/core/formula/bind";
import { FormulaProblem } from "../../src/core/formula/errors";
import { interpretValue } from "../../src/core/formula/interpret";
import { tablesNamedIn } from "../../src/core/formula/lookups";
import { phrase } from "../../src/core/formula/problems";
import { idKey } from "../../src/tables/id-column";
import { tableSetting } from "../../src/tables/lookups";

const tableOf = (name, cells, blanksArriveAsZero = false) =>
  tableSetting(name, { sheet: name, top: 0, left: 0, cells }, name, blanksArriveAsZero).source.table;

const TABLES = [
  tableOf("Curve", [
    ["level", "hp", "Atk (%)", "note"],
    [20, 4000, 205, "last"],
    [1, 100, "10%", null],
    ["10", null, 55, { error: "#REF!" }],
  ]),
  tableOf("Links", [
    ["row", "unit", "skill"],
    [1, "Orc", 12],
    [2, "imp", "bite"],
    [3, "orc ", null],
    [4, "orc", 11],
    ["_5", "orc", 99],
    [1, "Orc", 13],
  ]),
  tableOf("Nothing", []),
];

const boundOver = (formula, tables = TABLES) =>
  bind(
    formula,
    { tables, meaning: () => ({ input: 0, type: "any" }), whyUnknown: () => phrase("endsEarly") },
    undefined,
    "any",
  );
const evaluatorOf = (formula) => interpretValue(formula, { input: () => (x) => x });

/** Every name is `x`. A fault gives its code. */
function resultOf(formula, x = 0, tables = TABLES) {
  try {
    return evaluatorOf(boundOver(formula, tables))(x);
  } catch (thrown) {
    if (!(thrown instanceof FormulaProblem)) throw thrown;
    return `#${thrown.reason.code}`;
  }
}

test.each([
  ["POWER(2,10)", 1024],
  ["POWER(0,0)", "#notFinite"],
  ["POWER(-8,0.5)", "#notFinite"],
  ["INT(-2.5)", -3],
  ["INT(0.1*3*10)", 3],
  ["LOG(1000)", 3],
  ["INT(LOG(125,5))", 3],
  ["LOG(0)", "#notFinite"],
  ["LOG(5,1)", "#notFinite"],
  ["LOG(5,0)", "#notFinite"],
  ['CHOOSE(2.9,1/0,"b",1/0)', "b"],
  ["CHOOSE(0,1,2)", "#noSuchOption"],
  ["CHOOSE(3,1,2)", "#noSuchOption"],
  ['SWITCH(2,1,1/0,"2","two",1/0)', "two"],
  ['SWITCH("FIRE","ice",1,"fire",2)', 2],
  ['SWITCH(3,1,"a","other")', "other"],
  ['SWITCH(3,1,"a",2,"b")', "#noCaseMatches"],
  ['SWITCH(TRUE,x>1,"a",x>=0,"b")', "b"],
  ['SWITCH(x,"",5,6)', 5],
  ["IFERROR(1/x,7)", 7],
  ["IFERROR(3,1/0)", 3],
  ['IFERROR(TABLE("Curve",7,"hp"),-1)', -1],
  ['IFERROR(TABLE("Curve",10,"note"),-1)', -1],
  ['IFERROR(TABLE("Curv",1,"hp"),-1)', "#noSuchTable"],
  ['IFERROR(TABLE("Curve",1,"h"&x),-1)', "#noSuchLookupColumn"],
  ['IFERROR(TABLE("Links",1,"skill"),-1)', "#keyTwice"],
  ['"a"&1+2&0.1*3', "a30.3"],
  ["(1&2)+1", 13],
  ['"a"&"b"="AB"', 1],
  ['1&2="12"', 1],
  ["x>1 & x<5", "#chainedComparison"],
  ["x=1 & x=5", "#joinAsAnd"],
  ['x="a" & x>5', "#joinAsAnd"],
  ["x<1 & x", "#joinAsAnd"],
  ["(x>1)&(x<5)", "#joinAsAnd"],
  ["IF(x & x,1,2)", "#joinAsAnd"],
  ['SPLIT("120; 2;x",";",2)', 2],
  ['SPLIT("120;2;x",";",3)', "x"],
  ['SPLIT(SPLIT("1;100,200",";",2),",",2)', 200],
  ['SPLIT("a::20%","::",2)*10', 2],
  ['SPLIT("a;20%",";",2)=0.2', 1],
  ['SPLIT("1;2",";",3)', "#noSuchPart"],
  ['SPLIT("1;2",";",0)', "#noSuchPart"],
  ['SPLIT("",";",2)', ""],
  ['JSON("{""a"":{""b"":""80""}}","a.b")', 80],
  [`JSON("{'skills':[2001,2002]}","skills")`, "2001, 2002"],
  [`JSON("{a:[{b:'it''s'},{b:true}]}","a[1].b")`, "#notJsonText"],
  [`JSON("{a:[{b:'x, y: z'},{b:true}]}","a[1].b")&JSON("[{b:'x, y: z'}]","0.b")`, "1x, y: z"],
  ['JSON("{""a"":1}","constructor")', "#noSuchPath"],
  ['JSON("{""a"":1e999}","a")', "#notFinite"],
  ['TABLE("curve","20","HP")', 4000],
  ['TABLE("Curve",10,"atk")', 55],
  ['TABLE("Curve",1,"atk")*100', 10],
  ['TABLE("Curve",10,"hp")+1', 1],
  ['TABLE("Curve",0.1*3*100-10,"note")', "last"],
  ['TABLE(IF(x,"Links","Curve"),20,"hp")', 4000],
  ['TABLE("Links",1,"unit")', "Orc"],
  ['IF(x,TABLE("Curve",7,"hp"),2)', 2],
  ['TABLE("Nothing",1,"hp")', "#lookupEmpty"],
  ['INTERPOLATE("Curve",10.5,"hp")', 2050],
  ['INTERPOLATE("Curve",-5,"hp")+INTERPOLATE("Curve",99,"hp")', 4100],
  ['INTERPOLATE("Curve",5,"note")', "#curveHoldsText"],
  ['LIST("Links","unit","ORC","skill")', "12, 11, 13"],
  ['LIST("Links","unit","elf","skill")', ""],
])("%s gives %s", (formula, wanted) => expect(resultOf(formula)).toBe(wanted));

describe("an indexed look-up gives what a scan of the rows does", () => {
  const key = fc.oneof(fc.integer({ min: 0, max: 6 }), fc.constantFrom("3", "５", "a", "A ", "1-1", "03"));
  const rowsOf = (keys) => fc.array(fc.tuple(keys, fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 12 });
  const over = (rows) => [tableOf("T", [["id", "y"], ...rows])];

  test("TABLE and LIST", () =>
    fc.assert(
      fc.property(rowsOf(key), key, (rows, x) => {
        const [found, tables] = [rows.filter(([id]) => idKey(id) === idKey(x)).map(([, y]) => y), over(rows)];
        const cell = found.length === 0 ? "#noSuchKey" : new Set(found).size > 1 ? "#keyTwice" : found[0];
        expect(resultOf('TABLE("T",x,"y")', x, tables)).toBe(cell);
        expect(resultOf('LIST("T","id",x,"y")', x, tables)).toBe(found.join(", "));
      }),
    ));

  test("INTERPOLATE", () =>
    fc.assert(
      fc.property(rowsOf(fc.integer({ min: -30, max: 30 })), fc.integer({ min: -70, max: 70 }), (rows, twice) => {
        const [x, result] = [twice / 2, resultOf('INTERPOLATE("T",x,"y")', twice / 2, over(rows))];
        if (rows.some(([a, y]) => rows.some(([b, z]) => a === b && y !== z)))
          return void expect(result).toBe("#keyTwice");
        const nearest = (side) => rows.filter(side).sort(([a], [b]) => Math.abs(a - x) - Math.abs(b - x))[0];
        const [below, above] = [nearest(([a]) => a <= x), nearest(([a]) => a > x)];
        const share = below && above ? (x - below[0]) / (above[0] - below[0]) : 0;
        expect(result).toBeCloseTo((below ?? above)[1] * (1 - share) + (above ?? below)[1] * share, 12);
      }),
    ));
});

describe("a table that is looked into", () => {
  const cellIn = (cells, key, header, zeros = false) =>
    resultOf(`TABLE("T",x,"${header}")`, key, [tableOf("T", cells, zeros)]);

  test("is laid out as an exporter's, and a column goes by any of its names", () => {
    const cells = [
      ["Growth"],
      [],
      [null, "#", "等级", "攻击"],
      [null, null, "Level", "Atk"],
      [null, null, "int", "int"],
      [null, "first", 1, 10],
      [null, "#", 2, 15],
      [null, null, 2, 20],
    ];
    expect([cellIn(cells, 1, "Atk"), cellIn(cells, 2, "攻击"), cellIn(cells, "int", "Atk")]).toEqual([
      10,
      20,
      "#noSuchKey",
    ]);
  });

  test("may have numbers for headers", () => {
    expect(
      cellIn(
        [
          ["class", 1, 2],
          ["mage", 10, 20],
        ],
        "mage",
        2,
      ),
    ).toBe(20);
  });

  test("keeps a row of zeros, unless that may be a blank one", () => {
    const [first, last] = [
      [
        ["x", "y"],
        [0, 0],
        [10, 5],
      ],
      [
        ["x", "y"],
        [10, 5],
        [0, 0],
      ],
    ];
    expect([cellIn(first, 0, "y"), cellIn(first, 0, "y", true), cellIn(last, 0, "y")]).toEqual([0, 0, 0]);
    expect(cellIn(last, 0, "y", true)).toBe("#noSuchKey");
  });

  test("goes to a worker whole, and into JSON as a digest that follows its cells", () => {
    const formulaOver = (last) =>
      boundOver('TABLE("T",x,"y")', [
        tableOf("T", [["x", "y"], ...Array.from({ length: 500 }, (_, x) => [x + 1, x]), [501, last]]),
      ]);
    expect(evaluatorOf(structuredClone(formulaOver(7)))(501)).toBe(7);
    expect(JSON.stringify(formulaOver(7))).toBe(JSON.stringify(formulaOver(7)));
    expect(JSON.stringify(formulaOver(7))).not.toBe(JSON.stringify(formulaOver(8)));
    expect(JSON.stringify(formulaOver(7)).length).toBeLessThan(1000);
  });
});

test.each([
  [["trust+=table( “curve” ,1,2); a=1", "Links"], ["Curve"]],
  [['LIST("Linkz",1,2,3)'], ["Links"]],
  [["TABLE(which,1,2)", "links"], ["Links"]],
  [['TABLE("Boss "&n,1,2)'], ["Boss 1", "Boss 2"]],
  [['stable("Curve",1)', "Curve", 5], []],
])("the cells %j name the sheets %j", (cells, named) => {
  expect(tablesNamedIn(cells, ["Curve", "Links", "Boss 1", "Boss 2"])).toEqual(named);
});
