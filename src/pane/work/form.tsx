import type { ReactElement, ReactNode } from "react";
import * as v from "valibot";
import type { Field } from "../../core/fields/field";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { Stack } from "../controls/layout";
import { Message } from "../controls/message";
import { Progress } from "../controls/progress";
import { SHELL_TEXTS } from "../texts/shell";
import { MarkedIfStale } from "./freshness";
import { useKeptForm } from "./kept-forms";
import { asTyped, labelOf, type Box, type Typed } from "./typed";
import type { Live } from "./use-work";

export interface Form {
  readonly typed: Typed;
  readonly type: (field: Field, text: string) => void;
}

export const TYPED = v.record(v.string(), v.string());

/** `key` is what the workbook saves it under, so it never changes. */
export function useForm(key: string, initial: Typed): Form {
  const [typed, setTyped] = useKeptForm<Typed>(key, TYPED, initial);
  return { typed, type: (field, text) => setTyped((before) => ({ ...before, [field.name]: text })) };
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

/** What follows the typing. It is dimmed, and cannot be written, until it has caught up. */
export function LiveResults({
  live,
  children,
}: {
  readonly live: Live<unknown>;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <MarkedIfStale freshness={live.freshness} isUpdating>
      <Stack>{children}</Stack>
    </MarkedIfStale>
  );
}

export function Status({ live }: { readonly live: Live<unknown> }): ReactElement | undefined {
  const t = useTexts(SHELL_TEXTS);
  if (live.failure) return <Message problem={live.failure} />;
  return live.share === undefined ? undefined : <Progress label={t("calculating")} share={live.share} />;
}
