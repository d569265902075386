import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { eventually } from "../pane/driver";

/** The file that an action makes the page download. By default the action is a click on Save. */
export async function downloaded(page: Page, action = () => page.locator("#save").click()) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function chooseInMenu(page: Page, item: string): Promise<void> {
  await page.locator("#save-menu").click();
  await page.getByRole("menu").getByText(item).click();
}

/** Gives whether **Save to the opened file** was ticked. */
export async function setSavesInPlace(page: Page, agrees: boolean): Promise<boolean> {
  const item = page.getByRole("menuitemcheckbox", { name: "Save to the opened file" });
  await page.locator("#save-menu").click();
  const wasTicked = await item.isChecked();
  if (wasTicked !== agrees) await item.click();
  await eventually(() => item.isChecked()).toBe(agrees);
  await item.press("Escape");
  await item.waitFor({ state: "detached" });
  return wasTicked;
}

export function clickInDialog(page: Page, name: string): Promise<void> {
  return page.getByRole("alertdialog").getByRole("button", { name, exact: true }).click();
}
