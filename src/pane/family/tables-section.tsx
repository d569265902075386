import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { namesIn } from "../../core/fields/inputs";
import { stillHolding } from "../../runtime/batches/mapping";
import { findAs, inTable } from "../../runtime/family/bind-tables";
import { allTableShapes, mainTableOf, readerOf, type BoundTable, type TableFamily } from "../../runtime/family/family";
import { gridAt, placesOf, type BoundJob, type JobTable } from "../../runtime/family/job";
import { spellPlace } from "../../runtime/family/places";
import type { Mapping } from "../../tables/binding/mapping";
import { onSheet } from "../../tables/cells";
import { columnNamed, type Table } from "../../tables/table";
import { bottomOf } from "../../workbook/areas";
import { usePane, useTexts } from "../context";
import { choicesOf, SelectField } from "../controls/fields";
import { Buttons, FoldingSection, Hint, WithButton } from "../controls/layout";
import { Message } from "../controls/message";
import { useAction } from "../controls/use-action";
import { ColumnEditor, HeaderRow, Questions, WriteReading, type ReadingProps } from "../reading";
import { FAMILY_TEXTS } from "../texts/family";
import type { JobForm } from "./form";
import { formFor, type JobState } from "./use-job";

const RULE_BOXES = ["rules", "moreRules"] as const;

export interface FormProps extends Pick<JobState, "setForm" | "sheets"> {
  readonly family: TableFamily;
  readonly form: JobForm;
}

interface PlaceBoxProps extends Pick<JobState, "sheets"> {
  readonly label: string;
  readonly place: string | undefined;
  /** The main table cannot be taken away. */
  readonly isMain?: boolean;
  readonly onChange: (table: JobTable | undefined) => void | Promise<void>;
}

export function PlaceBox({ label, place = "", isMain, sheets, onChange }: PlaceBoxProps): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { failure, perform } = useAction();
  /** One cell stands for the table around it. */
  const pickSelection = async (): Promise<void> => {
    const {
      sheet,
      areas: [area],
    } = await workbook.selection();
    const isRange = area && area.rows * area.columns > 1;
    await onChange(
      isRange
        ? { place: spellPlace(sheet, area) }
        : { place: sheet, near: area && { row: area.top, column: area.left } },
    );
  };
  const blank = isMain && place ? [] : [{ value: "", label: t(isMain ? "choose" : "none") }];
  return (
    <WithButton>
      <SelectField
        label={label}
        value={place}
        choices={[...blank, ...choicesOf([...new Set([...(sheets?.names ?? []), place])].filter(Boolean))]}
        error={failure}
        onChange={(chosen) => perform(async () => onChange(chosen === "" ? undefined : { place: chosen }))}
      />
      <Button size="small" aria-label={t("useSelectionFor", { what: label })} onClick={() => perform(pickSelection)}>
        {t("useSelection")}
      </Button>
    </WithButton>
  );
}

export function TableBox({ family, form, setForm, sheets, name }: FormProps & { readonly name: string }): ReactElement {
  const { language } = usePane();
  const setTable = (table: JobTable | undefined): void =>
    setForm((now) => {
      const tables = Object.keys(allTableShapes(family)).map(
        (each) => [each, each === name ? table : now.tables[each]] as const,
      );
      return { ...now, tables: Object.fromEntries(tables.flatMap(([each, kept]) => (kept ? [[each, kept]] : []))) };
    });
  return (
    <PlaceBox
      label={allTableShapes(family)[name]?.title[language] ?? name}
      place={form.tables[name]?.place}
      isMain={name === mainTableOf(family)[0]}
      sheets={sheets}
      onChange={setTable}
    />
  );
}

export function TablesSection({
  family,
  form,
  setForm,
  sheets,
  startsOpen,
}: FormProps & { readonly startsOpen: boolean }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { busy, failure, perform } = useAction();
  const [foundNone, setFoundNone] = useState(false);
  const setRules = (index: number, place = ""): void =>
    setForm((now) => ({ ...now, rules: now.rules.toSpliced(index, 1, place).filter(Boolean) }));
  const findTables = async (): Promise<void> => {
    const found = await formFor(family, workbook);
    setFoundNone(!found);
    if (!found) return;
    setForm((now) => {
      // A table that is found where it was keeps the columns that were chosen for it.
      const kept = Object.entries(now.tables).filter(([name, { place }]) => found.tables[name]?.place === place);
      return { ...now, tables: { ...found.tables, ...Object.fromEntries(kept) }, rules: found.rules };
    });
  };
  return (
    <FoldingSection title={t("tables")} digest={placesOf(form).join(" · ")} startsOpen={startsOpen}>
      <Hint>{t("placeHint")}</Hint>
      {Object.keys(readerOf(family, form.show).tables).map((name) => (
        <TableBox key={name} {...{ family, form, setForm, sheets, name }} />
      ))}
      {RULE_BOXES.slice(0, form.rules.length + 1).map((name, index) => (
        <PlaceBox
          key={name}
          label={t(name)}
          place={form.rules[index]}
          sheets={sheets}
          onChange={(block) => setRules(index, block?.place)}
        />
      ))}
      <Buttons>
        <Button size="small" disabledFocusable={busy} onClick={() => perform(findTables)}>
          {t("findTables")}
        </Button>
      </Buttons>
      {foundNone && <Message>{t("noTablesFound")}</Message>}
      {failure && <Message problem={failure} />}
    </FoldingSection>
  );
}

