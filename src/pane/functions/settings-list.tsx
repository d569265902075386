import type { ReactElement } from "react";
import type { Field } from "../../core/fields/field";
import { DECLARATIONS } from "../../families/catalog";
import type { Declaration } from "../../runtime/functions/declaration";
import { defaultOf, settingsOf } from "../../runtime/functions/help";
import { FUNCTIONS_PANE_TEXTS } from "../texts/functions";
import { word } from "../../core/messages/phrase";
import { usePane, useTexts } from "../context";
import { DataTable } from "../controls/data-table";
import { Hint } from "../controls/layout";
import { formatNumber } from "../../core/format";
import { Disclosure, Name } from "./parts";

function takersOf(field: Field): number {
  return DECLARATIONS.filter(({ vocabulary }) => vocabulary.named(field.name) === field).length;
}

/** The function's own options come first, before the fields that many functions share, and those of every table. */
function inOrder(settings: Field[]): Field[] {
  const rankOf = (field: Field): number => takersOf(field) || DECLARATIONS.length;
  return settings.sort((a, b) => rankOf(a) - rankOf(b));
}

function shownDefault(field: Field): string {
  const value = defaultOf(field) ?? "";
  return typeof value === "number" ? formatNumber(value) : value;
}

export function SettingsList({ declaration }: { readonly declaration: Declaration }): ReactElement | false {
  const { language } = usePane();
  const t = useTexts(FUNCTIONS_PANE_TEXTS);
  const settings = inOrder(settingsOf(declaration));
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
