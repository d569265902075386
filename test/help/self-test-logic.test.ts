import { expect, test } from "vitest";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { translator } from "../../src/core/messages/catalog";
import { SELF_TEST_TEXTS } from "../../src/pane/texts/self-test";
import { insertExample } from "../../src/pane/functions/insert-example";
import { runSelfTest } from "../../src/pane/self-test/run";
import { Scratch } from "../../src/pane/self-test/check";
import { area } from "../../src/pane/work/sheet-parts";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { evaluate } from "../support/evaluate";
import { declared, exampleOf } from "./helpers";
import { REGISTRY } from "../../src/families/catalog";

const pool = new WorkerPool();
const t = translator(SELF_TEST_TEXTS, "en");
const placeIn = (workbook, patienceMs) =>
  ({
    workbook,
    pool,
    registry: REGISTRY,
    language: "en",
    t,
    signal: new AbortController().signal,
    patienceMs,
  }) as const;

/** Each read of the formula's cell finds the next value, and then the last for ever. */
function bookShowing(...values) {
  const book = new MemoryWorkbook();
  book.readCells = async () => [[{ value: values.length > 1 ? values.shift() : values[0], numberFormat: "General" }]];
  return book;
}

test("a busy cell is waited out, in whatever language Excel spells it", async () => {
  const book = bookShowing(null, { error: "#BUSY!" }, { error: "#繁忙!" }, 7);
  const scratch = new Scratch("Sheet1", placeIn(book, Infinity));
  expect(await scratch.expect(area("A1"), "=X()", [[7]])).toEqual({ verdict: "passed" });
});

test("a cell that stays busy fails at the time limit", async () => {
  const scratch = new Scratch("Sheet1", placeIn(bookShowing({ error: "#BUSY!" }), 0));
  expect(await scratch.expect(area("A1"), "=X()", [[7]])).toEqual({
    verdict: "failed",
    detail: "expected 7, seen #BUSY!, with no answer after 0 s",
  });
});

test("a workbook that takes no new sheet is refused", async () => {
  const book = new MemoryWorkbook();
  book.lock = { readOnly: false, structureProtected: true };
  await expect(runSelfTest(placeIn(book, 0), undefined, () => {})).rejects.toMatchObject({
    phrase: { code: "workbookStructureProtected" },
  });
});

test.each(["en", "zh"] as const)("the steps to take by hand, in %s, give what they promise", async (language) => {
  const formulaIn = (code) => /=[A-Z]+\(.*?\)/.exec(SELF_TEST_TEXTS[code][language])![0];
  expect(
    (await evaluate(formulaIn("elementTipsSteps"), { language, cells: [[1000], ["lots"]] }))[1][0].message,
  ).toContain("lots");
  expect(await evaluate(formulaIn("coldStartSteps"), { cells: [[100]] })).toBeCloseTo(110, 0);

  const book = new MemoryWorkbook();
  const { sheet, cell } = await insertExample(
    { workbook: book, pool, registry: REGISTRY },
    exampleOf(declared("FIGHT"), language),
  );
  await book.write(sheet, [{ area: area("H1:I1"), entries: [["runs", "lots"]] }]);
  const [[{ formula }]] = await book.readCells(sheet, area(cell));
  const edited = formula!.replace(/, A\d+:\w+/, "$&,,,H1:I1");
  const cells = await book.readValues(sheet, area("A1:I20"));
  expect((await evaluate(edited, { language, cells })).message).toContain("I1");
});
