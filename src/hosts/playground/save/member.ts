/** One file among several that are open as one workbook, where its sheets may go by other names. */
import type { Book, DefinedName } from "../../../files/book";
import type { Origin } from "../../../files/folder";
import { isSameName, type Step } from "../../../files/reshape/steps";
import type { SaveRequest } from "./request";

/** A renamed sheet is renamed in its file too, if `renamesFile`. A deleted one is left out. */
export function followOrigins(origins: readonly Origin[], step: Step, renamesFile: boolean): Origin[] {
  return origins.flatMap((origin) => {
    if (origin.sheet !== step.sheet) return origin;
    if (step.kind === "rename") return { ...origin, sheet: step.name, ...(renamesFile && { ownName: step.name }) };
    return step.kind === "remove" ? [] : origin;
  });
}

/** The step as the file sees it. A copy of a sheet is no part of the file. */
function ownStep(step: Step, origins: readonly Origin[]): Step | undefined {
  const own = (name: string): string | undefined => origins.find(({ sheet }) => sheet === name)?.ownName;
  const [sheet, target] = [own(step.sheet), step.kind === "move" ? own(step.to.sheet) : ""];
  if (sheet === undefined || target === undefined || step.kind === "copy") return undefined;
  if (step.kind === "remove") return { ...step, sheet, sheets: step.sheets.flatMap((name) => own(name) ?? []) };
  return step.kind === "move" ? { ...step, sheet, to: { ...step.to, sheet: target } } : { ...step, sheet };
}

/**
 * What of the grid is the file's, and where its sheets are now. `taken` are the names of the files before it, which the
 * grid has in place of its own.
 */
export function memberOf(
  request: SaveRequest,
  book: Book,
  opened: readonly Origin[],
  taken: readonly DefinedName[],
): { request: SaveRequest; origins: readonly Origin[] } {
  let origins = opened;
  const steps = request.steps.flatMap((step) => {
    const own = book.dialect && step.kind === "rename" ? undefined : ownStep(step, origins);
    origins = followOrigins(origins, step, !book.dialect);
    return own ?? [];
  });
  const ownName = (name: string | undefined): string | undefined =>
    origins.find(({ sheet }) => sheet === name)?.ownName;
  const sheets = request.sheets.flatMap((grid) => {
    const sheet = ownName(grid.sheet);
    return sheet === undefined ? [] : { ...grid, sheet };
  });
  const isAmong = (names: readonly DefinedName[], name: string): boolean =>
    names.some((each) => each.sheet === undefined && isSameName(each.name, name));
  const names = request.names.flatMap((each) => {
    const sheet = ownName(each.sheet);
    const isOwn = each.sheet === undefined ? isAmong(book.names ?? [], each.name) && !isAmong(taken, each.name) : sheet;
    return isOwn ? { ...each, sheet } : [];
  });
  // A workbook must show a sheet.
  const shown = sheets.every(({ hidden }) => hidden)
    ? sheets.map((sheet) => ({
        ...sheet,
        hidden: book.sheets.some((each) => each.sheet === sheet.sheet && each.hidden),
      }))
    : sheets;
  return { request: { ...request, sheets: shown, names, steps, settings: new Map() }, origins };
}
