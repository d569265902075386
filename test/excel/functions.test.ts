import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { hostedFunctions } from "../../src/families/catalog";
import { WorkerPool } from "../../src/runtime/workers/pool";
import type { Grid, Matrix } from "../../src/tables/cells";
import { launchBrowser } from "../support/browser";
import type { FormulaCall } from "./host/formula-call";
import { ADDIN_FOLDER, openAddin, type Addin, type AddinOptions } from "./open-addin";

const SHEETS: Grid[] = [
  { sheet: "Units", top: 1, left: 1, cells: [[1000], [{ error: "#DIV/0!" }], ["lots"], [3000]] },
  {
    sheet: "Skills",
    top: 2,
    left: 2,
    cells: [
      ["id", "atk", "interval", "crit_mult", "crit_rate", "hit_rate"],
      ["slash", 100, 1, null, 1, 1],
      ["smash", "heavy", 2, 2, 1, 1],
      ["stab", 50, 0.5, 2, null, null],
      ["feint", 50, 0.5, 2, null, 0],
    ],
  },
];
/** Minutes of work, so that it cannot end before a test has acted on it. */
const ENDLESS: FormulaCall = ["SIMDPS", 100, 1, 0.1, 0.2, 2, 0, "runs", 1_000_000, "fight_length", 900, "spread", 0.1];

let browser: Browser;
const opened: Addin[] = [];

async function open(options: AddinOptions = {}): Promise<Addin> {
  const addin = await openAddin(browser, { sheets: SHEETS, paneHidden: true, ...options });
  opened.push(addin);
  return addin;
}

const plainByPlatform = new Map<string, Addin>();

/** One page for the tests that leave nothing behind in it. */
async function plain(platform: AddinOptions["platform"] & string): Promise<Addin> {
  if (!plainByPlatform.has(platform))
    plainByPlatform.set(platform, await openAddin(browser, { sheets: SHEETS, paneHidden: true, platform }));
  return plainByPlatform.get(platform)!;
}

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(async () => {
  for (const addin of plainByPlatform.values()) await addin.close();
  await browser.close();
});
afterEach(async () => {
  const addins = [...opened, ...plainByPlatform.values()];
  for (const addin of opened.splice(0)) await addin.close();
  expect(addins.flatMap(({ errors, host }) => [...errors, ...host.outsideRequests])).toEqual([]);
});

async function together(addin: Addin, calls: readonly FormulaCall[]) {
  return Promise.all((await addin.recalculate(calls)).map(({ shown }) => shown));
}

function error(code: string, message: string | RegExp) {
  return { error: code, message: expect.stringMatching(message) };
}

describe.each(["desktop", "web"] as const)("cell functions on the %s", (platform) => {
  it("give values, take every form of argument, and spill", async () => {
    const block = [
      ["formula", "ratio"],
      ["k", 100],
    ];
    const shown = await together(await plain(platform), [
      ["EHP", 1000, 500],
      ["EHP", 1000, 60, "k", 100],
      ["EHP", 1000, 60, block],
      ["TTK", 10_000, 500, undefined, "dodge=50%"],
      ["OPTIMALN", 0.2],
      ["EHP", [[100], [200]], [[0, 1000]]],
    ]);
    expect(shown).toEqual([
      [[expect.closeTo(1500)]],
      [[expect.closeTo(1600)]],
      [[expect.closeTo(1600)]],
      [[40]],
      [[14]],
      [
        [100, 200],
        [200, 400],
      ],
    ]);
  });

  it("show errors with their messages, for the formula or for one element", async () => {
    const shown = await together(await plain(platform), [
      ["EHP", 1000, 500, "dodg", 0.1],
      ["TTK", 1000, 0],
      ["EHP", { ref: "Units!B2:B5" }, 0],
    ]);
    expect(shown).toEqual([
      error("#VALUE!", /dodg\b.*dodge/),
      error("#N/A", "never dies"),
      [[1000], [error("#VALUE!", "#DIV/0!")], [error("#VALUE!", "lots")], [3000]],
    ]);
  });

  it("read a table with blanks, and name its bad cell", async () => {
    const addin = await plain(platform);
    expect(await addin.call("SIM.TABLE", { ref: "Skills!C3:G6" }, "columns", "id,dps")).toEqual([
      ["id", "dps"],
      ["slash", 150],
      ["smash", error("#VALUE!", /D5.*heavy/)],
      ["stab", 100],
    ]);
  });

  it("take a 0 for a possible blank, and say so where the two differ", async () => {
    const shown = await (await plain(platform)).call("SIM.TABLE", { ref: "Skills!C3:H7" }, "columns", "dps");
    expect((shown as Matrix).slice(3).flat()).toEqual([error("#VALUE!", /H6.*never/), error("#VALUE!", /H7.*never/)]);
  });

  it("believe a 0 once a blank of a range has come as null", async () => {
    const addin = await open({ platform, blank: null });
    const withHitRate = (rate): FormulaCall => ["DPS", 100, 1, 1, 0, 1.5, 0, "hit_rate", rate];
    expect(await together(addin, [withHitRate({ ref: "Skills!H6" }), withHitRate(0)])).toEqual([
      [[100]],
      error("#VALUE!", "never"),
    ]);
    const [zero, table] = await together(addin, [
      withHitRate(0),
      ["SIM.TABLE", { ref: "Skills!C3:H7" }, "columns", "dps"],
    ]);
    expect([zero, (table as Matrix).slice(3).flat()]).toEqual([[[0]], [100, 0]]);
  });
});

