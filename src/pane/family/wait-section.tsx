import type { ReactElement } from "react";
import { formatNumber, formatShareEstimate } from "../../core/format";
import { WAIT_TEXTS } from "../../runtime/family/texts";
import type { Wish } from "../../runtime/family/wait";
import { WAIT_PERCENTS, type Waited } from "../../runtime/family/wait-figures";
import { ArrivalCurve } from "../charts/arrival-curve";
import { useTexts } from "../context";
import { DataTable, WithError } from "../controls/data-table";
import { Hint, Section } from "../controls/layout";
import { COMMON_TEXTS } from "../texts/common";

const TEXTS = { ...COMMON_TEXTS, ...WAIT_TEXTS };

interface WaitSectionProps extends Waited, Pick<Wish, "budget"> {
  /** What the tries are called. */
  readonly noun: string;
}

/** The tries and days to get all that is wanted. Nothing is drawn until something is. */
export function WaitSection({ waits, budget, noun }: WaitSectionProps): ReactElement | undefined {
  const t = useTexts(TEXTS);
  const [tries] = waits;
  if (!tries) return undefined;
  return (
    <Section title={t("title")}>
      <DataTable
        label={t("title")}
        rows={waits}
        columns={[
          { header: t("figure"), cell: (row) => (row === tries ? noun : t("days")) },
          { header: t("mean"), numeric: true, cell: ({ mean }) => <WithError {...mean} /> },
          ...WAIT_PERCENTS.map((percent, at) => ({
            header: `P${percent}`,
            numeric: true,
            cell: ({ percentiles }: typeof tries) => (
              <WithError mean={percentiles[at]?.mean} error={percentiles[at]?.error} />
            ),
          })),
        ]}
      />
      <Hint>{tries.runs === undefined ? t("isExact") : t("isSimulated", { runs: formatNumber(tries.runs) })}</Hint>
      {tries.within && (
        <div>{t("doneWithin", { share: formatShareEstimate(tries.within), budget: formatNumber(budget) })}</div>
      )}
      <ArrivalCurve curve={tries.curve} mean={tries.mean.mean} axis={noun} name={t("done")} />
    </Section>
  );
}
