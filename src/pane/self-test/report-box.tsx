import { Button, Field, makeStyles, Textarea, tokens } from "@fluentui/react-components";
import { useRef, useState, type ReactElement } from "react";
import { SELF_TEST_TEXTS } from "../texts/self-test";
import { useTexts } from "../context";
import { Buttons } from "../controls/layout";
import { Message } from "../controls/message";

const useStyles = makeStyles({
  text: { height: "240px", maxHeight: "none", fontFamily: tokens.fontFamilyMonospace },
});

/** Excel on the web may deny a pane the clipboard's API and still allow the old command. */
async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.select();
    return document.execCommand("copy");
  }
}

export function ReportBox({ report }: { readonly report: string }): ReactElement {
  const t = useTexts(SELF_TEST_TEXTS);
  const styles = useStyles();
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <>
      <Buttons>
        <Button appearance="primary" onClick={() => box.current && void copy(box.current).then(setCopied)}>
          {t("copy")}
        </Button>
      </Buttons>
      {copied !== undefined && (
        <Message intent={copied ? "success" : "warning"}>{t(copied ? "copied" : "copyByHand")}</Message>
      )}
      <Field size="small" label={t("report")}>
        <Textarea ref={box} textarea={{ className: styles.text }} value={report} readOnly resize="vertical" />
      </Field>
    </>
  );
}
