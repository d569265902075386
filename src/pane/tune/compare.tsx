import { Button } from "@fluentui/react-components";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { formatNumber, formatShare } from "../../core/format";
import { failureOf, isFailure, type Failure } from "../../core/messages/problem";
import {
  compareWithBaseline,
  findBaseline,
  forgetBaseline,
  keepBaseline,
  type BaselineComparison,
} from "../../runtime/tuning/baseline";
import { saveBaselines, type Baseline } from "../../runtime/tuning/baseline-store";
import { changesFirst, idBesideName, shareChanged, type Comparison } from "../../runtime/tuning/compare";
import { says } from "../../runtime/tuning/problems";
import { usePane, useTabShown, useTexts } from "../context";
import { DataTable, Detail, type TableColumn } from "../controls/data-table";
import { InsertSheetButton } from "../controls/insert-sheet-button";
import { Buttons, Hint, Section, Stack } from "../controls/layout";
import { FirstOf } from "../controls/lists";
import { Confirmation, MendFirst, Message } from "../controls/message";
import { useAction } from "../controls/use-action";
import { TUNE_TEXTS } from "../texts/tune";
import { RunControls, useUntilChanged } from "../work/run";
import { formatStat, MOST_ROWS_SHOWN, nameOf, Remarks, withSign } from "./results";
import { compareSheet } from "./sheets";
import { useTool, type Source } from "./source";
import { StatPicker, ToolForm, ToolResults, useKeptStat } from "./tool-form";

const MENDED_BY_FORGETTING = ["savedDamaged", "savedByLaterRelease", "storedTooLarge"] as const;

/** Something that loses a baseline, and so waits for a second click. */
interface Loss {
  readonly warning: "losesOne" | "losesAll";
  readonly work: () => Promise<void>;
}

interface BaselineControlsProps {
  readonly source: Source;
  /** The baseline has been kept, replaced or forgotten. */
  readonly onChange: () => void;
}

