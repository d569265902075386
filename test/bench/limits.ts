import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { word } from "../../src/core/messages/phrase";
import { failureOf } from "../../src/core/messages/problem";
import { hostedFunctions } from "../../src/families/catalog";
import { checkCellCount } from "../../src/files/count-cells";
import { FILE_LIMITS } from "../../src/files/limits";
import { readBook } from "../../src/files/read";
import { readShowable } from "../../src/hosts/playground/read";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { buildXlsx, rowsXml } from "../support/xlsx";
import { cpuTimed, under, type Benchmark } from "./harness";

const functions = hostedFunctions(new WorkerPool());
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));
const column = (count: number) => times(count, (index) => [index + 1]);
const row = (count: number) => [times(count, (index) => index + 1)];
const table = (header: string, count: number, make) => [header.split(" "), ...times(count, make)];

/** Each of these makes its input, and gives the work that is timed. That gives the message of its refusal. */
function call(name: string, ...given) {
  const args = given.map((each) => (Array.isArray(each) ? each : [[each]]));
  return async () => {
    const cells = (await functions.find((each) => each.name === name).call({ args, language: "en" })).flat();
    return cells.find((cell) => typeof cell === "object")?.message;
  };
}

function refusalOf(reading: Promise<unknown>) {
  return reading.catch((thrown) => word(failureOf(thrown).phrase, "en"));
}

/** As the command reads it. */
function file(name: string, content: string | Uint8Array) {
  const bytes = Buffer.from(content);
  return () => refusalOf(checkCellCount(bytes, name).then(() => readBook(bytes, name)));
}

/** Several are a folder. */
function inPlayground(name: string, content: string | Uint8Array, count = 1) {
  const sources = times(count, (at) => ({ path: `${at}${name}`, bytes: Buffer.from(content) }));
  return () => refusalOf(readShowable({ name, sources, isFolder: count > 1 }));
}

const chain = times(34, (index) => `x${index}=x${index + 1}+1`).join(";");
const skills = (count: number) => table("id atk cd", count, (index) => [index, 100, 1]);
const units = (count: number, hp = 100) => table("id hp atk skills", count, (index) => [`u${index}`, hp, 1, "hit"]);
const HIT = table("id mult", 1, () => ["hit", 1]);
const items = (count: number) => table("id weight", count, (index) => [`i${index}`, 1]);
const story = (effects = "") => [
  ["node", "choice", "goto", "effects", "ending"],
  ["a", "on", "b", effects, ""],
  ["b", "", "", "", "end"],
];
const sheetOf = (rows: string) => buildXlsx({ sheets: [{ name: "Sheet", rows }] });
/** Of 100 columns. Numbers that differ pack about as well as a real table's. */
const figures = (rows: number) => times(rows, (row) => times(100, (at) => (row * 7919 + at * at * 104_729) % 997));
const textOf = (rows: number) => figures(rows).join("\n");
function denseBook(sheets: number, rows: number) {
  const xml = rowsXml(figures(rows));
  return buildXlsx({ sheets: times(sheets, (at) => ({ name: `Sheet${at}`, rows: xml })) });
}
const DOT = "dot_mult=1; dot_duration=100; fight_length=40000";

