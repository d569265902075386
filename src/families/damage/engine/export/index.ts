import { CRIT_RATE, FORMULA } from "../../../../core/fields/combat";
import { parseSettingName } from "../../../../core/fields/inputs";
import { says } from "../../../../core/fields/problems";
import type { Values } from "../../../../core/fields/values";
import { FormulaProblem } from "../../../../core/formula/errors";
import { translator, type Language } from "../../../../core/messages/catalog";
import { excerpt } from "../../../../core/messages/phrase";
import { LUCK_FIELDS, P } from "../../../luck/engine/fields";
import { COMBAT } from "../../../skill/engine/vocabulary";
import { readSplitRoll } from "../rolls";
import { CSHARP } from "./csharp";
import { damageFunction } from "./damage";
import { dealerBlocks } from "./dealer";
import { Listing } from "./listing";
import { LUA } from "./lua";
import { Printer } from "./printer";
import { badInput } from "./problems";
import { RuleNames } from "./rule-names";
import { valuesOf, type RuleSetting } from "./settings";
import { indented, type TargetLanguage } from "./target";
import { EXPORT_TEXTS } from "./texts";
import { TYPESCRIPT } from "./typescript";
import { critVectors, damageVectors } from "./vectors";

export const TARGETS = { csharp: CSHARP, lua: LUA, typescript: TYPESCRIPT } satisfies Record<string, TargetLanguage>;
export type TargetName = keyof typeof TARGETS;

interface ExportOptions {
  readonly to: TargetName;
  /** Of the comments. */
  readonly language: Language;
  /** The file's name without its extension, after which a class is named. */
  readonly stem?: string;
}

export interface Exported {
  readonly code: string;
  /** The settings that are no part of it, such as a cooldown. */
  readonly leftOut: readonly string[];
}

const keyOf = ({ name }: RuleSetting): string => {
  const { field, bare } = parseSettingName(name, COMBAT);
  return field?.name ?? bare;
};

const dealsCrits = (values: Values): boolean => LUCK_FIELDS.some((field) => values.isMentioned(field));

/**
 * The chance that the dealer is asked for, as in a simulation; or `p`, as in the DYNCRIT functions. There is none if it
 * hangs on a field that only the game knows.
 */
function usualRate(settings: readonly RuleSetting[], values: Values): number | undefined {
  if (!values.isMentioned(CRIT_RATE)) {
    const p = dealsCrits(values) ? values.inputs.variable(P.name) : undefined;
    return p && valuesOf([...settings, { name: CRIT_RATE.name, source: p.source }]).number(CRIT_RATE);
  }
  try {
    return readSplitRoll(values).critChance;
  } catch (thrown) {
    if (thrown instanceof FormulaProblem && says(thrown.reason, "formulaNeeds")) return undefined;
    throw thrown;
  }
}

function checkedValues(settings: readonly RuleSetting[]): Values {
  const mapping = settings.find(({ name }) => parseSettingName(name, COMBAT).maps);
  if (mapping) throw badInput("mappingNotExported", { name: excerpt(mapping.name) });
  const values = valuesOf(settings);
  values.inputs.refuseUnknownNames((key) => key === P.name && dealsCrits(values));
  return values;
}

/** The settings as the designer gave them, and the formula that a preset stands for. */
function settingLines(settings: readonly RuleSetting[], values: Values): string[] {
  const given = settings.map(({ name, source }) => `${name} = ${source.at(0, 0) as string}`);
  const formula = `${FORMULA.name} = ${values.formulaText(FORMULA)}`;
  return [...new Set([...given, formula])].map((line) => `  ${line}`);
}

/** One source file with no dependency. Throws a `Problem` for a bad setting, and for what no file could do exactly. */
export function exportRule(
  settings: readonly RuleSetting[],
  { to, language, stem = "damage" }: ExportOptions,
): Exported {
  const [values, t, listing] = [checkedValues(settings), translator(EXPORT_TEXTS, language), new Listing(TARGETS[to])];
  const printer = new Printer(listing);
  const names = new RuleNames(settings, printer, language);
  const damage = damageFunction(names, printer, t);
  const [{ parameters, used }, rate] = [names, usualRate(settings, values)];
  const dealer = dealerBlocks({ values, rate, used }, printer, t);
  const vectors = [...damageVectors(settings, parameters, printer), ...critVectors(values, rate)];

  for (const { name } of [FORMULA, CRIT_RATE, P, ...LUCK_FIELDS]) used.add(name);
  const isUsed = (setting: RuleSetting): boolean => used.has(keyOf(setting)) || /^table\./i.test(setting.name);
  const leftOut = [...new Set(settings.filter((setting) => !isUsed(setting)).map(({ name }) => name))];
  const heading = [
    t("heading"),
    ...settingLines(settings.filter(isUsed), values),
    ...(leftOut.length > 0 ? [t("leftOut", { names: leftOut.join(", ") })] : []),
    t("doubles"),
  ];
  const blocks = [
    listing.verbatim(listing.target.declare({ name: "Fields", isOptional: true, members: [...parameters.values()] })),
    damage,
    ...dealer,
    `/** ${t("selfTest")} */\nexport function selfTest(): void {\n${indented(vectors.join("\n"))}\n}`,
  ];
  return {
    leftOut,
    code: listing.file({ stem, blocks, heading: heading.map((line) => listing.comment(line)).join("\n") }),
  };
}
