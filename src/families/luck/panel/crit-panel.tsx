import { makeStyles, tokens } from "@fluentui/react-components";
import { useCallback, useMemo, useState, type ReactElement, type ReactNode } from "react";
import { formatNumber, formatPercent, formatShare } from "../../../core/format";
import { attempt, isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable, type TableColumn } from "../../../pane/controls/data-table";
import { ExportCode } from "../../../pane/controls/export-code";
import { SelectField } from "../../../pane/controls/fields";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Columns, FoldingSection, Hint, Section } from "../../../pane/controls/layout";
import { Message, worded } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import { FormBox, LiveResults, Status, useForm } from "../../../pane/work/form";
import { useLive } from "../../../pane/work/use-work";
import { exportRule, TARGETS, type TargetName } from "../../damage/engine/export";
import { BAG_SIZE } from "../engine/fields";
import { dealSequence } from "../engine/sequence";
import { LUCK_PANE_TEXTS, METHOD_HINTS, METHOD_TEXTS } from "../texts";
import { GapPlot, RatePlot, StreakPlot } from "./crit-charts";
import {
  compareCrits,
  CRIT_BOXES,
  critSheet,
  dealerSettings,
  METHOD_BOXES,
  type Contender,
  type CritComparison,
  type LuckName,
  type Measured,
} from "./crits";

const useStyles = makeStyles({
  met: { color: tokens.colorPaletteGreenForeground1, fontWeight: tokens.fontWeightBold },
  missed: { color: tokens.colorPaletteRedForeground1 },
  marked: { whiteSpace: "nowrap" },
  mark: { display: "inline-block", width: "14px" },
});

type Verdict = "met" | "missed" | "metronome" | "uneven";

function Marked({ value, verdict }: { readonly value: string; readonly verdict?: Verdict }): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const styles = useStyles();
  const isMet = verdict === "met";
  return (
    <span className={styles.marked}>
      {value}
      <span className={styles.mark}>
        {verdict && (
          <span role="img" aria-label={t(verdict)} title={t(verdict)} className={isMet ? styles.met : styles.missed}>
            {isMet ? "✓" : "✗"}
          </span>
        )}
      </span>
    </span>
  );
}

function verdictOf(wish: boolean | undefined): Verdict | undefined {
  return wish === undefined ? undefined : wish ? "met" : "missed";
}

function meetsAll({ measured }: Contender): boolean {
  if (isFailure(measured)) return false;
  const { rate, guarantee = true, spread } = measured.wishes;
  return rate && guarantee && spread === "even";
}

function MethodTable({ contenders }: { readonly contenders: readonly Contender[] }): ReactElement {
  const { language } = usePane();
  const [t, nameOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_TEXTS)];
  const wishColumn = (header: string, cell: (measured: Measured) => ReactNode): TableColumn<Contender> => ({
    header,
    numeric: true,
    cell: ({ measured }) => (isFailure(measured) ? <Marked value={formatNumber(undefined)} /> : cell(measured)),
  });
  const columns: TableColumn<Contender>[] = [
    { header: t("method"), cell: (row) => (meetsAll(row) ? <b>{nameOf(row.luck)}</b> : nameOf(row.luck)) },
    wishColumn(t("rate"), ({ report, wishes }) => (
      <Marked value={formatShare(report.rate)} verdict={verdictOf(wishes.rate)} />
    )),
    wishColumn(t("longestStreak"), ({ report, wishes }) => (
      <Marked value={formatNumber(report.longestStreak)} verdict={verdictOf(wishes.guarantee)} />
    )),
    wishColumn(t("gapSd"), ({ report, wishes: { spread } }) => (
      <Marked value={formatNumber(report.gaps?.sd)} verdict={spread === "even" ? "met" : spread} />
    )),
  ];
  const winners = contenders.filter(meetsAll).map(({ luck }) => nameOf(luck));
  const step = contenders.find(({ luck }) => luck === "step")?.measured;
  const methods = new Intl.ListFormat(language).format(winners);

  return (
    <>
      <DataTable label={t("sideBySide")} columns={columns} rows={contenders} />
      <Message>{winners.length > 0 ? t("allMet", { methods }) : t("noneMet")}</Message>
      {contenders.map(
        ({ luck, measured }) =>
          isFailure(measured) && (
            <Message key={luck} intent="warning">
              <b>{nameOf(luck)}</b> {worded(measured, language)}
            </Message>
          ),
      )}
      <Hint>
        {sentences(
          t("wishes"),
          step && !isFailure(step) && t("stepSimulated", { error: formatPercent(step.report.rateError, 3) }),
        )}
      </Hint>
    </>
  );
}

