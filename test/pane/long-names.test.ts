import { describe, expect, it } from "vitest";
import { translator } from "../../src/core/messages/catalog";
import { SIMULATE_TEXTS } from "../../src/families/skill/texts";
import { withAddin } from "./addin";

const open = withAddin();
const LONG = "AVeryLongNameWithNoPlaceToBreakItAnywhereAtAll很长很长很长很长的名字";
const CELLS = [
  ["name", "Percent", "interval", "crit_rate", LONG],
  ...Array.from({ length: 20 }, (_, index) => [LONG + index, 100 + index ** 3, index === 3 ? LONG : 1, 0.2, 1]),
];

describe.each([
  ["en", "en-US", false],
  ["zh", "zh-CN", true],
] as const)("with overlong names at 320 px in %s", (language, locale, dark) => {
  const t = translator(SIMULATE_TEXTS, language);

  it("the Simulate tab's questions, errors and results clip nothing and pass axe", async () => {
    const sheets = [[], CELLS].map((cells, index) => ({
      sheet: ["Skills", LONG.slice(0, 31)][index],
      top: 0,
      left: 0,
      cells,
    }));
    const { pane, book } = await open({ locale, dark, sheets });
    const faults = async (): Promise<string[]> => [
      ...(await pane.clipped()),
      ...(await pane.accessibilityViolations()),
    ];
    await pane.button(t("insertExample")).waitFor();

    book.sheet(sheets[1].sheet).enter(2, 6, "mine");
    await book.activateSheet(sheets[1].sheet);
    await pane.button(t("selectAll", { count: 20 })).click();
    await pane.unfold(t("output"));
    await pane.root.locator("li > button").first().click();
    await pane.list(t("readFrom")).selectOption(t("aFormula"));
    await pane.set({ [t("formula")]: `${LONG}/5+` });
    expect(await faults()).toEqual([]);

    await pane.set({ [t("formula")]: `${LONG}/5` });
    await pane
      .button(/[（(]20 (is|即) 20%[)）]$/)
      .first()
      .click();
    await pane.root.getByRole("textbox").nth(1).fill("123456789");
    await pane.root.getByRole("checkbox", { name: t("overwrite", { count: 1 }) }).check();
    expect(await faults()).toEqual([]);

    await pane.button(t("run")).click();
    await pane.button(t("show")).waitFor();
    await pane.root.locator("[role=img] svg").nth(1).waitFor();
    expect(await faults()).toEqual([]);
  });
});
