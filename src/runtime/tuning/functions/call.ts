import { textField, type NumberField } from "../../../core/fields/field";
import { numberInText } from "../../../core/fields/numbers";
import { excerpt } from "../../../core/messages/phrase";
import type { Failure } from "../../../core/messages/problem";
import { badInput, missingFigure } from "../problems";
import type { FieldParameter, RangeParameter } from "../../functions/declaration";

export const FIELD_NAME = textField("field", { en: "Field to change", zh: "要调整的字段" });

export const TABLE: RangeParameter = {
  name: "table",
  help: {
    en: 'A skill table, item pool or story, with its header. For a fight, give Units here and add "skills" and the Skills table.',
    zh: '含表头的技能表、道具池或剧情表。要调整战斗，请在这里给出单位表，并用设置 "skills" 给出技能表。',
  },
};
export const FIELD: FieldParameter = {
  field: FIELD_NAME,
  help: {
    en: 'The field, column or setting to change, in quotes, such as "mult". "slash.cooldown" is that of the row slash.',
    zh: '要调整的字段、列或设置，需加引号，例如 "mult"。"slash.cooldown" 指 slash 这一行的字段。',
  },
};

/** The table of the examples. */
export const SLASH = '{"id","atk","mult","interval";"slash",1000,1.8,2}';

export function numberIn(text: string, field: NumberField): number {
  const value = numberInText(text, field.quantity)?.value;
  if (value === undefined) throw badInput("notANumber", { subject: field.name, text: excerpt(text) });
  return value;
}

export function errorCell(error: number | undefined): number | Failure | undefined {
  return Number.isNaN(error) ? missingFigure("errorUnknown") : error;
}
