import { namesIn, parseSettingName, type Inputs } from "../../../core/fields/inputs";
import { wordIn } from "../../../core/fields/layer-reader";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { bind, refuseQuestions } from "../../../tables/bind";
import { widthOf, type Cell, type Grid, textOf } from "../../../tables/cells";
import { qualifierOf, isAboutReading } from "../../../tables/directives";
import { isIdHeader } from "../../../tables/headers";
import { isEmpty, isNumeric, isWords } from "../../../tables/layout/row-kinds";
import { tableNameIn } from "../../../tables/lookups";
import { type Setting, asNamedSettings } from "../../../tables/settings";
import { nameOf, type Parameter } from "../declaration";
import type { Call } from "../hosting";
import { badInput } from "../problems";
import { gridsOf, isSingle, sourceOf } from "./ranges";
import { leadingName } from "./setting-text";
import { holdsOnlyPresets, SettingsReader, sideNamed } from "./settings";

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly vocabulary: Vocabulary;
  /** Whether another function knows a setting. One block of settings may then serve both. */
  readonly isKnownElsewhere: (name: string) => boolean;
  /** Whether `map.NAME.FIELD` is about a table of some family. */
  readonly isTableName: (name: string) => boolean;
}

export interface Arguments {
  readonly inputs: Inputs;
  readonly ranges: Readonly<Record<string, Grid | undefined>>;
  readonly settings: readonly Setting[];
}

/** Whether an optional argument holds settings instead of its own value. */
function holdsSettings(grid: Grid, parameter: Parameter, vocabulary: Vocabulary): boolean {
  const field = "field" in parameter ? parameter.field : undefined;
  const isName = (cell: Cell | undefined): boolean => {
    if (isWords(cell) && tableNameIn(cell)) return true;
    const name = isWords(cell) ? leadingName(cell) : undefined;
    if (name === undefined || !isWords(cell)) return false;
    // A number is never a bare word, but a table or a list may well be.
    if (field?.kind === "number") return wordIn(field, cell) === undefined && !/^(true|false)$/i.test(name);
    const isKnown = parseSettingName(name, vocabulary).field ?? vocabulary.preset(name) ?? sideNamed(name);
    return (isKnown !== undefined && name.toLowerCase() !== "id") || cell.includes("=") || isAboutReading(name);
  };
  const { cells } = grid;
  const [top = []] = cells;
  if (isSingle(grid)) return isName(top[0]);
  const names = widthOf(cells) === 2 ? cells.map(([name]) => name).filter((name) => !isEmpty(name)) : [];
  if (
    names.length > 0 &&
    names.every((name) => isWords(name) && (isName(name) || /\s/.test(name))) &&
    names.some(isName)
  )
    return true;
  if ("hasIds" in parameter && names.some(isName)) return !top.some((cell) => isWords(cell) && isIdHeader(cell));
  if (field?.kind !== "number") return false;
  return (
    (top.length > 1 && !top.some(isNumeric) && top.some(isName)) ||
    (cells.flat().some(isName) && holdsOnlyPresets(grid, vocabulary))
  );
}

/** A lone number can be neither a range argument nor a setting's name, so the word before it is a name of the user's own. */
function namesNumber(grid: Grid, next: Grid | undefined, parameter: Parameter): boolean {
  if ("field" in parameter || !next || !isSingle(grid) || !isSingle(next)) return false;
  return isWords(grid.cells[0]?.[0]) && isNumeric(next.cells[0]?.[0]);
}

function namesInRanges(ranges: Arguments["ranges"], parameters: readonly Parameter[]): Set<string> {
  const names = parameters.flatMap((parameter) => {
    if ("field" in parameter) return [];
    const cells = ranges[parameter.name]?.cells.flat() ?? [];
    const own = [...new Set(cells.filter(isWords))].flatMap(namesIn);
    return [...own, ...own.flatMap((name) => parameter.settingsOfName?.(name) ?? [])];
  });
  return new Set(names);
}

/** Whether it maps a field that only one of the function's tables has. */
function mapsColumn(setting: Setting, parameters: readonly Parameter[], ofSettings: Vocabulary): boolean {
  const maps = (vocabulary: Vocabulary | undefined): boolean => {
    const parsed = vocabulary && "name" in setting ? parseSettingName(setting.name, vocabulary) : undefined;
    return !!parsed?.maps && !!parsed.field;
  };
  return !maps(ofSettings) && parameters.some((parameter) => "vocabulary" in parameter && maps(parameter.vocabulary));
}

/** Sorts a call's arguments into its own and its settings. Throws a `Problem` if that cannot be done. */
export function readArguments(
  call: Call,
  { parameters, vocabulary, isKnownElsewhere, isTableName }: Signature,
): Arguments {
  const grids = gridsOf(call);
  const early = parameters.findIndex((parameter, index) => {
    const grid = grids[index];
    if (!parameter.optional || !grid) return false;
    return holdsSettings(grid, parameter, vocabulary) || namesNumber(grid, grids[index + 1], parameter);
  });
  const ownCount = early < 0 ? parameters.length : early;
  const settings = new SettingsReader(grids, ownCount, vocabulary, call.blanksArriveAsZero).read();
  // One block of settings may serve several functions, and each family checks those that name a table of its own.
  const unqualified = settings.filter(
    (setting) => !isTableName(qualifierOf(setting)?.table ?? "") && !mapsColumn(setting, parameters, vocabulary),
  );
  const binding = bind({ vocabulary, settings: unqualified, blanksArriveAsZero: call.blanksArriveAsZero });
  const byPosition = parameters.flatMap((each, index) =>
    index < ownCount && grids[index] && "field" in each ? each.field : [],
  );
  refuseQuestions({
    questions: binding.questions.filter(({ field, isHunch }) => !(isHunch && field && byPosition.includes(field))),
  });

  const { inputs } = binding;
  for (const setting of asNamedSettings(settings.filter((each) => !unqualified.includes(each))))
    inputs.noteFormula(textOf(setting.source.at(0, 0)));
  const ranges: Record<string, Grid | undefined> = {};
  parameters.forEach((parameter, index) => {
    const grid = index < ownCount ? grids[index] : undefined;
    if (!("field" in parameter)) {
      if (!grid && !parameter.optional) throw badInput("argumentMissing", { name: nameOf(parameter) });
      ranges[parameter.name] = grid;
    } else if (grid) inputs.give(parameter.field, sourceOf(grid), "row");
    else if (parameter.onlyByPosition) inputs.forget(parameter.field);
    else if (!parameter.optional && inputs.layersOf(parameter.field.name).length === 0) {
      throw badInput("argumentMissing", { name: nameOf(parameter) });
    }
  });
  let usedInRanges: Set<string> | undefined;
  inputs.refuseUnknownNames(
    (name) => isKnownElsewhere(name) || (usedInRanges ??= namesInRanges(ranges, parameters)).has(name),
  );
  return { inputs, ranges, settings };
}
