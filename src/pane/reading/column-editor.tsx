import { Button, makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { useRef, useState, type ReactElement } from "react";
import type { Field } from "../../core/fields/field";
import { parseSettingName } from "../../core/fields/inputs";
import { numberInText } from "../../core/fields/numbers";
import { previewOf } from "../../core/fields/preview";
import { Values } from "../../core/fields/values";
import type { Value } from "../../core/formula/bound";
import { says } from "../../core/formula/problems";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { isFailure, type Failure } from "../../core/messages/problem";
import { columnName } from "../../tables/address";
import { formulaOf, type Choice } from "../../tables/binding/mapping";
import { linkIn, spellTranslation, translationIn } from "../../tables/binding/recipes";
import { unitOfHeaders } from "../../tables/headers";
import { UNITS, unitsOf } from "../../tables/units";
import { usePane, useTexts } from "../context";
import { CheckField, FormulaField, SelectField } from "../controls/fields";
import { Buttons, Hint, Stack, WithButton } from "../controls/layout";
import { Message } from "../controls/message";
import { READING_TEXTS } from "../texts/reading";
import { useFieldWords } from "./field-words";
import { moveTarget, type ReadingProps } from "./props";
import { ReadingNotes } from "./reading-notes";
import { columnLabel, LinkEditor, TranslationEditor, UnitField } from "./recipe-editors";

/** The ways to a formula, by their texts. */
const WAYS = ["byCodes", "byLink", "aFormula"] as const;
type Way = (typeof WAYS)[number];

function wayTo(formula: string, field: Field): Way {
  return translationIn(formula) ? "byCodes" : linkIn(formula, unitsOf(field)) ? "byLink" : "aFormula";
}

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: "none" },
  line: {
    ...typographyStyles.caption1,
    // In columns, which give way to a long name so that it stays whole.
    display: "flex",
    flexWrap: "wrap",
    "> *": { maxWidth: "100%" },
    "> :nth-child(1)": { flex: "9 1 0" },
    "> :nth-child(2)": { flex: "11 1 0" },
    "> :nth-child(3)": { flex: "5 1 0" },
    "::after": { content: '""', width: "8px" },
    alignItems: "center",
    gap: "6px",
    boxSizing: "border-box",
    width: "100%",
    padding: "4px 2px",
    border: "none",
    borderBottom: `1px solid ${tokens.colorNeutralStroke3}`,
    background: "none",
    color: "inherit",
    textAlign: "start",
    overflowWrap: "break-word",
  },
  button: {
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
    "::after": { content: '"›" / ""', color: tokens.colorNeutralForeground3 },
    '&[aria-expanded="true"]::after': { transform: "rotate(90deg)" },
  },
  faint: { color: tokens.colorNeutralForeground3 },
  formula: { display: "-webkit-box", WebkitBoxOrient: "vertical", WebkitLineClamp: 2, overflow: "hidden" },
  unit: { display: "block" },
  value: { textAlign: "end", fontVariantNumeric: "tabular-nums" },
  faulty: { color: tokens.colorPaletteRedForeground2, fontWeight: tokens.fontWeightSemibold },
  editor: { padding: "8px", backgroundColor: tokens.colorNeutralBackground2 },
});

type Shown = ReturnType<typeof previewOf>;

interface Item {
  readonly target: string;
  readonly field: Field;
  readonly choice: Choice;
}

/** The list of codes says that in its own words. */
function lacksMeaning({ phrase }: Failure): boolean {
  return says(phrase.params.reason as Phrase | undefined, "noCaseMatches");
}

interface ChoiceEditorProps extends ReadingProps, Item {
  /** Of the row that is shown. */
  readonly values: readonly Shown[];
  readonly onMove: (target: string) => void;
  readonly onClose: () => void;
}

