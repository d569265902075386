import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { Parser } from "htmlparser2";
import { savedBytes } from "../../src/files/save";
import { COMPRESSION_LEVEL } from "../../src/files/xlsx/patch/package";
import { openWorkbook } from "../../src/hosts/cli/disk";
import { Terminal } from "../../src/hosts/cli/terminal";
import { watchOutput } from "../../src/hosts/cli/save";
import { readRequest } from "../../src/hosts/cli/run/request";
import { planColumns } from "../../src/hosts/cli/run/write";
import { timed, under, type Benchmark, type Measure } from "./harness";

const RESULTS = "columns=dps,dps_err,dps_p5,dps_p95";

/** The file is made by another process, so that making it counts for neither time nor memory. */
async function onSheetOf(rows: number, work: (file: string, out: string) => unknown): Promise<Measure> {
  const folder = mkdtempSync(join(tmpdir(), "critsheet-bench-"));
  const file = join(folder, "skills.xlsx");
  try {
    execFileSync(process.execPath, ["--import=tsx", join(__dirname, "large-sheet", "make.ts"), String(rows), file]);
    const { ms } = await timed(() => work(file, join(folder, "out.xlsx")));
    return { ms, megabytes: process.resourceUsage().maxRSS / 1024 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The least that any tool must do, with the same libraries. `level` is by default theirs. */
function unzipTokeniseRezip(file: string, out: string, level?: typeof COMPRESSION_LEVEL): void {
  const parts = unzipSync(readFileSync(file));
  for (const content of Object.values(parts))
    new Parser({ onopentag() {}, ontext() {} }, { xmlMode: true }).end(strFromU8(content));
  writeFileSync(out, zipSync(parts, level && { level }));
}

/** All of `critsheet run --out` but the simulation, in whose place stand figures of full length. */
async function readAddSave(file: string, out: string): Promise<void> {
  const { opened, workbook, calculation } = await openWorkbook(file, new Terminal("en"));
  const request = readRequest(opened.book, { set: [RESULTS] });
  const write = await planColumns(workbook, request, "en");
  const statsOf = (row: number) =>
    Object.fromEntries(request.stats.map(({ name }, index) => [name, Math.sqrt(row + index / 7)]));
  await write(request.rows.map((row) => ({ row, id: row, failure: undefined, stats: statsOf(row), outputs: {} })));
  const save = await watchOutput(out);
  await calculation.update();
  await save(savedBytes(opened, workbook, out, calculation.saveOptions));
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "tables",
    about: "an .xlsx sheet of 20 columns is read, given five result columns and saved",
    cases: {
      "unzip, tokenise, rezip": () => onSheetOf(100_000, unzipTokeniseRezip),
      "the same, at our faster compression": () =>
        onSheetOf(100_000, (file, out) => unzipTokeniseRezip(file, out, COMPRESSION_LEVEL)),
      "100,000 rows": () => onSheetOf(100_000, readAddSave),
      "10,000 rows": () => onSheetOf(10_000, readAddSave),
    },
    verdicts: ({
      "unzip, tokenise, rezip": floor,
      "the same, at our faster compression": fast,
      "100,000 rows": large,
      "10,000 rows": small,
    }) => [
      under("against unzipping, tokenising and rezipping", large.ms / floor.ms, 2, "times"),
      { figure: `against the same at our faster compression: ${(large.ms / fast.ms).toFixed(2)} times` },
      under("peak memory", large.megabytes, 1024, "MB"),
      under("time a row at 100,000 rows over that at 10,000", large.ms / small.ms / 10, 1.25, "times"),
    ],
  },
];
