import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { usePane, useTexts } from "../context";
import { CopyBox } from "../controls/copy-box";
import { Buttons, FoldingSection, Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { Progress } from "../controls/progress";
import { useAction } from "../controls/use-action";
import { SELF_TEST_TEXTS } from "../texts/self-test";
import type { Fact } from "./check";
import { reportOf, runSelfTest, summaryOf, type SelfTestRun } from "./run";

const PATIENCE_MS = 60_000;

function Verdict({ run: { findings, cancelled, leftBehind } }: { readonly run: SelfTestRun }): ReactElement {
  const t = useTexts(SELF_TEST_TEXTS);
  if (leftBehind) return <Message intent="error">{t("notRemoved", { sheet: leftBehind })}</Message>;
  if (cancelled) return <Message intent="warning">{t("cancelled")}</Message>;
  const hasFailures = findings.some(({ verdict }) => verdict === "failed");
  return <Message intent={hasFailures ? "error" : "success"}>{summaryOf(findings, t)}</Message>;
}

export function SelfTestSection(): ReactElement {
  const { workbook, pool, registry, language, loadSelfTest } = usePane();
  const t = useTexts(SELF_TEST_TEXTS);
  const { busy, failure, perform, cancel } = useAction();
  const [progress, setProgress] = useState({ label: "", share: 0 });
  const [ended, setEnded] = useState<{ run: SelfTestRun; report: string }>();

  const start = (): void =>
    perform(async (signal) => {
      setEnded(undefined);
      setProgress({ label: t("title"), share: 0 });
      const host = await loadSelfTest?.();
      const facts: Fact[] = [
        ["date", new Date().toISOString()],
        ...((await host?.facts()) ?? [["platform", t("playground")] as const, ["language", language] as const]),
        ["browser", navigator.userAgent],
      ];
      const place = { workbook, pool, registry, language, t, signal, patienceMs: PATIENCE_MS };
      const run = await runSelfTest(place, host, (label, share) => setProgress({ label, share }));
      setEnded({ run, report: reportOf(run, facts, t) });
    });

  return (
    <FoldingSection title={t("title")} digest={t("digest")}>
      <Hint>{t("about")}</Hint>
      {loadSelfTest && <Hint>{t("aboutExcel")}</Hint>}
      {busy && <Progress {...progress} onCancel={cancel} />}
      <Buttons>
        <Button disabledFocusable={busy} onClick={start}>
          {t("run")}
        </Button>
      </Buttons>
      {failure && <Message problem={failure} />}
      {ended && <Verdict run={ended.run} />}
      {ended && <CopyBox label={t("report")} copyLabel={t("copy")} text={ended.report} />}
    </FoldingSection>
  );
}
