import { Button } from "@fluentui/react-components";
import { useRef, type ReactElement } from "react";
import { COMMON_TEXTS } from "../texts/common";
import { useTexts } from "../context";
import { Buttons } from "./layout";

interface RunButtonsProps {
  readonly label: string;
  /** Each is left out while it cannot be done. */
  readonly onRun?: () => void;
  readonly onCancel?: () => void;
  readonly onUndo?: () => void;
}

/** Cancel and Undo come and go, so they hand the keyboard's focus back to the button that stays. */
export function RunButtons({ label, onRun, onCancel, onUndo }: RunButtonsProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const runButton = useRef<HTMLButtonElement>(null);
  const thenFocusRun = (action: () => void) => (): void => {
    action();
    runButton.current?.focus();
  };
  return (
    <Buttons>
      <Button ref={runButton} appearance="primary" disabledFocusable={!onRun} onClick={() => onRun?.()}>
        {label}
      </Button>
      {onCancel && <Button onClick={thenFocusRun(onCancel)}>{t("cancel")}</Button>}
      {onUndo && <Button onClick={thenFocusRun(onUndo)}>{t("undo")}</Button>}
    </Buttons>
  );
}
