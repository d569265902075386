import { textOf, widthOf, type Area, type Cell, type Matrix } from "../../tables/cells";
import { changeCells } from "../../workbook/change";
import type { Entry } from "../../workbook/workbook";
import { localExample, resultOf } from "../functions/example";
import { area } from "../work/sheet-parts";
import {
  cellsText,
  cellText,
  compared,
  isNear,
  mismatch,
  reasonOf,
  sameCells,
  type Check,
  type Judgement,
  type Scratch,
  type Title,
  type Words,
} from "./check";

const BAD_INPUT = { error: "#VALUE!" };
/** The inputs of a check stand to the left of this column. */
const FORMULA_COLUMN = 10;

interface Case {
  readonly part?: string;
  readonly formula: string;
  /** Of its result. */
  readonly shape: Matrix<unknown>;
  readonly judge: (seen: Matrix) => Judgement;
}

/** Enters all the formulas before waiting for any, but each by itself, so that one that is refused fails alone. */
async function calculate(scratch: Scratch, cases: readonly Case[]): Promise<Judgement[]> {
  const { t, signal } = scratch.place;
  const entered: (Case & { spill: Area; refusal?: string })[] = [];
  let top = 0;
  for (const each of cases) {
    signal.throwIfAborted();
    const spill = { top, left: FORMULA_COLUMN, rows: each.shape.length, columns: widthOf(each.shape) };
    entered.push({ ...each, spill, refusal: await scratch.enter(spill, each.formula).then(() => undefined, reasonOf) });
    top += spill.rows + 1;
  }
  const judgements: Judgement[] = [];
  for (const { part, judge, spill, refusal } of entered) {
    if (refusal) judgements.push({ part, verdict: "failed", detail: t("stopped", { reason: refusal }) });
    else judgements.push({ part, ...judge(await scratch.answer(spill)) });
  }
  return judgements;
}

type Expectation = readonly [part: Title, formula: string, expected: Matrix];

function exactly([part, formula, expected]: Expectation, t: Words): Case {
  return { part: t(part), formula, shape: expected, judge: (seen) => compared(expected, seen, t) };
}

function checkOf(inputs: Record<string, Matrix<Entry>>, expectations: readonly Expectation[]): Check {
  return async (scratch) => {
    for (const [address, entries] of Object.entries(inputs)) await scratch.put(area(address), entries);
    return calculate(
      scratch,
      expectations.map((expectation) => exactly(expectation, scratch.place.t)),
    );
  };
}

export const bareNames: Check = async (scratch) => [await scratch.expect(area("A1"), "=EHP(1000,500)", [[1500]])];

// prettier-ignore
export const settings = checkOf({ A1: [["k", 100], ["pen", 10]] }, [
  ["noSettings", "=TTK(10000,500,300)", [[26]]],
  ["oneSetting", '=EHP(1000,60,"k=100")', [[1600]]],
  ["manySettings", '=EHP(1000,60,"k",100,"dodge",0.5,"pen",10,"dmg_taken",0.25)', [[2400]]],
  ["mixedSettings", '=EHP(1000,60,"dodge=50%",A1:B2,{"dmg_taken",0.25},"pen_pct",0.2)', [[2240]]],
  ["omittedOptionals", '=DPS(100,1,1,,,1000,"k",3000)', [[75]]],
  ["earlySettings", '=DPS(100,1,1,"flat",50)', [[150]]],
]);

// prettier-ignore
export const ranges = checkOf({ A1: [[100], [200]], C1: [[1000, 3000]] }, [
  ["columnRange", "=EHP(A1:A2,500)", [[150], [300]]],
  ["gridRange", "=EHP(A1:A2,C1:D1)", [[200, 400], [400, 800]]],
  ["settingRange", '=EHP(1000,100,"k",A1:A2)', [[2000], [1500]]],
]);

export const errors = checkOf({ A1: [[1000], [{ formula: "=1/0" }], [3000]] }, [
  ["loneError", "=TTK(1000,0)", [[{ error: "#N/A" }]]],
  ["elementError", '=EHP({1000;"lots";3000},0)', [[1000], [BAD_INPUT], [3000]]],
  ["inputError", "=EHP(A1:A3,0)", [[1000], [BAD_INPUT], [3000]]],
]);

