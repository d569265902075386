import type { ReactElement, ReactNode } from "react";
import { shareChanged, type Comparison } from "../../../runtime/tuning/compare";
import type { StudiedStat } from "../../../runtime/tuning/subject";
import { figure, signedPercent, verdictOf } from "./findings";

// Plain shapes in percentages: the page has no script, and must lay itself out in a mail client's browser or in print.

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
            <th scope="row">{row.title}</th>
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

export function ChangeChart({ rows, label }: Props): ReactElement {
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

export function LevelChart({ rows, label, stat }: Props & { readonly stat: StudiedStat }): ReactElement {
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
