import { useState, type ReactElement } from "react";
import { numberInText } from "../../../core/fields/numbers";
import { propose, type SolveForm } from "../../../runtime/tuning/proposals";
import type { Table } from "../../../tables/table";
import { TUNE_TEXTS } from "../../texts/tune";
import { excerpt } from "../../../core/messages/phrase";
import { cellAt, textOf } from "../../../tables/cells";
import { usePane, useTexts } from "../../context";
import { SelectField, TextField } from "../../controls/fields";
import { Columns, Hint } from "../../controls/layout";
import { RunControls } from "../../work/run";
import { useTool, type Source } from "../source";
import { firstKnob, firstStat, KnobPicker, StatPicker, ToolForm } from "../tool-form";
import { ApplyControls } from "./apply-controls";
import { ProposalsSection } from "./proposals-section";

const ROWS_SAMPLED = 50;

function numericHeaders({ grid, columns, rows }: Table): string[] {
  const sample = rows.slice(0, ROWS_SAMPLED);
  return columns
    .filter(({ column }) => sample.some((row) => numberInText(textOf(cellAt(grid, row, column)), "seconds")))
    .map(({ header }) => header);
}

export function SolvePanel({ source }: { readonly source: Source }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { offer } = source;
  const [form, setForm] = useState((): SolveForm => ({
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
        <RunControls label={t("solve")} run={run} />
      </ToolForm>
      {solved && <ProposalsSection proposals={solved.found} />}
      <ApplyControls solved={solved} isRunning={run.share !== undefined} />
    </>
  );
}
