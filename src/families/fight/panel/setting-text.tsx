import { useState, type ReactElement } from "react";
import type { Field } from "../../../core/fields/field";
import { usePane } from "../../../pane/context";
import { TextField } from "../../../pane/controls/fields";
import { settingOf, type ControlsProps } from "../../../pane/family/panel";

export interface SettingProps extends Pick<ControlsProps<unknown>, "job" | "onSetting"> {
  readonly field: Field;
  readonly label?: string;
}

interface SettingTextProps extends SettingProps {
  readonly placeholder?: string;
  readonly hint?: string;
}

export function SettingText({ job, onSetting, field, label, placeholder, hint }: SettingTextProps): ReactElement {
  const { language } = usePane();
  // The job holds its settings trimmed, which would swallow a space as it is typed.
  const [typed, setTyped] = useState("");
  const value = settingOf(job, field.name);
  const onChange = (text: string): void => {
    setTyped(text);
    onSetting(field.name, text);
  };
  return (
    <TextField
      label={label ?? field.label[language]}
      value={typed.trim() === value ? typed : value}
      {...{ placeholder, hint, onChange }}
    />
  );
}
