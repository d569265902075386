import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bookBytes, opened } from "./books";

const BAD = "#UNCALCULABLE";
/** A saved result that no formula here gives, to show that it stood. */
const SAVED = 77;
const TABLE = { ref: "A1:B3", columns: ["hp", "def"] };

describe("a saved result", () => {
  const cells = { A1: 5, B1: ["A1*2", SAVED], C1: ["B1+1", SAVED] };

  test.each([
    ['fullCalcOnLoad="1"', [10, 11]],
    ['calcMode="manual"', [10, 11]],
    ['calcCompleted="0"', [10, 11]],
    ['calcId="191029" calcMode="auto" fullCalcOnLoad="0"', [SAVED, SAVED]],
  ])("under %s", async (calcPr, values) =>
    expect((await opened(bookBytes(cells, { calcPr }))).values("B1 C1")).toEqual(values),
  );

  test("of a sheet that asks for a calculation is calculated", async () => {
    const book = await opened(bookBytes(cells, { after: '<sheetCalcPr fullCalcOnLoad="1"/>' }));
    expect(book.values("B1 C1")).toEqual([10, 11]);
  });

  test.each([[["A1*2"]], [["_xldudf_EHP(A1*2,0)", "#NAME?"]], [["_xldudf_EHP(A1*2,0)", "#BUSY!"]]])(
    "that is missing, as in %j, is calculated with all that reads it",
    async (B1) => {
      const book = await opened(bookBytes({ ...cells, B1, D1: ["A1+1", SAVED] }));
      expect(book.values("B1 C1 D1")).toEqual([10, 11, SAVED]);
    },
  );

  test("stands where an input was calculated and came out the same", async () => {
    const book = await opened(bookBytes({ A1: 5, B1: ["MIN(A1,3)", 3], C1: ["B1+1", SAVED] }));
    await book.enter("A1", 6);
    expect(book.values("C1")).toEqual([SAVED]);
  });
});

test.each([
  ["Armour*2", 2 * 41],
  ["Local+Other!Local", 40 + 1],
  ["Twice(B2)", 80],
  ["ThreeLeft+0", 40],
  ["SUM(T[def])", 70],
  ["T[[#This Row],[def]]", 40],
  ["SUM(T[[#Headers],[#Data],[hp]:[def]])+ROWS(T)", 75],
  ["_xlfn.LET(_xlpm.Armour,B2,_xlpm.Armour+1)", 41],
  ['INDIRECT("B"&2)', 40],
  ['INDIRECT("RC[-3]",FALSE)', 40],
  ['SUM(INDIRECT("T[def]"))+INDIRECT("Local")', 110],
  ["SUM(OFFSET(A1,1,1,2))", 70],
  ["SUM(A3:INDEX(B1:C1,1):C1)", 73],
  ["SUMIF(A2:A3,1,B1:B1)+SUMIF(A1:A2,1,B1)", 40],
  ["SUM(S:Other!B2)", 41],
  ["T[def]*2", 80],
  ["_xldudf_SIMDPS(B2,1,2)", 20],
])("a change reaches %s, and no other change does", async (formula, value) => {
  const cells = { A1: "hp", B1: "def", A2: 1, B2: 20, A3: 2, B3: 30, E2: [formula, SAVED], F2: ["E2+0", SAVED] };
  const names = {
    Armour: "S!$B$2+1",
    "Local@0": "S!$B$2",
    "Local@1": "Other!$B$2",
    Twice: "_xlfn.LAMBDA(_xlpm.x,_xlpm.x*2)",
    ThreeLeft: "S!XFB1",
  };
  const book = await opened(bookBytes(cells, { names, table: TABLE, others: { Other: { B2: 1 } } }));
  await book.enter("H9", 1);
  expect(book.values("E2 F2")).toEqual([SAVED, SAVED]);
  await book.enter("B2", 40);
  expect(book.values("E2 F2")).toEqual([value, value]);
});

