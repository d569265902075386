import type { ReactElement } from "react";
import { formatNumber } from "../../../../core/format";
import type { Text } from "../../../../core/messages/catalog";
import { usePane, useTexts } from "../../../../pane/context";
import { DataTable, Detail } from "../../../../pane/controls/data-table";
import { Hint, Section } from "../../../../pane/controls/layout";
import { Message, worded } from "../../../../pane/controls/message";
import { sentences } from "../../../../pane/controls/sentences";
import { OF_UNITS } from "../../tuning";
import { choiceOf, figureText, verdictsOf, type Best, type Placing } from "../best/best";
import { ROSTER_TEXTS } from "../texts";

export function BestResults({ best }: { readonly best: Best }): ReactElement {
  const { language } = usePane();
  const t = useTexts(ROSTER_TEXTS);
  const { stat, placings, runs } = best;
  const chosen = (placing: Placing): ReactElement => (
    <>
      {worded(choiceOf(placing), language)}
      {placing.isOwn && <Detail>{t("yours")}</Detail>}
    </>
  );
  const figure = ({ value, error, gap }: Placing): ReactElement => (
    <div style={{ whiteSpace: "nowrap" }}>
      {figureText(best, value, error)}
      {gap > 0 && <Detail>{t("behind", { gap: figureText(best, gap, 0) })}</Detail>}
    </div>
  );
  return (
    <Section title={t("best")}>
      <Message>{sentences(...verdictsOf(best).map((verdict) => worded(verdict, language)))}</Message>
      <DataTable
        label={t("best")}
        rows={placings}
        columns={[
          { header: "#", numeric: true, cell: ({ rank }) => formatNumber(rank) },
          { header: t("choice"), cell: chosen },
          { header: (OF_UNITS as Record<string, Text>)[stat]?.[language] ?? stat, numeric: true, cell: figure },
          ...(placings.some(({ cost }) => cost !== undefined)
            ? [{ header: t("cost"), numeric: true, cell: ({ cost }: Placing) => formatNumber(cost) }]
            : []),
        ]}
      />
      {runs > 1 && <Hint>{t("freshRuns", { runs: formatNumber(runs) })}</Hint>}
    </Section>
  );
}
