import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { servePlayground } from "../../src/hosts/cli/play";
import { partsOf } from "../files/saving";
import { eventually } from "../pane/driver";
import { launchWithProfile } from "../support/browser";
import { CONFIG_TABLE } from "./config-table";
import { clickInDialog, setSavesInPlace } from "./downloads";
import { BUILT, started } from "./open";
import { SMALL_FILE } from "./shared";
import { onDisk, stored } from "./storage";

/** Gives the way to start a browser, each time on the same profile. */
async function oneComputer() {
  const profile = mkdtempSync(join(tmpdir(), "critsheet-profile-"));
  const server = await servePlayground({ root: BUILT, files: [SMALL_FILE], port: 0 });
  onTestFinished(async () => {
    await server.close();
    // The processes of a killed browser go on writing there for a moment.
    await vi.waitFor(() => rmSync(profile, { recursive: true, force: true }), { timeout: 60_000 });
  });
  return async () => {
    const { context, kill } = await launchWithProfile(profile);
    onTestFinished(() => context.close());
    const [page] = context.pages();
    await page.goto(`${server.url}?lang=en`);
    return { page, kill, grid: await started(page) };
  };
}

test("work outlasts a browser that is killed, and is then saved to the file that was opened", async () => {
  const visit = await oneComputer();
  const first = await visit();
  await onDisk(first.page, "game.xlsx", CONFIG_TABLE);
  await setSavesInPlace(first.page, true);
  await first.page.locator("#open").click();
  await eventually(() => first.grid.sheetNames()).toContain("Skills");
  await first.grid.ready();
  await first.page.evaluate(() => void window.critsheet.workbook.facade.getActiveSheet().insertRows(3, 1));
  await first.grid.enter("A4", "frost");
  await eventually(async () => (await stored(first.page)).map(({ sheets }) => sheets[0].cells[3][0])).toEqual([
    "frost",
  ]);
  await first.kill();

  const { page, grid } = await visit();
  await clickInDialog(page, "Restore");
  await eventually(() => grid.value("A4").catch(() => undefined)).toBe("frost");
  await page.locator("#save").click();
  await eventually(() => page.locator("#message").innerText()).toBe("Saved to game.xlsx.");
  const parts = partsOf(await onDisk(page, "game.xlsx"));
  expect([parts["xl/worksheets/sheet1.xml"], parts["xl/comments1.xml"]]).toEqual([
    expect.stringContaining("frost"),
    expect.stringContaining('<comment ref="A7"'),
  ]);
  await eventually(() => stored(page)).toEqual([]);
});

test("the agreement to overwrite files, and its withdrawal, outlast a browser that is killed at once", async () => {
  const visit = await oneComputer();
  const ticksAtStart = [];
  for (const agrees of [true, false, false]) {
    const { page, kill } = await visit();
    ticksAtStart.push(await setSavesInPlace(page, agrees));
    await kill();
  }
  expect(ticksAtStart).toEqual([false, true, false]);
});