describe.each([
  ["MACRO(A1)", /function MACRO/],
  ["IF(MACRO(),A1,2)", /function MACRO/],
  ["A1+[1]Other!A1", /another workbook/],
  ["A1+'[1]a b'!A1:A2+[1]!Name", /another workbook/],
  ["A1+Nameless", /Nameless/],
  ["A1+Itself", /Itself/],
  ["A1+B1", /circular/],
  ["A1+C1", /circular/],
  ["MACRO(SUMIF(A1:A2,1,A1:A2))", /function MACRO/],
])("%s, which cannot be calculated,", (formula, why) => {
  const cells = { A1: 1, B1: [formula, SAVED], C1: ["IFERROR(B1,0)", SAVED], D1: ["COUNT(C1:C2)", SAVED] };
  const names = { Itself: "Itself+1" };

  test("stands until its input changes, and is then an error in all that reads it", async () => {
    const book = await opened(bookBytes(cells, { names }));
    await book.enter("H9", 1);
    expect(book.values("B1 C1 D1")).toEqual([SAVED, SAVED, SAVED]);
    await book.enter("A1", 2);
    expect(book.values("B1 C1 D1")).toEqual([BAD, BAD, BAD]);
    const outcomes = [...book.calculation.outcomes.values()];
    expect(outcomes.find(({ cell }) => cell === "S!B1").message).toMatch(why);
    expect(book.calculation.saveOptions.recalculateOnOpening).toBe(true);
  });

  test("is an error where its saved result is out of date", async () => {
    const book = await opened(bookBytes(cells, { names, calcPr: 'fullCalcOnLoad="1"' }));
    expect(book.values("B1 C1 D1")).toEqual([BAD, BAD, BAD]);
  });
});

test("what cannot be calculated and may read any cell is an error after any change", async () => {
  const book = await opened(bookBytes({ A1: ['MACRO(INDIRECT("B"&1))', SAVED], A2: ['INDIRECT("A2")', SAVED] }));
  expect(book.values("A1 A2")).toEqual([SAVED, SAVED]);
  await book.enter("B1", 1);
  expect(book.values("A1 A2")).toEqual([BAD, BAD]);
});

test("a look-up is not spoilt by a column that it does not read", async () => {
  const book = await opened(bookBytes({ A1: 1, B1: ["MACRO()"], C1: 5, D1: ["VLOOKUP(1,A:C,3,0)"] }));
  expect(book.values("B1 D1")).toEqual([BAD, 5]);
});

test("formulas that only seem to read themselves are no circle", async () => {
  const above = ["INDEX(A:A,ROW()-1)+ROWS(A$1:A3)", SAVED];
  const book = await opened(bookBytes({ A1: ["B1", 1], A2: above, A3: above, B1: 1 }));
  await book.enter("H9", 1);
  expect(book.values("A2 A3")).toEqual([SAVED, SAVED]);
  await book.enter("B1", 10);
  expect(book.values("A2 A3")).toEqual([13, 16]);
});

test("a range means one cell in a plain formula, and all of them in an array formula", async () => {
  const inputs = { A1: 1, A2: 2, A3: 3 };
  const sum = "SUM(A1:A3*A1:A3)";
  const plain = { C2: [sum], C4: [sum], D2: ["SUMPRODUCT(A1:A3*A1:A3)"], D3: ["ROUND(A:A/2,0)"] };
  const arrays = {
    E2: [sum, undefined, "E2"],
    F1: ["A1:A3", undefined, "{F1:F2}"],
    F2: 0,
    G1: ["A1:A2", undefined, "{G1:G3}"],
    G3: 0,
  };
  const book = await opened(bookBytes({ ...inputs, ...plain, ...arrays }));
  expect(book.values("C2 C4 D2 D3 E2 F2 F3 G3")).toEqual([4, "#VALUE!", 14, 2, 14, 2, null, "#N/A"]);
});

