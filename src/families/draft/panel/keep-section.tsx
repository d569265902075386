import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { resolve } from "../../skill/batch/saved";
import { draftBatchesAmong, writeStudy, type DraftBatch } from "../jobs/batch";
import { changeStored, freeBatchName, isNamed, keeping, loadStored } from "../../../runtime/batches/store";
import { DRAFT_PANE_TEXTS } from "../texts";
import type { Undo } from "../../../workbook/change";
import { usePane, useTexts } from "../../../pane/context";
import { TextField } from "../../../pane/controls/fields";
import { Buttons, Section, WithButton } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import type { Studied } from "./study-form";

interface KeepProps {
  /** Missing while the form is being studied, or is wrong. */
  readonly studied: Studied | undefined;
  readonly name: string;
  /** The batch that the form was loaded from or last saved as. No other is ever replaced. */
  readonly opened: string | undefined;
  readonly onName: (name: string) => void;
  readonly onSaved: (name: string) => void;
}

export function KeepSection({ studied, name, opened, onName, onSaved }: KeepProps): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { busy, failure, perform } = useAction();
  const [done, setDone] = useState<{ readonly notice: string; readonly undo?: Undo }>();

  const batchOf = async ({ table, reading, bound }: Studied): Promise<DraftBatch> => {
    const [stored, wanted] = [await loadStored(workbook), name.trim() || table.grid.sheet];
    const earlier = draftBatchesAmong(stored).find((batch) => batch.name === opened && isNamed(wanted)(batch));
    return {
      ...earlier,
      ...resolve(table, reading.mapping, bound.binding),
      kind: "draft",
      name: earlier?.name ?? freeBatchName(wanted, stored),
      sheet: table.grid.sheet,
      settings: reading.settings,
    };
  };
  const keep = (writes: boolean) => (): void =>
    perform(async () => {
      if (!studied) return;
      setDone(undefined);
      const batch = await batchOf(studied);
      const { saved = batch, undo } = writes
        ? await writeStudy(workbook, batch, studied, { language, activate: true })
        : {};
      await changeStored(workbook, keeping(saved));
      onSaved(saved.name);
      const sheet = saved.written?.report.sheet ?? "";
      setDone({
        notice: sentences(t("batchSaved", { name: saved.name }), writes && t("batchWritten", { sheet })),
        undo: undo && (() => undo().then(() => changeStored(workbook, keeping(batch)))),
      });
    });
  const undo = (): void =>
    perform(async () => {
      await done?.undo?.();
      setDone(undefined);
    });

  return (
    <Section title={t("keep")}>
      <WithButton>
        <TextField label={t("batchName")} value={name} onChange={onName} />
        <Button size="small" disabledFocusable={busy || !studied} onClick={keep(false)}>
          {t("saveBatch")}
        </Button>
      </WithButton>
      <Buttons>
        <Button disabledFocusable={busy || !studied} onClick={keep(true)}>
          {t("putOnSheet")}
        </Button>
        {done?.undo && (
          <Button disabledFocusable={busy} onClick={undo}>
            {t("undo")}
          </Button>
        )}
      </Buttons>
      {failure && <Message problem={failure} />}
      {done && <Message intent="success">{done.notice}</Message>}
    </Section>
  );
}