function BaselineControls({ source, onChange }: BaselineControlsProps): ReactElement {
  const { read, fault, shown: { tunable: shown } = {} } = source;
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { busy, failure: lastRefusal, perform } = useAction();
  const [found, setFound] = useState<Baseline | Failure>();
  const [asked, setLoss] = useState<Loss>();
  const table = shown?.main.table.grid.sheet;
  const [loss, refusal] = [useUntilChanged(asked, table), useUntilChanged(lastRefusal, table)];
  const keepButton = useRef<HTMLButtonElement>(null);
  const isShown = useTabShown();

  useEffect(() => {
    if (!isShown || busy) return;
    let isCurrent = true;
    void Promise.resolve(shown && findBaseline(workbook, shown).catch(failureOf)).then(
      (next) => isCurrent && setFound(next),
    );
    return () => void (isCurrent = false);
  }, [workbook, shown, isShown, busy]);

  const [baseline, failure] = isFailure(found) ? [undefined, found] : [found, refusal];
  const keep = async (): Promise<void> => keepBaseline(workbook, (await read()).tunable, new Date(), baseline);
  const forget = (kept: Baseline) => async (): Promise<void> => forgetBaseline(workbook, (await read()).tunable, kept);
  const answer = (work?: Loss["work"]): void => {
    setLoss(undefined);
    keepButton.current?.focus();
    if (work) perform(() => work().then(onChange));
  };
  const forgetAll = (
    <Button size="small" onClick={() => setLoss({ warning: "losesAll", work: () => saveBaselines(workbook, []) })}>
      {t("forgetAll")}
    </Button>
  );
  const description = (kept: Baseline): string =>
    t("keptAt", {
      time: new Date(kept.keptAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
      count: formatNumber(kept.rows.length),
    });
  return (
    <Stack>
      {baseline && <Hint>{description(baseline)}</Hint>}
      {baseline && table !== undefined && baseline.sheet !== table && (
        <Message intent="warning">{t("keptFromOther", { sheet: baseline.sheet })}</Message>
      )}
      <Buttons>
        <Button
          ref={keepButton}
          size="small"
          disabledFocusable={busy || !shown || isFailure(found)}
          onClick={() => (baseline ? setLoss({ warning: "losesOne", work: keep }) : answer(keep))}
        >
          {t(baseline ? "replace" : "keepBaseline")}
        </Button>
        {baseline && (
          <Button
            size="small"
            disabledFocusable={busy}
            onClick={() => setLoss({ warning: "losesOne", work: forget(baseline) })}
          >
            {t("forget")}
          </Button>
        )}
      </Buttons>
      <MendFirst fault={fault} />
      {failure && <Message problem={failure} actions={says(failure.phrase, ...MENDED_BY_FORGETTING) && forgetAll} />}
      {loss && (
        <Confirmation label={t("goAhead")} onConfirm={() => answer(loss.work)} onCancel={() => answer()}>
          {t(loss.warning)}
        </Confirmation>
      )}
    </Stack>
  );
}

const VERDICTS = ["up", "down", "faulty", "added", "removed", "unclear", "same"] as const;
const UNBROKEN = { whiteSpace: "nowrap" };

function verdictOf({ verdict }: Comparison): (typeof VERDICTS)[number] {
  return isFailure(verdict) ? "faulty" : verdict;
}

function CompareResults({ comparison }: { readonly comparison: BaselineComparison }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { sheet, rows, stat, termsDiffer } = comparison;
  const figure = (value: number | Failure | undefined): string =>
    formatStat(stat, isFailure(value) ? undefined : value);
  const namedWithId = (row: Comparison): string => {
    const id = idBesideName(row);
    return id === undefined ? nameOf(row) : t("named", { label: nameOf(row), name: id });
  };
  const versionsOf = (row: Comparison): ReactElement => (
    <>
      {namedWithId(row)}
      <Detail>{`${figure(row.before)} → ${figure(row.after)}`}</Detail>
    </>
  );
  const changeOf = (row: Comparison): ReactElement => {
    const share = shareChanged(row) ?? 0;
    return (
      <>
        <span style={UNBROKEN}>{withSign(formatStat(stat, row.change, row.error), row.change ?? 0)}</span>
        {share !== 0 && !stat.isShare && Number.isFinite(share) && (
          <Detail>{withSign(formatShare(share), share)}</Detail>
        )}
      </>
    );
  };
  const columns: TableColumn<Comparison>[] = [
    { header: t("row"), cell: versionsOf },
    { header: t("change"), numeric: true, cell: changeOf },
    {
      header: t("verdict"),
      numeric: true,
      cell: (row) => <span style={UNBROKEN}>{t(verdictOf(row))}</span>,
    },
  ];
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = rows.filter((row) => verdictOf(row) === verdict);
    return length > 0 ? t("labelled", { name: t(verdict), text: formatNumber(length) }) : [];
  });
  const title = t("changeIn", { stat: stat.label[language], sheet });
  return (
    <Section title={title}>
      <Hint>{counts.join(" · ")}</Hint>
      {termsDiffer && <Message intent="warning">{t("termsDiffer")}</Message>}
      <DataTable label={title} columns={columns} rows={changesFirst(rows).slice(0, MOST_ROWS_SHOWN)} />
      <FirstOf shown={MOST_ROWS_SHOWN} count={rows.length} hasSheet />
      {rows.some(({ verdict }) => verdict === "unclear") && <Hint>{t("unclearHelp")}</Hint>}
      <Remarks remarks={rows.map((row) => [namedWithId(row), [row.verdict, row.before, row.after].find(isFailure)])} />
      <InsertSheetButton describe={() => compareSheet(comparison, language)} />
    </Section>
  );
}

export function ComparePanel({ source }: { readonly source: Source }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { offer } = source;
  const [stat, setStat] = useKeptStat("compare", offer);
  const run = useTool(source, stat, (tunable, running) => compareWithBaseline(workbook, tunable, stat, running), {
    takesWholeTable: true,
  });
  const comparison = run.finished?.result.found;
  return (
    <>
      <ToolForm>
        <Hint>{t("compareHelp")}</Hint>
        <BaselineControls source={source} onChange={run.clear} />
        <StatPicker offer={offer} value={stat} onChange={setStat} />
        <RunControls label={t("compare")} run={run} />
      </ToolForm>
      {comparison && (
        <ToolResults tool={run}>
          <CompareResults comparison={comparison} />
        </ToolResults>
      )}
    </>
  );
}
