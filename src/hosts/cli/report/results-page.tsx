import { basename } from "node:path";
import type { ReactElement } from "react";
import packageInfo from "../../../../package.json";
import { translator, type Language, type Text } from "../../../core/messages/catalog";
import type { Phrase } from "../../../core/messages/phrase";
import { cellsOf, headersOf, textsOf, unitAt, wordedAll, type ResultTable } from "../../../runtime/family/results";
import { formatFigure, isPercentage } from "../../../tables/result-columns";
import { pageOf, SettingsList } from "./page";
import { REPORT_TEXTS } from "./texts";

export interface ResultsPage {
  readonly title: Text;
  readonly caveat?: Text;
  readonly files: readonly string[];
  /** Where the tables and the rules were read. */
  readonly places: readonly string[];
  readonly tables: readonly ResultTable[];
  readonly settings: readonly (readonly [string, string | number])[];
  readonly remarks: readonly Phrase[];
}

interface TableProps {
  readonly table: ResultTable;
  readonly language: Language;
}

const PLOT = { width: 640, height: 220, left: 64, bottom: 24, top: 8, right: 16 };
/** A longer text wraps. */
const LONGEST_NAME = 30;
const SERIES_COLORS = ["#0f6cbd", "#c2500a", "#107c10", "#8764b8"];

/** The view's series against its first column, evenly spaced. */
function Curves({ table, language }: TableProps): ReactElement {
  const { width, height, left, bottom, top, right } = PLOT;
  const [cells, texts, headers] = [cellsOf(table, language), textsOf(table, language), headersOf(table, language)];
  const series = headers.slice(1, 1 + (table.view.chart?.series ?? 0)).map((name, index) => ({
    name,
    color: SERIES_COLORS[index % SERIES_COLORS.length],
    values: cells.map((line) => line[index + 1]),
  }));
  const highest =
    series.flatMap(({ values }) => values).reduce<number>((a, b) => (typeof b === "number" ? Math.max(a, b) : a), 0) ||
    1;
  const step = 10 ** Math.floor(Math.log10(highest));
  const most = step * Math.ceil(highest / step);
  const x = (index: number): number => left + ((width - left - right) * index) / Math.max(1, cells.length - 1);
  const y = (value: number): number => height - bottom - ((height - bottom - top) * value) / most;
  return (
    <figure>
      <svg viewBox={`0 0 ${width} ${height}`} width={width} role="img" aria-label={table.title[language]}>
        {[0, most / 2, most].map((value) => (
          <g key={value}>
            <line className="axis" x1={left} x2={width - right} y1={y(value)} y2={y(value)} />
            <text x={left - 6} y={y(value) + 4} textAnchor="end">
              {formatFigure(value, table.columns[1]?.unit)}
            </text>
          </g>
        ))}
        {[...new Set([0, (cells.length - 1) >> 1, cells.length - 1])].map((index) => (
          <text key={index} x={x(index)} y={height - 6} textAnchor="middle">
            {texts[index]?.[0]}
          </text>
        ))}
        {series.map(({ name, color, values }) => (
          <polyline
            key={name}
            stroke={color}
            points={values
              .flatMap((value, index) => (typeof value === "number" ? `${x(index)},${y(value)}` : []))
              .join(" ")}
          />
        ))}
      </svg>
      <figcaption>
        {series.map(({ name, color }) => (
          <span key={name}>
            <b style={{ color }}>━</b> {name}{" "}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** A share has a bar behind it, unless it is an error. */
function Rows({ table, language }: TableProps): ReactElement {
  const { columns, rows } = table;
  const isError = (name: string): boolean => [table.name, name].some((each) => each.endsWith("_err"));
  return (
    <div className="scrolls">
      <table className="list figures">
        <thead>
          <tr>
            {headersOf(table, language).map((header, index) => (
              <th key={index} className={columns[index]?.unit && "number"}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {textsOf(table, language).map((texts, index) => (
            <tr key={index}>
              {columns.map(({ name }, column) => {
                const row = rows[index] ?? {};
                const unit = unitAt(table, row, column);
                const isShare = unit && isPercentage(unit) && !isError(name);
                const share = isShare && typeof row[name] === "number" ? row[name] : 0;
                return (
                  <td
                    key={column}
                    className={unit ? "number" : (texts[column] ?? "").length > LONGEST_NAME ? "sentence" : undefined}
                    style={share ? { backgroundSize: `${(100 * share).toFixed(1)}% 70%` } : undefined}
                  >
                    {texts[column]}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Every view of a run, with all that it stands on. */
export function resultsPage(
  { title, caveat, files, places, tables, settings, remarks }: ResultsPage,
  language: Language,
): string {
  const say = translator(REPORT_TEXTS, language);
  return pageOf(
    say("resultsTitle", { family: title[language], files: files.map((file) => basename(file)).join(", ") }),
    language,
    <>
      {caveat && <p className="quiet">{caveat[language]}</p>}
      {wordedAll(remarks, language).map((remark) => (
        <p key={remark} className="gate warns">
          {remark}
        </p>
      ))}
      {tables.map((table) => (
        <section key={table.name}>
          <h2>{table.title[language]}</h2>
          {table.view.chart && <Curves table={table} language={language} />}
          <Rows table={table} language={language} />
        </section>
      ))}
      <SettingsList settings={[[say("tables"), places.join(", ")], ...settings]} language={language} />
      <p className="quiet">{say("resultsMethod", { version: packageInfo.version })}</p>
    </>,
  );
}
