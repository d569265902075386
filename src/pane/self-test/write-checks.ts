import { area } from "../work/sheet-parts";
import { changeCells } from "../../workbook/change";
import type { Check } from "./check";
import { compared } from "./compare";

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
