// Editors that write a mapping's formula from what is chosen in lists.
import { useCallback, useMemo, useState, type ReactElement } from "react";
import type { ChoiceField, Field } from "../../core/fields/field";
import { choiceIn } from "../../core/fields/layer-reader";
import { excerpt } from "../../core/messages/phrase";
import type { Failure } from "../../core/messages/problem";
import { nameKey } from "../../core/names";
import { columnName } from "../../tables/address";
import {
  codeKey,
  codesIn,
  linkIn,
  spellLink,
  spellTranslation,
  translationIn,
  type SheetLink,
  type Translation,
} from "../../tables/binding/recipes";
import { idColumnOf } from "../../tables/id-column";
import { findLookupTable } from "../../tables/lookups";
import { columnNamed, dataColumnsOf, type Table, type TableColumn } from "../../tables/table";
import { UNITS, unitsOf, type UnitName } from "../../tables/units";
import { readUsedBlock } from "../../workbook/read-rows";
import { usePane, useTexts } from "../context";
import { CheckField, choicesOf, SelectField, TextField, type Choice } from "../controls/fields";
import { Columns, Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { useFollowed } from "../shell/use-sheet-follower";
import { READING_TEXTS } from "../texts/reading";

/** SWITCH takes 126 cases, and a formula 4,096 characters. */
const MOST_CODES = 60;

export function columnLabel({ grid }: Table, { column, names }: TableColumn): string {
  return `${columnName(grid, column)} · ${excerpt(names.join(" / "))}`;
}

interface ColumnFieldProps {
  readonly label: string;
  readonly table: Table | undefined;
  /** A name that the table lacks is offered too, so that it shows. */
  readonly name: string;
  readonly onChange: (header: string) => void;
}

function ColumnField({ label, table, name, onChange }: ColumnFieldProps): ReactElement {
  const t = useTexts(READING_TEXTS);
  const known = table && columnNamed(table, name);
  const columns = table?.columns.map((column) => ({ value: column.header, label: columnLabel(table, column) })) ?? [];
  const choices = known ? columns : [{ value: name, label: name || t("choose") }, ...columns];
  return <SelectField label={label} value={known?.header ?? name} choices={choices} onChange={onChange} />;
}

interface UnitFieldProps {
  readonly field: Field;
  readonly unit: UnitName;
  readonly onChange: (unit: UnitName) => void;
}

export function UnitField({ field, unit, onChange }: UnitFieldProps): ReactElement | false {
  const { language } = usePane();
  const t = useTexts(READING_TEXTS);
  const choices = [...new Set([...unitsOf(field), unit])].map((value) => ({
    value,
    label: UNITS[value].label[language],
  }));
  return choices.length > 1 && <SelectField label={t("unit")} value={unit} choices={choices} onChange={onChange} />;
}

interface MeaningFieldProps {
  readonly field: Field;
  readonly label: string;
  readonly meaning: string;
  readonly onChange: (meaning: string) => void;
}

function MeaningField({ field, label, meaning, onChange }: MeaningFieldProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(READING_TEXTS);
  if (field.kind !== "choice") return <TextField label={label} value={meaning} onChange={onChange} />;
  const labelOf = (name: string, { synonyms = {} }: ChoiceField): string => {
    const chinese = Object.keys(synonyms).find((word) => synonyms[word] === name && /\p{Script=Han}/u.test(word));
    return language === "zh" && chinese ? t("named", { label: chinese, name }) : name;
  };
  const value = choiceIn(field, meaning) ?? meaning;
  const choices = [...new Set(["", ...field.choices, value])].map((name): Choice<string> => ({
    value: name,
    label: name === "" ? t("choose") : labelOf(name, field),
  }));
  return <SelectField label={label} value={value} choices={choices} onChange={onChange} />;
}

interface RecipeProps {
  readonly table: Table;
  readonly field: Field;
  /** The mapping as the editor opens: it starts afresh unless that is its own kind of formula. */
  readonly from: string;
  readonly onChange: (formula: string) => void;
}

export function TranslationEditor({ table, field, from, onChange }: RecipeProps): ReactElement {
  const t = useTexts(READING_TEXTS);
  // Kept here, since the formula would lose what is half typed.
  const [translation, setTranslation] = useState<Translation>(
    () => translationIn(from) ?? { column: "", meanings: [] },
  );
  const { column: name, meanings, otherwise } = translation;
  const change = (changes: Partial<Translation>): void => {
    setTranslation({ ...translation, ...changes });
    onChange(spellTranslation({ ...translation, ...changes }));
  };
  const codes = useMemo(() => {
    const column = columnNamed(table, name);
    return column ? codesIn(table, column) : [];
  }, [table, name]);
  const indexOf = (code: string): number => meanings.findIndex(([each]) => codeKey(each) === codeKey(code));
  // A code that no row holds any more keeps its meaning.
  const gone = meanings.filter(
    ([code, meaning]) => meaning !== "" && !codes.some((each) => codeKey(each.code) === codeKey(code)),
  );
  const open = otherwise === undefined ? codes.filter(({ code }) => !meanings[indexOf(code)]?.[1].trim()) : [];
  const setMeaning = (code: string, meaning: string): void =>
    change({ meanings: meanings.toSpliced(indexOf(code) < 0 ? meanings.length : indexOf(code), 1, [code, meaning]) });
  return (
    <>
      <ColumnField
        label={t("codeColumn")}
        table={table}
        name={name}
        onChange={(column) => change({ column, meanings: [] })}
      />
      {codes.length > MOST_CODES && <Hint>{t("tooManyCodes", { shown: MOST_CODES, count: codes.length })}</Hint>}
      {name !== "" && (
        <>
          <Columns>
            {[...codes.slice(0, MOST_CODES), ...gone.map(([code]) => ({ code, count: 0 }))].map(({ code, count }) => (
              <MeaningField
                key={codeKey(code)}
                field={field}
                label={t(count === 1 ? "codeInRow" : "codeInRows", { code: excerpt(code) || t("blankCode"), count })}
                meaning={meanings[indexOf(code)]?.[1] ?? ""}
                onChange={(meaning) => setMeaning(code, meaning)}
              />
            ))}
            <MeaningField
              field={field}
              label={t("otherCodes")}
              meaning={otherwise ?? ""}
              onChange={(meaning) => change({ otherwise: meaning === "" ? undefined : meaning })}
            />
          </Columns>
          {!otherwise && (
            <CheckField
              label={t("othersBlank")}
              checked={otherwise === ""}
              onChange={(isBlank) => change({ otherwise: isBlank ? "" : undefined })}
            />
          )}
          {open.length > 0 && (
            <Message intent="warning">
              {t("codesOpen", { codes: excerpt(open.map(({ code }) => code || t("blankCode")).join(", ")) })}
            </Message>
          )}
        </>
      )}
    </>
  );
}

/** The workbook's sheets, and the table on one of them. */
function useLookupSheet(name: string): {
  names: readonly string[];
  sheet: string;
  table: Table | undefined;
  failure: Failure | undefined;
} {
  const { workbook } = usePane();
  const find = useCallback(async () => {
    const names = await workbook.sheetNames();
    const sheet = names.find((each) => nameKey(each) === nameKey(name));
    const block = sheet === undefined ? undefined : await readUsedBlock(workbook, sheet);
    return { names, name, sheet, table: block && findLookupTable(block.grid) };
  }, [workbook, name]);
  const { found, failure } = useFollowed(find);
  const { sheet = name, table = undefined } = found?.name === name ? found : {};
  return { names: found?.names ?? [], sheet, table, failure };
}

export function LinkEditor({ table, field, from, onChange }: RecipeProps): ReactElement {
  const t = useTexts(READING_TEXTS);
  const unchosen = { keyColumn: field.kind === "text" ? "" : undefined, column: "" };
  const [link, setLink] = useState<SheetLink>(
    () =>
      linkIn(from, unitsOf(field)) ?? { ...unchosen, sheet: "", key: idColumnOf(table)?.header ?? "", unit: "plain" },
  );
  const { names, sheet, table: other, failure } = useLookupSheet(link.sheet);
  const first = other && dataColumnsOf(other)[0]?.header;
  const change = (changes: Partial<SheetLink>): void => {
    const next = { ...link, ...changes };
    setLink(next);
    if (![next.sheet, next.key, next.keyColumn, next.column].includes("")) onChange(spellLink(next));
  };
  // Only text can be a list. Any other field wants one row, and TABLE says so when there is none.
  const matchBy = (header: string): void =>
    change({ keyColumn: field.kind !== "text" && header === first ? undefined : header });
  return (
    <>
      <SelectField
        label={t("linkedSheet")}
        value={sheet}
        choices={[
          ...(sheet === "" ? [{ value: "", label: t("choose") }] : []),
          ...choicesOf([...new Set([...names, sheet])].filter(Boolean)),
        ]}
        error={failure}
        onChange={(chosen) => change({ ...unchosen, sheet: chosen })}
      />
      {sheet !== "" && (
        <>
          <ColumnField label={t("matchColumn")} table={other} name={link.keyColumn ?? first ?? ""} onChange={matchBy} />
          <ColumnField label={t("ownKey")} table={table} name={link.key} onChange={(key) => change({ key })} />
          <ColumnField
            label={t("takenColumn")}
            table={other}
            name={link.column}
            onChange={(column) => change({ column })}
          />
          <UnitField field={field} unit={link.unit} onChange={(unit) => change({ unit })} />
          {link.keyColumn !== "" && (
            <Hint>
              {t(link.keyColumn === undefined ? "takesOne" : field.kind === "text" ? "takesAll" : "takesOneOrNone")}
            </Hint>
          )}
        </>
      )}
    </>
  );
}