const FIRST_FORM = { p: "20%", pity: "10", attacks: "20" };

interface CloseUpProps {
  readonly comparison: CritComparison;
  readonly luck: LuckName;
  readonly measured: Measured;
}

function CloseUp({ comparison, luck, measured: { model, report } }: CloseUpProps): ReactElement {
  const [t, hintOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_HINTS)];
  const sequence = useMemo(
    () => attempt(() => dealSequence(model, comparison.attacksShown, comparison.seed)),
    [model, comparison],
  );
  const { first, forcedShare, gaps } = report;
  const details = {
    first: formatPercent(first),
    forced: formatShare(forcedShare),
    doubles: formatShare(gaps?.doubles ?? NaN),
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

function ExportedDealer({ comparison, luck }: Omit<CloseUpProps, "measured">): ReactElement {
  const { language } = usePane();
  const write = useCallback(
    (to: TargetName, stem: string) => exportRule(dealerSettings(comparison, luck), { to, language, stem }).code,
    [comparison, luck, language],
  );
  return <ExportCode targets={TARGETS} stem="CritRule" write={write} />;
}

export function CritPanel(): ReactElement {
  const { language } = usePane();
  const [t, nameOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_TEXTS)];
  const form = useForm("crits", FIRST_FORM);
  const [wanted, setWanted] = useState<LuckName>("even");
  const live = useLive(compareCrits, form.typed);
  const comparison = live.result;
  const shown = comparison?.contenders.find(({ luck }) => luck === wanted) ?? comparison?.contenders.at(-1);
  const withSettingName = (luck: LuckName): string =>
    nameOf(luck) === luck ? luck : t("named", { label: nameOf(luck), name: luck });
  const usualPity = comparison?.pityIsAutomatic
    ? t("named", { label: String(comparison.pity), name: t("automatic") })
    : t("automatic");

  return (
    <>
      <Section title={t("sideBySide")}>
        <Columns>
          <FormBox form={form} box={CRIT_BOXES.p} />
          <FormBox form={form} box={CRIT_BOXES.pity} placeholder={usualPity} />
          <FormBox form={form} box={CRIT_BOXES.attacks} />
        </Columns>
        <Status live={live} />
        {comparison && (
          <LiveResults live={live}>
            <MethodTable contenders={comparison.contenders} />
          </LiveResults>
        )}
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
        {comparison && shown && (
          <SelectField
            label={t("method")}
            value={shown.luck}
            choices={comparison.contenders.map(({ luck }) => ({ value: luck, label: withSettingName(luck) }))}
            onChange={setWanted}
          />
        )}
        <Columns>
          <FormBox form={form} box={CRIT_BOXES.shown} />
          <FormBox form={form} box={CRIT_BOXES.seed} />
        </Columns>
        {comparison && shown && (
          <LiveResults live={live}>
            {isFailure(shown.measured) ? (
              <Message problem={shown.measured} />
            ) : (
              <CloseUp comparison={comparison} luck={shown.luck} measured={shown.measured} />
            )}
            <InsertSheetButton describe={() => critSheet(comparison, shown.luck, language)} />
            <ExportedDealer comparison={comparison} luck={shown.luck} />
          </LiveResults>
        )}
      </Section>
    </>
  );
}
