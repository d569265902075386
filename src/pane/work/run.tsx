import type { ReactElement } from "react";
import { COMMON_TEXTS } from "../texts/common";
import { useTexts } from "../context";
import { Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { Progress } from "../controls/progress";
import { RunButtons } from "../controls/run-buttons";
import { useWork, type Computation, type WorkState } from "./use-work";

export interface Run<Form = unknown, Result = unknown> extends WorkState<Form, Result> {
  /** Whether the form has changed since the results. */
  readonly isOutdated: boolean;
  readonly start: () => void;
  readonly cancel: () => void;
}

/** Computes the form when a button is clicked, where `useLive` does so at each change. */
export function useRun<Form, Result>(compute: Computation<Form, Result>, form: Form): Run<Form, Result> {
  const { start, ...work } = useWork<Form, Result>();
  const isOutdated = !!work.finished && JSON.stringify(work.finished.form) !== JSON.stringify(form);
  return { ...work, isOutdated, start: () => start(compute, form) };
}

interface RunControlsProps {
  readonly label: string;
  readonly run: Run;
  /** What must be done first. */
  readonly obstacle?: string;
}

export function RunControls({ label, run, obstacle }: RunControlsProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const isRunning = run.share !== undefined;
  return (
    <>
      <RunButtons
        label={label}
        onRun={isRunning || obstacle ? undefined : run.start}
        onCancel={isRunning ? run.cancel : undefined}
      />
      {isRunning && <Progress label={t("simulating")} share={run.share} />}
      {obstacle && <Hint>{obstacle}</Hint>}
      {run.failure && <Message problem={run.failure} />}
      {run.wasCancelled && <Message>{t("cancelled")}</Message>}
      {run.isOutdated && !isRunning && <Message intent="warning">{t("outdated")}</Message>}
    </>
  );
}
