import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { Failure } from "../../core/messages/problem";
import { outdatedSheetsOf, type OutdatedSheet } from "../../runtime/batches/outdated";
import { isNamed, loadStored } from "../../runtime/batches/store";
import { batchesOf, keepBatch, usualBatchName } from "../../runtime/family/batch";
import type { BoundJob } from "../../runtime/family/job";
import type { Finished } from "../../runtime/family/results";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { Buttons, Hint, Section, WithButton } from "../controls/layout";
import { MendFirst, Message } from "../controls/message";
import { OutdatedSheets } from "../controls/outdated-sheets";
import { sentences } from "../controls/sentences";
import { useAction } from "../controls/use-action";
import { FAMILY_TEXTS } from "../texts/family";
import type { Freshness } from "../work/freshness";
import { useUntilChanged } from "../work/run";
import { useStoredBatches } from "../work/use-stored-batches";
import { useUndoStack } from "../work/use-undo";
import { openBatchOf, simulationOf } from "./form";
import type { FormProps } from "./tables-section";

type Kept = Awaited<ReturnType<typeof keepBatch>>;

interface KeepProps extends FormProps {
  /** Missing while the job cannot run. */
  readonly bound: BoundJob | undefined;
  /** Missing unless it answers the job as it now stands. */
  readonly finished: Finished | undefined;
  readonly freshness: Freshness;
  /** What keeps the job from running, unless that is said just above. */
  readonly fault: Failure | undefined;
}

export function KeepSection({ family, form, setForm, bound, finished, freshness, fault }: KeepProps): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { busy, failure: refusal, perform } = useAction();
  const { standing, record, undo } = useUndoStack<Kept>();
  const [typed, setTyped] = useState<{ readonly batch?: string; readonly name: string }>();
  const [done, setDone] = useState<Kept>();
  const [outdated, setOutdated] = useState<readonly OutdatedSheet[]>([]);
  const batch = openBatchOf(family, form);
  const usual = batch ?? usualBatchName(family, form, language);
  const shownName = typed && typed.batch === batch ? typed.name : usual;
  const name = shownName.trim() || usual;
  const replaces = isNamed(name)({ kind: family.id, name: batch ?? "" }) ? name : undefined;
  const earlier = batchesOf(family, useStoredBatches() ?? []).find((each) => replaces && isNamed(replaces)(each));
  const failure = useUntilChanged(refusal, finished?.result);

  const keep = (results?: Finished): void =>
    perform(async () => {
      if (!bound) return;
      setDone(undefined);
      if (results) await freshness.confirm();
      const request = { name, replaces, language, finished: results, activate: true };
      const kept = await record(() => keepBatch(workbook, family, bound, request));
      setForm((now) => ({ ...now, batches: { ...now.batches, [simulationOf(family, bound)]: kept.saved.name } }));
      setTyped(undefined);
      setOutdated(results ? await outdatedSheetsOf(workbook, await loadStored(workbook)) : []);
      setDone(kept);
    });

  const warning = earlier?.written
    ? t("updatesSheet", { sheet: earlier.written.sheet })
    : earlier && t("updatesBatch", { name: earlier.name });
  return (
    <Section title={t("keep")}>
      <WithButton>
        <TextField label={t("batchName")} value={shownName} onChange={(text) => setTyped({ batch, name: text })} />
        <Button size="small" disabledFocusable={busy || !bound} onClick={() => keep()}>
          {t("saveBatch")}
        </Button>
      </WithButton>
      {warning && bound && <Message>{warning}</Message>}
      <Buttons>
        <Button disabledFocusable={busy || !bound || !finished} onClick={() => keep(finished)}>
          {t("putOnSheet")}
        </Button>
        {standing.length > 0 && (
          <Button disabledFocusable={busy} onClick={() => perform(undo)}>
            {t("undo")}
          </Button>
        )}
      </Buttons>
      {fault ? <MendFirst fault={fault} /> : <Hint>{t(finished ? "keepHint" : "runToKeep")}</Hint>}
      {failure && <Message problem={failure} />}
      {done && (!done.undo || standing.includes(done)) && (
        <Message intent="success">
          {sentences(
            t("batchSaved", { name: done.saved.name }),
            done.undo && t("batchWritten", { sheet: done.saved.written?.sheet ?? "" }),
          )}
        </Message>
      )}
      {done && standing.includes(done) && <OutdatedSheets batch={done.saved.name} sheets={outdated} />}
    </Section>
  );
}
