import fc from "fast-check";
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CRIT_MULT, INTERVAL, MULT } from "../../src/core/fields/combat";
import { constantSource } from "../../src/core/fields/source";
import { REGISTRY } from "../../src/families/catalog";
import { Batch, ofSkillRows } from "../../src/families/skill/batch/prepare";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { bindJob, findPlaces, jobAt, readJob, sheetsOfJob } from "../../src/runtime/family/job";
import { simulate, tableOf } from "../../src/runtime/family/results";
import { codesIn, linkIn, spellLink, spellTranslation, translationIn } from "../../src/tables/binding/recipes";
import { readingBlock } from "../../src/tables/reading-block";
import { findTable } from "../../src/tables/table";
import { unitsOf } from "../../src/tables/units";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { scratchCommand } from "../cli/command";
import { run } from "../cli/in-process";
import { evaluate, recordsOf } from "../support/evaluate";
import { bookOf, running } from "../tuning/tunables";

const tableIn = (cells) => findTable({ sheet: "Skills", top: 0, left: 0, cells }, COMBAT);
const named = (lines) => lines.map(([name, value]) => ({ name, source: constantSource(value) }));

describe("a mapping that was chosen from lists", () => {
  const text = fc.stringMatching(/^[a-c1-3"[\](),=&攻.-]{1,5}$/);

  test("opens again as it was chosen, whatever its text", () => {
    const otherwise = fc.option(fc.oneof(text, fc.constant("")), { nil: undefined });
    const translation = fc.record({
      column: text,
      meanings: fc.array(fc.tuple(text, text), { minLength: 1 }),
      otherwise,
    });
    fc.assert(fc.property(translation, (each) => void expect(translationIn(spellTranslation(each))).toEqual(each)));
    const keyColumn = fc.option(text, { nil: undefined });
    const link = fc.record({
      sheet: text,
      key: text,
      keyColumn,
      column: text,
      unit: fc.constantFrom(...unitsOf(MULT)),
    });
    fc.assert(fc.property(link, (each) => void expect(linkIn(spellLink(each), unitsOf(MULT))).toEqual(each)));
  });

  test.each([
    "SWITCH(a,1,b)",
    "SWITCH(a+1,1,2)",
    "SWITCH(a,1,2)*2",
    'TABLE("T",a,"b")*2',
    'TABLE("T",1,"b")',
    'SPLIT("T",a,"b")',
    "a",
    "(",
  ])("is not taken for %s, which it would change", (formula) =>
    expect([translationIn(formula), linkIn(formula, unitsOf(MULT))]).toEqual([undefined, undefined]),
  );

  test("lists each code once, numbers first", () => {
    const table = tableIn([
      ["id", "Kind"],
      ...[10, "b", 2, null, "2", "B ", 0, { error: "#N/A" }].map((code, row) => [row + 1, code]),
    ]);
    expect(codesIn(table, table.columns[1]).map(({ code, count }) => `${code}×${count}`)).toEqual([
      "0×2",
      "2×2",
      "10×1",
      "b×2",
    ]);
  });
});

describe("the reading as a block of settings", () => {
  const CELLS = [
    ["Key", "Power", "Extra", "Rate", "cooldown", "Old, unused", "On", "atk"],
    ["a", 120, 50, 2, 9, 1, 1, 100],
    ["b", 200, null, 4, 9, 1, 1, 100],
    ["c", 300, 0, 1, 9, 1, 0, 100],
  ];
  const mapping = {
    id: { column: "Key", unit: "plain" },
    mult: { column: "Power", unit: "percent" },
    crit_mult: { column: "Extra", unit: "bonus_percent" },
    interval: { column: "Rate", unit: "per_second" },
    flat: { formula: "=bonus*2" },
    cooldown: null,
    where: { formula: "On=1" },
    "[Old, unused]": null,
  };
  const blockOf = (cells, chosen, settings = []) => {
    const { table, binding } = new Batch({ table: tableIn(cells), mapping: chosen, settings });
    return readingBlock([{ name: "skills", table, binding }], settings);
  };
  const block = blockOf(
    CELLS,
    mapping,
    named([
      ["map.bonus", "On*5"],
      ["def", 0],
    ]),
  );

  test("reads skill rows as the choices did, blanks included", () => {
    const valuesOf = (batch) =>
      batch.table.rows.map((row) => [MULT, CRIT_MULT, INTERVAL].map((field) => batch.preview(row, field)));
    const [chosen, written] = [{ mapping, settings: [] }, { settings: named(block) }].map(
      (how) => new Batch(ofSkillRows({ table: tableIn(CELLS), ...how })),
    );
    expect(valuesOf(written)).toEqual(valuesOf(chosen));
    expect(block.map(([name]) => name)).toEqual([
      "map.bonus",
      ...["id", "mult", "crit_mult", "interval", "flat", "cooldown", "atk"].map((target) => `map.skills.${target}`),
      "where.skills",
      "ignore.skills",
    ]);
  });

  const { path } = scratchCommand();

  test("serves a formula and the command line", async () => {
    const spill = await evaluate(`=SIM.TABLE(A1:H4,A6:B${5 + block.length})`, { cells: [...CELLS, [], ...block] });
    const files = Object.entries({ "Rows.csv": CELLS, "Reading.csv": block }).map(([name, cells]) => {
      writeFileSync(path(name), cells.map((row) => row.map((cell) => `"${cell ?? ""}"`).join()).join("\n"));
      return path(name);
    });
    const { json } = await run(files, { rules: ["Reading"] });
    for (const rows of [recordsOf(spill), json]) expect(rows.flatMap(({ dps }) => dps || [])).toEqual([260, 840]);
  });

  test("leaves a column of mixed units to its header, or is refused", () => {
    const cellsUnder = (header) => [
      ["id", header],
      ["a", 120],
      ["b", "150%"],
    ];
    expect(blockOf(cellsUnder("mult (%)"), {})).toEqual([]);
    expect(() => blockOf(cellsUnder("Power"), { mult: mapping.mult })).toThrow(/B3.*150%/);
  });

  test.each(REGISTRY.tableFamilies)("gives the example of $id the figures that it had", async (family) => {
    const workbook = bookOf({ Sheet1: [] });
    for (const sheet of family.example("zh", [])) await insertSheet(workbook, sheet);
    const job = jobAt(family, await findPlaces(family, workbook), [
      ...(family.vocabulary.named("runs") ? [["runs", "3"]] : []),
      ...(family.id === "stages" ? [["party", "骑士"]] : []),
    ]);
    const bindOf = async (each) => bindJob(family, await sheetsOfJob(family, workbook, each), each);
    const figuresOf = async (bound) =>
      tableOf(await simulate(family, readJob(family, bound), bound, running), job.show).rows;
    const before = await bindOf(job);
    const cells = readingBlock(Object.values(before.tables), before.settings);
    await insertSheet(workbook, { name: "Reading", cells });
    expect(cells.length).toBeGreaterThan(2);
    expect(await figuresOf(await bindOf({ ...job, rules: [...job.rules, "Reading"] }))).toEqual(
      await figuresOf(before),
    );
  });
});
