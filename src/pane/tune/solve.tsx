import type { ReactElement } from "react";
import { numberInText } from "../../core/fields/numbers";
import { formatNumber } from "../../core/format";
import { excerpt } from "../../core/messages/phrase";
import { propose, type Proposal, type Proposals, type SolveForm } from "../../runtime/tuning/proposals";
import { cellAt, textOf } from "../../tables/cells";
import type { Table } from "../../tables/table";
import { usePane, useTexts } from "../context";
import { DataTable, Detail, type TableColumn } from "../controls/data-table";
import { SelectField, TextField } from "../controls/fields";
import { Columns, Hint, Section } from "../controls/layout";
import { FirstOf } from "../controls/lists";
import { Message } from "../controls/message";
import { TUNE_TEXTS } from "../texts/tune";
import { FreshnessScope } from "../work/freshness";
import { textsNamed, useKeptForm } from "../work/kept-forms";
import { RunControls } from "../work/run";
import { ApplyControls } from "./apply";
import { formatStat, MOST_ROWS_SHOWN, nameOf, Remarks, type Remark } from "./results";
import { useTool, type Source } from "./source";
import { firstKnob, firstStat, KnobPicker, StatPicker, ToolForm, ToolResults, UnitHint } from "./tool-form";

function ProposalsSection({ proposals }: { readonly proposals: Proposals }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { bound, scale, stat, target, rows, goalColumn } = proposals;
  const cellText = (shown: number | undefined): string =>
    shown === undefined ? formatNumber(shown) : scale.text(shown);
  const achievement = ({ achieved, goal }: Proposal): ReactElement => (
    <>
      {formatStat(stat, achieved?.value, achieved?.error)}
      {goalColumn !== "" && goal !== undefined && <Detail>{t("withGoal", { goal: formatStat(stat, goal) })}</Detail>}
    </>
  );
  const columns: TableColumn<Proposal>[] = [
    { header: t("row"), cell: ({ subject }) => nameOf(subject) },
    { header: t("old"), numeric: true, cell: ({ old }) => cellText(old) },
    {
      header: t("new"),
      numeric: true,
      cell: ({ proposed, obstacle }) => (obstacle ? `(${cellText(proposed)})` : <b>{cellText(proposed)}</b>),
    },
    { header: stat.label[language], numeric: true, cell: achievement },
  ];
  const remarks = rows.flatMap(({ subject, note, obstacle }) =>
    [note, obstacle].map((text): Remark => [nameOf(subject), text]),
  );
  return (
    <Section title={t("proposed")}>
      {"column" in target ? (
        <Hint>{t("inColumn", { column: excerpt(target.column.header), sheet: bound.table.grid.sheet })}</Hint>
      ) : (
        <Message intent="warning" problem={target} />
      )}
      <DataTable label={t("proposed")} columns={columns} rows={rows.slice(0, MOST_ROWS_SHOWN)} />
      <FirstOf shown={MOST_ROWS_SHOWN} count={rows.length} hasSheet />
      <Remarks remarks={remarks} />
    </Section>
  );
}

const ROWS_SAMPLED = 50;

function numericHeaders({ grid, columns, rows }: Table): string[] {
  const sample = rows.slice(0, ROWS_SAMPLED);
  return columns
    .filter(({ column }) => sample.some((row) => numberInText(textOf(cellAt(grid, row, column)), "seconds")))
    .map(({ header }) => header);
}

const SOLVE_FORM = textsNamed("field", "stat", "goalColumn", "goal", "step", "low", "high");

export function SolvePanel({ source }: { readonly source: Source }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { offer } = source;
  const [form, setForm] = useKeptForm(`solve ${offer.kind}`, SOLVE_FORM, (): SolveForm => ({
    field: offer.solved?.name ?? firstKnob(offer),
    stat: firstStat(offer),
    goalColumn: "",
    goal: "",
    step: "",
    low: "",
    high: "",
  }));
  const run = useTool(source, form, (tunable, running) => propose(workbook, tunable, form, running));
  const bound = (name: keyof SolveForm): { value: string; onChange: (value: string) => void } => ({
    value: form[name],
    onChange: (value) => setForm((before) => ({ ...before, [name]: value })),
  });
  const goals = [...new Set(["", ...numericHeaders(offer.main.table), form.goalColumn])].map((value) => ({
    value,
    label: value === "" ? t("oneNumber") : t("column", { name: excerpt(value) }),
  }));
  const solved = run.finished?.result;
  return (
    <>
      <ToolForm>
        <Hint>{t("solveHelp")}</Hint>
        <KnobPicker offer={offer} label={t("changedField")} {...bound("field")} />
        <Columns>
          <StatPicker offer={offer} {...bound("stat")} />
          <SelectField label={t("goalFrom")} choices={goals} {...bound("goalColumn")} />
          <TextField label={t("goal")} disabled={form.goalColumn !== ""} {...bound("goal")} />
          <TextField label={t("step")} placeholder={t("noStep")} {...bound("step")} />
          <TextField label={t("low")} placeholder={t("unbounded")} {...bound("low")} />
          <TextField label={t("high")} placeholder={t("unbounded")} {...bound("high")} />
        </Columns>
        <UnitHint offer={offer} field={form.field} />
        <RunControls label={t("solve")} run={run} />
      </ToolForm>
      {solved && (
        <ToolResults tool={run}>
          <ProposalsSection proposals={solved.found} />
        </ToolResults>
      )}
      <FreshnessScope freshness={run.freshness}>
        <ApplyControls tool={run} />
      </FreshnessScope>
    </>
  );
}
