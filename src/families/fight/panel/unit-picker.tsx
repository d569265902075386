import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useTexts } from "../../../pane/context";
import { CheckField } from "../../../pane/controls/fields";
import { Buttons, FieldGroup } from "../../../pane/controls/layout";
import { FIGHT_PANE_TEXTS } from "../texts";

/** A longer list scrolls, and can be ticked all at once. */
const MOST_IN_VIEW = 16;

/** Two to a line in a narrow pane. A long name takes more, so that it stays whole. */
const CHOICE = { minWidth: "min(50%, 150px)", maxWidth: "100%", paddingRight: "8px", boxSizing: "border-box" } as const;

interface UnitPickerProps {
  readonly title: string;
  readonly ids: readonly string[];
  readonly picked: readonly string[];
  readonly onChange: (picked: readonly string[]) => void;
  readonly labelOf?: (id: string) => string;
}

export function UnitPicker({ title, ids, picked, onChange, labelOf = String }: UnitPickerProps): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const isLong = ids.length > MOST_IN_VIEW;
  const toggle = (id: string, isPicked: boolean): void =>
    onChange(ids.filter((each) => (each === id ? isPicked : picked.includes(each))));
  return (
    <FieldGroup title={title}>
      <div
        style={{
          display: "flex",
          flexWrap: "wrap",
          ...(isLong && { maxHeight: "170px", overflowY: "auto" }),
        }}
      >
        {ids.map((id) => (
          <div key={id} style={CHOICE}>
            <CheckField label={labelOf(id)} checked={picked.includes(id)} onChange={(checked) => toggle(id, checked)} />
          </div>
        ))}
      </div>
      {isLong && (
        <Buttons>
          <Button size="small" onClick={() => onChange(ids)}>
            {t("tickAll")}
          </Button>
          <Button size="small" onClick={() => onChange([])}>
            {t("tickNone")}
          </Button>
        </Buttons>
      )}
    </FieldGroup>
  );
}