test("a spill that grows or shrinks reaches the formulas that read its cells, through other spills", async () => {
  const book = await opened(
    bookBytes({
      A1: ["SUM(B2:B9)", 0],
      B1: ["_xlfn.SEQUENCE(C3+1)", 1, "B1"],
      C1: ["_xlfn.SEQUENCE(D1)", 1, "C1"],
      D1: 1,
      E1: ["SUM(_xlfn.ANCHORARRAY(B1))", 1],
    }),
  );
  await book.enter("D1", 3);
  expect(book.values("A1 B4 E1")).toEqual([9, 4, 10]);
  await book.enter("D1", 2);
  expect(book.values("A1 B4 E1")).toEqual([0, null, 1]);
});

test("spills that never settle are an error", async () => {
  const book = await opened(
    bookBytes({
      A1: ["_xlfn.SEQUENCE(IF(B2=0,2,1))", undefined, "A1"],
      B1: ["_xlfn.SEQUENCE(IF(A2=0,1,2))", undefined, "B1"],
    }),
  );
  expect(book.values("A1 B1")).toEqual([BAD, BAD]);
});

test("a simulation of a random input ends, and one may feed another", async () => {
  const book = await opened(bookBytes({ A1: ["_xldudf_SIMDPS(B1,1,2)"], B1: ["_xldudf_SIMDPS(100+RAND(),1,1)"] }));
  const [half, whole] = book.values("A1 B1");
  expect([half * 2, Math.floor(whole)]).toEqual([expect.closeTo(whole), 100]);
});

test("a chain runs 3,000 deep against the order of the sheet", async () => {
  const chain = Array.from({ length: 3000 }, (_, row) => [`A${row + 1}`, [`A${row + 2}+1`, 0]]);
  const book = await opened(bookBytes(Object.fromEntries(chain)));
  await book.enter("A3001", 1);
  expect(book.values("A1")).toEqual([3001]);
});

test("after any edits, every formula has the value that working it out from scratch gives", async () => {
  const size = 8;
  const formula = fc.tuple(fc.constantFrom("plain", "sum", "indirect", "offset"), fc.nat(), fc.nat());
  const edits = fc.array(fc.tuple(fc.nat(size - 1), fc.integer({ min: 1, max: 5 })), { maxLength: 4 });
  const order = fc.shuffledSubarray([...Array(size).keys()], { minLength: size });
  await fc.assert(
    fc.asyncProperty(
      fc.array(formula, { minLength: size, maxLength: size }),
      order,
      edits,
      async (kinds, rows, edits) => {
        const inputs = Array(size).fill(1);
        // The formula of each rank reads one of a lower rank, wherever on the sheet that stands.
        const parts = kinds.map(([kind, one, other], rank) => ({
          kind,
          below: rank > 0 ? rows[one % rank] : undefined,
          input: other % size,
        }));
        const expected = () => {
          const values = [];
          parts.forEach(({ kind, below, input }, rank) => {
            const read = kind === "sum" ? inputs.slice(0, input + 1).reduce((a, b) => a + b) : inputs[input];
            values[rows[rank]] = read + (below === undefined ? 0 : values[below]);
          });
          return values;
        };
        const cells = Object.fromEntries(inputs.map((value, row) => [`A${row + 1}`, value]));
        parts.forEach(({ kind, below, input }, rank) => {
          const own = kind === "sum" ? `SUM(A1:A${input + 1})` : `A${input + 1}`;
          const other =
            { indirect: `INDIRECT("B${below + 1}")`, offset: `OFFSET(C1,${below},-1)` }[kind] ?? `B${below + 1}`;
          cells[`B${rows[rank] + 1}`] = [below === undefined ? own : `${own}+${other}`, expected()[rows[rank]]];
        });
        const book = await opened(bookBytes(cells));
        for (const [row, value] of edits) {
          inputs[row] = value;
          await book.enter(`A${row + 1}`, value);
          expect(book.values(inputs.map((_, row) => `B${row + 1}`).join(" "))).toEqual(expected());
        }
      },
    ),
    { numRuns: 40 },
  );
});
