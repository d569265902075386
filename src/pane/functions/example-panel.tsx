import type { ReactElement } from "react";
import { formatNumber } from "../../core/format";
import type { Declaration } from "../../runtime/functions/declaration";
import { usePane, useTexts } from "../context";
import { FieldGroup, Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { RunButtons } from "../controls/run-buttons";
import { sentences } from "../controls/sentences";
import { useUndoable } from "../controls/use-action";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { SHELL_TEXTS } from "../texts/shell";
import { formulaOf, localExample } from "./example";
import { insertExample, type InsertedExample } from "./insert-example";
import { FormulaText } from "./parts";

function InsertedNotice({ place, sheet, cell }: InsertedExample): ReactElement {
  const [t, shell] = [useTexts(FUNCTIONS_PANE_TEXTS), useTexts(SHELL_TEXTS)];
  return (
    <Message intent="success">
      {sentences(
        place === "noRoom" && t("noRoom"),
        place === "selection" ? t("insertedAt", { cell }) : shell("sheetAdded", { sheet }),
      )}
    </Message>
  );
}

export function ExamplePanel({ declaration }: { readonly declaration: Declaration }): ReactElement {
  const { workbook, pool, language } = usePane();
  const t = useTexts(FUNCTIONS_PANE_TEXTS);
  const { busy, failure, done: inserted, perform, undo } = useUndoable<InsertedExample>();
  const example = localExample(declaration, language);
  const { gives, column } = example;
  const value = typeof gives === "number" ? formatNumber(gives) : gives;
  const answer = declaration.example.within ? t("about", { value }) : value;
  const insert = (): void => perform(() => insertExample(workbook, pool, example));

  return (
    <FieldGroup title={t("example")}>
      <FormulaText>{formulaOf(example)}</FormulaText>
      <Hint>{column ? t("givesInColumn", { column, answer }) : t("gives", { answer })}</Hint>
      <RunButtons label={t("insert")} onRun={busy ? undefined : insert} onUndo={inserted && !busy ? undo : undefined} />
      {failure && <Message problem={failure} />}
      {inserted && <InsertedNotice {...inserted} />}
    </FieldGroup>
  );
}
