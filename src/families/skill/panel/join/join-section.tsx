import type { ReactElement } from "react";
import { COMBAT } from "../../engine/vocabulary";
import type { SavedBatch } from "../../batch/saved";
import { SIDES } from "../../join/link";
import { JOIN_TEXTS } from "./texts";
import { SIMULATE_TEXTS } from "../../texts";
import { word } from "../../../../core/messages/phrase";
import { usePane, useTexts } from "../../../../pane/context";
import { choicesOf, SelectField, TextField } from "../../../../pane/controls/fields";
import { FieldGroup, FoldingSection, Hint } from "../../../../pane/controls/layout";
import { useFieldWords } from "../../../../pane/reading";
import type { FormProps } from "../state/job";
import { LinkFields } from "./link-fields";

const VARIED_FIELDS = COMBAT.fields.filter(
  ({ kind, group }) => kind === "number" && group !== "run" && group !== "other",
);

function AcrossFields({ job, edit }: FormProps): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { fieldChoices } = useFieldWords(COMBAT);
  const { across, settings } = job.draft.saved;
  const names = new Set(["target.level", ...settings.map(([name]) => name), ...(across ? [across.name] : [])]);
  const ownNames = [...names].filter((name) => !VARIED_FIELDS.some((field) => field.name === name));
  const set = (next: SavedBatch["across"]): void => edit((saved) => ({ ...saved, across: next }));
  return (
    <>
      <SelectField
        label={t("across")}
        value={across?.name ?? ""}
        choices={[{ value: "", label: t("nothing") }, ...choicesOf(ownNames), ...fieldChoices(VARIED_FIELDS)]}
        onChange={(name) => set(name === "" ? undefined : { name, values: across?.values ?? "" })}
      />
      {across && (
        <TextField
          label={t("values")}
          hint={t("valuesHelp")}
          value={across.values}
          onChange={(values) => set({ ...across, values })}
        />
      )}
    </>
  );
}

export function JoinSection(form: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(JOIN_TEXTS);
  const { saved, cases } = form.job.draft;
  const inUse = [
    ...SIDES.flatMap((side) => saved[side]?.sheet ?? []),
    ...(cases.length > 1 ? [t("cases", { count: cases.length })] : []),
  ];
  return (
    <FoldingSection title={t("title")} digest={word(inUse, language)}>
      <Hint>{t("help")}</Hint>
      {SIDES.map((side) => (
        <FieldGroup key={side} title={SIMULATE_TEXTS[side === "target" ? "groupTarget" : "attacker"][language]}>
          <LinkFields {...form} side={side} />
        </FieldGroup>
      ))}
      <AcrossFields {...form} />
    </FoldingSection>
  );
}
