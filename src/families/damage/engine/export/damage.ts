// The function `damage`, which follows `landedHit` step by step.
import * as fields from "../../../../core/fields/combat";
import type { Field, NumberField } from "../../../../core/fields/field";
import type { Formula } from "../../../../core/formula/bound";
import type { Translate } from "../../../../core/messages/catalog";
import { MOST_DAMAGE } from "../hit";
import { OUTCOMES } from "../rolls";
import { certainInputs, read, type Name, type Printer } from "./printer";
import type { RuleNames } from "./rule-names";
import { indented } from "./target";
import type { EXPORT_TEXTS } from "./texts";
import { local } from "./variables";

const { ATK, MULT, FLAT, TRUE_DMG, DEF, RES, PEN, PEN_PCT, MIN_DMG, MIN_FLAT, MAX_REDUCTION, SPREAD } = fields;
const { DMG_BONUS, DMG_TAKEN, REDUCTION, CRIT_MULT, CRIT_FLAT, GLANCE_MULT, BLOCK_MULT } = fields;

const OF_EVERY_HIT = [
  ATK,
  MULT,
  FLAT,
  TRUE_DMG,
  PEN,
  PEN_PCT,
  MIN_DMG,
  MIN_FLAT,
  MAX_REDUCTION,
  DMG_BONUS,
  DMG_TAKEN,
  REDUCTION,
];
const OF_SOME_HITS = [DEF, RES, CRIT_MULT, CRIT_FLAT, GLANCE_MULT, BLOCK_MULT, SPREAD];
const ROUNDERS = { floor: "roundDown", round: "roundHalfUp", ceil: "roundUp" };

function ruleLines(names: RuleNames, printer: Printer): string {
  const rule = names.bind(fields.FORMULA, { raw: local("raw"), def: local("defence") }) as Formula<Name>;
  return [
    ...names.variables.declarations(certainInputs(rule)),
    printer.listing.comment(`formula = ${rule.text}`),
    ...printer.lines(() => `dealt = ${printer.value(rule)};`),
  ].join("\n");
}

/** Other fields' aliases, such as `Damage` and `Percent`, are likely keys of a unit that mean something else. */
const TOLD_BY_ALIASES: readonly (Field | undefined)[] = [DEF, RES, CRIT_MULT, fields.TYPE];

/** The line that refuses a misspelt key, whose field would take its default in silence. */
function keyCheck({ parameters }: RuleNames, { listing }: Printer): string {
  if (!listing.target.hasOpenRecords) return "";
  const isPlain = (name: string): boolean => /^[\w.]+$/.test(name);
  const spellings = [...parameters.values()]
    .filter(({ key }) => isPlain(key))
    .map(({ key, field }) =>
      [key, ...(field && TOLD_BY_ALIASES.includes(field) ? field.aliases.filter(isPlain) : [])].join(" "),
    );
  return `\n  checkKeys(fields, "${spellings.join("|")}");`;
}

export function damageFunction(names: RuleNames, printer: Printer, t: Translate<typeof EXPORT_TEXTS>): string {
  const needed = OF_EVERY_HIT.map((field) => names.field(field));
  for (const field of OF_SOME_HITS) names.field(field);
  const type = read(names.field(fields.TYPE));
  const declarations = names.variables.declarations(needed).join("\n");
  const v = (field: NumberField): string => read(names.field(field));
  const [rounding, { target }] = [names.choice(fields.ROUND), printer.listing];
  const penetrated =
    names.choice(fields.PEN_ORDER) === "flat_first"
      ? `(defence - ${v(PEN)}) * (1 - ${v(PEN_PCT)})`
      : `defence * (1 - ${v(PEN_PCT)}) - ${v(PEN)}`;
  const total = `dealt + ${v(TRUE_DMG)}`;
  const rounded = rounding === "none" ? undefined : `${ROUNDERS[rounding]}(${total})`;
  // Before the keys are listed, since the formula may add to them.
  const rule = ruleLines(names, printer);
  return `/** ${t("damage")} */
export function damage(fields: Fields, outcome?: string, random?: Random): number {
  outcome = choice("outcome", outcome ?? "hit", "${OUTCOMES.join("|")}");
  if (outcome === "miss" || outcome === "dodge" || outcome === "parry") return 0;${keyCheck(names, printer)}
${indented(declarations)}

  // ${t("beforeDefence")}
  let raw = ${v(ATK)} * ${v(MULT)} + ${v(FLAT)};
  if (outcome === "crit") raw = raw + ${v(CRIT_FLAT)};

  let dealt = raw;
  if (${type} !== "true") {
    // ${t("penetration")}
    let defence = 0;
    if (outcome !== "pierce") defence = ${type} === "magic" ? ${v(RES)} : ${v(DEF)};
    if (defence > 0) defence = max(0, ${penetrated});
${indented(rule, "    ")}
  }

  // ${t("floors")}
  dealt = max(dealt, max(${v(MIN_DMG)}, 1 - ${v(MAX_REDUCTION)}) * raw);
  dealt = max(dealt, ${v(MIN_FLAT)});
  dealt = dealt * ((1 + ${v(DMG_BONUS)}) * ((1 + ${v(DMG_TAKEN)}) * (1 - ${v(REDUCTION)})));
  if (outcome === "crit") dealt = dealt * ${v(CRIT_MULT)};
  if (outcome === "glance") dealt = dealt * ${v(GLANCE_MULT)};
  if (outcome === "block") dealt = dealt * ${v(BLOCK_MULT)};
  if (finite(${total}) > ${MOST_DAMAGE}) refuse("the damage is too large");
  if (random !== undefined && ${v(SPREAD)} > 0) dealt = dealt * (1 + ${v(SPREAD)} * (2 * random() - 1));
  return ${rounded ? (target.whole?.(rounded) ?? rounded) : total};
}`;
}
