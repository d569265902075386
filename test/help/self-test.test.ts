import { describe, expect, test } from "vitest";
import { translator } from "../../src/core/messages/catalog";
import { DECLARATIONS } from "../../src/families/catalog";
import { FUNCTIONS_PANE_TEXTS } from "../../src/pane/texts/functions";
import { SELF_TEST_TEXTS } from "../../src/pane/texts/self-test";
import type { Tampering } from "../excel/host/calculator";
import { area, withAddin, type OpenPane } from "../pane/addin";
import { showTab } from "../pane/driver";
import { linesOf } from "./helpers";

const open = withAddin();
const PATIENCE = { timeout: 110_000 };

async function start({ page, pane }: OpenPane, language = "en") {
  const t = translator(SELF_TEST_TEXTS, language);
  await showTab(page, FUNCTIONS_PANE_TEXTS.tab[language]);
  await pane.unfold(t("title"));
  await pane.button(t("run")).click();
}

async function selfTest(addin: OpenPane, language = "en") {
  await start(addin, language);
  return addin.pane.box(SELF_TEST_TEXTS.report[language]).inputValue(PATIENCE);
}

/** Answers the large spill at once, which saves the tests that are not about it several seconds. */
const isLarge = ({ name, values }) => name === "EHP" && values[0].length > 100;
const failures = (report) => linesOf(report, "FAILED").map((line) => line.replace(/: .*/, ""));

