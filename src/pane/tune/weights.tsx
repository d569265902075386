import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import * as v from "valibot";
import { formatBrief, formatNumber, formatShare } from "../../core/format";
import { word } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { badInput, phrase } from "../../runtime/tuning/problems";
import { readScale, type Scale } from "../../runtime/tuning/scale";
import type { Study } from "../../runtime/tuning/subject";
import { chosenStudy } from "../../runtime/tuning/tunable";
import { POINTS, weights, type Weighed, type Weight, type WeightRow } from "../../runtime/tuning/weights";
import { barList, barListHeight, type ListedBar } from "../charts/bar-list";
import { Chart, type ChartOption } from "../charts/chart";
import { useChartColors, type ChartColors } from "../charts/theme";
import { usePane, useTexts } from "../context";
import { DataTable, Detail, type TableColumn } from "../controls/data-table";
import { TextField } from "../controls/fields";
import { InsertSheetButton } from "../controls/insert-sheet-button";
import { Buttons, FoldingSection, Hint, Section, WithButton } from "../controls/layout";
import { worded } from "../controls/message";
import { TUNE_TEXTS } from "../texts/tune";
import { textsNamed, useKeptForm } from "../work/kept-forms";
import { RunControls } from "../work/run";
import { formatStat, Remarks, useShownSubject, verdictCode, withSign } from "./results";
import { weightsSheet } from "./sheets";
import { useTool, type Source } from "./source";
import { KnobPicker, StatPicker, ToolForm, ToolResults, useKeptStat, useKnobWords } from "./tool-form";

const NAME_WIDTH = 112;
const HEADROOM = 1.03;

export interface Bar {
  readonly name: string;
  readonly value: number;
  readonly error: number;
  /** Stands beside the bar. */
  readonly label: string;
  /** The figure in full, for the tooltip and for a screen reader. */
  readonly reading: string;
  readonly isClear: boolean;
}

function tornadoOption(bars: readonly Bar[], isShare: boolean, colors: ChartColors): ChartOption {
  const listed = bars.map(({ name, label, value, error, isClear }): ListedBar => ({
    name,
    label,
    value,
    span: [value - (error || 0), value + (error || 0)],
    itemStyle: { color: isClear ? colors.series[value > 0 ? 0 : 1] : colors.gridLine },
  }));
  const ends = listed.flatMap(({ span }) => span.map((end) => HEADROOM * end));
  return barList(
    listed,
    { min: Math.min(0, ...ends), max: Math.max(0, ...ends), nameWidth: NAME_WIDTH, isShare },
    colors,
  );
}

interface TornadoChartProps {
  readonly title: string;
  /** The longest first. */
  readonly bars: readonly Bar[];
  readonly isShare: boolean;
}

/** Gains to the right and losses to the left, each with its error. One within its error is grey. */
function TornadoChart({ title, bars, isShare }: TornadoChartProps): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const colors = useChartColors();
  const option = useMemo(() => tornadoOption(bars, isShare, colors), [bars, isShare, colors]);
  const readings = bars.map(({ name, reading }) => t("labelled", { name, text: reading }));
  return (
    <Chart
      description={[title, ...readings].join(t("clauses"))}
      option={option}
      height={barListHeight(bars.length)}
      tooltip={({ dataIndex }) => readings.slice(dataIndex, dataIndex + 1)}
    />
  );
}

type NamedWeight = Weight & { readonly name: string };

interface WeightsResultsProps {
  readonly rows: readonly WeightRow[];
  readonly study: Study;
}

