import { describe, expect, it } from "vitest";
import { SKILLS, withAddin } from "./addin";
import { eventually } from "./driver";

const open = withAddin();

const EXPORTED = [
  ["编号", "名称", "伤害比例", "无视防御", "暴击率", "前摇", "后摇"],
  ["Id", "Name", "Percent", "IgnoreDef", "CritRate", "Windup", "Recovery"],
  ["int", "string", "int", "int", "int", "int", "int"],
  [1, "斩", 120, 0, 0, 30, 30],
  [2, "刺", 150, 50, 0, 60, 60],
];

describe("how a table is read", () => {
  it("is asked where a unit is unclear, and nothing runs until it is answered", async () => {
    const { pane, values, column } = await open({ cells: EXPORTED });
    await pane.shows("Header in rows 1–3.");
    await pane.button(/^Multiplier: percent/).click();
    await pane.shows("Answer the questions above first.");
    await eventually(() => pane.button("Run").getAttribute("aria-disabled")).toBe("true");
    await pane.button(/^Percent penetration: percent/).click();
    await pane.shows(/Windup.*may mean cast/);
    await pane.button("Leave it out").click();
    await pane.shows(/^Row 4: .*is needed/);

    await pane.set({ Attack: "1000", Defence: "1000" });
    await pane.addField("interval");
    await pane.readByFormula("(Windup+Recover)/60");
    await pane.shows(/Recover.*Recovery/);
    await pane.box("Formula").fill("(Windup+Recovery)/60");
    await eventually(() => pane.readings()).toContain("Attack interval =(Windup+Recovery)/60 1 s");
    await pane.run();
    expect(await values("H1:H3")).toEqual([["Sim DPS"], [null], [null]]);
    expect(await column("H4:H5")).toEqual([expect.closeTo(600), expect.closeTo(500)]);
  });

  it("can be changed to another column and unit, dropped, and reset", async () => {
    const { pane } = await open();
    await pane.button(/^Cooldown E/).click();
    await pane.list("Read from").selectOption("C · atk");
    await pane.list("Unit").selectOption("milliseconds");
    await eventually(() => pane.readings()).toContain("Cooldown C atk milliseconds 0.1 s");
    await pane.button("Remove").click();
    await pane.shows(/^Row 2: The skill has no pace/);
    await pane.button("Reset columns").click();
    await eventually(() => pane.readings()).toContain("Cooldown E cooldown 1 s");
  });

  it("follows a header row that the designer names", async () => {
    const cells = [["atk", "interval", "hp"], [], [5, 5, 5], ["Power", "Gap", "Tag"], [30, 2, 1]];
    const { pane, column } = await open({ cells, selected: "A5" });
    await pane.shows("Header in row 1.");
    await pane.list("Header row").selectOption("Row 4");
    await pane.shows("Header in row 4.");
    await pane.addField("atk");
    await pane.list("Read from").selectOption("A · Power");
    await pane.set({ "Attack interval": "2" });
    await pane.run();
    expect(await column("D4:D5")).toEqual(["Sim DPS", 15]);
  });

  it("warns of a column that hides a setting, and can add the two", async () => {
    const { pane, column } = await open();
    await pane.set({ Attack: "50" });
    await pane.shows("Column atk (C1) overrides your Attack setting.");
    await pane.button("Add the two").click();
    await eventually(() => pane.readings()).toContain("Attack (added) C atk 150");
    await pane.run();
    expect(await column("G2")).toEqual([150]);
  });

  it("is read again at Run, so that an edit that moved no selection counts", async () => {
    const { pane, book, column } = await open();
    await pane.shows("Results go to");
    await pane.button("Run").focus();
    book.sheet("Skills").enter(1, 2, 700);
    await pane.button("Run").press("Enter");
    await pane.shows(/^Wrote /);
    expect(await column("G2")).toEqual([700]);
  });
});

describe("the settings", () => {
  it("offer what the rule reads, and a typed k beats its preset's", async () => {
    const { pane, values, column } = await open({ cells: SKILLS.slice(0, 2) });
    await pane.set({ Defence: "300", "Constant k": "100" });
    await pane.list("Damage rule").selectOption("Honor of Kings");
    await pane.run();
    expect(await values("G2:K2")).toEqual([[25, 0, 25, 25, null]]);

    await pane.list("Damage rule").selectOption("My own formula");
    await pane.set({ "Damage after defence": "raw-def/softness", softness: "10" });
    await pane.addSetting("dmg_bonus");
    await pane.set({ "Damage bonus": "100%" });
    await pane.run();
    expect(await column("G2")).toEqual([140]);
  });

  it("show a bad value beside its field, and refuse a name that nothing uses", async () => {
    const { pane } = await open();
    await pane.set({ Defence: "plenty" });
    await eventually(() => pane.box("Defence").getAttribute("aria-invalid")).toBe("true");
    await pane.set({ Defence: "" });

    await pane.list("Another setting").selectOption("A name of my own");
    await pane.set({ "Name of the setting": "dodeg" });
    await pane.button("Add setting").click();
    await pane.set({ dodeg: "0.1" });
    await pane.shows(/Setting dodeg: .*dodge/);
    await eventually(() => pane.button("Run").getAttribute("aria-disabled")).toBe("true");
    await pane.button("Remove dodeg").click();
    await pane.shows("Results go to");
  });
});
