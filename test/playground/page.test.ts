import { expect, test } from "vitest";
import { exampleSheets } from "../../src/families/catalog";
import { isCellError } from "../../src/tables/cells";
import { PATIENCE, sharedPlayground } from "./shared";

const playground = sharedPlayground();
const CHINESE = /\p{Script=Han}/u;

async function chooseLanguage(name: string): Promise<void> {
  await playground().page.locator("#frame select").last().selectOption({ label: name });
}

test.each([
  ["en", "English"],
  ["zh", "中文"],
] as const)("the example in %s calculates without an error", async (language, name) => {
  const { grid } = playground();
  const sheets = exampleSheets(language).map((sheet) => sheet.name);
  if (language !== "en") await chooseLanguage(name);
  await expect.poll(() => grid.sheetNames(), PATIENCE).toEqual(sheets);
  for (const sheet of sheets) {
    const cells = (await grid.values("A1:Z200", sheet)).flat();
    expect(cells.some((cell) => typeof cell === "number")).toBe(true);
    expect(cells.filter(isCellError)).toEqual([]);
  }
});

test("the language reaches the grid, the pane and a cell's message, and keeps the edits", async () => {
  const { grid, message, page, pane, openFile } = playground();
  await openFile("Units.csv", "hp\nlots");
  await grid.enter("B2", "=EHP(A2,0)");
  await grid.select("B2");
  for (const [name, paste] of [
    ["中文", "粘贴"],
    ["English", "Paste"],
  ] as const) {
    await chooseLanguage(name);
    await page.locator("#grid").getByText(paste).first().waitFor();
    await expect.poll(() => message.textContent(), PATIENCE).toContain("lots");
    const isChinese = async (): Promise<boolean[]> =>
      [await message.innerText(), await pane.innerText()].map((text) => CHINESE.test(text));
    await expect.poll(isChinese, PATIENCE).toEqual([name === "中文", name === "中文"]);
  }
});

test("F6 moves between the grid and the pane, which is 320 px wide", async () => {
  const { grid, page, pane, openFile } = playground();
  await openFile("Units.csv", "hp\n10");
  expect(await pane.evaluate((element) => element.clientWidth)).toBe(320);
  await grid.select("C3");
  await page.keyboard.press("F6");
  await page.keyboard.press("Tab");
  await pane.locator(":focus").waitFor();
  await page.keyboard.type("7");
  await page.keyboard.press("F6");
  await page.keyboard.type("42\n");
  await expect.poll(() => grid.value("C3"), PATIENCE).toBe(42);
});

test("the pane is widened by the keyboard and by dragging, and is never narrower than at first", async () => {
  const { page, pane } = playground();
  const width = () => pane.evaluate((element) => element.clientWidth);
  const edge = page.getByRole("slider", { name: /Width of the pane|窗格宽度/ });
  await edge.press("ArrowLeft");
  expect(await width()).toBeGreaterThan(320);
  const dragTo = async (x) => {
    await edge.hover();
    await page.mouse.down();
    await page.mouse.move(x, 300, { steps: 3 });
    await page.mouse.up();
  };
  await dragTo(page.viewportSize().width - 600);
  await expect.poll(width, PATIENCE).toBeGreaterThan(550);
  await dragTo(page.viewportSize().width - 10);
  await expect.poll(width, PATIENCE).toBe(320);
});

test("an unformatted number that does not fit its cell loses decimals, as in Excel, and keeps its value", async () => {
  const { grid, page, openFile } = playground();
  await openFile("Figures.csv", "a\n1");
  const drawn = await page.evaluateHandle(() => {
    const [texts, { fillText }] = [new Set<string>(), CanvasRenderingContext2D.prototype];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      texts.add(text);
      fillText.call(this, text, ...place);
    };
    return texts;
  });
  await grid.enter("C3", "=10451/13");
  await grid.enter("C4", "=1/7/10^12");
  await grid.enter("C5", "=10^15/7");
  const figures = () => drawn.evaluate((texts) => [...texts]);
  const wanted = [/^803\.92\d*$/, /^1\.4\d*E-13$/, /^1\.4\d*E\+14$/].map((text) => expect.stringMatching(text));
  await expect.poll(figures, PATIENCE).toEqual(expect.arrayContaining(wanted));
  expect(await grid.value("C3")).toBeCloseTo(10451 / 13, 8);
});

test("the theme and the language survive a reload", async () => {
  const { page } = playground();
  await chooseLanguage("中文");
  await page.getByRole("switch", { name: "深色主题" }).check();
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  expect(await page.getByRole("switch", { name: "深色主题" }).isChecked()).toBe(true);
  await page.locator("html.univer-dark").waitFor();
});
