import { LIKELY_PERCENT } from "../../core/fields/bounds";
import { CRIT_MULT, INTERVAL, MULT, PEN, PEN_PCT } from "../../core/fields/combat";
import type { Field, NumberField } from "../../core/fields/field";
import { numberInText } from "../../core/fields/numbers";
import { excerpt, phraseOf, type Param } from "../../core/messages/phrase";
import { headerKey, stemKey, type StatedUnit } from "../headers";
import { phrase } from "../problems";
import type { SourceColumn } from "../settings";
import type { UnitName } from "../units";
import type { Answer, Question } from "./mapping";

/** From these up, a value is more likely in a smaller unit. */
const LIKELY_PERCENT_MULT = 30;
const LIKELY_PERCENT_CRIT_MULT = 10;
const LIKELY_PERCENT_OTHER = 5;
const UNLIKELY_PERCENT = 3000;
const LIKELY_MILLISECONDS = 200;
const UNLIKELY_ATTACKS_A_SECOND = 30;

/** These headers do not say whether penetration is flat or percent. */
const EITHER_PENETRATION = new Set(PEN.resembles?.map(headerKey));

interface Sample {
  readonly value: number;
  readonly row: number;
  readonly hasUnit: boolean;
}

function samplesOf({ source }: SourceColumn, field: NumberField): Sample[] {
  const samples: Sample[] = [];
  for (let row = 0; row < source.rows; row++) {
    const given = source.at(row, 0);
    const typed = typeof given === "string" ? numberInText(given, field.quantity) : undefined;
    const value = typeof given === "number" ? given : (typed?.value ?? 0);
    if (value !== 0) samples.push({ value, row, hasUnit: typed?.hasUnit ?? false });
  }
  return samples;
}

export function describeColumn({ header, place }: SourceColumn): Param {
  return place === undefined ? excerpt(header) : phrase("nameInPlace", { name: excerpt(header), place });
}

/** A field's name is an English word, which alone says little in a Chinese sentence. */
export function describeField({ name, label }: Field): Param {
  return phraseOf({ en: name, zh: `${label.zh}（${name}）` });
}

function likelyPercentFrom(field: NumberField): number {
  if (field.quantity === "chance") return LIKELY_PERCENT;
  if (field === MULT) return LIKELY_PERCENT_MULT;
  return field === CRIT_MULT ? LIKELY_PERCENT_CRIT_MULT : LIKELY_PERCENT_OTHER;
}

function ratioUnitsFor(field: NumberField, largest: number): UnitName[] {
  const isChance = field.quantity === "chance";
  const asPercent = largest < (isChance ? 100 * LIKELY_PERCENT : UNLIKELY_PERCENT);
  const units: UnitName[] = asPercent ? ["percent", "per_mille", "per_myriad"] : ["per_myriad", "per_mille", "percent"];
  return isChance ? units : [...units, "plain"];
}

interface Doubt {
  readonly sample: Sample;
  readonly answers: readonly (UnitName | Omit<Answer, "column">)[];
}

function largestOf(samples: readonly Sample[]): Sample | undefined {
  return samples.reduce<Sample | undefined>((a, b) => (a && Math.abs(a.value) >= Math.abs(b.value) ? a : b), undefined);
}

function penetrationDoubt(sample: Sample): Doubt {
  const shares =
    sample.value < LIKELY_PERCENT ? (["plain"] as const) : ratioUnitsFor(PEN_PCT, sample.value).slice(0, 1);
  return { sample, answers: [...shares.map((unit) => ({ target: PEN_PCT.name, unit })), "plain"] };
}

function timeDoubt(field: NumberField, stated: StatedUnit | undefined, samples: readonly Sample[]): Doubt | undefined {
  const sample = largestOf(samples);
  const mostReach = (least: number): boolean =>
    2 * samples.filter(({ value }) => value >= least).length > samples.length;
  if (!sample) return undefined;
  if (stated === "frames") return { sample, answers: ["frames_60", "frames_30"] };
  if (stated === "per_second" && mostReach(UNLIKELY_ATTACKS_A_SECOND)) {
    return { sample, answers: ["per_minute", "ms", "per_second"] };
  }
  if (stated !== undefined || !mostReach(LIKELY_MILLISECONDS)) return undefined;
  return { sample, answers: ["ms", "frames_60", ...(field === INTERVAL ? (["per_minute"] as const) : []), "plain"] };
}