function WeightsResults({ rows, study }: WeightsResultsProps): ReactElement {
  const { stat, pricedIn } = study;
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { valueText } = useKnobWords();
  const [subject, picker] = useShownSubject(rows.map((row) => row.subject));
  const own = rows.filter((row) => row.subject === subject);
  const found = own
    .flatMap(({ field, weight }): NamedWeight[] =>
      isFailure(weight)
        ? []
        : [{ ...weight, name: `${withSign(valueText(field, weight.point), weight.point)} ${field.label[language]}` }],
    )
    .sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));

  const hasEffect = ({ verdict }: Weight): boolean => verdict !== "capped" && verdict !== "none";
  const gainOf = (weight: Weight): string =>
    hasEffect(weight) ? withSign(formatStat(stat, weight.gain, weight.error), weight.gain) : t(verdictCode(weight));
  const barOf = (weight: NamedWeight): Bar => {
    const { name, gain, error, verdict } = weight;
    const isClear = verdict === "up" || verdict === "down";
    const brief = withSign(stat.isShare ? formatShare(gain) : formatBrief(Number(gain.toPrecision(3))), gain);
    return {
      name,
      value: gain,
      error,
      isClear,
      label: isClear ? brief : t(verdictCode(weight)),
      reading: gainOf(weight),
    };
  };
  const columns: TableColumn<NamedWeight>[] = [
    { header: t("field"), cell: ({ name }) => name },
    {
      header: t("gain"),
      numeric: true,
      cell: (weight) => (
        <>
          <span style={{ whiteSpace: "nowrap" }}>{gainOf(weight)}</span>
          {weight.verdict === "unclear" && <Detail>{t("unclear")}</Detail>}
        </>
      ),
    },
    {
      header: t("worth"),
      numeric: true,
      cell: (weight) =>
        hasEffect(weight) ? formatStat({ isShare: false }, weight.worth, weight.worthError) : formatNumber(undefined),
    },
  ];
  const title = t("gainIn", { stat: stat.label[language] });
  const has = (wanted: Weight["verdict"]): boolean => found.some(({ verdict }) => verdict === wanted);
  return (
    <Section title={title}>
      {picker}
      {found.length > 0 && (
        <>
          <TornadoChart title={title} bars={found.map(barOf)} isShare={stat.isShare} />
          <DataTable label={title} columns={pricedIn ? columns : columns.slice(0, -1)} rows={found} />
        </>
      )}
      {has("capped") && <Hint>{t("cappedHelp")}</Hint>}
      {has("unclear") && <Hint>{t("unclearHelp")}</Hint>}
      {pricedIn && found.some(({ worth }) => worth === undefined) && (
        <Hint>{worded(phrase("attackPricesNothing"), language)}</Hint>
      )}
      <Remarks
        remarks={own.map(({ field, weight }) => [field.label[language], isFailure(weight) ? weight : undefined])}
      />
      <InsertSheetButton describe={() => weightsSheet(rows, study, language)} />
    </Section>
  );
}

/** An empty amount is one point. */
const LINES = v.array(textsNamed("field", "amount"));

function weighedIn(scale: Scale, text = ""): Weighed {
  const amount = scale.amountIn(text);
  if (amount?.size === 0) throw badInput("amountIsZero", { field: scale.knob.name });
  return { field: scale.knob, point: amount && scale.changeOf(amount) };
}

export function WeightsPanel({ source }: { readonly source: Source }): ReactElement {
  const { language, workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { valueText } = useKnobWords();
  const { offer } = source;
  const [stat, setStat] = useKeptStat("weights", offer);
  const [lines, setLines] = useKeptForm(`weights ${offer.kind}`, LINES, () =>
    offer.usualKnobs().map(({ name }) => ({ field: name, amount: "" })),
  );
  // One that the table no longer has stays listed under its name, and a run says so.
  const boxes = lines.map((line): typeof line & { label: string; point?: string } => {
    const knob = attempt(() => offer.knob(line.field));
    return isFailure(knob)
      ? { ...line, label: line.field }
      : { ...line, label: knob.label[language], point: valueText(knob, POINTS[knob.quantity]) };
  });
  const [picked, setPicked] = useState<string>();
  const isListed = (name: string): boolean => lines.some(({ field }) => field === name);
  const next = picked ?? offer.knobs().find(({ name }) => !isListed(name))?.name ?? lines[0]?.field ?? "";
  const add = (): void => {
    setLines([...lines, { field: next, amount: "" }]);
    setPicked(undefined);
  };
  const run = useTool(source, { stat, lines }, async (tunable, running) => {
    if (lines.length === 0) throw badInput("nothingToWeigh");
    const knobs = lines.map(({ field }) => tunable.knob(field));
    const study = chosenStudy(tunable, stat, knobs);
    const scales = await Promise.all(knobs.map((knob) => readScale(workbook, tunable, knob, study.subjects)));
    const weighed = scales.map((scale, index) => weighedIn(scale, lines[index]?.amount));
    return { study, rows: await weights(study, weighed, running) };
  });
  const { finished } = run;
  return (
    <>
      <ToolForm>
        <Hint>{t("weightsHelp")}</Hint>
        <StatPicker offer={offer} value={stat} onChange={setStat} />
        <FoldingSection
          title={t("weighed")}
          digest={word(
            boxes.map(({ label }) => label),
            language,
          )}
        >
          {boxes.map(({ field, amount, label, point }, index) => (
            <WithButton key={field}>
              <TextField
                label={label}
                value={amount}
                placeholder={point}
                onChange={(text) => setLines(lines.with(index, { field, amount: text }))}
              />
              <Button
                size="small"
                aria-label={t("removeNamed", { name: label })}
                onClick={() => setLines(lines.toSpliced(index, 1))}
              >
                {t("remove")}
              </Button>
            </WithButton>
          ))}
          <KnobPicker offer={offer} label={t("anotherField")} value={next} onChange={setPicked} />
          <Buttons>
            <Button size="small" disabledFocusable={next === "" || isListed(next)} onClick={add}>
              {t("addField")}
            </Button>
          </Buttons>
        </FoldingSection>
        <RunControls label={t("weigh")} run={run} />
      </ToolForm>
      {finished && (
        <ToolResults tool={run}>
          <WeightsResults key={finished.serial} {...finished.result.found} />
        </ToolResults>
      )}
    </>
  );
}
