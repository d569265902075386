import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bookBytes } from "../calculation/books";
import { under, type Benchmark, type Measure } from "./harness";

const COMMAND = join(__dirname, "..", "..", "dist", "node", "critsheet.js");

/** The whole command, from its start to the saved file, on a row of `cellsOf` for each row number. */
function recalc(rows: number, cellsOf: (row: number, rows: number) => object): Measure {
  const folder = mkdtempSync(join(tmpdir(), "critsheet-bench-"));
  const file = join(folder, "book.xlsx");
  try {
    const cells = Array.from({ length: rows }, (_, row) => cellsOf(row + 1, rows));
    writeFileSync(file, bookBytes(Object.assign({}, ...cells)));
    const began = performance.now();
    const report = execFileSync(process.execPath, [COMMAND, "recalc", file, "--out", file, "--json"], {
      stdio: "pipe",
    });
    const ms = performance.now() - began;
    if (JSON.parse(String(report)).formulas < rows) throw new Error("Not every row was calculated");
    return { ms };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each row looks for its own key, in a table as long as the sheet. */
const lookingUp = (formula: string) => (row: number, rows: number) => ({
  [`A${row}`]: `unit ${row}`,
  [`B${row}`]: 1000 + row,
  [`D${row}`]: [formula.replaceAll("#", String(row)).replaceAll("%", String(rows))],
});

const SHEETS = {
  vlookup: ["EHP(VLOOKUP(…)) in every row", lookingUp("_xldudf_EHP(VLOOKUP(A#,$A$1:$B$%,2,FALSE),300)")],
  chain: [
    "each row reads the one below, Excel's formulas and ours in turn",
    (row: number) => ({ [`A${row}`]: [row % 2 ? `_xldudf_EHP(A${row + 1},0)` : `A${row + 1}+1`] }),
  ],
  match: ["INDEX and MATCH, and XLOOKUP", lookingUp("INDEX(B:B,MATCH(A#,A:A,0))+_xlfn.XLOOKUP(A#,A:A,B:B)")],
  sumif: [
    "SUMIF, COUNTIF, RANK and a share of the SUM",
    lookingUp("SUMIF(A:A,A#,B:B)/SUM(B:B)+COUNTIF(A:A,A#)+RANK(B#,B:B)"),
  ],
} as const;

export const BENCHMARKS: Benchmark[] = Object.entries(SHEETS).map(([name, [about, cellsOf]]) => ({
  name: `recalc-${name}`,
  about,
  cases: {
    "500 rows": () => recalc(500, cellsOf),
    "5,000 rows": () => recalc(5000, cellsOf),
    "20,000 rows": () => recalc(20_000, cellsOf),
  },
  verdicts: ({ "500 rows": small, "5,000 rows": large, "20,000 rows": largest }) => [
    under("5,000 rows", large.ms, 5000),
    under("against 500 rows", large.ms / small.ms, 10, "times"),
    // Loading the engine takes much of the time of 500 rows, and would hide a quadratic part.
    under(
      "time a further row, past 5,000 over past 500",
      (largest.ms - large.ms) / 15_000 / ((large.ms - small.ms) / 4500),
      1.5,
      "times",
    ),
  ],
}));
