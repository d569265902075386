import { useCallback, useMemo, useState, type ReactElement, type ReactNode } from "react";
import { FORMULA } from "../../../core/fields/combat";
import { constantSource } from "../../../core/fields/source";
import { formatNumber } from "../../../core/format";
import { usePane, useTexts } from "../../../pane/context";
import { DataTable } from "../../../pane/controls/data-table";
import { ExportCode } from "../../../pane/controls/export-code";
import { SelectField } from "../../../pane/controls/fields";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { FieldGroup, Hint, Section } from "../../../pane/controls/layout";
import { LiveResults, Status } from "../../../pane/work/form";
import { useLive } from "../../../pane/work/use-work";
import type { ResultCell } from "../../../runtime/functions/hosting";
import { exportRule, TARGETS, type TargetName } from "../engine/export";
import { STEP_NOTES } from "../engine/step-texts";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { closeUpOf, type CloseUp } from "./close-up";
import { COMBATANT_BOXES, type Rule, type Scenario } from "./scenario";
import { blockSheet } from "./sheets";

function textOf(cell: ResultCell | undefined): string {
  if (typeof cell === "number") return formatNumber(cell);
  return typeof cell === "object" ? cell.message : String(cell);
}

/** The formula stands above the table, where it has the pane's whole width. */
function Steps({ steps }: CloseUp): ReactElement {
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const formula = steps.find(([step]) => step === FORMULA.name);
  const shown = (row: ResultCell[], text: string): ReactNode => (row[0] === "damage" ? <b>{text}</b> : text);
  const titleOf = ([step, , note]: ResultCell[]): string =>
    Object.values<ResultCell | undefined>(STEP_NOTES.ownName).includes(note) ? textOf(step) : textOf(note);
  return (
    <FieldGroup title={t("steps")}>
      {formula && <Hint>{textOf(formula[1])}</Hint>}
      <DataTable
        label={t("steps")}
        rows={steps.filter((row) => row !== formula)}
        columns={[
          { header: t("step"), cell: (row) => shown(row, titleOf(row)) },
          { header: t("value"), numeric: true, cell: (row) => shown(row, textOf(row[1])) },
        ]}
      />
    </FieldGroup>
  );
}

function Breakpoints({ breakpoints }: CloseUp): ReactElement {
  const t = useTexts(DAMAGE_PANE_TEXTS);
  return (
    <FieldGroup title={t("breakpoints")}>
      <DataTable
        label={t("breakpoints")}
        rows={breakpoints}
        columns={[
          {
            header: t("plainHits"),
            cell: ({ hits, isNow }) => (isNow ? t("now", { hits: formatNumber(hits) }) : formatNumber(hits)),
          },
          { header: t("leastAttack"), numeric: true, cell: ({ attack }) => formatNumber(attack) },
          {
            header: t("mostDefence"),
            numeric: true,
            cell: ({ defence }) => (defence === Infinity ? t("anyDefence") : formatNumber(defence)),
          },
        ]}
      />
      <Hint>{t("breakpointsHint")}</Hint>
    </FieldGroup>
  );
}

/** The attacker and the target in the boxes are only examples, and must not become the game's defaults. */
function ExportedRule({ scenario, rule }: { readonly scenario: Scenario; readonly rule: Rule }): ReactElement {
  const { language } = usePane();
  const write = useCallback(
    (to: TargetName, stem: string) => {
      const shared = scenario.shared.filter(([name]) => COMBATANT_BOXES.every((box) => box.name !== name));
      const settings = [...shared, ...rule.settings].map(([name, value]) => ({ name, source: constantSource(value) }));
      return exportRule(settings, { to, language, stem }).code;
    },
    [scenario, rule, language],
  );
  return <ExportCode targets={TARGETS} stem="DamageRule" write={write} />;
}

export function CloseUpSection({ scenario }: { readonly scenario: Scenario | undefined }): ReactElement | undefined {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const [wanted, setWanted] = useState("0");
  const rule = scenario?.rules.find(({ index }) => String(index) === wanted) ?? scenario?.rules[0];
  const subject = useMemo(() => scenario && rule && { scenario, rule }, [scenario, rule]);
  const live = useLive(closeUpOf, subject);
  if (!subject) return undefined;
  return (
    <Section title={t("closeUp")}>
      <SelectField
        label={t("shownRule")}
        value={String(subject.rule.index)}
        choices={subject.scenario.rules.map(({ index, name }) => ({ value: String(index), label: name }))}
        onChange={setWanted}
      />
      <Status live={live} />
      {live.result && (
        <LiveResults live={live}>
          <Steps {...live.result} />
          <Breakpoints {...live.result} />
        </LiveResults>
      )}
      <InsertSheetButton
        label={t("insertBlock")}
        describe={() => blockSheet(subject.scenario, subject.rule, language)}
      />
      <ExportedRule {...subject} />
    </Section>
  );
}
