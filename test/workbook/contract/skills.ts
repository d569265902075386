import { expect } from "vitest";
import { parseArea } from "../../../src/tables/address";
import type { Area, Grid, Matrix } from "../../../src/tables/cells";
import { planWriteBack, type WriteRequest } from "../../../src/workbook/plan";
import type { Entry, Workbook } from "../../../src/workbook/workbook";
import { writeBack, type RunResults, type Written } from "../../../src/workbook/write-back";

export const SHEET = "Skills";

/** B2:D6, under an empty first row. */
export const SKILLS: Grid = {
  sheet: SHEET,
  top: 1,
  left: 1,
  cells: [
    ["id", "atk", "mult"],
    ["slash", 100, 1],
    ["smash", 120, 2.5],
    ["火球", 90, 1.8],
    ["stab", 80, 0.5],
  ],
};

export function at(address: string): Area {
  const area = parseArea(address);
  if (!area) throw new Error(`${address} is not an address`);
  return area;
}

export const REQUEST: WriteRequest = {
  sheet: SHEET,
  table: at("B2:D6"),
  headerRow: 1,
  rows: [2, 3, 4, 5],
  columns: [
    { label: "dps", numberFormat: "0.00" },
    { label: "ttk", numberFormat: "0.0" },
  ],
  earlierLabels: [],
  destination: { kind: "beside" },
};

/** Sheet row r, counted from 0, gets 100r and r, each plus `shift`. */
export function resultsFor({ rows }: WriteRequest, shift = 0): RunResults {
  return { snapshot: SKILLS, values: new Map(rows.map((row) => [row, [100 * row + shift, row + shift]])) };
}

export async function run(
  workbook: Workbook,
  changes: Partial<WriteRequest> = {},
  results: Partial<RunResults> = {},
): Promise<Written> {
  const request = { ...REQUEST, ...changes };
  return writeBack(workbook, await planWriteBack(workbook, request), { ...resultsFor(request), ...results });
}

export function enter(workbook: Workbook, address: string, entries: Matrix<Entry>, sheet = SHEET): Promise<void> {
  return workbook.write(sheet, [{ area: at(address), entries }]);
}

export function values(workbook: Workbook, address: string, sheet = SHEET): Promise<Matrix> {
  return workbook.readValues(sheet, at(address));
}

/** All that the tests could have damaged. A formula's value is left out, as a host may still be calculating it. */
export async function everything(workbook: Workbook): Promise<unknown> {
  const state: Record<string, unknown> = {};
  for (const sheet of await workbook.sheetNames()) {
    const cells = await workbook.readCells(sheet, at("A1:J10"));
    const { tables, filter } = await workbook.sheetState(sheet);
    state[sheet] = {
      tables,
      filter,
      cells: cells.map((row) => row.map(({ value, formula, numberFormat }) => [formula ?? { value }, numberFormat])),
    };
  }
  return state;
}

export async function expectRefusal(
  workbook: Workbook,
  attempt: () => Promise<unknown>,
  code: string,
  params: object = {},
): Promise<void> {
  const before = await everything(workbook);
  await expect(attempt()).rejects.toMatchObject({ phrase: { code, params } });
  expect(await everything(workbook)).toEqual(before);
}

/** The workbook, except that its first write goes through `write` instead. */
export function withFirstWrite(workbook: Workbook, write: Workbook["write"]): Workbook {
  let isFirst = true;
  const once: Workbook["write"] = (sheet, patches) => {
    if (!isFirst) return workbook.write(sheet, patches);
    isFirst = false;
    return write(sheet, patches);
  };
  return new Proxy(workbook, {
    get: (target, name) => {
      const member: unknown = Reflect.get(target, name);
      if (name === "write") return once;
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}

export function failingAfterFirstPatch(workbook: Workbook): Workbook {
  return withFirstWrite(workbook, async (sheet, patches) => {
    await workbook.write(sheet, patches.slice(0, 1));
    throw new Error("connection lost");
  });
}
