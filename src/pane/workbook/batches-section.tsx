import { Badge, Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { safeParse } from "valibot";
import { formatNumber } from "../../core/format";
import { attempt, isFailure, type Failure } from "../../core/messages/problem";
import { phrase } from "../../runtime/batches/problems";
import { missingSheetsOf } from "../../runtime/batches/sheet-names";
import { resultSheetsOf, type StoredBatch } from "../../runtime/batches/store";
import { usePane, useTexts } from "../context";
import { choicesOf, SelectField, TextField } from "../controls/fields";
import { Buttons, Hint, Lockable, Section, Stack } from "../controls/layout";
import { Message } from "../controls/message";
import { OutdatedSheets } from "../controls/outdated-sheets";
import { Progress } from "../controls/progress";
import { RunButtons } from "../controls/run-buttons";
import { sentences } from "../controls/sentences";
import { BATCHES_TEXTS } from "../texts/batches";
import { renamed, useBatchList, type BatchList, type BatchStatus } from "./use-batch-list";

const useStyles = makeStyles({
  item: { padding: "8px 0", borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
  line: { display: "flex", justifyContent: "space-between", alignItems: "start", gap: "8px" },
  name: { ...typographyStyles.body1, minWidth: 0, overflowWrap: "anywhere" },
  badge: { flexShrink: 0 },
  list: { margin: 0, padding: 0, listStyle: "none" },
});

interface BatchItemProps {
  readonly batch: StoredBatch;
  readonly status: BatchStatus | undefined;
  readonly list: BatchList;
}

function StatusBadge({ status }: Pick<BatchItemProps, "status">): ReactElement {
  const t = useTexts(BATCHES_TEXTS);
  const { badge } = useStyles();
  const shown = (color: "informative" | "danger" | "warning" | "success", text: string): ReactElement => (
    <Badge appearance="tint" color={color} className={badge}>
      {text}
    </Badge>
  );
  if (status === undefined) return shown("informative", t("looking"));
  if (status === "neverRun") return shown("informative", t("neverRun"));
  if (isFailure(status)) return shown("danger", t("cannotRun"));
  const counts = { stale: formatNumber(status.stale), rows: formatNumber(status.rows) };
  return status.stale > 0 ? shown("warning", t("stale", counts)) : shown("success", t("upToDate"));
}

function NameForm({
  batch,
  list,
  onClose,
}: Omit<BatchItemProps, "status"> & { readonly onClose: () => void }): ReactElement {
  const t = useTexts(BATCHES_TEXTS);
  const [failure, setFailure] = useState<Failure>();
  const [name, setName] = useState(batch.name);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const tried = attempt(() => renamed(list.batches ?? [], batch.name, name.trim()));
        if (isFailure(tried)) return setFailure(tried);
        list.rename(batch, name.trim());
        onClose();
      }}
    >
      <Stack>
        <TextField label={t("batchName")} value={name} error={failure} autoFocus onChange={setName} />
        <Buttons>
          <Button size="small" type="submit" disabled={name.trim() === ""}>
            {t("saveName")}
          </Button>
          <Button size="small" onClick={onClose}>
            {t("cancel")}
          </Button>
        </Buttons>
      </Stack>
    </form>
  );
}

/** A sheet that was renamed in another program cannot be told from one that was deleted, so the designer is asked. */
function MissingSheets({ batch, status, list: { sheets = [], replaceSheet } }: BatchItemProps): ReactElement {
  const t = useTexts(BATCHES_TEXTS);
  const results = isFailure(status) || status === "neverRun" || !status?.stale ? [] : resultSheetsOf([batch]);
  const missing = [...missingSheetsOf(batch, sheets), ...results.filter((sheet) => !sheets.includes(sheet))];
  return (
    <>
      {missing.map((sheet) => (
        <SelectField
          key={sheet}
          label={t("sheetInstead", { sheet })}
          hint={results.includes(sheet) ? t("resultsGone") : undefined}
          value=""
          choices={[{ value: "", label: t("choose") }, ...choicesOf(sheets)]}
          onChange={(chosen) => replaceSheet(sheet, chosen)}
        />
      ))}
    </>
  );
}

