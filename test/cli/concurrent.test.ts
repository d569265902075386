import { appendFileSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recalcCommand } from "../../src/hosts/cli/recalc";
import { runCommand } from "../../src/hosts/cli/run/command";
import { watchOutput } from "../../src/hosts/cli/save";
import { Terminal } from "../../src/hosts/cli/terminal";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { xlsxOf } from "../support/xlsx";
import { scratchCommand } from "./command";
import { bookAt, run } from "./in-process";

const { save, path } = scratchCommand();
const CSV = "id,atk,cd\nslash,100,2\n";
const skills = (atk) => [
  ["id", "atk", "cd"],
  ["slash", atk, 2],
];
const leftovers = () => readdirSync(path("")).filter((name) => name.startsWith("."));
const dpsIn = ({ cells }) => cells.slice(1).map((line) => line[cells[0].indexOf("dps")]);

/** Runs a command, while something else writes during each of its first `times` simulations. */
async function disturbed(command, file, out, write, times = 1) {
  const printed = [];
  const terminal = new Terminal("en");
  terminal.remark = () => undefined;
  terminal.printJson = (json) => printed.push(json);
  terminal.withProgressBar = (work) => {
    if (times-- > 0) write();
    return work(() => undefined);
  };
  const input = command === runCommand ? [path(file)] : path(file);
  await command(input, { out: path(out), json: true }, new WorkerPool(), terminal);
  return printed;
}

test("what is written to the input during a run is kept, and the results are those of the newer file", async () => {
  save("f.csv", CSV);
  const printed = await disturbed(runCommand, "f.csv", "f.csv", () =>
    save("f.csv", "id,atk,cd\nnew,60,1\nslash,300,2\n"),
  );
  expect(dpsIn(bookAt(path("f.csv")).sheets[0])).toEqual([60, 150]);
  expect(printed).toMatchObject([[{ dps: 60 }, { dps: 150 }]]);
});

test("recalc keeps it too", async () => {
  save("r.xlsx", xlsxOf({ S: skills(100) }));
  await run(path("r.xlsx"), { batch: "B", out: path("r.xlsx") });
  await disturbed(recalcCommand, "r.xlsx", "r.xlsx", () => save("r.xlsx", xlsxOf({ Newer: skills(7) })));
  expect(bookAt(path("r.xlsx")).sheets).toMatchObject([{ sheet: "Newer", cells: skills(7) }]);
});

test("runs that save one workbook together all keep their results", async () => {
  const sheets = { A: skills(100), B: skills(200), C: skills(300), D: skills(400) };
  save("shared.xlsx", xlsxOf(sheets));
  const out = path("shared.xlsx");
  await Promise.all(Object.keys(sheets).map((sheet) => run(out, { sheet, out })));
  expect([bookAt(out).sheets.flatMap(dpsIn), leftovers()]).toEqual([[50, 100, 150, 200], []]);
});

test.each(["copy.csv", "copy.json"])("%s is not replaced if it appears during the run", async (out) => {
  save("in.csv", CSV);
  await expect(disturbed(runCommand, "in.csv", out, () => save(out, "mine"))).rejects.toThrow(/changed by/);
  expect([readFileSync(path(out), "utf8"), leftovers()]).toEqual(["mine", []]);
});

test("a file that never rests is refused in the end, with all that was written to it", async () => {
  save("busy.csv", CSV);
  const append = () => appendFileSync(path("busy.csv"), "more,1,1\n");
  await expect(disturbed(runCommand, "busy.csv", "busy.csv", append, Infinity)).rejects.toThrow(/changed by/);
  expect(readFileSync(path("busy.csv"), "utf8")).toBe(CSV + "more,1,1\n".repeat(20));
});

test("of saves that begin from the same file, exactly one succeeds", async () => {
  save("race.txt", "old");
  const saves = await Promise.all(["a", "b", "c"].map(() => watchOutput(path("race.txt"))));
  const outcomes = await Promise.allSettled(saves.map((each, index) => each(String(index))));
  const winners = outcomes.flatMap(({ status }, index) => (status === "fulfilled" ? String(index) : []));
  expect(winners).toEqual([readFileSync(path("race.txt"), "utf8")]);
});

test("an edit is noticed even if it keeps the file's size and time", async () => {
  const write = (text) => {
    writeFileSync(path("same.txt"), text);
    utimesSync(path("same.txt"), 1e9, 1e9);
  };
  write("100");
  const replace = await watchOutput(path("same.txt"));
  write("200");
  await expect(replace("ours")).rejects.toThrow(/changed by/);
});

test("the lock of a command that was killed is taken over", async () => {
  mkdirSync(path(".left.txt.lock"));
  utimesSync(path(".left.txt.lock"), 1e9, 1e9);
  const replace = await watchOutput(path("left.txt"));
  await replace("ours");
  expect([readFileSync(path("left.txt"), "utf8"), leftovers()]).toEqual(["ours", []]);
});
