import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { formatNumber } from "../../core/format";
import { word } from "../../core/messages/phrase";
import type { Undo } from "../../workbook/change";
import {
  findOwnFormulas,
  freezeFormulas,
  reenterFormulas,
  unboundAmong,
  type OwnFormulas,
} from "../../workbook/own-formulas";
import { usePane, useTexts } from "../context";
import { Buttons, Hint, Section } from "../controls/layout";
import { Confirmation, Message } from "../controls/message";
import { Progress } from "../controls/progress";
import { useAction } from "../controls/use-action";
import { BATCHES_TEXTS } from "../texts/batches";
import { useUndoStack } from "../work/use-undo";

interface Step {
  readonly text: "confirmFreeze" | "frozen" | "reentered" | "noFormulas" | "noneUnbound" | "undone";
  readonly found: readonly OwnFormulas[];
  readonly undo?: Undo;
}

export function FormulasSection(): ReactElement {
  const { workbook, registry, language } = usePane();
  const t = useTexts(BATCHES_TEXTS);
  const { busy, failure, perform } = useAction();
  const { standing, record, undo: takeBack } = useUndoStack<Step>();
  const [last, setStep] = useState<Step>();
  const step = last?.undo && !standing.includes(last) ? undefined : last;
  const find = (): Promise<OwnFormulas[]> =>
    findOwnFormulas(workbook, new Set(registry.functions.map(({ name }) => name)));
  const take = (work: () => Promise<Step>) => (): void => {
    if (!busy) perform(() => work().then(setStep));
  };
  const askToFreeze = async (): Promise<Step> => {
    const found = await find();
    return { text: found.length > 0 ? "confirmFreeze" : "noFormulas", found };
  };
  const freeze = async (): Promise<Step> => {
    const found = await find();
    return { text: "frozen", found, undo: await freezeFormulas(workbook, found) };
  };
  const reenter = async (): Promise<Step> => {
    const found = unboundAmong(await find());
    await reenterFormulas(workbook, found);
    return { text: found.length > 0 ? "reentered" : "noneUnbound", found };
  };
  const undo = async (): Promise<Step> => {
    await takeBack();
    return { text: "undone", found: [] };
  };

  const count = formatNumber(step?.found.reduce((sum, { formulas }) => sum + formulas.length, 0));
  const sheets = word(step?.found.map(({ sheet }) => sheet) ?? [], language);
  return (
    <Section title={t("formulas")}>
      <Hint>{t("formulasHelp")}</Hint>
      <Buttons>
        <Button disabledFocusable={busy} onClick={take(askToFreeze)}>
          {t("freeze")}
        </Button>
        <Button disabledFocusable={busy} onClick={take(reenter)}>
          {t("reenter")}
        </Button>
        {standing.length > 0 && (
          <Button disabledFocusable={busy} onClick={take(undo)}>
            {t("undo")}
          </Button>
        )}
      </Buttons>
      {busy && <Progress label={t("working")} />}
      {failure && <Message problem={failure} />}
      {step?.text === "confirmFreeze" ? (
        <Confirmation label={t("freezeNow")} onConfirm={take(() => record(freeze))} onCancel={() => setStep(undefined)}>
          {t(step.text, { count, sheets })}
        </Confirmation>
      ) : (
        step && <Message intent={step.found.length > 0 ? "success" : "info"}>{t(step.text, { count })}</Message>
      )}
    </Section>
  );
}
