// Follows the tutorial in the playground. Labels and formulas come from the page, and its figures must be on screen.
// WRITE_PICTURES=1 takes its pictures again.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readBook } from "../../src/files/read";
import { PaneDriver } from "../pane/driver";
import { openPlayground } from "../playground/open";
import { languageOf, sourceOf } from "./pages";

function stepsOf(page) {
  const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
  return sourceOf(page)
    .split(/^## /m)
    .slice(1)
    .map((text) => ({
      text,
      labels: all(text, /\*\*(.+?)\*\*/g),
      codes: all(text, /`(.+?)`/g),
      picture: all(text, /\]\((images\/.+?)\)/g)[0],
    }));
}

const rounded = (value) => Math.round(value).toLocaleString("en");
const tab = (pane, name) => pane.root.getByRole("tab", { name, exact: true });
const sees = (pane, text) => pane.root.getByText(text).filter({ visible: true }).first().waitFor();
const cellBecomes = (grid, address, matcher) =>
  expect.poll(() => grid.value(address), { timeout: 60_000 }).toEqual(matcher);

async function askACell({ grid, message }, { text, codes: [right, wrong, offered] }) {
  await grid.enter("H17", right);
  expect(text).toContain(rounded(await grid.value("H17")));
  await grid.enter("H18", wrong);
  await cellBecomes(grid, "H18", { error: "#VALUE!" });
  await grid.select("H18");
  await message.getByText(new RegExp(`["“]${offered}["”]`)).waitFor();
}

async function pointAtATable({ grid, pane, page }, { labels: [question, simulate, columns] }) {
  await page.keyboard.press("Delete");
  await cellBecomes(grid, "H18", null);
  await grid.select("A2:A13");
  await pane.button(question).click();
  await sees(pane, "2–13");
  expect(await tab(pane, simulate).getAttribute("aria-selected")).toBe("true");
  await pane.root.getByRole("heading", { name: columns }).waitFor();
  expect(await pane.readings()).toHaveLength(8);
}

async function simulate({ grid, pane }, { text, labels: [defence, run, undo] }) {
  await pane.set({ [defence]: "300" });
  await pane.button(run).click();
  await pane.button(undo).waitFor();
  await sees(pane, /▲.*1.*▼.*1/);
  for (const cell of ["J5", "J13"]) expect(text).toContain(rounded(await grid.value(cell)));
}

async function solve({ grid, pane }, { text, labels: [tune, goal, step, solve, apply] }) {
  await grid.select("A5");
  await grid.select("A13", { add: true });
  await tab(pane, tune).click();
  await sees(pane, /5[,，、] ?13/);
  await pane.set({ [goal]: "850", [step]: "10%" });
  await pane.button(solve).click();
  await pane.button(apply).waitFor();
  expect(await grid.value("C13")).toBe(16);
  await pane.button(apply).click();
  await cellBecomes(grid, "C13", expect.not.closeTo(16));
  for (const cell of ["C5", "C13"])
    expect(text).toMatch(new RegExp(` ${Math.round(100 * (await grid.value(cell)))}%[ 、。]`));
}

async function rerun({ grid, pane }, { text, labels: [workbook, stale, rerunAll] }) {
  await tab(pane, workbook).click();
  await sees(pane, stale);
  await pane.button(rerunAll).click();
  await pane.root.getByText(stale).waitFor({ state: "hidden" });
  await cellBecomes(grid, "J13", expect.closeTo(850, -2));
  for (const cell of ["J5", "J13"]) expect(text).toContain(rounded(await grid.value(cell)));
}

async function compareLuck({ pane }, { text, labels: [luck] }) {
  await pane.tab(luck);
  const table = pane.root.getByRole("table").filter({ visible: true }).first();
  const rates = text.match(/\d+\.\d+%/g);
  expect(rates).toHaveLength(2);
  for (const rate of rates) await table.getByText(rate).first().waitFor();
  expect(await table.locator("tbody tr").count()).toBe(8);
}

async function findAFunction({ pane, page }, { labels: [functions, search, save, open], codes: [query, name] }) {
  await pane.tab(functions);
  await pane.set({ [search]: query });
  await pane.root.getByText(name, { exact: true }).click();
  await sees(pane, `=${name}(`);

  await page.getByRole("button", { name: open, exact: true }).waitFor();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: save, exact: true }).click();
  const { sheets, settings } = readBook(readFileSync(await (await saving).path()), "saved.xlsx");
  expect(sheets[0].cells[12][9]).toBeCloseTo(850, -2);
  expect(Object.keys(settings)).toContain("critsheet.batches");
}

const STEPS = [askACell, pointAtATable, simulate, solve, rerun, compareLuck, findAFunction];

test.each(["docs/tutorial.md", "docs/tutorial.zh-CN.md"])("%s can be followed", { timeout: 400_000 }, async (page) => {
  const playground = await openPlayground({
    isFirstVisit: true,
    language: languageOf(page),
    viewport: { width: 1280, height: 800 },
  });
  onTestFinished(() => playground.close());
  const steps = stepsOf(page);
  expect(steps).toHaveLength(STEPS.length);
  for (const [index, step] of steps.entries()) {
    await STEPS[index]({ ...playground, pane: new PaneDriver(playground.pane) }, step);
    if (!process.env.WRITE_PICTURES) continue;
    await playground.page.mouse.move(0, 0);
    // Lets the charts and the scrolling come to rest.
    await playground.page.waitForTimeout(3000);
    await playground.page.screenshot({ path: `docs/${step.picture}` });
  }
  expect(playground.faults()).toEqual([]);
});
