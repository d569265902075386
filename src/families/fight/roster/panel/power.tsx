import { useState, type ReactElement } from "react";
import { formatBrief, formatEstimate, formatNumber, formatShare } from "../../../../core/format";
import { usePane, useTexts } from "../../../../pane/context";
import { DataTable } from "../../../../pane/controls/data-table";
import { choicesOf, FormulaField, SelectField } from "../../../../pane/controls/fields";
import { Hint, Section } from "../../../../pane/controls/layout";
import { Bullets } from "../../../../pane/controls/lists";
import { FIGHT } from "../../engine/fields";
import { ShareBar } from "../../panel/figures";
import type { Power, Prediction } from "../power/power";
import { spellBand } from "../power/views";
import { ROSTER_TEXTS } from "../texts";

const keepAsItIs = (): void => undefined;

function ByRatio({ prediction: { bands, upsets } }: { readonly prediction: Prediction }): ReactElement {
  const t = useTexts(ROSTER_TEXTS);
  const lines = upsets.map(({ stronger, weaker, ratio, score }) =>
    t("upset", { stronger, weaker, ratio: formatBrief(ratio), score: formatShare(score) }),
  );
  return (
    <>
      <Section title={t("byRatio")}>
        <DataTable
          label={t("byRatio")}
          rows={bands}
          columns={[
            {
              header: t("ratio"),
              cell: (band) => (
                <>
                  {spellBand(band)}
                  <ShareBar share={band.score} />
                </>
              ),
            },
            { header: t("pairs"), numeric: true, cell: ({ pairs }) => formatNumber(pairs) },
            { header: t("score"), numeric: true, cell: ({ score }) => formatShare(score) },
            { header: t("predicted"), numeric: true, cell: ({ predicted }) => formatShare(predicted) },
          ]}
        />
      </Section>
      <Section title={t("upsets")}>
        {lines.length === 0 && <Hint>{t("noUpsets")}</Hint>}
        <Bullets lines={lines} />
      </Section>
    </>
  );
}

export function PowerResults({ power }: { readonly power: Power }): ReactElement {
  const { language } = usePane();
  const t = useTexts(ROSTER_TEXTS);
  const { weights, formula, sheetFormula, steepness, fitted, game, pairs } = power;
  const measures = [{ ...fitted, column: t("fitted") }, ...(game ? [game] : [])];
  const [picked, setPicked] = useState("");
  const shown = measures.find(({ column }) => column === picked);
  return (
    <>
      <Section title={t("power")}>
        {formula && <FormulaField label={t("overNames")} value={formula} onChange={keepAsItIs} />}
        {sheetFormula && <FormulaField label={t("overCells")} value={sheetFormula} onChange={keepAsItIs} />}
        <DataTable
          label={t("power")}
          rows={weights}
          columns={[
            { header: t("field"), cell: ({ field }) => FIGHT.named(field)?.label[language] ?? field },
            {
              header: t("weight"),
              numeric: true,
              cell: ({ weight, error }) => formatEstimate({ mean: weight, error }),
            },
          ]}
        />
        <Hint>{t("odds", { steepness: formatNumber(steepness) })}</Hint>
      </Section>
      <Section title={t("howWell")}>
        <DataTable
          label={t("howWell")}
          rows={measures}
          columns={[
            { header: t("measure"), cell: ({ column }) => column },
            { header: t("accuracy"), numeric: true, cell: ({ accuracy }) => formatShare(accuracy) },
            { header: t("miss"), numeric: true, cell: ({ miss }) => formatShare(miss) },
          ]}
        />
        <Hint>{t("heldOut", { pairs: formatNumber(pairs) })}</Hint>
        {game && (
          <SelectField
            label={t("measure")}
            value={shown?.column ?? t("fitted")}
            choices={choicesOf(measures.map(({ column }) => column))}
            onChange={setPicked}
          />
        )}
      </Section>
      <ByRatio prediction={shown ?? fitted} />
    </>
  );
}
