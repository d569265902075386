import { Button } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { bodyOf } from "../../../runtime/batches/locate";
import { JOIN_TEXTS } from "./join/texts";
import { SIMULATE_TEXTS } from "../texts";
import { word } from "../../../core/messages/phrase";
import { onSheet } from "../../../tables/cells";
import { runsOf } from "../../../workbook/areas";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons, Hint, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { formatNumber } from "../../../core/format";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import type { Job } from "./state/job";

const MOST_SPANS = 4;

function spansOf(rows: readonly number[]): string[] {
  const spans = runsOf(rows).map(({ first, length }) =>
    length > 1 ? `${first + 1}–${first + length}` : `${first + 1}`,
  );
  return spans.length > MOST_SPANS ? [...spans.slice(0, MOST_SPANS - 1), "…", ...spans.slice(-1)] : spans;
}

export function RowsSection({ job, children }: { readonly job: Job; readonly children: ReactNode }): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { failure, perform } = useAction();
  const { table, rows, hiddenCount, disabledCount } = job;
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
