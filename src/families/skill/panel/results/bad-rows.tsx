import { Link, makeStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { remarkOn } from "../../batch/run";
import { SIMULATE_TEXTS } from "../../texts";
import { onSheet } from "../../../../tables/cells";
import { usePane, useTexts } from "../../../../pane/context";
import { Section } from "../../../../pane/controls/layout";
import { FirstOf } from "../../../../pane/controls/lists";
import { Message, worded } from "../../../../pane/controls/message";
import { formatNumber } from "../../../../core/format";
import { useAction } from "../../../../pane/controls/use-action";
import type { Outcome } from "../state/runner";

/** The note column has them all. */
const MOST_LISTED = 50;

const useStyles = makeStyles({
  list: {
    display: "grid",
    gap: "6px",
    maxHeight: "140px",
    overflowY: "auto",
    margin: 0,
    padding: 0,
    listStyle: "none",
  },
  link: { fontSize: "12px", lineHeight: "16px", minHeight: "24px", overflowWrap: "anywhere" },
});

export function BadRows({ outcome: { batch, results } }: { readonly outcome: Outcome }): ReactElement | null {
  const { workbook, language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const { failure, perform } = useAction();
  const bad = results.flatMap((result) => {
    const remark = remarkOn(result);
    return remark ? [{ row: result.row, remark }] : [];
  });
  if (bad.length === 0) return null;
  const { grid, area } = batch.table;
  const select = (row: number): void =>
    perform(() => workbook.select(grid.sheet, onSheet(grid, { ...area, top: row, rows: 1 })));
  return (
    <Section title={t("badRows", { count: formatNumber(bad.length) })}>
      <ul className={styles.list}>
        {bad.slice(0, MOST_LISTED).map(({ row, remark }) => (
          <li key={row}>
            <Link className={styles.link} onClick={() => select(row)}>
              {t("rowFault", { row: row + 1, reason: worded(remark, language) })}
            </Link>
          </li>
        ))}
      </ul>
      <FirstOf shown={MOST_LISTED} count={bad.length} />
      {failure && <Message problem={failure} />}
    </Section>
  );
}
