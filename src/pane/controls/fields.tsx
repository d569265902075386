import { Checkbox, Field, Input, makeStyles, Select, Textarea } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { COMMON_TEXTS } from "../texts/common";
import { usePane, useTexts } from "../context";
import { worded, type Wordable } from "./message";

const useStyles = makeStyles({
  field: { gridTemplateColumns: "minmax(0, 1fr)", overflowWrap: "anywhere" },
  checkLabel: { padding: "2px 0", margin: 0, fontSize: "12px", lineHeight: "16px" },
  checkBox: { margin: "2px 8px 2px 0" },
  control: { minWidth: 0, width: "100%", textOverflow: "ellipsis" },
});

interface Labelled {
  readonly label: string;
  readonly hint?: string;
  readonly error?: Wordable;
  readonly disabled?: boolean;
  readonly autoFocus?: boolean;
}

function Labelling({ label, hint, error, children }: Labelled & { readonly children: ReactElement }): ReactElement {
  const { language } = usePane();
  const message = error === undefined ? undefined : worded(error, language);
  return (
    <Field className={useStyles().field} size="small" label={label} hint={hint} validationMessage={message}>
      {children}
    </Field>
  );
}

interface TextFieldProps extends Labelled {
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (value: string) => void;
}

/** Takes text even for a number, since a designer may type 20% or a formula. */
export function TextField(props: TextFieldProps): ReactElement {
  const { value, placeholder, disabled, autoFocus, onChange, ...labelling } = props;
  const { control } = useStyles();
  return (
    <Labelling {...labelling}>
      <Input
        className={control}
        value={value}
        placeholder={placeholder}
        disabled={disabled}
        autoFocus={autoFocus}
        autoComplete="off"
        spellCheck={false}
        onChange={(_, data) => onChange(data.value)}
      />
    </Labelling>
  );
}

interface OtherSettingsProps extends Pick<TextFieldProps, "value" | "onChange"> {
  readonly example: string;
}

/** For settings that have no box, in one text as a function takes them. */
export function OtherSettingsField({ example, ...typed }: OtherSettingsProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  return <TextField label={t("otherSettings")} hint={t("suchAs", { example })} {...typed} />;
}

/** For text that is too long for one line of the pane. */
export function FormulaField({
  value,
  placeholder,
  disabled,
  autoFocus,
  onChange,
  ...labelling
}: TextFieldProps): ReactElement {
  return (
    <Labelling {...labelling}>
      <Textarea
        {...{ value, placeholder, disabled, autoFocus }}
        resize="vertical"
        spellCheck={false}
        onChange={(_, data) => onChange(data.value)}
      />
    </Labelling>
  );
}

interface CheckFieldProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function CheckField({ label, checked, onChange }: CheckFieldProps): ReactElement {
  const styles = useStyles();
  return (
    <Checkbox
      label={{ children: label, className: styles.checkLabel }}
      indicator={{ className: styles.checkBox }}
      checked={checked}
      onChange={(_, data) => onChange(data.checked === true)}
    />
  );
}

export interface Choice<Value extends string> {
  readonly value: Value;
  readonly label: string;
  /** The title that it is listed under. */
  readonly group?: string;
}

/** For names that are shown as they are, such as a workbook's sheets. */
export function choicesOf(names: readonly string[]): Choice<string>[] {
  return names.map((name) => ({ value: name, label: name }));
}

function optionsOf(choices: readonly Choice<string>[]): ReactNode {
  return [...new Set(choices.map(({ group }) => group))].map((title) => {
    const options = choices
      .filter(({ group }) => group === title)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
    return title === undefined ? (
      options
    ) : (
      <optgroup key={title} label={title}>
        {options}
      </optgroup>
    );
  });
}

interface SelectFieldProps<Value extends string> extends Labelled {
  readonly value: Value;
  readonly choices: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
}

export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactElement {
  const { value, choices, disabled, autoFocus, onChange, ...labelling } = props;
  const { control } = useStyles();
  return (
    <Labelling {...labelling}>
      <Select
        select={{ className: control }}
        autoFocus={autoFocus}
        value={value}
        disabled={disabled}
        onChange={(_, data) => onChange(data.value as Value)}
      >
        {optionsOf(choices)}
      </Select>
    </Labelling>
  );
}
