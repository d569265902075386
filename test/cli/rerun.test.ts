import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { edited, partsOf } from "../files/saving";
import { buildXlsx, rowsXml, xlsxOf, xlsxParts, zipParts } from "../support/xlsx";
import { scratchCommand } from "./command";
import { bookAt, recalc, run } from "./in-process";

const { save, path } = scratchCommand();
const SKILLS = [
  ["id", "atk", "cd"],
  ["slash", 100, 2],
  ["stab", 90, 1],
];
const HP = "hp=300";

describe.each(["csv", "xlsx"])("a second run on a .%s", (extension) => {
  const name = `skills.${extension}`;
  const file = () => path(name);
  const start = (cells = SKILLS) =>
    save(name, extension === "csv" ? cells.map((line) => `${line.join()}\n`).join("") : xlsxOf({ S: cells }));
  const again = (set = [], options = {}) => run(file(), { out: file(), set: ["runs=20", ...set], ...options });
  const cells = () => bookAt(file()).sheets[0].cells;
  const labels = () => cells()[0].slice(3);
  const column = (label) =>
    cells()
      .map((line) => line[cells()[0].indexOf(label)] ?? null)
      .slice(1);
  const addColumn = (added, place = cells()[0].length) =>
    start(
      cells().map((line, row) =>
        cells()[0]
          .map((_, index) => line[index] ?? null)
          .toSpliced(place, 0, added[row]),
      ),
    );

  test.each([
    ["the usual stats", [], [HP], undefined],
    ["the usual stats, straight after the note", [], [HP], 4],
    ["picked stats", ["columns=dps"], [HP, "columns=dps,ttk"], undefined],
    ["picked stats, among them", ["columns=dps"], [HP, "columns=dps,ttk"], 5],
    ["picked stats, and then the usual", ["columns=dps,dmg"], [HP], undefined],
  ])("keeps a ttk of the designer's, added beside %s", async (_, first, second, place) => {
    start();
    await again(first);
    addColumn(["ttk", 11, 12], place);
    await again(second);
    const once = cells();
    await again(second);
    expect([column("ttk"), column("ttk (2)"), cells()]).toEqual([[11, 12], [4, 3], once]);
    await again(["columns=dps"]);
    expect([column("ttk"), labels().includes("ttk (2)")]).toEqual([[11, 12], false]);
  });

  test("with fewer stats leaves the table as a first run would", async () => {
    for (const fewer of [[], ["columns=dps"]]) {
      start();
      await again(fewer);
      const [expected, bytes] = [cells(), readFileSync(file())];
      start();
      await again([HP]);
      await again(fewer);
      expect(cells()).toEqual(expected);
      if (extension === "csv") expect(readFileSync(file())).toEqual(bytes);
    }
  });

  test("moves no column of figures, and clears a dropped stat from rows that it does not run", async () => {
    start();
    await again([HP, "columns=dps,dmg,ttk"]);
    await again([HP, "columns=ttk"], { rows: "2" });
    expect(cells().map((line) => line.slice(4))).toEqual([
      ["sim_unused", "sim_unused (2)", "ttk", "sim_columns [ttk]"],
      ...[4, 3].map((ttk) => (extension === "csv" ? [null, null, ttk, null] : [null, null, ttk])),
    ]);
  });

  test("gives no target the columns of one that was dropped", async () => {
    const against = (boss, rows?) => {
      save("bosses.csv", `id,def\nimp,0\n${boss},1000\n`);
      return again([], { target: path("bosses.csv"), rows });
    };
    start();
    await against("ogre");
    await against("troll", "2");
    expect(labels()).toEqual([
      "sim_note",
      "dps [imp]",
      "sim_unused",
      "dps_err [imp]",
      "sim_unused (2)",
      "dps [troll]",
      "dps_err [troll]",
    ]);
    expect([column("dps [imp]"), column("dps [troll]")]).toEqual([
      [50, 90],
      [25, null],
    ]);
  });

  describe("where no label says which stats were picked", () => {
    const withColumns = (header, line) => start(SKILLS.map((each, row) => [...each, ...(row === 0 ? header : line)]));

    test("updates the same stats in place", async () => {
      withColumns(["sim_note", "dps", "ttk"], [null, 1, 1]);
      await again([HP, "columns=dps,ttk"]);
      expect([labels(), column("ttk")]).toEqual([
        ["sim_note", "dps", "ttk", "sim_columns [dps ttk]"],
        [4, 3],
      ]);
    });

    test.each([[["sim_note", "dps", "ttk"]], [["sim_note", "dps"]], [["sim_note", "ttk"]]])(
      "asks about %j before a run of other stats",
      async (header) => {
        withColumns(header, [null, 1, 1].slice(0, header.length));
        const before = readFileSync(file());
        await expect(again([HP])).rejects.toThrow(`"${header[1]}" at E1 yours`);
        expect(readFileSync(file())).toEqual(before);
      },
    );

    test("knows a column of text for the designer's", async () => {
      withColumns(["sim_note", "dps", "ttk"], [null, 1, "about 5"]);
      await again([HP, "columns=dps,ttk"]);
      expect([column("dps"), column("ttk")]).toEqual([
        [50, 90],
        ["about 5", "about 5"],
      ]);
    });
  });
});

