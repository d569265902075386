import { PRECISION, RUNS, SEED, STAT } from "../../../core/fields/run";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { excerpt } from "../../../core/messages/phrase";
import { openQuestions } from "../../../families/skill/batch/batch";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { skillTunable } from "../../../families/skill/tuning/skill-study";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import type { Study } from "../../../runtime/tuning/subject";
import { samplingOf, tableStudy, type TunedFamily } from "../../../runtime/tuning/table-study";
import { textOf, type Cell } from "../../../tables/cells";
import type { NamedSetting } from "../../../tables/settings";
import { openBook, openBooks } from "../disk";
import { openInput, type InputOptions } from "../family/input";
import { badInput, phrase } from "../problems";
import { readLinks } from "../run/links";
import { remarksOn } from "../run/remarks";
import { readRequest, type TableOptions } from "../run/request";
import type { Terminal } from "../terminal";

/** Under a family's id there may be its flag, and under a table's name its place. */
export type VersionOptions = TableOptions & InputOptions & Readonly<Record<string, unknown>>;

/** A version's own file, and then those that both versions share. */
type Files = readonly [string, ...string[]];

type Pair = readonly [name: string, value: Cell];

export interface Version {
  readonly study: Study;
  readonly vocabulary: Vocabulary;
  /** What a report lists: the stat, the seed and the runs, the other settings, and then the flags. */
  readonly settings: readonly (readonly [name: string, value: string])[];
}

const OF_SKILLS = { rows: "rows", headerRow: "header-row", attacker: "attacker", target: "target" };

/** The options that name a family's tables. One that would be the family's own flag is `--sheet`. */
export function tableFlagsOf({ id, tables }: TunedFamily): string[] {
  return Object.keys(tables).filter((name) => name !== id);
}

/** `undefined` for skill rows. Throws a `Problem` for an option that is of another family. */
export function familyOf(families: readonly TunedFamily[], options: VersionOptions): TunedFamily | undefined {
  const family = families.find(({ id }) => options[id]);
  const own = family ? [family.id, "show", ...tableFlagsOf(family)] : Object.keys(OF_SKILLS);
  const all = [...Object.keys(OF_SKILLS), "show", ...families.flatMap((each) => [each.id, ...tableFlagsOf(each)])];
  const stray = all.find((name) => options[name] !== undefined && !own.includes(name));
  if (stray === undefined) return family;
  throw badInput("notForThisDiff", { option: flagOf(stray), kind: family ? `--${family.id}` : phrase("skillRows") });
}

function flagOf(option: string): string {
  return `--${(OF_SKILLS as Record<string, string>)[option] ?? option}`;
}

function pairsOf(settings: readonly NamedSetting[]): Pair[] {
  return settings.map(({ name, source }) => [name, source.at(0, 0)]);
}

function statAmong(vocabulary: Vocabulary, settings: readonly Pair[]): string | undefined {
  const [, stat] = settings.findLast(([name]) => vocabulary.find(name) === STAT) ?? [];
  return stat === undefined ? undefined : textOf(stat);
}

function versionOf(
  study: Study,
  vocabulary: Vocabulary,
  given: readonly Pair[],
  flags: readonly string[],
  options: VersionOptions,
  runs = RUNS.default,
): Version {
  const settings = new Map<string, Cell | undefined>([
    [STAT.name, ""],
    [SEED.name, SEED.default],
    [RUNS.name, runs],
  ]);
  for (const [name, value] of given) settings.set(vocabulary.find(name)?.name ?? name, value);
  if (settings.has(PRECISION.name)) settings.delete(RUNS.name);
  const ofFlags = ["sheet", ...flags].flatMap((name) =>
    [options[name] ?? []].flat().map((value) => [flagOf(name), textOf(value as Cell)] as const),
  );
  const listed = [...settings.set(STAT.name, study.stat.name)].map(([name, value]) => [name, textOf(value)] as const);
  return { study, vocabulary, settings: [...listed, ...ofFlags] };
}

async function openTables(
  family: TunedFamily,
  [file, ...others]: Files,
  options: VersionOptions,
  terminal: Terminal,
): Promise<Version | undefined> {
  const { ofViews = {} } = family.tuning;
  const [usual = ""] = Object.keys(family.views);
  const views = new Map([[usual, family.tuning], ...Object.entries(ofViews)]);
  const tuning = views.get(options.show ?? usual);
  if (!tuning) throw badInput("noSuchView", { name: excerpt(options.show ?? ""), views: [...views.keys()] });
  const vocabulary = (tuning.vocabulary ?? family.vocabulary).with([STAT]);
  const given = Object.fromEntries(Object.entries(options).filter(([name]) => name !== family.id));
  const input = await openInput({ ...family, vocabulary }, [file, ...others], given, terminal);
  if (!input) return undefined;
  const { model, doubts } = input.read();
  for (const reason of doubts) terminal.remark(phrase("inVersion", { file, reason }));
  const typed = (options.set ?? []).flatMap((text) => settingsInText(text, vocabulary));
  const study = tableStudy({ ...input, family, tuning, model }, statAmong(vocabulary, pairsOf(typed)));
  const settings = [...(tuning.settingsIn?.(model) ?? []), ...pairsOf(input.settings)];
  return versionOf(
    study,
    vocabulary,
    settings,
    ["show", ...tableFlagsOf(family), "rules"],
    options,
    samplingOf(tuning, model).runs,
  );
}

/** `undefined` if a column must be settled first, which has then been said. */
export async function openVersion(
  family: TunedFamily | undefined,
  [file, ...others]: Files,
  options: VersionOptions,
  terminal: Terminal,
): Promise<Version | undefined> {
  if (family) return openTables(family, [file, ...others], options, terminal);
  const book = await openBook(file, terminal);
  const request = readRequest(
    book,
    options,
    await readLinks(book, options, terminal, await openBooks(others, terminal, true)),
  );
  for (const reason of remarksOn(book, request, options)) terminal.remark(phrase("inVersion", { file, reason }));
  if (request.resolved.cases.length > 1) throw badInput("diffOfOneCase");
  if (openQuestions(request.resolved).length > 0) return undefined;
  const settings = pairsOf((options.set ?? []).flatMap((text) => settingsInText(text, COMBAT)));
  const rows = new Set<number | undefined>(request.rows ?? request.batch.table.rows);
  const study = skillTunable(request).study(statAmong(COMBAT, settings), [], ({ row }) => rows.has(row));
  return versionOf(study, COMBAT, settings, ["map", "rules", ...Object.keys(OF_SKILLS)], options);
}
