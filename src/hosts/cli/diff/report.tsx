import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { nameKey } from "../../../core/names";
import { statNamed } from "../../../families/skill/engine/stats";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { shareChanged, type Comparison } from "../../../runtime/tuning/compare";
import { translator, type Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { REPORT_TEXTS } from "./texts";
import { failureIn, figure, signedPercent, verdictOf, type Gate } from "./findings";
import { ChangeChart, LevelChart } from "./report-charts";

interface Report {
  readonly rows: readonly Comparison[];
  readonly stat: string;
  readonly files: { readonly before: string; readonly after: string };
  /** Names and values, the seed among them. */
  readonly settings: readonly (readonly [string, string])[];
  readonly gate: Gate | undefined;
  readonly version: string;
  readonly language: Language;
}

const ROWS_CHARTED = 25;
const VERDICTS = ["up", "down", "unclear", "same", "added", "removed", "error"] as const;

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #242424; background: #fff; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { margin: 2rem 0 .5rem; font-size: 1.15rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .2rem .6rem; text-align: left; overflow-wrap: anywhere }
.list th[scope] { width: 22% } .list th, .list td { border-bottom: 1px solid #e0e0e0 }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
.chart th { font-weight: normal; width: 22% } .chart .bars { width: 56% } svg { display: block }
rect.up { fill: #0f6cbd } rect.down { fill: #c2500a } rect.unclear { fill: #b9a8d6 } rect.old { fill: #bdbdbd }
line { stroke: #242424; stroke-width: 2 } line.axis { stroke: #8a8a8a; stroke-width: 1 }
td.up { color: #0f6cbd } td.down { color: #b04500 } td.error { color: #b10e1c }
.counts { display: flex; flex-wrap: wrap; gap: .6rem; padding: 0; list-style: none }
.counts li { background: #f3f3f3; border-radius: 6px; padding: .4rem .9rem } .counts b { font-size: 1.3rem; margin-right: .4rem }
.gate { border-left: 4px solid #107c10; padding-left: .8rem } .gate.fails { border-color: #b10e1c }
.quiet { color: #616161 }`;

function Rows({ rows, language }: Report): ReactElement {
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
            <td className="number">{figure(row.before)}</td>
            <td className="number">{figure(row.after)}</td>
            <td className="number">
              {figure(row.change) + (row.error ? ` ± ${Number(row.error.toPrecision(2))}` : "")}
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
function labelled(name: string, language: Language): string {
  const label = (COMBAT.named(name) ?? statNamed(name))?.label.zh;
  if (language === "en" || label === undefined) return name;
  return nameKey(label) === name ? label : `${label}（${name}）`;
}

function Page(report: Report): ReactElement {
  const { rows, stat, files, settings, gate, version, language } = report;
  const say = translator(REPORT_TEXTS, language);
  const title = say("title", { stat: labelled(stat, language) });
  const size = (row: Comparison): number => Math.min(Math.abs(shareChanged(row) ?? 0), Number.MAX_VALUE);
  const moved = rows
    .filter((row) => size(row) > 0)
    .sort((a, b) => size(b) - size(a))
    .slice(0, ROWS_CHARTED);
  const counts = VERDICTS.map((verdict) => ({
    verdict,
    count: rows.filter((row) => verdictOf(row) === verdict).length,
  }));
  return (
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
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
              <LevelChart rows={moved} label={say("levels")} />
            </>
          )}
          <h2>{say("allRows")}</h2>
          <Rows {...report} />
          <h2>{say("settings")}</h2>
          <table className="list">
            <tbody>
              {settings.map(([name, value], index) => (
                <tr key={index}>
                  <th scope="row">{labelled(name, language)}</th>
                  <td>{value}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="quiet">{say("method", { version })}</p>
        </main>
      </body>
    </html>
  );
}

/** One page that needs nothing else. React writes every name from the table as text. */
export function reportPage(report: Report): string {
  return `<!doctype html>${renderToStaticMarkup(<Page {...report} />)}\n`;
}
