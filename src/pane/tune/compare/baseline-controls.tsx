import { Button } from "@fluentui/react-components";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { findBaseline, forgetBaseline, keepBaseline } from "../../../runtime/tuning/baseline";
import { saveBaselines, type Baseline } from "../../../runtime/tuning/baseline-store";
import { TUNE_TEXTS } from "../../texts/tune";
import { says } from "../../../runtime/tuning/problems";
import { failureOf, isFailure, type Failure } from "../../../core/messages/problem";
import { usePane, useTabShown, useTexts } from "../../context";
import { Buttons, Hint, Stack } from "../../controls/layout";
import { Confirmation, Message } from "../../controls/message";
import { formatNumber } from "../../../core/format";
import { useAction } from "../../controls/use-action";
import type { Source } from "../source";

const MENDED_BY_FORGETTING = ["savedDamaged", "savedByLaterRelease", "storedTooLarge"] as const;

/** Something that loses a baseline, and so waits for a second click. */
interface Loss {
  readonly warning: "losesOne" | "losesAll";
  readonly work: () => Promise<void>;
}

export function BaselineControls({ source: { shown, read } }: { readonly source: Source }): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { busy, failure: refusal, perform } = useAction();
  const [found, setFound] = useState<Baseline | Failure>();
  const [loss, setLoss] = useState<Loss>();
  const keepButton = useRef<HTMLButtonElement>(null);
  const isShown = useTabShown();

  useEffect(() => {
    if (!isShown || busy) return;
    let isCurrent = true;
    void Promise.resolve(shown && findBaseline(workbook, shown).catch(failureOf)).then(
      (next) => isCurrent && setFound(next),
    );
    return () => void (isCurrent = false);
  }, [workbook, shown, isShown, busy]);

  const [baseline, failure] = isFailure(found) ? [undefined, found] : [found, refusal];
  const keep = async (): Promise<void> => keepBaseline(workbook, (await read()).tunable, new Date(), baseline);
  const forget = (kept: Baseline) => async (): Promise<void> => forgetBaseline(workbook, (await read()).tunable, kept);
  const answer = (work?: Loss["work"]): void => {
    setLoss(undefined);
    keepButton.current?.focus();
    if (work) perform(work);
  };
  const forgetAll = (
    <Button size="small" onClick={() => setLoss({ warning: "losesAll", work: () => saveBaselines(workbook, []) })}>
      {t("forgetAll")}
    </Button>
  );
  const description = (kept: Baseline): string =>
    t("keptAt", {
      time: new Date(kept.keptAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
      count: formatNumber(kept.rows.length),
    });
  return (
    <Stack>
      {baseline && <Hint>{description(baseline)}</Hint>}
      <Buttons>
        <Button
          ref={keepButton}
          size="small"
          disabledFocusable={busy || !shown || isFailure(found)}
          onClick={() => (baseline ? setLoss({ warning: "losesOne", work: keep }) : perform(keep))}
        >
          {t(baseline ? "replace" : "keepBaseline")}
        </Button>
        {baseline && (
          <Button
            size="small"
            disabledFocusable={busy}
            onClick={() => setLoss({ warning: "losesOne", work: forget(baseline) })}
          >
            {t("forget")}
          </Button>
        )}
      </Buttons>
      {failure && <Message problem={failure} actions={says(failure.phrase, ...MENDED_BY_FORGETTING) && forgetAll} />}
      {loss && (
        <Confirmation label={t("goAhead")} onConfirm={() => answer(loss.work)} onCancel={() => answer()}>
          {t(loss.warning)}
        </Confirmation>
      )}
    </Stack>
  );
}
