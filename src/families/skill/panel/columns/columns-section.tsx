import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { STAT } from "../../../../core/fields/run";
import { COMBAT } from "../../engine/vocabulary";
import { readAfresh, withHeaderRow } from "../../batch/batch";
import type { SavedBatch } from "../../batch/saved";
import { SIMULATE_TEXTS } from "../../texts";
import { rowsOf } from "../../../../workbook/areas";
import { useTexts } from "../../../../pane/context";
import { SelectField } from "../../../../pane/controls/fields";
import { FoldingSection, WithButton } from "../../../../pane/controls/layout";
import { useAction } from "../../../../pane/controls/use-action";
import { useFieldWords } from "../field-words";
import type { FormProps } from "../state/job";
import { ReadingList } from "./reading-list";

const ROW_FIELDS = COMBAT.fields.filter((field) => field.group !== "run" && field !== STAT);
/** A header that was missed is near the one that was found. */
const ROWS_OFFERED_AROUND = 30;

interface ColumnsProps extends FormProps {
  readonly relocate: (next: SavedBatch) => Promise<void>;
}

function HeaderRow({ job: { table, draft }, edit, relocate }: ColumnsProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { failure, perform } = useAction();
  const { grid, area } = table;
  const top = Math.max(grid.top, area.top - ROWS_OFFERED_AROUND);
  const bottom = Math.min(grid.top + grid.cells.length, area.top + ROWS_OFFERED_AROUND);
  const rows = rowsOf({ ...area, top, rows: bottom - top });
  const choose = (row: string): void =>
    perform(async () => relocate(withHeaderRow(draft.saved, table, row === "" ? undefined : Number(row))));
  return (
    <WithButton>
      <SelectField
        label={t("headerRow")}
        value={String(draft.saved.headerRow ?? "")}
        choices={[
          { value: "", label: t("headerFound") },
          ...rows.map((row) => ({ value: String(row), label: t("valueInRow", { row: row + 1 }) })),
        ]}
        error={failure}
        onChange={choose}
      />
      <Button size="small" onClick={() => edit((saved) => readAfresh(saved, table))}>
        {t("readAfresh")}
      </Button>
    </WithButton>
  );
}

export function Readings({ job, edit, takes }: FormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { fieldChoices } = useFieldWords();
  const [open, setOpen] = useState<string>();
  const [wanted, setWanted] = useState("");
  const taken = new Set(job.draft.batch.binding.readings.map(({ target }) => target));
  const add = (): void => {
    setOpen(wanted);
    setWanted("");
  };
  return (
    <>
      <ReadingList job={job} edit={edit} takes={takes} open={open} onOpen={setOpen} />
      <WithButton>
        <SelectField
          label={t("anotherField")}
          value={wanted}
          choices={[
            { value: "", label: t("choose") },
            ...fieldChoices(ROW_FIELDS.filter((field) => !taken.has(field.name) && (takes?.(field) ?? true))),
          ]}
          onChange={setWanted}
        />
        <Button size="small" disabled={wanted === ""} onClick={add}>
          {t("addField")}
        </Button>
      </WithButton>
    </>
  );
}

/** `tableKey` tells one table from another, since a half-made choice must not follow the selection there. */
export function ColumnsSection({ tableKey, ...props }: ColumnsProps & { readonly tableKey: string }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  return (
    <FoldingSection title={t("columns")} startsOpen>
      <Readings key={tableKey} job={props.job} edit={props.edit} />
      <HeaderRow {...props} />
    </FoldingSection>
  );
}
