import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { formatNumber } from "../../core/format";
import { Sideways } from "./sideways";

const useStyles = makeStyles({
  table: { ...typographyStyles.caption1, width: "100%", borderCollapse: "collapse" },
  cell: {
    padding: "3px 4px",
    borderBottom: `1px solid ${tokens.colorNeutralStroke3}`,
    textAlign: "start",
    // A name stays whole, in Chinese too.
    overflowWrap: "normal",
    wordBreak: "keep-all",
  },
  header: {
    color: tokens.colorNeutralForeground3,
    fontWeight: tokens.fontWeightSemibold,
  },
  detail: { color: tokens.colorNeutralForeground3, wordBreak: "normal" },
  across: { textAlign: "center", wordBreak: "normal" },
  numeric: { textAlign: "end", fontVariantNumeric: "tabular-nums" },
});

export interface TableColumn<Row> {
  readonly header: string;
  readonly numeric?: boolean;
  readonly cell: (row: Row) => ReactNode;
}

interface DataTableProps<Row> {
  /** Read out by a screen reader. */
  readonly label: string;
  readonly columns: readonly TableColumn<Row>[];
  readonly rows: readonly Row[];
  /** What a row says once, in place of all its cells but the first. */
  readonly across?: (row: Row) => ReactElement | false;
}

/** A second, fainter line in a cell. */
export function Detail({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={useStyles().detail}>{children}</div>;
}

interface WithErrorProps {
  readonly mean: number | null | undefined;
  readonly error?: number | null;
  readonly format?: (figure: number) => string;
}

/** The error is on a second line, to keep the column narrow. */
export function WithError({ mean, error, format = formatNumber }: WithErrorProps): ReactElement {
  return (
    <>
      {format(mean ?? NaN)}
      {!!error && <Detail>±{format(error)}</Detail>}
    </>
  );
}

/** For a few columns and a few dozen rows. Anything larger belongs on a sheet. */
export function DataTable<Row>({ label, columns, rows, across }: DataTableProps<Row>): ReactElement {
  const styles = useStyles();
  return (
    <Sideways label={label}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, numeric }, column) => (
              <th
                key={column}
                scope="col"
                className={mergeClasses(styles.cell, styles.header, numeric && styles.numeric)}
              >
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const remark = across?.(row);
            return (
              <tr key={index}>
                {(remark ? columns.slice(0, 1) : columns).map(({ cell, numeric }, column) => (
                  <td key={column} className={mergeClasses(styles.cell, numeric && styles.numeric)}>
                    {cell(row)}
                  </td>
                ))}
                {remark && (
                  <td colSpan={columns.length - 1} className={mergeClasses(styles.cell, styles.across)}>
                    {remark}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Sideways>
  );
}
