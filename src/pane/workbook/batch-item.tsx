import { Badge, Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { safeParse } from "valibot";
import { kindOf } from "../../runtime/batches/rerun-all";
import type { StoredBatch } from "../../runtime/batches/store";
import { BATCHES_TEXTS } from "../texts/batches";
import { isFailure } from "../../core/messages/problem";
import { usePane, useTexts } from "../context";
import { TextField } from "../controls/fields";
import { Buttons, Hint, Stack } from "../controls/layout";
import { Message } from "../controls/message";
import { formatNumber } from "../../core/format";
import { useAction } from "../controls/use-action";
import type { BatchList, BatchStatus } from "./batch-list";

const useStyles = makeStyles({
  item: { padding: "8px 0", borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
  line: { display: "flex", justifyContent: "space-between", alignItems: "start", gap: "8px" },
  name: { ...typographyStyles.body1, minWidth: 0, overflowWrap: "anywhere" },
  badge: { flexShrink: 0 },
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
  const { failure, perform } = useAction();
  const [name, setName] = useState(batch.name);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        perform(() => list.rename(batch.name, name.trim()).then(onClose));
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

export function BatchItem({ batch, status, list }: BatchItemProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(BATCHES_TEXTS);
  const styles = useStyles();
  const [isRenaming, setRenaming] = useState(false);
  const kind = kindOf(batch);
  const parsed = kind && safeParse(kind.schema, batch);
  const isStale = typeof status === "object" && "stale" in status && status.stale > 0;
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
        {isFailure(status) && <Message problem={status} intent="warning" />}
        {isRenaming ? (
          <NameForm batch={batch} list={list} onClose={() => setRenaming(false)} />
        ) : (
          <Buttons>
            {isStale && button("rerun", () => list.rerun(batch.name))}
            {button("rename", () => setRenaming(true))}
            {button("delete", () => list.remove(batch))}
          </Buttons>
        )}
      </Stack>
    </li>
  );
}
