import { makeStyles, tokens } from "@fluentui/react-components";
import { memo, useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import type { Stat } from "../../engine/stats";
import { rankRows } from "../../batch/ranking";
import { SIMULATE_TEXTS } from "../../texts";
import { excerpt } from "../../../../core/messages/phrase";
import { useTexts } from "../../../../pane/context";
import { choicesOf, SelectField } from "../../../../pane/controls/fields";
import { Section } from "../../../../pane/controls/layout";
import type { Outcome } from "../state/runner";
import { BadRows } from "./bad-rows";
import { Ranking } from "./ranking";

const useStyles = makeStyles({
  cases: { padding: "8px 0" },
  // A page of its own, so that it can be scrolled to the top however short it is.
  results: { minHeight: "100%", borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

const FIGURE_LABELS = { dps: "figureDps", ttk: "figureTtk" } as const;

export const Results = memo(function Results({ outcome }: { readonly outcome: Outcome }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { batch } = outcome;
  const cases = useMemo(() => [...new Set(outcome.results.flatMap((result) => result.case ?? []))], [outcome]);
  const [wantedCase, setWantedCase] = useState<string>();
  const shownCase = cases.find((each) => each === wantedCase) ?? cases[0];
  const results = useMemo(() => outcome.results.filter((result) => result.case === shownCase), [outcome, shownCase]);
  const styles = useStyles();
  const top = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<Stat["from"]>("dps");
  const rankings = useMemo(() => ({ dps: rankRows(results, "dps"), ttk: rankRows(results, "ttk") }), [results]);
  const titleOf = useMemo(
    () => (row: number) => excerpt(batch.titleOf(row)) || t("valueInRow", { row: row + 1 }),
    [batch, t],
  );
  const hasTtk = rankings.ttk.length > 0;
  const figure = hasTtk ? wanted : "dps";

  // Not scrollIntoView, which would also scroll the page around the pane.
  useEffect(() => {
    top.current?.offsetParent?.scrollTo({ top: top.current.offsetTop + 1 });
  }, [outcome]);

  return (
    <div ref={top} className={styles.results}>
      {shownCase !== undefined && (
        <div className={styles.cases}>
          <SelectField label={t("case")} value={shownCase} choices={choicesOf(cases)} onChange={setWantedCase} />
        </div>
      )}
      <BadRows outcome={{ batch, results }} />
      {rankings.dps.length > 0 && (
        <Section title={t("ranking", { sheet: batch.table.grid.sheet, figure: t(FIGURE_LABELS[figure]) })}>
          {hasTtk && (
            <SelectField
              label={t("rankBy")}
              value={figure}
              choices={(["dps", "ttk"] as const).map((value) => ({ value, label: t(FIGURE_LABELS[value]) }))}
              onChange={setWanted}
            />
          )}
          <Ranking ranked={rankings[figure]} figure={t(FIGURE_LABELS[figure])} titleOf={titleOf} />
        </Section>
      )}
    </div>
  );
});
