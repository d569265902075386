import { expect, test } from "vitest";
import { changeStored, keeping, loadStored } from "../../src/runtime/batches/store";
import { BASELINES_KEY, MOST_STORED_BYTES } from "../../src/runtime/batches/versioned";
import { loadBaselines, saveBaselines } from "../../src/runtime/tuning/baseline-store";
import { MemoryWorkbook } from "../../src/workbook/memory";
import VERSION_1 from "../tuning/baselines-version-1.json";

const TOO_LARGE = { phrase: { code: "storedTooLarge" } };
const batchOf = (text) => keeping({ kind: "any", name: "Batch", text });
const baselineOf = (text) => ({ ...VERSION_1.baselines[0], sheet: text });

test.each([
  ["x", 1],
  ["攻", 3],
  ['"', 4],
])("%s counts as the %i bytes in which it reaches Excel", async (character, bytes) => {
  const workbook = new MemoryWorkbook();
  const fitting = character.repeat(MOST_STORED_BYTES / bytes - 200);
  await changeStored(workbook, batchOf(fitting));
  await expect(changeStored(workbook, batchOf(fitting + character.repeat(200)))).rejects.toMatchObject(TOO_LARGE);
  expect((await loadStored(workbook))[0].text === fitting).toBe(true);
});

test("a batch of the longest table is saved, without the fingerprints of its rows", async () => {
  const workbook = new MemoryWorkbook();
  const ofRows = (rows) => ({
    kind: "any",
    name: "Batch",
    written: { last: { wholeTable: true, fingerprints: "AAAAAAAA".repeat(rows) } },
  });
  await changeStored(workbook, keeping(ofRows(100_000)));
  expect((await loadStored(workbook))[0].written.last.fingerprints).toHaveLength(800_000);
  await changeStored(workbook, keeping(ofRows(200_000)));
  expect(await loadStored(workbook)).toEqual([ofRows(0)]);
});

test("batches and baselines share the limit", async () => {
  const [workbook, half] = [new MemoryWorkbook(), "x".repeat(MOST_STORED_BYTES / 2)];
  await changeStored(workbook, batchOf(half));
  await expect(saveBaselines(workbook, [baselineOf(half)])).rejects.toMatchObject(TOO_LARGE);
  await changeStored(workbook, () => []);
  await saveBaselines(workbook, [baselineOf(half)]);
  await expect(changeStored(workbook, batchOf(half))).rejects.toMatchObject(TOO_LARGE);
});

test("a workbook that already holds more opens whole, and can shrink or stay but not grow", async () => {
  const [workbook, large] = [new MemoryWorkbook(), baselineOf("攻".repeat(400_000))];
  await changeStored(workbook, batchOf("before"));
  await workbook.setSetting(BASELINES_KEY, { version: 1, baselines: [large, large] });
  expect(await loadBaselines(workbook)).toHaveLength(2);
  await changeStored(workbook, batchOf("rerun!"));
  await saveBaselines(workbook, [large]);
  await expect(saveBaselines(workbook, [large, baselineOf("x")])).rejects.toMatchObject(TOO_LARGE);
  expect(await loadBaselines(workbook)).toHaveLength(1);
});
