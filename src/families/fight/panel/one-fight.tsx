import { useMemo, useState, type ReactElement } from "react";
import { useTexts } from "../../../pane/context";
import { SelectField, TextField } from "../../../pane/controls/fields";
import { Columns, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { MarkedIfStale } from "../../../pane/work/freshness";
import { useLive, type Workplace } from "../../../pane/work/use-work";
import type { LogEntry } from "../engine/play/log";
import { runOfRank } from "../engine/report";
import { RANKS, whichRun, type Rank } from "../engine/terms";
import { runLog } from "../simulate";
import { FIGHT_PANE_TEXTS } from "../texts";
import type { MatchProps } from "./figures";
import { LogSection } from "./log-section";
import { TimelineChart } from "./timeline-chart";

interface Wanted extends MatchProps {
  readonly text: string;
}

async function replay(
  { match, tally, text }: Wanted,
  { pool, signal }: Workplace,
): Promise<{ run: number; entries: readonly LogEntry[] }> {
  const which = whichRun(text, "run");
  const run = typeof which === "number" ? which : runOfRank(tally, which) + 1;
  return { run, entries: await runLog(match, run, { pool, signal }) };
}

export function OneFight({ match, tally }: MatchProps): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [rank, setRank] = useState<Rank | "numbered">("median");
  const [number, setNumber] = useState("1");
  const text = rank === "numbered" ? number : rank;
  const { result, failure, freshness } = useLive(
    replay,
    useMemo(() => ({ match, tally, text }), [match, tally, text]),
  );
  const team = match.teams[0]?.name ?? "";
  const choices = [...RANKS, "numbered" as const].map((value) => ({
    value,
    label: value === "best" || value === "worst" ? t(value, { team }) : t(value),
  }));
  const type = (typed: string): void => {
    setRank("numbered");
    setNumber(typed);
  };
  return (
    <>
      <Section title={t("oneFight")}>
        {tally.hasLuck && (
          <Columns>
            <SelectField label={t("whichRun")} value={rank} choices={choices} onChange={setRank} />
            <TextField
              label={t("runNumber")}
              value={rank === "numbered" ? number : String(result?.run ?? "")}
              error={failure}
              onChange={type}
            />
          </Columns>
        )}
        {!tally.hasLuck && failure && <Message problem={failure} />}
        {result && <TimelineChart match={match} entries={result.entries} />}
      </Section>
      {result && (
        <MarkedIfStale freshness={freshness} isUpdating>
          <LogSection entries={result.entries} />
        </MarkedIfStale>
      )}
    </>
  );
}
