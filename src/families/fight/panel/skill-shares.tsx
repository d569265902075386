import { useMemo, useState, type ReactElement } from "react";
import { formatNumber, formatShare } from "../../../core/format";
import { word, type Phrase } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable, Detail } from "../../../pane/controls/data-table";
import { SelectField } from "../../../pane/controls/fields";
import { Hint, Section } from "../../../pane/controls/layout";
import { skillResults, unitResults, type SkillResult } from "../engine/report";
import { FIGHT_PANE_TEXTS } from "../texts";
import { ShareBar, type MatchProps } from "./figures";

function Source({ id, share, uptime, healing, shielded, note }: SkillResult<Phrase>): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const details = [
    uptime && t("uptime", { share: formatShare(uptime) }),
    healing && t("heals", { amount: formatNumber(healing) }),
    shielded && t("shields", { amount: formatNumber(shielded) }),
    note && word(note, language),
  ].filter(Boolean);
  return (
    <>
      {id}
      {share > 0 && <ShareBar share={share} />}
      {details.length > 0 && <Detail>{details.join(" · ")}</Detail>}
    </>
  );
}

export function SkillShares({ match, tally }: MatchProps): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [picked, setPicked] = useState("");
  const units = useMemo(() => {
    const skills = skillResults(match, tally);
    const byUnit = unitResults(match, tally).map(({ id, team }) => ({
      value: JSON.stringify([id, team]),
      label: id,
      group: team === id ? undefined : team,
      rows: skills.filter((skill) => skill.unit === id && skill.team === team).sort((a, b) => b.share - a.share),
    }));
    return byUnit.filter(({ value }, index) => byUnit.findIndex((each) => each.value === value) === index);
  }, [match, tally]);
  const shown = units.find(({ value }) => value === picked) ?? units[0];
  return (
    <Section title={t("bySkill")}>
      <SelectField label={t("unit")} value={shown?.value ?? ""} choices={units} onChange={setPicked} />
      {shown?.rows.length ? (
        <DataTable
          label={t("bySkill")}
          rows={shown.rows}
          columns={[
            { header: t("source"), cell: (row) => <Source {...row} /> },
            { header: t("share"), numeric: true, cell: ({ share }) => (share > 0 ? formatShare(share) : "") },
            { header: t("casts"), numeric: true, cell: ({ casts }) => formatNumber(casts) },
            { header: t("waste"), numeric: true, cell: ({ waste }) => (waste > 0 ? formatNumber(waste) : "") },
          ]}
        />
      ) : (
        <Hint>{t("hasNothing")}</Hint>
      )}
    </Section>
  );
}