function ChoiceEditor(props: ChoiceEditorProps): ReactElement {
  const { table, binding, canAdd, meanings, onChoose, target, field, choice, row, values, onMove, onClose } = props;
  const t = useTexts(READING_TEXTS);
  const { columns } = table;
  const { valueText } = useFieldWords(binding.inputs.vocabulary);
  const failure = values.find(isFailure);
  const byColumn = choice && "column" in choice ? choice : undefined;
  // Kept here, since a formula that is still empty is no choice at all.
  const [formula, setFormula] = useState(choice && "formula" in choice ? choice.formula : "");
  const [way, setWay] = useState(choice && "formula" in choice ? wayTo(choice.formula, field) : undefined);
  const units = unitsOf(field);
  const choose = (next: Choice): void => onChoose({ [target]: next });

  const type = (text: string): void => {
    setFormula(text);
    choose(text.trim() === "" ? null : { formula: text });
  };
  const chooseSource = (source: string): void => {
    const [column, next] = [columns[Number(source)], WAYS.find((each) => each === source)];
    setWay(next);
    if (next === "aFormula") return type(byColumn ? formulaOf(byColumn) : formula);
    if (next === "byCodes" && byColumn) return type(spellTranslation({ column: byColumn.column, meanings: [] }));
    if (!column) return;
    setFormula("");
    choose({ column: column.header, unit: units.find((unit) => unit === unitOfHeaders(column.names)) ?? "plain" });
  };
  const adds = target !== field.name;
  const twin = adds ? field.name : `add.${field.name}`;
  const isTwinFree = binding.readings.every((reading) => reading.target !== twin);
  const moveToTwin = (): void => {
    moveTarget(props, target, twin);
    onMove(twin);
  };
  const remove = (): void => {
    choose(null);
    onClose();
  };

  const index = columns.findIndex(({ header }) => header === byColumn?.column);
  const recipe = { table, field, from: formula, onChange: type };
  const wholeText = (value: Value | undefined): string => (typeof value === "string" ? value : valueText(field, value));
  // Until a recipe is complete, the field is still read as it was.
  const isComplete = way && way !== "aFormula" && formula !== "" && wayTo(formula, field) === way;
  return (
    <div className={useStyles().editor}>
      <Stack>
        <SelectField
          label={t("readFrom")}
          autoFocus
          value={way ?? String(index)}
          choices={[
            ...(index < 0 && !way ? [{ value: String(index), label: t("choose") }] : []),
            ...WAYS.map((value) => ({ value, label: t(value) })),
            ...columns.map((column, position) => ({ value: String(position), label: columnLabel(table, column) })),
          ]}
          error={way ? undefined : failure}
          onChange={chooseSource}
        />
        {way === "aFormula" && (
          <FormulaField label={t("formula")} hint={t("formulaHelp")} value={formula} error={failure} onChange={type} />
        )}
        {way === "byCodes" && (
          <TranslationEditor {...recipe} field={meanings?.find(({ name }) => name === field.name) ?? field} />
        )}
        {way === "byLink" && <LinkEditor {...recipe} />}
        {byColumn && !way && (
          <UnitField field={field} unit={byColumn.unit} onChange={(unit) => choose({ ...byColumn, unit })} />
        )}
        {isComplete && failure && !lacksMeaning(failure) && <Message intent="warning" problem={failure} />}
        {(isComplete || way === "aFormula") && !failure && row !== undefined && (
          <Hint>
            {t("labelled", {
              name: t("valueInRow", { row: row + 1 }),
              text: (values as Value[]).map(wholeText).join(" · "),
            })}
          </Hint>
        )}
        {choice && field.kind === "number" && (canAdd || adds) && isTwinFree && (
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

function Source({ choice, table }: Item & ReadingProps): ReactElement {
  const { language } = usePane();
  const styles = useStyles();
  if (!choice) return <span />;
  if ("formula" in choice) return <span className={styles.formula}>={choice.formula.replace(/^\s*=/, "")}</span>;
  const column = table.columns.find(({ header }) => header === choice.column);
  return (
    <span>
      <span className={styles.faint}>{column && columnName(table.grid, column.column)}</span> {excerpt(choice.column)}
      {choice.unit !== "plain" && (
        <span className={mergeClasses(styles.faint, styles.unit)}> {UNITS[choice.unit].label[language]}</span>
      )}
    </span>
  );
}

function valueAt({ binding, showsAsWritten, target, field, choice }: ReadingProps & Item, position: number): Shown {
  if (!choice) return undefined;
  const cell = showsAsWritten && "column" in choice && binding.inputs.layersOf(target)[0]?.source.at(position, 0);
  const isText = typeof cell === "string" && cell.trim() !== "";
  if (isText && !(field.kind === "number" && numberInText(cell, field.quantity))) {
    // With a space, a list breaks between its items.
    return field.kind === "text" ? cell.replace(/,(?=\S)/g, ", ") : cell;
  }
  return previewOf(new Values(binding.inputs).moveTo(position), field);
}

/** A row of numbered columns gives several. */
function shownValues(props: ReadingProps & Item): Shown[] {
  const { table, row } = props;
  if (row === undefined) return [undefined];
  const first = Math.max(0, table.rows.indexOf(row));
  const count = Math.max(0, table.rows.lastIndexOf(row)) - first + 1;
  return Array.from({ length: count }, (_, index) => valueAt(props, first + index));
}

interface ItemProps extends ReadingProps, Item {
  readonly isOpen: boolean;
  readonly onOpen: (target: string | undefined) => void;
}

function ReadingItem(props: ItemProps): ReactElement {
  const { binding, target, field, isOpen, onOpen } = props;
  const t = useTexts(READING_TEXTS);
  const { targetLabel, valueText } = useFieldWords(binding.inputs.vocabulary);
  const styles = useStyles();
  const button = useRef<HTMLButtonElement>(null);
  const values = shownValues(props);
  const isFaulty = values.some(isFailure);
  const close = (): void => {
    onOpen(undefined);
    button.current?.focus();
  };
  return (
    <li>
      <button
        ref={button}
        type="button"
        className={mergeClasses(styles.line, styles.button)}
        aria-expanded={isOpen}
        onClick={() => onOpen(isOpen ? undefined : target)}
      >
        <span>{targetLabel(target)}</span> <Source {...props} />{" "}
        <span className={mergeClasses(styles.value, isFaulty && styles.faulty)}>
          {isFaulty ? t("faulty") : [...new Set(values as Value[])].map((value) => valueText(field, value)).join(" · ")}
        </span>
      </button>
      {isOpen && <ChoiceEditor {...props} values={values} onMove={onOpen} onClose={close} />}
    </li>
  );
}

/** A line for each field that the table gives, which opens to be changed. Key it by the table. */
export function ColumnEditor(props: ReadingProps): ReactElement {
  const { table, binding, row = table.rows[0], takes = () => true } = props;
  const { vocabulary } = binding.inputs;
  const t = useTexts(READING_TEXTS);
  const styles = useStyles();
  const { fieldChoices } = useFieldWords(vocabulary);
  // The target being edited is listed even while it reads nothing.
  const [open, setOpen] = useState<string>();
  const [wanted, setWanted] = useState("");
  const taken = new Set(binding.readings.map(({ target }) => target));
  const items: Item[] = binding.readings.filter(({ field }) => takes(field));
  const opened = open && !taken.has(open) && parseSettingName(open, vocabulary).field;
  if (opened) items.push({ target: open, field: opened, choice: null });
  items.sort((a, b) => a.field.index - b.field.index);
  const others = vocabulary.fields.filter((field) => field.group !== "run" && !taken.has(field.name) && takes(field));
  const add = (): void => {
    setOpen(wanted);
    setWanted("");
  };
  return (
    <>
      <div hidden={items.length === 0}>
        <div className={mergeClasses(styles.line, styles.faint)}>
          <span>{t("field")}</span>
          <span>{t("readFrom")}</span>
          <span className={styles.value}>{row !== undefined && t("valueInRow", { row: row + 1 })}</span>
        </div>
        <ul className={styles.list}>
          {items.map((item) => (
            <ReadingItem
              key={item.target}
              {...props}
              {...item}
              row={row}
              isOpen={open === item.target}
              onOpen={setOpen}
            />
          ))}
        </ul>
      </div>
      <ReadingNotes {...props} />
      <WithButton>
        <SelectField
          label={t("anotherField")}
          value={wanted}
          choices={[{ value: "", label: t("choose") }, ...fieldChoices(others)]}
          onChange={setWanted}
        />
        <Button size="small" disabled={wanted === ""} onClick={add}>
          {t("addField")}
        </Button>
      </WithButton>
    </>
  );
}
