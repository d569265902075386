// A saved reading whose column has since been labelled with another unit.
import { parseSettingName } from "../../core/fields/inputs";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { phraseOf } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { impliesRate, unitOfHeaders } from "../headers";
import { phrase } from "../problems";
import type { SourceColumn } from "../settings";
import { UNITS, type UnitName } from "../units";
import { answersOf, readAs } from "./candidates";
import { describeColumn } from "./doubts";
import { formulaOf, type Mapping, type Question } from "./mapping";

/** A label gives the scale, and does not say whether a multiplier counts from 0 or from 1. */
const SCALES: Partial<Record<UnitName, UnitName>> = { bonus: "plain", bonus_percent: "percent" };

/** The label may be the one that is wrong, so the old unit is offered too: as a formula, which no label disputes. */
export function changedUnitQuestions(
  chosen: Mapping,
  columns: readonly SourceColumn[],
  vocabulary: Vocabulary,
): Question[] {
  return Object.entries(chosen).flatMap(([target, choice]) => {
    const { field } = parseSettingName(target, vocabulary);
    if (field?.kind !== "number" || !choice || !("column" in choice)) return [];
    const column = columns.findLast(({ header }) => nameKey(header) === nameKey(choice.column));
    if (!column || column.showsPercent || !unitOfHeaders(column.names) || impliesRate(column.names)) return [];
    const read = readAs(column, field);
    const stated = read?.field === field ? answersOf(read).filter((answer) => answer.target === field.name) : [];
    const scaleOf = (unit: UnitName): UnitName => SCALES[unit] ?? unit;
    if (stated.length === 0 || stated.some(({ unit }) => scaleOf(unit) === scaleOf(choice.unit))) return [];
    const params = { column: describeColumn(column), unit: phraseOf(UNITS[choice.unit].label) };
    // A column's name alone would be read in the unit of its label.
    const asBefore = choice.unit === "plain" ? `${formulaOf(choice)}*1` : formulaOf(choice);
    const answers = [...stated, { ...choice, formula: asBefore }].map((answer) => ({ ...answer, target }));
    return {
      field,
      lost: { target, header: column.header },
      reason: phrase("unitChanged", params),
      answers,
      columns: [],
    };
  });
}