describe("a saved batch", () => {
  const file = () => path("batch.xlsx");
  const BOSSES = [
    ["id", "def"],
    ["imp", 0],
    ["ogre", 1000],
  ];
  const results = () => bookAt(file()).sheets[0].cells.map((line) => line.slice(3));

  test("drops a stat, and its notes close the gap in every row", async () => {
    save("batch.xlsx", xlsxOf({ S: [...SKILLS, ["odd", "lots", 1]] }));
    await run(file(), { out: file(), batch: "B", set: [HP, "columns=dps,dmg,ttk"] });
    const note = results()[3][3];
    await run(file(), { out: file(), batch: "B", set: ["columns=dps"], rows: "2" });
    expect(results()).toEqual([["Sim DPS", "Sim note"], [50], [90], [null, note]]);
  });

  test("clears a dropped target's column, which a formula may read, and gives the new target another", async () => {
    save("batch.xlsx", xlsxOf({ S: SKILLS, Bosses: BOSSES }));
    await run(file(), { out: file(), batch: "B", target: "Bosses", set: ["columns=dps"] });
    save("batch.xlsx", await edited(readFileSync(file()), (book) => book.sheet("Bosses").enter(2, 0, "troll")));
    await recalc(file());
    expect(results()).toEqual([
      ["Sim DPS [imp]", "Sim note", "Sim unused", "Sim DPS [troll]"],
      [50, null, null, 25],
      [90, null, null, 45],
    ]);
  });
});

describe("a sheet's AutoFilter", () => {
  const CRITERIA = '<filterColumn colId="1"><filters><filter val="100"/></filters></filterColumn>';
  const filterXml = (last) =>
    `<autoFilter ref="A1:${last}3">${CRITERIA}<sortState ref="A2:${last}3"><sortCondition ref="B2:B3"/></sortState></autoFilter>`;
  const nameXml = (sheet, text) =>
    `<definedName name="_xlnm._FilterDatabase" localSheetId="${sheet}" hidden="1">${text}</definedName>`;

  test.each([
    [{}, "F"],
    [{ batch: "B" }, "E"],
  ])("grows over the results of %j, with its criteria, its sort and its name", async (options, last) => {
    const sheets = ["Other", "Bob's"].map((name) => ({ name, rows: rowsXml(SKILLS), after: filterXml("C") }));
    const parts = xlsxParts({ sheets });
    const names = (column) => nameXml(0, "Other!$A$1:$C$3") + nameXml(1, `'Bob''s'!$A$1:$${column}$3`);
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(
      "</sheets>",
      () => `</sheets><definedNames>${names("C")}</definedNames>`,
    );
    save("filter.xlsx", zipParts(parts));
    await run(path("filter.xlsx"), { ...options, out: path("filter.xlsx"), sheet: "Bob's", set: ["columns=dps"] });
    const saved = partsOf(readFileSync(path("filter.xlsx")));
    expect(saved["xl/worksheets/sheet1.xml"]).toContain(filterXml("C"));
    expect(saved["xl/worksheets/sheet2.xml"]).toContain(`</sheetData>${filterXml(last)}</worksheet>`);
    expect(saved["xl/workbook.xml"]).toContain(names(last));
  });

  test("is not stretched over cells that are no part of the table", async () => {
    const rows = rowsXml([SKILLS[0], SKILLS[1], [...SKILLS[2], null, "mine"]]);
    save("between.xlsx", buildXlsx({ sheets: [{ name: "S", rows, after: filterXml("C") }] }));
    await expect(run(path("between.xlsx"), { out: path("between.xlsx") })).rejects.toThrow(/E3 stands between/);
    expect((await run(path("between.xlsx"), { out: path("between.csv") })).status).toBe(0);
  });
});
