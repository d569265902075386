import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { nameOf, type Column, type Declaration } from "../../runtime/functions/declaration";
import { signatureOf } from "../../runtime/functions/help";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { word } from "../../core/messages/phrase";
import { usePane, useTexts } from "../context";
import { DataTable } from "../controls/data-table";
import { Hint } from "../controls/layout";
import { ExamplePanel } from "./example-panel";
import { Disclosure, FormulaText, Name } from "./parts";
import { SettingsList } from "./settings-list";

const useStyles = makeStyles({
  name: { color: tokens.colorBrandForeground1, fontWeight: tokens.fontWeightSemibold },
  help: { display: "block" },
});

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
      <span className={styles.name}>{name}</span> <span className={styles.help}>{help[language]}</span>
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
