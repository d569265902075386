import { Button } from "@fluentui/react-components";
import { useEffect, useState, type ReactElement } from "react";
import { formatNumber, formatPercent, formatShareEstimate } from "../../../../core/format";
import { word } from "../../../../core/messages/phrase";
import { failureOf, isFailure, type Failure } from "../../../../core/messages/problem";
import { usePane, useTexts } from "../../../../pane/context";
import { DataTable, Detail, type TableColumn } from "../../../../pane/controls/data-table";
import { Buttons, Hint, Section } from "../../../../pane/controls/layout";
import { Bullets } from "../../../../pane/controls/lists";
import { Message, worded } from "../../../../pane/controls/message";
import { sentences } from "../../../../pane/controls/sentences";
import type { ResultsProps } from "../../../../pane/family/panel";
import { TUNE_TEXTS } from "../../../../pane/texts/tune";
import { useUndoable } from "../../../../pane/work/use-undo";
import { writeColumns } from "../../../../runtime/tuning/proposals";
import type { Undo } from "../../../../workbook/change";
import { newValuesOf, type NewValue, type NewValues } from "../balance/apply";
import { LOPSIDED, type Balanced } from "../balance/balance";
import { ROSTER_TEXTS } from "../texts";
import { ScoreMatrix, ShareCell } from "./scores";

interface BalanceProps extends Pick<ResultsProps<unknown, unknown>, "bound" | "readAgain"> {
  readonly balanced: Balanced;
}

/** `undefined` while the cells are being read. */
function useNewValues({ bound, balanced }: BalanceProps): NewValues | Failure | undefined {
  const { workbook } = usePane();
  const [read, setRead] = useState<{ readonly balanced: Balanced; readonly found: NewValues | Failure }>();
  useEffect(() => {
    let isCurrent = true;
    void newValuesOf(workbook, bound, balanced)
      .catch(failureOf)
      .then((found) => isCurrent && setRead({ balanced, found }));
    return () => void (isCurrent = false);
  }, [workbook, bound, balanced]);
  return read?.balanced === balanced ? read.found : undefined;
}

interface Applied {
  readonly balanced: Balanced;
  readonly undo: Undo;
}

/** Outlasts the results, so that every Apply can be undone in turn, whatever was balanced since. */
function Apply({ balanced, readAgain, columns }: BalanceProps & Pick<NewValues, "columns">): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { busy, failure, standing, isStale, perform, undo } = useUndoable<Applied>();
  const [hasApplied, setHasApplied] = useState(false);
  const count = formatNumber(columns.flatMap(({ values }) => values).length);
  const isApplied = standing.some((each) => each.balanced === balanced);
  const apply = (): void =>
    perform(async () => {
      const takeBack = await writeColumns(workbook, columns);
      setHasApplied(true);
      await readAgain();
      return { balanced, undo: () => takeBack().then(readAgain) };
    });
  const sheets = [...new Set(columns.map(({ bound }) => bound.table.grid.sheet))];
  return (
    <>
      <Buttons>
        <Button
          appearance="primary"
          disabledFocusable={busy || isStale || isApplied || columns.length === 0}
          onClick={apply}
        >
          {t("apply", { count })}
        </Button>
        {hasApplied && (
          <Button disabledFocusable={busy || standing.length === 0} onClick={undo}>
            {t("undoApply")}
          </Button>
        )}
      </Buttons>
      {failure && <Message problem={failure} />}
      {isApplied && <Message intent="success">{t("applied", { count, sheet: word(sheets, language) })}</Message>}
    </>
  );
}

function NewValuesSection(props: BalanceProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(ROSTER_TEXTS);
  const found = useNewValues(props);
  const { values = [], columns = [] } = isFailure(found) ? {} : (found ?? {});
  const blocked = values.filter(({ obstacle }) => obstacle).length;
  const table: TableColumn<NewValue>[] = [
    {
      header: t("row"),
      cell: ({ change, obstacle }) => (
        <>
          {change.row.id}
          {obstacle && <Detail>{worded(obstacle, language)}</Detail>}
        </>
      ),
    },
    { header: t("field"), cell: ({ change }) => change.field.rounding.scale.knob.label[language] },
    { header: t("oldValue"), numeric: true, cell: ({ old }) => old },
    { header: t("newValue"), numeric: true, cell: ({ proposed }) => proposed },
  ];
  return (
    <Section title={t("newValues")}>
      {isFailure(found) && <Message problem={found} />}
      {values.length > 0 && <DataTable label={t("newValues")} rows={values} columns={table} />}
      {found && !isFailure(found) && values.length === 0 && <Hint>{TUNE_TEXTS.nothingToApply[language]}</Hint>}
      {blocked > 0 && <Message intent="warning">{t("notAllWritable", { count: formatNumber(blocked) })}</Message>}
      <Apply {...props} columns={columns} />
    </Section>
  );
}

export function BalanceResults(props: BalanceProps): ReactElement {
  const t = useTexts(ROSTER_TEXTS);
  const { adjustments, before, after, lopsided } = props.balanced;
  const matches = lopsided.map(({ winner, loser, score, error }) =>
    t("lopsidedMatch", { winner, loser, score: formatShareEstimate({ mean: score, error }) }),
  );
  return (
    <>
      <Section title={t("balance")}>
        <DataTable
          label={t("balance")}
          rows={adjustments}
          columns={[
            { header: t("unit"), cell: ({ name }) => name },
            { header: t("before"), numeric: true, cell: (row) => <ShareCell {...row.before} /> },
            { header: t("after"), numeric: true, cell: (row) => <ShareCell {...row.after} /> },
            { header: t("factor"), numeric: true, cell: ({ factor }) => `×${formatNumber(factor)}` },
          ]}
        />
        <Hint>{sentences(adjustments.every(({ note }) => !note) && t("allReached"), t("checked"))}</Hint>
      </Section>
      <NewValuesSection {...props} />
      <ScoreMatrix title={t("before")} results={before} />
      <ScoreMatrix title={t("after")} results={after} />
      <Section title={t("lopsided")}>
        {matches.length === 0 && <Hint>{t("noneLopsided", { share: formatPercent(LOPSIDED) })}</Hint>}
        <Bullets lines={matches} />
      </Section>
    </>
  );
}
