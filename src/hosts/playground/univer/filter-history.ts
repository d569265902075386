/**
 * Univer filters again in the midst of an edit, so hiding rows that were just inserted, and its Undo leaves other rows
 * hidden in their place. Nor does it take a filter to another sheet. So each is noted, and set to what it should be.
 */
import {
  RemoveSheetsFilterMutation,
  SetSheetsFilterCriteriaMutation,
  SetSheetsFilterRangeMutation,
  SheetsFilterService,
  type FilterModel,
  type IFilterColumn,
} from "@univerjs/preset-sheets-filter";
import { CommandType, ICommandService, IUndoRedoService, IUniverInstanceService } from "@univerjs/presets";
import {
  RedoCommand,
  UndoCommand,
  UniverInstanceType,
  type Injector,
  type Nullable,
  type Workbook,
} from "@univerjs/presets";
import { changesSheet, destinationOf, followRange, movesWholeLines, wholeLines } from "../../../files/reshape/steps";
import type { Drag, Move, Shift, Step } from "../../../files/reshape/steps";
import type { Area } from "../../../tables/cells";
import { contains, overlaps } from "../../../workbook/areas";
import { areaOf, rangeOf } from "../../calculation/univer/ranges";
import { telling } from "./history";

interface FilterState {
  readonly area: Area;
  readonly columns: readonly IFilterColumn[];
  /** Univer makes a new set for each change, so this one need not be copied. */
  readonly hidden: Set<number>;
}

/** By the sheet's id. */
type Filters = ReadonlyMap<string, FilterState | undefined>;

function shownIn(injector: Injector): Workbook | undefined {
  return (
    injector.get(IUniverInstanceService).getCurrentUnitOfType<Workbook>(UniverInstanceType.UNIVER_SHEET) ?? undefined
  );
}

function filtersIn(injector: Injector): Filters {
  const [workbook, service] = [shownIn(injector), injector.get(SheetsFilterService)];
  const stateOf = (id: string): FilterState | undefined => {
    const model = workbook && service.getFilterModel(workbook.getUnitId(), id);
    if (!model) return undefined;
    const columns = model.getAllFilterColumns().map(([colId, column]) => ({ ...column.serialize(), colId }));
    return { area: areaOf(model.getRange()), columns, hidden: model.filteredOutRows };
  };
  return new Map(workbook?.getSheetOrders().map((id) => [id, stateOf(id)]));
}

function isSame(one: FilterState | undefined, other: FilterState | undefined): boolean {
  const shapeOf = (state: FilterState | undefined): string => JSON.stringify([state?.area, state?.columns]);
  return one?.hidden === other?.hidden && shapeOf(one) === shapeOf(other);
}

function setFilters(injector: Injector, wanted: Filters): void {
  const [workbook, now] = [shownIn(injector), filtersIn(injector)];
  const changed = [...wanted].filter(([id, state]) => now.has(id) && !isSame(now.get(id), state));
  if (!workbook || changed.length === 0) return;
  const unitId = workbook.getUnitId();
  const run = ({ id }: { id: string }, subUnitId: string, params = {}): unknown =>
    injector.get(ICommandService).syncExecuteCommand(id, { unitId, subUnitId, ...params });
  const modelOf = (id: string): Nullable<FilterModel> => injector.get(SheetsFilterService).getFilterModel(unitId, id);
  for (const [id, state] of changed) {
    run(RemoveSheetsFilterMutation, id);
    if (!state) continue;
    run(SetSheetsFilterRangeMutation, id, { range: rangeOf(state.area) });
    for (const criteria of state.columns) run(SetSheetsFilterCriteriaMutation, id, { col: criteria.colId, criteria });
    const model = modelOf(id);
    if (model) model.filteredOutRows = state.hidden;
  }
  // Has the rows drawn again. Univer also watches only the filter whose range was set last.
  const active = workbook.getActiveSheet().getSheetId();
  const range = modelOf(active)?.getRange();
  if (range) run(SetSheetsFilterRangeMutation, active, { range });
}

