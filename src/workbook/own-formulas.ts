import { badInput } from "./problems";
import { cellAddress } from "../tables/address";
import { isCellError } from "../tables/cells";
import { bands } from "./areas";
import { changeCells, type CellChange, type Undo } from "./change";
import { callsIn, withoutAddInPrefix } from "./formula-code";
import { requireWritableSheet } from "./guards";
import { requireReadable } from "./read-rows";
import { isOccupied, readAround, type Position } from "./stored-cells";
import type { StoredCell, Workbook } from "./workbook";

const CELLS_AT_ONCE = 200_000;
/** What a cell shows while it has no result that is worth keeping. */
const NO_RESULT = /^#(NAME\?|BUSY!|GETTING_DATA|UNCALCULATED)$/;

type PlacedCell = Position & StoredCell;

/** A sheet's formulas that call Critsheet, and the cells that any formula spills into. */
export interface OwnFormulas {
  readonly sheet: string;
  readonly formulas: readonly (PlacedCell & { readonly formula: string })[];
  readonly spilled: readonly PlacedCell[];
}

/** Visits each cell of a sheet that holds a formula, or a part of its spill. */
export async function forEachFormulaCell(
  workbook: Workbook,
  sheet: string,
  visit: (cell: PlacedCell) => void,
): Promise<void> {
  const { used } = await workbook.sheetState(sheet);
  if (used) requireReadable(sheet, used);
  for (const band of used ? bands(used, CELLS_AT_ONCE) : []) {
    (await workbook.readCells(sheet, band)).forEach((line, down) =>
      line.forEach((cell, across) => {
        if (cell.formula !== undefined || cell.spilled)
          visit({ ...cell, row: band.top + down, column: band.left + across });
      }),
    );
  }
}

async function ownFormulasOn(workbook: Workbook, sheet: string, names: ReadonlySet<string>): Promise<OwnFormulas> {
  const found = { sheet, formulas: [] as OwnFormulas["formulas"][number][], spilled: [] as PlacedCell[] };
  await forEachFormulaCell(workbook, sheet, (cell) => {
    const formula = withoutAddInPrefix(cell.formula ?? "");
    if (cell.spilled) found.spilled.push(cell);
    else if (callsIn(formula).some((name) => names.has(name))) found.formulas.push({ ...cell, formula });
  });
  return found;
}

/** The sheets that have formulas calling any of `names`. */
export async function findOwnFormulas(workbook: Workbook, names: ReadonlySet<string>): Promise<OwnFormulas[]> {
  const found: OwnFormulas[] = [];
  for (const sheet of await workbook.sheetNames()) found.push(await ownFormulasOn(workbook, sheet, names));
  return found.filter(({ formulas }) => formulas.length > 0);
}

function errorIn({ value }: StoredCell): string {
  return isCellError(value) ? value.error : "";
}

/** Only the formulas that show #NAME?. */
export function unboundAmong(found: readonly OwnFormulas[]): OwnFormulas[] {
  return found
    .map((each) => ({ ...each, formulas: each.formulas.filter((cell) => errorIn(cell) === "#NAME?") }))
    .filter(({ formulas }) => formulas.length > 0);
}

/** Makes the changes of every sheet, or of none. */
async function changeSheets(
  workbook: Workbook,
  found: readonly OwnFormulas[],
  changeSheet: (on: OwnFormulas, change: (changes: readonly CellChange[]) => Promise<void>) => Promise<void>,
): Promise<Undo> {
  for (const { sheet } of found) await requireWritableSheet(workbook, sheet);
  const undos: Undo[] = [];
  const undoAll = async (): Promise<void> => {
    for (let undo = undos.at(-1); undo; undo = undos.at(-1)) await undo().then(() => undos.pop());
  };
  try {
    for (const on of found) {
      await changeSheet(on, async (changes) => void undos.push(await changeCells(workbook, on.sheet, changes)));
    }
  } catch (thrown) {
    await undoAll();
    throw thrown;
  }
  return undoAll;
}

/** Excel binds a formula to the add-in only when it is entered, so recalculating does not mend a #NAME?. */
export function reenterFormulas(workbook: Workbook, found: readonly OwnFormulas[]): Promise<Undo> {
  return changeSheets(workbook, found, ({ formulas }, change) =>
    change(formulas.map(({ row, column, formula }) => ({ row, column, entry: { formula } }))),
  );
}

/** Replaces the formulas, and what they spill, by their values. */
export async function freezeFormulas(workbook: Workbook, found: readonly OwnFormulas[]): Promise<Undo> {
  for (const { sheet, formulas } of found) {
    const pending = formulas.find((cell) => NO_RESULT.test(errorIn(cell)));
    const cell = pending && `${sheet}!${cellAddress(pending.row, pending.column)}`;
    if (cell) throw badInput("formulaHasNoResult", { cell, error: errorIn(pending) });
  }
  const asValue = ({ row, column, value }: PlacedCell): CellChange => ({ row, column, entry: value });
  return changeSheets(workbook, found, async ({ sheet, formulas, spilled }, change) => {
    await change(formulas.map(asValue));
    // A spilled cell does not say whose it is. Those that have now gone were these formulas'.
    const now = await readAround(workbook, sheet, spilled);
    await change(spilled.filter((cell) => !now(cell).spilled && !isOccupied(now(cell))).map(asValue));
  });
}
