import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { FIGHT_BATCH, writeFight, type PlayedFight, type SavedFight } from "../jobs/saved";
import { changeStored, freeBatchName, isNamed, keeping, loadStored } from "../../../runtime/batches/store";
import type { StoredBatch } from "../../../runtime/batches/store";
import { FIGHT_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField, TextField } from "../../../pane/controls/fields";
import { Stack, WithButton } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import { useStoredBatches } from "../../../pane/study/use-stored-batches";
import { formOf, type FormProps } from "./form";

function fightsAmong(batches: readonly StoredBatch[]): SavedFight[] {
  return batches.flatMap((batch) => (v.is(FIGHT_BATCH, batch) ? [batch] : []));
}

/** Fills the form from a saved fight. */
export function OpenSaved({ onChange }: Pick<FormProps, "onChange">): ReactElement | null {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const fights = fightsAmong(useStoredBatches() ?? []);
  if (fights.length === 0) return null;
  const open = (name: string): void => {
    const fight = fights.find(isNamed(name));
    if (fight) onChange(formOf(fight));
  };
  const choices = [{ value: "", label: t("choose") }, ...choicesOf(fights.map(({ name }) => name))];
  return <SelectField label={t("savedBatches")} value="" choices={choices} onChange={open} />;
}

/** A name that another batch has is numbered, so that saving never replaces one. */
export function SaveBatch({ run }: { readonly run: PlayedFight }): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { busy, failure, perform } = useAction();
  const [typed, setTyped] = useState("");
  const [last, setLast] = useState<{ readonly run: PlayedFight; readonly saved: SavedFight }>();
  const usual = t(run.job.matrix ? "matrixSheet" : "resultSheet");
  const save = async (): Promise<void> => {
    const name = freeBatchName(typed.trim() || usual, await loadStored(workbook));
    const { saved, undo } = await writeFight(workbook, name, run, language);
    await changeStored(workbook, keeping(saved)).catch(async (thrown: unknown) => {
      await undo();
      throw thrown;
    });
    setLast({ run, saved });
  };
  return (
    <Stack>
      <WithButton>
        <TextField label={t("batchName")} value={typed} placeholder={usual} onChange={setTyped} />
        <Button size="small" disabledFocusable={busy} onClick={() => perform(save)}>
          {t("saveBatch")}
        </Button>
      </WithButton>
      {failure && <Message problem={failure} />}
      {last?.run === run && (
        <Message intent="success">
          {sentences(
            t("batchSaved", { name: last.saved.name }),
            t("batchWritten", { sheet: last.saved.written.sheet }),
          )}
        </Message>
      )}
    </Stack>
  );
}
