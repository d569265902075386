import type { ChoiceField, Field } from "../core/fields/field";
import type { Vocabulary } from "../core/fields/vocabulary";
import type { Language } from "../core/messages/catalog";

const HAN = /\p{Script=Han}/u;

/** The Chinese header or setting name that means the same field by itself, where there is one. */
export function chineseAlias(name: string, vocabulary: Vocabulary): string | undefined {
  if (name === "id") return "编号";
  const field = vocabulary.named(name);
  return field?.aliases.find((alias) => alias === field.label.zh) ?? field?.aliases.find((alias) => HAN.test(alias));
}

export function chineseChoice(choice: string, { synonyms = {} }: ChoiceField): string | undefined {
  return Object.keys(synonyms).find((synonym) => synonyms[synonym] === choice && HAN.test(synonym));
}

/** The header of an example sheet. Each field must have its Chinese label among its aliases. */
export function headersIn(language: Language, fields: readonly Field[]): string[] {
  return fields.map(({ name, label }) => (language === "zh" ? label.zh : name));
}
