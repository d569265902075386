import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { RANKS } from "../../src/families/fight/engine/terms";
import { METHODS } from "../../src/families/luck/engine/model";
import { withAddin } from "./addin";
import type { PaneDriver } from "./driver";
import { tour } from "./tour";

const open = withAddin();

/** A theme changes nothing but colours, so the second needs only these of axe's rules. */
const RULES_ON_COLOUR = ["color-contrast", "link-in-text-block"];

/** What a designer types, and so must see as it is, whatever the pane's language. */
const NAMES = DECLARATIONS.flatMap(({ parameters, vocabulary }) => [
  ...parameters.map(({ name }) => name),
  ...parameters.flatMap((each) => each.vocabulary?.fields.map(({ name }) => name) ?? []),
  ...vocabulary.fields.flatMap((field) => [field.name, ...(field.kind === "choice" ? field.choices : [])]),
  ...(vocabulary.presets?.all.map(({ name }) => name) ?? []),
]);
const OTHER_NAMES = "raw add map where target ttk completion days";
const PROPER_NAMES = "Critsheet Excel Dota Unity Lua TypeScript";
const ALLOWED = new Set([...NAMES, ...METHODS, ...RANKS, ...`${OTHER_NAMES} ${PROPER_NAMES}`.split(" ")]);

/** Words in capitals are functions, addresses and terms such as DPS. Those with a digit or `_` are stats. */
async function englishIn({ root }: PaneDriver): Promise<string[]> {
  const texts = await root.evaluate((pane) =>
    [...pane.querySelectorAll("*")]
      .filter((element) => !element.closest("[hidden], code, style, details:not([open]) > :not(summary)"))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
        ...["aria-label", "title", "placeholder", "label"].map((name) => element.getAttribute(name) ?? ""),
      ]),
  );
  const words = texts.join(" ").match(/[A-Za-z]\w+/g) ?? [];
  return [...new Set(words)].filter((word) => /[a-z]/.test(word) && !/[\d_]/.test(word) && !ALLOWED.has(word));
}

/** The pane asks for the theme whenever it gets the focus. office.js keeps Excel's answer a while, so both are set. */
async function setTheme(page: Page, theme: string): Promise<void> {
  await page.evaluate((isDark) => {
    Reflect.get(window, "hostDescription").theme.bodyBackgroundColor = isDark ? 0x262626 : 0xe6e6e6;
    Reflect.get(window, "Office").context.officeTheme.bodyBackgroundColor = isDark ? "#262626" : "#e6e6e6";
    dispatchEvent(new Event("focus"));
  }, theme === "dark");
  await page.locator(`#pane > [style*="color-scheme: ${theme}"]`).waitFor();
}

test.each([
  ["en", "en-US"],
  ["zh", "zh-CN"],
] as const)(
  "every tab at 320 px in %s, light and dark, clips nothing, passes axe and keeps to its language",
  async (language, locale) => {
    const { pane, page } = await open({ locale, sheets: [{ sheet: "1", top: 0, left: 0, cells: [] }] });
    const faults: string[] = [];
    const themes = ["light", "dark"];
    await tour(pane, language, async (screen) => {
      const note = (kind: string, found: string[]) =>
        faults.push(...found.map((each) => `${screen}, ${kind}: ${each}`));
      note("clipped", await pane.clipped());
      if (language === "zh") note("English", await englishIn(pane));
      note(themes[0], await pane.accessibilityViolations());
      await setTheme(page, themes[1]);
      note(themes[1], await pane.accessibilityViolations(RULES_ON_COLOUR));
      // The next screen starts in the theme that this one ended in.
      themes.reverse();
    });
    expect(faults).toEqual([]);
  },
  600_000,
);