test("on the desktop everything passes, the workbook is as it was, and the report holds nothing of it", async () => {
  const sheets = ["Skills", "Critsheet self-test"].map((sheet) => ({ sheet, top: 0, left: 0, cells: [["secret"]] }));
  const addin = await open({ calculates: true, sheets, selected: "B2:C9" });
  const { book, host, pane, page } = addin;
  const [selections, settings] = [[], []];
  book.onSelectionChanged(() => selections.push(true));
  book.setSetting = async (key) => void settings.push(key);
  const report = await selfTest(addin);

  expect(linesOf(report, "FAILED")).toEqual([]);
  expect(linesOf(report, "passed")).toEqual(
    expect.arrayContaining([
      ...DECLARATIONS.map(({ name }) => `Examples / ${name}`),
      "With the pane closed / a worker starts",
      "A result of over 5 MB / it spills whole",
    ]),
  );
  expect(linesOf(report, "observed")).toEqual([
    expect.stringMatching(/as a number: it arrives as 0/),
    expect.stringMatching(/in a table: it arrives as 0/),
    expect.stringMatching(/one block across the filter.*FilteredRangeConflict/),
    "Cells in one call: no limit up to 100,000",
  ]);
  expect(linesOf(report, "skipped")).toEqual([expect.stringMatching(/undo group: this Excel lacks ExcelApi 1\.20/)]);
  expect(linesOf(report, "by hand")).toHaveLength(5);
  expect(report).toMatch(
    /Platform: PC\nExcel version: 16\.0\.\d+.*\nAPI sets: ExcelApi 1\.13, SharedRuntime 1\.1.*\nLanguage: en-US/,
  );
  expect(report).not.toMatch(/secret|Skills/);

  expect(await book.sheetNames()).toEqual(["Skills", "Critsheet self-test"]);
  for (const { sheet } of sheets) expect((await book.sheetState(sheet)).used).toEqual(area("A1"));
  expect([selections, settings, host.paneRequests]).toEqual([[], [], ["Background", "Visible"]]);
  expect([...(await pane.clipped()), ...(await pane.accessibilityViolations())]).toEqual([]);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await pane.button("Copy the report").click();
  await pane.shows("Copied.");
  expect((await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r", "")).toBe(report);
});

test("on the web, in Chinese, it finds the cell limit, and a refused clipboard leaves the report selected", async () => {
  const addin = await open({
    calculates: true,
    platform: "web",
    blank: null,
    locale: "zh-CN",
    dark: true,
    excelApi: "1.20",
  });
  const { book, page, pane } = addin;
  book.calculator!.tampering = async (invocation, call) =>
    invocation.values[0]?.length > 10_000 ? { error: "#CALC!", message: "" } : call(invocation);
  const report = await selfTest(addin, "zh");
  expect([...linesOf(report, "失败"), ...linesOf(report, "跳过")]).toEqual([]);
  expect(report).toContain("作为数值：以空值传入");
  expect(report).toContain("10,000 个可以，10,001 个得到 #CALC!");

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await pane.button("复制报告").click();
  await pane.shows("请按 Ctrl+C");
  expect(await page.evaluate(() => getSelection()!.toString())).toBe(report);
  expect([...(await pane.clipped()), ...(await pane.accessibilityViolations())]).toEqual([]);
});

describe("an Excel that misbehaves fails just the checks that are about it", () => {
  test("in how it passes arguments and results", async () => {
    const addin = await open({ calculates: true, platform: "web", blank: null });
    // Having seen this null, the add-in believes a 0.
    await addin.call("GINI", [[1, null]]);
    const blankAsZero = (value) => (Array.isArray(value) ? value.map((row) => row.map((cell) => cell ?? 0)) : value);
    addin.book.faults.add("filterUnreported");
    addin.book.calculator!.tampering = (async (invocation, call) => {
      if (isLarge(invocation)) return [[0]];
      const { name } = invocation;
      let [own, settings] = [
        invocation.values.slice(0, -1).map(blankAsZero),
        invocation.values.at(-1).map(blankAsZero),
      ];
      if (name === "DPS" && own[3] === null) own = [...own.filter(Boolean), null, null];
      if (name === "EHP" && own[1][0].length > 1) own = [own[0], [[own[1][0][0]]]];
      if (name === "ENTROPY") own = [own[0].slice(0, 5000)];
      if (name === "EHP") settings = settings.slice(0, 4);
      const shown = await call({ ...invocation, values: [...own, settings] });
      if (name === "GINI") return [[shown[0][0] + 0.001]];
      const spoilt = name === "EHP" && Array.isArray(shown) && shown.flat().find((cell) => cell.error);
      return spoilt || shown;
    }) as Tampering;
    const report = await selfTest(addin);
    expect(failures(report)).toEqual([
      "Repeating arguments / many",
      "Repeating arguments / text, a range, an array and a pair",
      "Repeating arguments / after omitted optional arguments",
      "A range in place of one value / a column against a row",
      "Blank cells / as a number",
      "Blank cells / in a table",
      "Errors / of one element of a spill",
      "Errors / in one cell of an argument",
      "Examples / GINI",
      "A write under a filter / the filtered rows are found",
      "Cells in one call / 10,000",
      "A result of over 5 MB / it is refused on the web",
    ]);
    expect(report).toContain("Examples / GINI: expected 0.4375, seen 0.4385");
  });

  test("in how it writes, and with the pane closed", async () => {
    const addin = await open({ calculates: true, excelApi: "1.20" });
    const { book, page, host } = addin;
    const faults = [
      "apostropheIgnored",
      "spillReadAsValues",
      "hiddenRowsUnwritten",
      "tableNeverShrinks",
      "chartAddsSeries",
    ];
    for (const fault of faults) book.faults.add(fault);
    book.calculator!.tampering = async (invocation, call) => {
      if (host.paneRequests.at(-1) === "Background") return { error: "#N/A", message: "" };
      return isLarge(invocation) ? [[1 + 1 / 601]] : call(invocation);
    };
    await page.evaluate(async () => {
      const [{ run }, { Worker: Real }] = [Excel, window];
      Excel.run = (first, ...rest) =>
        first.mergeUndoGroup ? Promise.reject(new Error("UndoNotSupported")) : run(first, ...rest);
      await Office.addin.onVisibilityModeChanged(({ visibilityMode }) => {
        window.Worker = visibilityMode === "Hidden" ? undefined : Real;
      });
    });
    expect(failures(await selfTest(addin))).toEqual([
      "Written text stays text",
      "A spill is recognised, and survives a write beside it",
      "A write under a filter",
      "A table grows by a result column, and Undo shrinks it",
      "A native chart has one series for each column",
      "Excel accepts writes in an undo group",
      "With the pane closed / a simulation ends",
      "With the pane closed / a worker starts",
      "A result of over 5 MB / it spills whole",
    ]);
    expect(await book.sheetNames()).toEqual(["Skills"]);
    expect(host.paneRequests.at(-1)).toBe("Visible");
  });

  test("in not knowing the names, which skips the checks that need a function", async () => {
    const addin = await open({ calculates: true });
    addin.book.calculator!.tampering = async () => ({ error: "#NAME?", message: "" });
    const report = await selfTest(addin);
    expect(linesOf(report, "FAILED")).toEqual(["Functions answer to their bare names: expected 1500, seen #NAME?"]);
    expect(linesOf(report, "skipped")).toContain("Examples: no function calculates here");
    expect(linesOf(report, "passed")).toContain("Written text stays text");
  });
});

test("Cancel ends a wait on #BUSY! and removes the sheet, and a sheet that cannot be removed is named", async () => {
  const addin = await open({ calculates: true });
  const { book, pane } = addin;
  const called = new Promise<void>((resolve) => (book.calculator!.tampering = () => new Promise(() => resolve())));
  await start(addin);
  await called;
  expect(await book.sheetNames()).toEqual(["Skills", "Critsheet self-test"]);
  await pane.button("Cancel").click();
  await pane.shows("Cancelled. The scratch sheet is removed.");
  expect(await book.sheetNames()).toEqual(["Skills"]);
  expect(await pane.box("Report").inputValue()).toContain("Stopped early");

  book.calculator!.tampering = (invocation, call) => call(invocation);
  book.faults.add("sheetsUndeletable");
  await pane.button("Run the self-test").click();
  await pane.shows('The scratch sheet "Critsheet self-test" could not be removed.');
  expect(await book.sheetNames()).toHaveLength(2);
});
