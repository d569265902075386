import { Button } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { formatNumber } from "../../../core/format";
import { word } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Buttons, Hint, Section, WithButton } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import { BindingWarnings } from "../../../pane/reading";
import { onSheet } from "../../../tables/cells";
import { bodyOf } from "../../../tables/table";
import { runsOf } from "../../../workbook/areas";
import { openQuestions, warningsOf } from "../batch/batch";
import { faultIn } from "../batch/run";
import { JOIN_TEXTS, SIMULATE_TEXTS } from "../texts";
import { readingOf, sampleRow, type Editor, type FormProps, type Setup } from "./use-editor";

const MOST_SPANS = 4;

function spansOf(rows: readonly number[]): string[] {
  const spans = runsOf(rows).map(({ first, length }) =>
    length > 1 ? `${first + 1}–${first + length}` : `${first + 1}`,
  );
  return spans.length > MOST_SPANS ? [...spans.slice(0, MOST_SPANS - 1), "…", ...spans.slice(-1)] : spans;
}

export function RowsSection({
  setup,
  children,
}: {
  readonly setup: Setup;
  readonly children: ReactNode;
}): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { failure, perform } = useAction();
  const { table, rows, hiddenCount, disabledCount } = setup;
  const { sheet } = table.grid;
  const [first, second] = rows;
  const listed = (sheetRows: readonly number[]): { rows: string } => ({ rows: word(spansOf(sheetRows), language) });

  let title = t("noRows", { sheet });
  if (second !== undefined) title = t("manyRows", { count: formatNumber(rows.length), sheet });
  else if (first !== undefined) title = t("oneRow", { row: first + 1, sheet });
  return (
    <Section title={title}>
      <Hint>
        {sentences(
          second !== undefined && t("rowList", listed(rows)),
          t(table.headerRows.length > 1 ? "headerInRows" : "headerInRow", listed(table.headerRows)),
          table.grid.turned && JOIN_TEXTS.transposed[language],
          hiddenCount > 0 && t("hiddenSkipped", { count: hiddenCount }),
          disabledCount > 0 && t("disabledSkipped", { count: disabledCount }),
        )}
      </Hint>
      {rows.length + hiddenCount < table.rows.length && (
        <Buttons>
          <Button
            size="small"
            onClick={() => perform(() => workbook.select(sheet, onSheet(table.grid, bodyOf(table))))}
          >
            {t("selectAll", { count: formatNumber(table.rows.length) })}
          </Button>
        </Buttons>
      )}
      {failure && <Message problem={failure} />}
      {children}
    </Section>
  );
}

/** A table may have several batches: one for each boss, say. It shows once the first has written something. */
export function BatchPicker({
  setup,
  editor,
}: {
  readonly setup: Setup;
  readonly editor: Editor;
}): ReactElement | null {
  const t = useTexts(JOIN_TEXTS);
  const { name, written } = setup.resolved.saved;
  if (setup.batchNames.length < 2 && !written.last) return null;
  return (
    <WithButton>
      <SelectField label={t("batch")} value={name} choices={choicesOf(setup.batchNames)} onChange={editor.choose} />
      <Button size="small" onClick={() => editor.addCopy(setup.resolved.saved)}>
        {t("newBatch")}
      </Button>
    </WithButton>
  );
}

/** A setting that cannot be used or is shadowed, and what is wrong with the first row. */
export function SetupWarnings({ setup, edit }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { cases, stats, failure } = setup.resolved;
  const row = sampleRow(setup);
  const fault = row !== undefined && openQuestions(setup.resolved).length === 0 && faultIn(cases, row, stats);
  return (
    <>
      {failure && <Message problem={failure} />}
      {!failure && fault && (
        <Message intent="warning">{t("rowFault", { row: row + 1, reason: word(fault.phrase, language) })}</Message>
      )}
      <BindingWarnings {...readingOf({ setup, edit })} warnings={warningsOf(setup.resolved)} />
    </>
  );
}
