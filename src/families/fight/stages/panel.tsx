import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { formatNumber, formatShare, formatShareEstimate } from "../../../core/format";
import type { Text } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { FULL_PERCENT_AXIS } from "../../../pane/charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons, Section } from "../../../pane/controls/layout";
import { Bullets, FirstOf } from "../../../pane/controls/lists";
import { settingOf, type ControlsProps, type Panel, type ResultsProps } from "../../../pane/family/panel";
import type { Job } from "../../../runtime/family/job";
import { sidesIn, spellSides } from "../engine/terms";
import { SettingText } from "../panel/setting-text";
import { UnitPicker } from "../panel/unit-picker";
import { PARTY } from "./fields";
import type { Campaign } from "./model";
import { wallsOf, type DifficultyCurve, type StageResult } from "./play";
import { STAGE_TEXTS } from "./texts";
import { verdictsOf } from "./views";

/** The rest are typed. */
const UNITS_TO_TICK = 24;
const MOST_WALLS_NAMED = 12;
const MOST_DOTS = 40;

const partiesOf = (job: Job): string[][] => sidesIn(` ${settingOf(job, PARTY.name)} `);

function whatIsMissing(job: Job): Text | undefined {
  return partiesOf(job).some(({ length }) => length === 0) ? STAGE_TEXTS.pickParty : undefined;
}

function Parties({ job, lastModel, onSetting }: ControlsProps<Campaign>): ReactElement {
  const { language } = usePane();
  const t = useTexts(STAGE_TEXTS);
  const parties = partiesOf(job);
  const ids = [...new Set(lastModel?.fight.units.map(({ id }) => id))];
  const set = (next: readonly (readonly string[])[]): void => onSetting(PARTY.name, spellSides(next));
  if (ids.length === 0 || ids.length > UNITS_TO_TICK) {
    return <SettingText {...{ job, onSetting }} field={PARTY} hint={t("partyHint")} />;
  }
  return (
    <>
      {parties.map((picked, index) => (
        <UnitPicker
          key={index}
          title={parties.length > 1 ? t("partyNumber", { number: index + 1 }) : PARTY.label[language]}
          ids={ids}
          picked={picked}
          onChange={(next) => set(parties.with(index, [...next]))}
        />
      ))}
      <Buttons>
        <Button size="small" disabled={!parties.at(-1)?.length} onClick={() => set([...parties, parties.at(-1) ?? []])}>
          {t("addParty")}
        </Button>
        {parties.length > 1 && (
          <Button size="small" onClick={() => set(parties.slice(0, -1))}>
            {t("dropParty")}
          </Button>
        )}
      </Buttons>
    </>
  );
}

function chartOf(curves: readonly DifficultyCurve[], figure: "win_rate" | "time", stageName: string): ChartOption {
  const stages = curves[0]?.stages ?? [];
  return {
    xAxis: { type: "category", name: stageName, data: stages.map(({ stage }) => String(stage)) },
    yAxis: figure === "win_rate" ? FULL_PERCENT_AXIS : { type: "value", min: 0 },
    series: curves.map((curve) => ({
      type: "line",
      name: curve.party,
      showSymbol: stages.length <= MOST_DOTS,
      data: curve.stages.map((stage) => stage[figure]),
      markLine: {
        symbol: "none",
        silent: true,
        label: { show: false },
        lineStyle: { type: "dashed" },
        data: wallsOf(curve).map(({ index }) => ({ xAxis: index })),
      },
    })),
  };
}

function Curves({ result: curves }: ResultsProps<Campaign, readonly DifficultyCurve[]>): ReactElement {
  const { language } = usePane();
  const t = useTexts(STAGE_TEXTS);
  const [rates, times] = useMemo(
    () => [chartOf(curves, "win_rate", t("stage")), chartOf(curves, "time", t("stage"))] as const,
    [curves, t],
  );
  const tooltipOf =
    (reading: (stage: StageResult, party: string) => string) =>
    ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
      const { party, stages } = curves[seriesIndex] as DifficultyCurve;
      const stage = stages[dataIndex] as StageResult;
      return [...(seriesIndex === 0 ? [t("stageNamed", { stage: String(stage.stage) })] : []), reading(stage, party)];
    };
  const ofRate = ({ win_rate: mean, win_err: error, hp_left }: StageResult, party: string): string =>
    t("stageReading", { party, rate: formatShareEstimate({ mean, error }), hp: formatShare(hp_left) });
  const verdicts = verdictsOf(curves).map((verdict) => word(verdict, language));
  const shown = curves.length + MOST_WALLS_NAMED;
  return (
    <>
      <Section title={t("curve")}>
        <Chart description={t("curveChart")} option={rates} tooltip={tooltipOf(ofRate)} />
        <Bullets lines={verdicts.slice(0, shown)} />
        <FirstOf shown={shown} count={verdicts.length} hasSheet />
      </Section>
      <Section title={t("times")}>
        <Chart
          description={t("timesChart")}
          option={times}
          height={150}
          tooltip={tooltipOf(({ time }, party) => `${party} ${formatNumber(time)}`)}
        />
      </Section>
    </>
  );
}

export default {
  Controls: Parties,
  obstacle: whatIsMissing,
  Results: Curves,
  shows: ["stages"],
} satisfies Panel<Campaign, readonly DifficultyCurve[]>;
