import { Button, makeStyles, MessageBar, MessageBarBody, type MessageBarIntent } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { Language } from "../../core/messages/catalog";
import { word, type Phrase } from "../../core/messages/phrase";
import { isFailure, type Failure } from "../../core/messages/problem";
import { usePane, useTexts } from "../context";
import { COMMON_TEXTS } from "../texts/common";
import { Buttons, Hint, Stack } from "./layout";

const useStyles = makeStyles({
  bar: { flexShrink: 0, minWidth: 0, paddingTop: "6px", paddingLeft: "8px" },
  body: { minWidth: 0, paddingRight: "8px", overflowWrap: "anywhere", fontSize: "12px", lineHeight: "18px" },
});

export type Wordable = string | Phrase | Failure;

export function worded(message: Wordable, language: Language): string {
  return word(isFailure(message) ? message.phrase : message, language);
}

interface MessageProps {
  readonly problem?: Phrase | Failure;
  /** By default an error if `problem` is given, and information if not. */
  readonly intent?: MessageBarIntent;
  /** Buttons, shown under the text. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function Message({
  problem,
  intent = problem ? "error" : "info",
  actions,
  children,
}: MessageProps): ReactElement {
  const { language } = usePane();
  const styles = useStyles();
  return (
    <MessageBar
      className={styles.bar}
      layout="multiline"
      intent={intent}
      role={intent === "error" ? "alert" : "status"}
    >
      <MessageBarBody className={styles.body}>
        <Stack>
          <div>
            {problem && worded(problem, language)}
            {children}
          </div>
          {actions && <Buttons>{actions}</Buttons>}
        </Stack>
      </MessageBarBody>
    </MessageBar>
  );
}

export function Warnings({ warnings }: { readonly warnings: readonly Phrase[] }): ReactElement[] {
  return warnings.map((warning, index) => <Message key={index} intent="warning" problem={warning} />);
}

/** Stands beside a control that a fault disables. */
export function MendFirst({ fault }: { readonly fault: Phrase | Failure | undefined }): ReactElement | undefined {
  const { language } = usePane();
  const t = useTexts(COMMON_TEXTS);
  return fault && <Hint>{t("mendFirst", { reason: worded(fault, language) })}</Hint>;
}

interface ConfirmationProps {
  /** Of the button that goes ahead. */
  readonly label: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

/** Asks before something is lost. */
export function Confirmation({ label, onConfirm, onCancel, children }: ConfirmationProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const answers = (
    <>
      <Button size="small" onClick={onConfirm}>
        {label}
      </Button>
      <Button size="small" onClick={onCancel}>
        {t("cancel")}
      </Button>
    </>
  );
  return (
    <Message intent="warning" actions={answers}>
      {children}
    </Message>
  );
}
