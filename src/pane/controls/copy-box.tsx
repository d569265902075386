import { Button, Field, makeStyles, Textarea, tokens } from "@fluentui/react-components";
import { useRef, useState, type ReactElement, type ReactNode } from "react";
import { useTexts } from "../context";
import { COPY_TEXTS } from "../texts/copy";
import { Buttons } from "./layout";
import { Message } from "./message";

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

interface CopyBoxProps {
  readonly label: string;
  readonly copyLabel: string;
  readonly text: string;
  readonly wrap?: "off";
  /** Further buttons. */
  readonly children?: ReactNode;
}

export function CopyBox({ label, copyLabel, text, wrap, children }: CopyBoxProps): ReactElement {
  const [t, styles] = [useTexts(COPY_TEXTS), useStyles()];
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ readonly text: string; readonly isCopied: boolean }>();
  const onCopy = (): void => void (box.current && copy(box.current).then((isCopied) => setLast({ text, isCopied })));
  return (
    <>
      <Buttons>
        <Button appearance="primary" onClick={onCopy}>
          {copyLabel}
        </Button>
        {children}
      </Buttons>
      {last?.text === text && (
        <Message intent={last.isCopied ? "success" : "warning"}>{t(last.isCopied ? "copied" : "copyByHand")}</Message>
      )}
      <Field size="small" label={label}>
        <Textarea ref={box} textarea={{ className: styles.text, wrap }} value={text} readOnly resize="vertical" />
      </Field>
    </>
  );
}
