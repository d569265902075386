import { expect, test } from "vitest";
import { REGISTRY } from "../../src/families/catalog";
import { checkTables } from "../../src/runtime/check/check";
import { tablesOfWorkbook } from "../../src/runtime/check/tables";

test.each(["en", "zh"] as const)(
  "a check finds no outlier in the examples of tables, bosses and gold included (%s)",
  async (language) => {
    const sheets = [];
    for (const family of REGISTRY.tableFamilies)
      sheets.push(
        ...(family.example?.(
          language,
          sheets.map(({ name }) => name),
        ) ?? []),
      );
    const grids = sheets.map(({ name, cells }) => ({
      sheet: name,
      top: 0,
      left: 0,
      cells: cells.map((row) => Array.from(row, (cell) => (cell === undefined || cell?.formula ? null : cell))),
    }));
    const tables = tablesOfWorkbook(REGISTRY, grids, []);
    expect(tables.length).toBeGreaterThan(8);
    expect(
      (
        await checkTables(
          tables,
          tables.map(({ table }) => table),
        )
      ).filter(({ kind }) => kind === "outlier"),
    ).toEqual([]);
  },
);
