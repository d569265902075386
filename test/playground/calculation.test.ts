import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { bookBytes } from "../calculation/books";
import { PATIENCE, sharedPlayground, SMALL_FILE } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });
const SAVED = 77;
const error = (code) => ({ error: code });

test("names, tables, spills and plain formulas keep their saved results, and follow an edit as in the command", async () => {
  const { grid, openFile, page } = playground();
  const cells = {
    ...{ A1: "hp", B1: "def", A2: 1, B2: 20, A3: 2, B3: 30 },
    C2: ["Armour*2", SAVED],
    D2: ["T[[#This Row],[def]]+SUM(T[def])", SAVED],
    E2: ["B2:B3*2", SAVED],
    F2: ["B2:B3+1", SAVED, "F2:F3"],
    F3: SAVED,
    G2: ["SUM(_xlfn.ANCHORARRAY(F2))", SAVED],
    H2: ['VLOOKUP(1,T,2,0)+INDIRECT("B3")', SAVED],
    I2: ['INDIRECT("B"&2)', SAVED],
    J2: ["SUM(OFFSET(A1,1,1,2))", SAVED],
    C3: ["B2+[1]Other!A1", SAVED],
    D3: ["IFERROR(C3,0)", SAVED],
    E3: ["E3+B2", SAVED],
    G3: ["B3+1", SAVED],
    H3: ['IF(B2>0,"",1)', ""],
  };
  const options = { names: { Armour: "S!$B$2+1" }, table: { ref: "A1:B3", columns: ["hp", "def"] } };
  await openFile("live.xlsx", bookBytes(cells, options));
  await expect.poll(async () => (await grid.values("C2:G3")).flat(), PATIENCE).toEqual(Array(10).fill(SAVED));
  await grid.enter("B2", "40");
  expect(await grid.values("C2:H3")).toEqual([
    [82, 110, 80, 41, 72, 70],
    [error("#ERROR!"), error("#ERROR!"), error("#ERROR!"), 31, SAVED, null],
  ]);
  expect(await grid.values("I2:J2")).toEqual([[40, 70]]);
  const textsIn = (bytes) => readBook(bytes, "live.xlsx").sheets[0].formulas.map(({ text }) => text);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  expect(textsIn(readFileSync(await download.path()))).toEqual(textsIn(bookBytes(cells, options)));

  await page.evaluate(() => void window.critsheet.workbook.facade.getActiveSheet().insertRowsBefore(0, 1));
  await grid.enter("B3", "50");
  expect(await grid.values("C3:E3")).toEqual([[102, 130, 100]]);
});

test("results that the file marks as out of date are calculated on opening", async () => {
  const { grid, openFile } = playground();
  const cells = { A1: 999, B1: ["A1*Scale", 200], C1: ["MACRO()", 200], D1: ['{"a,b","50%"}', "x", "D1:E1"], E1: "x" };
  await openFile(
    "old.xlsx",
    bookBytes(cells, { names: { Scale: "K!$A$1" }, others: { K: { A1: 2 } }, calcPr: 'fullCalcOnLoad="1"' }),
  );
  await expect.poll(() => grid.values("B1:E1"), PATIENCE).toEqual([[1998, error("#NAME?"), "a,b", "50%"]]);
});
