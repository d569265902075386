import { Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useEffect, useRef, type ReactElement } from "react";
import { translator } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { PLAYGROUND_TEXTS } from "../texts";
import type { Page } from "../page";
import type { PageState } from "../page-state";
import { EncodingSelect } from "./encoding-select";

interface AlertProps {
  readonly title: string;
  readonly body: string;
  readonly items?: readonly string[];
  readonly dismissLabel: string;
  readonly onDismiss: () => void;
  readonly children?: ReactElement;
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
  actions: { display: "flex", justifyContent: "flex-end", columnGap: tokens.spacingHorizontalS },
});

/** The browser's own dialog, because Fluent's leaves the page hidden from screen readers once the grid takes focus. */
function Alert({ title, body, items = [], dismissLabel, onDismiss, children }: AlertProps): ReactElement {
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
      <div className={styles.actions}>
        <Button onClick={() => dialog.current?.close()}>{dismissLabel}</Button>
        {children}
      </div>
    </dialog>
  );
}

export function Dialogs({ page, state }: { readonly page: Page; readonly state: PageState }): ReactElement | null {
  const { language, failure, notes = [], retry, replacing, unfit, savedAsText = [] } = state;
  const t = translator(PLAYGROUND_TEXTS, language);
  const dismiss = (): void => page.dismissDialog();
  const items = notes.map((note) => word(note, language));
  const encodings = retry && <EncodingSelect label={t("otherEncoding")} onChoose={retry} />;
  if (failure) {
    const body = word(failure.phrase, language);
    return (
      <Alert
        title={t(failure.during === "save" ? "saveFailed" : "openFailed")}
        body={body}
        dismissLabel={t("close")}
        items={items}
        onDismiss={dismiss}
      >
        {encodings}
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
  if (unfit) {
    return (
      <Alert
        title={t(unfit === "batchesLeft" ? "batchesLeftTitle" : "unfitTitle")}
        body={t(unfit)}
        dismissLabel={t("cancel")}
        onDismiss={dismiss}
      >
        <Button appearance="primary" onClick={() => void page.save(true)}>
          {t("saveAsNew")}
        </Button>
      </Alert>
    );
  }
  if (savedAsText.length > 0) {
    const cells = word(savedAsText.slice(0, MOST_CELLS_NAMED), language);
    const body = t("savedAsText", { cells, count: savedAsText.length });
    return <Alert title={t("savedAsTextTitle")} body={body} dismissLabel={t("close")} onDismiss={dismiss} />;
  }
  if (!replacing) return null;
  const body = t("replaceBody", { file: replacing.file });
  return (
    <Alert title={t("replaceTitle")} body={body} dismissLabel={t("cancel")} onDismiss={dismiss}>
      <Button appearance="primary" onClick={replacing.confirm}>
        {t("replace")}
      </Button>
    </Alert>
  );
}
