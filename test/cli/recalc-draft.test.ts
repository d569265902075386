import { jobOver, putOnSheet } from "../support/family";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { library } from "../support/library";
import { FileWorkbook } from "../../src/files/file-workbook";
import { openFile } from "../../src/files/read";
import { savedBytes } from "../../src/files/save";
import { scratchCommand } from "./command";
import { bookAt, recalc } from "./in-process";

const { critsheet, path, save } = scratchCommand();
const FILE = path("pool.xlsx");
const SETTINGS = { build: "oil", picks: "3", offer: "1", runs: "300" };

async function edit(name, change) {
  const opened = openFile(readFileSync(path(name)), name);
  const workbook = new FileWorkbook(opened.book);
  await change(workbook);
  save("pool.xlsx", savedBytes(opened, workbook, FILE));
}

/** As the Draft tab keeps it. */
async function keepBatch(workbook) {
  await putOnSheet(workbook, "draft", "Oil", jobOver("draft", { pool: "Pool" }, SETTINGS));
}

const putLastRow = (...row) =>
  edit("pool.xlsx", (workbook) =>
    workbook.write("Pool", [{ area: { top: 4, left: 0, rows: 1, columns: 2 }, entries: [row] }]),
  );

async function expectReportOf(ids) {
  const [pool, report, ...others] = bookAt(FILE).sheets;
  const cells = report.cells.flat();
  expect(others).toEqual([]);
  expect(cells).toContain(await library.DRAFT.SIM(pool.cells, { ...SETTINGS, stat: "completion" }));
  expect(report.cells.map(([first]) => first).filter((id) => ["oil", "torch", "bow", "net"].includes(id))).toEqual(ids);
}

test("recalc reruns a draft batch in place as its pool grows and shrinks, and stops at a bad row", async () => {
  save("Pool.csv", "id,weight\noil,10\ntorch,20\nbow,30\n");
  await edit("Pool.csv", keepBatch);
  expect((await recalc(FILE)).json.batches).toMatchObject([{ name: "Oil", status: "ok", rows: 3, rerun: 0 }]);

  await putLastRow("net", 50);
  expect(critsheet("recalc", FILE, "--out", FILE)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("4 of 4"),
  });
  await expectReportOf(["oil", "torch", "bow", "net"]);
  expect(critsheet("check", FILE)).toMatchObject({ status: 0, stderr: expect.stringContaining("Tables checked: 1.") });

  await putLastRow(null, null);
  expect((await recalc(FILE)).json.batches).toMatchObject([{ status: "ok", rows: 3, rerun: 3 }]);
  await expectReportOf(["oil", "torch", "bow"]);

  await putLastRow("net", -1);
  expect(await recalc(FILE)).toMatchObject({
    status: 1,
    json: { batches: [{ status: "error", message: expect.stringContaining("B5") }] },
  });
});
