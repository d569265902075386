import type { ReactElement } from "react";
import { HP } from "../../../../core/fields/combat";
import { parseSettingName } from "../../../../core/fields/inputs";
import { COMBAT } from "../../engine/vocabulary";
import { settingOf, withSetting } from "../../batch/batch";
import { SIMULATE_TEXTS } from "../../texts";
import { isFailure } from "../../../../core/messages/problem";
import { useTexts } from "../../../../pane/context";
import { SelectField, TextField } from "../../../../pane/controls/fields";
import { useFieldWords } from "../../../../pane/reading";
import { sampleRow, type FormProps } from "../state/job";

interface SettingFieldProps extends FormProps {
  readonly name: string;
  /** Stays in the batch while it is blank, as one that the designer added must. */
  readonly keptBlank?: boolean;
  readonly autoFocus?: boolean;
}

/** While it is blank, it shows what is used instead. */
export function SettingField({ job, edit, name, keptBlank, autoFocus }: SettingFieldProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { targetLabel, valueText } = useFieldWords(COMBAT);
  const { batch, saved } = job.draft;
  const { field, adds } = parseSettingName(name, COMBAT);
  const value = settingOf(saved, name) ?? "";
  const row = sampleRow(job);
  const used = field && row !== undefined ? batch.preview(row, field) : undefined;
  const isFromTable = batch.binding.readings.some(({ target }) => target === name);
  const common = {
    label: targetLabel(name),
    value,
    autoFocus,
    error: value !== "" && !isFromTable && isFailure(used) ? used : undefined,
    onChange: (text: string) => edit((now) => withSetting(now, name, text === "" && !keptBlank ? undefined : text)),
  };
  if (field?.kind === "choice") {
    const choices = ["", ...field.choices].map((choice) => ({ value: choice, label: choice || t("choose") }));
    return <SelectField {...common} choices={choices} />;
  }
  let placeholder = field === HP ? t("forTimeToKill") : undefined;
  if (isFromTable) placeholder = t("fromTable");
  else if (field && !adds && used !== undefined && !isFailure(used)) placeholder = valueText(field, used);
  return <TextField {...common} placeholder={placeholder} />;
}
