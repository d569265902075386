import { useState, type ReactElement } from "react";
import { useTexts } from "../context";
import { Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { Progress } from "../controls/progress";
import { RunButtons } from "../controls/run-buttons";
import { COMMON_TEXTS } from "../texts/common";
import { useFreshness, type Freshness } from "./freshness";
import { useWork, type Computation, type WorkState } from "./use-work";

interface Runner<Form = unknown, Result = unknown> extends WorkState<Form, Result> {
  readonly start: () => void;
  readonly cancel: () => void;
}

export interface Run<Form, Result> extends Runner<Form, Result> {
  /** For `MarkedIfStale`. */
  readonly freshness: Freshness;
  readonly clear: () => void;
}

/** What a computation reads besides its form. */
interface SheetInputs<Form, Result> {
  /** Reads them again, and tells whether the results still answer them. */
  readonly hold: (result: Result, form: Form) => Promise<boolean>;
  /** A fingerprint of those that the next run would take. */
  readonly shown: string | undefined;
}

/** Computes the form when a button is clicked, where `useLive` does so at each change. */
export function useRun<Form, Result>(
  compute: Computation<Form, Result>,
  form: Form,
  { hold, shown }: Partial<SheetInputs<Form, Result>> = {},
): Run<Form, Result> {
  const { start, ...work } = useWork<Form, Result>();
  const typed = JSON.stringify(form);
  const freshness = useFreshness(work.finished, {
    differ: JSON.stringify(work.finished?.form) !== typed,
    hold: async (finished) => (await hold?.(finished.result, finished.form)) ?? true,
    cue: shown,
  });
  const failure = useUntilChanged(work.failure, `${typed} ${shown}`);
  return { ...work, failure, freshness, start: () => start(compute, form) };
}

/** A message is about the inputs that it came under, and goes when they change. */
export function useUntilChanged<Said>(said: Said | undefined, inputs: unknown): Said | undefined {
  const [seen, setSeen] = useState({ said, inputs });
  if (seen.said !== said) setSeen({ said, inputs });
  return seen.said !== said || seen.inputs === inputs ? said : undefined;
}

interface RunControlsProps {
  readonly label: string;
  readonly run: Runner;
  /** What must be done first. */
  readonly obstacle?: string;
  readonly isCalculated?: boolean;
}

export function RunControls({ label, run, obstacle, isCalculated }: RunControlsProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const isRunning = run.share !== undefined;
  return (
    <>
      <RunButtons
        label={label}
        onRun={isRunning || obstacle ? undefined : run.start}
        onCancel={isRunning ? run.cancel : undefined}
      />
      {isRunning && <Progress label={t(isCalculated ? "calculating" : "simulating")} share={run.share} />}
      {obstacle && <Hint>{obstacle}</Hint>}
      {run.failure && <Message problem={run.failure} />}
      {run.wasCancelled && <Message>{t("cancelled")}</Message>}
    </>
  );
}
