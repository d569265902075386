// The family of the architecture page, in a copy of the source that gains its folder and its line, and nothing else.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { scratchCommand } from "../cli/command";
import { bookAt } from "../cli/in-process";
import { area, withAddin } from "../pane/addin";
import { eventually } from "../pane/driver";
import { codeBlocksOf } from "./pages";

const require = createRequire(import.meta.url);
const { path, save } = scratchCommand();
const open = withAddin();

/** The hero outlives either of the first two traps, but not both; the third kills whoever springs it. */
const TRAPS = [
  ["id", "harm", "springs"],
  ["darts", 60, 0.5],
  ["blade", 60, 0.5],
  ["pit", 100, 0.2],
];
const FALLS = [0, 0.25, 0.15];

function expectFalls(rows, truths = FALLS) {
  expect(rows.map(([id]) => id)).toEqual(["darts", "blade", "pit"]);
  rows.forEach(([, falls, error], trap) => expect(Math.abs(falls - truths[trap])).toBeLessThan(2 * error));
}

/** By esbuild alone, since the project's own build takes minutes. */
function bundle(folder, entries, { define, ...options } = {}) {
  return build({
    entryPoints: Object.entries(entries).map(([out, file]) => ({ out, in: path(`src/hosts/${file}`) })),
    outdir: path(folder),
    bundle: true,
    jsx: "automatic",
    nodePaths: [resolve("node_modules")],
    define: { ...require("../../.tools/add-in.js").addInDefinition(), ...define },
    logLevel: "error",
    ...options,
  });
}

beforeAll(async () => {
  const [family, line] = codeBlocksOf("docs/architecture.md", "ts");
  for (const part of ["src", "package.json"]) cpSync(part, path(part), { recursive: true });
  mkdirSync(path("src/families/gauntlet"));
  save("src/families/gauntlet/family.ts", family);
  appendFileSync(path("src/families/index.ts"), line);

  const ofNode = { critsheet: "cli/main.ts", worker: "cli/worker.ts", metadata: "excel/functions/metadata.ts" };
  await bundle("node", ofNode, { platform: "node", external: ["./panel*", "@univerjs/*"] });
  const { registrations, metadataOf } = require(path("node/metadata.js"));
  await bundle("addin", { worker: "browser/worker.ts" }, { external: ["./panel*"] });
  const define = { REGISTRATIONS: JSON.stringify(registrations()), "import.meta.url": "location.href" };
  // What webpack does for a worker's address.
  const banner = { js: 'Worker = class extends Worker { constructor(_, how) { super("worker.js", how); } };' };
  await bundle("addin", { addin: "excel/main.ts" }, { define, banner, minify: true });
  const page = readFileSync("src/hosts/excel/taskpane.html", "utf8");
  save("addin/taskpane.html", page.replace("</head>", '<script defer src="addin.js"></script></head>'));
  save("addin/functions.json", JSON.stringify(metadataOf("en", String)));
});

function critsheet(...args) {
  const options = { cwd: path(""), encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["node/critsheet.js", ...args, "--json"], options);
  expect(stdout, stderr).not.toBe("");
  return { status, json: JSON.parse(stdout) };
}

test("its cell, its tab and its batch give the same digits, and the batch follows an edit", async () => {
  const { pane, book, call, values } = await open({ folder: path("addin"), cells: TRAPS });
  const inCell = (...settings) => call("GAUNTLET", { ref: "Skills!A1:C4" }, ...settings);
  const onSheet = () => values("A1:C4", "Skills results");
  const spilled = await inCell("hp", 110);
  expectFalls(spilled.slice(1), [0, 0.25, 0.1]);

  await pane.tab("Systems");
  await pane.tab("Gauntlet");
  await pane.set({ "Hero's HP": "110" });
  await pane.run("Runs: 10,000.");
  expect((await pane.rows("Falls"))[1]).toContain(`blade ${Number((100 * spilled[2][1]).toFixed(2))}%`);
  await pane.button("Put on a sheet").click();
  await pane.shows('Its results are on the sheet "Skills results"');
  expect(await onSheet()).toEqual(spilled);

  await book.write("Skills", [{ area: area("C4"), entries: [[1]] }]);
  await pane.tab("Workbook");
  await pane.button("Rerun all").click();
  const edited = await inCell("hp", 110);
  expectFalls(edited.slice(1), [0, 0.25, 0.5]);
  await eventually(onSheet).toEqual(edited);
});

test("its command maps a column, stops at a precision and writes a sheet, and check and diff know its table", () => {
  const text = TRAPS.map((row) => row.join()).join("\n");
  save("traps.csv", text.replace("harm", "Might"));
  const options = ["--map", "harm=Might", "--set", "precision=0.005", "--out", "falls.xlsx"];
  const { status, json } = critsheet("gauntlet", "traps.csv", ...options);
  expect(status).toBe(0);
  expectFalls(json.map(Object.values));
  expect(bookAt(path("falls.xlsx")).sheets[0].cells.map((row) => row.slice(0, 2))).toEqual(
    expect.arrayContaining([
      ["blade", json[1].falls],
      ["runs", 32_000],
    ]),
  );

  save("faulty.csv", text.replace("0.2", "-1"));
  expect(critsheet("check", "faulty.csv")).toMatchObject({ status: 1, json: [{ cell: "C4" }] });

  save("old.csv", text);
  save("new.csv", text.replace("0.2", "0.6"));
  expect(critsheet("diff", "old.csv", "new.csv", "--gauntlet").json).toMatchObject([
    { id: "darts", change: 0 },
    { id: "blade", change: 0 },
    { id: "pit", verdict: "up", change: expect.closeTo(0.3, 1) },
  ]);
});
