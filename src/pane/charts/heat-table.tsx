import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { widthOfText } from "../../core/format";
import { useTexts } from "../context";
import { Buttons } from "../controls/layout";
import { FirstOf } from "../controls/lists";
import { sentences } from "../controls/sentences";
import { COMMON_TEXTS } from "../texts/common";
import { useFreshnessHere } from "../work/freshness";

/** Text stays readable on a colour this strong, in both themes. */
const STRONGEST_TINT = 0.5;
/** With more rows than this they are set closer, so that the map can be taken in at a glance. */
const MOST_ROOMY_ROWS = 10;

/** Past either of these, the names of the columns stand upright, so that none is broken. */
const MOST_LEVEL_HEADERS = { count: 8, letters: 26 };
/** In letters. A longer name is cut, and given whole where the pointer rests on it. */
const LONGEST_NAME = 20;
/** The pane shows so many rows and columns, and the larger view all. */
const MOST_IN_PANE = 50;

const useStyles = makeStyles({
  scroller: { overflow: "auto", maxHeight: "80vh" },
  table: { ...typographyStyles.caption1, width: "100%", borderSpacing: "1px", fontVariantNumeric: "tabular-nums" },
  header: {
    color: tokens.colorNeutralForeground3,
    backgroundColor: tokens.colorNeutralBackground1,
    fontWeight: tokens.fontWeightSemibold,
    padding: "2px",
    position: "sticky",
    whiteSpace: "nowrap",
  },
  rowHeader: { textAlign: "start", left: 0, width: "1%" },
  columnHeader: { textAlign: "center", verticalAlign: "bottom", fontSize: "11px", top: 0 },
  corner: { top: 0, left: 0, zIndex: 1 },
  upright: { writingMode: "vertical-rl", display: "inline-block" },
  cell: { textAlign: "center", padding: "7px 0" },
  close: { padding: "1px 2px" },
  ruled: { boxShadow: `inset 0 2px ${tokens.colorNeutralForeground1}` },
  dialog: {
    boxSizing: "border-box",
    width: "100vw",
    height: "100vh",
    maxWidth: "none",
    maxHeight: "none",
    padding: "8px",
    border: "none",
    color: "inherit",
    backgroundColor: tokens.colorNeutralBackground1,
    "&[open]": { display: "grid", gridTemplate: "auto minmax(0, 1fr) / minmax(0, 1fr)", gap: "8px" },
  },
  bar: { ...typographyStyles.body1Strong, display: "flex", justifyContent: "space-between", alignItems: "center" },
  whole: { maxHeight: "none" },
});

export interface HeatCell {
  readonly text: string;
  readonly title?: string;
  readonly color?: string;
  readonly isRuledAbove?: boolean;
}

/** `strength` runs from 0 to 1. */
export function tint(color: string, strength: number): string {
  return (
    color +
    Math.round(255 * STRONGEST_TINT * strength)
      .toString(16)
      .padStart(2, "0")
  );
}

interface HeatTableProps {
  readonly label: string;
  /** The name of what the cells hold. */
  readonly figure: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly cells: readonly (readonly HeatCell[])[];
}

function shortened(name: string): string {
  const letters = [...name];
  const fits = letters.findLastIndex((_, index) => widthOfText(letters.slice(0, index + 1).join("")) < LONGEST_NAME);
  return widthOfText(name) > LONGEST_NAME ? `${letters.slice(0, fits + 1).join("")}…` : name;
}

/** The names stay in view while it is scrolled. */
function Cells({
  label,
  figure,
  rows,
  columns,
  cells,
  isWhole,
}: HeatTableProps & { readonly isWhole?: boolean }): ReactElement {
  const styles = useStyles();
  const close = rows.length > MOST_ROOMY_ROWS && styles.close;
  const letters = columns.reduce((sum, name) => sum + widthOfText(name), 0);
  const standsUpright =
    (columns.length > MOST_LEVEL_HEADERS.count || letters > MOST_LEVEL_HEADERS.letters) && letters > 4 * columns.length;
  const most = isWhole ? undefined : MOST_IN_PANE;
  return (
    <div
      className={mergeClasses(styles.scroller, isWhole && styles.whole)}
      tabIndex={0}
      role="group"
      aria-label={figure}
    >
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            <td className={mergeClasses(styles.header, styles.corner)} />
            {columns.slice(0, most).map((name, column) => (
              <th key={column} scope="col" title={name} className={mergeClasses(styles.header, styles.columnHeader)}>
                <span className={standsUpright ? styles.upright : undefined}>{shortened(name)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.slice(0, most).map((line, row) => (
            <tr key={row}>
              <th scope="row" title={rows[row]} className={mergeClasses(styles.header, styles.rowHeader, close)}>
                {shortened(rows[row] ?? "")}
              </th>
              {line.slice(0, most).map(({ text, title, color, isRuledAbove }, column) => (
                <td
                  key={column}
                  className={mergeClasses(styles.cell, close, isRuledAbove && styles.ruled)}
                  style={{ backgroundColor: color }}
                  title={title}
                >
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Fills the window: the whole playground, or in Excel the pane at the width that it is dragged to. */
function LargerView({ onClose, ...table }: HeatTableProps & { readonly onClose: () => void }): ReactElement {
  const [styles, t] = [useStyles(), useTexts(COMMON_TEXTS)];
  const { isStale } = useFreshnessHere();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className={styles.dialog} aria-label={table.label} onClose={onClose}>
      <div className={styles.bar}>
        {sentences(table.label, isStale && t("outdated"))}
        <Button size="small" onClick={() => dialog.current?.close()}>
          {t("close")}
        </Button>
      </div>
      <Cells {...table} isWhole />
    </dialog>
  );
}

export function HeatTable(table: HeatTableProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const [isLarger, setLarger] = useState(false);
  const count = Math.max(table.rows.length, table.columns.length);
  return (
    <>
      <Cells {...table} />
      <FirstOf shown={MOST_IN_PANE} count={count} />
      {count > MOST_LEVEL_HEADERS.count && (
        <Buttons>
          <Button size="small" onClick={() => setLarger(true)}>
            {t("largerView")}
          </Button>
        </Buttons>
      )}
      {isLarger && <LargerView {...table} onClose={() => setLarger(false)} />}
    </>
  );
}
