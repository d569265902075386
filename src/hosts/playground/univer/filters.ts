/** A file's filter as Univer's, and back. */
import {
  SetSheetsFilterCriteriaMutation,
  SetSheetsFilterRangeMutation,
  SheetsFilterService,
} from "@univerjs/preset-sheets-filter";
import type { FilterModel, IAutoFilter, ICustomFilters, IFilterColumn } from "@univerjs/preset-sheets-filter";
import { BooleanNumber, ICommandService, type Nullable } from "@univerjs/presets";
import type { Sheet } from "../../../files/book";
import type { Criterion, Filter } from "../../../files/layout";
import type { Area } from "../../../tables/cells";
import { covers, intersection } from "../../../workbook/areas";
import { areaOf, rangeOf } from "../../calculation/univer/ranges";
import type { UniverSheet } from "./sheet";

const EQUAL = "equal";

function columnOf(colId: number, criterion: Criterion): IFilterColumn {
  if ("values" in criterion)
    return { colId, filters: { filters: [...criterion.values], blank: criterion.blank || undefined } };
  const customFilters = criterion.conditions.map(({ operator, value }) => ({
    val: value,
    // Univer's "equal" is for numbers.
    operator: operator === EQUAL && Number.isNaN(Number(value)) ? undefined : operator,
  })) as ICustomFilters["customFilters"];
  return { colId, customFilters: { customFilters, and: criterion.all ? BooleanNumber.TRUE : undefined } };
}

function criterionOf({ filters, customFilters }: IFilterColumn): Criterion | undefined {
  if (filters) return { values: filters.filters ?? [], blank: filters.blank === true };
  const conditions = customFilters?.customFilters.map(({ operator, val }) => ({
    operator: (operator as string | undefined) ?? EQUAL,
    value: String(val),
  }));
  return conditions && { conditions, all: customFilters?.and === BooleanNumber.TRUE };
}

/** It hides the rows that the file has hidden, which are not filtered again until the designer asks. */
export function autoFilterOf({ layout, hiddenRows }: Sheet, whole: Area): IAutoFilter | undefined {
  const filter = layout?.filter;
  const area = filter && intersection(filter.area, whole);
  if (!area) return undefined;
  const criteria = [...filter.criteria].filter(([column]) => covers(area, area.top, column));
  const isUnderstood = criteria.length > 0 && !filter.hasOtherCriteria;
  return {
    ref: rangeOf(area),
    filterColumns: criteria.map(([column, criterion]) => columnOf(column, criterion)),
    cachedFilteredOut: isUnderstood ? hiddenRows.filter((row) => row > area.top && covers(area, row, area.left)) : [],
  };
}

export function filterModelOf({ facade, ids }: UniverSheet): Nullable<FilterModel> {
  return facade.getInject().get(SheetsFilterService).getFilterModel(ids.unitId, ids.subUnitId);
}

export function filterOf(sheet: UniverSheet): Filter | undefined {
  const model = filterModelOf(sheet);
  if (!model) return undefined;
  const criteria = model.getAllFilterColumns().flatMap(([column, filter]) => {
    const criterion = criterionOf(filter.serialize());
    return criterion ? [[column, criterion] as const] : [];
  });
  return { area: areaOf(model.getRange()), criteria: new Map(criteria) };
}

export function resizeFilter(sheet: UniverSheet, columns: number): void {
  const [model, commands] = [filterModelOf(sheet), sheet.facade.getInject().get(ICommandService)];
  if (!model) return;
  const range = rangeOf({ ...areaOf(model.getRange()), columns });
  for (const [col] of model.getAllFilterColumns().filter(([column]) => column > range.endColumn))
    commands.syncExecuteCommand(SetSheetsFilterCriteriaMutation.id, { ...sheet.ids, col, criteria: null });
  commands.syncExecuteCommand(SetSheetsFilterRangeMutation.id, { ...sheet.ids, range });
}
