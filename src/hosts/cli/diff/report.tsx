import type { ReactElement } from "react";
import { pageOf, SettingsList } from "../report/page";
import { nameKey } from "../../../core/names";
import type { Version } from "./versions";
import { shareChanged, type Comparison } from "../../../runtime/tuning/compare";
import { translator, type Language, type Text } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { REPORT_TEXTS } from "../report/texts";
import { failureIn, figure, signedPercent, verdictOf, type Gate } from "./findings";
import { ChangeChart, LevelChart } from "./report-charts";

interface Report extends Version {
  readonly rows: readonly Comparison[];
  readonly files: { readonly before: string; readonly after: string };
  readonly gate: Gate | undefined;
  readonly version: string;
  readonly language: Language;
}

const ROWS_CHARTED = 25;
const VERDICTS = ["up", "down", "unclear", "same", "added", "removed", "error"] as const;

function Rows({ rows, language, study: { stat } }: Report): ReactElement {
  const say = translator(REPORT_TEXTS, language);
  const verdictText = (row: Comparison): string => {
    const reason = failureIn(row)?.phrase;
    return reason ? say("errorBecause", { reason: word(reason, language) }) : say(verdictOf(row));
  };
  const hasNames = rows.some(({ id, title }) => title !== String(id));
  return (
    <table className="list">
      <thead>
        <tr>
          <th>{say("id")}</th>
          {hasNames && <th>{say("name")}</th>}
          <th className="number">{say("before")}</th>
          <th className="number">{say("after")}</th>
          <th className="number">{say("change")}</th>
          <th className="number">{say("share")}</th>
          <th>{say("verdict")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <td>{String(row.id)}</td>
            {hasNames && <td>{row.title}</td>}
            <td className="number">{figure(row.before, stat)}</td>
            <td className="number">{figure(row.after, stat)}</td>
            <td className="number">
              {figure(row.change, stat) + (row.error ? ` ± ${figure(Number(row.error.toPrecision(2)), stat)}` : "")}
            </td>
            <td className="number">{signedPercent(shareChanged(row))}</td>
            <td className={verdictOf(row)}>{verdictText(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** In English a name stands as it was typed. In Chinese its label goes before it. */
function labelled(name: string, of: { readonly label: Text } | undefined, language: Language): string {
  const label = of?.label.zh;
  if (language === "en" || label === undefined) return name;
  return nameKey(label) === name ? label : `${label}（${name}）`;
}

export function reportPage(report: Report): string {
  const {
    rows,
    study: { stat },
    vocabulary,
    files,
    settings,
    gate,
    version,
    language,
  } = report;
  const say = translator(REPORT_TEXTS, language);
  const title = say("title", { stat: labelled(stat.name, stat, language) });
  const size = (row: Comparison): number => Math.min(Math.abs(shareChanged(row) ?? 0), Number.MAX_VALUE);
  const moved = rows
    .filter((row) => size(row) > 0)
    .sort((a, b) => size(b) - size(a))
    .slice(0, ROWS_CHARTED);
  const counts = VERDICTS.map((verdict) => ({
    verdict,
    count: rows.filter((row) => verdictOf(row) === verdict).length,
  }));
  return pageOf(
    title,
    language,
    <>
      <p className="quiet">{say("files", files)}</p>
      <ul className="counts">
        {counts.map(
          ({ verdict, count }) =>
            count > 0 && (
              <li key={verdict}>
                <b>{count}</b>
                {say(verdict)}
              </li>
            ),
        )}
      </ul>
      {gate && <p className={gate.fails ? "gate fails" : "gate"}>{gate.sentences.join(" ")}</p>}
      {moved.length > 0 && (
        <>
          <h2>{say("largest")}</h2>
          <ChangeChart rows={moved} label={say("largest")} />
          <p className="quiet">{say("whiskers")}</p>
          <h2>{say("levels")}</h2>
          <LevelChart stat={stat} rows={moved} label={say("levels")} />
        </>
      )}
      <h2>{say("allRows")}</h2>
      <Rows {...report} />
      <SettingsList
        settings={settings.map(([name, value]) => [labelled(name, vocabulary.named(name), language), value])}
        language={language}
      />
      <p className="quiet">{say("method", { version })}</p>
    </>,
  );
}