type BoundProps = FormProps & { readonly bound: BoundJob };

function readingOf({ form, setForm }: FormProps, { name, table, binding }: BoundTable): ReadingProps {
  const onChoose = (choices: Mapping): void =>
    setForm((now) => {
      const chosen = now.tables[name];
      return chosen
        ? { ...now, tables: { ...now.tables, [name]: { ...chosen, mapping: { ...chosen.mapping, ...choices } } } }
        : now;
    });
  return { table, binding, onChoose, mapping: form.tables[name]?.mapping ?? {}, showsAsWritten: true };
}

export function TableQuestions(props: BoundProps): ReactElement[] {
  return Object.values(props.bound.tables).map((table) => (
    <Questions
      key={table.name}
      {...readingOf(props, table)}
      placed={(reason) => inTable(readerOf(props.family, props.bound.show), table.name, reason)}
    />
  ));
}

/** The first of the table's rows that is selected. */
function selectedRow({ grid, rows }: Table, selected: JobState["selected"]): number | undefined {
  const area = selected?.sheet === grid.sheet ? onSheet(grid, selected.area) : undefined;
  return area && rows.find((row) => row >= area.top && row < bottomOf(area));
}

function TableHeaderRow({
  family,
  form,
  setForm,
  sheets,
  bound,
  shown,
}: BoundProps & { readonly shown: BoundTable }): ReactElement | undefined {
  const { name, table } = shown;
  const [chosen, shape] = [form.tables[name], readerOf(family, bound.show).tables[name]];
  if (!chosen || !shape || !sheets) return undefined;
  // Without its headers, a sheet's second table would be taken for its first.
  const near = { row: bottomOf(table.area) - 1, column: table.area.left };
  const set = (choices: Partial<JobTable>): void =>
    setForm((now) => ({ ...now, tables: { ...now.tables, [name]: { place: chosen.place, near, ...choices } } }));
  const choose = (headerRow: number | undefined): void => {
    const next = findAs(shape, { grid: gridAt(sheets, chosen.place), hints: { near, headerRow } });
    set({ headerRow, mapping: stillHolding(chosen.mapping ?? {}, next) });
  };
  return (
    <HeaderRow
      table={table}
      headerRow={chosen.headerRow}
      onChoose={choose}
      onReset={() => set({ headerRow: chosen.headerRow })}
    />
  );
}

/** A column that a formula uses is read too. */
function headersRead({ table, binding }: BoundTable): string[] {
  const headers = binding.readings.flatMap(({ choice }) =>
    "column" in choice
      ? choice.column
      : namesIn(choice.formula).flatMap((name) => columnNamed(table, name)?.header ?? []),
  );
  return [...new Set(headers)];
}

export function ColumnsSection(props: BoundProps & Pick<JobState, "selected">): ReactElement {
  const { bound, selected } = props;
  const family = readerOf(props.family, bound.show);
  const { language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const [chosen, setChosen] = useState(bound.main.name);
  const shown = bound.tables[chosen] ?? bound.main;
  const { name, table, ids } = shown;
  const reading = readingOf(props, shown);
  const names = Object.keys(bound.tables);
  const headers = headersRead(shown);
  // It must not fold up as the first column is chosen.
  const [startsOpen] = useState(headers.length === 0);
  return (
    <FoldingSection title={t("columns")} digest={headers.join(" · ")} startsOpen={startsOpen}>
      {names.length > 1 && (
        <SelectField
          label={t("table")}
          value={name}
          choices={names.map((value) => ({ value, label: family.tables[value]?.title[language] ?? value }))}
          onChange={setChosen}
        />
      )}
      {!family.tables[name]?.hasNoIds && (
        <SelectField
          label={t("idColumn")}
          value={ids.column?.header ?? ""}
          choices={choicesOf(table.columns.map(({ header }) => header))}
          onChange={(column) => reading.onChoose({ id: { column, unit: "plain" } })}
        />
      )}
      <ColumnEditor
        key={`${name} ${table.grid.sheet}`}
        {...reading}
        row={selectedRow(table, selected)}
        meanings={family.tables[name]?.meanings}
      />
      <TableHeaderRow key={`header of ${name}`} {...props} shown={shown} />
      <WriteReading tables={Object.values(bound.tables)} settings={bound.settings} />
    </FoldingSection>
  );
}
