import { Button, makeStyles, ProgressBar } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { SHELL_TEXTS } from "../texts/shell";
import { useTexts } from "../context";
import { Hint, Stack } from "./layout";
import { formatPercent } from "../../core/format";

/** Before this, starting the workers would dominate the estimate. */
const SECONDS_BEFORE_ESTIMATE = 0.5;
const MOST_SECONDS_SHOWN = 90;

const useStyles = makeStyles({
  line: { display: "grid", gridTemplateColumns: "minmax(0, 1fr) auto", gap: "12px", alignItems: "center" },
});

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. Left out, the bar only shows activity. */
  readonly share?: number;
  /** Left out for work that must not be stopped halfway. */
  readonly onCancel?: () => void;
}

/** Mount it when the work starts: the time left is reckoned from that moment. */
export function Progress({ label, share, onCancel }: ProgressProps): ReactElement {
  const t = useTexts(SHELL_TEXTS);
  const [startedAt] = useState(() => performance.now());
  const parts = [label];
  if (share !== undefined) parts.push(formatPercent(share, 0));
  const elapsed = (performance.now() - startedAt) / 1000;
  if (share && elapsed >= SECONDS_BEFORE_ESTIMATE) {
    const seconds = Math.ceil((elapsed * (1 - share)) / share);
    const minutes = Math.round(seconds / 60);
    parts.push(seconds > MOST_SECONDS_SHOWN ? t("minutesLeft", { minutes }) : t("secondsLeft", { seconds }));
  }
  return (
    <div className={useStyles().line}>
      <Stack>
        <ProgressBar value={share} thickness="large" aria-label={label} />
        <Hint>{parts.join(" · ")}</Hint>
      </Stack>
      {onCancel && <Button onClick={onCancel}>{t("cancel")}</Button>}
    </div>
  );
}