/** Makes every Undo and Redo end with the filters as they then were. */
export function keepFiltersInHistory(injector: Injector): void {
  const [commands, history] = [injector.get(ICommandService), injector.get(IUndoRedoService)];
  /** Each workbook's filters before the first change that is not yet in its history. */
  const noted = new WeakMap<Workbook, Filters>();
  const take = (): Filters | undefined => {
    const workbook = shownIn(injector);
    const filters = workbook && noted.get(workbook);
    if (workbook) noted.delete(workbook);
    return filters;
  };
  commands.beforeCommandExecuted(({ id, type }) => {
    const workbook = type === CommandType.MUTATION && id.startsWith("sheet.") ? shownIn(injector) : undefined;
    if (workbook && !noted.has(workbook)) noted.set(workbook, filtersIn(injector));
  });
  commands.onCommandExecuted(({ id }) => void ((id === UndoCommand.id || id === RedoCommand.id) && take()));
  const push = history.pushUndoRedo.bind(history);
  const pushWithFilters: typeof push = (item) => {
    // The cell editor keeps its own history here too.
    const before = item.unitID === shownIn(injector)?.getUnitId() ? take() : undefined;
    const after = before && filtersIn(injector);
    if (!before || !after || ![...before.values(), ...after.values()].some(Boolean)) return push(item);
    push({
      ...item,
      undoMutations: [...item.undoMutations, telling(() => setFilters(injector, before))],
      redoMutations: [...item.redoMutations, telling(() => setFilters(injector, after))],
    });
  };
  // The service stands behind a proxy that remembers each method once read, so an assignment would not be seen.
  Object.defineProperty(history, "pushUndoRedo", { value: pushWithFilters });
}

/** The filter that Univer has left, with the rows that `before` had. Its columns it follows well. */
function afterLines(before: FilterState, now: FilterState, steps: readonly (Shift | Drag)[]): FilterState {
  const ofRows = steps.filter(({ axis }) => axis === "rows");
  const followed = (top: number, rows: number): Area | undefined =>
    ofRows.reduce<Area | undefined>(
      (area, step) => area && followRange({ sheet: step.sheet, area }, step)?.area,
      wholeLines("rows", top, rows),
    );
  const { top, rows } = followed(before.area.top, before.area.rows) ?? now.area;
  // Deleting a column takes its criterion away.
  if (now.columns.length < before.columns.length) return { ...now, area: { ...now.area, top, rows } };
  const hidden = [...before.hidden].flatMap((row) => followed(row, 1)?.top ?? []);
  return {
    ...now,
    area: { ...now.area, top, rows },
    hidden: new Set(hidden.filter((row) => row > top && row < top + rows)),
  };
}

function afterMove(before: Filters, step: Move, source: string, target: string): Filters {
  const [own, theirs] = [before.get(source), changesSheet(step) ? before.get(target) : undefined];
  const after = new Map(changesSheet(step) ? before : []);
  if (!own || !contains(step.area, own.area)) return after;
  const [down, across] = [step.to.row - step.area.top, step.to.column - step.area.left];
  const moved = {
    area: { ...own.area, top: own.area.top + down, left: own.area.left + across },
    columns: own.columns.map((each) => ({ ...each, colId: each.colId + across })),
    hidden: new Set([...own.hidden].map((row) => row + down)),
  };
  // A sheet has only one.
  const stays = theirs && !overlaps(theirs.area, destinationOf(step));
  return after.set(source, undefined).set(target, stays ? theirs : moved);
}

/** Before the steps of one edit are taken. What it gives, called after them, puts the filters right. */
export function followingFilters(injector: Injector, steps: readonly Step[]): () => void {
  const idOf = (sheet: string): string => shownIn(injector)?.getSheetBySheetName(sheet)?.getSheetId() ?? "";
  const [before, [step]] = [filtersIn(injector), steps];
  const source = idOf(step?.sheet ?? "");
  const lines = steps.flatMap((each) => ("axis" in each && movesWholeLines(each, each.axis) ? each : []));
  return () => {
    if (step?.kind === "move") return setFilters(injector, afterMove(before, step, source, idOf(step.to.sheet)));
    const [was, now] = [before.get(source), filtersIn(injector).get(source)];
    if (was && now && lines.length > 0) setFilters(injector, new Map([[source, afterLines(was, now, lines)]]));
  };
}
