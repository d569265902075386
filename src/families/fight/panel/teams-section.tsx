import type { ReactElement, ReactNode } from "react";
import type { FightModel } from "../engine/model";
import { readTeams } from "../engine/terms";
import { contestantsOf, MOST_CONTESTANTS } from "../jobs/matrix";
import { FIGHT_PANE_TEXTS } from "../texts";
import { word } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, SelectField } from "../../../pane/controls/fields";
import { Columns, FieldGroup, Hint, Section } from "../../../pane/controls/layout";
import { MODES, type FormProps } from "./form";

interface UnitPickerProps {
  readonly title: string;
  readonly ids: readonly string[];
  readonly picked: readonly string[];
  readonly onChange: (picked: readonly string[]) => void;
}

function UnitPicker({ title, ids, picked, onChange }: UnitPickerProps): ReactElement {
  const toggle = (id: string, isPicked: boolean): void =>
    onChange(ids.filter((each) => (each === id ? isPicked : picked.includes(each))));
  return (
    <FieldGroup title={title}>
      <div
        style={{
          display: "grid",
          gridTemplateColumns: "repeat(auto-fill, minmax(110px, 1fr))",
          overflowWrap: "anywhere",
        }}
      >
        {ids.map((id) => (
          <CheckField key={id} label={id} checked={picked.includes(id)} onChange={(checked) => toggle(id, checked)} />
        ))}
      </div>
    </FieldGroup>
  );
}

interface TeamsSectionProps extends FormProps {
  readonly model: FightModel | undefined;
  readonly children: ReactNode;
}

export function TeamsSection({ form, onChange, model, children }: TeamsSectionProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { mode, sides, contestants } = form;
  const ids = [...new Set(model?.units.map(({ id }) => id))].slice(0, MOST_CONTESTANTS);
  const teams = model && attempt(() => (mode === "everyone" ? contestantsOf : readTeams)(model));
  const usual = teams && !isFailure(teams) ? teams : [];
  const lineUp = usual.map(({ units }) => word(units, language)).join(t("versus"));
  return (
    <Section title={t("who")}>
      {children}
      <SelectField
        label={t("match")}
        value={mode}
        choices={MODES.map((value) => ({ value, label: t(value) }))}
        onChange={(value) => onChange({ mode: value })}
      />
      {mode === "byTable" && lineUp && <Hint>{lineUp}</Hint>}
      {mode === "twoSides" && (
        <Columns>
          <UnitPicker
            title={t("sideA")}
            ids={ids}
            picked={sides[0]}
            onChange={(a) => onChange({ sides: [a, sides[1]] })}
          />
          <UnitPicker
            title={t("sideB")}
            ids={ids}
            picked={sides[1]}
            onChange={(b) => onChange({ sides: [sides[0], b] })}
          />
        </Columns>
      )}
      {mode === "everyone" && (
        <UnitPicker
          title={t("contestants")}
          ids={ids}
          picked={contestants ?? usual.flatMap(({ units }) => units)}
          onChange={(picked) => onChange({ contestants: picked })}
        />
      )}
      {mode !== "byTable" && (model?.units.length ?? 0) > MOST_CONTESTANTS && (
        <Hint>{t("unitsLeftOut", { count: ids.length })}</Hint>
      )}
    </Section>
  );
}
