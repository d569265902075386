import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { insertSheet, type InsertedSheet, type SheetDescription } from "../../workbook/insert-sheet";
import { usePane, useTexts } from "../context";
import { SHELL_TEXTS } from "../texts/shell";
import { useUndoable } from "../work/use-undo";
import { Buttons, Stack } from "./layout";
import { Message } from "./message";
import { sentences } from "./sentences";

interface InsertSheetButtonProps {
  /** "Put on a sheet" by default. */
  readonly label?: string;
  readonly disabled?: boolean;
  /** Called at the click. It may throw a `Problem`. */
  readonly describe: () => SheetDescription | Promise<SheetDescription>;
}

export function InsertSheetButton({ label, disabled, describe }: InsertSheetButtonProps): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(SHELL_TEXTS);
  const { busy, failure, done: inserted, isStale, perform, undo } = useUndoable<InsertedSheet>();
  const insert = (): void => perform(async () => insertSheet(workbook, await describe()));

  return (
    <Stack>
      <Buttons>
        <Button disabled={disabled} disabledFocusable={busy || isStale} onClick={insert}>
          {label ?? t("putOnSheet")}
        </Button>
        {inserted && (
          <Button disabledFocusable={busy} onClick={undo}>
            {t("undo")}
          </Button>
        )}
      </Buttons>
      {failure && <Message problem={failure} />}
      {inserted && (
        <Message intent="success">
          {sentences(t("sheetAdded", { sheet: inserted.sheet }), inserted.chartsLeftOut && t("chartsLeftOut"))}
        </Message>
      )}
    </Stack>
  );
}
