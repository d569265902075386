import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useState, type ReactElement, type ReactNode } from "react";
import type { Field } from "../../core/fields/field";
import { formatNumber } from "../../core/format";
import { word } from "../../core/messages/phrase";
import { nameOf, type Column, type Declaration } from "../../runtime/functions/declaration";
import { defaultOf, settingsOf, signatureOf } from "../../runtime/functions/help";
import { usePane, useTexts } from "../context";
import { DataTable } from "../controls/data-table";
import { FieldGroup, Hint, Stack } from "../controls/layout";
import { Message } from "../controls/message";
import { RunButtons } from "../controls/run-buttons";
import { sentences } from "../controls/sentences";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { SHELL_TEXTS } from "../texts/shell";
import { useUndoable } from "../work/use-undo";
import { formulaOf, localExample } from "./example";
import { insertExample, type InsertedExample } from "./insert-example";

const useStyles = makeStyles({
  summary: { ...typographyStyles.caption1, cursor: "pointer", overflowWrap: "anywhere" },
  unfolded: { padding: "6px 0 4px" },
  name: { fontFamily: tokens.fontFamilyMonospace, whiteSpace: "nowrap" },
  formula: {
    ...typographyStyles.caption1,
    fontFamily: tokens.fontFamilyMonospace,
    padding: "4px 6px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    overflowWrap: "anywhere",
  },
  title: { color: tokens.colorBrandForeground1, fontWeight: tokens.fontWeightSemibold },
  help: { display: "block" },
});

interface DisclosureProps {
  readonly summary: ReactNode;
  readonly startsOpen?: boolean;
  readonly children: ReactNode;
}

/** Its content is built when it is first opened, since the list would otherwise hold thousands of rows. */
function Disclosure({ summary, startsOpen = false, children }: DisclosureProps): ReactElement {
  const styles = useStyles();
  const [wasOpened, setWasOpened] = useState(startsOpen);
  return (
    <details open={startsOpen} onToggle={() => setWasOpened(true)}>
      <summary className={styles.summary}>{summary}</summary>
      <div className={styles.unfolded}>{wasOpened && <Stack>{children}</Stack>}</div>
    </details>
  );
}

function Name({ children }: { readonly children: string }): ReactElement {
  return <code className={useStyles().name}>{children}</code>;
}

function FormulaText({ children }: { readonly children: string }): ReactElement {
  return <code className={useStyles().formula}>{children}</code>;
}

/** The function's own options come first, before the fields that many functions share, and those of every table. */
function inOrder(settings: Field[], functions: readonly Declaration[]): Field[] {
  const rankOf = (field: Field): number =>
    functions.filter(({ vocabulary }) => vocabulary.named(field.name) === field).length || functions.length;
  return settings.sort((a, b) => rankOf(a) - rankOf(b));
}

function shownDefault(field: Field): string {
  const value = defaultOf(field) ?? "";
  return typeof value === "number" ? formatNumber(value) : value;
}

function SettingsList({ declaration }: { readonly declaration: Declaration }): ReactElement | false {
  const { language, registry } = usePane();
  const t = useTexts(FUNCTIONS_PANE_TEXTS);
  const settings = inOrder(settingsOf(declaration), registry.functions);
  const presets = declaration.vocabulary.presets?.all.map(({ name }) => name);
  const meaningOf = (field: Field): string =>
    field.kind === "choice"
      ? t("withChoices", { label: field.label[language], choices: word(field.choices, language) })
      : field.label[language];
  return (
    settings.length > 0 && (
      <Disclosure summary={t("settings", { count: settings.length })}>
        <Hint>{t("settingsHint")}</Hint>
        {presets && <Hint>{t("presets", { names: word(presets, language) })}</Hint>}
        <DataTable
          label={t("settingsOf", { name: declaration.name })}
          rows={settings}
          columns={[
            { header: t("setting"), cell: ({ name }) => <Name>{name}</Name> },
            { header: t("meaning"), cell: meaningOf },
            { header: t("default"), numeric: true, cell: shownDefault },
          ]}
        />
      </Disclosure>
    )
  );
}

function InsertedNotice({ place, sheet, cell }: InsertedExample): ReactElement {
  const [t, shell] = [useTexts(FUNCTIONS_PANE_TEXTS), useTexts(SHELL_TEXTS)];
  return (
    <Message intent="success">
      {sentences(
        place === "noRoom" && t("noRoom"),
        place === "selection" ? t("insertedAt", { cell }) : shell("sheetAdded", { sheet }),
      )}
    </Message>
  );
}

function ExamplePanel({ declaration }: { readonly declaration: Declaration }): ReactElement {
  const pane = usePane();
  const t = useTexts(FUNCTIONS_PANE_TEXTS);
  const { busy, failure, done: inserted, perform, undo } = useUndoable<InsertedExample>();
  const example = localExample(declaration, pane.language, pane.registry);
  const { gives, column } = example;
  const value = typeof gives === "number" ? formatNumber(gives) : gives;
  const answer = declaration.example.within ? t("about", { value }) : value;
  const insert = (): void => perform(() => insertExample(pane, example));

  return (
    <FieldGroup title={t("example")}>
      <FormulaText>{formulaOf(example)}</FormulaText>
      <Hint>{column ? t("givesInColumn", { column, answer }) : t("gives", { answer })}</Hint>
      <RunButtons label={t("insert")} onRun={busy ? undefined : insert} onUndo={inserted && !busy ? undo : undefined} />
      {failure && <Message problem={failure} />}
      {inserted && <InsertedNotice {...inserted} />}
    </FieldGroup>
  );
}

interface FunctionItemProps {
  readonly declaration: Declaration;
  readonly startsOpen: boolean;
}

export function FunctionItem({ declaration, startsOpen }: FunctionItemProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(FUNCTIONS_PANE_TEXTS);
  const styles = useStyles();
  const { name, help, parameters } = declaration;
  const headerOf = (column: Column): string => (language === "zh" ? `${column.zh}（${column.name}）` : column.name);
  const summary = (
    <>
      <span className={styles.title}>{name}</span> <span className={styles.help}>{help[language]}</span>
    </>
  );
  return (
    <Disclosure summary={summary} startsOpen={startsOpen}>
      <FormulaText>{signatureOf(declaration)}</FormulaText>
      {parameters.length > 0 && (
        <DataTable
          label={t("argumentsOf", { name })}
          rows={parameters}
          columns={[
            { header: t("argument"), cell: (parameter) => <Name>{nameOf(parameter)}</Name> },
            { header: t("meaning"), cell: (parameter) => parameter.help[language] },
          ]}
        />
      )}
      {"columns" in declaration && (
        <Hint>{t("columns", { names: word(declaration.columns.map(headerOf), language) })}</Hint>
      )}
      <SettingsList declaration={declaration} />
      <ExamplePanel declaration={declaration} />
    </Disclosure>
  );
}
