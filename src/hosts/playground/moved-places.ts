/** A batch, baseline or form that was given a range would otherwise miss its last row once another is inserted. */
import { followRange, type Range, type Step } from "../../files/reshape/steps";
import { changeEverywhere } from "../../pane/work/renames";
import { withMovedPlaces } from "../../runtime/batches/sheet-names";
import { sheetOfPlace, spellPlace } from "../../runtime/family/places";
import { areaAddress, parseArea } from "../../tables/address";
import type { UniverWorkbook } from "./univer/workbook";

/** A place whose cells are all gone stays as it is. */
function placeAfter(place: string, steps: readonly Step[]): string {
  const [sheet, area] = [sheetOfPlace(place), parseArea(place)];
  if (!area || sheet === place) return place;
  const after = steps.reduce<Range | undefined>((range, step) => range && followRange(range, step), { sheet, area });
  const isStill = !after || (after.sheet === sheet && areaAddress(after.area) === areaAddress(area));
  return isStill ? place : spellPlace(after.sheet, after.area);
}

export function followPlaces(workbook: UniverWorkbook): void {
  // A deletion cannot be worked backwards, so each edit remembers what its places were.
  const earlier = new WeakMap<readonly Step[], Map<string, string>>();
  const keyOf = (place: string): string => `${sheetOfPlace(place)} ${JSON.stringify(parseArea(place))}`;
  let turn = Promise.resolve();
  workbook.reshaped.add((steps, isUndone) => {
    // The pane follows renamed sheets itself.
    if (!steps.every((step) => "area" in step)) return;
    const before = earlier.get(steps) ?? new Map<string, string>();
    earlier.set(steps, before);
    const move = (place: string): string => {
      if (isUndone) return before.get(keyOf(place)) ?? place;
      const after = placeAfter(place, steps);
      if (after !== place) before.set(keyOf(after), place);
      return after;
    };
    const follow = (): Promise<void> => changeEverywhere(workbook, (data) => withMovedPlaces(data, move));
    turn = turn.then(follow, follow);
  });
}
