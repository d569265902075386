import { makeStyles } from "@fluentui/react-components";
import { useMemo, type ReactElement, type ReactNode } from "react";
import * as v from "valibot";
import { Vocabulary } from "../../core/fields/vocabulary";
import { formatNumber } from "../../core/format";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { EVERY_ROW, fieldOf } from "../../runtime/tuning/knobs";
import { Scale, tableOfKnob } from "../../runtime/tuning/scale";
import type { Knob } from "../../runtime/tuning/subject";
import type { SheetTunable } from "../../runtime/tuning/tunable";
import { usePane, useTexts } from "../context";
import { SelectField, type Choice } from "../controls/fields";
import { Hint, Stack } from "../controls/layout";
import { sentences } from "../controls/sentences";
import { useFieldWords } from "../reading";
import { TUNE_TEXTS } from "../texts/tune";
import { MarkedIfStale } from "../work/freshness";
import { useKeptForm } from "../work/kept-forms";
import type { Run } from "../work/run";

const useStyles = makeStyles({ form: { padding: "10px 0" } });

export function ToolForm({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className={useStyles().form}>
      <Stack>{children}</Stack>
    </div>
  );
}

interface ToolResultsProps {
  readonly tool: Pick<Run<unknown, unknown>, "freshness" | "share">;
  readonly children: ReactNode;
}

export function ToolResults({ tool: { freshness, share }, children }: ToolResultsProps): ReactElement {
  return (
    <MarkedIfStale freshness={freshness} isUpdating={share !== undefined}>
      {children}
    </MarkedIfStale>
  );
}

const NO_FIELDS = new Vocabulary([]);

export function useKnobWords(): ReturnType<typeof useFieldWords> {
  return useFieldWords(NO_FIELDS);
}

/** How a swept field and its values are worded: as its column shows them, where it has one. */
export function useScaleWords(): { label: (scale: Scale) => string; text: (scale: Scale, shown?: number) => string } {
  const { language } = usePane();
  const [t, { valueText }] = [useTexts(TUNE_TEXTS), useKnobWords()];
  return {
    label: ({ knob, column, isAsWritten, suffix }) =>
      column && !isAsWritten && suffix === ""
        ? t("inUnitOf", { field: knob.label[language], column: excerpt(column.column.header) })
        : knob.label[language],
    text: (scale, shown) => (scale.column ? formatNumber(shown) + scale.suffix : valueText(scale.knob, shown)),
  };
}

/** Says in which unit the numbers for a field are to be typed. */
export function UnitHint({ offer, field }: { readonly offer: SheetTunable; readonly field: string }): ReactNode {
  const t = useTexts(TUNE_TEXTS);
  const knob = attempt(() => offer.knob(field));
  const scale = isFailure(knob) ? undefined : new Scale(knob, tableOfKnob(offer, knob));
  if (!scale?.column) return null;
  const column = excerpt(scale.column.column.header);
  return <Hint>{sentences(t("typeAsShown", { column }), scale.isWholeColumn && t("wholeColumn"))}</Hint>;
}

interface PickerProps {
  readonly offer: SheetTunable;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function StatPicker({ offer, ...chosen }: PickerProps): ReactElement {
  const { language } = usePane();
  const choices = offer.stats.map(({ name, label }) => ({ value: name, label: label[language] }));
  return <SelectField label={TUNE_TEXTS.stat[language]} choices={choices} {...chosen} />;
}

export function firstStat({ stats }: SheetTunable): string {
  return stats[0]?.name ?? "";
}

/** The stat that a tool was last asked for, while it is still offered. */
export function useKeptStat(tool: string, offer: SheetTunable): [string, (stat: string) => void] {
  const [kept, setKept] = useKeptForm(`${tool} stat ${offer.kind}`, v.string(), "");
  return [offer.stats.some(({ name }) => name === kept) ? kept : firstStat(offer), setKept];
}

export function firstKnob(offer: SheetTunable): string {
  return (offer.usualKnobs()[0] ?? offer.knobs()[0])?.name ?? "";
}

interface KnobPickerProps extends PickerProps {
  readonly label: string;
  /** What the choice of no knob is called, where there is one. */
  readonly none?: string;
}

/** A field, and whose it is if other rows can be named. */
export function KnobPicker({ offer, label, none, value, onChange }: KnobPickerProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { fieldChoices } = useKnobWords();
  const owners = useMemo(() => offer.owners(), [offer]);
  const [index, knobs] = useMemo(() => {
    const knob = attempt(() => offer.knob(value));
    const rows = isFailure(knob) ? undefined : knob.at?.rows;
    const found = owners.findIndex(({ id, table }) => id === rows?.id && table === rows.table);
    return [found, offer.knobs(owners[found])];
  }, [offer, owners, value]);

  const choiceOf = (knob: Knob): Choice<string> => {
    const field = fieldOf(knob);
    const [choice = { label: excerpt(field as string), group: t("ownColumns") }] =
      typeof field === "string" ? [] : fieldChoices([field]);
    return { ...choice, value: knob.name, ...(knob.at?.isSetting && !knob.at.rows && { group: t("ofSettings") }) };
  };
  const choices = [...(none ? [{ value: "", label: none }] : []), ...knobs.map(choiceOf)];
  const chooseOwner = (next: string): void => {
    const [theirs, now] = [offer.knobs(owners[Number(next)]), knobs.find(({ name }) => name === value)];
    onChange((theirs.find((knob) => now && fieldOf(knob) === fieldOf(now)) ?? theirs[0])?.name ?? "");
  };
  const ofOwners = owners.map(({ id, title, isEveryRow }, each) => ({
    value: String(each),
    label: isEveryRow ? EVERY_ROW[language] : excerpt(id),
    group: title?.[language],
  }));
  return (
    <>
      {owners.length > 0 && value !== "" && (
        <SelectField
          label={t(none ? "secondOwner" : "owner")}
          value={String(index)}
          choices={[{ value: "-1", label: t("noOwner") }, ...ofOwners]}
          onChange={chooseOwner}
        />
      )}
      <SelectField
        label={label}
        value={value}
        choices={choices.some((choice) => choice.value === value) ? choices : [{ value, label: value }, ...choices]}
        onChange={onChange}
      />
    </>
  );
}