/** By page of the manual: what is just past a limit, words of its refusal, and the input. */
const PAST_LIMITS: Record<string, [string, string, () => () => unknown][]> = {
  settings: [
    ["cells in a spill", "1048576", () => call("DMG", column(1025), row(1024))],
    ["simulated cells in a spill", "200000", () => call("SIMDPS", column(1001), row(200), 1)],
    ["a long formula", "4096", () => call("DMG", "1+".repeat(2048) + "1", 0)],
    ["brackets", "64", () => call("DMG", `${"(".repeat(65)}1${")".repeat(65)}`, 0)],
    ["a chain of formulas", "32", () => call("DMG", "x0+1", 0, `${chain};x34=1`)],
    ["dice", "100", () => call("DMG.AVG", "101d6", 0)],
    ["totals of dice", "20000", () => call("DMG.AVG", "d20001", 0)],
    ["combinations of dice", "50000", () => call("SIMDPS", "d224", "d224", 1)],
  ],
  tables: [
    ["rows", "200000", () => call("SIM.TABLE", skills(200_000))],
    ["columns", "2000", () => call("SIM.TABLE", [["id", "atk", ...times(1999, (at) => `c${at}`)], ...row(2001)])],
    ["cases of a sweep", "200000", () => call("SIM.SWEEP", skills(2001), "atk", row(100))],
  ],
  files: [
    ["bytes", "200", () => file("a.csv", new Uint8Array(FILE_LIMITS.bytes + 1))],
    ["rows of a text file", "1048576", () => file("a.csv", "id,100,1.5\n".repeat(1_048_577))],
    ["columns of a text file", "16384", () => file("a.csv", `${"1,".repeat(16_384)}1\n`.repeat(300))],
    ["cells of a text file", "20000000", () => file("a.csv", `${"1,".repeat(99)}1\n`.repeat(200_001))],
    [
      "cells of a workbook, mostly blank",
      "20000000",
      () => file("a.xlsx", sheetOf(times(1221, (at) => `<row><c r="XFD${at + 1}"><v>1</v></c></row>`).join(""))),
    ],
  ],
  "a dense workbook": [["cells", "20000000", () => file("a.xlsx", denseBook(20, 10_001))]],
  playground: [
    ["cells of a text file", "3000000", () => inPlayground("a.csv", textOf(30_001))],
    ["cells of a workbook", "3000000", () => inPlayground("a.xlsx", denseBook(1, 30_001))],
    ["cells of a folder", "3000000", () => inPlayground("a.csv", textOf(301), 100)],
  ],
  simulation: [
    ["runs", "10000000", () => call("SIMDPS", 100, 1, 1, "runs=10000001")],
    ["hits a cast", "10000", () => call("SIMDPS", 100, 1, 1, "hits=10001")],
    ["hits in a fight", "10000000", () => call("SIMDPS", 100, 1, 1, "fight_length=10000001")],
    ["hits in all", "runs", () => call("SIMDPS", 100, 1, 1, 0.5, "fight_length=1000001; luck=prd")],
    [
      "casts of a kill",
      "outlives",
      () => call("SIMTTK", 1e9, 1, 1, 1, "dot_mult=1e-7; dot_duration=9; dot_reapply=stack; spread=1%"),
    ],
    ["casts of a kill by hp_left", "outlives", () => call("SIMTTK", 1000, 0, 1, 1, "flat=hp_left/10; spread=1%")],
    [
      "waiting for a rare crit",
      "runs",
      () => call("SIMTTK", 1000, 100, 1, 1, 4e-5, 2, 100, "formula=subtract; crit_flat=9999; luck=prd"),
    ],
    ["damage", "limit", () => call("SIMDPS", 1.1e140, 1, 1)],
    ["precision", "precision", () => call("SIMDPS", 100, 1, 1, 0.5, "precision=0.001%")],
  ],
  damage: [
    ["DPS under luck", "SIMDPS", () => call("DPS", 100, 1, 1, 0.2, "luck=p+0*crits; pity=none; fight_length=40000")],
    ["DPS with stacks", "SIMDPS", () => call("DPS", 100, 1, 0.13, `${DOT}; dot_reapply=stack; dot_chance=0.5%`)],
    [
      "DPS with an extended DoT",
      "SIMDPS",
      () => call("DPS", 100, 1, 0.13, `${DOT}; dot_reapply=extend; dot_chance=0.13%`),
    ],
    ["totals under luck", "SIMTTK", () => call("TTK.HITS", 30_000, 100, 0, "crit_rate=20%; luck=dynamic; flat=d20")],
    ["hits of a certain kill", "SIMTTK", () => call("TTK.HITS", 2.1e6, 1, 0, "interval=1; dot_mult=1; dot_duration=9")],
    ["rows of a table", "100000", () => call("TTK.DIST", 100, 100, 0, "hit_rate=0.02%")],
  ],
  luck: [
    ["attacks", "100000", () => call("DYNCRIT.SEQ", 0.2, 100_001)],
    ["pity", "1000000", () => call("DYNCRIT.RATE", 0.2, 100, "pity=1000001")],
    ["even", "0.01", () => call("DYNCRIT.RATE", 0.00009, 100, "luck=even")],
    ["steps of a free formula", "steps", () => call("DYNCRIT.RATE", 0.2, 100_000, "luck=p+0*crits; pity=none")],
    ["steps with a guarantee", "steps", () => call("DYNCRIT.RATE", 0.2, 100_000, "luck=p+0*crits; pity=30")],
    ["runs times attacks", "runs", () => call("DYNCRIT.RATE", 0.2, 100_000, "luck=step; runs=100001")],
    ["copies", "1000", () => call("PITY.DIST", 0.01, 90, "copies=1001")],
    ["tries", "2000000", () => call("PITY.DIST", 0.00001, "none")],
  ],
  fights: [
    ["rows", "5000", () => call("FIGHT", units(5001), HIT)],
    ["units", "1000", () => call("FIGHT", units(1001), HIT)],
    ["contestants", "200", () => call("FIGHT.MATRIX", units(201), HIT)],
    ["runs", "1000000", () => call("FIGHT", units(2), HIT, "runs=1000001")],
    ["steps of one fight", "too many events", () => call("FIGHT", units(2, 1e9), HIT, "fight_length=1e8")],
  ],
  "drafts and stories": [
    ["items", "10000", () => call("DRAFT.ODDS", items(10_001))],
    ["offer", "20", () => call("DRAFT.ODDS", items(50), "offer=21")],
    ["picks", "1000", () => call("DRAFT.SIM", items(50), "picks=1001")],
    ["paths", "1000000", () => call("STORY.SIM", story(), "runs=1000001")],
    ["variables", "2000", () => call("STORY.SIM", story(times(2001, (at) => `v${at}=1`).join(";")))],
  ],
};

setFlagsFromString("--expose-gc");
/** That of making the input, which would otherwise be timed. */
const collectGarbage = runInNewContext("gc");

async function refusals(page: string) {
  const each = {};
  for (const [what, words, prepare] of PAST_LIMITS[page]) {
    const work = prepare();
    let message;
    collectGarbage();
    each[what] = (await cpuTimed(async () => (message = await work()))).ms;
    if (!String(message).replaceAll(",", "").includes(words)) throw new Error(`${what} gave: ${message}`);
  }
  return { ms: Math.max(...Object.values<number>(each)), ...each };
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "limits",
    about: "processor time until input just past a limit is refused; the slowest of each page of the manual",
    cases: Object.fromEntries(Object.keys(PAST_LIMITS).map((page) => [page, () => refusals(page)])),
    verdicts: (pages) =>
      Object.entries(pages).map(([page, { ms, ...each }]) => {
        const slowest = Object.keys(each).find((what) => each[what] === ms);
        return under(`${page}, of ${Object.keys(each).length} limits (${slowest})`, ms, 1000);
      }),
  },
];
