import type { ReactElement } from "react";
import { formatNumber, formatShareEstimate } from "../../core/format";
import { WAIT_TEXTS } from "../../runtime/family/texts";
import type { Wish } from "../../runtime/family/wait";
import { WAIT_PERCENTS, type Waited } from "../../runtime/family/wait-figures";
import type { Measured } from "../../runtime/tuning/declaration";
import { ArrivalCurve } from "../charts/arrival-curve";
import { useTexts } from "../context";
import { DataTable, Detail } from "../controls/data-table";
import { Hint, Section } from "../controls/layout";
import { COMMON_TEXTS } from "../texts/common";

const TEXTS = { ...COMMON_TEXTS, ...WAIT_TEXTS };

function withError(figure: Measured | undefined): ReactElement {
  return (
    <>
      {formatNumber(figure?.mean ?? NaN)}
      {!!figure?.error && <Detail>±{formatNumber(figure.error)}</Detail>}
    </>
  );
}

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
          { header: t("mean"), numeric: true, cell: ({ mean }) => withError(mean) },
          ...WAIT_PERCENTS.map((percent, at) => ({
            header: `P${percent}`,
            numeric: true,
            cell: ({ percentiles }: typeof tries) => withError(percentiles[at]),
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
