import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { STATS } from "../../src/families/skill/engine/stats";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { readBook } from "../../src/files/read";
import { resolveBatch, withSetting, withStats } from "../../src/families/skill/batch/batch";
import { outputOf } from "../../src/families/skill/batch/output";
import { pacedWorkbook } from "../../src/runtime/workers/paced-workbook";
import { rankRows } from "../../src/families/skill/batch/ranking";
import { runBatch } from "../../src/families/skill/batch/run";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { LANGUAGES } from "../../src/core/messages/catalog";
import { skillsSheet } from "../../src/families/skill/example";
import type { Matrix } from "../../src/tables/cells";
import { fieldOfHeader } from "../../src/tables/headers";
import { findTable } from "../../src/tables/table";
import { mapArea } from "../../src/workbook/areas";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { describeWorkbookContract } from "../workbook/contract";
import { memoryDriver } from "../workbook/memory-driver";

const pool = new WorkerPool();

function resolveFor(cells: Matrix) {
  return resolveBatch(findTable({ sheet: "Skills", top: 0, left: 0, cells }, COMBAT));
}

async function outliersAmong(attacks: readonly number[]) {
  const { batch } = resolveFor([["id", "atk", "interval"], ...attacks.map((atk) => [atk, atk, 1])]);
  const ranked = rankRows(await runBatch(batch, { pool }), "dps");
  return ranked.flatMap(({ row, outlier }) => (outlier ? [[batch.idOf(row), outlier]] : []));
}

describe("outliers", () => {
  it("lie more than 1.5 interquartile ranges beyond a quartile", async () => {
    // The quartiles are 100 and 140, so the fences are 40 and 200.
    expect(await outliersAmong([39, 41, 100, 110, 120, 130, 140, 199, 201])).toEqual([
      [201, "high"],
      [39, "low"],
    ]);
  });

  it("are not found among four rows, or within 5% of a balanced table", async () => {
    expect(await outliersAmong([100, 100, 100, 900])).toEqual([]);
    expect(await outliersAmong([100, 100, 100, 100, 100, 100, 104, 106])).toEqual([[106, "high"]]);
  });
});

describe.each(LANGUAGES)("in %s", (language) => {
  const { cells } = skillsSheet(language);
  const example = cells.slice(0, 13) as Matrix;

  it("no label of a result binds to a field", () => {
    const { saved, batch } = resolveFor(example);
    const everyStat = withStats(
      withSetting(saved, "hp", "1"),
      STATS.map(({ name }) => name),
    );
    const { columns } = outputOf(resolveBatch(batch.table, everyStat), [], language);
    expect(columns).toHaveLength(STATS.length + 1);
    expect(columns.filter(({ label }) => fieldOfHeader(label, COMBAT))).toEqual([]);
  });

  it("every column of the example but the name binds, with no question", () => {
    const { readings, questions } = resolveFor(example).batch.binding;
    expect([readings.length, questions]).toEqual([example[0].length - 1, []]);
  });

  it("the example file holds the example sheet's skills", () => {
    const file = `skills.${language}.csv`;
    const [sheet] = readBook(readFileSync(new URL(`../../assets/examples/${file}`, import.meta.url)), file).sheets;
    const filled = (rows: Matrix) => rows.map((row) => row.filter((cell) => cell !== null));
    expect(filled(sheet.cells)).toEqual(example);
  });
});

describeWorkbookContract("Paced", async (sheets) => {
  const workbook = new MemoryWorkbook(sheets);
  return { ...memoryDriver(workbook), workbook: pacedWorkbook(workbook) };
});

it("a paced workbook carries a large block whole, in small parts", async () => {
  const inner = new MemoryWorkbook();
  const sizes: number[] = [];
  const write = inner.write.bind(inner);
  inner.write = (sheet, patches) => {
    sizes.push(patches.reduce((cells, { area }) => cells + area.rows * area.columns, 0));
    return write(sheet, patches);
  };
  const area = { top: 3, left: 2, rows: 3001, columns: 7 };
  const entries = mapArea(area, (row, column) => row * 10 + column);
  const paced = pacedWorkbook(inner);
  await paced.write("Sheet1", [{ area, entries }]);
  expect(await paced.readValues("Sheet1", area)).toEqual(entries);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(1000);
});
