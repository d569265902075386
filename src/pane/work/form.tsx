import { useState, type ReactElement } from "react";
import type { Field } from "../../core/fields/field";
import { Inputs } from "../../core/fields/inputs";
import { constantSource } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import type { Language, Text } from "../../core/messages/catalog";
import { SHELL_TEXTS } from "../texts/shell";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { Message } from "../controls/message";
import { formatNumber, formatPercent } from "../../core/format";
import { Progress } from "../controls/progress";
import type { Live } from "./use-work";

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

export interface Form {
  readonly typed: Typed;
  readonly type: (field: Field, text: string) => void;
}

export function useForm(initial: Typed): Form {
  const [typed, setTyped] = useState(initial);
  return { typed, type: (field, text) => setTyped((before) => ({ ...before, [field.name]: text })) };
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

interface FormBoxProps {
  readonly form: Form;
  readonly box: Box;
  readonly placeholder?: string;
  readonly hint?: string;
}

export function FormBox({ form, box, placeholder, hint }: FormBoxProps): ReactElement {
  const { language } = usePane();
  const { field } = box;
  return (
    <TextField
      label={labelOf(box, language)}
      hint={hint}
      value={form.typed[field.name] ?? ""}
      placeholder={placeholder ?? ("default" in field ? asTyped(field, field.default) : undefined)}
      onChange={(text) => form.type(field, text)}
    />
  );
}

export function Status({ live }: { readonly live: Live<unknown> }): ReactElement | undefined {
  const t = useTexts(SHELL_TEXTS);
  if (live.failure) return <Message problem={live.failure} />;
  return live.share === undefined ? undefined : <Progress label={t("calculating")} share={live.share} />;
}
