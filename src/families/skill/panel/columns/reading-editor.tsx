import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import type { Field } from "../../../../core/fields/field";
import { withChoices, withTargetMoved } from "../../batch/batch";
import { SIMULATE_TEXTS } from "../../texts";
import { excerpt } from "../../../../core/messages/phrase";
import type { Failure } from "../../../../core/messages/problem";
import { columnName } from "../../../../tables/address";
import { formulaOf, type Choice } from "../../../../tables/binding/mapping";
import { unitOfHeaders } from "../../../../tables/headers";
import { UNITS, unitsOf } from "../../../../tables/units";
import { usePane, useTexts } from "../../../../pane/context";
import { CheckField, FormulaField, SelectField } from "../../../../pane/controls/fields";
import { Buttons, Stack } from "../../../../pane/controls/layout";
import type { FormProps } from "../state/job";

const FORMULA_CHOICE = "formula";

const useStyles = makeStyles({
  editor: { padding: "8px", backgroundColor: tokens.colorNeutralBackground2 },
});

interface ReadingEditorProps extends FormProps {
  readonly target: string;
  readonly field: Field;
  readonly choice: Choice;
  /** Of the row that is shown. */
  readonly failure: Failure | undefined;
  readonly onMove: (target: string) => void;
  readonly onClose: () => void;
}

export function ReadingEditor(props: ReadingEditorProps): ReactElement {
  const { job, edit, target, field, choice, failure, onMove, onClose } = props;
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { columns } = job.table;
  const byColumn = choice && "column" in choice ? choice : undefined;
  // Kept here, since a formula that is still empty is no choice at all.
  const [formula, setFormula] = useState(choice && "formula" in choice ? choice.formula : undefined);
  const units = unitsOf(field);
  const choose = (next: Choice): void => edit((saved) => withChoices(saved, { [target]: next }));

  const type = (text: string): void => {
    setFormula(text);
    choose(text.trim() === "" ? null : { formula: text });
  };
  const chooseSource = (source: string): void => {
    const column = columns[Number(source)];
    if (!column) return type(byColumn ? formulaOf(byColumn) : "");
    setFormula(undefined);
    choose({ column: column.header, unit: units.find((unit) => unit === unitOfHeaders(column.names)) ?? "plain" });
  };
  const adds = target !== field.name;
  const twin = adds ? field.name : `add.${field.name}`;
  const moveToTwin = (): void => {
    edit((saved) => withTargetMoved(saved, target, twin));
    onMove(twin);
  };
  const remove = (): void => {
    choose(null);
    onClose();
  };

  const index = columns.findIndex(({ header }) => header === byColumn?.column);
  const isFormula = formula !== undefined && !byColumn;
  return (
    <div className={useStyles().editor}>
      <Stack>
        <SelectField
          label={t("readFrom")}
          autoFocus
          value={isFormula ? FORMULA_CHOICE : String(index)}
          choices={[
            ...(index < 0 && !isFormula ? [{ value: String(index), label: t("choose") }] : []),
            { value: FORMULA_CHOICE, label: t("aFormula") },
            ...columns.map(({ column, names }, position) => ({
              value: String(position),
              label: `${columnName(job.table.grid, column)} · ${excerpt(names.join(" / "))}`,
            })),
          ]}
          error={isFormula ? undefined : failure}
          onChange={chooseSource}
        />
        {isFormula && (
          <FormulaField label={t("formula")} hint={t("formulaHelp")} value={formula} error={failure} onChange={type} />
        )}
        {byColumn && units.length > 1 && (
          <SelectField
            label={t("unit")}
            value={byColumn.unit}
            choices={units.map((unit) => ({ value: unit, label: UNITS[unit].label[language] }))}
            onChange={(unit) => choose({ ...byColumn, unit })}
          />
        )}
        {choice && field.kind === "number" && !job.draft.saved.mapping[twin] && (
          <CheckField label={t("addsToSetting")} checked={adds} onChange={moveToTwin} />
        )}
        <Buttons>
          <Button size="small" onClick={onClose}>
            {t("done")}
          </Button>
          <Button size="small" onClick={remove}>
            {t("remove")}
          </Button>
        </Buttons>
      </Stack>
    </div>
  );
}
