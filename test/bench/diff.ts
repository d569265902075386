import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BURN_SETTINGS, burnCells } from "./burn-job";
import { atMostTimes, PROCESSES, type Benchmark } from "./harness";

const COMMAND = join(__dirname, "..", "..", "dist", "node", "critsheet.js");
const ROWS = 2000;

/** Runs the command as its own script would, and leaves its processor time in a file. */
const TIMED = `
  process.on("exit", () => require("fs").writeFileSync("time.json", JSON.stringify(process.cpuUsage())));`;

/** The whole command on one worker. Every row differs between the two tables, so none can reuse another's work. */
function command(...args: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), "critsheet-bench-"));
  try {
    const [header, ...rows] = burnCells(ROWS);
    const raised = rows.map(([id, atk, ...rest]) => [id, atk + 0.5, ...rest]);
    writeFileSync(join(cwd, "old.csv"), [header, ...rows].join("\n"));
    writeFileSync(join(cwd, "new.csv"), [header, ...raised].join("\n"));
    writeFileSync(join(cwd, "timed.js"), `if (require("worker_threads").isMainThread) ${TIMED}`);
    const settings = Object.entries(BURN_SETTINGS).flatMap((pair) => ["--set", pair.join("=")]);
    const all = ["-r", "./timed.js", COMMAND, ...args, ...settings, "--workers", "1", "--json"];
    const printed = execFileSync(process.execPath, all, { cwd, stdio: "pipe", maxBuffer: Infinity });
    if (JSON.parse(String(printed)).length !== ROWS) throw new Error("Not every row was played");
    const { user, system } = JSON.parse(readFileSync(join(cwd, "time.json"), "utf8"));
    return { ms: (user + system) / 1000 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "diff",
    about: "processor time of the commands on 2,000 rows of the burn job, every one of which has changed",
    bestOf: PROCESSES,
    cases: { run: () => command("run", "new.csv"), diff: () => command("diff", "old.csv", "new.csv") },
    verdicts: ({ run, diff }) => [atMostTimes("diff against run", diff.ms / run.ms, 2.5)],
  },
];
