import { expect, it } from "vitest";
import { area, withAddin } from "./addin";
import { eventually } from "./driver";

const open = withAddin();
const sheetsOf = (sheets) => Object.entries(sheets).map(([sheet, cells]) => ({ sheet, top: 0, left: 0, cells }));

it("skill rows get a translation and a curve from lists, and the reading goes to a sheet", async () => {
  const sheets = sheetsOf({
    Skills: [
      ["id", "Sort", "Rank", "cooldown"],
      ["a", 1, 1, 1],
      ["b", 2, 2, 1],
      ["c", 2, 1, 1],
    ],
    Curve: [
      ["rank", "power"],
      [1, 100],
      [2, 300],
    ],
  });
  const { pane, book, column, values } = await open({ sheets });
  await pane.addField("type");
  await pane.list("Read from").selectOption({ label: "A column of codes, translated" });
  await pane.list("Column of codes").selectOption("Sort");
  await pane.list("2 (2 rows)").selectOption("magic");
  await pane.shows("No meaning yet: 1.");
  await pane.list("1 (1 row)").selectOption("physical");
  await pane.shows("Row 2: physical");
  expect([await pane.clipped(), await pane.accessibilityViolations()]).toEqual([[], []]);
  await pane.button("Done").click();
  await pane.button(/SWITCH/).click();
  expect(await pane.list("2 (2 rows)").inputValue()).toBe("magic");

  await pane.addField("atk");
  await pane.list("Read from").selectOption({ label: "Another sheet, by a link" });
  await pane.list("Sheet to look in").selectOption("Curve");
  await pane.list("Matches this table's").selectOption("Rank");
  await pane.list("Take their").selectOption("power");
  await pane.shows("Row 2: 100");
  await pane.set({ Defence: "1000" });
  await pane.run();
  expect(await column("E2:E4")).toEqual([50, 300, 100]);

  await pane.button("Put the reading on a sheet").click();
  await eventually(() => book.sheetNames()).toContain("Reading");
  await eventually(() => values("A1:B4", "Reading")).toEqual([
    ["map.skills.cooldown", "cooldown"],
    ["map.skills.type", 'SWITCH(Sort,2,"magic",1,"physical")'],
    ["map.skills.atk", 'TABLE("Curve",Rank,"power")'],
    [null, null],
  ]);
});

it("a fight's units get their skills through a link table, shown for the selected row", async () => {
  const sheets = sheetsOf({
    Units: [
      ["id", "hp", "atk", "skills"],
      ["orc", 500, 100, "chop"],
      ["imp", 500, 50, "chop"],
    ],
    Skills: [
      ["id", "mult"],
      ["chop", 1],
      ["bite", 2],
    ],
    Knows: [
      ["row", "who", "what"],
      [1, "imp", "bite"],
      [2, "orc", "chop"],
      [3, "imp", "chop"],
    ],
  });
  const { pane, book, values } = await open({ sheets });
  await pane.tab("Fight");
  await pane.unfold("Columns");
  await pane.button(/^Skills D/).click();
  await pane.list("Read from").selectOption({ label: "Another sheet, by a link" });
  await pane.list("Sheet to look in").selectOption("Knows");
  await pane.list("Find the rows whose").selectOption("who");
  await pane.list("Take their").selectOption("what");
  await pane.shows("Row 2: chop");
  book.setSelection({ sheet: "Units", areas: [area("B3")] });
  await pane.shows("Row 3: bite, chop");
  expect([await pane.clipped(), await pane.accessibilityViolations()]).toEqual([[], []]);

  await pane.list("Table").selectOption("skills");
  await pane.addField("target");
  await pane.list("Read from").selectOption({ label: "A column of codes, translated" });
  await pane.list("Column of codes").selectOption("mult");
  await pane.list("1 (1 row)").selectOption("all_enemies");
  await pane.shows("Row 2: all_enemies");

  await pane.button("Put the reading on a sheet").click();
  await pane.shows(/"Reading"/);
  expect(await values("A1:B5", "Reading")).toContainEqual(["map.units.skills", 'LIST("Knows","who",id,"what")']);
});
