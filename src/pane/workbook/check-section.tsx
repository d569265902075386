import { Button, Link, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useEffect, useState, type ReactElement } from "react";
import { word } from "../../core/messages/phrase";
import { loadStored } from "../../runtime/batches/store";
import { checkTables } from "../../runtime/check/check";
import type { Finding } from "../../runtime/check/finding";
import { phrase } from "../../runtime/check/problems";
import { tablesOfWorkbook } from "../../runtime/check/tables";
import type { Registry } from "../../runtime/registry";
import { cellAddress } from "../../tables/address";
import type { Grid } from "../../tables/cells";
import { cellArea } from "../../workbook/areas";
import { readUsedBlock } from "../../workbook/read-rows";
import type { Workbook } from "../../workbook/workbook";
import { usePane, useTexts } from "../context";
import { Buttons, Hint, Section, Stack } from "../controls/layout";
import { ShowMore } from "../controls/lists";
import { Message } from "../controls/message";
import { Progress } from "../controls/progress";
import { useAction } from "../controls/use-action";
import { BATCHES_TEXTS } from "../texts/batches";
import { freshnessOf, MarkedIfStale } from "../work/freshness";

const FINDINGS_A_PAGE = 50;

const useStyles = makeStyles({
  list: { display: "grid", gap: "8px", margin: 0, padding: 0, listStyle: "none" },
  finding: { ...typographyStyles.caption1, paddingLeft: "8px", overflowWrap: "anywhere" },
  link: { fontSize: "inherit", minHeight: "24px" },
});
const COLORS = { error: tokens.colorPaletteRedBorder2, warning: tokens.colorPaletteYellowBorder2 };

interface Checked {
  readonly tables: number;
  readonly findings: readonly Finding[];
}

async function checkWorkbook(workbook: Workbook, registry: Registry): Promise<Checked> {
  const stored = await loadStored(workbook);
  const grids: Grid[] = [];
  for (const sheet of await workbook.sheetNames()) {
    grids.push((await readUsedBlock(workbook, sheet))?.grid ?? { sheet, top: 0, left: 0, cells: [] });
  }
  const tables = tablesOfWorkbook(registry, grids, stored);
  const findings = await checkTables(
    tables,
    tables.map(({ table }) => table),
    { ask: ({ reason }) => phrase("batchHasQuestion", { reason }) },
  );
  const errorsFirst = (a: Finding, b: Finding): number =>
    Number(b.severity === "error") - Number(a.severity === "error");
  return { tables: tables.length, findings: findings.sort(errorsFirst) };
}

function FindingItem({ finding, onPick }: { readonly finding: Finding; readonly onPick: () => void }): ReactElement {
  const { language } = usePane();
  const styles = useStyles();
  const { sheet, row, column, severity, message } = finding;
  return (
    <li className={styles.finding} style={{ borderLeft: `3px solid ${COLORS[severity]}` }}>
      <Link className={styles.link} onClick={onPick}>
        {sheet}!{cellAddress(row, column)}
      </Link>{" "}
      · {word(phrase(severity === "error" ? "findingError" : "findingWarning"), language)}
      <div>{word(message, language)}</div>
    </li>
  );
}

export function CheckSection(): ReactElement {
  const { workbook, registry } = usePane();
  const t = useTexts(BATCHES_TEXTS);
  const styles = useStyles();
  const checking = useAction();
  const picking = useAction();
  const [checked, setChecked] = useState<Checked>();
  const [shown, setShown] = useState(FINDINGS_A_PAGE);
  // A check reads every sheet, so only the host's word of an edit marks it.
  const [outdated, setOutdated] = useState<Checked>();
  useEffect(() => workbook.onChanged(() => setOutdated(checked)), [workbook, checked]);
  const check = (): void => {
    setChecked(undefined);
    setShown(FINDINGS_A_PAGE);
    checking.perform(() => checkWorkbook(workbook, registry).then(setChecked));
  };
  const { findings = [], tables = 0 } = checked ?? {};
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const failure = checking.failure ?? picking.failure;

  return (
    <Section title={t("check")}>
      <Hint>{t("checkHelp")}</Hint>
      <Buttons>
        <Button disabledFocusable={checking.busy} onClick={check}>
          {t("checkTables")}
        </Button>
      </Buttons>
      {checking.busy && <Progress label={t("checking")} />}
      {failure && <Message problem={failure} />}
      <MarkedIfStale freshness={freshnessOf(!!checked && outdated === checked)}>
        <Stack>
          {checked && (
            <Message
              intent={findings.length > 0 ? "warning" : "success"}
              problem={phrase("checkTally", { tables, errors, warnings: findings.length - errors })}
            />
          )}
          {findings.length > 0 && (
            <ul className={styles.list} aria-label={t("findings")}>
              {findings.slice(0, shown).map((finding, index) => {
                const select = (): Promise<void> =>
                  workbook.select(finding.sheet, cellArea(finding.row, finding.column));
                return <FindingItem key={index} finding={finding} onPick={() => picking.perform(select)} />;
              })}
            </ul>
          )}
          <ShowMore shown={shown} count={findings.length} onClick={() => setShown(shown + FINDINGS_A_PAGE)} />
        </Stack>
      </MarkedIfStale>
    </Section>
  );
}