/**
 * A blank hit rate is 100% and a 0 is none, so the DPS shows which arrived. Where Critsheet expects blanks as 0 it gives
 * an error instead. Only a DPS of 0 is wrong: a blank that arrived as 0 and was believed.
 */
function blankHitRate(part: Title, formula: string, rest: Matrix, t: Words): Case {
  const [asBlank, asZero] = [100, BAD_INPUT].map((first): Matrix => [[first], ...rest]) as [Matrix, Matrix];
  const judge = (seen: Matrix): Judgement => {
    if (sameCells(asBlank, seen)) return { verdict: "observed", detail: t("arrivesBlank") };
    if (sameCells(asZero, seen)) return { verdict: "observed", detail: t("arrivesAsZero") };
    return mismatch(`${cellsText(asBlank, t)} / ${cellsText(asZero, t)}`, cellsText(seen, t), t);
  };
  return { part: t(part), formula, shape: asBlank, judge };
}

export const blanks: Check = async (scratch) => {
  const { t } = scratch.place;
  const table = [
    ["id", "atk", "interval", "hit_rate"],
    ["blank", 100, 1, null],
    ["sure", 50, 1, 1],
  ];
  await scratch.put(area("A1"), table);
  await scratch.enter(area("F1"), '=""');
  return calculate(scratch, [
    blankHitRate("blankNumber", '=DPS(100,1,1,0,1.5,0,"hit_rate",D2)', [], t),
    blankHitRate("blankInTable", '=SIM.TABLE(A1:D3,"columns","dps","header",FALSE)', [[50]], t),
    exactly(["blankText", '=EHP(1000,500,"formula",D2)', [[1500]]], t),
    exactly(["blankSwitch", '=DMG.DIST(100,0,"header",D2)', [[100, 1]]], t),
    exactly(["blankFormula", '=DPS(100,1,1,0,1.5,0,"hit_rate",F1)', [[100]]], t),
  ]);
};

/** Without the column, the corner is shown instead: it holds the error, if there is one. */
function firstUnder(column: string | undefined, [header = [], first = []]: Matrix): Cell | undefined {
  const position = header.findIndex((cell) => textOf(cell) === column);
  return position < 0 ? header[0] : first[position];
}

export const examples: Check = async (scratch) => {
  const { t, registry, signal } = scratch.place;
  const cases: Case[] = [];
  for (const declaration of registry.functions) {
    signal.throwIfAborted();
    const { formula, gives, column, within } = declaration.example;
    const judge = (cells: Matrix): Judgement => {
      const seen = firstUnder(column, cells);
      const expected = cellText(gives, t) + (within ? ` ± ${within}` : "");
      return isNear(gives, seen, within) ? { verdict: "passed" } : mismatch(expected, cellText(seen, t), t);
    };
    cases.push({
      part: declaration.name,
      formula,
      judge,
      shape: await resultOf(localExample(declaration, "en", registry), scratch.place),
    });
  }
  return calculate(scratch, cases);
};

/** Each would become a date, a number or a formula, or lose a character, if it were read as typed. */
const TEXTS = ["1-2", "007", "5%", "=1+1", "-x", "@x", "'quoted", "TRUE", "#N/A", "暴击"];

export const textStaysText: Check = async (scratch) => {
  const row = { ...area("A1"), columns: TEXTS.length };
  await scratch.put(row, [TEXTS]);
  return [compared([TEXTS], await scratch.read(row), scratch.place.t)];
};

/** Were a spilled cell taken for a value, Undo would write it back as one, and so block the spill. */
export const besideSpill: Check = async (scratch) => {
  const { workbook, t } = scratch.place;
  const spilt = await scratch.expect(area("A1:A2"), "=EHP({100;200},0)", [[100], [200]]);
  if (spilt.verdict !== "passed") return [spilt];
  const beside = [0, 1].map((row) => ({ row, column: 1, entry: row + 1 }));
  await changeCells(workbook, scratch.sheet, beside);
  const [, [second] = []] = await workbook.readCells(scratch.sheet, area("A1:A2"));
  const seen = [...(await scratch.answer(area("A1:B2"))), [second?.spilled ? "spill" : "value"]];
  return [compared([[100, 1], [200, 2], ["spill"]], seen, t)];
};
