import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { Knob, Tunable } from "../../../runtime/tuning/subject";
import { chosenStudy } from "../../../runtime/tuning/tunable";
import { typedValue } from "../../../runtime/tuning/typed";
import { POINTS, weights, type Weighed } from "../../../runtime/tuning/weights";
import { TUNE_TEXTS } from "../../texts/tune";
import { word } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { badInput } from "../../../runtime/tuning/problems";
import { usePane, useTexts } from "../../context";
import { TextField } from "../../controls/fields";
import { Buttons, FoldingSection, Hint, WithButton } from "../../controls/layout";
import { RunControls } from "../../work/run";
import { useTool, type Source } from "../source";
import { firstStat, KnobPicker, StatPicker, ToolForm, useKnobWords } from "../tool-form";
import { WeightsResults } from "./weights-results";

/** An empty amount is one point. */
interface Line {
  readonly field: Knob;
  readonly amount: string;
}

/** The rows may have moved since a field was chosen, so it is found again by its name. */
function weighedIn(lines: readonly Line[], tunable: Tunable): Weighed[] {
  if (lines.length === 0) throw badInput("nothingToWeigh");
  return lines.map(({ field, amount }) => {
    const point = typedValue(amount, field);
    if (point === 0) throw badInput("amountIsZero", { field: field.name });
    return { field: tunable.knob(field.name), point };
  });
}

export function WeightsPanel({ source }: { readonly source: Source }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { valueText } = useKnobWords();
  const { offer } = source;
  const [stat, setStat] = useState(firstStat(offer));
  const [lines, setLines] = useState((): readonly Line[] => offer.usualKnobs().map((field) => ({ field, amount: "" })));
  const [picked, setPicked] = useState<string>();
  const isListed = (name: string): boolean => lines.some(({ field }) => field.name === name);
  const next = picked ?? offer.knobs().find(({ name }) => !isListed(name))?.name ?? lines[0]?.field.name ?? "";
  const add = (): void => {
    const field = attempt(() => offer.knob(next));
    if (!isFailure(field)) setLines([...lines, { field, amount: "" }]);
    setPicked(undefined);
  };
  const run = useTool(source, { stat, lines }, async (tunable, running) => {
    const weighed = weighedIn(lines, tunable);
    const study = chosenStudy(
      tunable,
      stat,
      weighed.map(({ field }) => field),
    );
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
            lines.map(({ field }) => field.label[language]),
            language,
          )}
        >
          {lines.map(({ field, amount }, index) => (
            <WithButton key={field.name}>
              <TextField
                label={field.label[language]}
                value={amount}
                placeholder={valueText(field, POINTS[field.quantity])}
                onChange={(text) => setLines(lines.with(index, { field, amount: text }))}
              />
              <Button
                size="small"
                aria-label={t("removeNamed", { name: field.label[language] })}
                onClick={() => setLines(lines.toSpliced(index, 1))}
              >
                {t("remove")}
              </Button>
            </WithButton>
          ))}
          <KnobPicker offer={offer} label={t("anotherField")} value={next} onChange={setPicked} />
          <Buttons>
            <Button size="small" disabledFocusable={isListed(next)} onClick={add}>
              {t("addField")}
            </Button>
          </Buttons>
        </FoldingSection>
        <RunControls label={t("weigh")} run={run} />
      </ToolForm>
      {finished && <WeightsResults key={finished.serial} {...finished.result.found} />}
    </>
  );
}
