import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { NumberField } from "../../../core/fields/field";
import { USUAL_UNIT_FIELDS } from "../../../families/fight/tuning/fight-study";
import { USUAL_SKILL_FIELDS } from "../../../families/skill/tuning/skill-study";
import { tunableField } from "../../../runtime/tuning/subject";
import { chosenStudy, VOCABULARIES } from "../../../runtime/tuning/tunable";
import { typedValue } from "../../../runtime/tuning/typed";
import { POINTS, weights, type Weighed } from "../../../runtime/tuning/weights";
import { TUNE_TEXTS } from "../../texts/tune";
import { word } from "../../../core/messages/phrase";
import { badInput } from "../../../runtime/tuning/problems";
import { usePane, useTexts } from "../../context";
import { SelectField, TextField } from "../../controls/fields";
import { FoldingSection, Hint, WithButton } from "../../controls/layout";
import { useFieldWords } from "../../reading";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { RunControls } from "../../work/run";
import { FIRST_STAT, offeredStat } from "../stats";
import { useTool, type Source } from "../source";
import { StatPicker, ToolForm, useFieldChoices } from "../tool-form";
import { WeightsResults } from "./weights-results";

/** An empty amount is one point. */
interface Line {
  readonly field: NumberField;
  readonly amount: string;
}

function weighedIn(lines: readonly Line[]): Weighed[] {
  if (lines.length === 0) throw badInput("nothingToWeigh");
  return lines.map(({ field, amount }) => {
    const point = typedValue(amount, field);
    if (point === 0) throw badInput("amountIsZero", { field: field.name });
    return { field, point };
  });
}

export function WeightsPanel({ source }: { readonly source: Source }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { valueText } = useFieldWords(COMBAT);
  const { kind } = source;
  const [stat, setStat] = useState(FIRST_STAT[kind]);
  const [lines, setLines] = useState((): readonly Line[] =>
    (kind === "skills" ? USUAL_SKILL_FIELDS : USUAL_UNIT_FIELDS).map((field) => ({ field, amount: "" })),
  );
  const [picked, setPicked] = useState("");
  const others = useFieldChoices(kind).filter(({ value }) => !lines.some(({ field }) => field.name === value));
  const next = (others.find(({ value }) => value === picked) ?? others[0])?.value;
  const add = (name: string): void =>
    setLines([...lines, { field: tunableField(name, { vocabulary: VOCABULARIES[kind] }), amount: "" }]);
  const run = useTool(source, { stat, lines }, (tunable, running) =>
    weights(chosenStudy(tunable, stat), weighedIn(lines), running),
  );
  const { finished } = run;
  return (
    <>
      <ToolForm>
        <Hint>{t("weightsHelp")}</Hint>
        <StatPicker kind={kind} value={stat} onChange={setStat} />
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
          {next && (
            <WithButton>
              <SelectField label={t("anotherField")} value={next} choices={others} onChange={setPicked} />
              <Button size="small" onClick={() => add(next)}>
                {t("addField")}
              </Button>
            </WithButton>
          )}
        </FoldingSection>
        <RunControls label={t("weigh")} run={run} />
      </ToolForm>
      {finished && (
        <WeightsResults
          key={finished.serial}
          rows={finished.result.found}
          stat={offeredStat(kind, finished.form.stat)}
        />
      )}
    </>
  );
}
