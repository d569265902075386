import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { useCallback, useEffect, type ReactElement } from "react";
import { useTexts } from "../context";
import { Message } from "../controls/message";
import { useAction } from "../controls/use-action";
import { useFollowed } from "../shell/use-sheet-follower";
import type { CellErrors, SelectedError } from "./cell-errors";
import { CELL_ERROR_TEXTS } from "./texts";

/** Errors that Excel gives a call without making it, or after it. */
const ADVICE = new Map<string, "name" | "spill" | "calc">([
  ["#NAME?", "name"],
  ["#SPILL!", "spill"],
  ["#CALC!", "calc"],
]);

const useStyles = makeStyles({
  // Under the tab, so that its controls do not move as the selection does.
  notice: { flexShrink: 0, padding: "6px", borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

function Explanation({ cell, error, reasons, recalculate }: SelectedError): ReactElement {
  const t = useTexts(CELL_ERROR_TEXTS);
  const [styles, { busy, failure, perform }] = [useStyles(), useAction()];
  const advice = ADVICE.get(error);
  const lines = advice ? [t(advice)] : reasons?.length ? reasons : [t(reasons ? "notOurs" : "notCalculated")];
  const button = !advice && !reasons && (
    <Button size="small" disabled={busy} onClick={() => perform(recalculate)}>
      {t("recalculate")}
    </Button>
  );
  return (
    <section className={styles.notice} aria-label={t("title")}>
      <Message intent="warning" actions={button}>
        <strong>{`${cell} ${error}`}</strong>
        {lines.map((line) => (
          <div key={line}>{line}</div>
        ))}
      </Message>
      {failure && <Message problem={failure} />}
    </section>
  );
}

/** Says why the selected cell holds an error, whichever tab is shown. */
export function CellErrorNotice({ errors }: { readonly errors: CellErrors }): ReactElement | undefined {
  const { found, failure, read } = useFollowed(useCallback(() => errors.selected(), [errors]));
  useEffect(() => errors.onChange(() => void read()), [errors, read]);
  // The selection cannot be read while it is a chart, say, and there is then nothing to explain.
  return !found || failure || found.error === "#BUSY!" ? undefined : <Explanation key={found.cell} {...found} />;
}