/** A large chance among plain ones fails in its own row. A large multiplier would run, so it is always asked about. */
function ratioDoubt(field: NumberField, stated: StatedUnit | undefined, samples: readonly Sample[]): Doubt | undefined {
  const sample = largestOf(samples);
  if (!sample) return undefined;
  const largest = Math.abs(sample.value);
  // Cells formatted as percentages under a header that says "%" hold 0.2 for 20%.
  const mayBeShares = largest < (field.quantity === "chance" ? 1 : LIKELY_PERCENT_OTHER);
  if (stated === "percent" && mayBeShares) return { sample, answers: ["plain", "percent"] };
  const isAbsurd = ({ value }: Sample): boolean => value >= (field.quantity === "chance" ? 100.5 : UNLIKELY_PERCENT);
  if (stated === "percent" && 2 * samples.filter(isAbsurd).length > samples.length) {
    return {
      sample,
      answers: ["per_myriad", "per_mille", ...(field.quantity === "chance" ? [] : (["percent"] as const))],
    };
  }
  // A crit does not lower damage, so such a column holds the extra damage.
  const lowering = field === CRIT_MULT && samples.find(({ value }) => value < (stated === "percent" ? 100 : 1));
  if (lowering && stated === "percent") {
    return {
      sample: lowering,
      answers: ["bonus_percent", { target: `add.${field.name}`, unit: "percent" }, "percent"],
    };
  }
  if (stated !== undefined) return undefined;
  if (lowering && largest < LIKELY_PERCENT_CRIT_MULT) {
    return { sample: lowering, answers: ["bonus", { target: `add.${field.name}`, unit: "plain" }, "plain"] };
  }
  const large = samples.filter(({ value }) => Math.abs(value) >= likelyPercentFrom(field)).length;
  const hasFractions = samples.some(({ value }) => Math.abs(value) < 1 || !Number.isInteger(value));
  const isStray = hasFractions && 2 * large <= samples.length;
  if (large === 0 || (isStray && field.quantity === "chance")) return undefined;
  if (isStray) return { sample, answers: ["plain", "percent"] };
  const units = ratioUnitsFor(field, largest);
  if (field !== CRIT_MULT) return { sample, answers: units };
  const extras = ["bonus_percent", { target: `add.${field.name}`, unit: "percent" }] as const;
  return { sample, answers: largest < 100 ? [...extras, ...units] : [...units, ...extras] };
}

/** Neither a header nor a magnitude settles a unit: where they leave room for doubt, the designer is asked. */
export function unitQuestion(column: SourceColumn, field: NumberField, stated?: StatedUnit): Question | undefined {
  const all = samplesOf(column, field);
  const samples = all.filter(({ hasUnit }) => !hasUnit);
  const isEitherPenetration = field === PEN && column.names.some((name) => EITHER_PENETRATION.has(stemKey(name)));
  const largest = largestOf(all);
  let doubt: Doubt | undefined;
  if (isEitherPenetration) doubt = largest && penetrationDoubt(largest);
  else if (field.quantity === "seconds") doubt = timeDoubt(field, stated, samples);
  else if (field.quantity === "chance" || field.quantity === "multiplier") doubt = ratioDoubt(field, stated, samples);
  if (!doubt) return undefined;
  const { value, row } = doubt.sample;
  const cell = column.source.place?.(row, 0);
  const params = {
    column: describeColumn(column),
    field: isEitherPenetration ? field.name : describeField(field),
    value: cell === undefined ? value : phrase("valueInCell", { value, cell }),
  };
  return {
    field,
    columns: [column.header],
    reason: isEitherPenetration ? phrase("penetrationUnclear", params) : phrase("unitUnclear", params),
    answers: doubt.answers.map((answer) => ({
      column: column.header,
      ...(typeof answer === "string" ? { target: field.name, unit: answer } : answer),
    })),
  };
}

const FEWEST_ROWS_OF_A_TREND = 3;
const MOST_ROWS_OF_A_TREND = 200;
/** Of Kendall's tau. */
const STRONG_TREND = 0.5;

/** Slow weapons hit harder. An attack speed that rises with the damage is most likely the seconds between attacks. */
export function speedQuestion(speed: SourceColumn, damage: SourceColumn): Question | undefined {
  const points = samplesOf(speed, INTERVAL)
    .slice(0, MOST_ROWS_OF_A_TREND)
    .map(({ value, row }) => [value, Number(damage.source.at(row, 0))] as const)
    .filter(([, harm]) => harm > 0);
  const signs = points
    .flatMap(([x, y], index) => points.slice(0, index).map(([u, v]) => Math.sign((x - u) * (y - v))))
    .filter(Boolean);
  const trend = signs.reduce((sum, sign) => sum + sign, 0) / signs.length;
  if (signs.length < FEWEST_ROWS_OF_A_TREND || trend < STRONG_TREND) return undefined;
  return {
    field: INTERVAL,
    columns: [speed.header],
    reason: phrase("speedRisesWithDamage", { column: describeColumn(speed), damage: describeColumn(damage) }),
    answers: (["plain", "per_second"] as const).map((unit) => ({ target: INTERVAL.name, column: speed.header, unit })),
  };
}
