import { Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import { translator } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import type { Page } from "../page";
import type { PageState } from "../page-state";
import { PLAYGROUND_TEXTS } from "../texts";
import { EncodingSelect } from "./encoding-select";
import { RecoveryLine } from "./recovery-list";

interface AlertProps {
  readonly title: string;
  readonly body: string;
  readonly items?: readonly string[];
  readonly dismissLabel: string;
  readonly onDismiss: () => void;
  /** Stands between the text and the buttons. */
  readonly content?: ReactNode;
  readonly children?: ReactNode;
}

const MOST_CELLS_NAMED = 10;

const useStyles = makeStyles({
  dialog: {
    width: "420px",
    padding: tokens.spacingHorizontalXXL,
    border: `1px solid ${tokens.colorTransparentStroke}`,
    borderRadius: tokens.borderRadiusXLarge,
    color: tokens.colorNeutralForeground1,
    backgroundColor: tokens.colorNeutralBackground1,
    boxShadow: tokens.shadow64,
    overflowWrap: "anywhere",
    "::backdrop": { backgroundColor: tokens.colorBackgroundOverlay },
  },
  title: { margin: 0, ...typographyStyles.subtitle1 },
  items: { maxHeight: "40vh", overflowY: "auto", paddingLeft: tokens.spacingHorizontalXL },
  content: { maxHeight: "40vh", overflowY: "auto", marginBottom: tokens.spacingVerticalL },
  actions: { display: "flex", flexWrap: "wrap", justifyContent: "flex-end", gap: tokens.spacingHorizontalS },
});

/** The browser's own dialog, because Fluent's leaves the page hidden from screen readers once the grid takes focus. */
function Alert({ title, body, items = [], content, dismissLabel, onDismiss, children }: AlertProps): ReactElement {
  const styles = useStyles();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      aria-labelledby="alert-title"
      aria-describedby="alert-body"
      className={styles.dialog}
      onClose={onDismiss}
    >
      <h2 id="alert-title" className={styles.title}>
        {title}
      </h2>
      <p id="alert-body">{body}</p>
      {items.length > 0 && (
        <ul className={styles.items} tabIndex={0}>
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      )}
      {content && <div className={styles.content}>{content}</div>}
      <div className={styles.actions}>
        <Button onClick={() => dialog.current?.close()}>{dismissLabel}</Button>
        {children}
      </div>
    </dialog>
  );
}

interface DialogsProps {
  readonly page: Page;
  readonly state: PageState;
}

/** Why a save did less than was asked, and the other ways to save. */
function SaveDialog({ page, state }: DialogsProps): ReactElement | null {
  const { language, unfit, misread, batchesLeft, formatsLeft, savedAsText = [], file = "" } = state;
  const t = translator(PLAYGROUND_TEXTS, language);
  const closing = { dismissLabel: t((unfit ?? misread) ? "cancel" : "close"), onDismiss: () => page.dismissDialog() };
  const action = (label: string, act: () => Promise<void>, isPrimary = true): ReactElement => (
    <Button appearance={isPrimary ? "primary" : "secondary"} onClick={() => void act()}>
      {label}
    </Button>
  );
  if (misread) {
    return (
      <Alert title={t("unfitTitle")} body={word(misread.why, language)} {...closing}>
        {action(t("saveTextAnyway"), () => page.save(misread.way, true), false)}
        {action(t("saveAsNew"), () => page.save("workbook"))}
      </Alert>
    );
  }
  const reason = unfit ?? batchesLeft ?? formatsLeft;
  if (reason === "fileNotChosen" || reason === "fileChanged" || reason === "writingRefused") {
    return (
      <Alert title={t("notWrittenTitle", { file })} body={t(reason, { file })} {...closing}>
        {action(t("downloadInstead"), () => page.save("download"), reason === "fileChanged")}
        {reason === "fileNotChosen" && action(t("chooseFile"), () => page.chooseFileAndSave())}
        {reason === "writingRefused" && action(t("askAgain"), () => page.save("inPlace"))}
      </Alert>
    );
  }
  if (reason) {
    return (
      <Alert
        title={t(unfit ? "unfitTitle" : batchesLeft ? "batchesLeftTitle" : "formatsLeftTitle")}
        body={t(reason)}
        {...closing}
      >
        {action(t("saveAsNew"), () => page.save("workbook"))}
      </Alert>
    );
  }
  if (savedAsText.length === 0) return null;
  const cells = word(savedAsText.slice(0, MOST_CELLS_NAMED), language);
  return (
    <Alert title={t("savedAsTextTitle")} body={t("savedAsText", { cells, count: savedAsText.length })} {...closing} />
  );
}

export function Dialogs({ page, state }: DialogsProps): ReactElement | null {
  const { language, failure, notes = [], retry, replacing, recoveries } = state;
  const t = translator(PLAYGROUND_TEXTS, language);
  const dismiss = (): void => page.dismissDialog();
  const items = notes.map((note) => word(note, language));
  const encodings = retry && <EncodingSelect label={t("otherEncoding")} onChoose={retry} />;
  if (failure) {
    const body = word(failure.phrase, language);
    return (
      <Alert
        title={t(`${failure.during}Failed`)}
        body={body}
        dismissLabel={t("close")}
        items={items}
        onDismiss={dismiss}
      >
        {encodings}
        {failure.phrase.code === "fileNotWritten" && (
          <Button onClick={() => void page.save("download")}>{t("downloadInstead")}</Button>
        )}
      </Alert>
    );
  }
  if (items.length > 0) {
    return (
      <Alert title={t("notesTitle")} body={t("notesBody")} items={items} dismissLabel={t("close")} onDismiss={dismiss}>
        {encodings}
      </Alert>
    );
  }
  if (recoveries) {
    return (
      <Alert
        title={t("unsavedTitle")}
        body={t(recoveries.length > 0 ? "unsavedBody" : "noUnsaved")}
        content={recoveries.map((recovery) => (
          <RecoveryLine key={recovery.id} page={page} recovery={recovery} language={language} />
        ))}
        dismissLabel={t(recoveries.length > 0 ? "later" : "close")}
        onDismiss={dismiss}
      />
    );
  }
  if (!replacing) return <SaveDialog page={page} state={state} />;
  const body = t("replaceBody", { file: replacing.file });
  return (
    <Alert title={t("replaceTitle")} body={body} dismissLabel={t("cancel")} onDismiss={dismiss}>
      <Button appearance="primary" onClick={replacing.confirm}>
        {t("replace")}
      </Button>
    </Alert>
  );
}
