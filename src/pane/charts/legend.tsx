import { makeStyles, mergeClasses, typographyStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";

export const DASHES = { solid: undefined, dashed: "5 3", dotted: "2 2" } as const;

const useStyles = makeStyles({
  legend: { display: "flex", flexWrap: "wrap", gap: "2px 12px" },
  entry: { ...typographyStyles.caption1, minWidth: 0, overflowWrap: "anywhere", textAlign: "start" },
  button: { padding: 0, border: "none", background: "none", color: "inherit", cursor: "pointer" },
  off: { textDecorationLine: "line-through" },
});

export interface LegendEntry {
  readonly label: string;
  readonly color: string;
  /** A line by default. */
  readonly shape?: "bar" | "dot";
  /** An SVG dash array. */
  readonly dashes?: string;
  readonly isOff?: boolean;
  readonly onToggle?: () => void;
}

function Swatch({ color, shape, dashes }: LegendEntry): ReactElement {
  return (
    <svg width={18} height={8} aria-hidden style={{ color, marginRight: 4 }}>
      {shape === "dot" ? (
        <circle cx={12} cy={4} r={3} fill="currentColor" />
      ) : (
        <path d="M0,4 H18" stroke="currentColor" strokeWidth={shape ? 8 : 2} strokeDasharray={dashes} />
      )}
    </svg>
  );
}

/** In HTML, since ECharts wraps its own legend over the plot and keeps it from the keyboard. */
export function Legend({ entries }: { readonly entries: readonly LegendEntry[] }): ReactElement {
  const styles = useStyles();
  return (
    <div className={styles.legend}>
      {entries.map((entry, index) => {
        const { label, isOff, onToggle } = entry;
        const content = (
          <>
            <Swatch {...entry} />
            {label}
          </>
        );
        return onToggle ? (
          <button
            key={index}
            type="button"
            className={mergeClasses(styles.entry, styles.button, isOff && styles.off)}
            aria-pressed={!isOff}
            onClick={onToggle}
          >
            {content}
          </button>
        ) : (
          <span key={index} className={styles.entry}>
            {content}
          </span>
        );
      })}
    </div>
  );
}
