import { Fragment, type ReactElement } from "react";
import type { Field, Group, NumberField } from "../../../core/fields/field";
import type { Declaration } from "../../../runtime/functions/declaration";
import { defaultOf, settingsOf } from "../../../runtime/functions/help";
import { translator, type Language, type Translate } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { FIELD_GROUP_TEXTS, SITE_TEXTS } from "../texts";

type T = Translate<typeof SITE_TEXTS>;

const FORMS = [
  ["formPair", '=EHP(1000, 60, "k", 100)'],
  ["formText", '=EHP(1000, 60, "k=602; pen=10")'],
  ["formPreset", '=EHP(1000, 60, "lol")'],
  ["formBlock", "=EHP(B2, C2, Rules!A1:B8)"],
  ["formRow", "=SIMDPS(B5, C5, D5, $H$1:$M$1, H5:M5)"],
  ["formFormula", '=EHP(1000, 60, "k", "400+85*level", "level", 60)'],
] as const;

export function SettingForms({ language }: { readonly language: Language }): ReactElement {
  const t = translator(SITE_TEXTS, language);
  return (
    <>
      <h2 id="settings">{t("settings")}</h2>
      <p>{t("aboutSettings")}</p>
      {FORMS.map(([form, formula]) => (
        <Fragment key={form}>
          <p>{t(form)}</p>
          <pre className="copyable">{formula}</pre>
        </Fragment>
      ))}
    </>
  );
}

function boundsOf({ min, max }: NumberField, t: T): string | undefined {
  if (Number.isFinite(max)) return Number.isFinite(min) ? t("between", { min, max }) : t("atMost", { max });
  return Number.isFinite(min) && min !== 0 ? t("atLeast", { min }) : undefined;
}

function factsOf(field: Field, language: Language): string {
  const t = translator(SITE_TEXTS, language);
  const usual = defaultOf(field);
  const words = field.kind === "number" ? Object.keys(field.words ?? {}) : [];
  const facts = [
    field.kind === "number" && boundsOf(field, t),
    words.length > 0 && t("orWords", { words: word(words, language) }),
    field.kind === "choice" && word(field.choices, language),
    usual !== undefined && usual !== Infinity && t("byDefault", { value: word(usual, language) }),
    field.aliases.length > 0 && t("aliases", { names: word(field.aliases, language) }),
  ];
  return facts.filter(Boolean).join(" · ");
}

interface Props {
  readonly declaration: Declaration;
  readonly language: Language;
}

function FieldList({ fields, language }: { readonly fields: Field[]; readonly language: Language }): ReactElement {
  return (
    <dl className="list">
      {fields.map((field) => (
        <Fragment key={field.name}>
          <dt>
            <code>{field.name}</code>
          </dt>
          <dd>
            {field.label[language]}
            <div className="aside">{factsOf(field, language)}</div>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** The names that a function accepts after its own arguments. Those in no group are its own, and come first. */
export function Settings({ declaration, language }: Props): ReactElement | null {
  const t = translator(SITE_TEXTS, language);
  const fields = settingsOf(declaration);
  if (fields.length === 0) return null;
  const presets = declaration.vocabulary.presets?.all;
  const fieldsOf = (group: Group): Field[] => fields.filter((field) => field.group === group);
  const groups = new Set(fields.flatMap(({ group }) => (group === "other" ? [] : group)));
  return (
    <>
      <h2>{t("settings")}</h2>
      <FieldList fields={fieldsOf("other")} language={language} />
      {presets && (
        <>
          <h3>{t("presets")}</h3>
          <ul className="names">
            {presets.map(({ name, label }) => (
              <li key={name}>
                <code>{name}</code> <span className="aside">{label[language]}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {[...groups].map((group) => (
        <Fragment key={group}>
          <h3>{FIELD_GROUP_TEXTS[group][language]}</h3>
          <FieldList fields={fieldsOf(group)} language={language} />
        </Fragment>
      ))}
    </>
  );
}
