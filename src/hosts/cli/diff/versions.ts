import { FIGHT_FAMILY } from "../../../families/fight/family";
import type { Field } from "../../../core/fields/field";
import { PRECISION, RUNS, SEED, STAT } from "../../../core/fields/run";
import { FIGHT } from "../../../families/fight/engine/fields";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import { openQuestions } from "../../../families/skill/batch/batch";
import { fightStudy } from "../../../families/fight/tuning/fight-study";
import { skillStudy } from "../../../families/skill/tuning/skill-study";
import type { Study } from "../../../runtime/tuning/subject";
import { badInput, phrase } from "../problems";
import { textOf } from "../../../tables/cells";
import { openBook } from "../disk";
import { readLinks } from "../run/links";
import { remarksOn } from "../run/remarks";
import { readRequest, type TableOptions } from "../run/request";
import type { Terminal } from "../terminal";
import { openInput } from "../family/input";
import type { FightModel } from "../../../families/fight/engine/model";
import type { Read } from "../../../runtime/family/bind-tables";

export interface VersionOptions extends TableOptions {
  /** The files hold a fight's tables. */
  readonly fight?: boolean;
}

type Pair = readonly [name: string, value: string];

export interface Version {
  readonly study: Study;
  /** Those that the file itself holds, as a fight's does, and then those of `--set`. */
  readonly settings: readonly Pair[];
}

function settingsGiven({ set = [], fight }: VersionOptions): Pair[] {
  const vocabulary = fight ? FIGHT : COMBAT;
  return set
    .flatMap((text) => settingsInText(text, vocabulary))
    .map(({ name, source }) => [vocabulary.find(name)?.name ?? name, textOf(source.at(0, 0))]);
}

function statOf(options: VersionOptions): string {
  return settingsGiven(options).findLast(([name]) => name === STAT.name)?.[1] ?? "dps";
}

/** What a report lists: the settings in order, with the usual runs and seed where they are silent, and then the flags. */
export function settingsOf({ study, settings }: Version, options: VersionOptions): Pair[] {
  const isGiven = (...fields: Field[]): boolean =>
    settings.some(([given]) => fields.some(({ name }) => name === given));
  const { sheet, rows, headerRow, attacker, target, map = [] } = options;
  const flags = Object.entries({ sheet, rows, "header-row": headerRow, attacker, target });
  return [
    [STAT.name, study.stat],
    ...(isGiven(SEED) ? [] : [[SEED.name, String(SEED.default)] as const]),
    ...(isGiven(RUNS, PRECISION) ? [] : [[RUNS.name, String(RUNS.default)] as const]),
    ...settings.filter(([name]) => name !== STAT.name),
    ...map.map((text): Pair => ["--map", text]),
    ...flags.flatMap(([name, value]): Pair[] => (value === undefined ? [] : [[`--${name}`, String(value)]])),
  ];
}

async function openFightVersion(
  file: string,
  options: VersionOptions,
  terminal: Terminal,
): Promise<Version | undefined> {
  const { sheet, rows, headerRow, attacker, target, set = [], map = [] } = options;
  if ([sheet, rows, headerRow, attacker, target].some((flag) => flag !== undefined)) throw badInput("fightTakesNoRows");
  const input = await openInput(FIGHT_FAMILY, [file], { set, map }, terminal);
  if (!input) return undefined;
  const { model, doubts } = input.read() as Read<FightModel>;
  for (const reason of doubts) terminal.remark(phrase("inVersion", { file, reason }));
  const settings = model.settings.map(({ name, value }): Pair => [FIGHT.find(name)?.name ?? name, textOf(value)]);
  return { study: fightStudy(model, statOf(options)), settings };
}

/** `undefined` if a column must be settled first, which has then been said. */
export async function openVersion(
  file: string,
  options: VersionOptions,
  terminal: Terminal,
): Promise<Version | undefined> {
  if (options.fight) return openFightVersion(file, options, terminal);
  const book = await openBook(file);
  const request = readRequest(book, options, await readLinks(book, options));
  for (const reason of remarksOn(book, request, options)) terminal.remark(phrase("inVersion", { file, reason }));
  if (request.resolved.cases.length > 1) throw badInput("diffOfOneCase");
  if (openQuestions(request.resolved).length > 0) return undefined;
  return { study: skillStudy(request.batch, statOf(options), request.rows), settings: settingsGiven(options) };
}
