// Plain shapes in percentages: the page has no script, and must lay itself out in a mail client's browser or in print.
import type { ReactElement, ReactNode } from "react";
import { translator, type Language, type Text } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { changesFirst, idBesideName, shareChanged, type Comparison } from "../../../runtime/tuning/compare";
import type { StudiedStat } from "../../../runtime/tuning/subject";
import { pageOf, SettingsList } from "../report/page";
import { REPORT_TEXTS } from "../report/texts";
import { failureIn, figure, signedPercent, verdictOf, type Gate } from "./findings";
import type { Version } from "./versions";

interface Props {
  readonly rows: readonly Comparison[];
  readonly label: string;
}

function Bars({
  rows,
  label,
  draw,
  caption,
}: Props & Record<"draw" | "caption", (row: Comparison) => ReactNode>): ReactElement {
  return (
    <table className="chart" aria-label={label}>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{[idBesideName(row), row.title].filter(Boolean).join(" ")}</th>
            <td className="bars">
              <svg width="100%" height="18" aria-hidden="true">
                {draw(row)}
              </svg>
            </td>
            <td className="number">{caption(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function spanOf(row: Comparison): { share: number; error: number } {
  const share = shareChanged(row) ?? 0;
  return { share, error: Math.abs((share * (row.error ?? 0)) / (row.change ?? 1)) || 0 };
}

function ChangeChart({ rows, label }: Props): ReactElement {
  const reaches = rows.map(spanOf).map(({ share, error }) => Math.abs(share) + error);
  const reach = Math.max(...reaches.filter(Number.isFinite), 0) || 1;
  const x = (share: number): number => 50 + 49 * Math.max(-1, Math.min(1, share / reach));
  const draw = (row: Comparison): ReactElement => {
    const { share, error } = spanOf(row);
    const [left, right] = [x(Math.min(0, share)), x(Math.max(0, share))];
    return (
      <>
        <rect className={verdictOf(row)} x={`${left}%`} width={`${right - left}%`} y="2" height="14" />
        <line className="axis" x1="50%" x2="50%" y1="0" y2="18" />
        {Number.isFinite(error) && <line x1={`${x(share - error)}%`} x2={`${x(share + error)}%`} y1="9" y2="9" />}
      </>
    );
  };
  return <Bars rows={rows} label={label} draw={draw} caption={(row) => signedPercent(shareChanged(row))} />;
}

function LevelChart({ rows, label, stat }: Props & { readonly stat: StudiedStat }): ReactElement {
  const size = (value: Comparison["before"]): number => (typeof value === "number" ? Math.abs(value) : 0);
  const largest = Math.max(...rows.flatMap(({ before, after }) => [size(before), size(after)])) || 1;
  const draw = (row: Comparison): ReactElement => (
    <>
      <rect className="old" width={`${(100 * size(row.before)) / largest}%`} y="1" height="7" />
      <rect className={verdictOf(row)} width={`${(100 * size(row.after)) / largest}%`} y="9" height="8" />
    </>
  );
  return (
    <Bars
      rows={rows}
      label={label}
      draw={draw}
      caption={({ before, after }) => `${figure(before, stat)} → ${figure(after, stat)}`}
    />
  );
}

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
        {changesFirst(rows).map((row, index) => (
          <tr key={index}>
            <td>{String(row.id)}</td>
            {hasNames && <td>{row.title}</td>}
            <td className="number">{figure(row.before, stat)}</td>
            <td className="number">{figure(row.after, stat)}</td>
            <td className="number">{figure(row.change, stat) + (row.error ? ` ± ${figure(row.error, stat)}` : "")}</td>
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
