import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Message } from "../../../pane/controls/message";
import type { Fault } from "./check";

/** Characters shown on each side of the fault. */
const CONTEXT = 40;
/** A whole name or number, one other character, or nothing at the formula's end. */
const TOKEN = /^(?:[\p{L}\p{N}_.]+|.?)/su;

const useStyles = makeStyles({
  formula: { display: "block", marginTop: "4px", fontFamily: tokens.fontFamilyMonospace, whiteSpace: "pre-wrap" },
  mark: { backgroundColor: tokens.colorStatusDangerBackground3, color: tokens.colorNeutralForegroundStaticInverted },
});

function Marked({ formula, position }: NonNullable<Fault["place"]>): ReactElement {
  const styles = useStyles();
  const start = position - 1;
  const token = TOKEN.exec(formula.slice(start, start + CONTEXT))?.[0] ?? "";
  const end = start + token.length;
  return (
    <code className={styles.formula}>
      {start > CONTEXT && "…"}
      {formula.slice(Math.max(0, start - CONTEXT), start)}
      <mark className={styles.mark}>{token || " "}</mark>
      {formula.slice(end, end + CONTEXT)}
      {formula.length > end + CONTEXT && "…"}
    </code>
  );
}

export function FaultMessage({ fault }: { readonly fault: Fault | undefined }): ReactElement | undefined {
  return fault && <Message problem={fault.failure}>{fault.place && <Marked {...fault.place} />}</Message>;
}
