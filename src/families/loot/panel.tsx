import { useMemo, useState, type ReactElement, type ReactNode } from "react";
import { formatChance, formatNumber } from "../../core/format";
import { excerpt } from "../../core/messages/phrase";
import { usePane, useTexts } from "../../pane/context";
import { DataTable, Detail } from "../../pane/controls/data-table";
import { SelectField } from "../../pane/controls/fields";
import { Hint, Section } from "../../pane/controls/layout";
import { ShowMore } from "../../pane/controls/lists";
import type { ControlsProps, Panel, ResultsProps } from "../../pane/family/panel";
import { WaitSection } from "../../pane/family/wait-section";
import { rootsOf } from "./engine/drops";
import { GROUP } from "./engine/fields";
import type { Branch, Yield } from "./engine/yields";
import type { LootResult } from "./simulate";
import type { LootModel } from "./tables";
import { LOOT_TEXTS } from "./texts";

const ROWS_AT_ONCE = 40;
/** Below this, "1 in 250" says more than a percentage. */
const RARE = 0.05;
const INDENT = { step: 10, deepest: 8 };

interface YieldTableProps<Row> {
  readonly title: string;
  readonly header: string;
  readonly rows: readonly Row[];
  readonly nameOf: (row: Row) => ReactNode;
  readonly hint?: string;
}

function YieldTable<Row extends Yield>({ title, header, rows, nameOf, hint }: YieldTableProps<Row>): ReactElement {
  const t = useTexts(LOOT_TEXTS);
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const chanceOf = ({ chance }: Yield): ReactElement => (
    <>
      {formatChance(chance)}
      {chance > 0 && chance < RARE && <Detail>{t("oneIn", { count: formatNumber(Math.round(1 / chance)) })}</Detail>}
    </>
  );
  return (
    <Section title={title}>
      {hint && <Hint>{hint}</Hint>}
      <DataTable
        label={title}
        rows={rows.slice(0, shown)}
        columns={[
          { header, cell: nameOf },
          { header: t("yield"), numeric: true, cell: ({ mean }) => formatNumber(mean) },
          { header: t("chance"), numeric: true, cell: chanceOf },
        ]}
      />
      <ShowMore shown={shown} count={rows.length} onClick={() => setShown(shown + 5 * ROWS_AT_ONCE)} />
    </Section>
  );
}

function branchName({ name, path, isGroup }: Branch): ReactElement {
  const paddingInlineStart = INDENT.step * Math.min(path.length - 1, INDENT.deepest);
  return <div style={{ paddingInlineStart }}>{isGroup ? <b>{excerpt(name)}</b> : excerpt(name)}</div>;
}

function Results({ result, finished: { model } }: ResultsProps<LootModel, LootResult>): ReactElement {
  const t = useTexts(LOOT_TEXTS);
  const { yields, tree, waits } = result;
  const group = excerpt(model.table.groups[model.root ?? 0]?.name ?? "");
  return (
    <>
      <WaitSection waits={waits} budget={model.budget} noun={t("rolls")} />
      <YieldTable
        title={t(model.rolls === 1 ? "yieldsOfOne" : "yieldsOf", { group, rolls: formatNumber(model.rolls) })}
        header={t("item")}
        rows={yields}
        nameOf={({ item }) => excerpt(item)}
      />
      {tree.some(({ isGroup }) => isGroup) && (
        <YieldTable title={t("tree")} hint={t("treeHint")} header={t("entry")} rows={tree} nameOf={branchName} />
      )}
    </>
  );
}

function Groups({ lastModel, onSetting }: ControlsProps<LootModel>): ReactElement {
  const { language } = usePane();
  const t = useTexts(LOOT_TEXTS);
  const { table, root = -1 } = lastModel ?? {};
  const choices = useMemo(() => {
    const roots = new Set(table && rootsOf(table));
    const all = (table?.groups ?? []).map(({ name }, index) => ({
      value: name,
      label: excerpt(name),
      group: t(roots.has(index) ? "outermost" : "nested"),
    }));
    return [...all.filter((_, index) => roots.has(index)), ...all.filter((_, index) => !roots.has(index))];
  }, [table, t]);
  return (
    <SelectField
      label={GROUP.label[language]}
      value={table?.groups[root]?.name ?? ""}
      choices={[{ value: "", label: t("choose") }, ...choices]}
      onChange={(name) => onSetting(GROUP.name, name)}
    />
  );
}

export default { Controls: Groups, Results, shows: ["yield"] } satisfies Panel<LootModel, LootResult>;
