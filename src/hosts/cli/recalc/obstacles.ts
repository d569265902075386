import { parseSheetFormula } from "../../../core/formula/parse";
import { nodesOf, type Tree } from "../../../core/formula/tree";
import { UNCALCULATED } from "../../../files/book";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import { excelFunction } from "../../../runtime/functions/sheet-formula/excel-functions";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { attempt, isFailure } from "../../../core/messages/problem";
import { cellAddress, parseArea } from "../../../tables/address";
import { isCellError, type Grid } from "../../../tables/cells";
import { bottomOf, rightOf } from "../../../workbook/areas";

/** These work on references, or give another result each time, and only values reach a function here. */
const NEEDS_A_SPREADSHEET = /^(ROW|COLUMN|OFFSET|INDIRECT|CELL|SUBTOTAL|AGGREGATE|RAND\w*|NOW|TODAY)$/;
/** Excel applies these to each cell of a range, and Formula.js does not. */
const ONE_VALUE_AT_A_TIME =
  /^(IF|IFS|IFERROR|IFNA|ROUND\w*|M?ROUND|TRUNC|INT|ABS|SQRT|LN|LOG\w*|EXP|POWER|MOD|FLOOR|CEILING|TEXT|IS\w+|NOT)$/;

/** Whether a part of a formula may come to several values, as far as its references show. */
function mayBeRange(tree: Tree, own: ReadonlySet<string>): boolean {
  if (tree.kind === "binary") return mayBeRange(tree.left, own) || mayBeRange(tree.right, own);
  if (tree.kind === "call") {
    // A block of settings is two columns wide, and gives one value.
    const isColumn = (arg: Tree): boolean => arg.kind !== "reference" || parseArea(arg.address)?.columns === 1;
    return own.has(tree.name) && tree.args.some((arg) => isColumn(arg) && mayBeRange(arg, own));
  }
  return tree.kind === "array" || (tree.kind === "reference" && tree.address.includes(":"));
}

function uncalculatedIn({ sheet, cells }: Grid, address: string): Phrase | undefined {
  const area = parseArea(address);
  for (let row = area?.top ?? 0; area && row < Math.min(bottomOf(area), cells.length); row++) {
    const line = cells[row]?.slice(area.left, rightOf(area)) ?? [];
    const offset = line.findIndex((cell) => isCellError(cell) && cell.error === UNCALCULATED.error);
    if (offset >= 0) return phrase("readsUncalculated", { cell: `${sheet}!${cellAddress(row, area.left + offset)}` });
  }
  return undefined;
}

/** Why a formula must be left to a spreadsheet, lest a right result be replaced by a wrong one. */
export async function obstacleTo(
  formula: string,
  functions: readonly HostedFunction[],
  gridOf: (sheet: string | undefined) => Grid,
): Promise<Phrase | undefined> {
  const tree = attempt(() => parseSheetFormula(formula));
  if (isFailure(tree)) return phrase("formulaNotUnderstood", { part: excerpt(formula) });
  const [name] = nodesOf(tree, "name");
  if (name) return phrase("formulaNotUnderstood", { part: excerpt(name.name) });

  const own = new Set(functions.map((each) => each.name));
  for (const { name, args } of nodesOf(tree, "call").filter((call) => !own.has(call.name))) {
    const isUnlikeExcel =
      NEEDS_A_SPREADSHEET.test(name) || (ONE_VALUE_AT_A_TIME.test(name) && args.some((arg) => mayBeRange(arg, own)));
    if (isUnlikeExcel || !(await excelFunction(name, "en")))
      return phrase("formulaNotUnderstood", { part: `${name}(…)` });
  }
  for (const { sheet, address } of nodesOf(tree, "reference")) {
    const obstacle = attempt(() => uncalculatedIn(gridOf(sheet), address));
    if (obstacle) return isFailure(obstacle) ? obstacle.phrase : obstacle;
  }
  return undefined;
}
