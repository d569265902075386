import type { Area } from "../../tables/cells";
import { runsOf } from "../../workbook/areas";
import { AREA_PROPERTIES, areaOf, rangeOf, type Batches } from "./batches";
import { hiddenRows } from "./reading";

type Criteria = Excel.FilterCriteria;

/** What each kind of criterion is made of. The first part is always given. */
const PARTS: Readonly<Record<string, readonly (keyof Criteria)[]>> = {
  Values: ["values", "subField"],
  Custom: ["criterion1", "criterion2", "operator", "subField"],
  Dynamic: ["dynamicCriteria"],
  CellColor: ["color"],
  FontColor: ["color"],
  Icon: ["icon"],
};

/** Excel lists a criterion for every column, filtered or not, padded with nulls that it does not take back. */
function applicable(criteria: Criteria | null): Criteria | undefined {
  if (!criteria) return undefined;
  const parts = PARTS[criteria.filterOn] ?? ["criterion1"];
  const given = parts.filter((part) => !/^(null|""|\[\]|"Unknown")$/.test(JSON.stringify(criteria[part] ?? null)));
  if (given[0] !== parts[0]) return undefined;
  return { filterOn: criteria.filterOn, ...Object.fromEntries(given.map((part) => [part, criteria[part]])) };
}

/** A filter's range cannot be changed, so the filter is removed and set again. */
export async function resizeFilter(batches: Batches, name: string, columns: number): Promise<void> {
  const { area, criteria } = await batches.onSheet(name, async ({ autoFilter }, context) => {
    const range = autoFilter.getRange().load(AREA_PROPERTIES);
    autoFilter.load("criteria");
    await context.sync();
    return { area: areaOf(range), criteria: autoFilter.criteria.map(applicable) };
  });
  const hidden = await hiddenRows(batches, name, area);
  const setOn = async (covered: Area): Promise<void> => {
    await batches.onSheet(name, (sheet, context) => {
      const range = rangeOf(sheet, covered);
      sheet.autoFilter.remove();
      sheet.autoFilter.apply(range);
      criteria.slice(0, covered.columns).forEach((each, index) => each && sheet.autoFilter.apply(range, index, each));
      return context.sync();
    });
    if (hidden.length === 0 || criteria.slice(covered.columns).some(Boolean)) return;
    // With the same criteria, a row that has come into view was hidden by hand.
    const stillHidden = new Set(await hiddenRows(batches, name, area));
    await batches.onSheet(name, (sheet, context) => {
      for (const { first, length } of runsOf(hidden.filter((row) => !stillHidden.has(row)))) {
        rangeOf(sheet, { ...area, top: first, rows: length }).rowHidden = true;
      }
      return context.sync();
    });
  };
  await setOn({ ...area, columns }).catch(async (thrown: unknown) => {
    await setOn(area);
    throw thrown;
  });
}
