import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { Mix } from "../engine/mix";
import type { Sample } from "../simulate";
import { mixLabel } from "./wording";
import { itemAt } from "../engine/script";
import { LANGUAGES, translator, type Language } from "../../../core/messages/catalog";
import { STORY_PANE_TEXTS } from "../texts";
import { areaAddress } from "../../../tables/address";
import { cellAt, textOf } from "../../../tables/cells";
import { noteStyleOf } from "../../../tables/note-style";
import { planWriteBack, type WritePlan, type WriteRequest } from "../../../workbook/plan";
import { writeBack, type RunResults, type Written } from "../../../workbook/write-back";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons } from "../../../pane/controls/layout";
import { CellsInTheWay } from "../../../pane/controls/lists";
import { Confirmation, Message } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import type { Report, ReportProps } from "./report";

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
  };
}

function visitsOf({ bound: { table, columns }, setup }: Report, { tally: { choiceVisits } }: Sample): RunResults {
  const byRow = setup.choiceLines.map(
    (line, choice) => [itemAt(table.rows, line), [itemAt(choiceVisits, choice)]] as const,
  );
  return { snapshot: table.grid, values: new Map(byRow), inputColumns: Object.values(columns) };
}

export interface WriteProps extends ReportProps {
  /** Whether the report answers the sheet and the form as they now stand. */
  readonly isCurrent: boolean;
  readonly readAgain: () => Promise<void>;
}

export function WriteVisits(props: WriteProps & { readonly sample: Sample }): ReactElement {
  const { report, sample, isCurrent, readAgain } = props;
  const { workbook, language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const { busy, failure, perform } = useAction();
  const [writes, setWrites] = useState<readonly Written[]>([]);
  const [blocked, setBlocked] = useState<{ readonly plan: WritePlan; readonly visits: RunResults }>();
  const written = writes.at(-1);

  const carryOut = async (plan: WritePlan, visits: RunResults): Promise<void> => {
    setBlocked(undefined);
    setWrites([...writes, await writeBack(workbook, plan, visits).finally(readAgain)]);
  };
  const write = (): void =>
    perform(async () => {
      const plan = await planWriteBack(workbook, requestOf(report, labelOf(sample.mix, language)));
      const visits = visitsOf(report, sample);
      if (plan.occupied.length > 0) setBlocked({ plan, visits });
      else await carryOut(plan, visits);
    });
  const undo = (): void =>
    perform(async () => {
      await written?.undo();
      setWrites(writes.slice(0, -1));
      await readAgain();
    });

  return (
    <>
      <Buttons>
        <Button disabledFocusable={busy || !isCurrent} onClick={write}>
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
      {written && !failure && !blocked && (
        <Message intent="success">
          {sentences(
            t("visitsWritten", { area: areaAddress(written.area) }),
            written.hiddenCount > 0 && t("hiddenSkipped", { count: written.hiddenCount }),
          )}
        </Message>
      )}
    </>
  );
}