function BatchItem({ batch, status, list }: BatchItemProps): ReactElement {
  const { language, registry } = usePane();
  const t = useTexts(BATCHES_TEXTS);
  const styles = useStyles();
  const [isRenaming, setRenaming] = useState(false);
  const kind = registry.batchKinds.find((each) => each.kind === batch.kind);
  const parsed = kind && safeParse(kind.schema, batch);
  const standing = typeof status === "object" && "stale" in status ? status : undefined;
  const warning = isFailure(status) ? status : standing?.warning;
  const button = (code: "rerun" | "rename" | "delete", onClick: () => void): ReactElement => (
    <Button size="small" aria-label={t("actionOn", { action: t(code), name: batch.name })} onClick={onClick}>
      {t(code)}
    </Button>
  );
  return (
    <li className={styles.item}>
      <Stack>
        <div className={styles.line}>
          <div className={styles.name}>
            {batch.name}
            {parsed?.success && (
              <Hint>
                {t("kindOnSheet", { kind: kind?.label[language] ?? "", sheet: kind?.sheetOf(parsed.output) ?? "" })}
              </Hint>
            )}
          </div>
          <StatusBadge status={status} />
        </div>
        {warning && <Message problem={warning} intent="warning" />}
        {status && <OutdatedSheets batch={batch.name} sheets={list.outdated} />}
        {status && <MissingSheets batch={batch} status={status} list={list} />}
        {isRenaming ? (
          <NameForm batch={batch} list={list} onClose={() => setRenaming(false)} />
        ) : (
          <Buttons>
            {!!standing?.stale && button("rerun", () => list.rerun(batch.name))}
            {button("rename", () => setRenaming(true))}
            {button("delete", () => list.remove(batch))}
          </Buttons>
        )}
      </Stack>
    </li>
  );
}

function RerunReport({ reports = [], wasCancelled }: BatchList): ReactElement {
  const t = useTexts(BATCHES_TEXTS);
  const done = reports.filter((report) => report.status === "done");
  const total = (key: "rows" | "rerun" | "failed"): number => done.reduce((sum, report) => sum + report[key], 0);
  const counts = { rerun: formatNumber(total("rerun")), skipped: formatNumber(total("rows") - total("rerun")) };
  return (
    <>
      <Message intent={wasCancelled || total("failed") > 0 ? "warning" : "success"}>
        {sentences(
          wasCancelled && t("cancelled"),
          t("reran", counts),
          total("failed") > 0 && t("rowsFailed", { count: formatNumber(total("failed")) }),
        )}
      </Message>
      {reports.map(
        ({ name, ...report }) =>
          report.status === "refused" && (
            <Message key={name} problem={phrase("batchRefused", { name, reason: report.failure.phrase })} />
          ),
      )}
    </>
  );
}

export function BatchesSection(): ReactElement {
  const t = useTexts(BATCHES_TEXTS);
  const styles = useStyles();
  const list = useBatchList();
  const { batches, statuses, busy, share, reports, failure } = list;

  return (
    <Section title={t("batches")}>
      <Hint>{t(batches?.length === 0 ? "noBatches" : "batchesHelp")}</Hint>
      <RunButtons
        label={t("rerunAll")}
        onRun={busy || !batches?.length ? undefined : () => list.rerun()}
        onCancel={share === undefined ? undefined : list.cancel}
        onUndo={busy ? undefined : list.undo}
      />
      {share !== undefined && <Progress label={t("rerunning")} share={share} />}
      {failure && <Message problem={failure} />}
      {reports && <RerunReport {...list} />}
      <Lockable isLocked={busy}>
        <ul className={styles.list}>
          {batches?.map((batch) => (
            <BatchItem key={batch.name} batch={batch} status={statuses.get(batch.name)} list={list} />
          ))}
        </ul>
      </Lockable>
    </Section>
  );
}
