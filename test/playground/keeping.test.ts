import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { eventually, PaneDriver } from "../pane/driver";
import { NO_SAMPLES, samplesIn } from "../support/samples";
import { clickInDialog, downloaded, setSavesInPlace } from "./downloads";
import { GridDriver } from "./grid";
import { started } from "./open";
import { SMALL_FILE, sharedPlayground } from "./shared";
import { onDisk as fileOnDisk, stored } from "./storage";

const playground = sharedPlayground({ file: SMALL_FILE });
const SKILLS = "id,atk,cd\r\na,100,1\r\nb,300,2\r\n";
const STUDIO = samplesIn("tables");

async function reload() {
  const { page } = playground();
  const leave = (dialog) => dialog.accept();
  page.on("dialog", leave);
  await page.reload();
  page.off("dialog", leave);
  await started(page);
}

async function restore() {
  const { page, grid } = playground();
  await clickInDialog(page, "Restore");
  await page.waitForFunction(() => window.critsheet.edited);
  await grid.ready();
}

async function run(address, rows) {
  const pane = new PaneDriver(playground().pane);
  await playground().grid.select(address);
  await pane.shows(rows);
  await pane.run();
}

test("a text file's batch comes back with it, and without the batch the next run still writes to the same columns", async () => {
  const { page, grid, openFile, message } = playground();
  const pane = new PaneDriver(playground().pane);
  await openFile("skills.csv", SKILLS);
  await grid.select("A2:A3");
  await pane.set({ Defence: "1000" });
  await run("A2:A3", "Rows 2–3.");
  const first = (await downloaded(page)).bytes.toString();
  await eventually(() => page.getByRole("alertdialog").innerText()).toContain("This browser keeps them");
  await clickInDialog(page, "Close");

  await openFile("skills (1).csv", first.replace("b,300", "b,600"));
  await run("A2:A3", "Rows 2–3.");
  expect(await grid.values("D2:D3")).toEqual([[50], [150]]);

  await openFile("theirs.csv", first.replace("b,300", "b,900"));
  await eventually(() => message.innerText()).toContain("earlier results, but not their settings");
  await run("A2:A3", "Rows 2–3.");
  expect(await grid.values("D2:D3")).toEqual([[100], [450]]);
  expect((await downloaded(page)).bytes.toString().split("\r\n")[0]).toBe(first.split("\r\n")[0]);
  await clickInDialog(page, "Close");
});

test("each tab keeps its own unsaved work, which is offered once the tab has gone, and can be discarded", async () => {
  const { page, grid, openFile } = playground();
  await openFile("mine.csv", SKILLS);
  await grid.enter("B2", "111");
  await grid.type("B3", "22");
  await eventually(() => stored(page)).toEqual([SKILLS.replace("100", "111")]);
  await page.keyboard.type("2\n");

  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  await started(other);
  expect(await other.getByRole("alertdialog").count()).toBe(0);
  await new GridDriver(other).enter("A2", "theirs");
  await eventually(() => stored(page)).toEqual([
    SKILLS.replace("100", "111").replace("300", "222"),
    expect.stringContaining("theirs"),
  ]);
  await other.close();

  await reload();
  const theirs = page.getByRole("group", { name: "boss.csv" });
  await theirs.getByRole("button", { name: "Discard" }).click();
  await theirs.getByRole("button", { name: "Discard for good" }).click();
  await theirs.waitFor({ state: "detached" });
  await restore();
  expect(await grid.values("B2:B3")).toEqual([[111], [222]]);
  expect((await downloaded(page)).name).toBe("mine.csv");
  await eventually(() => stored(page)).toEqual([]);
});

test("Save writes to the opened file once that is agreed, but not after it has changed", async () => {
  const { page, grid, openFile, message } = playground();
  const onDisk = (text?) => fileOnDisk(page, "disk.csv", text).then(String);
  await onDisk(SKILLS);
  await openFile("disk.csv", SKILLS);
  await grid.enter("B2", "1");
  await downloaded(page);
  expect(await onDisk()).toBe(SKILLS);

  await setSavesInPlace(page, true);
  await page.locator("#save").click();
  await clickInDialog(page, "Choose the file…");
  await eventually(() => message.innerText()).toBe("Saved to disk.csv.");
  await grid.enter("B2", "2");
  await page.keyboard.press("ControlOrMeta+s");
  await eventually(onDisk).toBe(SKILLS.replace("100", "2"));

  const theirs = await onDisk(SKILLS.replace("100", "7"));
  await grid.enter("B2", "3");
  await page.locator("#save").click();
  await eventually(() => page.getByRole("alertdialog").innerText()).toContain("has been changed or moved");
  const mine = await downloaded(page, () => clickInDialog(page, "Download a copy"));
  expect([await onDisk(), mine.bytes.toString()]).toEqual([theirs, SKILLS.replace("100", "3")]);

  await page.locator("#open").click();
  await eventually(() => grid.value("B2").catch(() => undefined)).toBe(7);
  await grid.ready();
  await grid.enter("B2", "8");
  await page.locator("#save").click();
  await eventually(onDisk).toBe(SKILLS.replace("100", "8"));
  await setSavesInPlace(page, false);
});

test("a studio's table is solved in its own unit, outlasts a reload, and runs again after a save", async ({ skip }) => {
  const name = "legend2_SkillConfig.xlsx";
  skip(!STUDIO[name], NO_SAMPLES);
  const { page, grid, openFile } = playground();
  const pane = new PaneDriver(playground().pane);
  await openFile(name, readFileSync(STUDIO[name]));
  await grid.select("C6");
  for (const answer of [/^Multiplier: percent/, /^Percent penetration: percent/]) await pane.button(answer).click();
  await pane.set({ Attack: "1000", "Attack interval": "1" });
  await pane.tab("Tune");
  const solve = async (Goal) => {
    await pane.set({ Goal, "Round to a step of": "5", "At most": "600" });
    await pane.button("Solve").click();
  };
  await solve("57200");
  await pane.shows(/The nearest is .*, at 600\./);
  await solve("3440");
  await pane.button("Apply (1)").click();
  await pane.shows("Cells changed");
  const percent = await grid.value("X6");
  expect([percent % 5, percent > 200 && percent <= 600]).toEqual([0, true]);
  await pane.tab("Simulate");
  await pane.run();
  await grid.enter("D6", "1-2");
  const before = await grid.values("A3:BA6");
  await eventually(async () => (await stored(page)).map(({ sheets }) => sheets[0].cells[5][3])).toEqual(["1-2"]);

  await reload();
  await restore();
  const { bytes } = await downloaded(page);
  expect(readBook(bytes, name).sheets[0].cells[5][3]).toBe("1-2");
  await openFile(name, bytes);
  await run("C6", /Row 6\b/);
  expect(await grid.values("A3:BA6")).toEqual(before);
});
