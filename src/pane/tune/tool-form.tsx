import { makeStyles } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { tunableFields } from "../../runtime/tuning/subject";
import { VOCABULARIES, type TunableKind } from "../../runtime/tuning/tunable";
import { TUNE_TEXTS } from "../texts/tune";
import { usePane } from "../context";
import { SelectField, type Choice } from "../controls/fields";
import { Stack } from "../controls/layout";
import { useFieldWords } from "../reading";
import { COMBAT } from "../../families/skill/engine/vocabulary";
import { OFFERED_STATS } from "./stats";

const useStyles = makeStyles({ form: { padding: "10px 0" } });

export function ToolForm({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className={useStyles().form}>
      <Stack>{children}</Stack>
    </div>
  );
}

interface PickerProps {
  readonly kind: TunableKind;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function StatPicker({ kind, ...chosen }: PickerProps): ReactElement {
  const { language } = usePane();
  const choices = OFFERED_STATS[kind].map(({ name, label }) => ({ value: name, label: label[language] }));
  return <SelectField label={TUNE_TEXTS.stat[language]} choices={choices} {...chosen} />;
}

export function useFieldChoices(kind: TunableKind): Choice<string>[] {
  return useFieldWords(COMBAT).fieldChoices(tunableFields(VOCABULARIES[kind]));
}
