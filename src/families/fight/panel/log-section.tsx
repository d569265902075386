import { useState, type ReactElement } from "react";
import { formatFactor, formatNumber, formatShare } from "../../../core/format";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable, Detail } from "../../../pane/controls/data-table";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { FoldingSection } from "../../../pane/controls/layout";
import { ShowMore } from "../../../pane/controls/lists";
import { sheetOfTables } from "../../../runtime/family/result-sheet";
import { OUTCOME_NAMES_ZH, OUTCOMES } from "../../damage/engine/rolls";
import type { LogEntry } from "../engine/play/log";
import { FIGHT_LOG_TEXTS, FIGHT_PANE_TEXTS } from "../texts";
import { LOG } from "../views";

const EVENTS_A_PAGE = 40;

function lineOf({ event, outcome, amount = 0 }: LogEntry): keyof typeof FIGHT_LOG_TEXTS {
  if (outcome === "miss" || outcome === "dodge" || outcome === "parry") return "avoided";
  if (event === "advance" && amount < 0) return "delay";
  return outcome === "draw" ? "draw" : event;
}

function Event({ entry }: { readonly entry: LogEntry }): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_LOG_TEXTS);
  const { unit = "", source = "", effect = "", target = "", amount = 0, stacks = 0, steps, absorbed, waste } = entry;
  const rolled = OUTCOMES.find((outcome) => outcome === entry.outcome && outcome !== "hit");
  const factors = steps ? [steps.modifiers, steps.rollMultiplier, steps.factor].filter((factor) => factor !== 1) : [];
  const words = {
    unit,
    source,
    effect,
    target,
    stacks,
    amount: formatNumber(amount),
    share: formatShare(Math.abs(amount)),
    resource: entry.resource ?? t("mana"),
  };
  const { event, outcome } = entry;
  const details = [
    rolled && (language === "zh" ? OUTCOME_NAMES_ZH[rolled] : rolled),
    (outcome === "invulnerable" || outcome === "free" || outcome === "taunted") && t(outcome),
    event === "cast" && outcome === "proc" && t("setOff", { effect }),
    (event === "cast" || event === "cooldown") && entry.stacks !== undefined && t("chargesLeft", { stacks }),
    steps &&
      [
        t("steps", {
          raw: formatNumber(steps.raw),
          def: formatNumber(steps.penetratedDefence),
          after: formatNumber(steps.afterFloors),
        }),
        ...factors.map((factor) => `× ${formatFactor(factor)}`),
        ...(steps.fixed > 0 ? [`+ ${formatNumber(steps.fixed)}`] : []),
      ].join(" "),
    absorbed && t("absorbed", { amount: formatNumber(absorbed) }),
    waste && t("wasted", { amount: formatNumber(waste) }),
  ].filter(Boolean);
  return (
    <>
      {t(lineOf(entry) as "damage", words)}
      {details.length > 0 && <Detail>{details.join(" · ")}</Detail>}
    </>
  );
}

export function LogSection({ entries }: { readonly entries: readonly LogEntry[] }): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [count, setCount] = useState(EVENTS_A_PAGE);
  return (
    <FoldingSection title={t("log")} digest={t("logDigest", { count: formatNumber(entries.length) })}>
      <DataTable
        label={t("log")}
        rows={entries.slice(0, count)}
        columns={[
          { header: t("time"), numeric: true, cell: ({ time }) => formatNumber(time) },
          { header: t("event"), cell: (entry) => <Event entry={entry} /> },
          {
            header: t("hp"),
            numeric: true,
            cell: ({ hp, change }) => (change && hp !== undefined ? formatNumber(hp) : ""),
          },
        ]}
      />
      <ShowMore shown={count} count={entries.length} onClick={() => setCount(2 * count)} />
      <InsertSheetButton
        label={t("logOnSheet")}
        describe={() =>
          sheetOfTables(t("logSheet"), [{ ...LOG, name: "log", view: LOG, rows: LOG.rows(entries, []) }], language)
        }
      />
    </FoldingSection>
  );
}
