import { Link } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { formatNumber } from "../../core/format";
import type { Remark } from "../../runtime/family/family";
import { allTablesOf, headersOf, textsOf, viewNamed, type Finished } from "../../runtime/family/results";
import { usePane, useTexts } from "../context";
import { DataTable } from "../controls/data-table";
import { Hint, Section, Stack } from "../controls/layout";
import { FirstOf } from "../controls/lists";
import { Message, worded } from "../controls/message";
import { FAMILY_TEXTS } from "../texts/family";

const MOST_REMARKS = 20;
const MOST_ROWS = 100;

interface RemarksProps {
  readonly remarks: readonly Remark[];
  readonly intent: "error" | "warning";
}

/** In one box, since a box each would push the results out of sight. */
export function Remarks({ remarks, intent }: RemarksProps): ReactElement | false {
  const { workbook, language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const lines = remarks.slice(0, MOST_REMARKS).map(({ cell, ...remark }, index) => (
    <div key={index}>
      {worded(remark, language)}
      {cell && " "}
      {cell && (
        // It fails only if the sheet has just gone, and the next reading then says so.
        <Link inline as="span" onClick={() => void workbook.select(cell.sheet, cell.area).catch(() => undefined)}>
          {t("show")}
        </Link>
      )}
    </div>
  ));
  return (
    lines.length > 0 && (
      <Message intent={intent}>
        <Stack>
          {lines}
          <FirstOf shown={MOST_REMARKS} count={remarks.length} />
        </Stack>
      </Message>
    )
  );
}

/** For a family or a view that has no charts of its own. */
export function ResultTables({ finished }: { readonly finished: Finished }): ReactElement {
  const { language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const tables = useMemo(() => allTablesOf(finished), [finished]);
  const runs = viewNamed(finished.family, finished.show).of.runsOf?.(finished.result);
  return (
    <>
      {tables.map((table) => (
        <Section key={table.name} title={table.title[language]}>
          <DataTable
            label={table.title[language]}
            rows={textsOf({ ...table, rows: table.rows.slice(0, MOST_ROWS) }, language)}
            columns={headersOf(table, language).map((header, index) => ({
              header,
              numeric: table.columns[index]?.unit !== undefined,
              cell: (texts: readonly string[]) => texts[index],
            }))}
          />
          <FirstOf shown={MOST_ROWS} count={table.rows.length} hasSheet />
          {runs !== undefined && table === tables[0] && <Hint>{t("runsPlayed", { runs: formatNumber(runs) })}</Hint>}
        </Section>
      ))}
    </>
  );
}
