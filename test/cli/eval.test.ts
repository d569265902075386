import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { evaluate } from "../support/evaluate";
import { scratchCommand } from "./command";

const { critsheet, save } = scratchCommand();
const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each formula gives one JSON line, and any error exit code 1", () => {
  const run = critsheet(
    "eval",
    "--json",
    "=EHP(1000,1000)",
    '=EHP({1000;"x"},0)',
    "=EHP(1,",
    "=EPH(1,2)",
    '=ROUND(EHP(100,7),0)&"!"',
  );
  expect(linesOf(run)).toEqual([
    2000,
    [[1000], [{ error: "#VALUE!", message: expect.stringContaining('"x"') }]],
    { error: "#VALUE!", message: expect.stringContaining("=EHP(1,") },
    { error: "#NAME?", message: expect.stringContaining("EHP") },
    "101!",
  ]);
  expect(run.status).toBe(1);
});

test("worker threads give the digits of the calling thread", async () => {
  const formula = '=SIMDPS(1000,1.8,1,0.2,"spread=10%; dot_mult=0.1; dot_chance=0.3; dot_duration=4")';
  const run = critsheet("eval", "--json", formula);
  expect([linesOf(run), run.status, run.stderr]).toEqual([[await evaluate(formula)], 0, ""]);
});

test("references point into --book", () => {
  save("units.csv", "id,hp,def\nogre,1000,1000\nimp,500,0\n");
  expect(linesOf(critsheet("eval", "--json", "--book", "units.csv", "=EHP(B2:B3,units!$C$2:C3)", "=SUM(B:B)"))).toEqual(
    [[[2000], [500]], 1500],
  );
  expect(linesOf(critsheet("eval", "--json", "=B2"))[0].message).toContain("--book");
});

test("people get plain values, and messages in their language", () => {
  const run = critsheet("--lang", "zh", "eval", "=EHP(10000,300)", '=EHP("x",1)');
  expect([run.stdout, run.stderr]).toEqual(["13000\n#VALUE!\n", expect.stringContaining("不是数字")]);
});

test.each([
  [["eval"]],
  [["evl", "=1"]],
  [["eval", "--nope", "=1"]],
  [["eval", "--book", "absent.xlsx", "=1"]],
  [["play", "absent.csv"]],
])("%j is bad usage", (args) => {
  expect(critsheet(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
});

test("the package's export calculates, and lets the process end", () => {
  const program = 'require(".").evaluate("=SIMDPS(100,1,2)").then(console.log)';
  expect(execFileSync(process.execPath, ["-e", program], { encoding: "utf8" })).toContain("50");
});

test.each(["critsheet", "index", "worker"])("%s.js starts without the engine, which is in a file of its own", (name) =>
  expect(readFileSync(`dist/node/${name}.js`, "utf8").includes("UniverFormulaEnginePlugin")).toBe(false),
);

test.each([
  ["=-2^2+{1,2}*3", [[7, 10]]],
  ['="a"="A"', true],
  ['=1<"a"', true],
  ['="2"+TRUE', 3],
  ["=IFERROR(1/0,5)", 5],
  ['=INDEX(SIM.TABLE({"id","atk","cd";"a",100,2}),2,2)', 50],
  ["=1/0", { error: "#DIV/0!", message: expect.any(String) }],
  ['="x"*2', { error: "#VALUE!", message: expect.stringContaining('"x"') }],
])("%s is as in a cell", async (formula, value) => expect(await evaluate(formula)).toEqual(value));
