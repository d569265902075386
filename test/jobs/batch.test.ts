import { expect, test } from "vitest";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { Batch } from "../../src/families/skill/batch/prepare";
import { remarkOn, runBatch } from "../../src/families/skill/batch/run";
import { settingsOf } from "../../src/runtime/batches/mapping";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { word } from "../../src/core/messages/phrase";
import { findTable } from "../../src/tables/table";

function batchOf(cells, settings) {
  return new Batch({
    table: findTable({ sheet: "S", top: 0, left: 0, cells }, COMBAT),
    settings: settingsOf(Object.entries(settings)),
  });
}

const manyRows = (count) => [["id", "atk"], ...Array.from({ length: count }, (_, index) => [index + 1, 100 + index])];

test("more rows than are in flight at once come back in order, while progress rises to the end", async () => {
  const reports = [];
  const results = await runBatch(batchOf(manyRows(1200), { interval: "2" }), {
    pool: new WorkerPool(),
    onProgress: (progress) => reports.push(progress),
  });
  expect(results.map(({ stats }) => stats.dps)).toEqual(
    manyRows(1200)
      .slice(1)
      .map(([, atk]) => atk / 2),
  );
  expect(reports.map(({ share }) => share)).toEqual(reports.map(({ share }) => share).sort((a, b) => a - b));
  expect(reports.at(-1)).toMatchObject({ share: 1, rowsDone: 1200, rows: 1200 });
});

test("a cancelled batch rejects, though its work would take hours", async () => {
  const stop = new AbortController();
  const batch = batchOf(manyRows(2000), { interval: "1", crit_rate: "20%", runs: "10000000" });
  await expect(
    runBatch(batch, { pool: new WorkerPool(), signal: stop.signal, onProgress: () => stop.abort() }),
  ).rejects.toThrow("cancelled");
});

test("a row that cannot kill keeps its DPS and is remarked on, but is no bad row", async () => {
  const batch = batchOf(
    [
      ["id", "atk"],
      ["weak", 10],
      ["bad", -1],
    ],
    { interval: "1", def: "50", formula: "subtract", hp: "100" },
  );
  const [weak, bad] = await runBatch(batch, { pool: new WorkerPool() });
  expect([weak.failure, weak.stats.dps, weak.stats.kill_rate, remarkOn(weak).phrase.code]).toEqual([
    undefined,
    0,
    0,
    "neverDies",
  ]);
  expect(bad.failure.phrase.code).toBe("belowLeast");
});

test.each([
  ["Gone", "all"],
  ["Foes", { ids: [] }],
  ["Foes", { column: "boss" }],
])("a target from %s by %j that cannot be used is called 目标 in Chinese", (sheet, pick) => {
  const { table } = batchOf(manyRows(2), {});
  const target = { sheet, pick, mapping: {}, headers: [] };
  const { failure } = resolveBatch(table, { ...UNEDITED, target }, new Map([["Foes", table.grid]]));
  expect(word(failure.phrase, "zh")).toMatch(/^(?!.*target).*目标/);
});
