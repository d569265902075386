import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { isNamed } from "../../runtime/batches/store";
import { batchesOf, keepBatch, usualBatchName } from "../../runtime/family/batch";
import type { BoundJob } from "../../runtime/family/job";
import type { Finished } from "../../runtime/family/results";
import type { Undo } from "../../workbook/change";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { Buttons, Hint, Section, WithButton } from "../controls/layout";
import { Message } from "../controls/message";
import { sentences } from "../controls/sentences";
import { useAction } from "../controls/use-action";
import { FAMILY_TEXTS } from "../texts/family";
import { useStoredBatches } from "../work/use-stored-batches";
import { openBatchOf, simulationOf } from "./form";
import type { FormProps } from "./tables-section";

interface KeepProps extends FormProps {
  /** Missing while the job cannot run. */
  readonly bound: BoundJob | undefined;
  /** Missing unless it answers the job as it now stands. */
  readonly finished: Finished | undefined;
}

export function KeepSection({ family, form, setForm, bound, finished }: KeepProps): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { busy, failure, perform } = useAction();
  const [typed, setTyped] = useState<{ readonly batch?: string; readonly name: string }>();
  const [done, setDone] = useState<{ readonly notice: string; readonly undo?: Undo }>();
  const batch = openBatchOf(family, form);
  const usual = batch ?? usualBatchName(family, form, language);
  const shownName = typed && typed.batch === batch ? typed.name : usual;
  const name = shownName.trim() || usual;
  const replaces = isNamed(name)({ kind: family.id, name: batch ?? "" }) ? name : undefined;
  const earlier = batchesOf(family, useStoredBatches() ?? []).find(
    (each) => replaces && isNamed(replaces)(each),
  )?.written;

  const keep = (results?: Finished): void =>
    perform(async () => {
      if (!bound) return;
      setDone(undefined);
      const { saved, undo } = await keepBatch(workbook, family, bound, {
        name,
        replaces,
        language,
        finished: results,
        activate: true,
      });
      setForm((now) => ({ ...now, batches: { ...now.batches, [simulationOf(family, bound)]: saved.name } }));
      setTyped(undefined);
      const written = results && t("batchWritten", { sheet: saved.written?.sheet ?? "" });
      setDone({ notice: sentences(t("batchSaved", { name: saved.name }), written), undo });
    });
  const undo = (): void =>
    perform(async () => {
      await done?.undo?.();
      setDone(undefined);
    });

  return (
    <Section title={t("keep")}>
      <WithButton>
        <TextField label={t("batchName")} value={shownName} onChange={(text) => setTyped({ batch, name: text })} />
        <Button size="small" disabledFocusable={busy || !bound} onClick={() => keep()}>
          {t("saveBatch")}
        </Button>
      </WithButton>
      <Buttons>
        <Button disabledFocusable={busy || !bound || !finished} onClick={() => keep(finished)}>
          {t("putOnSheet")}
        </Button>
        {done?.undo && (
          <Button disabledFocusable={busy} onClick={undo}>
            {t("undo")}
          </Button>
        )}
      </Buttons>
      <Hint>{!finished ? t("runToKeep") : earlier ? t("updatesSheet", { sheet: earlier.sheet }) : t("keepHint")}</Hint>
      {failure && <Message problem={failure} />}
      {done && <Message intent="success">{done.notice}</Message>}
    </Section>
  );
}
