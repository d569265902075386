/**
 * Keeps the steps that have moved cells and sheets, for saving to take the file through them. Univer rewrites formulas
 * and names after such a step, but loses rows from a range that they are dragged within, shifts what a sorted formula
 * reads on other sheets, and knows no tables. So they are then set to what the file's will be.
 */
import { SetRangeValuesMutation, SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { CommandType, ICommandService, IConfigService, ObjectMatrix } from "@univerjs/presets";
import type { ICellData, IMutationInfo, Injector } from "@univerjs/presets";
import { followFormula, followNames } from "../../../files/reshape/references";
import { followCell, isSameName, type Place, type Step } from "../../../files/reshape/steps";
import { followTables } from "../../../files/reshape/tables";
import { cellDataOf } from "./cell-data";
import { followingFilters } from "./filter-history";
import type { Names } from "./names";
import { UniverSheet } from "./sheet";
import { stepsOf } from "./steps";
import type { UniverWorkbook } from "./workbook";

interface PlacedFormula extends Place {
  readonly text: string;
}

/** What refers to cells. */
interface References extends Names {
  readonly formulas: readonly PlacedFormula[];
}

/** Carries its work with it, so that the grid's own Undo and Redo run it. */
const RUN = "sheet.mutation.critsheet-reshaping";

function follow(before: References, step: Step): References {
  const { tables, changes } = followTables(before.tables, step);
  const edit = { step, changes };
  const moved = (formula: PlacedFormula): PlacedFormula[] => {
    const place = step.kind === "copy" ? { ...formula, sheet: step.name } : followCell(formula, step);
    return place ? [{ ...place, text: followFormula(formula.text, formula, edit) }] : [];
  };
  const formulas =
    step.kind === "copy"
      ? before.formulas.filter(({ sheet }) => isSameName(sheet, step.sheet)).flatMap(moved)
      : before.formulas.flatMap(moved);
  return { tables, formulas, names: followNames(before.names, edit) };
}

function referencesIn(workbook: UniverWorkbook): References {
  const formulas = workbook.facade
    .getSheets()
    .flatMap((sheet) => new UniverSheet(sheet).allFormulas().map((each) => ({ ...each, sheet: sheet.getSheetName() })));
  return { ...workbook.names.get(), formulas };
}

/** The cells of a sheet that are not yet as they should be: formulas, and the headers of a table's new columns. */
function correctionsOf(
  sheet: UniverSheet,
  before: Names,
  after: References,
): [made: ObjectMatrix<ICellData>, was: ObjectMatrix<ICellData>] {
  const [made, was] = [new ObjectMatrix<ICellData>(), new ObjectMatrix<ICellData>()];
  const name = sheet.facade.getSheetName();
  for (const { row, column, text } of after.formulas.filter((formula) => formula.sheet === name)) {
    const { formula } = sheet.cell(row, column);
    if (formula === undefined || formula === text) continue;
    made.setValue(row, column, { f: text, si: null });
    was.setValue(row, column, { f: formula, si: null });
  }
  for (const { area, columns, hasHeader, ...table } of after.tables.filter((each) => each.sheet === name)) {
    const known = before.tables.find((each) => each.name === table.name)?.columns ?? columns;
    columns.forEach((label, offset) => {
      if (!hasHeader || known.includes(label) || sheet.value(area.top, area.left + offset) !== null) return;
      made.setValue(area.top, area.left + offset, cellDataOf(label));
      was.setValue(area.top, area.left + offset, cellDataOf(null));
    });
  }
  return [made, was];
}

export function recordSteps(injector: Injector, shown: () => UniverWorkbook | undefined): void {
  const commands = injector.get(ICommandService);
  const mutation = (run: () => void): IMutationInfo[] => [{ id: RUN, params: { run } }];

  /** Gives what takes the corrections back. */
  const correct = (workbook: UniverWorkbook, before: Names, after: References): (() => void)[] => {
    const undos = [workbook.names.set(after)];
    for (const sheet of workbook.facade.getSheets().map((each) => new UniverSheet(each))) {
      const [made, was] = correctionsOf(sheet, before, after);
      const write = (cells: ObjectMatrix<ICellData>): void =>
        void commands.syncExecuteCommand(SetRangeValuesMutation.id, { ...sheet.ids, cellValue: cells.getMatrix() });
      if (made.getSizeOf() === 0) continue;
      write(made);
      undos.push(() => write(was));
    }
    return undos;
  };

  commands.registerCommand({
    id: RUN,
    type: CommandType.MUTATION,
    handler: (_, params?: { run: () => void }) => (params?.run(), true),
  });
  injector.get(SheetInterceptorService).interceptCommand({
    // After all of Univer's own changes, and undone before them.
    priority: -Infinity,
    getMutations: (command) => {
      const workbook = shown();
      const steps = workbook ? stepsOf(command, workbook.facade.getWorkbook()) : [];
      if (!workbook || steps.length === 0) return { redos: [], undos: [] };
      const before = referencesIn(workbook);
      const after = steps.reduce(follow, before);
      const followFilters = followingFilters(injector, steps);
      let undos: (() => void)[] = [];
      const redo = (): void => {
        workbook.steps = [...workbook.steps, ...steps];
        undos = correct(workbook, before, after);
        followFilters();
        workbook.reshaped.notify(steps, false);
      };
      const undo = (): void => {
        workbook.steps = workbook.steps.filter((step) => !steps.includes(step));
        for (const each of undos) each();
        workbook.reshaped.notify(steps, true);
      };
      return { redos: mutation(redo), preUndos: mutation(undo), undos: [] };
    },
  });
  injector.get(SheetInterceptorService).interceptBeforeCommand({
    performCheck: (command) => {
      const workbook = shown();
      return Promise.resolve(!workbook || stepsOf(command, workbook.facade.getWorkbook()).every(workbook.allows));
    },
  });
  // Univer would fill the copy of a large sheet only bit by bit, and could not undo the deletion of one.
  const largeSheetOperation = { largeSheetCellCountThreshold: Infinity };
  injector.get(IConfigService).setConfig("sheets.config", { largeSheetOperation }, { merge: true });
}
