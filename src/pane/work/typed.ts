import type { Field } from "../../core/fields/field";
import { Inputs } from "../../core/fields/inputs";
import { constantSource } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import { formatNumber, formatPercent } from "../../core/format";
import type { Language, Text } from "../../core/messages/catalog";

/** What is typed, by field name. */
export type Typed = Readonly<Record<string, string>>;

/** A box of a form. `label` is for a field whose own is too general here. */
export interface Box {
  readonly field: Field;
  readonly label?: Text;
}

export const labelOf = ({ field, label = field.label }: Box, language: Language): string => label[language];

/** Reads a form as a function reads its settings, so both accept the same text and give the same digits. */
export function valuesOf(boxes: readonly Box[], typed: Typed, language: Language): Values {
  const inputs = new Inputs(new Vocabulary(boxes.map(({ field }) => field)));
  for (const box of boxes) {
    const text = typed[box.field.name]?.trim();
    if (text) inputs.give(box.field, { ...constantSource(text), place: () => labelOf(box, language) }, "setting");
  }
  return new Values(inputs);
}

/** A value as a designer would type it. */
export function asTyped(field: Field, value: string | number | undefined): string | undefined {
  if (typeof value !== "number") return value;
  return field.kind === "number" && field.quantity === "chance" ? formatPercent(value) : formatNumber(value);
}

/** What is typed in a folded section, in a line. */
export function digestOf(fields: readonly Field[], typed: Typed, language: Language, others = ""): string {
  const boxes = fields.map(({ name, label }) => typed[name]?.trim() && `${label[language]} ${typed[name]}`);
  return [...boxes, others.trim()].filter(Boolean).join(" · ");
}
