import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { useRef, type ReactElement } from "react";
import type { Field } from "../../../../core/fields/field";
import { parseSettingName } from "../../../../core/fields/inputs";
import { COMBAT } from "../../engine/vocabulary";
import { SIMULATE_TEXTS } from "../../texts";
import { excerpt } from "../../../../core/messages/phrase";
import { isFailure } from "../../../../core/messages/problem";
import { columnName } from "../../../../tables/address";
import type { Choice } from "../../../../tables/binding/mapping";
import { UNITS } from "../../../../tables/units";
import { usePane, useTexts } from "../../../../pane/context";
import { useFieldWords } from "../field-words";
import { sampleRow, type FormProps } from "../state/job";
import { ReadingEditor } from "./reading-editor";

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: "none" },
  line: {
    ...typographyStyles.caption1,
    display: "grid",
    gridTemplateColumns: "minmax(0, 9fr) minmax(0, 11fr) minmax(0, 5fr) 8px",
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
    overflowWrap: "anywhere",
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
});

interface ListProps extends FormProps {
  /** The target being edited. It is listed even while it reads nothing. */
  readonly open: string | undefined;
  readonly onOpen: (target: string | undefined) => void;
}

interface Item {
  readonly target: string;
  readonly field: Field;
  readonly choice: Choice;
}

function Source({ choice, job }: Pick<Item, "choice"> & Pick<FormProps, "job">): ReactElement {
  const { language } = usePane();
  const styles = useStyles();
  if (!choice) return <span />;
  if ("formula" in choice) return <span className={styles.formula}>={choice.formula.replace(/^\s*=/, "")}</span>;
  const column = job.table.columns.find(({ header }) => header === choice.column);
  return (
    <span>
      <span className={styles.faint}>{column && columnName(job.table.grid, column.column)}</span>{" "}
      {excerpt(choice.column)}
      {choice.unit !== "plain" && (
        <span className={mergeClasses(styles.faint, styles.unit)}> {UNITS[choice.unit].label[language]}</span>
      )}
    </span>
  );
}

function ReadingItem({ job, edit, open, onOpen, ...item }: ListProps & Item): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { targetLabel, valueText } = useFieldWords();
  const styles = useStyles();
  const button = useRef<HTMLButtonElement>(null);
  const { target, field, choice } = item;
  const row = sampleRow(job);
  const value = row === undefined || !choice ? undefined : job.draft.batch.preview(row, field);
  const isOpen = open === target;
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
        <span>{targetLabel(target)}</span> <Source choice={choice} job={job} />{" "}
        <span className={mergeClasses(styles.value, isFailure(value) && styles.faulty)}>
          {isFailure(value) ? t("faulty") : valueText(field, value)}
        </span>
      </button>
      {isOpen && (
        <ReadingEditor
          {...{ job, edit, ...item }}
          failure={isFailure(value) ? value : undefined}
          onMove={onOpen}
          onClose={close}
        />
      )}
    </li>
  );
}

export function ReadingList(props: ListProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const { job, open, takes } = props;
  const items: Item[] = job.draft.batch.binding.readings.filter((reading) => takes?.(reading.field) ?? true);
  const field = open === undefined ? undefined : parseSettingName(open, COMBAT).field;
  if (open && field && !items.some(({ target }) => target === open)) items.push({ target: open, field, choice: null });
  const row = sampleRow(job);
  return (
    <div hidden={items.length === 0}>
      <div className={mergeClasses(styles.line, styles.faint)}>
        <span>{t("field")}</span>
        <span>{t("readFrom")}</span>
        <span className={styles.value}>{row !== undefined && t("valueInRow", { row: row + 1 })}</span>
      </div>
      <ul className={styles.list}>
        {items
          .sort((a, b) => a.field.index - b.field.index)
          .map((item) => (
            <ReadingItem key={item.target} {...props} {...item} />
          ))}
      </ul>
    </div>
  );
}
