import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { REGISTRY } from "../../src/families/catalog";
import { groupsOf } from "../../src/pane/tabs";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
/** Fluent UI puts these around a tab list to pass focus on. They never keep it, which axe cannot know. */
const FOCUS_SENTINELS = "[data-tabster-dummy]";
const MOST_AUDITS = 20;

/** For what the pane or the workbook comes to show. The limit only catches a hang. */
export function eventually<Value>(read: () => Value | Promise<Value>, message?: string) {
  return expect.poll(read, { timeout: 60_000, message });
}

export const TABS = groupsOf(REGISTRY).flatMap(({ tabs }) => tabs);

/** Goes to a tab by its title in either language, through its group. */
export async function showTab(within: Locator | Page, name: string): Promise<void> {
  const tab = (title: string) => within.getByRole("tab", { name: title, exact: true });
  for (const { title, tabs } of groupsOf(REGISTRY)) {
    const language = (["en", "zh"] as const).find((each) => tabs.some(({ title }) => title[each] === name));
    if (language && tabs.length > 1) await tab(title[language]).click();
  }
  await tab(name).click();
}

/** Works the pane as a designer would, by its labels. Those that are not given are the English Simulate tab's. */
export class PaneDriver {
  constructor(readonly root: Locator) {}

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  box(label: string): Locator {
    return this.root.getByRole("textbox", { name: label, exact: true });
  }

  list(label: string): Locator {
    return this.root.getByRole("combobox", { name: label, exact: true });
  }

  shows(text: string | RegExp): Promise<void> {
    return this.root.getByText(text).filter({ visible: true }).first().waitFor();
  }

  tab(name: string): Promise<void> {
    return showTab(this.root, name);
  }

  /** Each row of a table's body, as it reads. */
  async rows(name: string | RegExp): Promise<string[]> {
    const table = this.root.getByRole("table", { name, exact: true });
    return (await table.locator("tbody tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
  }

  async set(settings: Record<string, string>): Promise<void> {
    for (const [label, value] of Object.entries(settings)) await this.box(label).fill(value);
  }

  /** Each line under Columns, as it reads. */
  async readings(): Promise<string[]> {
    const lines = await this.root.locator("li > button[aria-expanded]").allTextContents();
    return lines.map((line) => line.replace(/\s+/g, " ").trim());
  }

  async addField(name: string): Promise<void> {
    await this.list("Another field").selectOption(name);
    await this.button("Add field").click();
  }

  async addSetting(name: string): Promise<void> {
    await this.list("Another setting").selectOption(name);
    await this.button("Add setting").click();
  }

  async readByFormula(formula: string): Promise<void> {
    await this.list("Read from").selectOption({ label: "A formula over the columns" });
    await this.box("Formula").fill(formula);
  }

  /** In the column editor, which must be open. */
  async readField(field: string, column: string): Promise<void> {
    await this.list("Another field").selectOption(field);
    await this.button("Add field").click();
    await this.list("Read from").selectOption({ label: column });
    await this.button("Done").click();
  }

  unfold(title: string): Promise<void> {
    return this.root.getByRole("heading", { name: title }).click();
  }

  /** A click on Run clears the last notice at once, so the one awaited is this run's. */
  async run(ending: string | RegExp = /^Wrote /): Promise<void> {
    await this.button("Run").click();
    await this.shows(ending);
  }

  async undo(): Promise<void> {
    await this.button("Undo").click();
    await this.shows("Undone.");
  }

  /** axe reads the page over many tasks, so an audit counts only if the pane stood still all through it. */
  async accessibilityViolations(runOnly?: readonly string[]): Promise<string[]> {
    const page = this.root.page();
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(readFileSync(AXE, "utf8"));
    return this.root.evaluate(
      async (element, [sentinels, mostAudits, runOnly]) => {
        let changed: boolean;
        const watcher = new MutationObserver(() => (changed = true));
        watcher.observe(element, { subtree: true, childList: true, attributes: true, characterData: true });
        for (let audit = 1; ; audit++) {
          changed = false;
          const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
          await Promise.allSettled(ending.map(({ finished }) => finished));
          const { violations } = await Reflect.get(window, "axe").run(
            { include: element, exclude: sentinels },
            { resultTypes: ["violations"], ...(runOnly && { runOnly }) },
          );
          if (violations.length > 0 && changed && audit < mostAudits) continue;
          watcher.disconnect();
          return violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
          );
        }
      },
      [FOCUS_SENTINELS, MOST_AUDITS, runOnly] as const,
    );
  }

  /** Whatever sticks out of the pane's sides, or is wider than its own box, and cannot be scrolled to by keyboard. */
  clipped(): Promise<string[]> {
    return this.root.evaluate((pane, sentinels) => {
      const frame = pane.getBoundingClientRect();
      const scroller = '[role=group][tabindex="0"][aria-label]';
      const scrolls = (element) => element?.matches(scroller) && getComputedStyle(element).overflowX === "auto";
      return [...pane.querySelectorAll("*")]
        .filter((element) => {
          const { left, right, width } = element.getBoundingClientRect();
          if (width === 0 || element.matches(`option, optgroup, svg :not(text), ${sentinels}`)) return false;
          // A bar that shows only activity slides out of its track by design.
          if (element.closest("[role=progressbar]")) return false;
          if (scrolls(element.parentElement?.closest(scroller))) return false;
          const hides =
            getComputedStyle(element).overflowX !== "visible" && !element.matches("input, select") && !scrolls(element);
          return (
            left < frame.left - 1 || right > frame.right + 1 || (hides && element.scrollWidth > element.clientWidth + 1)
          );
        })
        .map((element) => element.outerHTML.slice(0, 200));
    }, FOCUS_SENTINELS);
  }
}
