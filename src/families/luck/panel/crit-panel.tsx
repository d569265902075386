import { useMemo, useState, type ReactElement } from "react";
import { BAG_SIZE } from "../engine/fields";
import { dealSequence } from "../engine/sequence";
import { LUCK_PANE_TEXTS, METHOD_HINTS, METHOD_TEXTS } from "../texts";
import { attempt, isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { SelectField } from "../../../pane/controls/fields";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Columns, FoldingSection, Hint, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { formatPercent } from "../../../core/format";
import { sentences } from "../../../pane/controls/sentences";
import { GapPlot, RatePlot, StreakPlot } from "./crit-charts";
import { critSheet } from "./crit-sheet";
import { CRIT_BOXES, METHOD_BOXES, studyCrits, type CritStudy, type LuckName, type Measured } from "./crit-study";
import { FormBox, Status, useForm } from "../../../pane/study/form";
import { MethodTable } from "./method-table";
import { useStudy } from "../../../pane/study/use-study";

const FIRST_FORM = { p: "20%", pity: "10", attacks: "20" };

interface CloseUpProps {
  readonly study: CritStudy;
  readonly luck: LuckName;
  readonly measured: Measured;
}

function CloseUp({ study, luck, measured: { model, report } }: CloseUpProps): ReactElement {
  const [t, hintOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_HINTS)];
  const sequence = useMemo(() => attempt(() => dealSequence(model, study.attacksShown, study.seed)), [model, study]);
  const { first, forcedShare, gaps } = report;
  const details = {
    first: formatPercent(first),
    forced: formatPercent(forcedShare, 1),
    doubles: formatPercent(gaps?.doubles ?? NaN, 1),
  };
  return (
    <>
      <Hint>{sentences(hintOf(luck), t("details", details))}</Hint>
      {isFailure(sequence) ? (
        <Message problem={sequence} />
      ) : (
        <>
          <RatePlot sequence={sequence} />
          <StreakPlot sequence={sequence} />
        </>
      )}
      {gaps && <GapPlot gaps={gaps} luck={luck} />}
    </>
  );
}

export function CritPanel(): ReactElement {
  const { language } = usePane();
  const [t, nameOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_TEXTS)];
  const form = useForm(FIRST_FORM);
  const [wanted, setWanted] = useState<LuckName>("even");
  const outcome = useStudy(studyCrits, form.typed);
  const study = outcome.result;
  const shown = study?.contenders.find(({ luck }) => luck === wanted) ?? study?.contenders.at(-1);
  const withSettingName = (luck: LuckName): string =>
    nameOf(luck) === luck ? luck : t("named", { label: nameOf(luck), name: luck });
  const usualPity = study?.pityIsAutomatic
    ? t("named", { label: String(study.pity), name: t("automatic") })
    : t("automatic");

  return (
    <>
      <Section title={t("sideBySide")}>
        <Columns>
          <FormBox form={form} box={CRIT_BOXES.p} />
          <FormBox form={form} box={CRIT_BOXES.pity} placeholder={usualPity} />
          <FormBox form={form} box={CRIT_BOXES.attacks} />
        </Columns>
        <Status outcome={outcome} />
        {study && <MethodTable contenders={study.contenders} />}
      </Section>
      <FoldingSection title={t("methodSettings")}>
        <Columns>
          {METHOD_BOXES.map((box) => (
            <FormBox
              key={box.field.name}
              form={form}
              box={box}
              placeholder={box.field === BAG_SIZE ? t("automatic") : undefined}
            />
          ))}
        </Columns>
        <FormBox form={form} box={CRIT_BOXES.formula} hint={t("ownFormulaHint")} />
      </FoldingSection>
      <Section title={t("closeUp")}>
        {study && shown && (
          <SelectField
            label={t("method")}
            value={shown.luck}
            choices={study.contenders.map(({ luck }) => ({ value: luck, label: withSettingName(luck) }))}
            onChange={setWanted}
          />
        )}
        <Columns>
          <FormBox form={form} box={CRIT_BOXES.shown} />
          <FormBox form={form} box={CRIT_BOXES.seed} />
        </Columns>
        {study && shown && (
          <>
            {isFailure(shown.measured) ? (
              <Message problem={shown.measured} />
            ) : (
              <CloseUp study={study} luck={shown.luck} measured={shown.measured} />
            )}
            <InsertSheetButton disabled={!outcome.isCurrent} describe={() => critSheet(study, shown.luck, language)} />
          </>
        )}
      </Section>
    </>
  );
}
