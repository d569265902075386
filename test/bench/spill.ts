import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openAddin } from "../excel/open-addin";
import { openPlayground } from "../playground/open";
import { launchBrowser } from "../support/browser";
import { burnCells } from "./burn-job";
import { under, type Benchmark } from "./harness";

const ROWS = 20_000;
const TABLE = burnCells(ROWS);
const SETTINGS = "interval=1; runs=20";
/** Long enough for the grid to be drawn, and for the pane to read the sheet again. */
const AFTERMATH_MS = 2000;

/** The processor time of the longest task that the page's own thread ran during some work. */
async function longestTask(page, work: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  await page.waitForTimeout(AFTERMATH_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threads = traceEvents
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === "RunTask" && threads.includes(`${pid} ${tid}`));
  if (tasks.length === 0) throw new Error("The trace holds no task");
  return { ms: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000 };
}

async function inAddin(...call) {
  const browser = await launchBrowser();
  const addin = await openAddin(browser);
  try {
    await addin.call("SIMDPS", 100, 1, 1);
    // Playwright encodes a request once more on its way to the stand-in. That is no work of the add-in's or office.js's.
    await addin.page.evaluate(() => {
      const send = window.hostRequest;
      window.hostRequest = (...request) => new Promise((resolve) => setTimeout(resolve)).then(() => send(...request));
    });
    return await longestTask(addin.page, async () => {
      if ((await addin.call(...call)).length !== ROWS + 1) throw new Error("Nothing spilled");
    });
  } finally {
    await addin.close();
    await browser.close();
  }
}

/** The formula is put in without the keyboard. Leaving the editor has a cost of its own, the same for any cell. */
async function inPlayground(formula: string) {
  const folder = mkdtempSync(join(tmpdir(), "critsheet-bench-"));
  const file = join(folder, "skills.csv");
  writeFileSync(file, TABLE.join("\n"));
  const { page, grid, close } = await openPlayground({ file });
  const put = async (address: string, text: string) => {
    await page.evaluate(
      ([at, f]) => void window.critsheet.workbook.facade.getActiveSheet().getRange(at).setFormula(f),
      [address, text],
    );
    await grid.settled();
  };
  try {
    await put("G1", "=SIMDPS(100,1,1)");
    const measure = await longestTask(page, () => put("G1", formula));
    if (typeof (await grid.value(`G${ROWS + 1}`)) !== "number") throw new Error("Nothing spilled");
    return measure;
  } finally {
    await close();
    rmSync(folder, { recursive: true });
  }
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "spill",
    about: "the longest task on the page's thread while 20,000 rows spill",
    cases: {
      "add-in, DYNCRIT.SEQ": () => inAddin("DYNCRIT.SEQ", 0.2, ROWS),
      "add-in, SIM.TABLE": () => inAddin("SIM.TABLE", TABLE, SETTINGS),
      "playground, DYNCRIT.SEQ": () => inPlayground(`=DYNCRIT.SEQ(0.2,${ROWS})`),
      "playground, SIM.TABLE": () => inPlayground(`=SIM.TABLE(A1:E${ROWS + 1},"${SETTINGS}")`),
    },
    verdicts: (measures) => Object.entries(measures).map(([name, { ms }]) => under(name, ms, 100)),
  },
];