describe("cell functions", () => {
  it("give messages in Excel's display language", async () => {
    expect(await (await open({ locale: "zh-CN" })).call("TTK", 1000, 0)).toEqual(error("#N/A", "永远不会死亡"));
  });

  it("simulate in a worker, to the same digits as on the calling thread", async () => {
    const args = [100, 1.5, 1, 0.2, 2, 300, "seed", 7];
    const inline = hostedFunctions(new WorkerPool()).find(({ name }) => name === "SIMDPS");
    const addin = await open();
    const expected = await inline?.call({ args: args.map((value) => [[value]]), language: "en" });
    expect(expected).toEqual([[expect.closeTo(138, -1)]]);
    expect(await addin.call("SIMDPS", ...args)).toEqual(expected);
    expect(addin.page.workers()).not.toEqual([]);
  });

  it("simulate on the page's own thread where a policy blocks workers", async () => {
    const addin = await open({
      prepare: (_, page) =>
        page.route("**/taskpane.html", async (route) => {
          const headers = { "Content-Type": "text/html", "Content-Security-Policy": "worker-src 'none'" };
          await route.fulfill({ path: `${ADDIN_FOLDER}/taskpane.html`, headers });
        }),
    });
    expect(
      await together(addin, [
        ["SIMDPS", 100, 1, 1],
        ["SIMDPS", 300, 1, 2],
      ]),
    ).toEqual([[[100]], [[150]]]);
    expect(addin.page.workers()).toEqual([]);
  });

  it("refuse a result too large for the web, which would stay busy for ever", async () => {
    const [column, row] = [
      Array.from({ length: 600 }, (_, n) => [1000 + n]),
      [Array.from({ length: 600 }, (_, n) => n)],
    ];
    const shown = await (await plain("web")).call("EHP", column, row, "k", 601);
    expect(shown).toEqual(error("#VALUE!", /360000 cells.*web/));
  });

  it("stop a simulation that Excel cancels, and go on with the others", async () => {
    const addin = await open();
    const started = addin.page.waitForEvent("worker");
    const [endless, short] = await addin.recalculate([ENDLESS, ["SIMDPS", 100, 1, 1]]);
    await started;
    await endless.cancel();
    expect(await endless.shown).toEqual(error("#N/A", /cancel/i));
    expect(await short.shown).toEqual([[100]]);
  });

  it("leave no cell busy when workers die, and recover", async () => {
    const addin = await open();
    // Once it has reported, since one that never does is taken for blocked.
    const crash = () => {
      const post = postMessage;
      self.postMessage = (report) => (post(report), reportError(new Error("out of memory")));
    };
    const kill = (worker: ReturnType<Page["workers"]>[number]) => void worker.evaluate(crash).catch(() => undefined);
    addin.page.on("worker", kill);
    expect(await addin.call(...ENDLESS)).toEqual(error("#N/A", "stopped twice"));
    addin.page.off("worker", kill);
    expect(await addin.call("SIMDPS", 100, 1, 1)).toEqual([[100]]);
    expect(addin.errors.splice(0).filter((message) => !message.includes("out of memory"))).toEqual([]);
  });

  it("send the simulations of one recalculation to the workers together", async () => {
    const addin = await open();
    await addin.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (order) {
        Reflect.set(window, "orders", (Reflect.get(window, "orders") ?? 0) + 1);
        postMessage.call(this, order);
      };
    });
    const attacks = Array.from({ length: 400 }, (_, n) => 100 + n);
    const calls = attacks.map((atk): FormulaCall => ["SIMDPS", atk, 1, 1, 0.5, 1.5, 0, "runs", 100]);
    const dps = (await together(addin, calls)).flat(2) as number[];
    // Every row meets the same luck, so DPS is in proportion to attack.
    expect(dps).toEqual(attacks.map((atk) => expect.closeTo((atk * dps[0]) / 100, 6)));
    expect(await addin.page.evaluate("orders")).toBeLessThan(attacks.length / 4);
  });

  it("answer thousands of calls that arrive at once, each in its own cell", async () => {
    const defences = Array.from({ length: 5000 }, (_, def) => def);
    const calls = defences.map((def): FormulaCall => ["EHP", 1000, def]);
    expect(await together(await plain("desktop"), calls)).toEqual(
      defences.map((def) => [[expect.closeTo(1000 + def, 6)]]),
    );
  });
});
