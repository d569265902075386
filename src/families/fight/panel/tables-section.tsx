import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { TABLE_NAMES } from "../engine/model";
import { findPlaces } from "../jobs/job";
import { FIGHT_PANE_TEXTS } from "../texts";
import { spellPlace } from "../tables/places";
import { usePane, useTexts } from "../../../pane/context";
import { TextField } from "../../../pane/controls/fields";
import { Buttons, FoldingSection, Hint, WithButton } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { useAction } from "../../../pane/controls/use-action";
import type { FormProps } from "./form";

const RULE_BOXES = ["rules", "moreRules"] as const;

export function TablesSection({ form: { tables, rules }, onChange }: FormProps): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { busy, failure, perform } = useAction();

  /** One cell stands for its whole sheet. */
  const selectedPlace = async (): Promise<string> => {
    const { sheet, areas } = await workbook.selection();
    return areas[0] && areas[0].rows * areas[0].columns > 1 ? spellPlace(sheet, areas[0]) : sheet;
  };
  const box = (label: string, value: string, set: (place: string) => void): ReactElement => (
    <WithButton key={label}>
      <TextField label={label} value={value} placeholder={t("none")} onChange={set} />
      <Button
        size="small"
        aria-label={t("useSelectionFor", { what: label })}
        onClick={() => perform(async () => set(await selectedPlace()))}
      >
        {t("useSelection")}
      </Button>
    </WithButton>
  );
  const setRules = (index: number, place: string): void =>
    onChange({ rules: RULE_BOXES.map((_, each) => (each === index ? place : (rules[each] ?? ""))) });

  return (
    <FoldingSection title={t("tables")} digest={[...Object.values(tables), ...rules].filter(Boolean).join(" · ")}>
      <Hint>{t("placeHint")}</Hint>
      {TABLE_NAMES.map((name) =>
        box(t(name), tables[name], (place) => onChange({ tables: { ...tables, [name]: place } })),
      )}
      {RULE_BOXES.map((name, index) => box(t(name), rules[index] ?? "", (place) => setRules(index, place)))}
      <Buttons>
        <Button
          size="small"
          disabledFocusable={busy}
          onClick={() => perform(async () => onChange(await findPlaces(workbook)))}
        >
          {t("findTables")}
        </Button>
      </Buttons>
      {failure && <Message problem={failure} />}
    </FoldingSection>
  );
}
