import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { LANGUAGES, translator, type Language } from "../../../core/messages/catalog";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons, Hint } from "../../../pane/controls/layout";
import { CellsInTheWay } from "../../../pane/controls/lists";
import { Confirmation, Message } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import { useUndoable } from "../../../pane/work/use-undo";
import { areaAddress } from "../../../tables/address";
import { cellAt, textOf } from "../../../tables/cells";
import { noteStyleOf } from "../../../tables/note-style";
import { planWriteBack, type WritePlan, type WriteRequest } from "../../../workbook/plan";
import { writeBack, type RunResults, type Written } from "../../../workbook/write-back";
import type { Mix } from "../engine/mix";
import { itemAt } from "../engine/script";
import type { Sample } from "../simulate";
import { STORY_PANE_TEXTS } from "../texts";
import type { Report, ReportProps } from "./report";
import { mixLabel } from "./wording";

function labelOf(mix: Mix, language: Language): string {
  const t = translator(STORY_PANE_TEXTS, language);
  return t("visitsLabel", { strategy: mixLabel(mix, t) });
}

/** A column under such a label is an earlier write's, and is updated. */
function isOurLabel(header: string): boolean {
  return LANGUAGES.some((language) =>
    header.replace(/^#/, "").startsWith(STORY_PANE_TEXTS.visitsLabel[language].replace(/\{.*/, "")),
  );
}

function requestOf({ bound: { table } }: Report, label: string): WriteRequest {
  const { grid, area, labelRow, rows } = table;
  const headers = table.columns.map(({ column }) => textOf(cellAt(grid, labelRow, column)));
  const earlierLabels = headers.filter(isOurLabel);
  const { prefix, markRow } = noteStyleOf(table);
  const columns = [{ label: prefix + label, numberFormat: "#,##0", formerLabel: earlierLabels[0] }];
  const destination = {
    kind: "beside",
    headerMarks: markRow === undefined ? [] : [{ row: markRow, text: "#" }],
  } as const;
  return {
    sheet: grid.sheet,
    turned: grid.turned,
    table: area,
    headerRow: labelRow,
    rows,
    columns,
    earlierLabels,
    destination,
    fitsLabels: true,
  };
}

function visitsOf({ bound: { table, columns }, setup }: Report, { tally: { choiceVisits } }: Sample): RunResults {
  const byRow = setup.choiceLines.map(
    (line, choice) => [itemAt(table.rows, line), [itemAt(choiceVisits, choice)]] as const,
  );
  return { snapshot: table.grid, values: new Map(byRow), inputColumns: Object.values(columns) };
}

export interface WriteProps extends ReportProps {
  readonly readAgain: () => Promise<void>;
}

export function WriteVisits({ report, sample, readAgain }: WriteProps & { readonly sample: Sample }): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const { busy, failure, done: written, isStale, perform, undo } = useUndoable<Partial<Written>>();
  const [blocked, setBlocked] = useState<{ readonly plan: WritePlan; readonly visits: RunResults }>();
  const request = requestOf(report, labelOf(sample.mix, language));
  const [earlier] = request.earlierLabels;

  const carryOut = (plan: WritePlan, visits: RunResults): Promise<Written> => {
    setBlocked(undefined);
    return writeBack(workbook, plan, visits).finally(readAgain);
  };
  const write = (): void =>
    perform(async () => {
      const [plan, visits] = [await planWriteBack(workbook, request), visitsOf(report, sample)];
      if (plan.occupied.length === 0) return carryOut(plan, visits);
      setBlocked({ plan, visits });
      return {};
    });

  return (
    <>
      {earlier !== undefined && <Hint>{t("replacesColumn", { column: earlier })}</Hint>}
      <Buttons>
        <Button disabledFocusable={busy || isStale} onClick={write}>
          {t("writeVisits")}
        </Button>
        {written && (
          <Button disabledFocusable={busy} onClick={undo}>
            {t("undo")}
          </Button>
        )}
      </Buttons>
      {failure && <Message problem={failure} />}
      {blocked && (
        <Confirmation
          label={t("overwrite", { count: blocked.plan.occupied.length })}
          onConfirm={() => perform(() => carryOut(blocked.plan, { ...blocked.visits, overwrite: true }))}
          onCancel={() => setBlocked(undefined)}
        >
          <CellsInTheWay plan={blocked.plan} />
        </Confirmation>
      )}
      {written?.area && !failure && !blocked && (
        <Message intent="success">
          {sentences(
            t("visitsWritten", { area: areaAddress(written.area) }),
            !!written.hiddenCount && t("hiddenSkipped", { count: written.hiddenCount }),
          )}
        </Message>
      )}
    </>
  );
}
